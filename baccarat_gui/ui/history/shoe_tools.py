"""What can be done with the listed shoes: replay, export, study, rename and delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.importer.limits import LONGEST_TITLE
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.commands import bind, title, with_key
from baccarat_gui.ui.history.browser import Browser
from baccarat_gui.ui.history.describing import shoe_name
from baccarat_gui.ui.history.replay import ReplayPage
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.roads.view import roads_image
from baccarat_gui.ui.widgets.files import save_file, save_picture
from baccarat_gui.ui.widgets.kit import STRETCH, button, menu_button, row
from baccarat_gui.ui.widgets.messages import ask, ask_name
from baccarat_gui.ui.widgets.tasks import Working


class ShoeTools(QWidget):
    changed = Signal()
    scorecard_wanted = Signal(object)  # its shoe's id

    def __init__(self, context: Context, browser: Browser) -> None:
        super().__init__()
        self._context, self._archive, self._browser = context, context.store.archive, browser
        self._shoes = browser.shoes
        self.work: Working | None = None
        exports, more = QMenu(self), QMenu(self)
        for ending in ("csv", "json"):
            exports.addAction(
                tr("Rounds as {format}", format=ending.upper()), partial(self._choose_export, ending)
            )
        exports.addAction(tr("Bets as CSV, a row for each"), partial(self._choose_export, "csv", bets=True))
        exports.addAction(tr("This shoe's roads as PNG"), self._export_roads)
        more.addAction(with_key("rename"), self.rename)
        self._delete = more.addAction(tr("Delete shoe…"), self._confirm_delete)
        more.addAction(tr("Clear history…"), self.confirm_clear)
        more.addAction(tr("Restore a backup…"), partial(context.run, "restore"))
        self._export = menu_button(tr("Export…"), exports)
        self._untick = button(tr("Untick all"), lambda: self._shoes.tick(set()))
        self._continue = button(tr("Continue scorecard"), self._continue_scorecard)
        self.setLayout(
            row(
                button(tr("Import…"), partial(context.run, "import")),
                button(tr("New scorecard"), partial(context.run, "scorecard")),
                self._untick,
                STRETCH,
                self._continue,
                menu_button(tr("More…"), more),
                self._export,
                button(tr("Send to the lab"), self._send_to_the_lab),
                button(tr("Replay"), self.replay, main=True),
            )
        )
        bind("rename", self, self.rename)
        self._shoes.chosen.connect(self._offer)
        self._shoes.ticks_changed.connect(self._offer)
        for gallery in (self._shoes, browser.rounds):
            gallery.activated.connect(self.replay)
        self._offer()

    def _offer(self) -> None:
        shoe, count = self._shoes.selected, len(self._shoes.ticked)
        self._continue.setVisible(shoe is not None and shoe.kind == "scorecard")
        self._delete.setEnabled(shoe is not None and shoe.kind != "played")
        self._export.setText(tr("Export ticked ({count})…", count=count) if count else tr("Export…"))
        self._untick.setVisible(bool(count))

    def _send_to_the_lab(self) -> None:
        shoe = self._shoes.selected
        if shoes := tuple(sorted(self._shoes.ticked)) or (shoe and (shoe.id,)):
            self._context.run("lab")
            self._context.study_wanted.emit(shoes)

    def rename(self) -> None:
        def rename(shoe_id: int, name: str) -> None:
            if len(name) > LONGEST_TITLE:
                raise ValueError(tr("A name may have {most} characters at most", most=LONGEST_TITLE))
            try:
                self._archive.rename_shoe(shoe_id, name)
            except StorageError as error:
                raise ValueError(str(error)) from error
            self.changed.emit()

        if shoe := self._shoes.selected:
            ask_name(self, title("rename"), shoe_name(shoe), partial(rename, shoe.id))

    def replay(self) -> None:
        shoe, stored, rounds = self._shoes.selected, self._browser.rounds.selected, self._browser.whole_shoe()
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
        name = f"baccarat-{'bets' if bets else 'rounds'}.{ending}"
        save_file(self, tr("Export rounds"), name, partial(self.export, bets=bets))

    def export(self, path: Path, *, bets: bool = False) -> None:
        chosen = self._shoes.narrowed(self._browser.listed)
        work = self._archive.reading(
            lambda archive, progress: archive.export(path, chosen, progress, bets=bets)
        )
        self.work = Working(self, tr("Export rounds"), work, lambda: None)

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
            "Clear every stored shoe and bet, imports and scorecards included? "
            "Balances and the shoe in play stay. A backup is made first."
        )
        ask(self, question, tr("Clear history"), partial(self._remove, Archive.clear))

    def _remove(self, remove: Callable[[Archive], None]) -> None:
        self._context.presenter.come_to_rest()
        self._shoes.tick(set())
        # Nothing may be dealt between the backup and the removal.
        work = self._archive.writing(lambda archive, _: remove(archive))
        self.work = Working(self, tr("History"), work, self.changed.emit, cancellable=False)
