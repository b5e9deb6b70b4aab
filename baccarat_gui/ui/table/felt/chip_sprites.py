"""The active seat's large stacks of chips at any instant: placed, taken, paid and sent home.

Amounts are in cents, and positions in layout units. `progress` is how far a beat has come, from 0 to 1.
Everybody else's chips are small, and are drawn by `parts.other_seats`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.game.betting import Stakes, Wager
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat
from baccarat_gui.game.reward import RewardLevel, reward_level_of
from baccarat_gui.game.table_view import TableView
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import Glide, ease_in_out, ease_out, progress_between, sprite_between
from baccarat_gui.ui.table.felt.spots import TAG_FONT_SIZE, FeltPoint, StackPlace, active_stack_place
from baccarat_gui.ui.theme.colours import GOLD, IVORY, SEAT_COLOURS, money_colour

STANDING_OPACITY = 0.5  # of last hand's bet, which the next deal will repeat
_PAYOUT_LANDS_AT = 0.55  # as a share of the beat in which bets are paid
_FADES_FROM = 0.7  # the share of its way after which a stack that leaves the felt fades
_FEWEST_CHIPS_IN_A_PILE = 10


class _AmountTag(NamedTuple):
    """The label under a stack."""

    stack_position: FeltPoint
    net: int | None = None  # what the bet won or lost. With None, the tag shows the size of the bet


class _BetPicture(NamedTuple):
    """All that is drawn for one bet."""

    stacks: list[Sprite]
    tags: list[_AmountTag]


def chip_sprites(
    layout: Layout, view: TableView, seat: int, playback: Playback, glides: Sequence[Glide]
) -> list[Sprite]:
    """Return a seat's stacks, and above them their tags. Chips that are still in `glides` are left out."""
    known = playback.known_moment
    rules = view.table_rules
    standing_bets = view.carried_over_stakes.get(seat)
    if known.result:
        wagers = as_paid([wager for wager in known.wagers if wager.seat == seat], rules)
    else:
        stakes = standing_bets or view.stakes(seat)
        wagers = [Wager(seat, bet, stake, net=0) for bet, stake in stakes.items()]
    if not wagers:
        return []

    is_settling = known.result is not None and known.beat is not Beat.RESULT
    home = _home(layout, view, seat)
    opacity = STANDING_OPACITY if standing_bets else 1
    rim_colour = SEAT_COLOURS[view.people[seat].colour] if view.tags_need_seat_colour else GOLD
    stacks: list[Sprite] = []
    tags: list[Sprite] = []
    for wager in wagers:
        if wager.bet not in layout.spots:
            continue
        place = active_stack_place(layout.spots[wager.bet])
        if is_settling:
            picture = _settled_bet(layout, rules, wager, place, known.beat, playback.progress, home)
        else:
            picture = _waiting_bet(rules, wager, place, glides, opacity)
        stacks += picture.stacks
        for amount_tag in picture.tags:
            tags.append(_tag_sprite(amount_tag, wager, place, rules, rim_colour))
    return stacks + tags


def chip_glides(
    layout: Layout,
    view: TableView,
    seat: int,
    before: Stakes,
    dropped_at: FeltPoint | None,
    now: float,
    seconds: float,
) -> list[Glide]:
    """Return the flights of a seat's chips to or from the betting areas, after its bets have changed.

    Added chips come from `dropped_at` if they were dragged there. The flights begin at `now`, by the clock.
    """
    rules = view.table_rules
    after = view.stakes(seat)
    glides = []
    for bet in {*before, *after}:
        change = after.get(bet, 0) - before.get(bet, 0)
        if change == 0 or bet not in layout.spots:
            continue
        cents = abs(change)
        place = active_stack_place(layout.spots[bet])
        on_spot = _stack(rules, cents, place.stake, place)
        # A single chip belongs in the rack, and any other amount in front of the seat.
        if cents in rules.rack:
            off_felt = layout.chip_place(rules.rack.index(cents))
        else:
            off_felt = _home(layout, view, seat)
        if change > 0:
            x, y = dropped_at or off_felt
            start = _stack(rules, cents, (x, y + 20), place)
            glides.append(Glide(start, on_spot, now, seconds, carried_chips=(seat, bet, cents)))
        else:
            end = _stack(rules, cents, off_felt, place, opacity=0)
            glides.append(Glide(on_spot, end, now, seconds, carried_chips=(seat, bet, 0)))
    return glides


def as_paid(wagers: Sequence[Wager], rules: Rules) -> Sequence[Wager]:
    """Return settled bets with the amounts that the dealer hands over.

    Where commission is marked, to be collected later, a Banker bet is paid in full.
    """
    if not rules.commission_marked:
        return wagers
    paid = []
    for wager in wagers:
        commission = commission_marked(wager.bet, wager.stake, wager.net, rules)
        paid.append(replace(wager, net=wager.net + commission))
    return paid


def net_text(net: int, rules: Rules) -> str:
    """Return what a bet won or lost, with its sign. A bet that was only returned is a push."""
    return rules.money(net, signed=True) if net else tr("Push")


def leaving_stack(stack: Sprite, destination: FeltPoint, progress: float) -> Sprite:
    """Return a stack on its way off the felt. It fades out as it arrives."""
    if not progress:
        return stack
    travelled = ease_in_out(progress)
    end_x, end_y = destination
    x = stack.x + (end_x - stack.x) * travelled
    y = stack.y + (end_y - stack.y) * travelled
    return Sprite(stack.art, x, y, opacity=1 - progress_between(progress, _FADES_FROM, 1))


