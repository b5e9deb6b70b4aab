"""The card that introduces a stage of a tournament, or says how it ended. Lengths are in layout units."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_text,
    draw_wrapped_text,
    elide_text,
    saved_painter,
    vertical_gradient,
    wrap_text,
)
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.suits import draw_star
from baccarat_gui.ui.theme.art_colours import (
    CHAMPION_NOTICE_TOP,
    STAGE_NOTICE_BOTTOM,
    STAGE_NOTICE_TOP,
)
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font
from baccarat_gui.ui.tournament.pictures import draw_cup
from baccarat_gui.ui.tournament.tokens import first_bettor_button, secret_bet_slip, style_mark

_SIDE_MARGIN = 26
_BOTTOM_MARGIN = 12
_CUP_ROOM = 290  # at the left of a champion's notice
_FACE_SPACING = 112
_LINE_SPACING = 1.36  # as a multiple of the font's size
# The heights of the rows that a notice may have, from the top down.
_EVENT_NAME_HEIGHT = 22
_TITLE_HEIGHT = 72
_CHAMPIONS_TITLE_HEIGHT = 150
_FACES_HEIGHT = 132
_RULES_HEIGHT = 163
# The stars round the cup: each one's distance from the notice's left edge, its y, and its size.
_STARS = ((44, -96, 17), (270, -104, 12), (58, 40, 10), (262, 60, 16))


class NoticeFace(NamedTuple):
    """One player's portrait on a notice, with the words below it."""

    figure: str  # a court card, or the person's portrait
    seat_colour: str
    name: str
    note: str = ""
    suit: str = ""  # an opponent's, which stands for its style


class StageNotice(NamedTuple):
    """The contents of a notice."""

    title: str
    lines: tuple[str, ...]
    faces: tuple[NoticeFace, ...] = ()
    is_champion: bool = False  # whether it is the champion's notice
    rules: tuple[tuple[str, str], ...] = ()  # a row of illustrated rules: each one's picture and words
    event_name: str = ""  # it stands above the title

    @property
    def words(self) -> str:
        """All but the title, for a screen reader."""
        name = [f"{self.event_name}."] if self.event_name else []
        rules = [words for _, words in self.rules]
        notes = [f"{face.name}: {face.note}." for face in self.faces if face.note]
        return " ".join([*name, *rules, *notes, *self.lines])


class _Rows(NamedTuple):
    """Where the rows of a notice begin, measured down from its top, and the lines of its text."""

    pictures_top: float
    text_top: float
    text_lines: list[str]
    text_font: QFont

    @property
    def line_height(self) -> float:
        return self.text_font.pixelSize() * _LINE_SPACING

    @property
    def height(self) -> float:
        return self.text_top + len(self.text_lines) * self.line_height + _BOTTOM_MARGIN


def _text_width(notice: StageNotice, width: float) -> float:
    left_margin = _CUP_ROOM if notice.is_champion else _SIDE_MARGIN
    return width - left_margin - _SIDE_MARGIN


def _rows_of(notice: StageNotice, width: float) -> _Rows:
    pictures_top = _CHAMPIONS_TITLE_HEIGHT if notice.is_champion else _TITLE_HEIGHT
    if notice.event_name:
        pictures_top += _EVENT_NAME_HEIGHT
    text_top = pictures_top
    if notice.faces:
        text_top += _FACES_HEIGHT
    if notice.rules:
        text_top += _RULES_HEIGHT
    # Below rules the text is a footnote, so it is smaller.
    text_font = font(SANS, 15 if notice.rules else 18)
    text_lines = wrap_text("\n".join(notice.lines), text_font, _text_width(notice, width))
    return _Rows(pictures_top, text_top, text_lines, text_font)


def notice_height(notice: StageNotice, width: float) -> float:
    """Return the least height in which a notice of this width shows all that it has."""
    return _rows_of(notice, width).height


@art(lambda width, height, notice: centred_rect(width, height, 4))
def notice_card(painter: QPainter, width: float, height: float, notice: StageNotice) -> None:
    """The card, and from the top down its event's name, title, portraits or rules, and lines of text."""
    card = centred_rect(width, height)
    if notice.is_champion:
        gradient = vertical_gradient(card, CHAMPION_NOTICE_TOP, STAGE_NOTICE_BOTTOM)
        draw_box(painter, card, 14, gradient, BRIGHT_GOLD, 3.4)
        _draw_cup_with_stars(painter, card)
    else:
        draw_box(painter, card, 14, vertical_gradient(card, STAGE_NOTICE_TOP, STAGE_NOTICE_BOTTOM), GOLD, 1.8)

    rows = _rows_of(notice, width)
    top = -rows.height / 2
    text_width = _text_width(notice, width)
    middle = card.right() - _SIDE_MARGIN - text_width / 2
    title_size = 60 if notice.is_champion else 32
    title_y = top + rows.pictures_top - title_size / 2 - 16
    name_font = font(SANS, 16, 600, 0.4)
    event_name = elide_text(notice.event_name, name_font, text_width)
    draw_text(painter, event_name, middle, title_y - title_size / 2 - 17, name_font, IVORY)
    draw_text(
        painter,
        notice.title,
        middle,
        title_y,
        font(SERIF, title_size, 700, 1),
        BRIGHT_GOLD,
        max_width=text_width,
    )

    pictures_top = top + rows.pictures_top
    if notice.faces:
        _draw_faces(painter, pictures_top, notice.faces)
    if notice.rules:
        _draw_rules(
            painter, QRectF(card.left() + 14, pictures_top - 6, width - 28, _RULES_HEIGHT - 6), notice.rules
        )
    for index, line in enumerate(rows.text_lines):
        y = top + rows.text_top + (index + 0.5) * rows.line_height
        draw_text(painter, line, middle, y, rows.text_font, MUTED if notice.rules else IVORY)


def _draw_cup_with_stars(painter: QPainter, card: QRectF) -> None:
    with saved_painter(painter, card.left() + 160, 0, scale=card.height() / 125):
        draw_cup(painter)
    for from_left, y, size in _STARS:
        draw_star(painter, card.left() + from_left, y, size, BRIGHT_GOLD, points=4)


def _draw_faces(painter: QPainter, top: float, faces: tuple[NoticeFace, ...]) -> None:
    middle_index = (len(faces) - 1) / 2
    text_width = _FACE_SPACING - 6
    for index, face in enumerate(faces):
        with saved_painter(painter, (index - middle_index) * _FACE_SPACING, top + 36):
            draw_text(painter, face.name, 0, 55, font(SANS, 15, 600), face.seat_colour, max_width=text_width)
            draw_text(painter, face.note, 0, 74, font(SANS, 14), MUTED, max_width=text_width)
            draw_portrait(painter, face.figure, face.seat_colour, 40)
            if face.suit:
                with saved_painter(painter, 30, 28, scale=1.4):
                    style_mark(face.suit).paint(painter)


def _draw_rules(painter: QPainter, area: QRectF, rules: tuple[tuple[str, str], ...]) -> None:
    """Draw the rules side by side, each as a picture with its words below."""
    # Each picture's drawing function and scale.
    pictures = {
        "chips": (chip(1000 * DOLLAR).paint, 0.9),
        "button": (first_bettor_button().paint, 1.6),
        "secret": (secret_bet_slip().paint, 2.5),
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
