"""The pictures and sentences of the card-counting panel. `count_panel` explains the terms."""

from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import MINUS, format_number, format_percent
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import TAGGED_VALUES, CountPick
from baccarat_gui.training.counting import CountDecision, seen_shoe_of
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import draw_box, draw_disc, draw_text
from baccarat_gui.ui.theme.colours import FIELD, GAIN, IVORY, LOSS, MUTED
from baccarat_gui.ui.theme.fonts import SANS, font

# In layout units.
TAG_ROW_HEIGHT = 48
DOT_SPACING = 15

# The name of the card in each of a count's tags. Tens and court cards are worth 0.
_NAMES_OF_SPECIAL_VALUES = {1: "A", 0: "10"}
_CARD_NAMES = [_NAMES_OF_SPECIAL_VALUES.get(value, str(value)) for value in TAGGED_VALUES]


class DecisionDot(NamedTuple):
    """As much of a decision as its dot shows."""

    made_bet: bool
    was_right: bool


def with_sign(number: Fraction) -> str:
    """Return a number with a plus or a minus sign. Zero has neither."""
    digits = format_number(abs(number))
    if number > 0:
        return "+" + digits
    if number < 0:
        return MINUS + digits
    return digits


def _tag_colour(tag: Fraction) -> str:
    if tag > 0:
        return GAIN
    if tag < 0:
        return LOSS
    return MUTED


@art(lambda tags, width: QRectF(0, 0, width, TAG_ROW_HEIGHT + 2))
def tag_row(painter: QPainter, tags: tuple[Fraction, ...], width: float) -> None:
    """A box for each value of card, with the card's name above what it adds to the count."""
    column_width = width / len(tags)
    for column, (card_name, tag) in enumerate(zip(_CARD_NAMES, tags, strict=True)):
        draw_box(painter, QRectF(column * column_width + 1, 0, column_width - 2, TAG_ROW_HEIGHT), 5, FIELD)
        x = (column + 0.5) * column_width
        draw_text(painter, card_name, x, 14, font(SANS, 14, 700), IVORY)
        draw_text(painter, with_sign(tag), x, 35, font(SANS, 15, 600), _tag_colour(tag))


def tags_in_words(tags: tuple[Fraction, ...]) -> str:
    """Return what `tag_row` shows, for a screen reader."""
    pairs = zip(_CARD_NAMES, tags, strict=True)
    return ", ".join(f"{card_name}: {with_sign(tag)}" for card_name, tag in pairs)


@art(lambda dots, width, height: QRectF(0, 0, width, height))
def decision_dots(painter: QPainter, dots: tuple[DecisionDot, ...], width: float, height: float) -> None:
    """A disc for each bet and a ring for each pass, as many of the latest as fit. A wrong one is crossed."""
    column_count = int(width / DOT_SPACING)
    row_count = max(int(height / DOT_SPACING), 1)
    capacity = column_count * row_count
    for index, dot in enumerate(dots[-capacity:]):
        row, column = divmod(index, column_count)
        x = (column + 0.5) * DOT_SPACING
        y = (row + 0.5) * DOT_SPACING
        dot_colour = GAIN if dot.was_right else LOSS
        fill = dot_colour if dot.made_bet else None
        draw_disc(painter, x, y, 5, fill, dot_colour, 1.4)
        if not dot.was_right:
            cross_colour = FIELD if dot.made_bet else dot_colour
            draw_text(painter, "×", x, y - 0.5, font(SANS, 14, 700), cross_colour)


def counts_text(count: CountPick, shoe: Shoe) -> str:
    """Return the sentence that gives a shoe's running count, and its true count to one decimal place."""
    cards_seen = seen_shoe_of(shoe)
    running_count = count.running_count(cards_seen)
    true_count_in_tenths = round(running_count / cards_seen.decks_unseen * 10)
    return tr(
        "The running count is {running}, and the true count is {true}.",
        running=with_sign(running_count),
        true=with_sign(Fraction(true_count_in_tenths, 10)),
    )


def verdict_text(decision: CountDecision) -> str:
    """Return a tick or a cross for a decision, with what the person did and whom the bet favoured."""
    sentences = ["✓" if decision.is_correct else "✗"]
    if decision.made_bet:
        sentences.append(tr("You bet on hand {hand}.", hand=decision.hand_number))
    else:
        sentences.append(tr("You did not bet on hand {hand}.", hand=decision.hand_number))
    edge = format_percent(abs(decision.edge))
    if decision.edge > 0:
        sentences.append(tr("The bet favoured you by {edge}.", edge=edge))
    else:
        sentences.append(tr("The bet favoured the house by {edge}.", edge=edge))
    followed_the_count = decision.made_bet == decision.advised
    if followed_the_count and not decision.is_correct:
        sentences.append(tr("You followed the count, which is not always right."))
    return " ".join(sentences)
