"""What a tournament adds to the felt: the button, secret bets, and a notice at a stage's start and end.

The button marks the seat that bets first. Lengths are in layout units.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import draw_back
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_disc,
    draw_soft_shadow,
    draw_text,
    draw_wrapped_text,
    grown_rect,
    saved_painter,
    vertical_gradient,
)
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.suits import draw_star
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import BURST_SECONDS
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.table.parts.win_celebration import spark_burst
from baccarat_gui.ui.theme.art_colours import (
    CHAMPION_NOTICE_TOP,
    FIRST_BETTOR_BUTTON_BOTTOM,
    STAGE_NOTICE_BOTTOM,
    STAGE_NOTICE_TOP,
)
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, INK, IVORY, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font
from baccarat_gui.ui.tournament.pictures import draw_cup
from baccarat_gui.ui.widgets.labels import announce

FIRST_BETTOR_BUTTON_TOP = "white"

# A champion's notice throws out this many bursts of glints. Each begins halfway through the one before.
_BURSTS = 5
_CELEBRATION_SECONDS = (_BURSTS + 1) / 2 * BURST_SECONDS

_FACE_SPACING = 112
_TALLEST_LINE = 56
# The stars round the cup: each one's distance from the notice's left edge, its y, and its size.
_STARS = ((44, -96, 17), (270, -104, 12), (58, 40, 10), (262, 60, 16))


class StageNotice(NamedTuple):
    """The contents of the card that introduces a stage, or says how it ended."""

    title: str
    lines: tuple[str, ...]
    faces: tuple[tuple[str, str], ...] = ()  # a row of portraits: each one's court card and colour
    is_champion: bool = False  # whether it is the champion's notice
    rules: tuple[tuple[str, str], ...] = ()  # a row of illustrated rules: each one's picture and words


@art(centred_rect(40, 40))
def _first_bettor_button(painter: QPainter) -> None:
    face = centred_rect(30, 30)
    draw_soft_shadow(painter, face, 15, 3, 2, 0.6)
    draw_disc(
        painter,
        0,
        0,
        15,
        vertical_gradient(face, FIRST_BETTOR_BUTTON_TOP, FIRST_BETTOR_BUTTON_BOTTOM),
        INK,
        1,
    )
    draw_disc(painter, 0, 0, 11.5, None, colour(INK, 0.45), 1)  # an inner ring
    draw_text(painter, "1", 0, 0, font(SANS, 16, 800), INK)


@art(centred_rect(22, 26))
def _secret_bet_slip(painter: QPainter) -> None:
    """A tiny card back, which stands for one secret bet that a seat has left."""
    painter.scale(0.062, 0.062)
    draw_back(painter, "navy")


@art(lambda width, height, notice: centred_rect(width, height, 4))
def _notice(painter: QPainter, width: float, height: float, notice: StageNotice) -> None:
    """The card, and from the top down its title, its portraits, its rules and its lines of text."""
    card = centred_rect(width, height)
    text_area = grown_rect(card, -26)
    if notice.is_champion:
        draw_box(
            painter,
            card,
            14,
            vertical_gradient(card, CHAMPION_NOTICE_TOP, STAGE_NOTICE_BOTTOM),
            BRIGHT_GOLD,
            3.4,
        )
        _draw_cup_with_stars(painter, card)
        text_area.setLeft(card.left() + 290)
        title_size = 60
        y = card.top() + 104
    else:
        draw_box(painter, card, 14, vertical_gradient(card, STAGE_NOTICE_TOP, STAGE_NOTICE_BOTTOM), GOLD, 1.8)
        title_size = 32
        y = card.top() + 40

    middle = text_area.center().x()
    title_font = font(SERIF, title_size, 700, 1)
    draw_text(painter, notice.title, middle, y, title_font, BRIGHT_GOLD, max_width=text_area.width())
    y += title_size * 0.5 + 16
    if notice.faces:
        _draw_faces(painter, middle, y + 56, notice.faces)
        y += 132
    if notice.rules:
        _draw_rules(painter, QRectF(card.left() + 14, y - 6, width - 28, 160), notice.rules)
        y += 166
    _draw_lines(painter, QRectF(text_area.left(), y, text_area.width(), card.bottom() - 14 - y), notice)


def _draw_cup_with_stars(painter: QPainter, card: QRectF) -> None:
    with saved_painter(painter, card.left() + 160, 0, scale=card.height() / 125):
        draw_cup(painter)
    for from_left, y, size in _STARS:
        draw_star(painter, card.left() + from_left, y, size, BRIGHT_GOLD, points=4)


def _draw_faces(painter: QPainter, middle: float, y: float, faces: tuple[tuple[str, str], ...]) -> None:
    middle_index = (len(faces) - 1) / 2
    for index, (figure, seat_colour) in enumerate(faces):
        with saved_painter(painter, middle + (index - middle_index) * _FACE_SPACING, y):
            draw_portrait(painter, figure, seat_colour, 48)


def _draw_rules(painter: QPainter, area: QRectF, rules: tuple[tuple[str, str], ...]) -> None:
    """Draw the rules side by side, each as a picture with its words below."""
    # Each picture's drawing function and scale.
    pictures = {
        "chips": (chip(1000 * DOLLAR).paint, 0.9),
        "button": (_first_bettor_button().paint, 1.6),
        "secret": (_secret_bet_slip().paint, 2.5),
        "cup": (draw_cup, 0.56),
    }
    column_width = area.width() / len(rules)
    for index, (picture_name, words) in enumerate(rules):
        draw, scale = pictures[picture_name]
        left = area.left() + index * column_width
        with saved_painter(painter, left + column_width / 2, area.top() + 28, scale=scale):
            draw(painter)
        words_area = QRectF(left + 12, area.top() + 66, column_width - 24, area.height() - 66)
        draw_wrapped_text(painter, words, words_area, font(SANS, 16), IVORY, 0.5)


def _draw_lines(painter: QPainter, area: QRectF, notice: StageNotice) -> None:
    """Draw the notice's lines of text. Below rules they are a footnote, so they are smaller and fainter."""
    line_font = font(SANS, 15 if notice.rules else 18)
    line_colour = MUTED if notice.rules else IVORY
    line_height = min(area.height() / len(notice.lines), _TALLEST_LINE)
    for index, line in enumerate(notice.lines):
        line_area = QRectF(area.left(), area.top() + index * line_height, area.width(), line_height)
        draw_wrapped_text(painter, line, line_area, line_font, line_colour, 0.5)


