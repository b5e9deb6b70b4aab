"""What the lab says of its findings."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.systems.staking import Ladder
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound
from baccarat_gui.ui.art.amounts import ENOUGH_TRIPS, Amounts, roughly
from baccarat_gui.ui.lab.findings import Findings

FigureFormat = Callable[[float], str]
# A result is within normal luck unless it is in the best or the worst 5% of shuffled results.
_UNUSUAL = 0.05


def as_chance(share: float) -> str:
    return format_percent(share, 1 if share >= 0.001 or not share else 3)


def interval(estimate: Estimate, shown: FigureFormat) -> str:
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
        return tr("Your table has no {bet} bet, so the lab uses its usual payout.", bet=bet_name(bet, rules))
    return ""


def _about(cents: float, rules: Rules) -> str:
    """An amount, rounded to two significant figures."""
    return rules.money(round(float(f"{cents:.2g}")))


def _long_run(system: System, summary: Summary, rules: Rules) -> str:
    """What it bets as well as what it loses, because a system that bets less also loses less."""
    expected = summary.expected
    wagered = _about(summary.expected_wagered, rules)
    if system.counts_cards and expected.low <= 0 <= expected.high:
        return tr(
            "It bets about {wagered} a trip. More trips are needed to tell whether it wins in the long run.",
            wagered=wagered,
        )
    if expected.value > 0:
        average = tr("In the long run it wins about {amount} a trip, on {wagered} of bets.")
    else:
        average = tr("In the long run it loses about {amount} a trip, on {wagered} of bets.")
    if system.counts_cards or expected.value > 0:
        rate = tr("That is {each} for every {hundred} bet.")
    elif len(system.bets) == 1:
        rate = tr("That is {each} for every {hundred} bet, the usual house edge on {bet}.")
    else:
        rate = tr("That is {each} for every {hundred} bet, the usual house edge on its mix of bets.")
    share = expected.value / max(summary.expected_wagered, 1) if system.counts_cards else summary.edge
    hundred = 100 * DOLLAR
    return f"{average} {rate}".format(
        wagered=wagered,
        amount=_about(abs(expected.value), rules),
        each=rules.money(round(abs(share) * hundred)),
        hundred=rules.money(hundred),
        bet=bet_name(system.bets[0], rules),
    )


def _luck(as_good: float, shoes: int) -> str:
    """`as_good` is how often the same number of shuffled shoes give at least as good a result."""
    # No result is beyond luck, even if none of the shuffled sets matched it.
    share = roughly(max(as_good, 1e-9))
    if _UNUSUAL <= as_good <= 1 - _UNUSUAL:
        return tr(
            "That is within normal luck: shuffled shoes do at least as well {share} of the time.", share=share
        )
    sentences = [tr("By luck alone, shuffled shoes do at least as well {share} of the time.", share=share)]
    if shoes < ENOUGH_TRIPS:
        sentences.append(tr("You need many more shoes to judge a system."))
    return " ".join(sentences)


def _on_stored_shoes(summary: Summary, shoes: int, rules: Rules) -> str:
    assert summary.as_good is not None
    net = round(summary.net.value * shoes)
    amount = Amounts(rules.currency).plain(abs(net))
    wagered = Amounts(rules.currency).plain(summary.wagered * shoes)
    if net > 0:
        result = tr_plural(
            "It won {amount} over {count} shoe, on {wagered} of bets.",
            "It won {amount} over {count} shoes, on {wagered} of bets.",
            shoes,
            amount=amount,
            wagered=wagered,
        )
    elif net < 0:
        result = tr_plural(
            "It lost {amount} over {count} shoe, on {wagered} of bets.",
            "It lost {amount} over {count} shoes, on {wagered} of bets.",
            shoes,
            amount=amount,
            wagered=wagered,
        )
    else:
        result = tr_plural(
            "It broke even over {count} shoe, on {wagered} of bets.",
            "It broke even over {count} shoes, on {wagered} of bets.",
            shoes,
            wagered=wagered,
        )
    return f"{result} {_luck(summary.as_good, shoes)}"


def _on_shuffled_shoes(summary: Summary, trips: int, rules: Rules) -> str:
    if trips < ENOUGH_TRIPS:
        return tr_plural(
            "It won on {ahead} of {count} trip. You need many more trips to judge a system.",
            "It won on {ahead} of {count} trips. You need many more trips to judge a system.",
            trips,
            ahead=round(summary.ahead.value * trips),
        )
    ahead = roughly(summary.ahead.value)
    if not summary.ahead.value or not summary.behind:
        return tr("It wins on {ahead} of trips.", ahead=ahead)
    # How often it wins says nothing without how much is lost the other times.
    endings = tr(
        "{ahead} of trips win, by about {win}. {behind} lose, by about {loss}.",
        ahead=ahead,
        behind=roughly(summary.behind),
        win=_about(summary.usual_win, rules),
        loss=_about(summary.usual_loss, rules),
    )
    if not summary.ruin.value:
        return endings
    broke = tr("It goes broke on {share} of all trips.", share=roughly(summary.ruin.value))
    return f"{endings} {broke}"


def verdict(findings: Findings, system: System) -> str:
    """How a system's trips ended, and then what it costs in the long run."""
    summary = findings.of(system)
    trips = findings.run.trips
    rules = findings.settings.rules
    assert summary is not None
    if not summary.bets:
        return tr("It never found a hand to bet on.")
    describe_trips = _on_shuffled_shoes if summary.as_good is None else _on_stored_shoes
    return f"{describe_trips(summary, trips, rules)} {_long_run(system, summary, rules)}"


