"""Tips on how to behave at a real table, and when a practice trip gives each one."""

from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.bet_wording import banker_terms
from baccarat_gui.core.money import format_number
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.training.practice_trip import SEAT, TripEnding, Evening

LEAVING_TIP = "leaving"
# Each of these tips waits for a fitting moment, but no later than this hand.
_SITTING_OUT_BY = 8
_COMMISSION_BY = 12
_TIPPING_BY = 30
_TIPPING_FROM = 15  # a win before this hand does not bring up tipping
_LOSING_RUN = 3  # so many losses in a row bring up sitting out


class EtiquetteTip(NamedTuple):
    """One tip, and the part of the table that it points at."""

    name: str
    points_at: str
    heading: str
    words: str


def _commission(rules: Rules) -> str:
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


def leaving_tip(evening: Evening) -> EtiquetteTip:
    if evening.ending is TripEnding.TIME:
        heading = tr("Your time is up")
    elif evening.ending is TripEnding.LIMIT:
        heading = tr("You have reached your loss limit")
    else:
        heading = tr("Colouring up and leaving")
    words = tr(
        "Wait for the hand to end, pay any commission that you owe, and ask to “colour up”. The dealer swaps "
        "your small chips for larger ones. Then cash them in at the cashier."
    )
    return EtiquetteTip(LEAVING_TIP, "balance", heading, words)


def _notes_that_fit(evening: Evening) -> Iterator[EtiquetteTip]:
    """Every tip whose moment has come, in the order in which to give them."""
    game = evening.game
    rules = evening.plan.rules
    hands = evening.hands_shown
    latest_nets = [played.net(SEAT) for played in evening.rounds[-_LOSING_RUN:]]
    latest_wagers = evening.rounds[-1].wagers if hands else ()

    words = tr(
        "To get chips in a casino, wait for a hand to end and lay your {amount} flat on the table. "
        "The dealer is not allowed to take money from your hand.",
        amount=rules.money(evening.plan.bankroll),
    )
    yield EtiquetteTip("buying-in", "balance", tr("Buying in"), words)

    if game.chips_are_down:
        words = tr(
            "Once the dealer says “no more bets”, do not touch your bet until it has been paid or taken."
        )
        yield EtiquetteTip("chips", next(iter(game.stakes(SEAT)), ""), tr("Hands off the chips"), words)

    won_on_banker = any(wager.bet == Side.BANKER and wager.net > 0 for wager in latest_wagers)
    if won_on_banker or hands >= _COMMISSION_BY:
        yield EtiquetteTip("commission", "banker", tr("Commission"), _commission(rules))

    if hands:
        words = tr(
            "At a small table, only the dealer touches the cards. Some larger tables let you turn them over "
            "yourself, but wait until the dealer passes them to you."
        )
        yield EtiquetteTip("cards", "hands", tr("Hands off the cards"), words)

    keeps_losing = len(latest_nets) == _LOSING_RUN and max(latest_nets) < 0
    if keeps_losing or hands >= _SITTING_OUT_BY:
        words = tr(
            "You do not have to bet on every hand. Click Free hand to watch one without betting. "
            "If a casino's table is busy, you may be asked to bet or give up your seat."
        )
        yield EtiquetteTip("sitting-out", "free", tr("Sitting a hand out"), words)

    if hands >= _TIPPING_BY or (hands >= _TIPPING_FROM and latest_nets[-1] > 0):
        words = tr(
            "Tipping is up to you. It is usual in America, but not allowed in some countries. To tip, slide "
            "a small chip forward between hands and say “for the dealer”."
        )
        yield EtiquetteTip("tipping", "balance", tr("Tipping"), words)


def tip_due(evening: Evening) -> EtiquetteTip | None:
    """The tip to show now, if there is one. Each is given once, and never during a hand."""
    if evening.game.pending:
        return None
    if evening.ending:
        return leaving_tip(evening)
    unread = (note for note in _notes_that_fit(evening) if note.name not in evening.night.told)
    return next(unread, None)
