"""The bets of every seat but the active one. Each is drawn as one small chip, ringed in its seat's colour."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from baccarat_gui.core.hands import Result
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.chips import ringed_chip, top_chip
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt import motion
from baccarat_gui.ui.table.felt.chip_sprites import STANDING_OPACITY, as_paid, leaving_stack, net_text
from baccarat_gui.ui.table.felt.motion import ease_out, progress_between, sprite_between
from baccarat_gui.ui.table.felt.spots import TAG_FONT_SIZE, FeltPoint, other_seat_chip_place
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.table.parts.seat_plates import SeatPlates
from baccarat_gui.ui.theme.colours import SEAT_COLOURS

# The computer players do not bet while a new shoe is being prepared.
_BEATS_BEFORE_BETTING = (Beat.SHUFFLE, Beat.SHUFFLE_FOR_CUT, Beat.SHOW_BURN, Beat.BURN)
# The computer players' chips set off in this scattered order, so that they do not ripple from left to right.
_BETTING_ORDER = (0, 5, 3, 1, 6, 4, 2)
_LAST_TO_BET = max(_BETTING_ORDER)
_SHADOW_MARGIN = 5  # round a chip or a tag, in layout units


class _PlacedBet(NamedTuple):
    """One bet of one seat, as it lies on its spot."""

    wager: Wager
    chip: Sprite
    payout_chip: Sprite | None  # only for a bet that won
    seat_position: FeltPoint
    seat_colour: str
    is_computer_players: bool
    delay_share: float  # how late a computer player's chip sets off, from 0 to 1


class OtherSeatsChips(TablePart):
    """Draws the other seats' chips as they arrive, lie on the spots and are settled.

    The chips keep their own time, so they never hold up a hand.
    """

    refreshes_every_beat = True

    def __init__(self, context: AnyTableContext, plates: SeatPlates, *, tags_every_bet: bool) -> None:
        """Without `tags_every_bet`, only the seat whose plate is pointed at has its amounts shown."""
        super().__init__(context)
        self._plates = plates
        self._tags_every_bet = tags_every_bet
        self._bets: list[_PlacedBet] = []
        self._state_of_bets: tuple[object, ...] = ()  # all that `_bets` was worked out from
        self._result: Result | None = None  # of the hand in view, once it is known
        self._computer_wagers: list[Wager] = []
        self._arriving_wagers: list[Wager] = []  # those of `_computer_wagers` that were made last
        self._arrival_stopwatch = self.presenter.stopwatch()
        self._settling_stopwatch = self.presenter.stopwatch()

    def refresh(self) -> None:
        """Place the chips again if the bets have changed, and start their arrival or their settling."""
        known = self.view.playback.known_moment
        wagers = self._wagers_in(known)
        # Bets that the next deal will repeat are drawn faintly.
        faint_seats = [] if known.result else list(self.view.carried_over_stakes)
        state = (wagers, faint_seats, self.layout, self.presenter.seat, self.view.all_seats)
        if state == self._state_of_bets:
            return
        self._state_of_bets = state
        self._bets = self._place_bets(wagers, faint_seats)

        if known.result:
            if known.result is not self._result and self._bets:
                self._settling_stopwatch.start(motion.OTHER_SEATS_RETURN_SPAN.end)
            self._computer_wagers = []
        else:
            self._bring_in_new_computer_bets()
        self._result = known.result

    def _bring_in_new_computer_bets(self) -> None:
        wagers = [bet.wager for bet in self._bets if bet.is_computer_players]
        new_wagers = [wager for wager in wagers if wager not in self._computer_wagers]
        if new_wagers:
            self._arriving_wagers = new_wagers
            self._arrival_stopwatch.start(motion.COMPUTER_BETS_SECONDS + motion.CHIP_SECONDS)
        self._computer_wagers = wagers

    def _wagers_in(self, moment: Moment) -> Sequence[Wager]:
        """Return every seat's bets. Until the moment has a result, each one's net is 0."""
        view = self.view
        if moment.result:
            return as_paid(moment.wagers + moment.computer_wagers, view.table_rules)
        standing_bets = view.carried_over_stakes
        wagers = []
        for seat in view.all_seats:
            # Only a computer player has a figure, which is its portrait.
            if seat.figure and moment.beat in _BEATS_BEFORE_BETTING:
                continue
            stakes = standing_bets.get(seat.id) or view.stakes(seat.id)
            for bet, stake in stakes.items():
                wagers.append(Wager(seat.id, bet, stake, net=0))
        return wagers

    def _place_bets(self, wagers: Sequence[Wager], faint_seats: Sequence[int] = ()) -> list[_PlacedBet]:
        """Find a place on its spot for each bet that is not the active seat's."""
        layout = self.layout
        all_seats = self.view.all_seats
        rack = self.view.table_rules.rack
        active_seat = self.presenter.seat
        other_seats = [seat for seat in all_seats if seat.id != active_seat]
        bets = []
        for index, seat in enumerate(other_seats):
            seat_colour = SEAT_COLOURS[seat.colour]
            seat_position = layout.seat_place(all_seats.index(seat), len(all_seats))
            opacity = STANDING_OPACITY if seat.id in faint_seats else 1
            delay_share = _BETTING_ORDER[index % len(_BETTING_ORDER)] / _LAST_TO_BET
            for wager in wagers:
                if wager.seat != seat.id or wager.bet not in layout.spots:
                    continue
                (x, y), radius = other_seat_chip_place(layout.spots[wager.bet], index, len(other_seats))
                stake_art = ringed_chip(top_chip(wager.stake, rack), radius, seat_colour)
                payout_chip = None
                if wager.net > 0:
                    payout_art = ringed_chip(top_chip(wager.net, rack), radius, seat_colour)
                    payout_chip = Sprite(payout_art, x + radius * 0.3, y - radius * 0.45)
                bet = _PlacedBet(
                    wager=wager,
                    chip=Sprite(stake_art, x, y, opacity=opacity),
                    payout_chip=payout_chip,
                    seat_position=seat_position,
                    seat_colour=seat_colour,
                    is_computer_players=bool(seat.figure),
                    delay_share=delay_share,
                )
                bets.append(bet)
        return bets

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        for bet in self._place_bets(self._wagers_in(moment)):
            if bet.payout_chip:
                yield bet.payout_chip.art

    def sprites(self) -> list[Sprite]:
        """Return the chips, and above them any tags with their amounts."""
        if not self._bets:
            return []
        chips = self._chips_being_settled() if self._result else self._chips_before_result()
        # Once the bets are settled, the name plates give every result.
        if self._tags_every_bet and not self._result:
            return chips + self._tags(self._bets)
        pointed_seat = self._plates.pointed_seat
        if pointed_seat is None:
            return chips
        return chips + self._tags([bet for bet in self._bets if bet.wager.seat == pointed_seat])

    def _chips_before_result(self) -> list[Sprite]:
        """Return the chips on their spots, and those that are flying there from computer players' seats."""
        seconds = self._arrival_stopwatch.seconds
        several_are_arriving = len(self._arriving_wagers) > 1
        chips = []
        for bet in self._bets:
            start = bet.delay_share * motion.COMPUTER_BETS_SECONDS if several_are_arriving else 0
            end = start + motion.CHIP_SECONDS
            if seconds >= end or bet.wager not in self._arriving_wagers:
                chips.append(bet.chip)
            elif seconds > start:
                chip_at_seat = Sprite(bet.chip.art, *bet.seat_position)
                chips.append(
                    sprite_between(chip_at_seat, bet.chip, ease_out(progress_between(seconds, start, end)))
                )
        return chips

    def _chips_being_settled(self) -> list[Sprite]:
        """Return losing chips on their way to the dealer, and the rest being paid and going home."""
        seconds = self._settling_stopwatch.seconds
        if seconds >= motion.OTHER_SEATS_RETURN_SPAN.end:
            return []
        taking_progress = progress_between(seconds, *motion.OTHER_SEATS_TAKE_SPAN)
        paying_progress = progress_between(seconds, *motion.OTHER_SEATS_PAY_SPAN)
        return_progress = progress_between(seconds, *motion.OTHER_SEATS_RETURN_SPAN)
        chips = []
        for bet in self._bets:
            if bet.wager.net < 0:
                if taking_progress < 1:
                    chips.append(leaving_stack(bet.chip, self.layout.chip_tray, taking_progress))
                continue
            chips.append(leaving_stack(bet.chip, bet.seat_position, return_progress))
            if bet.payout_chip and paying_progress > 0:
                payout_at_dealer = Sprite(bet.payout_chip.art, *self.layout.chip_tray)
                payout = sprite_between(payout_at_dealer, bet.payout_chip, ease_out(paying_progress))
                chips.append(leaving_stack(payout, bet.seat_position, return_progress))
        return chips

    def _tags(self, bets: Sequence[_PlacedBet]) -> list[Sprite]:
        """Return a tag for each of these bets, with its amount or, after the hand, its result."""
        rules = self.view.table_rules
        occupied = [_area_without_shadow(bet.chip) for bet in self._bets]
        tags = []
        for bet in bets:
            text = net_text(bet.wager.net, rules) if self._result else rules.money(bet.wager.stake)
            drawing = tag(text, TAG_FONT_SIZE, 150, bet.seat_colour, bet.seat_colour)
            sprite = _place_tag(drawing, bet.chip, occupied)
            occupied.append(_area_without_shadow(sprite))
            tags.append(sprite)
        return tags


def _place_tag(drawing: Art, chip: Sprite, occupied: Sequence[QRectF]) -> Sprite:
    """Put a tag above its chip, or else wherever near it the least of the occupied areas is covered."""
    bounds = drawing.bounds()
    distance = 7 - chip.art.bounds().top()
    line_height = bounds.height() - 3
    sideways = bounds.width() / 4
    # In order of preference, because `min` takes the first of equals.
    candidates = [
        Sprite(drawing, chip.x + x, chip.y + y)
        for x in (0, -sideways, sideways)
        for y in (-distance, distance, -distance - line_height)
    ]
    return min(candidates, key=lambda sprite: _total_overlap(_area_without_shadow(sprite), occupied))


def _area_without_shadow(sprite: Sprite) -> QRectF:
    area = sprite.art.bounds().translated(sprite.x, sprite.y)
    return area.adjusted(_SHADOW_MARGIN, _SHADOW_MARGIN, -_SHADOW_MARGIN, -_SHADOW_MARGIN)


def _total_overlap(area: QRectF, other_areas: Sequence[QRectF]) -> float:
    overlaps = map(area.intersected, other_areas)
    return sum(overlap.width() * overlap.height() for overlap in overlaps)