def not_run(findings: Findings | None, system: System) -> str:
    if not findings or system.title not in findings.lacking:
        return tr("Its results appear here when a run has finished.")
    if system.counts_cards:
        return tr("It cannot play these shoes. Counting needs a record of every card, one shoe at a time.")
    return tr("It cannot play these shoes, because they do not record the cards that decide its bets.")


def left_out(findings: Findings) -> str:
    if not findings.left_out:
        return ""
    names = (each.title for each in findings.systems if each.title in findings.lacking)
    return tr_plural(
        "{count} shoe was left out for every system, because {names} cannot play it.",
        "{count} shoes were left out for every system, because {names} cannot play them.",
        findings.left_out,
        names=", ".join(names),
    )


def what_was_run(findings: Findings) -> str:
    """The line under the results. It is also part of an exported picture."""
    settings = findings.settings
    run = findings.run
    money = settings.rules.money
    parts = [
        settings.rules.title,
        tr(
            "Bet size {unit}, bankroll {bankroll}",
            unit=money(settings.unit),
            bankroll=money(settings.bankroll),
        ),
    ]
    if findings.places:
        parts.append(
            tr_plural("{count} shoe, played as one trip", "{count} shoes, each played as one trip", run.trips)
        )
    else:
        parts.append(tr_plural("{count} trip", "{count} trips", run.trips))
        parts.append(tr_plural("{count} hand per trip", "{count} hands per trip", run.rounds))
        parts.append(tr("Seed {seed}", seed=run.seed))
    parts.append(tr("Changing how much you bet never changes the house edge."))
    return "  ·  ".join(parts)


def trip_words(rounds: Sequence[TripRound], system: System, terms: Terms) -> str:
    """What happened on one trip."""
    placed = [each for each in rounds if each.stake]
    if not placed:
        return tr("It never found a hand to bet on.")
    money = terms.rules.money
    end = rounds[-1].bankroll
    sentences = [
        tr_plural(
            "It bet on {bets} of {count} hand, and won {won} of those bets.",
            "It bet on {bets} of {count} hands, and won {won} of those bets.",
            len(rounds),
            bets=f"{len(placed):,}",
            won=f"{sum(each.net > 0 for each in placed):,}",
        ),
        tr("Its largest bet was {amount}.", amount=money(max(each.stake for each in placed))),
    ]
    if end > terms.bankroll:
        sentences.append(tr("It finished {amount} ahead.", amount=money(end - terms.bankroll)))
    elif end < terms.bankroll:
        sentences.append(tr("It finished {amount} behind.", amount=money(terms.bankroll - end)))
    else:
        sentences.append(tr("It broke even."))
    low, high = terms.playing_range(system)
    if end < terms.minimum(system):
        sentences.append(tr("It went broke."))
    elif end < low:
        sentences.append(tr("It stopped at its loss limit."))
    elif end >= high:
        sentences.append(tr("It stopped at its winning target."))
    return " ".join(sentences)
