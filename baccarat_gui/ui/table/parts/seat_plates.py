"""A plate on the rail for each seat: who it is, what it has, how the round went and what it says."""

import math
from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF

from baccarat_gui.core.money import currency_prefix
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.computer_players import Companion
from baccarat_gui.game.game_view import GameView
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.seats import Seat
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.art import plates
from baccarat_gui.ui.art.base import Art, centred
from baccarat_gui.ui.art.labels import marker
from baccarat_gui.ui.art.plates import PLATE_HEIGHT, PROFILE_HEIGHT, Plate
from baccarat_gui.ui.art.portraits import portrait
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.chip_sprites import net_text
from baccarat_gui.ui.table.intents import ChooseSeat
from baccarat_gui.ui.table.parts.console import owed_text
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import MUTED, SEAT_COLOURS, money_colour
from baccarat_gui.ui.widgets.kit import announce

# Returns the two sentences on a computer player's card, such as its style and its record.
DescribePlayer = Callable[[Seat], tuple[str, str]]


def record_words(player: Companion, rules: Rules, currency: str) -> str:
    """How a computer player has done since sitting down, and on earlier visits."""
    visit = player.visit(currency)
    bankroll = rules.money(visit.bought_in)
    if visit.bets:
        record = tr_plural(
            "Sat down with {bankroll} and has won {won} of {count} bet. Result so far: {net}.",
            "Sat down with {bankroll} and has won {won} of {count} bets. Result so far: {net}.",
            visit.bets,
            bankroll=bankroll,
            won=visit.won,
            net=rules.money(visit.balance - visit.bought_in, signed=True),
        )
    else:
        record = tr("Sat down with {bankroll} and has not bet yet.", bankroll=bankroll)
    earlier_visits = player.left_ahead + player.went_broke
    if not earlier_visits:
        return record
    history = tr_plural(
        "Went home a winner on {ahead} of {count} earlier trip.",
        "Went home a winner on {ahead} of {count} earlier trips.",
        earlier_visits,
        ahead=player.left_ahead,
    )
    return f"{record} {history}"


def computer_player_profile(view: GameView, seat: Seat) -> tuple[str, str]:
    """Return the betting style and the record of the computer player in a seat of an ordinary game."""
    company = view.company
    for player in company.players:
        if player.seat == seat.id:
            return tr(player.way.words), record_words(player, view.table_rules, company.currency)
    return "", ""


