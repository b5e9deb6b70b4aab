"""The betting spots on the felt. A click adds a chip, and a stack can be dragged from one spot to another."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QToolTip

from baccarat_gui.core.bet_wording import bet_name, limits_text, pay_table, printed_payout, wins_when
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.reveal import Moment
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.buttons import ControlState
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.scene.hotspot import DraggableHotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.chip_sprites import as_paid, net_text
from baccarat_gui.ui.table.felt.cloth import spot_cover, spot_light
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.spots import Spot
from baccarat_gui.ui.table.intents import Intent, MoveStake, PressSpot, TakeBack
from baccarat_gui.ui.table.parts.flights import ChipAndCardFlights
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, IVORY

_MIN_DRAG_PIXELS = 30  # a press that slides less than this within its spot is still a click
_FULL_LIGHT = 1
_HOVER_LIGHT = 0.45


def _payouts_and_limits(bet_id: str, rules: Rules) -> str:
    """Return the lines of a spot's tooltip that say what its bet pays and how much may be bet."""
    bet = rules.bet(bet_id)
    if bet_id in rules.side_bet_ids:
        payout_lines = pay_table(bet)
    else:
        payout_lines = [wins_when(bet), printed_payout(bet_id, rules)]
    return "\n".join([*payout_lines, limits_text(rules.limits(bet_id), rules)])


