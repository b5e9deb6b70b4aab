"""The card that sums up a finished shoe. It lies in the roads' place, so the last hand stays in view."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.scene.hotspot import dark_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.tasks import Task

if TYPE_CHECKING:
    from baccarat_gui.ui.table.parts.shoe_report import ShoeReport

_HANDS_ON_OFFER = 12


def _fetch(store: Store, seat: int, shoe: int, progress: Progress) -> "ShoeReport":
    # Loaded on the worker's thread, because it brings NumPy.
    from baccarat_gui.ui.table.parts.shoe_report import read_shoe_report

    return store.archive.reading(partial(read_shoe_report, seat, shoe))(progress)


class ShoeCard(GamePart):
    """Appears when a shoe ends, and goes away with the next bet or deal."""

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        self._store: Store | None = None
        self._report: ShoeReport | None = None
        self._pictures: list[Sprite] = []
        self._opened_on: object = None  # the table as it was; any change of it puts the card away
        self._seen = False
        self.task = Task(self.stage)

    def offer(self, store: Store, show_records: Callable[[], object]) -> None:
        self._store = store
        self.button("shoe-card", self._tell).describe(tr("End of the shoe"))
        self.button("records", show_records).describe(tr("Statistics"))
        self.button("close-card", self.dismiss).describe(tr("Hide"), tip=tr("Hide"))
        self.presenter.round_ended.connect(self._sum_up)
        self._sum_up()
        self.refresh()

    @property
    def is_up(self) -> bool:
        return bool(self._report and self._opened_on)

    @property
    def was_missed(self) -> bool:
        """Whether play went on into the next shoe before the card could be read."""
        return (
            bool(self._report)
            and not (self._seen or self._opened_on)
            and len(self.view.results) < _HANDS_ON_OFFER
        )

    def open(self) -> None:
        self.presenter.come_to_rest()
        self._opened_on = self._table()
        self.refresh_table()

    def dismiss(self) -> None:
        self._opened_on, self._seen = None, True
        self.refresh_table()

    def _table(self) -> object:
        view = self.view
        return (
            view.shoe_number,
            len(view.results),
            view.stakes(self.presenter.seat),
            bool(view.is_dealing),
            self.view.cut_share,
        )

    def _sum_up(self) -> None:
        if self._store and self.view.shoe_is_finished:
            self._report = None
            self._seen = False
            self._opened_on = self._table()
            job = partial(_fetch, self._store, self.presenter.seat, self._store.shoe_in_play)
            self.task.start(job, self._arrived, lambda _: None)

    def _arrived(self, report: "ShoeReport") -> None:
        if self._store:
            self._store.archive.keep_standing(report.standing)
            self._report = report
            self.refresh_table()

    def _tell(self) -> None:
        card = self.controls["shoe-card"]
        announce(self.stage, f"{card.accessibleName()}. {card.accessibleDescription()}")

    def refresh(self) -> None:
        if self._opened_on and self._opened_on != self._table():
            self._opened_on = None
        appearing = self.is_up and self.controls["shoe-card"].isHidden()
        for name in self.controls.names:
            self.controls.set_visible(name, self.is_up)
        self._pictures = []
        if self._report and self.is_up:
            self._pictures = self._report.sprites(self.layout.shoe_card, self.presenter.preferences)
            self.controls["shoe-card"].describe(tr("End of the shoe"), self._report.in_words())
            self._seen = True
        if appearing:
            self._tell()

    def sprites(self) -> Iterator[Sprite]:
        if self._pictures:
            yield from self._pictures
            yield plain_sprite(self.controls["records"])
            yield dark_sprite(self.controls["close-card"], "clear", "")
