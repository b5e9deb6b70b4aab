"""What the summary of a finished shoe says, and how it is drawn.

The summary is called a card here, because it is a panel. It is not a playing card. `@art` turns a drawing
function into one that takes no painter and returns an `Art`; see `ui/art/base.py`.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.analysis.highlights import BEST_HAND, STREAK, in_currency
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, build_roads, results_of
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.highlights import PersonalRecords
from baccarat_gui.storage.history import HistoryFilter
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.labels import labelled_value, paragraph
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    draw_box,
    draw_text,
    grown_rect,
    text_width,
    vertical_gradient,
    wrap_text,
)
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.roads.marks import draw_bead_plate, draw_big_road
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.highlight_words import HighlightWords, highlight_in_words
from baccarat_gui.ui.theme.art_colours import SHOE_SUMMARY_GRADIENT
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED, money_colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

# Lengths are in layout units. The card's left-hand side holds a heading, and the roads below it.
_PADDING = 20
_ONE_LINE_HEADING = 34
_TWO_LINE_HEADING = 56
_LARGEST_CELL = 24
_ROAD_GAP = 8
_ROUNDING_SLACK = 0.01  # so that rounding never costs a road its last column
# The card's right-hand side holds three columns of figures, and then the buttons.
_RESULT_WIDTH = 250
_STREAK_WIDTH = 165
_BEST_HAND_WIDTH = 120
_BUTTONS_WIDTH = 150
_FIGURES_AND_BUTTONS_WIDTH = _RESULT_WIDTH + _STREAK_WIDTH + _BEST_HAND_WIDTH + _BUTTONS_WIDTH
# A card that is narrower than this has its figures below its roads, and its buttons below those.
_MIN_WIDTH_FOR_ONE_ROW = 1000
_UPPER_ROW_HEIGHT = 180
_FIGURES_BELOW_UPPER_ROW = 26
_CLOSE_BUTTON_WIDTH = 36
_DETAIL_LINE_HEIGHT = 20


@art(tile_bounds)
def _card_with_roads(
    painter: QPainter, width: float, height: float, counts: str, winner_letters: str, road_shapes: bool
) -> None:
    """The card, with its title, the counts of wins, the big road and, if it fits, the bead plate."""
    rect = QRectF(0, 0, width, height)
    draw_box(painter, grown_rect(rect, -1), 14, vertical_gradient(rect, *SHOE_SUMMARY_GRADIENT), GOLD, 1.8)
    if width < _MIN_WIDTH_FOR_ONE_ROW:
        roads_width = width - _CLOSE_BUTTON_WIDTH - 2 * _PADDING
        height = _UPPER_ROW_HEIGHT
    else:
        roads_width = width - _FIGURES_AND_BUTTONS_WIDTH - 2 * _PADDING - 8

    # Measure the heading and the roads, which are centred together.
    title = tr("End of the shoe")
    title_font = font(SERIF, 20, 700)
    counts_font = font(SANS, 15)
    one_line_width = text_width(title, title_font) + text_width(counts, counts_font) + 16
    counts_fit_beside_title = one_line_width <= roads_width
    heading_height = _ONE_LINE_HEADING if counts_fit_beside_title else _TWO_LINE_HEADING
    results = results_of(winner_letters)
    last_big_road_column = max((mark.cell[0] for mark in build_roads(results).big), default=0)
    big_road_columns = last_big_road_column + 1
    widest_cell = roads_width / (big_road_columns + _ROUNDING_SLACK)
    tallest_cell = (height - heading_height - 12) / ROWS
    cell_size = min(_LARGEST_CELL, widest_cell, tallest_cell)
    top = (height - heading_height - ROWS * cell_size) / 2 - 3

    # The heading.
    draw_text(painter, title, _PADDING, top + 17, title_font, BRIGHT_GOLD, LEFT)
    if counts_fit_beside_title:
        draw_text(painter, counts, _PADDING + roads_width, top + 17, counts_font, MUTED, RIGHT)
    else:
        draw_text(painter, counts, _PADDING, top + 41, counts_font, MUTED, LEFT, roads_width)

    # The roads.
    area = QRectF(_PADDING, top + heading_height, roads_width, ROWS * cell_size)
    bead_plate_width = math.ceil(len(results) / ROWS) * cell_size + _ROUNDING_SLACK
    if bead_plate_width + _ROAD_GAP + big_road_columns * cell_size < roads_width:
        draw_bead_plate(painter, QRectF(area.left(), area.top(), bead_plate_width, area.height()), results)
        area.setLeft(area.left() + bead_plate_width + _ROAD_GAP)
    draw_big_road(painter, area, results, road_shapes)


@art(lambda text, width: QRectF(0, 0, width + 2, 2 * _DETAIL_LINE_HEIGHT + 2))
def _detail_lines(painter: QPainter, text: str, width: float) -> None:
    """One or two lines below a figure. A long one is shrunk, so that no amount is cut short."""
    detail_font = font(SANS, 15)
    lines = text.splitlines() if "\n" in text else wrap_text(text, detail_font, width)
    for index, line in enumerate(lines):
        draw_text(painter, line, 0, (index + 0.5) * _DETAIL_LINE_HEIGHT, detail_font, MUTED, LEFT, width)


class _FigureColumn(NamedTuple):
    """One of the card's large figures, with its name above and its detail below."""

    words: HighlightWords
    width: float
    figure_colour: str = IVORY


