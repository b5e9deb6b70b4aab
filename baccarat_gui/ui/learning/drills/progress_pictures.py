"""The grid that shows how well the learner knows each of Banker's drawing rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.drawing import BANKER_DRAWS_AGAINST
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.performance import Performance
from baccarat_gui.training.questions import banker_topic
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import draw_box, draw_text, grown_rect
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.theme.art_colours import FAIR_ACCURACY_FILL, POOR_ACCURACY_FILL
from baccarat_gui.ui.theme.colours import DRAW_CELL_GREEN, FIELD, IVORY, MUTED
from baccarat_gui.ui.theme.fonts import SANS, font

_MIN_GOOD_ACCURACY = 0.9
_MIN_FAIR_ACCURACY = 0.7
_THIRD_CARD_VALUES = (None, *range(10))  # None means that Player drew no third card
_HEADING_ROOM = 24  # above the grid and to its left, in layout units


def _cell_fill(summary: Performance | None) -> str:
    """Return green, amber or red for a case's accuracy, or grey if the case has never been asked."""
    if summary is None:
        return FIELD
    if summary.accuracy >= _MIN_GOOD_ACCURACY:
        return DRAW_CELL_GREEN
    if summary.accuracy >= _MIN_FAIR_ACCURACY:
        return FAIR_ACCURACY_FILL
    return POOR_ACCURACY_FILL


@art(tile_bounds)
def accuracy_grid(
    painter: QPainter, width: float, height: float, topic_summaries: tuple[tuple[str, Performance], ...]
) -> None:
    """Draw a row for each of Banker's totals, and a column for each value of Player's third card.

    A cell is coloured by the learner's accuracy in that case, which it also gives in figures if it is below
    100%. `topic_summaries` holds each topic that has been asked, paired with a summary of its answers.
    """
    summary_by_topic = dict(topic_summaries)
    text_font = font(SANS, 14, 600)
    cell_width = (width - _HEADING_ROOM) / len(_THIRD_CARD_VALUES)
    cell_height = (height - _HEADING_ROOM) / len(BANKER_DRAWS_AGAINST)

    for row, banker_total in enumerate(BANKER_DRAWS_AGAINST):
        draw_text(painter, str(banker_total), 8, _HEADING_ROOM + (row + 0.5) * cell_height, text_font, MUTED)

    for column, third_card in enumerate(_THIRD_CARD_VALUES):
        left = _HEADING_ROOM + column * cell_width
        heading = tr("None") if third_card is None else str(third_card)
        draw_text(
            painter, heading, left + cell_width / 2, _HEADING_ROOM / 2, text_font, MUTED, max_width=cell_width
        )
        for row, banker_total in enumerate(BANKER_DRAWS_AGAINST):
            top = _HEADING_ROOM + row * cell_height
            cell = grown_rect(QRectF(left, top, cell_width, cell_height), -1.5)
            summary = summary_by_topic.get(banker_topic(banker_total, third_card))
            draw_box(painter, cell, 4, _cell_fill(summary))
            if summary is not None and summary.accuracy < 1:
                percentage = format_percent(summary.accuracy, 0)
                draw_text(painter, percentage, cell.center().x(), cell.center().y(), text_font, IVORY)