class SeatPlates(Part):
    """The name plates on the rail. There are none while one person plays alone."""

    def __init__(
        self, context: AnyTableContext, describe_player: DescribePlayer, *, has_room_below: bool
    ) -> None:
        """`has_room_below` is False where a mode lays a widget of its own below the rail."""
        super().__init__(context)
        self._describe_player = describe_player
        self._has_room_below = has_room_below
        self._sitters: Sequence[Seat] = ()
        self._drawn: dict[int, tuple[object, list[Sprite]]] = {}

    @property
    def pointed(self) -> int | None:
        both = zip(self._sitters, self.controls, strict=True)
        return next((seat.id for seat, control in both if control.underMouse() or control.hasFocus()), None)

    def refresh(self) -> None:
        sitters = self.view.sitters if len(self.view.sitters) > 1 else []
        if [(seat.id, seat.figure) for seat in sitters] != [(seat.id, seat.figure) for seat in self._sitters]:
            self.controls.keep_only([self._place_control(seat) for seat in sitters])
            self._drawn.clear()
        self._sitters = sitters

    def _place_control(self, seat: Seat) -> str:
        """Give a seat its hotspot, and return the hotspot's name. Drawing the plate moves it into place."""
        name = f"seat-{seat.id}"

        def read_profile() -> None:
            announce(control, control.accessibleDescription())

        press = read_profile if seat.figure else self.sending(ChooseSeat(seat.id))
        control = self.controls.place(name, QRectF(), press)
        control.setCheckable(not seat.figure)
        return name

    def _standing(self, seat: Seat, cents: int) -> str:
        return (
            tr("sitting out") if seat.sitting_out and not seat.figure else self.view.table_rules.money(cents)
        )

    def _net(self, seat: Seat, moment: Moment) -> int | None:
        own = [each.net for each in moment.wagers + moment.company_wagers if each.seat == seat.id]
        return sum(own) if own else None

    def _plate(self, index: int) -> Plate:
        return Plate(
            self.layout.plate_width, -math.degrees(self.layout.seat_angle(index, len(self._sitters)))
        )

    def _words(self, index: int, seat: Seat, standing: str, net: int | None) -> Iterator[Art]:
        plate = self._plate(index)
        name = seat.title
        result = "" if net is None else net_text(net, self.view.table_rules)
        shade = money_colour(net) if net else MUTED
        if net is None and self.view.is_leaving(seat):
            result = tr("Leaving")
        if result and not plate.has_room(name, result):
            # The balance below shows the currency.
            result = result.replace(currency_prefix(self.view.table_rules.currency), "")
        if seat.id == self.presenter.seat and not plate.has_room(name, result):
            result = ""  # the dealer has just said it
        beside = plates.result_width(result) if result else 0
        yield plates.seat_name(plate, name, SEAT_COLOURS[seat.colour], beside)
        if result:
            yield plates.seat_result(plate, result, shade)
        yield plates.seat_balance(plate, standing)

    def coming(self, moment: Moment) -> Iterator[Art]:
        for index, seat in enumerate(self._sitters):
            net = self._net(seat, moment)
            yield from self._words(index, seat, self._standing(seat, seat.balance + (net or 0)), net)

    def still_sprites(self) -> Iterator[Sprite]:
        known, view = self.view.playback.known, self.view
        lit_seat = self.view.lit_seat(self.presenter.seat)
        for index, (seat, control) in enumerate(zip(self._sitters, self.controls, strict=True)):
            cents = seat.chips - (
                0 if known.result and not view.is_dealing else sum(view.stakes(seat.id).values())
            )
            state = (
                seat,
                cents,
                self._net(seat, known),
                control.touch,
                lit_seat,
                self.layout,
                len(self._sitters),
            )
            if self._drawn.get(index, (None,))[0] != state:
                self._drawn[index] = state, list(self._draw(index, seat, control, cents, state[2]))
            yield from self._drawn[index][1]
        yield from self._markers(self.view.sitters)

    def _draw(
        self, index: int, seat: Seat, control: Hotspot, cents: int, net: int | None
    ) -> Iterator[Sprite]:
        (x, y), plate = self.layout.seat_place(index, len(self._sitters)), self._plate(index)
        shade, active = SEAT_COLOURS[seat.colour], seat.id == self.view.lit_seat(self.presenter.seat)
        standing, opacity = self._standing(seat, cents), 0.6 if seat.sitting_out else 1
        said = [standing, *([] if net is None else [net_text(net, self.view.table_rules)])]
        control.move_to(centred(plate.width, PLATE_HEIGHT + 6).translated(x, y))
        control.show_checked(active)
        control.describe(
            seat.title, " ".join([", ".join(said), *(self._describe_player(seat) if seat.figure else ())])
        )
        yield Sprite(plates.seat_plate(plate, shade, active, control.touch), x, y)
        face = portrait(seat.figure, shade, plate.radius)
        yield Sprite(face, x + plate.portrait.real, y + plate.portrait.imag, opacity=opacity)
        yield from (Sprite(art, x, y, opacity=opacity) for art in self._words(index, seat, standing, net))

    def _markers(self, seats: Sequence[Seat]) -> Iterator[Sprite]:
        """Each seat's box, on a table that marks commission."""
        rules = self.view.table_rules
        for index, seat in enumerate(seats if rules.commission_marked and rules.commission_taken else ()):
            x, y = self.layout.seat_place(index, len(seats))
            if len(seats) == 1:
                yield Sprite(marker(owed_text(seat.owed, rules), bool(seat.owed)), x, y)
            elif seat.owed:
                yield Sprite(marker(rules.money(seat.owed), True), x + 22, y - 33)

    def sprites(self) -> Iterator[Sprite]:
        known, remark, pointed = self.view.playback.known, self.view.remark, self.pointed
        speaker = remark.seat if remark and known.result and known.beat is Beat.REST else None
        for index, seat in enumerate(self._sitters if pointed or speaker else ()):
            x, y = self.layout.seat_place(index, len(self._sitters))
            if remark and seat.id == speaker:
                line, mouth = tr(remark.line), x + self._plate(index).portrait.real
                middle = self._within(
                    mouth + plates.bubble_rect(line).width() / 2 - 30, plates.bubble_rect(line)
                )
                yield Sprite(plates.bubble(line, mouth - middle), middle, y - 54, once=True)
            if seat.figure and seat.id == pointed:
                words = seat.title, *self._describe_player(seat)
                # Below the plate if it can be, so that it hides none of the chips that it tells of.
                low = min(y + 32 + PROFILE_HEIGHT / 2, self.layout.roads.top() - PROFILE_HEIGHT / 2 - 3)
                art = plates.profile(*words, SEAT_COLOURS[seat.colour])
                height = low if self._has_room_below else y - 36 - PROFILE_HEIGHT / 2
                yield Sprite(art, self._within(x, plates.profile_rect(*words)), height, once=True)

    def _within(self, x: float, rect: QRectF) -> float:
        return min(max(x, rect.right() + 10), self.layout.width - rect.right() - 10)