class ShoeReport(NamedTuple):
    """How one shoe went for one player."""

    personal_records: PersonalRecords  # the shoe's highlights, and the player's records
    winner_letters: str  # P, B or T for each hand
    rules: Rules
    hands_bet: int
    net: int  # in cents
    expected_net: int  # in cents: what the same bets come to on average

    def sprites(self, area: QRectF, preferences: Preferences) -> list[Sprite]:
        """Return the card and everything on it but the buttons."""
        card = _card_with_roads(
            area.width(), area.height(), self._counts_text(), self.winner_letters, preferences.road_shapes
        )
        sprites = [Sprite(card, area.left(), area.top(), uncached=True)]
        if area.width() < _MIN_WIDTH_FOR_ONE_ROW:
            left = area.left() + _PADDING
            y = area.top() + _UPPER_ROW_HEIGHT + _FIGURES_BELOW_UPPER_ROW
        else:
            left = area.right() - _FIGURES_AND_BUTTONS_WIDTH
            y = area.center().y() - 18
        # A new record is announced below the second and third columns.
        records = paragraph(
            self._new_records_text(),
            _STREAK_WIDTH + _BEST_HAND_WIDTH,
            height=22,
            font_size=15,
            text_colour=BRIGHT_GOLD,
        )
        sprites.append(Sprite(records, left + _RESULT_WIDTH, y + 46))
        for column in self._columns():
            words = column.words
            named_figure = labelled_value(
                words.name.upper(), words.figure, column.figure_colour, column.width - 14
            )
            detail = _detail_lines(words.detail, column.width - 8)
            sprites.append(Sprite(named_figure, left, y))
            sprites.append(Sprite(detail, left, y + 26))
            left += column.width
        return sprites

    def in_words(self) -> str:
        """Return all that the card shows, for a screen reader."""
        sentences = [f"{self._counts_text()}."]
        for column in self._columns():
            words = column.words
            sentences.append(f"{words.name}: {words.figure}. {words.detail}")
        sentences.append(self._new_records_text())
        return " ".join(sentences)

    def _counts_text(self) -> str:
        """Return the number of hands, and how many of them each side won."""
        counts = [tr_plural("{count} hand", "{count} hands", len(self.winner_letters))]
        for side in (Side.BANKER, Side.PLAYER, Side.TIE):
            counts.append(f"{side.label} {self.winner_letters.count(side.letter)}")
        return "  ·  ".join(counts)

    def _columns(self) -> list[_FigureColumn]:
        """Return the player's result, and then the longest streak and the best hand if there were any."""
        highlights = self.personal_records.this_shoe
        columns = [_FigureColumn(self._result_words(), _RESULT_WIDTH, money_colour(self.net))]
        if STREAK in highlights:
            words = highlight_in_words(STREAK, highlights[STREAK])
            columns.append(_FigureColumn(words._replace(detail=""), _STREAK_WIDTH))
        # Each currency has a best hand of its own, under a key of its own.
        best_hand_kind = in_currency(BEST_HAND, self.rules.currency)
        if best_hand_kind in highlights:
            best_hand = highlights[best_hand_kind]
            words = highlight_in_words(best_hand_kind, best_hand)
            which_hand = tr("Hand {hand}", hand=best_hand.hand)
            columns.append(_FigureColumn(words._replace(detail=which_hand), _BEST_HAND_WIDTH))
        return columns

    def _new_records_text(self) -> str:
        names = [
            highlight_in_words(kind, self.personal_records.records[kind]).name
            for kind in self.personal_records.broken_records
        ]
        if not names:
            return ""
        if len(names) == 1:
            return tr("New record: {name}", name=names[0])
        return tr_plural("You set {count} new record", "You set {count} new records", len(names))

    def _result_words(self) -> HighlightWords:
        """Return what the player won or lost, split into the house edge's part and luck's."""
        if not self.hands_bet:
            return HighlightWords(tr("Your result"), "–", tr("You watched this shoe without betting."))
        detail = tr(
            "From the house edge: {expected}\nFrom luck: {luck}",
            expected=self.rules.money(self.expected_net, signed=True),
            luck=self.rules.money(self.net - self.expected_net, signed=True),
        )
        return HighlightWords(tr("Your result"), self.rules.money(self.net, signed=True), detail)


def read_shoe_report(seat: int, shoe: int, archive: Archive, progress: Progress) -> ShoeReport:
    """Read a seat's report of a shoe. Only bets in the currency of the shoe's last hand are counted.

    Raise ValueError if the shoe is no longer in the history.
    """
    hands = archive.rounds(HistoryFilter(shoe=shoe))
    rules = hands[-1].rules if hands else None
    if rules is None:
        raise ValueError("the shoe has been cleared")
    luck = archive.luck(HistoryFilter(seat=seat, shoe=shoe, currency=rules.currency), progress)
    return ShoeReport(
        personal_records=archive.personal_records(seat, progress, shoe),
        winner_letters="".join(hand.result.winner.letter for hand in hands),
        rules=rules,
        hands_bet=luck.rounds,
        net=luck.net,
        expected_net=round(luck.expected),
    )
