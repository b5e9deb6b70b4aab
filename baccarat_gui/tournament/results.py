"""The ways in which a hand can end, as far as the three main bets can tell, with their chances and payouts.

There are usually three. A commission-free table has a fourth, which is the Banker win that pays less.
Everything here is worked out from the rules core.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.main_bets import BANKER_FORMS, BankerRule
from baccarat_gui.core.outcome import Outcome, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import pay
from baccarat_gui.i18n import tr

# The three things to bet on, the likeliest to win first.
SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)


class PossibleResult(NamedTuple):
    """One way in which a hand can end."""

    winner: Side
    chance: Fraction  # In a fresh shoe.
    payouts: tuple[Fraction, ...]  # What one chip gains on each of `SIDES`: -1 is a loss, and 0 is a push.
    exception: str = ""  # The name of a Banker win that is not paid in the ordinary way, untranslated.

    def payout(self, side: Side) -> Fraction:
        """Return what one chip on `side` gains."""
        return self.payouts[SIDES.index(side)]

    @property
    def label(self) -> str:
        """The name to show, such as "Player" or "Banker 6"."""
        return tr(self.exception) if self.exception else self.winner.label

    @property
    def short_label(self) -> str:
        """The name for a narrow column, such as "3-card 7"."""
        is_three_card_7 = self.exception == BANKER_FORMS[BankerRule.THREE_CARD_7_PUSHES].exception_name
        return tr("3-card 7") if is_three_card_7 else self.label


@lru_cache(maxsize=32)
def possible_results(rules: Rules) -> tuple[PossibleResult, ...]:
    """Return the results at a table: Banker, Player, Tie, and then any Banker win that pays less."""
    odds = fresh_odds(rules)
    sequences = odds[Side.BANKER].sequences
    # A bet's best return comes first, and that is its ordinary win.
    ordinary_wins = {side: odds[side].returns[0] for side in SIDES}

    def result(winner: Side, count: int, banker_payout: Fraction, exception: str = "") -> PossibleResult:
        payouts = (banker_payout, *(pay(side, Outcome(winner), rules) for side in (Side.PLAYER, Side.TIE)))
        return PossibleResult(winner, Fraction(count, sequences), payouts, exception)

    results = []
    for winner, (payout, count) in ordinary_wins.items():
        if winner is not Side.BANKER:
            payout = pay(Side.BANKER, Outcome(winner), rules)
        results.append(result(winner, count, payout))

    banker_form = BANKER_FORMS[rules.banker]
    if banker_form.exceptions:
        (exception,) = banker_form.exceptions
        sequences_left = sequences - sum(count for _, count in ordinary_wins.values())
        results.append(result(Side.BANKER, sequences_left, exception.pays, banker_form.exception_name))
    return tuple(results)


def result_of(outcome: Outcome, rules: Rules) -> PossibleResult:
    """Return the result that a dealt hand counts as."""
    payouts = tuple(pay(side, outcome, rules) for side in SIDES)
    return next(result for result in possible_results(rules) if result.payouts == payouts)


def results_joined_by_or(chosen: Sequence[PossibleResult], all_results: Sequence[PossibleResult]) -> str:
    """Return a list such as "Banker, Player or Tie", in the order of `all_results`.

    "Banker" is enough for both of its wins.
    """
    ordinary_winners = {result.winner for result in chosen if not result.exception}
    *earlier, last = [
        result.label
        for result in all_results
        if result in chosen and not (result.exception and result.winner in ordinary_winners)
    ]
    if not earlier:
        return last
    return tr("{first} or {second}", first=tr(", ").join(earlier), second=last)


def exception_left_out(
    chosen: Sequence[PossibleResult], all_results: Sequence[PossibleResult]
) -> PossibleResult | None:
    """Return a win that pays less and is not chosen, although the same side's ordinary win is."""
    winners = {result.winner for result in chosen}
    left_out = [result for result in all_results if result.exception and result not in chosen]
    return next((result for result in left_out if result.winner in winners), None)


def results_in_words(chosen: Sequence[PossibleResult], all_results: Sequence[PossibleResult]) -> str:
    """Name exactly the chosen results, as in "Tie or Banker, but not Banker 6"."""
    names = results_joined_by_or(chosen, all_results)
    if exception := exception_left_out(chosen, all_results):
        return tr("{results}, but not {exception}", results=names, exception=exception.short_label)
    return names
