"""Sums about one seat's position: where a result leaves each stack, and how far a stack can grow.

A bet that is hidden or still to come is never guessed. Such a seat is taken either as it stands, or at the
most that any bet could give it, and each method says which.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from baccarat_gui.core.money import net_cents
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.tournament.results import SIDES, PossibleResult
from baccarat_gui.tournament.stage_state import SeatView


class RivalStack(NamedTuple):
    """An opponent, by its index in the `SeatView`, and a number of chips that it has or could have."""

    seat: int
    chips: int


class SeatPosition:
    """Answers questions of arithmetic about a view. It must have more seats than places."""

    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._format = view.format
        self.rivals = [
            RivalStack(seat, chips) for seat, chips in enumerate(view.stacks) if seat != view.viewer
        ]
        # The opponent that the viewer has to be ahead of, as the stacks stand before this hand.
        self.cutoff = self._at_cutoff(self.rivals)
        # The least that the stack to beat can be after Player or Banker wins, with the bets that are down.
        self.lowest_cutoff = min(self.cutoff_after(self.ordinary_win(side)).chips for side in HANDS)

    def ordinary_win(self, side: Side) -> PossibleResult:
        """Return the result in which `side` wins and is paid in full."""
        return next(result for result in self._format.results if result.winner is side)

    def rival_after(self, seat: int, result: PossibleResult) -> RivalStack:
        """Return an opponent's stack after a result. If its bet is not known, it stays as it stands."""
        bet = self._view.bets[seat]
        net = bet.net(result) if bet else 0
        return RivalStack(seat, self._view.stacks[seat] + net)

    def rival_at_best(self, seat: int, result: PossibleResult) -> RivalStack:
        """Return the most that an opponent can have after a result, whatever its unknown bet is."""
        if self._view.bets[seat]:
            return self.rival_after(seat, result)
        stack = self._view.stacks[seat]
        return RivalStack(seat, stack + self._largest_win(stack, [result], SIDES))

    def cutoff_after(self, result: PossibleResult) -> RivalStack:
        """Return the opponent to beat after a result. Those whose bets are not known stay as they stand."""
        return self._at_cutoff(self.rival_after(rival.seat, result) for rival in self.rivals)

    def highest_cutoff_after(self, result: PossibleResult) -> int:
        """Return the most that the stack to beat can be after a result, whatever the unknown bets are."""
        return self._at_cutoff(self.rival_at_best(rival.seat, result) for rival in self.rivals).chips

    def highest_final_cutoff(self, sides: Sequence[Side]) -> int:
        """Return the most that the stack to beat can finish with, if only `sides` win."""
        cutoffs = [
            self.highest_cutoff_after(result) for result in self._format.results if result.winner in sides
        ]
        return self.after_wins(max(cutoffs), self._view.hands_left - 1, sides)

    def after_wins(self, stack: int, wins: int, sides: Sequence[Side]) -> int:
        """Return the most that `stack` can become by winning the largest bet on `sides` so many times."""
        for _ in range(wins):
            stack += self._largest_win(stack, self._format.results, sides)
        return stack

    def wins_to_pass(self, chips: int) -> int | None:
        """Return the fewest wins on Player or Banker that take the viewer past `chips`.

        Return None if too few hands are left for that.
        """
        stack = self._view.stack
        for wins in range(self._view.hands_left + 1):
            if stack > chips:
                return wins
            stack = self.after_wins(stack, 1, HANDS)
        return None

    def _largest_win(self, stack: int, results: Iterable[PossibleResult], sides: Sequence[Side]) -> int:
        stake = self._format.max_stake(stack)
        best_payout = max(result.payout(side) for result in results for side in sides)
        return net_cents(stake, best_payout)

    def _at_cutoff(self, rivals: Iterable[RivalStack]) -> RivalStack:
        largest_first = sorted(rivals, key=lambda rival: rival.chips, reverse=True)
        return largest_first[self._view.places - 1]
