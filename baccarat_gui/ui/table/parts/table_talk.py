"""The table's part in a squeeze: whose cards they are, and what the other bettors call for."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from baccarat_gui.game.card_holders import CardHolder
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.seats import Seat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.labels import highlight_ring
from baccarat_gui.ui.art.plates import PlateGeometry, bubble, bubble_rect
from baccarat_gui.ui.art.portraits import portrait
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import ease_out, progress_between
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, SEAT_COLOURS
from baccarat_gui.ui.widgets.labels import announce

if TYPE_CHECKING:
    from baccarat_gui.game.table_calls import TableCall

# Lengths are in layout units, and times in seconds at the normal speed.
_PORTRAIT_RADIUS = 17
_BUBBLE_ABOVE_PLATE = 50
_BUBBLE_RISE = 10  # as it appears
_TAIL_FROM_BUBBLE_END = 24
_POP_SECONDS = 0.14
_SECONDS_BETWEEN_CALLS = 0.2
_LINGER_SECONDS = 0.45  # for which calls stay once the card is face up


class TableTalk(TablePart):
    """Shows each squeezer's face by their hand, lights their name plate, and draws the calls for a card."""

    refreshes_every_beat = True

    def __init__(self, context: AnyTableContext) -> None:
        super().__init__(context)
        self._calls: list[TableCall] = []
        self._bubbles: list[Sprite] = []  # one for each call, as it is once it has popped up
        self._calls_are_over = True
        self._stopwatch = self.presenter.stopwatch()

    def refresh(self) -> None:
        """Start the calls when a last card is taken up, and end them when it is face up."""
        playback = self.view.playback
        calls = self._calls_for(playback.current_moment)
        if calls and (calls != self._calls or self._calls_are_over):
            self._calls = calls
            self._calls_are_over = False
            self._stopwatch.start(_POP_SECONDS + _SECONDS_BETWEEN_CALLS)
            if playback.waits_for_squeeze:
                announce(self.stage, " ".join(f"{seat.display_name}: {tr(line)}" for seat, line in calls))
        elif not calls and not self._calls_are_over:
            self._calls_are_over = True
            self._stopwatch.start(_LINGER_SECONDS)
        if not (self.view.is_dealing and playback.current_moment.holders):
            # The hand is over, and a caller may have left the table.
            self._calls = []
        self._bubbles = [self._bubble(call) for call in self._calls]

    def _calls_for(self, moment: Moment) -> list["TableCall"]:
        holder = moment.squeezer
        if holder is None:
            return []
        # The module is not needed at the start.
        from baccarat_gui.game.table_calls import table_calls

        bettors = [seat for seat in self.view.all_seats if holder.side in self.view.stakes(seat.id)]
        return table_calls(moment.before_turning(), holder, bettors)

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        if moment.squeezer and self._has_plates:
            yield self._portrait(moment.squeezer).art
            for call in self._calls_for(moment):
                yield self._bubble(call).art

    @property
    def _has_plates(self) -> bool:
        return len(self.view.all_seats) > 1

    def _plate_of(self, seat: Seat) -> tuple[complex, PlateGeometry]:
        """Return the centre and the shape of a seat's name plate."""
        seat_ids = [each.id for each in self.view.all_seats]
        index = seat_ids.index(seat.id)
        angle = -math.degrees(self.layout.seat_angle(index, len(seat_ids)))
        return complex(*self.layout.seat_place(index, len(seat_ids))), PlateGeometry(
            self.layout.plate_width, angle
        )

    def _portrait(self, holder: CardHolder) -> Sprite:
        seat = holder.seat
        face = portrait(seat.face, SEAT_COLOURS[seat.colour], _PORTRAIT_RADIUS)
        return Sprite(face, *self.layout.holder_place(holder.side))

    def still_sprites(self) -> Iterator[Sprite]:
        if not self._has_plates:
            return
        moment = self.view.playback.current_moment
        yield from map(self._portrait, moment.holders)
        if moment.squeezer:
            centre, plate = self._plate_of(moment.squeezer.seat)
            radius = plate.portrait_radius + 3
            face = centre + plate.portrait_centre
            yield Sprite(highlight_ring(2 * radius, 2 * radius, radius, BRIGHT_GOLD), face.real, face.imag)

    def _bubble(self, call: "TableCall") -> Sprite:
        """Return a bubble above the caller's name plate, with its tail at the portrait."""
        centre, plate = self._plate_of(call.seat)
        face = centre + plate.portrait_centre
        text = tr(call.line)
        tail_x = round(min(0, bubble_rect(text).left() + _TAIL_FROM_BUBBLE_END))
        return Sprite(bubble(text, tail_x), face.real - tail_x, face.imag - _BUBBLE_ABOVE_PLATE)

    def sprites(self) -> Iterator[Sprite]:
        """Yield the calls, which pop up one after the other and fade together."""
        seconds = self._stopwatch.seconds
        for number, sprite in enumerate(self._bubbles):
            if self._calls_are_over:
                shown = 1 - progress_between(seconds, _LINGER_SECONDS - _POP_SECONDS, _LINGER_SECONDS)
            else:
                start = number * _SECONDS_BETWEEN_CALLS
                shown = ease_out(progress_between(seconds, start, start + _POP_SECONDS))
            if shown:
                yield sprite._replace(y=sprite.y + _BUBBLE_RISE * (1 - shown), opacity=shown)
