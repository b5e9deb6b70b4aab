"""What a tournament adds to the felt: the button, secret bets, and a notice at a stage's start and end.

The button marks the seat that bets first. Lengths are in layout units.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.hand_flow import seat_id
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import BURST_SECONDS
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.table.parts.win_celebration import spark_burst
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD
from baccarat_gui.ui.tournament.notice_art import StageNotice, notice_card, notice_height
from baccarat_gui.ui.tournament.tokens import first_bettor_button, secret_bet_slip
from baccarat_gui.ui.widgets.labels import announce

# A champion's notice throws out this many bursts of glints. Each begins halfway through the one before.
_BURSTS = 5
_CELEBRATION_SECONDS = (_BURSTS + 1) / 2 * BURST_SECONDS
# A notice grows by one of these, so that it covers all or none of the chip tray and of the felt's emblem.
_NOTICE_EXTENSIONS = (0, 30, 92)


class TournamentMarkers(TablePart):
    """Draws whatever it was last given through `show`."""

    def __init__(self, context: AnyTableContext) -> None:
        super().__init__(context)
        self._state: StageState | None = None
        self._secret_seats: Sequence[int] = ()
        self._notice: StageNotice | None = None
        self._celebration = self.presenter.stopwatch()
        self.add_button("notice", self._read_notice_aloud).describe(tr("Tournament"))

    def show(self, state: StageState, secret_seats: Sequence[int], notice: StageNotice | None) -> None:
        """Mark a hand's seats, and show a notice. `secret_seats` have a bet that is still secret."""
        is_new_notice = notice != self._notice
        self._state = state
        self._secret_seats = secret_seats
        self._notice = notice
        if notice is None or not is_new_notice:
            return
        self.controls["notice"].describe(notice.title, notice.words)
        self._read_notice_aloud()
        if notice.is_champion:
            self._celebration.start(_CELEBRATION_SECONDS)

    def _read_notice_aloud(self) -> None:
        card = self.controls["notice"]
        announce(self.stage, f"{card.accessibleName()}. {card.accessibleDescription()}")

    def refresh(self) -> None:
        self.controls.set_visible("notice", self._notice is not None)
        if self._notice is not None:
            self.controls["notice"].move_to(self._area_for(self._notice))

    def _area_for(self, notice: StageNotice) -> QRectF:
        """Return the layout's area for a notice, extended down the felt if the notice has much to say."""
        area = QRectF(self.layout.areas["notice"])
        needed = notice_height(notice, area.width())
        heights = [area.height() + extension for extension in _NOTICE_EXTENSIONS]
        area.setHeight(next((height for height in heights if height >= needed), needed))
        return area

    def still_sprites(self) -> Iterator[Sprite]:
        if self._state is None:
            return
        for seat in self._state.playing:
            yield from self._seat_markers(self._state, seat)

    def _seat_markers(self, state: StageState, seat: int) -> Iterator[Sprite]:
        """Yield the markers on one name plate, which slopes with the rail."""
        x, y = self.layout.seat_place(seat, state.format.seats)
        half_width = self.layout.plate_width / 2
        slope = self.layout.seat_angle(seat, state.format.seats)
        if seat == state.playing[0]:
            yield Sprite(first_bettor_button(), x - half_width + 4, y - 26 + half_width * slope)
        for index in range(state.secrets_left[seat]):
            # The slips lie on the portrait, because a long number of chips needs the whole plate.
            offset = 7 * index + 6 - half_width
            yield Sprite(secret_bet_slip(), x + offset, y + 18 - offset * slope)
        if seat not in self._secret_seats:
            return
        if seat_id(seat) in self.view.people:
            # The person's chips stay on the felt above the plate, so their tag goes beside their name.
            offset = half_width - 50
            yield Sprite(tag(tr("Secret"), 15, 90, BRIGHT_GOLD, GOLD), x + offset, y - 14 - offset * slope)
        else:
            yield Sprite(tag(tr("Secret bet"), 15, 150, BRIGHT_GOLD, GOLD), x + 20, y - 38)

    def sprites(self) -> Iterator[Sprite]:
        if self._notice is None:
            return
        area = self.controls["notice"].rect_on_stage
        yield Sprite(notice_card(area.width(), area.height(), self._notice), *area.center().toTuple())
        if self._notice.is_champion:
            yield from self._glints(area)

    def _glints(self, area: QRectF) -> Iterator[Sprite]:
        """Yield the bursts round a champion's notice. Every second one starts from a narrower rim."""
        seconds = self._celebration.seconds
        for index in range(_BURSTS):
            progress = seconds / BURST_SECONDS - index / 2
            if 0 < progress < 1:
                inset = 90 if index % 2 else 0
                rim = (area.width() / 2 - inset, area.height() / 2)
                yield from spark_burst(area.center().toTuple(), rim, progress)
