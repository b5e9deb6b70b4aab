"""What can be done with the listed shoes: replay, export, study, rename and delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.limits import LONGEST_TITLE
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.commands import bind, title, with_key
from baccarat_gui.ui.history.replay import ReplayPage
from baccarat_gui.ui.history.shoes.browser import ShoeBrowser
from baccarat_gui.ui.history.wording import shoe_name
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.roads.view import roads_image
from baccarat_gui.ui.widgets.files import save_file, save_picture
from baccarat_gui.ui.widgets.kit import STRETCH, button, menu_button, row
from baccarat_gui.ui.widgets.messages import ask, ask_name
from baccarat_gui.ui.widgets.tasks import Working


class ShoeTools(QWidget):
    """The row of buttons under the shoes."""

    changed = Signal()
    scorecard_wanted = Signal(object)  # its shoe's id

    def __init__(self, context: Context, browser: ShoeBrowser) -> None:
        super().__init__()
        self._context = context
        self._archive = context.store.archive
        self._browser = browser
        self._shoes = browser.shoes
        self.work: Working | None = None

        exports = QMenu(self)
        self._exported_shoes = exports.addAction("")
        self._exported_shoes.setEnabled(False)
        for ending in ("csv", "json"):
            exports.addAction(
                tr("Hands as {format}", format=ending.upper()), partial(self._choose_export, ending)
            )
        exports.addAction(tr("Bets as CSV, one row per bet"), partial(self._choose_export, "csv", bets=True))
        exports.addSeparator()
        exports.addAction(tr("This shoe's roads as a picture"), self._export_roads)
        more = QMenu(self)
        more.addAction(with_key("rename"), self.rename)
        self._delete = more.addAction(tr("Delete shoe…"), self._confirm_delete)
        more.addSeparator()
        more.addAction(tr("Clear history…"), self.confirm_clear)

        self._clear_selection = button("", self._shoes.uncheck_all)
        self._continue = button(tr("Continue scorecard"), self._continue_scorecard)
        self.setLayout(
            row(
                self._clear_selection,
                STRETCH,
                self._continue,
                menu_button(tr("More…"), more),
                menu_button(tr("Export…"), exports),
                button(tr("Test in the lab"), self._send_to_the_lab),
                button(tr("Replay"), self.replay, main=True),
            )
        )
        bind("rename", self, self.rename)
        self._shoes.chosen.connect(self._offer)
        self._shoes.checks_changed.connect(self._offer)
        for gallery in (self._shoes, browser.hands):
            gallery.activated.connect(self.replay)
        self._offer()

    def _offer(self) -> None:
        """Show only the controls that apply to the open shoe and to the selection."""
        shoe = self._shoes.selected
        self._continue.setVisible(shoe is not None and shoe.kind == "scorecard")
        self._delete.setVisible(shoe is not None and shoe.kind != "played")
        count = len(self._shoes.checked_ids)
        if count:
            exported = tr_plural("{count} selected shoe", "{count} selected shoes", count)
        else:
            exported = tr("All the listed shoes")
        self._exported_shoes.setText(exported)
        if self._clear_selection.hasFocus() and not count:
            self._shoes.setFocus()
        self._clear_selection.setText(tr("Clear selection ({number})", number=count))
        self._clear_selection.setVisible(count > 0)

    def _send_to_the_lab(self) -> None:
        shoe_ids = sorted(self._shoes.checked_ids)
        if not shoe_ids and self._shoes.selected:
            shoe_ids = [self._shoes.selected.id]
        if shoe_ids:
            self._context.run("lab")
            self._context.study_wanted.emit(tuple(shoe_ids))

    def rename(self) -> None:
        def rename(shoe_id: int, name: str) -> None:
            if len(name) > LONGEST_TITLE:
                raise ValueError(tr("A name can have up to {most} characters.", most=LONGEST_TITLE))
            try:
                self._archive.rename_shoe(shoe_id, name)
            except StorageError as error:
                raise ValueError(str(error)) from error
            self.changed.emit()

        if shoe := self._shoes.selected:
            ask_name(self, title("rename"), shoe_name(shoe), partial(rename, shoe.id))

    def replay(self) -> None:
        shoe, stored, rounds = self._shoes.selected, self._browser.hands.selected, self._browser.whole_shoe()
        if shoe is None or not rounds:
            return
        name = shoe_name(shoe)
        if len(rounds) < len(shoe.letters):
            name += f" ({rounds[0].hand}–{rounds[-1].hand})"
        rules = (stored or rounds[0]).rules or self._context.game.rules
        page = ReplayPage(name, rounds, self._browser.names, rules, self._context.preferences)
        if stored:
            page.go_to(stored.hand - rounds[0].hand + 1)
        page.left.connect(partial(self._context.run, "history"))
        self._context.practice_wanted.emit(page)

    def _continue_scorecard(self) -> None:
        if shoe := self._shoes.selected:
            self.scorecard_wanted.emit(shoe.id)

    def _choose_export(self, ending: str, *, bets: bool = False) -> None:
        name = f"baccarat-{'bets' if bets else 'hands'}.{ending}"
        save_file(self, tr("Export hands"), name, partial(self.export, bets=bets))

    def export(self, path: Path, *, bets: bool = False) -> None:
        chosen = self._shoes.narrowed(self._browser.listed)
        work = self._archive.reading(
            lambda archive, progress: archive.export(path, chosen, progress, bets=bets)
        )
        self.work = Working(self, tr("Export hands"), work, lambda: None)

    def _export_roads(self) -> None:
        if shoe := self._shoes.selected:
            results = [each.result for each in self._browser.whole_shoe()]
            save_picture(
                self,
                tr("Export the roads"),
                shoe_name(shoe),
                roads_image(results, self._context.preferences.now),
            )

    def _confirm_delete(self) -> None:
        if shoe := self._shoes.selected:
            question = tr("Delete “{name}”? A backup is made first.", name=shoe_name(shoe))
            delete = partial(Archive.delete_recorded_shoe, shoe_id=shoe.id)
            ask(self, question, tr("Delete"), partial(self._remove, delete))

    def confirm_clear(self) -> None:
        question = tr(
            "Delete every shoe and bet in your history, including imported shoes and scorecards? "
            "You keep your balance and the shoe in play. A backup is made first."
        )
        ask(self, question, tr("Clear history"), partial(self._remove, Archive.clear))

    def _remove(self, remove: Callable[[Archive], None]) -> None:
        self._context.presenter.come_to_rest()
        self._shoes.uncheck_all()
        # Nothing may be dealt between the backup and the removal.
        work = self._archive.writing(lambda archive, _: remove(archive))
        self.work = Working(self, tr("History"), work, self.changed.emit, cancellable=False)
