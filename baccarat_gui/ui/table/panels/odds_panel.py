"""The panel that gives each bet's chance of winning and its house edge, for the next hand.

The house edge is the share of a bet that the casino keeps on average. It changes as cards leave the shoe, and
is negative when a bet favours the player.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.cards import Card
from baccarat_gui.core.money import MINUS, format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.game.reveal import Beat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_disc,
    draw_text,
    elide_text,
    rect_as_tuple,
    text_width,
)
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.side_panel import ReadableLine, SidePanel
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GAIN, GOLD, IVORY, MUTED, NIGHT, SIDE_COLOURS, colour
from baccarat_gui.ui.theme.fonts import SANS, font

if TYPE_CHECKING:
    from baccarat_gui.analysis.odds import BetOdds

# The heights of the panel's sections, from the top down, in layout units. The bets come after the headings.
_INTRODUCTION_HEIGHT = 42
_HEADINGS_HEIGHT = 26
_COST_HEIGHT = 62
_EXPLANATION_HEIGHT = 84
# The taller a bet's row is, the more it shows.
_MIN_ROW_HEIGHT = 21
_ROW_HEIGHT_FOR_NEW_SHOE_LINE = 44
_ROW_HEIGHT_FOR_BAR = 64
_MAX_ROW_HEIGHT = 104
_ROW_TEXT_LEFT = 25
_AFTER_FIRST_FRAME_MILLISECONDS = 100


class _BetRow(NamedTuple):
    """What the panel shows of one bet. The percentages are ready to print."""

    name: str
    side: Side  # gives the colour of the row's dot
    chance: str
    edge: str
    new_shoe_chance: str
    new_shoe_edge: str
    edge_share: float  # of the largest edge at the table, from -1 to 1


def _column_right_edges(width: float) -> tuple[float, float]:
    """Return the x at which the chances end, and the x at which the house edges end."""
    return width - max(88, width * 0.24), width - 8


@art(lambda width: QRectF(0, -12, width, 24))
def _column_headings(painter: QPainter, width: float) -> None:
    chance_right, edge_right = _column_right_edges(width)
    heading_font = font(SANS, 14, 600)
    edge_left = edge_right - text_width(tr("House edge"), heading_font)
    # A long translation of "House edge" pushes "Chance" to the left.
    draw_text(painter, tr("Chance"), min(chance_right, edge_left - 12), 0, heading_font, GOLD, RIGHT)
    draw_text(painter, tr("House edge"), edge_right, 0, heading_font, GOLD, RIGHT)


@art(lambda row, width, height: QRectF(0, 0, width, height))
def _bet_row(painter: QPainter, row: _BetRow, width: float, height: float) -> None:
    """A bet's odds for the next hand and, if there is room, those in a new shoe and a bar for the edge."""
    draw_box(painter, QRectF(0, 1.5, width, height - 3), 7, colour("white", 0.045))
    has_new_shoe_line = height >= _ROW_HEIGHT_FOR_NEW_SHOE_LINE
    has_bar = height >= _ROW_HEIGHT_FOR_BAR
    # The first line moves up for whatever is below it, so that the whole stays centred.
    y = height / 2
    if has_new_shoe_line:
        y -= 10
    if has_bar:
        y -= 7
    _draw_next_hand_line(painter, row, width, y, font_size=17 if has_bar else 15)
    if has_new_shoe_line:
        _draw_new_shoe_line(painter, row, width, y + 21)
    if has_bar:
        _draw_edge_bar(painter, row.edge_share, width, y + 37)


def _draw_next_hand_line(painter: QPainter, row: _BetRow, width: float, y: float, font_size: int) -> None:
    chance_right, edge_right = _column_right_edges(width)
    draw_disc(painter, 13, y, 5, SIDE_COLOURS[row.side])
    name_font = font(SANS, font_size - 1, 600)
    name = elide_text(row.name, name_font, chance_right - 88)
    draw_text(painter, name, _ROW_TEXT_LEFT, y, name_font, IVORY, LEFT)
    figure_font = font(SANS, font_size, 600)
    favours_player = row.edge.startswith(MINUS)
    draw_text(painter, row.chance, chance_right, y, figure_font, IVORY, RIGHT)
    draw_text(painter, row.edge, edge_right, y, figure_font, GAIN if favours_player else BRIGHT_GOLD, RIGHT)


