"""A highlight or a record in words."""

from typing import NamedTuple

from baccarat_gui.analysis import highlights
from baccarat_gui.analysis.highlights import Highlight
from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.money import format_money
from baccarat_gui.core.wording import result_call
from baccarat_gui.i18n import tr, tr_plural, translatable

NAMES = {
    highlights.LONGEST_ODDS: translatable("Best Tie or side bet"),
    highlights.BEST_HAND: translatable("Biggest win"),
    highlights.STREAK: translatable("Longest streak"),
    highlights.BEST_SHOE: translatable("Best finished shoe"),
    highlights.WORST_SHOE: translatable("Worst finished shoe"),
}


class Words(NamedTuple):
    """A record as it is shown: its name, its figure in large type, and a line of detail."""

    name: str
    figure: str
    detail: str


def cards_of(found: Highlight) -> Deal:
    return deal(stored_cards(found.cards))


def in_words(key: str, found: Highlight) -> Words:
    kind, _, currency = key.partition(" ")
    name, score = tr(NAMES[kind]), round(found.score)
    if kind == highlights.LONGEST_ODDS:
        return Words(name, tr("{pay} to 1", pay=f"{found.score:g}"), found.about)
    if kind == highlights.STREAK:
        streak = tr("{side}, {count} in a row", side=highlights.streak_side(found).label, count=score)
        return Words(name, streak, tr("A tie does not end a streak."))
    net = format_money(-score if kind == highlights.WORST_SHOE else score, currency, signed=True)
    detail = (
        result_call(cards_of(found).outcome)
        if found.cards
        else tr_plural("{count} hand", "{count} hands", found.hand)
    )
    return Words(name, net, detail)
