"""The coach: the chance of going on, the best bet and why, and what each choice of a table cost."""

from enum import StrEnum
from typing import NamedTuple

from numpy.random import default_rng

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.tournament import last_hand
from baccarat_gui.tournament.event import Sitting
from baccarat_gui.tournament.forecast import forecast
from baccarat_gui.tournament.format import SIDES, Bet, Strength
from baccarat_gui.tournament.rivals import decide
from baccarat_gui.tournament.table import CLOSING_HANDS, SMALL_BET, Sight

_TABLES = 3000
NOISE = 0.02  # an estimated difference below this is not worth a word


class Ending(StrEnum):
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


class Choice(NamedTuple):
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
    return forecast(sight, [bet], default_rng(0), _TABLES)[0]


def advise(sight: Sight) -> Advice:
    best = decide(sight, Strength.EXPERT, default_rng(1))
    reason = _exact_reason(sight, best) if sight.is_exact else _likely_reason(sight, best)
    return Advice(best, chance_with(sight, best), sight.is_exact, reason)


def ending_of(sight: Sight, best: Bet) -> Ending:
    good = {winner for winner in SIDES if last_hand.share(sight, best, winner)}
    if not good or last_hand.chance(sight, best) == 1:
        return Ending.SAFE if good else Ending.LOST
    pushed = Bet(Side.BANKER, sight.format.least)
    if best.side is Side.TIE and last_hand.share(sight, best, Side.TIE) > last_hand.share(
        sight, pushed, Side.TIE
    ):
        return Ending.TIE
    if best.stake == sight.format.least:
        return Ending.LOW
    return Ending.COVER if good >= {*HANDS} else Ending(best.side.value)


def _exact_reason(sight: Sight, best: Bet) -> str:
    good = [winner.label for winner in SIDES if last_hand.share(sight, best, winner)]
    line = f"{sorted(sight.others_after(best.side), reverse=True)[sight.places - 1]:,}"
    values = {"bet": best.side.label, "line": line}
    match ending_of(sight, best):
        case Ending.SAFE:
            return tr("With this bet, no result can put you out.")
        case Ending.LOST:
            return tr("No bet can get you there.")
        case Ending.LOW:
            return tr(
                "Risk nothing, and let their bets decide. You need: {results}.", results=tr(", ").join(good)
            )
        case Ending.COVER:
            return tr("It covers both hands: a win beats {line}, and a loss still leaves enough.", **values)
        case Ending.TIE:
            return tr("It takes a Tie's 8 to 1 to beat {line}.", **values)
    return tr("If {bet} wins, the stack to beat is {line}. A smaller bet falls short.", **values)


def _likely_reason(sight: Sight, best: Bet) -> str:
    if sight.hands_left > CLOSING_HANDS:
        return tr("It is too early to know the stack to beat, so risk little.")
    now = sorted((stack for seat, stack in enumerate(sight.stacks) if seat != sight.me), reverse=True)
    small = best.stake <= sight.format.least * SMALL_BET
    if sight.stack > now[sight.places - 1]:
        return (
            tr("You are over the line, so let the chasers take the risks.")
            if small
            else tr("You are over the line, but the chasers can pass you if you stand still.")
        )
    if sight.stack == now[sight.places - 1]:
        return (
            tr("You are level at the line, so let the others take the risks.")
            if small
            else tr("You are level at the line, and a win takes you over it.")
        )
    if small:
        return tr("You are under the line, but those above may fall back without your help.")
    if sight.stack + best.net(best.side) <= now[sight.places - 1]:
        return tr("You are far behind, and a win brings the line within reach.")
    if best.side is Side.TIE or sight.hands_left == 1 or 2 * best.stake > sight.stack:
        return tr("You are under the line, and a win takes you over it.")
    return tr("A win takes you over the line, and a loss leaves enough to try again.")


def review(sitting: Sitting, progress: Progress) -> list[Choice]:
    """Each choice, judged on what could be seen when it was made. The cards that came play no part."""
    choices = []
    for done, hand in enumerate(sitting.hands):
        progress(done / len(sitting.hands))
        sight, bet = hand.before.sight(sitting.me), hand.closed.bets[sitting.me]
        assert bet is not None
        choices.append(Choice(hand.before.hand, bet, chance_with(sight, bet), advise(sight)))
    return choices
