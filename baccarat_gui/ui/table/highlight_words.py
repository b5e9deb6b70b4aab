"""Puts a highlight, such as the biggest win or the longest streak, into words."""

from typing import NamedTuple

from baccarat_gui.analysis import highlights
from baccarat_gui.analysis.highlights import Highlight
from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.money import format_money
from baccarat_gui.core.wording import result_call
from baccarat_gui.i18n import tr, tr_plural, translatable

# The untranslated name of each kind of highlight.
HIGHLIGHT_NAMES = {
    highlights.LONGEST_ODDS: translatable("Best Tie or side bet"),
    highlights.BEST_HAND: translatable("Biggest win"),
    highlights.STREAK: translatable("Longest streak"),
    highlights.BEST_SHOE: translatable("Best finished shoe"),
    highlights.WORST_SHOE: translatable("Worst finished shoe"),
}


class HighlightWords(NamedTuple):
    """A highlight as it is shown: its name, its figure in large type, and a line of detail."""

    name: str
    figure: str
    detail: str


def cards_of(highlight: Highlight) -> Deal:
    """Return the Player and Banker hands of a highlight that has cards."""
    return deal(stored_cards(highlight.cards))


def highlight_in_words(key: str, highlight: Highlight) -> HighlightWords:
    """Describe a highlight. Its `key` is its kind, followed for money by a space and the currency."""
    kind, _, currency = key.partition(" ")
    name = tr(HIGHLIGHT_NAMES[kind])
    if kind == highlights.LONGEST_ODDS:
        return HighlightWords(name, tr("{pay} to 1", pay=f"{highlight.score:g}"), highlight.detail)
    if kind == highlights.STREAK:
        side = highlights.streak_side(highlight)
        streak = tr("{side}, {count} in a row", side=side.label, count=round(highlight.score))
        return HighlightWords(name, streak, tr("A tie does not end a streak."))

    cents = round(highlight.score)
    if kind == highlights.WORST_SHOE:
        cents = -cents  # its score is the size of the loss
    if highlight.cards:
        detail = result_call(cards_of(highlight).outcome)
    else:
        detail = tr_plural("{count} hand", "{count} hands", highlight.hand)
    return HighlightWords(name, format_money(cents, currency, signed=True), detail)
