"""The panel that charts when Player and Banker draw a third card, and lights the cells of the hand in view.

Nobody chooses whether to draw. Player's draw depends on Player's total, and Banker's depends on Banker's
total and Player's third card. If either side has a natural, which is 8 or 9 in two cards, neither draws.
"""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.cards import total
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, is_natural, player_draws
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import banker_reason, natural_reason, player_reason, third_cards_text
from baccarat_gui.game.reveal import Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.painting import LEFT, centred_rect, draw_box, draw_text, rect_as_tuple
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.side_panel import ReadableLine, SidePanel
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, DRAW_CELL_GREEN, FIELD, INK, IVORY, MUTED, SIDE_TEXT
from baccarat_gui.ui.theme.fonts import SANS, font

_PLAYER_TOTALS = [player_total for player_total in range(10) if not is_natural(player_total)]
_PLAYER_TOTALS_READ_ALOUD = (5, 6, 7)  # where drawing turns to standing
_THIRD_CARDS = (None, *range(10))  # Banker's columns. None is for when Player stands.
_LIT = BRIGHT_GOLD

# The chart has a row of cells for a natural, one for Player, and one for each of Banker's eight totals.
# Player and Banker each have two rows of labels as well: a heading, and the names of the columns.
_CELL_ROWS = 10
_LABEL_ROWS = 4
# In layout units.
_LABEL_HEIGHT = 21
_LEGEND_HEIGHT = 44
_HEIGHT_FOR_LEGEND = 420  # a chart that is taller has a legend, and gaps between its three sections
_GAP_IN_ROWS = 0.3
# In Banker's grid, as multiples of an ordinary column's width.
_TOTALS_COLUMN_WIDTH = 0.8
_NONE_COLUMN_WIDTH = 1.5
_EXTRA_COLUMNS = 1.3  # what those two add to the width of one column for each third card


class _BankerCell(NamedTuple):
    banker_total: int
    third_card: int | None  # the value of Player's third card, or None if Player stood


class LitCells(NamedTuple):
    """The cells of the chart that decide a hand. One that is not known yet, or plays no part, is None."""

    has_natural: bool = False
    player_total: int | None = None
    banker_cell: _BankerCell | None = None


def _deciding_cells(known: Moment) -> LitCells:
    """Return the cells to light, from the cards that are face up."""
    player_cards = [card for card in known.player[:2] if card]
    banker_cards = [card for card in known.banker[:2] if card]
    if len(player_cards) < 2 or len(banker_cards) < 2:
        return LitCells()
    player_total = total(player_cards)
    banker_total = total(banker_cards)
    if is_natural(player_total) or is_natural(banker_total):
        return LitCells(has_natural=True)
    if not player_draws(player_total):
        return LitCells(player_total=player_total, banker_cell=_BankerCell(banker_total, third_card=None))
    third_card = known.player[2] if len(known.player) == 3 else None
    if third_card is None:
        return LitCells(player_total=player_total)
    return LitCells(player_total=player_total, banker_cell=_BankerCell(banker_total, third_card.value))


@art(lambda text, width, height, *_: centred_rect(width, height))
def _cell(painter: QPainter, text: str, width: float, height: float, background: str) -> None:
    """Centred text on a rounded box. With "" as the background, it is a faint label with no box."""
    text_colour = MUTED
    weight = 500
    if background:
        draw_box(painter, centred_rect(width - 2, height - 2), 4, background)
        text_colour = IVORY
    if background == _LIT:
        text_colour = INK
        weight = 700
    draw_text(painter, text, 0, 0, font(SANS, 14, weight), text_colour, max_width=width - 2)


@art(lambda text, width, text_colour: QRectF(0, -12, width, 24))
def _heading(painter: QPainter, text: str, width: float, text_colour: str) -> None:
    draw_text(painter, text, 0, 0, font(SANS, 14, 600), text_colour, LEFT, width)


