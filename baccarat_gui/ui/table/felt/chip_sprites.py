"""The active seat's large stacks at any instant: placed, taken, paid and sent home."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.game.betting import Stakes, Wager
from baccarat_gui.game.game import Game
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat
from baccarat_gui.game.reward import Step, step_of
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import Glide, between, ease, ease_out, part
from baccarat_gui.ui.table.felt.spots import TAG_SIZE, Point, StackPlace, own_place
from baccarat_gui.ui.theme import GOLD, IVORY, SEAT_COLOURS, money_colour

_PAYOUT_LANDS = 0.55
STANDING_OPACITY = 0.5


def _staked(game: Game) -> list[Wager]:
    stakes = {seat: game.stakes(seat) for seat in game.seats} | game.standing
    return [Wager(seat, bet, stake, 0) for seat, own in stakes.items() for bet, stake in own.items()]


def _places(layout: Layout, wagers: Sequence[Wager], active: int) -> Iterator[tuple[Wager, StackPlace]]:
    own = (wager for wager in wagers if wager.seat == active and wager.bet in layout.spots)
    return ((wager, own_place(layout.spots[wager.bet])) for wager in own)


def _home(layout: Layout, game: Game, seat: int) -> Point:
    seats = [each.id for each in game.sitters]
    if len(seats) == 1 or seat not in seats:
        return layout.middle, layout.console_y
    return layout.seat_place(seats.index(seat), len(seats))


def _tray(layout: Layout) -> Point:
    """A stack stands on its point, so this one lies over the tray and no higher."""
    return layout.dealer[0], layout.dealer[1] + 22


def _stack(rules: Rules, cents: int, point: Point, place: StackPlace, opacity: float = 1) -> Sprite:
    return Sprite(chip_stack(cents, place.scale, rules.rack), *point, opacity=opacity)


def flights(
    layout: Layout, game: Game, seat: int, before: Stakes, source: Point | None, now: float, seconds: float
) -> list[Glide]:
    """A seat's chips on their way to or from the spots, after its stakes changed."""
    glides, rules, after = [], game.table_rules, game.drafts[seat].stakes
    for wager, place in _places(layout, [Wager(seat, bet, 0, 0) for bet in {*before, *after}], seat):
        if not (change := after.get(wager.bet, 0) - before.get(wager.bet, 0)):
            continue
        cents = abs(change)
        rail = (
            layout.chip_place(rules.rack.index(cents)) if cents in rules.rack else _home(layout, game, seat)
        )
        on_spot = _stack(rules, cents, place.stake, place)
        if change > 0:
            x, y = source or rail
            glides.append(
                Glide(
                    _stack(rules, cents, (x, y + 20), place), on_spot, now, seconds, (seat, wager.bet, cents)
                )
            )
        else:
            glides.append(
                Glide(
                    on_spot, _stack(rules, cents, rail, place, opacity=0), now, seconds, (seat, wager.bet, 0)
                )
            )
    return glides


def chip_sprites(
    layout: Layout, game: Game, active: int, playback: Playback, glides: Sequence[Glide]
) -> list[Sprite]:
    known, rules = playback.known, game.table_rules
    stacks: list[Sprite] = []
    tags: list[Sprite] = []
    flying = {glide.carries[:2]: glide.carries[2] for glide in glides if glide.carries}
    standing = game.standing
    wagers = as_paid(known.wagers, rules) if known.result else _staked(game)
    progress, settling = playback.progress, known.result and known.beat is not Beat.RESULT
    for wager, place in _places(layout, wagers, active):
        if settling:
            own_stacks, own_tags = _settling(
                layout, rules, wager, place, known.beat, progress, _home(layout, game, wager.seat)
            )
        else:
            landed = wager.stake - flying.get((wager.seat, wager.bet), 0)
            own_stacks = (
                [_stack(rules, landed, place.stake, place, STANDING_OPACITY if wager.seat in standing else 1)]
                if landed > 0
                else []
            )
            own_tags = [(place.stake, None)]
        stacks += own_stacks
        rim = GOLD if len(game.seats) == 1 else SEAT_COLOURS[game.seats[wager.seat].colour]
        for (x, y), net in own_tags:
            shade = IVORY if net is None else money_colour(net)
            text = rules.money(wager.stake) if net is None else net_text(net, rules)
            tags.append(Sprite(tag(text, TAG_SIZE, place.tag_room, shade, rim), x, y + place.tag_drop))
    return stacks + tags


def as_paid(wagers: Sequence[Wager], rules: Rules) -> Sequence[Wager]:
    """Where commission is marked, Banker is paid in full."""
    if not rules.commission_marked:
        return wagers
    return [
        replace(each, net=each.net + commission_marked(each.bet, each.stake, each.net, rules))
        for each in wagers
    ]


def net_text(net: int, rules: Rules) -> str:
    return rules.money(net, signed=True) if net else tr("Push")


def leaving(stack: Sprite, to: Point, progress: float) -> Sprite:
    if not progress:
        return stack
    gone = ease(progress)
    x, y = stack.x + (to[0] - stack.x) * gone, stack.y + (to[1] - stack.y) * gone
    return Sprite(stack.art, x, y, opacity=1 - part(progress, 0.7, 1))


def _paying_chips(wager: Wager, rack: tuple[int, ...]) -> tuple[int, ...]:
    """A long shot is paid in a pile, and not in one large chip."""
    small = tuple(chip for chip in rack if 10 * chip <= wager.net)
    return small if small and step_of([wager]) is Step.LONG_SHOT else rack


def _settling(
    layout: Layout, rules: Rules, wager: Wager, place: StackPlace, beat: Beat, progress: float, home: Point
) -> tuple[list[Sprite], list[tuple[Point, int | None]]]:
    """A settled wager's stacks, and its tags: where each is, and the net on it or None for the stake."""
    net_tag: list[tuple[Point, int | None]] = [(place.stake, wager.net)]
    if beat is Beat.REST or (wager.net < 0 and beat is not Beat.TAKE):
        return [], net_tag
    stake = _stack(rules, wager.stake, place.stake, place)
    if wager.net < 0:
        return [leaving(stake, _tray(layout), progress)], net_tag
    if beat is Beat.TAKE:
        return [stake], [(place.stake, None)] if wager.net else net_tag
    stacks = [stake]
    if wager.net:
        stake, place = (
            stake._replace(scale=place.scale / place.paid_scale),
            place._replace(scale=place.paid_scale),
        )
        flown = ease_out(part(progress, 0, _PAYOUT_LANDS)) if beat is Beat.PAY else 1
        pile = chip_stack(wager.net, place.scale, _paying_chips(wager, rules.rack))
        payout = between(Sprite(pile, *_tray(layout), opacity=0.4), Sprite(pile, *place.payout), flown)
        stacks = [between(stake, _stack(rules, wager.stake, place.beside_payout, place), flown), payout]
        if flown < 1:
            return stacks, [((stacks[0].x, stacks[0].y) if place.roomy else place.stake, None)]
        if beat is Beat.PAY and place.roomy:
            return stacks, [(place.beside_payout, None), (place.payout, wager.net)]
    if beat is Beat.HOME:
        stacks = [leaving(each, home, progress) for each in stacks]
    return stacks, net_tag
