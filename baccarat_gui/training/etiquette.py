"""Tips on how to behave at a real table, and when a practice trip gives each one."""

from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.bet_wording import banker_terms
from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.training.practice_trip import LEARNER_SEAT, PracticeTrip, TripEnding

LEAVING_TIP = "leaving"  # the name of the tip that ends every trip

# Each of these tips waits for a fitting moment, but is given after this many hands at the latest.
_SITTING_OUT_BY_HAND = 8
_COMMISSION_BY_HAND = 12
_TIPPING_BY_HAND = 30

_TIPPING_FROM_HAND = 15  # a win before this hand does not bring up tipping
_LOSING_STREAK = 3  # this many losses in a row bring up sitting out


class EtiquetteTip(NamedTuple):
    """One tip, and the part of the table that it points at."""

    name: str  # stored with the trip once the tip has been read
    points_at: str
    heading: str
    text: str


def _commission_text(rules: Rules) -> str:
    """Explain what this table keeps from a winning bet on Banker, and when."""
    percent = format_number(rules.commission_taken)
    if not rules.commission_taken:
        return tr(
            "This table has no commission. Instead, it has this rule for bets on Banker: {terms}.",
            terms=banker_terms(rules),
        )
    if rules.commission_marked:
        return tr(
            "When you win on Banker, the dealer pays you in full and notes that you owe {percent}% "
            "commission. You pay it when the shoe ends or when you leave, so keep enough chips for it.",
            percent=percent,
        )
    return tr(
        "At this table, the dealer keeps {percent}% of what you win on Banker. Some tables pay you in full "
        "instead, and collect the commission when the shoe ends or when you leave.",
        percent=percent,
    )


def leaving_tip(trip: PracticeTrip) -> EtiquetteTip:
    """Return the tip on how to leave a table. Its heading says why the trip is ending."""
    if trip.ending is TripEnding.TIME:
        heading = tr("Your time is up")
    elif trip.ending is TripEnding.LIMIT:
        heading = tr("You have reached your loss limit")
    else:
        heading = tr("Colouring up and leaving")
    text = tr(
        "Wait for the hand to end, pay any commission that you owe, and ask to “colour up”. The dealer swaps "
        "your small chips for larger ones. Then cash them in at the cashier."
    )
    return EtiquetteTip(LEAVING_TIP, "balance", heading, text)


def _just_won_on_banker(trip: PracticeTrip) -> bool:
    if not trip.rounds:
        return False
    return any(wager.bet == Side.BANKER and wager.net > 0 for wager in trip.rounds[-1].wagers)


def _is_on_a_losing_streak(trip: PracticeTrip) -> bool:
    latest_rounds = trip.rounds[-_LOSING_STREAK:]
    return len(latest_rounds) == _LOSING_STREAK and all(
        played.net(LEARNER_SEAT) < 0 for played in latest_rounds
    )


def _tips_that_apply(trip: PracticeTrip) -> Iterator[EtiquetteTip]:
    """Yield every tip whose moment has come, in the order in which to give them."""
    game = trip.game
    rules = trip.plan.rules
    hands = trip.hands_shown

    text = tr(
        "To get chips in a casino, wait for a hand to end and lay your {amount} flat on the table. "
        "The dealer is not allowed to take money from your hand.",
        amount=rules.money(trip.plan.bankroll),
    )
    yield EtiquetteTip("buying-in", "balance", tr("Buying in"), text)

    if game.chips_are_down:
        text = tr(
            "Once the dealer says “no more bets”, do not touch your bet until it has been paid or taken."
        )
        first_bet = next(iter(game.stakes(LEARNER_SEAT)), "")
        yield EtiquetteTip("chips", first_bet, tr("Hands off the chips"), text)

    if _just_won_on_banker(trip) or hands >= _COMMISSION_BY_HAND:
        yield EtiquetteTip("commission", "banker", tr("Commission"), _commission_text(rules))

    if hands > 0:
        text = tr(
            "At a small table, only the dealer touches the cards. Some larger tables let you turn them over "
            "yourself, but wait until the dealer passes them to you."
        )
        yield EtiquetteTip("cards", "hands", tr("Hands off the cards"), text)

    if _is_on_a_losing_streak(trip) or hands >= _SITTING_OUT_BY_HAND:
        text = tr(
            "You do not have to bet on every hand. Click Free hand to watch one without betting. "
            "If a casino's table is busy, you may be asked to bet or give up your seat."
        )
        yield EtiquetteTip("sitting-out", "free", tr("Sitting a hand out"), text)

    won_late_in_the_trip = hands >= _TIPPING_FROM_HAND and trip.rounds[-1].net(LEARNER_SEAT) > 0
    if won_late_in_the_trip or hands >= _TIPPING_BY_HAND:
        text = tr(
            "Tipping is up to you. It is usual in America, but not allowed in some countries. To tip, slide "
            "a small chip forward between hands and say “for the dealer”."
        )
        yield EtiquetteTip("tipping", "balance", tr("Tipping"), text)


def tip_due(trip: PracticeTrip) -> EtiquetteTip | None:
    """Return the tip to show, if there is one. A tip is given until it is read, and never during a hand."""
    if trip.game.pending_round:
        return None
    if trip.ending:
        return leaving_tip(trip)
    for tip in _tips_that_apply(trip):
        if tip.name not in trip.record.tips_read:
            return tip
    return None
