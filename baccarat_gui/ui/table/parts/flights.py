"""Chips and cards on their way across the felt, outside any round."""

from collections.abc import Iterator
from contextlib import contextmanager

from baccarat_gui.game.betting import Stakes
from baccarat_gui.game.reveal import Moment
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt import card_sprites, chip_sprites, motion
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import Glide
from baccarat_gui.ui.table.felt.spots import Point
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part


class Flights(Part):
    def __init__(self, context: AnyTableContext) -> None:
        super().__init__(context)
        self.glides: list[Glide] = []
        self._setting = self.view.table_rules, self.presenter.seat
        self._dropped_at: Point | None = None  # where the next chip comes from, if not from the rack
        self.presenter.chips_moved.connect(self._move_chips)
        self.presenter.showing_began.connect(self._land_chips)
        self.presenter.swept.connect(self._sweep)
        self.presenter.hurried.connect(self.glides.clear)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self.glides.clear()

    @contextmanager
    def starting_from(self, point: Point) -> Iterator[None]:
        """Have the chips that are placed during this block fly from the point where they were dropped."""
        self._dropped_at = point
        try:
            yield
        finally:
            self._dropped_at = None

    def land(self) -> bool:
        """Drop what has arrived, and say whether any of it was chips."""
        now = self.presenter.clock.now
        landed = [glide for glide in self.glides if glide.began + glide.seconds <= now]
        self.glides[:] = [glide for glide in self.glides if glide not in landed]
        return any(glide.carries for glide in landed)

    def refresh(self) -> None:
        self.land()
        if (setting := (self.view.table_rules, self.presenter.seat)) != self._setting:
            self._setting = setting
            self._land_chips()

    def sprites(self) -> Iterator[Sprite]:
        return (glide.at(self.presenter.clock.now) for glide in self.glides)

    def _from_now(self, seconds: float) -> float:
        return self.presenter.clock.keep_moving(seconds)

    def _land_chips(self) -> None:
        self.glides[:] = [glide for glide in self.glides if not glide.carries]

    def _move_chips(self, seat: int, before: Stakes) -> None:
        self._land_chips()
        if seconds := motion.CHIP_SECONDS * min(self.presenter.pace, 1):
            began = self._from_now(seconds)
            self.glides += chip_sprites.flights(
                self.layout, self.view, seat, before, self._dropped_at, began, seconds
            )

    def _sweep(self, felt: Moment) -> None:
        if (seconds := motion.SWEEP_SECONDS * self.presenter.pace) and (felt.player or felt.banker):
            self.glides += card_sprites.sweep(
                self.layout, felt, self.presenter.preferences, self._from_now(seconds), seconds
            )
