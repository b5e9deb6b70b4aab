"""Shows and hides the card that sums up a finished shoe. `shoe_report` has its words and its drawing.

The card lies in the roads' place, so the last hand stays in view.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF

from baccarat_gui.game.betting import Stakes
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.scene.hotspot import dark_button_sprite, text_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import GameTableContext, GameTablePart
from baccarat_gui.ui.widgets.labels import announce
from baccarat_gui.ui.widgets.tasks import BackgroundTask

if TYPE_CHECKING:
    from baccarat_gui.ui.table.parts.shoe_report import ShoeReport

_HANDS_TO_OFFER_MISSED_CARD = 12  # of the next shoe
_BUTTON_SPACING = 38  # from the top of one button to the top of the next, in layout units


def _load_report(store: Store, seat: int, shoe: int, progress: Progress) -> "ShoeReport":
    """Read a shoe's report. This runs on a worker's thread."""
    # The module is imported here, away from the window's thread, because it brings NumPy.
    from baccarat_gui.ui.table.parts.shoe_report import read_shoe_report

    job = store.archive.reading_job(partial(read_shoe_report, seat, shoe))
    return job(progress)


def _ignore_failure(error: object) -> None:
    """Do nothing. If the report cannot be read, play goes on without the card."""


class _TableState(NamedTuple):
    """The things about the table of which any change puts the card away."""

    shoe_number: int
    hands_played: int
    stakes: Stakes
    is_dealing: bool
    cut_share: float | None


class ShoeSummaryCard(GameTablePart):
    """The end-of-shoe card. It appears when a shoe ends, and goes away with the next bet or deal."""

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        self._store: Store | None = None
        self._shoe_id = 0  # of the last shoe that was finished
        self._report: ShoeReport | None = None  # None until it has been read
        self._report_sprites: list[Sprite] = []
        self._state_when_opened: _TableState | None = None  # None while the card is closed
        self._was_seen = False
        self.task = BackgroundTask(self.stage)

    def enable(
        self, store: Store, show_records: Callable[[], object], show_cards: Callable[[int], object]
    ) -> None:
        """Turn the card on. It never appears at a table that has not called this, such as a lesson's.

        `show_cards` is given the id of the shoe that the card is about.
        """
        self._store = store
        self.add_button("shoe-card", self._read_aloud).describe(tr("End of the shoe"))
        self.controls.place("shoe-cards", QRectF(), lambda: show_cards(self._shoe_id)).describe(
            tr("All the cards")
        )
        self.add_button("records", show_records).describe(tr("Statistics"))
        self.add_button("close-card", self.dismiss).describe(tr("Hide"), tip=tr("Hide"))
        self.presenter.round_ended.connect(self._open_if_shoe_is_finished)
        self._open_if_shoe_is_finished()
        self.refresh()

    @property
    def is_showing(self) -> bool:
        """Whether the card is showing: it is open, and its report has been read."""
        return self._report is not None and self._state_when_opened is not None

    @property
    def was_missed(self) -> bool:
        """Whether play went on into the next shoe before the card could be read, and not long ago."""
        if self._report is None or self._was_seen or self._state_when_opened is not None:
            return False
        return len(self.view.results) < _HANDS_TO_OFFER_MISSED_CARD

    def open(self) -> None:
        """Bring play to rest, and show the card of the last shoe that was finished."""
        self.presenter.come_to_rest()
        self._state_when_opened = self._table_state()
        self.refresh_table()

    def dismiss(self) -> None:
        """Put the card away, and do not offer it again."""
        self._state_when_opened = None
        self._was_seen = True
        self.refresh_table()

    def _table_state(self) -> _TableState:
        view = self.view
        return _TableState(
            shoe_number=view.shoe_number,
            hands_played=len(view.results),
            stakes=view.stakes(self.presenter.seat),
            is_dealing=view.is_dealing,
            cut_share=view.cut_share,
        )

    def _open_if_shoe_is_finished(self) -> None:
        """Start to read the shoe's report. The card appears when that arrives."""
        if not self._store or not self.view.shoe_is_finished:
            return
        self._report = None
        self._was_seen = False
        self._state_when_opened = self._table_state()
        self._shoe_id = self._store.shoe_in_play
        job = partial(_load_report, self._store, self.presenter.seat, self._shoe_id)
        self.task.start(job, self._receive_report, _ignore_failure)

    def _receive_report(self, report: "ShoeReport") -> None:
        if self._store:
            self._store.archive.save_personal_records(report.personal_records)
            self._report = report
            self.refresh_table()

    def _read_aloud(self) -> None:
        card = self.controls["shoe-card"]
        announce(self.stage, f"{card.accessibleName()}. {card.accessibleDescription()}")

    def refresh(self) -> None:
        """Put the card away if the table has changed. Otherwise lay it out, and announce it once."""
        if self._state_when_opened is not None and self._state_when_opened != self._table_state():
            self._state_when_opened = None
        is_showing = self.is_showing
        is_appearing = is_showing and self.controls["shoe-card"].isHidden()
        for name in self.controls.names:
            self.controls.set_visible(name, is_showing)
        self._report_sprites = []
        if self._report and is_showing:
            self._report_sprites = self._report.sprites(
                self.layout.shoe_summary_area, self.presenter.preferences
            )
            self.controls["shoe-card"].describe(tr("End of the shoe"), self._report.in_words())
            self.controls["shoe-cards"].move_to(self.layout.areas["records"].translated(0, -_BUTTON_SPACING))
            self._was_seen = True
        if is_appearing:
            self._read_aloud()

    def sprites(self) -> Iterator[Sprite]:
        if self._report_sprites:
            yield from self._report_sprites
            yield text_button_sprite(self.controls["shoe-cards"])
            yield text_button_sprite(self.controls["records"])
            yield dark_button_sprite(self.controls["close-card"], icon="clear", text="")