class TournamentMarkers(TablePart):
    """Draws whatever it was last given through `show`."""

    def __init__(self, context: AnyTableContext) -> None:
        super().__init__(context)
        self._state: StageState | None = None
        self._concealed_seats: Sequence[int] = ()
        self._notice: StageNotice | None = None
        self._celebration = self.presenter.stopwatch()
        self.add_button("notice", self._read_notice_aloud).describe(tr("Tournament"))

    def show(self, state: StageState, concealed_seats: Sequence[int], notice: StageNotice | None) -> None:
        """Mark a hand's seats, and show a notice. `concealed_seats` have a secret bet that is hidden."""
        is_new_notice = notice != self._notice
        self._state = state
        self._concealed_seats = concealed_seats
        self._notice = notice
        if notice is None or not is_new_notice:
            return
        rules = [words for _, words in notice.rules]
        self.controls["notice"].describe(notice.title, " ".join([*rules, *notice.lines]))
        self._read_notice_aloud()
        if notice.is_champion:
            self._celebration.start(_CELEBRATION_SECONDS)

    def _read_notice_aloud(self) -> None:
        card = self.controls["notice"]
        announce(self.stage, f"{card.accessibleName()}. {card.accessibleDescription()}")

    def refresh(self) -> None:
        self.controls.set_visible("notice", self._notice is not None)

    def still_sprites(self) -> Iterator[Sprite]:
        if self._state is None:
            return
        for seat in self._state.playing:
            yield from self._seat_markers(self._state, seat)

    def _seat_markers(self, state: StageState, seat: int) -> Iterator[Sprite]:
        """Yield the markers on one name plate, which slopes with the rail."""
        x, y = self.layout.seat_place(seat, 6)
        half_width = self.layout.plate_width / 2
        slope = self.layout.seat_angle(seat, 6)
        if seat == state.playing[0]:
            yield Sprite(_first_bettor_button(), x - half_width + 4, y - 26 + half_width * slope)
        for index in range(state.secrets_left[seat]):
            # The slips lie on the portrait, because a long number of chips needs the whole plate.
            offset = 7 * index + 6 - half_width
            yield Sprite(_secret_bet_slip(), x + offset, y + 18 - offset * slope)
        if seat in self._concealed_seats:
            yield Sprite(tag(tr("Secret bet"), 15, 150, BRIGHT_GOLD, GOLD), x + 20, y - 38)

    def sprites(self) -> Iterator[Sprite]:
        if self._notice is None:
            return
        area = self.controls["notice"].rect_on_stage
        yield Sprite(_notice(area.width(), area.height(), self._notice), *area.center().toTuple())
        if self._notice.is_champion:
            yield from self._glints(area)

    def _glints(self, area: QRectF) -> Iterator[Sprite]:
        """Yield the bursts round a champion's notice. Every second one starts from a narrower rim."""
        seconds = self._celebration.seconds
        for index in range(_BURSTS):
            progress = seconds / BURST_SECONDS - index / 2
            if 0 < progress < 1:
                inset = 90 if index % 2 else 0
                rim = (area.width() / 2 - inset, area.height() / 2)
                yield from spark_burst(area.center().toTuple(), rim, progress)
