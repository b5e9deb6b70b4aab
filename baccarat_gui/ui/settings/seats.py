"""Who is at the table."""

from collections.abc import Callable
from functools import partial
from itertools import count

from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QWidget

from baccarat_gui.game.betting import Refused
from baccarat_gui.game.computer_players import MOST_COMPANIONS
from baccarat_gui.game.seats import MAX_SEAT_NAME_LENGTH, NUMBERED_SEAT_NAME, shown_name, usual_buy_in
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.commands import key_name
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.settings.seat_picture import SeatPicture
from baccarat_gui.ui.theme import SEAT_COLOURS
from baccarat_gui.ui.widgets.kit import (
    button,
    card,
    column,
    fit_to_screen,
    label,
    row,
)
from baccarat_gui.ui.widgets.messages import ask
from baccarat_gui.ui.widgets.options import Options


class SeatsDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Players"))
        self._store, self._presenter, self.game = context.store, context.presenter, context.game
        context.presenter.come_to_rest()
        self.picture = SeatPicture(context, self.choose, self._add)
        self.name = QLineEdit(maxLength=MAX_SEAT_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        names = (tr("Gold"), tr("Sky"), tr("Pink"), tr("Lime"), tr("Orange"), tr("Violet"), tr("White"))
        self.colour = Options(dict(enumerate(names)), swatches=dict(enumerate(SEAT_COLOURS)))
        self.sit_out = QCheckBox(tr("Sit out"))
        self.reset = button(tr("Reset balance…"), lambda: self.confirm_reset(self.picture.chosen))
        self.remove_button = button(tr("Remove"), lambda: self.confirm_removal(self.picture.chosen))
        counts = {each: str(each) if each else tr("None") for each in range(MOST_COMPANIONS + 1)}
        self.company = Options(counts, self.game.company.wanted)
        for each, option in self.company.buttons.items():
            option.setAccessibleName(f"{tr('Computer players')}: {counts[each]}")
        self.company.changed.connect(self._invite)
        self._company_heading = label(role="heading")
        self._problem = label(role="error", wrap=True)
        self.name.editingFinished.connect(lambda: self.rename(self.picture.chosen, self.name.text()))
        self.colour.changed.connect(self._recolour)
        self.sit_out.toggled.connect(self._sit_out)
        hint = tr(
            "Up to seven people can play at this computer. At the table, press {key} to switch to"
            " the next person.",
            key=key_name("next-seat"),
        )
        editor = column(
            row(self.name, self.sit_out, self.reset, self.remove_button, spacing=12), self.colour, margin=12
        )
        top = row(label(tr("Players"), "title"), label(hint, "note", wrap=True), spacing=20)
        footer = row(self._problem, button(tr("Close"), self.accept, main=True))
        company = row(self._company_heading, self.company, margin=12, spacing=18)
        company.setStretch(1, 1)
        layout = column(top, self.picture, card(editor), card(company), footer, margin=16)
        for line, wide in ((top, 1), (footer, 0), (layout, 1)):
            line.setStretch(wide, 1)
        self.setLayout(layout)
        self._refresh()
        fit_to_screen(self, 900, 580)

    def choose(self, seat: int) -> None:
        self.rename(self.picture.chosen, self.name.text())
        self.picture.chosen = seat
        self._refresh()

    def _recolour(self) -> None:
        if self.colour.chosen != self.game.seats[self.picture.chosen].colour:
            self.change(partial(self.game.seats.recolour, self.picture.chosen, self.colour.chosen))

    def _invite(self) -> None:
        if self.company.chosen != self.game.company.wanted:
            self.change(partial(self.game.invite, self.company.chosen))

    def _sit_out(self, out: bool) -> None:
        if out != self.game.seats[self.picture.chosen].sitting_out:
            self.change(partial(self.game.sit_out, self.picture.chosen, out))

    def change(self, change: Callable[[], object]) -> None:
        try:
            self._presenter.between_rounds(lambda _: change())
        except (Refused, StorageError) as error:
            self._problem.setText(str(error))
        else:
            self._problem.clear()
        self._refresh()

    def rename(self, seat: int, name: str) -> None:
        if seat in self.game.seats and name != self.game.seats[seat].title:
            self.change(partial(self.game.seats.rename, seat, name))

    def _add(self) -> None:
        taken = {seat.title for seat in self.game.seats.values()}
        names = (NUMBERED_SEAT_NAME.format(number=number) for number in count(len(taken) + 1))
        name = next(name for name in names if shown_name(name) not in taken)
        self.change(partial(self.game.seats.add, name, self._store.preferences.starting_bankroll))
        self.choose(max(self.game.seats))
        self.name.setFocus()
        self.name.selectAll()

    def confirm_removal(self, seat: int) -> None:
        question = tr(
            "Remove {name} from the table? Their hands stay in History.",
            name=self.game.seats[seat].title,
        )
        ask(self, question, tr("Remove"), lambda: self.change(partial(self.game.remove_seat, seat)))

    def confirm_reset(self, seat: int) -> None:
        cents = usual_buy_in(self.game.rules, self._store.preferences.starting_bankroll)

        def reset() -> None:
            self._store.back_up("before-reset")
            self.game.reset_seat(seat, cents)

        values = {
            "name": self.game.seats[seat].title,
            "amount": self.game.rules.money(cents),
        }
        question = tr("Set the balance of {name} to {amount}? A backup of the game is made first.", **values)
        ask(self, question, tr("Reset"), lambda: self.change(reset))

    def _refresh(self) -> None:
        if self.picture.chosen not in self.game.seats:
            self.picture.chosen = self._presenter.seat
        seat = self.game.seats[self.picture.chosen]
        self.name.setText(seat.title)
        self.colour.choose(seat.colour)
        self.sit_out.setChecked(seat.sitting_out)
        self.remove_button.setEnabled(len(self.game.seats) > 1)
        self.company.choose(self.game.company.wanted)
        seated, full = self.game.company.seated, self.game.company.seated < self.game.company.wanted
        self._company_heading.setText(
            tr("Computer players (room for {count})", count=seated) if full else tr("Computer players")
        )
        self.picture.refresh()
