"""Ten thousand evenings like a planned one, and how a played one compares."""

from collections import Counter
from typing import NamedTuple

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.analysis.simulation import Run, Trips, simulate
from baccarat_gui.analysis.summary import Summary, summary_of
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.progress import Progress, unwatched
from baccarat_gui.systems.picks import Fixed
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms
from baccarat_gui.training.night import Ending, Evening, Plan

EVENINGS = 10_000


class Outlook(NamedTuple):
    """Of so many bets on Banker, stopping at the plan's limit."""

    plan: Plan
    bets: int
    summary: Summary
    at_the_limit: float  # the share that reach it
    worse: float  # the shares that end below and above a given result
    better: float


def outlook(plan: Plan, progress: Progress = unwatched, bets: int = 0, net: int = 0) -> Outlook:
    system = System("", Fixed(Side.BANKER.value), stop_loss=plan.loss_limit)
    terms = Terms(plan.rules, plan.stake, plan.bankroll)
    run = Run((system,), terms, bets or plan.hands, EVENINGS)
    trips: Trips = simulate(run, progress)[0]
    shares = (trips.net < terms.minimum(system) - plan.loss_limit, trips.net < net, trips.net > net)
    return Outlook(plan, run.rounds, summary_of(trips), *(float(each.mean()) for each in shares))


class Cost(NamedTuple):
    """What was staked on one bet, and what that costs on average: on it, and on Banker. In cents."""

    bet: str
    staked: int
    cost: float
    on_banker: float


def costs(evening: Evening) -> list[Cost]:
    """The dearest first."""
    odds = fresh_odds(evening.plan.rules)
    placed = Counter(each for stakes in evening.night.bets for each in stakes.items())

    def cost_of(bet: str) -> Cost:
        own = [(stake, count) for (each, stake), count in placed.items() if each == bet]
        return Cost(
            bet,
            sum(stake * count for stake, count in own),
            *(
                sum(odds[on].expected_cost(stake) * count for stake, count in own)
                for on in (bet, Side.BANKER)
            ),
        )

    return sorted(map(cost_of, {bet for bet, _ in placed}), key=lambda each: (-each.cost, each.bet))


def peers_of(evening: Evening, progress: Progress = unwatched) -> Outlook | None:
    """Evenings of as many bets of the same average size, all on Banker. None if no bet was made.

    One that its limit cut short is set among evenings that had the rest of its time too.
    """
    plan, stakes = evening.plan, [sum(each.values()) for each in evening.night.bets if each]
    if not stakes:
        return None
    least, most = plan.rules.limits(Side.BANKER)
    stake = min(max(round(sum(stakes) / len(stakes) / DOLLAR) * DOLLAR, least), most)
    unplayed = plan.hands - len(evening.night.bets) if evening.ending is Ending.LIMIT else 0
    return outlook(plan._replace(stake=stake), progress, len(stakes) + unplayed, evening.net)
