"""Records that give each streak and its length, such as "Banker 3, Player 2", in place of each hand."""

from collections.abc import Sequence
from itertools import pairwise

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Answers, RecordQuestion, choices_of
from baccarat_gui.importer.shoes.numbering import role_of_numbers

LONGEST_STREAK = 40
_FEWEST_STREAKS = 4
_FEWEST_STREAKS_IN_A_SHOE = 12


def may_be_streaks(sides: Sequence[Side], counts: Sequence[int]) -> bool:
    """Return whether the sides take turns, as hands do not, and the numbers could be streaks' lengths."""
    if len(sides) < _FEWEST_STREAKS or len(set(counts)) < 2 or role_of_numbers(counts) == "hand":
        return False
    # A side follows itself in four hands out of ten. Among streaks, it does so only where a shoe ends.
    followed_itself = sum(before is after for before, after in pairwise(sides))
    sides_take_turns = followed_itself <= len(sides) // _FEWEST_STREAKS_IN_A_SHOE
    has_a_short_streak = min(counts) in (1, 2)
    return sides_take_turns and has_a_short_streak and max(counts) <= LONGEST_STREAK


def counts_are_streaks(answers: Answers) -> bool:
    """Return the person's answer for a record that may be streaks, or ask for it."""
    if not answers.counts:
        text = tr(
            "The sides take turns, and each has a small number beside it. "
            "Is that number the length of a streak?"
        )
        raise RecordQuestion(text, choices_of("counts"))
    return answers.counts == "streaks"