def _home(layout: Layout, view: TableView, seat: int) -> FeltPoint:
    """Return where a seat keeps its chips: at its name plate or, if it has none, at the console."""
    seat_ids = [occupant.id for occupant in view.all_seats]
    if len(seat_ids) == 1 or seat not in seat_ids:
        return layout.middle, layout.console_y
    return layout.seat_place(seat_ids.index(seat), len(seat_ids))


def _dealers_tray(layout: Layout) -> FeltPoint:
    """Return where lost chips go. A stack rises from its position, so this is below the tray's centre."""
    x, y = layout.chip_tray
    return x, y + 22


def _stack(rules: Rules, cents: int, position: FeltPoint, place: StackPlace, opacity: float = 1) -> Sprite:
    return Sprite(chip_stack(cents, place.scale, rules.rack), *position, opacity=opacity)


def _tag_sprite(amount: _AmountTag, wager: Wager, place: StackPlace, rules: Rules, rim_colour: str) -> Sprite:
    if amount.net is None:
        text = rules.money(wager.stake)
        text_colour = IVORY
    else:
        text = net_text(amount.net, rules)
        text_colour = money_colour(amount.net)
    x, y = amount.stack_position
    return Sprite(
        tag(text, TAG_FONT_SIZE, place.max_tag_width, text_colour, rim_colour), x, y + place.tag_drop
    )


def _waiting_bet(
    rules: Rules, wager: Wager, place: StackPlace, glides: Sequence[Glide], opacity: float
) -> _BetPicture:
    """Draw a bet that has not been settled. Its tag shows all of it, and its stack what has landed."""
    landed = wager.stake
    for glide in glides:
        if glide.carried_chips:
            seat, bet, cents = glide.carried_chips
            if seat == wager.seat and bet == wager.bet:
                landed = wager.stake - cents
    stacks = [_stack(rules, landed, place.stake, place, opacity)] if landed > 0 else []
    return _BetPicture(stacks, [_AmountTag(place.stake)])


def _settled_bet(
    layout: Layout,
    rules: Rules,
    wager: Wager,
    place: StackPlace,
    beat: Beat,
    progress: float,
    home: FeltPoint,
) -> _BetPicture:
    """Draw a bet after the result. Losers are taken, then winners are paid, and then all goes home."""
    net_tag = _AmountTag(place.stake, wager.net)
    is_lost = wager.net < 0
    has_gone = beat is Beat.REST or (is_lost and beat is not Beat.TAKE_LOSSES)
    if has_gone:
        return _BetPicture([], [net_tag])

    stake = _stack(rules, wager.stake, place.stake, place)
    if is_lost:
        return _BetPicture([leaving_stack(stake, _dealers_tray(layout), progress)], [net_tag])
    if wager.net == 0:
        picture = _BetPicture([stake], [net_tag])
    elif beat is Beat.TAKE_LOSSES:
        picture = _BetPicture([stake], [_AmountTag(place.stake)])
    else:
        picture = _paid_bet(layout, rules, wager, place, stake, beat, progress)

    if beat is Beat.RETURN_CHIPS:
        return _BetPicture([leaving_stack(stack, home, progress) for stack in picture.stacks], picture.tags)
    return picture


def _paid_bet(
    layout: Layout, rules: Rules, wager: Wager, place: StackPlace, stake: Sprite, beat: Beat, progress: float
) -> _BetPicture:
    """Draw a winning bet as its payout arrives. `stake`, the stack that was bet, moves aside for it."""
    flown = ease_out(progress_between(progress, 0, _PAYOUT_LANDS_AT)) if beat is Beat.PAY_WINS else 1

    # Both stacks end at the scale for a paid bet, so that they fit in the betting area together.
    stake_before = stake._replace(scale=place.scale / place.paid_scale)
    stake_after = Sprite(chip_stack(wager.stake, place.paid_scale, rules.rack), *place.stake_beside_payout)
    moved_stake = sprite_between(stake_before, stake_after, flown)

    pile = chip_stack(wager.net, place.paid_scale, _chips_to_pay_with(wager, rules.rack))
    payout = sprite_between(
        Sprite(pile, *_dealers_tray(layout), opacity=0.4), Sprite(pile, *place.payout), flown
    )

    if flown < 1:
        tags = [_AmountTag((moved_stake.x, moved_stake.y) if place.has_two_tags else place.stake)]
    elif beat is Beat.PAY_WINS and place.has_two_tags:
        tags = [_AmountTag(place.stake_beside_payout), _AmountTag(place.payout, wager.net)]
    else:
        tags = [_AmountTag(place.stake, wager.net)]
    return _BetPicture([moved_stake, payout], tags)


def _chips_to_pay_with(wager: Wager, rack: tuple[int, ...]) -> tuple[int, ...]:
    """Return the chips to make a payout from. A long shot is paid in a pile, and not in one large chip."""
    small_chips = tuple(chip for chip in rack if _FEWEST_CHIPS_IN_A_PILE * chip <= wager.net)
    if small_chips and reward_level_of([wager]) is RewardLevel.LONG_SHOT:
        return small_chips
    return rack
