"""The coach: the chance of advancing with a bet, the best bet and why, and the review of a stage.

The coach recommends what an Expert opponent would bet, and it sees only what the person sees.
"""

from enum import StrEnum
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.evaluator.judge import find_best_bet, judge_bet
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.results import PossibleResult, results_joined_by_or
from baccarat_gui.tournament.stage_state import SeatView
from baccarat_gui.tournament.tournament import TournamentTable

CLOSING_HANDS = 5
SMALL_BET_MINIMUMS = 3
# Two estimated chances that differ by no more than this are treated as equal.
_ESTIMATE_NOISE = 0.02


class BestBetKind(StrEnum):
    """What the best bet on a last hand does. The values are stored with the answers to puzzles."""

    SAFE = "safe"  # It advances whatever the result.
    LOST = "lost"  # No bet can advance.
    COVER = "cover"  # It is above the minimum, and is enough whether Player or Banker wins.
    LOW = "low"  # It is the minimum, and leaves the outcome to the others' bets.
    BANKER = "banker"  # It is a bet on Banker that has to win.
    PLAYER = "player"  # It is a bet on Player that has to win.
    TIE = "tie"  # It needs the high payout of Tie.


class Advice(NamedTuple):
    """The bet that the coach recommends."""

    best: TournamentBet
    chance: float  # The chance of advancing with that bet, from 0 to 1.
    exact: bool  # Whether the chance is exact, and not an estimate.
    reason: str


class ReviewedBet(NamedTuple):
    """A bet that the person made, beside the coach's advice for the same hand."""

    hand: int  # The hand's number, counting from 1.
    bet: TournamentBet
    chance: float  # The chance of advancing with the person's bet, from 0 to 1.
    advice: Advice

    @property
    def cost(self) -> float:
        """The chance that the bet gave away. It is 0 if the loss is within the noise of an estimate."""
        chance_lost = self.advice.chance - self.chance
        noise = 0 if self.advice.exact else _ESTIMATE_NOISE
        return chance_lost if chance_lost > noise else 0


def advise(view: SeatView, strength: OpponentStrength) -> Advice:
    """Return the coach's bet for the seat whose view this is."""
    best, chance, _, _ = find_best_bet(view, strength)
    reason = _reason_for_exact_bet(view, best) if view.is_exact else _reason_for_estimated_bet(view, best)
    return Advice(best=best, chance=chance, exact=view.is_exact, reason=reason)


def review_stage(stage: TournamentTable, strength: OpponentStrength, progress: Progress) -> list[ReviewedBet]:
    """Judge each of the person's bets on what they could see at the time. The cards play no part."""
    reviewed = []
    for hands_done, hand in enumerate(stage.hands):
        progress(hands_done / len(stage.hands))
        view = hand.at_persons_turn.view_of(stage.persons_seat)
        bet = hand.with_all_bets.bets[stage.persons_seat]
        assert bet is not None
        reviewed.append(
            ReviewedBet(
                hand=hand.at_persons_turn.hand,
                bet=bet,
                chance=judge_bet(view, strength, bet).chance,
                advice=advise(view, strength),
            )
        )
    return reviewed


def kind_of_best_bet(view: SeatView, best: TournamentBet) -> BestBetKind:
    """Classify the best bet of a last hand in which every other bet is known."""
    good_results = _good_results(view, best)
    if not good_results:
        return BestBetKind.LOST
    if last_hand.chance_to_advance(view, best) == 1:
        return BestBetKind.SAFE
    if best.side is Side.TIE:
        # A tie returns a bet on Banker, so that bet shows how the seat does without Tie's payout.
        returned_bet = TournamentBet(Side.BANKER, view.format.min_bet)
        if last_hand.share_of_a_place(view, best, view.format.results[2]) > last_hand.share_of_a_place(
            view, returned_bet, view.format.results[2]
        ):
            return BestBetKind.TIE
    if best.stake == view.format.min_bet:
        return BestBetKind.LOW
    if set(view.format.results[:2]) <= set(good_results):
        return BestBetKind.COVER
    return BestBetKind(best.side.value)


def _good_results(view: SeatView, bet: TournamentBet) -> list[PossibleResult]:
    """Return the results of the last hand that leave the seat above the cutoff, or level at it."""
    return [winner for winner in view.format.results if last_hand.share_of_a_place(view, bet, winner) > 0]


def _stack_to_beat(other_stacks: list[int], places: int) -> int:
    """Return the opponent's stack that a seat has to pass in order to take one of the places."""
    return sorted(other_stacks, reverse=True)[places - 1]


def _reason_for_exact_bet(view: SeatView, best: TournamentBet) -> str:
    """Explain the best bet of a last hand in which every other bet is known."""
    win = next(result for result in view.format.results if result.winner is best.side)
    to_beat = f"{_stack_to_beat(view.other_stacks_after(win), view.places):,}"
    match kind_of_best_bet(view, best):
        case BestBetKind.SAFE:
            return tr("With this bet you are safe, whatever the result.")
        case BestBetKind.LOST:
            return tr("No bet can win enough chips to reach the cutoff.")
        case BestBetKind.LOW:
            return _reason_to_bet_the_minimum(view, best)
        case BestBetKind.COVER:
            return tr(
                "If the coach's bet wins, you finish with more than {line}. If the other side wins, "
                "you still have enough.",
                line=to_beat,
            )
        case BestBetKind.TIE:
            return tr(
                "You must finish with more than {line}, and only a Tie at 8 to 1 pays enough.", line=to_beat
            )
        case BestBetKind.BANKER | BestBetKind.PLAYER:
            return tr(
                "If {bet} wins, you must finish with more than {line}. A smaller bet would not win enough.",
                bet=best.side.label,
                line=to_beat,
            )


def _reason_to_bet_the_minimum(view: SeatView, best: TournamentBet) -> str:
    good_results = _good_results(view, best)
    if len(good_results) == len(view.format.results):
        return tr("Bet the minimum. Then no result leaves you below the cutoff.")
    return tr(
        "Bet the minimum, and let the others' bets decide. You need the result to be {results}.",
        results=results_joined_by_or(good_results),
    )


def _reason_for_estimated_bet(view: SeatView, best: TournamentBet) -> str:
    """Explain the bet by where the seat stands before the hand, and by whether the bet is small."""
    if view.hands_left > CLOSING_HANDS:
        return tr("It is too early to know how many chips you will need, so bet small.")
    other_stacks = [stack for seat, stack in enumerate(view.stacks) if seat != view.viewer]
    to_beat = _stack_to_beat(other_stacks, view.places)
    is_small = best.stake <= view.format.min_bet * SMALL_BET_MINIMUMS

    if view.stack > to_beat:
        if is_small:
            return tr("You are above the cutoff, so let the players behind you take the risks.")
        return tr("You are above the cutoff, but the players behind can pass you if you bet small.")

    if view.stack == to_beat:
        if is_small:
            return tr("You are level at the cutoff, so let the others take the risks.")
        return tr("You are level at the cutoff, and winning this bet puts you above it.")

    if is_small:
        return tr("You are below the cutoff, but the players ahead may lose chips, so bet small and wait.")
    if view.stack + best.stake <= to_beat:
        return tr("You are far behind. Winning this bet brings you closer to the cutoff.")
    can_try_again = view.hands_left > 1 and 2 * best.stake <= view.stack
    if can_try_again and best.side is not Side.TIE:
        return tr("If this bet wins, you move above the cutoff. If it loses, you have enough to try again.")
    return tr("You are below the cutoff, and winning this bet puts you above it.")