def _draw_new_shoe_line(painter: QPainter, row: _BetRow, width: float, y: float) -> None:
    chance_right, edge_right = _column_right_edges(width)
    small_font = font(SANS, 14)
    draw_text(painter, tr("In a new shoe"), _ROW_TEXT_LEFT, y, small_font, MUTED, LEFT)
    draw_text(painter, row.new_shoe_chance, chance_right, y, small_font, MUTED, RIGHT)
    draw_text(painter, row.new_shoe_edge, edge_right, y, small_font, MUTED, RIGHT)


def _draw_edge_bar(painter: QPainter, edge_share: float, width: float, top: float) -> None:
    track = QRectF(_ROW_TEXT_LEFT, top, width - 33, 4)
    draw_box(painter, track, 2, NIGHT)
    bar = QRectF(track)
    bar.setWidth(max(4, track.width() * abs(edge_share)))
    draw_box(painter, bar, 2, GAIN if edge_share < 0 else GOLD)


@art(lambda note, amount, width: QRectF(-1, -1, width + 2, _COST_HEIGHT))
def _cost_box(painter: QPainter, note: str, amount: str, width: float) -> None:
    """A note above a large amount. With no amount, the note is in the middle."""
    draw_box(painter, QRectF(0, 4, width, _COST_HEIGHT - 6), 8, NIGHT, colour(GOLD, 0.35))
    note_y = 20 if amount else 32
    draw_text(painter, note, 12, note_y, font(SANS, 14), MUTED, LEFT, width - 24)
    draw_text(painter, amount, 12, 43, font(SANS, 21, 700), IVORY, LEFT)


class _Sections(NamedTuple):
    """How the panel's height is shared out."""

    row_height: float
    cost_height: float  # 0 if there is no room for the cost
    has_explanation: bool


def _share_out(height: float, row_count: int) -> _Sections:
    """Decide what fits in a height. With many bets and little room, the bets come first."""
    height_for_rows = height - _INTRODUCTION_HEIGHT - _HEADINGS_HEIGHT
    has_cost = (height_for_rows - _COST_HEIGHT) / row_count >= _MIN_ROW_HEIGHT
    cost_height = _COST_HEIGHT if has_cost else 0
    height_for_rows -= cost_height
    has_explanation = height_for_rows - _EXPLANATION_HEIGHT >= _ROW_HEIGHT_FOR_NEW_SHOE_LINE * row_count
    if has_explanation:
        height_for_rows -= _EXPLANATION_HEIGHT
    row_height = min(height_for_rows / row_count, _MAX_ROW_HEIGHT)
    return _Sections(row_height, cost_height, has_explanation)


