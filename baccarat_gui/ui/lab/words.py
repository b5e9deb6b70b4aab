"""What the lab says of its findings."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.systems.staking import Ladder
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound
from baccarat_gui.ui.lab.findings import Findings, offering
from baccarat_gui.ui.widgets.charts import Amounts

Format = Callable[[float], str]
# With fewer trips than this, the chance of going broke is uncertain by more than three points.
_ENOUGH_TRIPS = 1000


def as_chance(share: float) -> str:
    return format_percent(share, 1 if share >= 0.001 or not share else 3)


def roughly(share: float) -> str:
    """Never 0% or 100% of something that sometimes happens, or fails to."""
    if 0 < share < 0.0095:
        return tr("under 1%")
    return tr("over 99%") if 0.9905 < share < 1 else format_percent(share, 0)


def interval(estimate: Estimate, shown: Format) -> str:
    if not estimate.has_interval:
        return tr("too few shoes to tell")
    if shown(estimate.low) == shown(estimate.high):
        return shown(estimate.low)
    return tr("{low} to {high}", low=shown(estimate.low), high=shown(estimate.high))


def caution(system: System, rules: Rules) -> str:
    """What its owner should know before trusting it at this table."""
    if isinstance(system.staking, Ladder) and (unreached := system.staking.unreached):
        return tr("Nothing leads to step {step}, so it is never played.", step=unreached[0] + 1)
    for bet in (bet for bet in system.bets if bet not in rules.bets):
        if bet in offering(rules, [bet]).bets:
            return tr("Your table has no {bet}, so the usual pay is used.", bet=bet_name(bet, rules))
        return tr("{case}.", case=tr("This table has no {bet} bet", bet=bet))
    return ""


def _on_average(system: System, summary: Summary, amounts: Amounts) -> str:
    """A count changes the edge, so its gain must be read off the trips. Any other system's is exact."""
    if system.counts_cards and summary.net.low <= 0 <= summary.net.high:
        return tr("there are too few shoes to tell whether it wins")
    net = summary.net.value if system.counts_cards else -summary.cost
    if net > 0:
        return tr("on average it earns about {amount} a trip", amount=amounts.plain(net))
    return tr("on average it costs {amount} a trip", amount=amounts.plain(-net))


def verdict(findings: Findings, system: System) -> str:
    summary, trips, amounts = (
        findings.of(system),
        findings.run.trips,
        Amounts(findings.settings.rules.currency),
    )
    assert summary is not None
    if not summary.bets:
        return tr("It never found a hand to bet on.")
    values = {
        "average": _on_average(system, summary, amounts),
        "ahead": roughly(summary.ahead.value),
        "broke": roughly(summary.ruin.value),
    }
    if summary.as_good is not None:
        return tr(
            "It made {net} on these shoes, and shuffled shoes do as well {share} of the time; {average}.",
            net=amounts.net(summary.net.value * trips),
            share=roughly(max(summary.as_good, 1e-9)),
            **values,
        )
    if trips < _ENOUGH_TRIPS:
        return tr(
            "It ended ahead in {ahead} of these trips, which are too few to judge by; {average}.", **values
        )
    if summary.ruin.value:
        return tr("It ends ahead in {ahead} of trips and broke in {broke}; {average}.", **values)
    return tr("It ends ahead in {ahead} of trips; {average}.", **values)


def what_was_run(findings: Findings) -> str:
    settings, run = findings.settings, findings.run
    money = settings.rules.money
    values = {"trips": f"{run.trips:,}", "rounds": f"{run.rounds:,}", "seed": run.seed}
    parts = [
        settings.rules.title,
        tr("{unit} units from {bankroll}", unit=money(settings.unit), bankroll=money(settings.bankroll)),
        tr("Stored shoes, each one trip: {trips}", **values)
        if findings.places
        else tr("{trips} trips of {rounds} rounds, seed {seed}", **values),
        *[tr("Left out for lack of cards: {count}", count=findings.left_out)] * bool(findings.left_out),
    ]
    return "  ·  ".join(parts)


def banner() -> str:
    return tr("No system that ignores the cards changes the house edge. It changes only how results spread.")


def trip_words(rounds: Sequence[TripRound], system: System, terms: Terms) -> str:
    money, placed = terms.rules.money, [each for each in rounds if each.stake]
    if not placed:
        return tr("It never found a hand to bet on.")
    end, (low, high) = rounds[-1].bankroll, terms.playing_range(system)
    ending = (
        tr("It went broke.")
        if end < terms.minimum(system)
        else ""
        if low <= end < high
        else tr("It reached its stop.")
    )
    told = tr(
        "Hands: {hands}. Bets: {bets}, of which {won} won. Largest stake: {stake}. Result: {net}.",
        hands=f"{len(rounds):,}",
        bets=f"{len(placed):,}",
        won=f"{sum(each.net > 0 for each in placed):,}",
        stake=money(max(each.stake for each in placed)),
        net=money(end - terms.bankroll, signed=True),
    )
    return f"{told} {ending}".strip()
