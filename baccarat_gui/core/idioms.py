"""Short phrases that say several conditions at once, as a dealer would.

Said one at a time, a line's conditions might be "Banker wins, Banker's total is 7 and Banker has 3 cards".
The idiom for them is "Banker wins with a three-card 7".
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.facts import Value
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, translatable

Values = tuple[Value, ...]


class _Idiom(NamedTuple):
    """A phrase, and the conditions that it can stand for."""

    text: str
    required: Mapping[str, Values]  # the facts that must have exactly these values
    placeholders: Mapping[str, str]  # for each {placeholder} in the text, the fact whose values fill it
    side: Side = Side.TIE  # fills {side}, if the text has it

    def fits(self, conditions: Mapping[str, Values]) -> bool:
        has_required = self.required.items() <= conditions.items()
        return has_required and all(fact in conditions for fact in self.placeholders.values())


def _idioms_about(side: Side) -> list[_Idiom]:
    """Return the idioms about Player's or Banker's hand."""
    wins = {"winner": (side.value,)}
    does_not_win = {"winner": (side.other.value, Side.TIE.value)}
    tie = {"winner": (Side.TIE.value,)}
    two_cards = {f"{side}_cards": (2,)}
    three_cards = {f"{side}_cards": (3,)}
    natural = {f"{side}_start": (8, 9)}
    total = {"values": f"{side}_total"}
    margin = {"values": "margin"}
    return [
        _Idiom(translatable("{side} wins with a two-card {values}"), {**wins, **two_cards}, total, side),
        _Idiom(translatable("{side} wins with a three-card {values}"), {**wins, **three_cards}, total, side),
        _Idiom(translatable("{side} wins with {values}"), wins, total, side),
        _Idiom(translatable("{side} wins with a natural"), {**wins, **natural}, {}, side),
        _Idiom(translatable("{side} wins by {values}"), wins, margin, side),
        _Idiom(translatable("it is a tie on {values}"), tie, total, side),
        _Idiom(translatable("{side} has a two-card {values}"), two_cards, total, side),
        _Idiom(translatable("{side} has a three-card {values}"), three_cards, total, side),
        _Idiom(translatable("{side} has a natural"), natural, {}, side),
        _Idiom(translatable("{side} does not win"), does_not_win, {}, side),
    ]


def _all_idioms() -> list[_Idiom]:
    """Return the idioms in the order to try them. Longer ones come first, as a fact is said only once."""
    idioms: list[_Idiom] = []
    for player_and_banker in zip(_idioms_about(Side.PLAYER), _idioms_about(Side.BANKER), strict=True):
        idioms += player_and_banker
    both_totals = {"values": "winner_total", "other": "loser_total"}
    return [
        *idioms,
        _Idiom(translatable("either hand wins with {values} against {other}"), {}, both_totals),
        _Idiom(translatable("at least one hand has a pair"), {"pairs": (1, 2)}, {}),
        _Idiom(translatable("at least one hand has a suited pair"), {"suited_pairs": (1, 2)}, {}),
    ]


_IDIOMS = _all_idioms()


def take_idioms(
    conditions: dict[str, Values], describe_values: Callable[[str, Sequence[Value]], str]
) -> list[str]:
    """Return the phrases that fit a line's conditions, and remove from `conditions` those that they say.

    `describe_values` puts the values of one fact into words.
    """
    phrases = []
    for idiom in _IDIOMS:
        if not idiom.fits(conditions):
            continue
        words = {}
        for placeholder, fact in idiom.placeholders.items():
            words[placeholder] = describe_values(fact, conditions.pop(fact))
        for fact in idiom.required:
            del conditions[fact]
        phrases.append(tr(idiom.text, side=idiom.side.label, **words))
    return phrases
