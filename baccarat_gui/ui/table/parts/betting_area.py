"""The spots: a click adds a chip, and a stack can be dragged from one to another."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QToolTip

from baccarat_gui.core.bet_wording import bet_name, limits_text, pay_table, printed_pay, wins_when
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.reveal import Moment
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import Touch
from baccarat_gui.ui.scene.hotspot import DraggableHotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.chip_sprites import as_paid, net_text
from baccarat_gui.ui.table.felt.cloth import spot_cover, spot_light
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.spots import Spot
from baccarat_gui.ui.table.intents import Intent, MoveStake, PressSpot, TakeBack
from baccarat_gui.ui.table.parts.flights import Flights
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY

_SLIDE = 30  # pixels


def _terms(bet: str, rules: Rules) -> str:
    whole = rules.bet(bet)
    pays = pay_table(whole) if bet in rules.side_bet_ids else [wins_when(whole), printed_pay(bet, rules)]
    return "\n".join([*pays, limits_text(rules.limits(bet), rules)])


class Spots(Part):
    """The betting areas of the felt. Each one's hotspot is named after its bet."""

    def __init__(self, context: AnyTableContext, flights: Flights) -> None:
        super().__init__(context)
        self._flights = flights
        self._laid_out: dict[str, Spot] = {}
        self._printed: Rules | None = None
        self._terms: dict[str, str] = {}
        self._carried: Sprite | None = None
        self._farthest = 0.0
        self._drop_target: str | None = None
        # A pay table would hide the payouts.
        self.presenter.showing_began.connect(QToolTip.hideText)

    def arrange(self, layout: Layout) -> None:
        """A person's bet may be named like any control, so the spots find their own places."""
        self.layout = layout

    def carry(self, drawing: Art, position: QPointF) -> None:
        """Show something under the pointer, and light the spot that it would land on."""
        point = self.stage.to_logical(position)
        self._carried, self._drop_target = Sprite(drawing, *point.toTuple()), self._at(point)
        self.refresh_table()

    def let_go(self, position: QPointF, intent: Callable[[str], Intent]) -> None:
        point = self.stage.to_logical(position)
        self._carried = self._drop_target = None
        if bet := self._at(point):
            with self._flights.starting_from(point.toTuple()):
                self.send(intent(bet))
        self.refresh_table()

    def _at(self, point: QPointF) -> str | None:
        return next((bet for bet, spot in self._laid_out.items() if spot.outline().contains(point)), None)

    def refresh(self) -> None:
        rules = self.view.table_rules
        if (laid_out := self.layout.spots) is not self._laid_out:
            self._laid_out = laid_out
            for bet, spot in laid_out.items():
                if bet in self.controls:
                    self.controls[bet].move_to(spot.outline())
                else:
                    self._add_spot(spot)
            self.controls.keep_only(laid_out)
        if rules is not self._printed:
            self._printed, self._terms = rules, {bet: _terms(bet, rules) for bet in rules.bets}
        standing, self._names = self.view.standing, {seat.id: seat.title for seat in self.view.sitters}
        stakes = [
            (self._names[seat.id], standing.get(seat.id) or self.view.stakes(seat.id))
            for seat in self.view.sitters
        ]
        for bet in self._laid_out:
            control = self.controls[bet]
            control.set_available(self.view.spot_is_open(bet))
            name, terms, chips = bet_name(bet, rules), self._terms[bet], self._chips_on(bet, stakes)
            tip = "\n".join([name, terms, *(chips if len(stakes) > 1 else ())])
            control.describe(name, "\n".join([*chips, terms]), tip)

    def coming(self, moment: Moment) -> Iterator[Art]:
        return map(self.winning_light, moment.winning_bets)

    def winning_light(self, bet: str) -> Art:
        return spot_light(self._laid_out[bet], BRIGHT_GOLD, 1)

    def _add_spot(self, spot: Spot) -> None:
        control = DraggableHotspot(self.stage, spot.bet, spot.outline(), self.sending(PressSpot(spot.bet)))
        control.right_clicked.connect(self.sending(TakeBack(spot.bet)))
        control.dragged.connect(partial(self._drag_stack, control, spot.bet))
        control.dropped.connect(partial(self._drop_stack, spot.bet))
        self.controls.add(control)

    def _own_stake(self, bet: str) -> int:
        """Return what the active seat has on a bet, if it can still be moved."""
        if self.view.is_dealing:
            return 0
        return self.view.stakes(self.presenter.seat).get(bet, 0)

    def _drag_stack(self, control: DraggableHotspot, source: str, position: QPointF) -> None:
        self._farthest = max(self._farthest, control.dragged_by(position))
        if (stake := self._own_stake(source)) and self._farthest >= _SLIDE:
            self.carry(chip_stack(stake, 1, self.view.table_rules.rack), position)

    def _drop_stack(self, source: str, position: QPointF) -> None:
        slid = self._farthest < _SLIDE
        self._farthest = 0

        def intent(target: str) -> Intent:
            # A press that only slid a little is still a click.
            return PressSpot(source) if target == source and slid else MoveStake(source, target)

        self.let_go(position, intent)

    def _chips_on(self, bet: str, stakes: list[tuple[str, Stakes]]) -> list[str]:
        known, rules = self.view.playback.known, self.view.table_rules
        if known.result:
            paid = as_paid([each for each in known.wagers + known.company_wagers if each.bet == bet], rules)
            return [f"{self._names[each.seat]}: {net_text(each.net, rules)}" for each in paid]
        return [f"{name}: {rules.money(own[bet])}" for name, own in stakes if bet in own]

    def still_sprites(self) -> Iterator[Sprite]:
        for bet, spot in self._laid_out.items():
            control = self.controls[bet]
            if control.touch is Touch.DISABLED:
                yield Sprite(spot_cover(spot))
            if control.hasFocus():
                yield Sprite(spot_light(spot, "white", 1))
            elif bet in self.view.playback.known.winning_bets:
                yield Sprite(self.winning_light(bet))
            elif control.touch in (Touch.HOVERED, Touch.PRESSED) or bet == self._drop_target:
                yield Sprite(spot_light(spot, IVORY, 0.45))

    def sprites(self) -> Iterator[Sprite]:
        if self._carried:
            yield self._carried