class OddsPanel(SidePanel):
    """A row for each bet, and the average cost of the chips that people have on the table."""

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.odds: dict[str, BetOdds] = {}  # by bet
        self._rules_and_cards_seen: object = None  # those for which the odds were calculated
        self._rows: list[_BetRow] = []
        self._introduction = ""
        self._laid_out_sprites: list[Sprite] = []
        self._lines: list[ReadableLine] = []
        # Loading NumPy must not hold up the window's first frame.
        self._may_calculate = parent.isVisible()
        super().__init__(parent, presenter, command)
        if not self._may_calculate:
            QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, self, self._start_calculating)

    def _start_calculating(self) -> None:
        self._may_calculate = True
        self.presenter.refresh()

    def refresh(self) -> None:
        if not self._may_calculate or self.content_area.isEmpty():
            return
        self._update_odds()
        left, top, width, height = rect_as_tuple(self.content_area)
        sections = _share_out(height, len(self._rows))

        introduction = paragraph(self._introduction, width, _INTRODUCTION_HEIGHT, 14, MUTED)
        self._laid_out_sprites = [Sprite(introduction, left, top, uncached=True)]
        self._lines = [ReadableLine(QRectF(left, top, width, _INTRODUCTION_HEIGHT), self._introduction)]
        top += _INTRODUCTION_HEIGHT + _HEADINGS_HEIGHT
        self._laid_out_sprites.append(Sprite(_column_headings(width), left, top - 12))
        for row in self._rows:
            self._add_row(row, left, top, width, sections.row_height)
            top += sections.row_height
        self._add_cost_and_explanation(sections, left, top, width)
        self.describe(self._lines)

    def content_sprites(self) -> Iterator[Sprite]:
        return iter(self._laid_out_sprites)

    def _cards_seen(self) -> tuple[Card, ...]:
        """Return the cards that are known to have left the shoe from which the next hand will come."""
        view = self.presenter.view
        shoe = view.shoe
        is_before_the_burn = view.playback.known_moment.beat in (Beat.SHUFFLE, Beat.SHOW_BURN)
        if shoe is None or shoe.finished or is_before_the_burn:
            return ()
        return shoe.seen

    def _update_odds(self) -> None:
        """Calculate the odds, the rows and the introduction, if the rules or the cards seen have changed."""
        from baccarat_gui.analysis.odds import fresh_odds, table_odds, unseen_counts

        rules = self.presenter.view.table_rules
        cards_seen = self._cards_seen()
        if (rules, cards_seen) == self._rules_and_cards_seen:
            return
        self._rules_and_cards_seen = (rules, cards_seen)
        unseen = unseen_counts(rules.decks, cards_seen)
        self.odds = table_odds(rules, unseen)
        new_shoe_odds = fresh_odds(rules)
        self._introduction = tr(
            "Exact odds for the next hand, from the {count} cards not yet seen (including burned cards).",
            count=sum(unseen),
        )
        # If no bet has an edge, any divisor but zero will do.
        largest_edge = max(abs(odds.edge) for odds in self.odds.values()) or 1
        self._rows = [
            _BetRow(
                name=bet_name(bet, rules),
                side=rules.bet(bet).spot,
                chance=format_percent(odds.win_chance),
                edge=format_percent(odds.edge),
                new_shoe_chance=format_percent(new_shoe_odds[bet].win_chance),
                new_shoe_edge=format_percent(new_shoe_odds[bet].edge),
                edge_share=round(odds.edge / largest_edge, 2),
            )
            for bet, odds in self.odds.items()
        ]

    def _add_row(self, row: _BetRow, left: float, top: float, width: float, height: float) -> None:
        self._laid_out_sprites.append(Sprite(_bet_row(row, width, height), left, top, uncached=True))
        detail = tr(
            "The chance of winning is {chance}, and the house edge is {edge}. "
            "In a new shoe they are {fresh_chance} and {fresh_edge}.",
            chance=row.chance,
            edge=row.edge,
            fresh_chance=row.new_shoe_chance,
            fresh_edge=row.new_shoe_edge,
        )
        name = tr("Odds: {bet}", bet=row.name)
        self._lines.append(ReadableLine(QRectF(left, top, width, height), name, detail))

    def _add_cost_and_explanation(self, sections: _Sections, left: float, top: float, width: float) -> None:
        """Draw whichever of the two fits. A screen reader is given both."""
        note, amount = self._cost_note_and_amount()
        if sections.cost_height:
            self._laid_out_sprites.append(Sprite(_cost_box(note, amount, width), left, top, uncached=True))
        explanation = tr("The house edge is the share of each bet that the casino keeps in the long run.")
        explanation += " " + tr("Lower is better for you.")
        cost_area = QRectF(left, top, width, sections.cost_height)
        self._lines.append(ReadableLine(cost_area, f"{note} {amount}".strip(), explanation))
        if sections.has_explanation:
            drawing = paragraph(explanation, width, _EXPLANATION_HEIGHT - 6, 14, MUTED)
            self._laid_out_sprites.append(Sprite(drawing, left, top + _COST_HEIGHT + 8))

    def _cost_note_and_amount(self) -> tuple[str, str]:
        """Return the start of a sentence about what people's bets cost on average, and that amount."""
        view = self.presenter.view
        bets: list[tuple[str, int]] = []
        for seat in view.people:
            bets += view.stakes(seat).items()
        if not bets:
            return tr("Place a bet to see what it costs on average"), ""
        rules = view.table_rules
        amount_bet = rules.money(sum(stake for _, stake in bets))
        cost = round(sum(self.odds[bet].expected_cost(stake) for bet, stake in bets))
        if cost < 0:
            note = tr("On average, betting {down} like this wins", down=amount_bet)
        else:
            note = tr("On average, betting {down} like this costs", down=amount_bet)
        return note, rules.money(abs(cost), always_cents=True)
