"""What ten thousand simulated trips say about a plan, and how a practice trip compares with them."""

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
from baccarat_gui.training.practice_trip import TripEnding, Evening
from baccarat_gui.training.trip_plan import TripPlan

SIMULATED_TRIPS = 10_000


class TripOutlook(NamedTuple):
    """How the simulated trips went. Each one followed the plan."""

    plan: TripPlan
    run: Run
    summary: Summary
    share_at_limit: float  # the share of trips that reached the loss limit


class TripComparison(NamedTuple):
    """Trips like a practice trip, and the shares of them that ended worse and better than it did."""

    outlook: TripOutlook
    worse: float
    better: float


def _simulate(plan: TripPlan, progress: Progress) -> tuple[TripOutlook, Trips]:
    system = System("", Fixed(plan.bet), stop_loss=plan.loss_limit)
    terms = Terms(plan.rules, plan.bet_size, plan.bankroll)
    run = Run((system,), terms, plan.hands, SIMULATED_TRIPS)
    (trips,) = simulate(run, progress)
    cannot_bet_again = plan.loss_limit + trips.net < terms.minimum(system)
    return TripOutlook(plan, run, summary_of(trips), float(cannot_bet_again.mean())), trips


def outlook(plan: TripPlan, progress: Progress = unwatched) -> TripOutlook:
    """Simulate the plan. The same plan always gives the same figures."""
    found, _ = _simulate(plan, progress)
    return found


class BetCost(NamedTuple):
    """What one kind of bet came to over a practice trip, in cents."""

    bet: str
    total_bet: int
    cost: float  # on average
    on_banker: float  # what the same money would cost on Banker


def bet_costs(evening: Evening) -> list[BetCost]:
    """The cost of each kind of bet that was made, highest first."""
    odds = fresh_odds(evening.plan.rules)
    sizes_by_bet: dict[str, Counter[int]] = {}
    for stakes in evening.night.bets:
        for bet, size in stakes.items():
            sizes_by_bet.setdefault(bet, Counter())[size] += 1

    def cost_on(bet: str, sizes: Counter[int]) -> float:
        return sum(odds[bet].expected_cost(size) * count for size, count in sizes.items())

    found = [
        BetCost(bet, sum(sizes.elements()), cost_on(bet, sizes), cost_on(Side.BANKER, sizes))
        for bet, sizes in sizes_by_bet.items()
    ]
    return sorted(found, key=lambda each: (-each.cost, each.bet))


def compare_with_others(evening: Evening, progress: Progress = unwatched) -> TripComparison | None:
    """Compare with trips of as many bets of the same average size, all on Banker. None if no bet was made.

    If the loss limit ended the trip early, the others also get the hands that it had no chance to play.
    """
    amounts = [sum(stakes.values()) for stakes in evening.night.bets if stakes]
    if not amounts:
        return None
    hands = len(amounts)
    if evening.ending is TripEnding.LIMIT:
        hands += evening.plan.hands - len(evening.night.bets)
    least, most = evening.plan.rules.limits(Side.BANKER)
    average = round(sum(amounts) / len(amounts) / DOLLAR) * DOLLAR
    plan = evening.plan.as_trip_plan()
    plan = plan._replace(bet_size=min(max(average, least), most), hours=hands / plan.hands_an_hour)
    others, trips = _simulate(plan, progress)
    worse = float((trips.net < evening.net).mean())
    better = float((trips.net > evening.net).mean())
    return TripComparison(others, worse, better)
