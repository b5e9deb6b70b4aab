"""The card that sums up a finished shoe. It lies where the hands were, so betting goes on beneath it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.scene.hotspot import dark_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table import motion
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.tasks import Task

if TYPE_CHECKING:
    from baccarat_gui.ui.table.shoe_report import Report

_HANDS_ON_OFFER = 12


def _fetch(store: Store, seat: int, shoe: int, progress: Progress) -> "Report":
    # Loaded on the worker's thread, because it brings NumPy.
    from baccarat_gui.ui.table.shoe_report import read_report

    return store.archive.reading(partial(read_report, seat, shoe))(progress)


class ShoeCard(Part):
    def build(self) -> None:
        self._store: Store | None = None
        self._report: Report | None = None
        self._pictures: list[Sprite] = []
        self._opened_on: object = None  # the table as it was; any change of it puts the card away
        self._seen = False
        self.task, self.pause = Task(self.stage), QTimer(self.stage, singleShot=True)
        self.pause.timeout.connect(self.refresh_table)

    def offer(self, store: Store, show_records: Callable[[], object]) -> None:
        self._store = store
        self._card = self.button("shoe-card", self._tell)
        self._card.describe(tr("End of the shoe"))
        self.button("records", show_records).describe(tr("Your records"))
        self.button("close-card", self.dismiss).describe(tr("Hide"), tip=tr("Hide"))
        self.presenter.round_ended.connect(self._sum_up)
        self._sum_up()
        self.refresh()

    @property
    def is_up(self) -> bool:
        return bool(self._report and self._opened_on) and not self.pause.isActive()

    @property
    def was_missed(self) -> bool:
        """Whether play went on into the next shoe before the card could be read."""
        return (
            bool(self._report)
            and not (self._seen or self._opened_on)
            and len(self.game.results) < _HANDS_ON_OFFER
        )

    def open(self) -> None:
        self.presenter.come_to_rest()
        self._opened_on = self._table()
        self.pause.stop()
        self.refresh_table()

    def dismiss(self) -> None:
        self._opened_on, self._seen = None, True
        self.refresh_table()

    def _table(self) -> object:
        game = self.game
        return (
            game.shoe_number,
            len(game.results),
            game.stakes(self.presenter.seat),
            bool(game.pending),
            self.flow.cut_share,
        )

    def _sum_up(self) -> None:
        if self._store and self.game.source.finished:
            self._report, self._seen, self._opened_on = None, False, self._table()
            # The last hand has its moment first.
            self.pause.start(
                int(bool(self.presenter.playback.known.wagers) * motion.LAST_HAND_SECONDS * 1000)
            )
            job = partial(_fetch, self._store, self.presenter.seat, self._store.shoe_in_play)
            self.task.start(job, self._arrived, lambda _: None)

    def _arrived(self, report: "Report") -> None:
        if self._store:
            self._store.archive.keep_standing(report.standing)
            self._report = report
            self.refresh_table()

    def _tell(self) -> None:
        announce(self.stage, f"{self._card.accessibleName()}. {self._card.accessibleDescription()}")

    def refresh(self) -> None:
        if self._opened_on and self._opened_on != self._table():
            self._opened_on = None
        appearing, self._pictures = self.is_up and self._card.isHidden(), []
        for control in self.controls:
            self.show_control(control, self.is_up)
        if self._report and self.is_up:
            self._pictures, words = self._report.drawn(self._card.rect_on_table, self.presenter.preferences)
            self._card.describe(tr("End of the shoe"), words)
            self._seen = True
        if appearing:
            self._tell()

    def sprites(self) -> Iterator[Sprite]:
        if self._pictures:
            _, records, close = self.controls
            yield from self._pictures
            yield plain_sprite(records)
            yield dark_sprite(close, "clear", "")
