"""What the lab says of its findings."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.systems.staking import Ladder
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound
from baccarat_gui.ui.art.amounts import ENOUGH_TRIPS, Amounts, how_many, roughly
from baccarat_gui.ui.lab.findings import Findings

Format = Callable[[float], str]


def as_chance(share: float) -> str:
    return format_percent(share, 1 if share >= 0.001 or not share else 3)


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
    for bet in (bet for bet in system.bets if bet not in rules.bets and bet in CATALOGUE):
        return tr("Your table has no {bet}, so the usual pay is used.", bet=bet_name(bet, rules))
    return ""


def _about(cents: float, rules: Rules) -> str:
    return rules.money(round(float(f"{cents:.2g}")))


def _long_run(system: System, summary: Summary, rules: Rules) -> str:
    """What it bets as well as what it loses, because a system that bets less also loses less."""
    expected = summary.expected
    wagered = _about(summary.expected_wagered, rules)
    if system.counts_cards and expected.low <= 0 <= expected.high:
        return tr(
            "It bets about {wagered} a trip. There are too few shoes to tell whether it wins.",
            wagered=wagered,
        )
    if expected.value > 0:
        average = tr("In the long run it bets about {wagered} a trip and wins about {amount}.")
    else:
        average = tr("In the long run it bets about {wagered} a trip and loses about {amount}.")
    if system.counts_cards:
        share = expected.value / max(summary.expected_wagered, 1)
        rate = tr("That is {each} for every {hundred} that it bets.")
    elif len(system.bets) == 1:
        share = summary.edge
        rate = tr("That is {each} for every {hundred} that it bets, the same as flat bets on {bets}.")
    else:
        share = summary.edge
        rate = tr(
            "That is {each} for every {hundred} that it bets, the same as flat bets on its mix of {bets}."
        )
    hundred = 100 * DOLLAR
    return f"{average} {rate}".format(
        wagered=wagered,
        amount=_about(abs(expected.value), rules),
        each=rules.money(round(abs(share) * hundred)),
        hundred=rules.money(hundred),
        bets=tr(" and ").join(bet_name(bet, rules) for bet in system.bets),
    )


def _on_stored_shoes(summary: Summary, trips: int, rules: Rules) -> str:
    assert summary.as_good is not None
    net = round(summary.net.value * trips)
    if net > 0:
        result = tr("It won {amount} from bets of {wagered}.")
    elif net < 0:
        result = tr("It lost {amount} from bets of {wagered}.")
    else:
        result = tr("It broke even on bets of {wagered}.")
    if trips < ENOUGH_TRIPS:
        luck = tr("That is too few shoes to judge by. Luck alone gives as good a result {share} of the time.")
    else:
        luck = tr("Luck alone gives as good a result {share} of the time.")
    amounts = Amounts(rules.currency)
    return f"{result} {luck}".format(
        amount=amounts.plain(abs(net)),
        wagered=amounts.plain(summary.wagered * trips),
        share=roughly(max(summary.as_good, 1e-9)),
    )


def _on_shuffled_shoes(summary: Summary, trips: int, rules: Rules) -> str:
    values = {
        "ahead": how_many(summary.ahead.value, trips),
        "behind": roughly(summary.behind),
        "broke": roughly(summary.ruin.value),
        "win": _about(summary.usual_win, rules),
        "loss": _about(summary.usual_loss, rules),
    }
    if trips < ENOUGH_TRIPS:
        return tr("It ended ahead in {ahead} trips, which are too few to judge by.", **values)
    if not summary.ahead.value or not summary.behind:
        return tr("It ends ahead in {ahead} of trips.", **values)
    # How often it wins says nothing without how much is lost the other times.
    if summary.ruin.value:
        return tr(
            "{ahead} of trips win about {win} and {behind} lose about {loss}, with {broke} going broke.",
            **values,
        )
    return tr("{ahead} of trips win about {win} and {behind} lose about {loss}.", **values)


def verdict(findings: Findings, system: System) -> str:
    """How a system's trips ended, and then what it costs in the long run."""
    summary, trips, rules = findings.of(system), findings.run.trips, findings.settings.rules
    assert summary is not None
    if not summary.bets:
        return tr("It never found a hand to bet on.")
    describe_trips = _on_shuffled_shoes if summary.as_good is None else _on_stored_shoes
    return f"{describe_trips(summary, trips, rules)} {_long_run(system, summary, rules)}"


def not_run(findings: Findings | None, system: System) -> str:
    if findings and system.title in findings.lacking:
        return tr("No stored shoe suits it: it needs every card, and a count needs one shoe at a time.")
    return tr("Not run yet.")


def left_out(findings: Findings) -> str:
    if not findings.left_out:
        return ""
    needy = (each.title for each in findings.systems if each.title in findings.lacking)
    return tr(
        "Shoes left out, as {names} cannot play them: {count}",
        names=", ".join(needy),
        count=findings.left_out,
    )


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
