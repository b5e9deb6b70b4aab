"""The coach: the chance of advancing, the best bet and why, and what each choice of a table cost."""

from enum import StrEnum
from typing import NamedTuple

from numpy.random import default_rng

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.tournament import last_hand
from baccarat_gui.tournament.event import Sitting
from baccarat_gui.tournament.forecast import forecast
from baccarat_gui.tournament.format import SIDES, Bet, Strength, either
from baccarat_gui.tournament.opponents import decide
from baccarat_gui.tournament.table import CLOSING_HANDS, SMALL_BET, Sight

_IMAGINED_TABLES = 3000
NOISE = 0.02  # an estimated difference below this is not worth a word


class BestBetKind(StrEnum):
    """What the best last bet does. The values are stored with the answers to puzzles."""

    SAFE = "safe"
    LOST = "lost"
    COVER = "cover"
    LOW = "low"
    BANKER = "banker"
    PLAYER = "player"
    TIE = "tie"


class Advice(NamedTuple):
    best: Bet
    chance: float
    exact: bool
    reason: str


class ReviewedBet(NamedTuple):
    hand: int
    bet: Bet
    chance: float
    advice: Advice

    @property
    def cost(self) -> float:
        """The chance given away, if it can be told from the noise of an estimate."""
        lost = self.advice.chance - self.chance
        return lost if lost > (0 if self.advice.exact else NOISE) else 0


def chance_with(sight: Sight, bet: Bet) -> float:
    """Every bet is tried on the same imagined tables, so that two can be compared."""
    if sight.is_exact:
        return float(last_hand.chance(sight, bet))
    return forecast(sight, [bet], default_rng(0), _IMAGINED_TABLES)[0]


def advise(sight: Sight) -> Advice:
    best = decide(sight, Strength.EXPERT, default_rng(1))
    reason = _exact_reason(sight, best) if sight.is_exact else _likely_reason(sight, best)
    return Advice(best, chance_with(sight, best), sight.is_exact, reason)


def kind_of_best_bet(sight: Sight, best: Bet) -> BestBetKind:
    good = {winner for winner in SIDES if last_hand.share(sight, best, winner)}
    if not good or last_hand.chance(sight, best) == 1:
        return BestBetKind.SAFE if good else BestBetKind.LOST
    pushed = Bet(Side.BANKER, sight.format.least)
    if best.side is Side.TIE and last_hand.share(sight, best, Side.TIE) > last_hand.share(
        sight, pushed, Side.TIE
    ):
        return BestBetKind.TIE
    if best.stake == sight.format.least:
        return BestBetKind.LOW
    return BestBetKind.COVER if good >= {*HANDS} else BestBetKind(best.side.value)


def _exact_reason(sight: Sight, best: Bet) -> str:
    line = f"{sorted(sight.others_after(best.side), reverse=True)[sight.places - 1]:,}"
    values = {"bet": best.side.label, "line": line}
    match kind_of_best_bet(sight, best):
        case BestBetKind.SAFE:
            return tr("With this bet you are safe, whatever the result.")
        case BestBetKind.LOST:
            return tr("No bet can win enough chips to reach the cutoff.")
        case BestBetKind.LOW:
            return _reason_to_bet_low(sight, best)
        case BestBetKind.COVER:
            return tr(
                "If the coach's bet wins, you finish with more than {line}. If the other side wins, "
                "you still have enough.",
                **values,
            )
        case BestBetKind.TIE:
            return tr(
                "You must finish with more than {line}, and only a Tie at 8 to 1 pays enough.", **values
            )
    return tr(
        "If {bet} wins, you must finish with more than {line}. A smaller bet would not win enough.", **values
    )


def _reason_to_bet_low(sight: Sight, best: Bet) -> str:
    good = [winner for winner in SIDES if last_hand.share(sight, best, winner)]
    if len(good) == len(SIDES):
        return tr("Bet the minimum. Then no result leaves you below the cutoff.")
    return tr(
        "Bet the minimum, and let the others' bets decide. You need the result to be {results}.",
        results=either(good),
    )


def _likely_reason(sight: Sight, best: Bet) -> str:
    if sight.hands_left > CLOSING_HANDS:
        return tr("It is too early to know how many chips you will need, so bet small.")
    now = sorted((stack for seat, stack in enumerate(sight.stacks) if seat != sight.me), reverse=True)
    small = best.stake <= sight.format.least * SMALL_BET
    if sight.stack > now[sight.places - 1]:
        return (
            tr("You are above the cutoff, so let the players behind you take the risks.")
            if small
            else tr("You are above the cutoff, but the players behind can pass you if you bet small.")
        )
    if sight.stack == now[sight.places - 1]:
        return (
            tr("You are level at the cutoff, so let the others take the risks.")
            if small
            else tr("You are level at the cutoff, and winning this bet puts you above it.")
        )
    if small:
        return tr("You are below the cutoff, but the players ahead may lose chips, so bet small and wait.")
    if sight.stack + best.net(best.side) <= now[sight.places - 1]:
        return tr("You are far behind. Winning this bet brings you closer to the cutoff.")
    if best.side is Side.TIE or sight.hands_left == 1 or 2 * best.stake > sight.stack:
        return tr("You are below the cutoff, and winning this bet puts you above it.")
    return tr("If this bet wins, you move above the cutoff. If it loses, you have enough to try again.")


def review_stage(sitting: Sitting, progress: Progress) -> list[ReviewedBet]:
    """Each choice, judged on what could be seen when it was made. The cards that came play no part."""
    choices = []
    for done, hand in enumerate(sitting.hands):
        progress(done / len(sitting.hands))
        sight, bet = hand.before.sight(sitting.me), hand.closed.bets[sitting.me]
        assert bet is not None
        choices.append(ReviewedBet(hand.before.hand, bet, chance_with(sight, bet), advise(sight)))
    return choices