class BettingSpots(TablePart):
    """The betting spots' controls and lights. Each spot's hotspot is named after its bet.

    The spots themselves are printed on the felt, and the chips that lie on them are drawn elsewhere.
    """

    def __init__(self, context: AnyTableContext, flights: ChipAndCardFlights) -> None:
        super().__init__(context)
        self._flights = flights
        self._spots: dict[str, Spot] = {}  # those that have a hotspot, by bet
        self._described_rules: Rules | None = None
        self._payouts_and_limits: dict[str, str] = {}  # by bet, for `_described_rules`
        self._dragged_chips: Sprite | None = None
        self._bet_under_drag: str | None = None
        self._farthest_drag_pixels = 0.0
        # A tooltip would hide the payouts.
        self.presenter.showing_began.connect(QToolTip.hideText)

    def arrange(self, layout: Layout) -> None:
        """Take the layout, and leave it to `refresh` to move the hotspots.

        They must not be looked up in the layout's areas, since a custom bet may have a button's name.
        """
        self.layout = layout

    def refresh(self) -> None:
        if self.layout.spots is not self._spots:
            self._place_hotspots()
        rules = self.view.table_rules
        if rules is not self._described_rules:
            self._described_rules = rules
            self._payouts_and_limits = {bet: _payouts_and_limits(bet, rules) for bet in rules.bets}
        self._describe_hotspots(rules)

    def _place_hotspots(self) -> None:
        """Give each of the layout's spots a hotspot, and remove any other."""
        self._spots = self.layout.spots
        for bet, spot in self._spots.items():
            if bet in self.controls:
                self.controls[bet].move_to(spot.outline())
            else:
                self._add_hotspot(spot)
        self.controls.keep_only(self._spots)

    def _add_hotspot(self, spot: Spot) -> None:
        control = DraggableHotspot(self.stage, spot.bet, spot.outline(), self.sender_for(PressSpot(spot.bet)))
        control.right_clicked.connect(self.sender_for(TakeBack(spot.bet)))
        control.dragged.connect(partial(self._drag_stack, control, spot.bet))
        control.dropped.connect(partial(self._drop_stack, spot.bet))
        self.controls.add(control)

    def _describe_hotspots(self, rules: Rules) -> None:
        """Open or close each spot, and set its tooltip and what a screen reader says of it."""
        standing_bets = self.view.carried_over_stakes
        seat_names: dict[int, str] = {}
        stakes_by_seat: dict[int, Stakes] = {}
        for seat in self.view.all_seats:
            seat_names[seat.id] = seat.display_name
            stakes_by_seat[seat.id] = standing_bets.get(seat.id) or self.view.stakes(seat.id)
        has_several_seats = len(seat_names) > 1

        for bet in self._spots:
            name = bet_name(bet, rules)
            payouts_and_limits = self._payouts_and_limits[bet]
            seat_lines = self._seat_lines(bet, seat_names, stakes_by_seat)
            tooltip_lines = [name, payouts_and_limits]
            if has_several_seats:
                tooltip_lines += seat_lines
            control = self.controls[bet]
            control.set_available(self.view.spot_is_open(bet))
            control.describe(name, "\n".join([*seat_lines, payouts_and_limits]), "\n".join(tooltip_lines))

    def _seat_lines(
        self, bet: str, seat_names: dict[int, str], stakes_by_seat: dict[int, Stakes]
    ) -> list[str]:
        """Return a line for each seat that made a bet: its amount or, after the hand, its result."""
        known = self.view.playback.known_moment
        rules = self.view.table_rules
        if known.result:
            wagers = [wager for wager in known.wagers + known.computer_wagers if wager.bet == bet]
            paid_wagers = as_paid(wagers, rules)
            return [f"{seat_names[wager.seat]}: {net_text(wager.net, rules)}" for wager in paid_wagers]
        return [
            f"{seat_names[seat]}: {rules.money(stakes[bet])}"
            for seat, stakes in stakes_by_seat.items()
            if bet in stakes
        ]

    # Dragging chips, from the rack or from another spot. A position is in widget pixels.

    def drag_chips(self, drawing: Art, position: QPointF) -> None:
        """Show chips under the pointer, and light the spot that they would land on."""
        point = self.stage.to_logical(position)
        self._dragged_chips = Sprite(drawing, *point.toTuple())
        self._bet_under_drag = self._bet_at(point)
        self.refresh_table()

    def drop_chips(self, position: QPointF, intent_for_bet: Callable[[str], Intent]) -> None:
        """End a drag. If it ends on a spot, send the intent for that spot's bet."""
        point = self.stage.to_logical(position)
        self._dragged_chips = None
        self._bet_under_drag = None
        bet = self._bet_at(point)
        if bet:
            with self._flights.starting_from(point.toTuple()):
                self.send(intent_for_bet(bet))
        self.refresh_table()

    def _bet_at(self, point: QPointF) -> str | None:
        """Return the bet whose spot lies at a point in layout units, if any does."""
        for bet, spot in self._spots.items():
            if spot.outline().contains(point):
                return bet
        return None

    def _movable_stake(self, bet: str) -> int:
        """Return the cents that the active seat has on a bet, or 0 once the bets are closed."""
        if self.view.is_dealing:
            return 0
        return self.view.stakes(self.presenter.seat).get(bet, 0)

    def _drag_stack(self, control: DraggableHotspot, source_bet: str, position: QPointF) -> None:
        self._farthest_drag_pixels = max(self._farthest_drag_pixels, control.distance_from_press(position))
        stake = self._movable_stake(source_bet)
        if stake and self._farthest_drag_pixels >= _MIN_DRAG_PIXELS:
            self.drag_chips(chip_stack(stake, 1, self.view.table_rules.rack), position)

    def _drop_stack(self, source_bet: str, position: QPointF) -> None:
        barely_moved = self._farthest_drag_pixels < _MIN_DRAG_PIXELS
        self._farthest_drag_pixels = 0

        def intent_for_bet(target_bet: str) -> Intent:
            if barely_moved and target_bet == source_bet:
                return PressSpot(source_bet)
            return MoveStake(source_bet, target_bet)

        self.drop_chips(position, intent_for_bet)

    # Drawing

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        return map(self._winning_light, moment.winning_bets)

    def _winning_light(self, bet: str) -> Art:
        return spot_light(self._spots[bet], BRIGHT_GOLD, _FULL_LIGHT)

    def still_sprites(self) -> Iterator[Sprite]:
        """Yield a cover for each closed spot, and a light for each focused, winning or pointed one."""
        winning_bets = self.view.playback.known_moment.winning_bets
        for bet, spot in self._spots.items():
            control = self.controls[bet]
            state = control.control_state
            if state is ControlState.DISABLED:
                yield Sprite(spot_cover(spot))
            if control.hasFocus():
                yield Sprite(spot_light(spot, "white", _FULL_LIGHT))
            elif bet in winning_bets:
                yield Sprite(self._winning_light(bet))
            elif state in (ControlState.HOVERED, ControlState.PRESSED) or bet == self._bet_under_drag:
                yield Sprite(spot_light(spot, IVORY, _HOVER_LIGHT))

    def sprites(self) -> Iterator[Sprite]:
        if self._dragged_chips:
            yield self._dragged_chips
