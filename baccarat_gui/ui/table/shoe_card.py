"""The card that sums up a finished shoe. It lies where the hands were, so betting goes on beneath it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.scene.hotspot import dark_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table import motion
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.tasks import Task

if TYPE_CHECKING:
    from baccarat_gui.ui.table.shoe_report import Report


def _fetch(store: Store, seat: int, currency: str, progress: Progress) -> "Report":
    # Loaded on the worker's thread, because it brings NumPy.
    from baccarat_gui.ui.table.shoe_report import read_report

    return store.archive.reading(partial(read_report, seat, currency))(progress)


class ShoeCard(Part):
    def build(self) -> None:
        self._store: Store | None = None
        self._about: tuple[int, int, str] | None = None
        self._report: Report | None = None
        self._pictures: list[Sprite] = []
        self.task, self.pause = Task(self.stage), QTimer(self.stage, singleShot=True)
        self.pause.timeout.connect(self.refresh_table)

    def offer(self, store: Store, show_records: Callable[[], object]) -> None:
        self._store = store
        self._card = self.button("shoe-card", self._tell)
        self._card.describe(tr("End of the shoe"))
        self.button("records", show_records).describe(tr("Your records"))
        self.button("close-card", self.dismiss).describe(tr("Hide"), tip=tr("Hide"))
        self.refresh()

    @property
    def is_up(self) -> bool:
        return bool(self._report) and not self.pause.isActive()

    def dismiss(self) -> None:
        self._report = None
        self.refresh_table()

    def _tell(self) -> None:
        announce(self.stage, f"{self._card.accessibleName()}. {self._card.accessibleDescription()}")

    def refresh(self) -> None:
        game = self.game
        if self._store is None:
            return
        ended = game.source.finished and not self.presenter.playback.running and self.flow.cut_share is None
        about = (game.shoe_number, self.presenter.seat, game.rules.currency) if ended else None
        if about != self._about:
            self._about, self._report = about, None
            self.task.cancel()
            if about:
                # The last hand has its moment first.
                watched = any(self.presenter.playback.known.wagers)
                self.pause.start(int(watched * motion.LAST_HAND_SECONDS * 1000))
                self.task.start(
                    partial(_fetch, self._store, *about[1:]), partial(self._arrived, about), lambda _: None
                )
        appearing, self._pictures = self.is_up and self._card.isHidden(), []
        for control in self.controls:
            self.show_control(control, self.is_up)
        if self._report and self.is_up:
            area = self._card.rect_on_table
            self._pictures, words = self._report.drawn(
                area, game.rules, game.results, self.presenter.preferences
            )
            self._card.describe(tr("End of the shoe"), words)
        if appearing:
            self._tell()

    def _arrived(self, about: tuple[int, int, str], report: "Report") -> None:
        if self._store and about == self._about:
            self._store.archive.keep_standing(report.standing)
            self._report = report
            self.refresh_table()

    def sprites(self) -> Iterator[Sprite]:
        if self._pictures:
            _, records, close = self.controls
            yield from self._pictures
            yield dark_sprite(records, "", records.accessibleName())
            yield dark_sprite(close, "clear", "")