class _Chart:
    """The chart's sprites, and its lines for a screen reader, laid out from the top down in an area."""

    def __init__(self, area: QRectF, lit: LitCells) -> None:
        self.sprites: list[Sprite] = []
        self.lines: list[ReadableLine] = []
        self._lit = lit
        # `_top` moves down as each row is added.
        self._left, self._top, self._width, height = rect_as_tuple(area)

        has_legend = height > _HEIGHT_FOR_LEGEND
        height_for_cells = height - _LABEL_ROWS * _LABEL_HEIGHT
        if has_legend:
            self._row_height = (height_for_cells - _LEGEND_HEIGHT) / (_CELL_ROWS + 2 * _GAP_IN_ROWS)
            self._section_gap = _GAP_IN_ROWS * self._row_height
        else:
            self._row_height = height_for_cells / _CELL_ROWS
            self._section_gap = 0

        self._add_natural_section()
        self._add_player_section()
        self._add_banker_section()
        if has_legend:
            self._add_legend()

    def _add_natural_section(self) -> None:
        area = QRectF(self._left, self._top, self._width, self._row_height)
        background = _LIT if self._lit.has_natural else FIELD
        self._add_cell(tr("Two cards total 8 or 9: no more cards"), area, background)
        self.lines.append(ReadableLine(area, natural_reason()))
        self._top += self._row_height + self._section_gap

    def _add_player_section(self) -> None:
        """Add a row that says, for each of Player's totals, whether Player draws."""
        self._add_heading(tr("Player's total"), Side.PLAYER)
        column_width = self._width / len(_PLAYER_TOTALS)
        labels_top = self._top + _LABEL_HEIGHT
        cells_top = self._top + 2 * _LABEL_HEIGHT
        for column, player_total in enumerate(_PLAYER_TOTALS):
            x = self._left + column * column_width
            self._add_cell(str(player_total), QRectF(x, labels_top, column_width, _LABEL_HEIGHT))
            self._add_decision(
                QRectF(x, cells_top, column_width, self._row_height),
                draws=player_draws(player_total),
                is_lit=player_total == self._lit.player_total,
            )
        row = QRectF(self._left, cells_top, self._width, self._row_height)
        rule = " ".join(map(player_reason, _PLAYER_TOTALS_READ_ALOUD))
        self.lines.append(ReadableLine(row, tr("Player's total"), rule))
        self._top += 2 * _LABEL_HEIGHT + self._row_height + self._section_gap

    def _add_banker_section(self) -> None:
        """Add a grid with a row for each of Banker's totals, and a column for each third card."""
        self._add_heading(tr("Banker's total (left), Player's third card (top)"), Side.BANKER)
        column_width = self._width / (len(_THIRD_CARDS) + _EXTRA_COLUMNS)

        def cell_area(column: int, top: float, height: float) -> QRectF:
            if column == 0:
                x = self._left + column_width * _TOTALS_COLUMN_WIDTH
                return QRectF(x, top, column_width * _NONE_COLUMN_WIDTH, height)
            x = self._left + column_width * (column + _EXTRA_COLUMNS)
            return QRectF(x, top, column_width, height)

        for column, third_card in enumerate(_THIRD_CARDS):
            label = tr("none") if third_card is None else str(third_card)
            self._add_cell(label, cell_area(column, self._top + _LABEL_HEIGHT, _LABEL_HEIGHT))
        self._top += 2 * _LABEL_HEIGHT

        for banker_total in BANKER_DRAWS_AGAINST:
            total_area = QRectF(self._left, self._top, column_width * _TOTALS_COLUMN_WIDTH, self._row_height)
            self._add_cell(str(banker_total), total_area)
            for column, third_card in enumerate(_THIRD_CARDS):
                self._add_decision(
                    cell_area(column, self._top, self._row_height),
                    draws=banker_draws(banker_total, third_card),
                    is_lit=(banker_total, third_card) == self._lit.banker_cell,
                )
            self._describe_banker_row(banker_total)
            self._top += self._row_height

    def _describe_banker_row(self, banker_total: int) -> None:
        cards = third_cards_text(BANKER_DRAWS_AGAINST[banker_total])
        if_player_draws = tr("Player's third cards that make Banker draw: {cards}.", cards=cards)
        if_player_stands = banker_reason(banker_total, None)
        row = QRectF(self._left, self._top, self._width, self._row_height)
        name = tr("Banker's total: {total}", total=banker_total)
        self.lines.append(ReadableLine(row, name, f"{if_player_draws} {if_player_stands}"))

    def _add_legend(self) -> None:
        text = tr(
            "The dealer follows this chart. D: draw a card. S: stand (no card). None: Player did not draw."
        )
        legend = paragraph(text, self._width, _LEGEND_HEIGHT - 4, 14, MUTED)
        self.sprites.append(Sprite(legend, self._left, self._top + 6))

    def _add_heading(self, text: str, side: Side) -> None:
        y = self._top + _LABEL_HEIGHT / 2 + 2
        self.sprites.append(Sprite(_heading(text, self._width, SIDE_TEXT[side]), self._left, y))

    def _add_decision(self, area: QRectF, *, draws: bool, is_lit: bool) -> None:
        """Add a cell with D for draw or S for stand."""
        background = DRAW_CELL_GREEN if draws else FIELD
        if is_lit:
            background = _LIT
        self._add_cell(tr("D") if draws else tr("S"), area, background)

    def _add_cell(self, text: str, area: QRectF, background: str = "") -> None:
        drawing = _cell(text, area.width(), area.height(), background)
        self.sprites.append(Sprite(drawing, *area.center().toTuple()))


class ChartPanel(SidePanel):
    """The drawing rules as a grid of totals and third cards."""

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.lit = LitCells()
        self._chart_area = QRectF()  # the area for which the sprites were laid out
        self._chart_sprites: list[Sprite] = []
        super().__init__(parent, presenter, command)

    def refresh(self) -> None:
        lit = _deciding_cells(self.presenter.view.playback.known_moment)
        if lit == self.lit and self.content_area == self._chart_area:
            return
        self.lit = lit
        self._chart_area = self.content_area
        chart = _Chart(self.content_area, lit)
        self._chart_sprites = chart.sprites
        self.describe(chart.lines)

    def content_sprites(self) -> Iterator[Sprite]:
        return iter(self._chart_sprites)
