"""The fingerprint dialog, and the choice of the shoes that it offers."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QTabBar, QWidget

from baccarat_gui.game.coming_shoe import coming_shoe, fingerprint_of_shoe
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.history.proof.shoe_view import ShoeProofView, ShownShoe
from baccarat_gui.ui.history.wording import join_details
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, fit_to_screen, row


def _stored_shoe(context: PageContext, shoe_id: int) -> ShownShoe:
    """Return what may be shown of a shoe in the history."""
    archive = context.store.archive
    is_in_play = shoe_id == context.store.shoe_in_play
    tables = [context.game.rules.title] if is_in_play else archive.table_names(shoe_id)
    name = join_details(tr("Shoe {number}", number=shoe_id), tr(", ").join(tables))
    _, fingerprint, proof = archive.proof(shoe_id)
    finished = archive.finished_shoe(shoe_id)
    if finished is not None:
        if finished.arranged:
            name = join_details(name, tr("Arranged shoe"))
        return ShownShoe(name, fingerprint, status="", id=shoe_id, proof=proof, finished=finished)
    if fingerprint is None:
        status = tr(
            "This shoe was shuffled by an older version of the game, so it has no fingerprint. "
            "Every new shoe has one."
        )
    elif is_in_play:
        status = tr("The order of these cards is already fixed. They stay hidden until the shoe is finished.")
    else:
        status = tr(
            "This shoe is still being dealt at a table that you left. Its cards stay hidden until it is "
            "finished. That table deals one hand for each hand at yours."
        )
    return ShownShoe(name, fingerprint, status)


def _next_shoe(context: PageContext) -> ShownShoe:
    """Return what may be shown of the shoe that follows the one in play."""
    name = join_details(tr("Next shoe"), context.game.rules.title)
    shoe = coming_shoe(context.presenter.view, context.preferences.current)
    if shoe is None:
        status = tr("Your cut changes the order of the cards, so the fingerprint is shown after you cut.")
        return ShownShoe(name, None, status, awaits_cut=True)
    status = tr("The next shoe at this table is already shuffled. It begins with your next bet.")
    return ShownShoe(name, fingerprint_of_shoe(shoe), status)


def _shoes_at_table(context: PageContext) -> dict[str, ShownShoe]:
    """Return the shoes that matter at the table by their titles, with the one for the next bet last."""
    view = context.presenter.view
    shoe_in_play = context.store.shoe_in_play
    shoes = {}
    last_finished = context.store.archive.last_finished_shoe()
    if last_finished is not None:
        shoes[tr("Last finished shoe")] = _stored_shoe(context, last_finished)
    if last_finished != shoe_in_play:
        shoes[tr("This shoe")] = _stored_shoe(context, shoe_in_play)
    if view.shoe_is_finished or view.cut_share is not None:
        shoes[tr("Next shoe")] = _next_shoe(context)
    return shoes


class FingerprintDialog(QDialog):
    """Shows the shoe with this id or, without one, a choice of the table's shoes. It keeps up with play."""

    def __init__(self, parent: QWidget, context: PageContext, shoe_id: int | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(command_title("fingerprint"))
        self._context = context
        self._shoe_id = shoe_id
        self._shoes: dict[str, ShownShoe] = {}  # by their titles
        self._table_state: object = None  # as it was when the shoes were read

        self.chooser = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.chooser.setAccessibleName(tr("Shoes"))
        self.view = ShoeProofView(context.preferences.current)
        header = row(label(command_title("fingerprint"), "title"), STRETCH, self.chooser)
        footer = row(
            button(command_title("rigged"), partial(context.run, "rigged")),
            STRETCH,
            button(tr("Close"), self.accept),
        )
        layout = column(header, self.view, footer, margin=16)
        layout.setStretchFactor(self.view, 1)
        self.setLayout(layout)

        self._read_shoes()
        self.chooser.currentChanged.connect(self._show_chosen_shoe)
        context.presenter.changed.connect(self._follow_table)
        fit_to_screen(self, 980, 590)

    def _follow_table(self) -> None:
        if self.isVisible():
            self._read_shoes()

    def _read_shoes(self) -> None:
        """Read the shoes again, unless nothing has happened at the table that could change them."""
        table = self._context.presenter.view
        table_state = (
            table.shoe_number,
            table.hands_dealt,
            table.rules.name,
            table.cut_share is None,
            self._context.preferences.current.place_cut,
        )
        if table_state == self._table_state:
            return
        self._table_state = table_state
        if self._shoe_id is None:
            self._shoes = _shoes_at_table(self._context)
        else:
            self._shoes = {tr("This shoe"): _stored_shoe(self._context, self._shoe_id)}
        self._fill_chooser()
        self._show_chosen_shoe()

    def _fill_chooser(self) -> None:
        """Offer the shoes. The one on show stays selected, even if its title has changed."""
        fingerprints = [shoe.fingerprint for shoe in self._shoes.values()]
        on_show = self.view.shown.fingerprint if self.view.shown else None
        is_still_offered = on_show is not None and on_show in fingerprints
        with QSignalBlocker(self.chooser):
            while self.chooser.count():
                self.chooser.removeTab(0)
            for title in self._shoes:
                self.chooser.addTab(title)
            self.chooser.setCurrentIndex(
                fingerprints.index(on_show) if is_still_offered else len(fingerprints) - 1
            )
        self.chooser.setVisible(len(self._shoes) > 1)

    def _show_chosen_shoe(self) -> None:
        shoes = list(self._shoes.values())
        self.view.show_shoe(shoes[self.chooser.currentIndex()])


def show_fingerprint_of(parent: QWidget, context: PageContext, shoe_id: int) -> None:
    """Open the dialog for one shoe of the history, over the window of `parent`."""
    dialog = FingerprintDialog(parent.window(), context, shoe_id)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
