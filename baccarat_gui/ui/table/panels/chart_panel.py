"""The third-card chart beside the felt, lighting the cell that decides the hand in view."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.cards import total
from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST, banker_draws, is_natural, player_draws
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.wording import banker_reason, natural_reason, player_reason, third_cards_text
from baccarat_gui.game.reveal import Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import LEFT, art, box, centred, edges, write
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.side_panel import SidePanel
from baccarat_gui.ui.theme import BRIGHT_GOLD, DRAW_SHADE, FIELD, INK, IVORY, MUTED, SANS, SIDE_TEXT, font

Case = tuple[int, int | None]
_PLAYER_TOTALS = [each for each in range(10) if not is_natural(each)]
_THIRD_CARDS = (None, *range(10))
_LABEL, _LEGEND = 21, 44


def deciding_cells(known: Moment) -> tuple[bool, int | None, Case | None]:
    """From the cards that are face up: whether there is a natural, Player's total, and Banker's case."""
    first_four = [card for card in known.player[:2] + known.banker[:2] if card]
    if len(first_four) < 4:
        return False, None, None
    player, banker = total(first_four[:2]), total(first_four[2:])
    if is_natural(player) or is_natural(banker):
        return True, None, None
    if not player_draws(player):
        return False, player, (banker, None)
    third = known.player[2] if len(known.player) == 3 else None
    return False, player, (banker, third.value) if third else None


@art(lambda text, width, height, *_: centred(width, height))
def _cell(painter: QPainter, text: str, width: float, height: float, ground: str) -> None:
    if ground:
        box(painter, centred(width - 2, height - 2), 4, ground)
    shade = INK if ground == BRIGHT_GOLD else IVORY if ground else MUTED
    write(painter, text, 0, 0, font(SANS, 14, 700 if ground == BRIGHT_GOLD else 500), shade, room=width - 2)


@art(lambda text, width, shade: QRectF(0, -12, width, 24))
def _label(painter: QPainter, text: str, width: float, shade: str) -> None:
    write(painter, text, 0, 0, font(SANS, 14, 600), shade, LEFT, width)


def _decision(draws: bool, area: QRectF, lit: bool) -> Sprite:
    return _text(tr("D") if draws else tr("S"), area, BRIGHT_GOLD if lit else DRAW_SHADE if draws else FIELD)


def _text(text: str, area: QRectF, ground: str = "") -> Sprite:
    return Sprite(_cell(text, area.width(), area.height(), ground), *area.center().toTuple())


class ChartPanel(SidePanel):
    """The drawing rules as a grid of totals and third cards."""

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.lit: tuple[bool, int | None, Case | None] = (False, None, None)
        self._drawn_in = QRectF()
        self._drawn: list[Sprite] = []
        super().__init__(parent, presenter, command)

    def refresh(self) -> None:
        lit = deciding_cells(self.presenter.view.playback.known)
        if (lit, self.room) != (self.lit, self._drawn_in):
            self.lit, self._drawn_in = lit, self.room
            lines: list[tuple[QRectF, str, str]] = []
            self._drawn = list(self._chart(lines))
            self.describe(lines)

    def contents(self) -> Iterator[Sprite]:
        return iter(self._drawn)

    def _chart(self, lines: list[tuple[QRectF, str, str]]) -> Iterator[Sprite]:
        natural, player, case = self.lit
        left, top, width, height = edges(self.room)
        legend = height > 420
        pitch = (height - 4 * _LABEL - _LEGEND * legend) / (10.6 if legend else 10)
        gap = 0.3 * pitch * legend
        area = QRectF(left, top, width, pitch)
        yield _text(tr("Two cards total 8 or 9: no more cards"), area, BRIGHT_GOLD if natural else FIELD)
        lines.append((area, natural_reason(), ""))

        top += pitch + gap
        yield Sprite(_label(tr("Player's total"), width, SIDE_TEXT[Side.PLAYER]), left, top + _LABEL / 2 + 2)
        each = width / len(_PLAYER_TOTALS)
        for place, count in enumerate(_PLAYER_TOTALS):
            yield _text(str(count), QRectF(left + place * each, top + _LABEL, each, _LABEL))
            yield _decision(
                player_draws(count),
                QRectF(left + place * each, top + 2 * _LABEL, each, pitch),
                count == player,
            )
        said = " ".join(map(player_reason, _PLAYER_TOTALS[-3:]))
        lines.append((QRectF(left, top + 2 * _LABEL, width, pitch), tr("Player's total"), said))

        top += 2 * _LABEL + pitch + gap
        heading = tr("Banker's total (left), Player's third card (top)")
        yield Sprite(_label(heading, width, SIDE_TEXT[Side.BANKER]), left, top + _LABEL / 2 + 2)
        each = width / (len(_THIRD_CARDS) + 1.3)

        def cell(column: int, y: float, tall: float) -> QRectF:
            return QRectF(
                left + each * (column + 1.3 if column else 0.8), y, each * (1 if column else 1.5), tall
            )

        for column, third in enumerate(_THIRD_CARDS):
            yield _text(tr("none") if third is None else str(third), cell(column, top + _LABEL, _LABEL))
        top += 2 * _LABEL
        for count, against in BANKER_DRAWS_AGAINST.items():
            yield _text(str(count), QRectF(left, top, each * 0.8, pitch))
            for column, third in enumerate(_THIRD_CARDS):
                yield _decision(banker_draws(count, third), cell(column, top, pitch), (count, third) == case)
            draws = tr(
                "Player's third cards that make Banker draw: {cards}.", cards=third_cards_text(against)
            )
            said = f"{draws} {banker_reason(count, None)}"
            lines.append((QRectF(left, top, width, pitch), tr("Banker's total: {total}", total=count), said))
            top += pitch
        if legend:
            key = tr(
                "The dealer follows this chart. D: draw a card. S: stand (no card). None: Player did "
                "not draw."
            )
            yield Sprite(paragraph(key, width, _LEGEND - 4, 14, MUTED), left, top + 6)
