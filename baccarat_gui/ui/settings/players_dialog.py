"""The Players dialog, which says who is at the table: the people at this computer, and computer players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QLayout, QLineEdit, QWidget

from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.computer_players import MAX_COMPUTER_PLAYERS
from baccarat_gui.game.seats import MAX_SEAT_NAME_LENGTH, NUMBERED_SEAT_NAME, Seat, shown_name, usual_buy_in
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import key_name
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.settings.seat_picture import SeatPicture
from baccarat_gui.ui.theme.colours import SEAT_COLOURS
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column, fit_to_screen, framed_box, row
from baccarat_gui.ui.widgets.messages import ask_to_confirm
from baccarat_gui.ui.widgets.options import OptionButtons
from baccarat_gui.ui.widgets.portrait_buttons import PortraitChooser


class PlayersDialog(QDialog):
    """A picture of the chairs, the fields of the selected person, and the number of computer players.

    Each person has a `Seat`, which holds their name, portrait, colour and money. The dialog has no OK
    button, because every change is stored at once.
    """

    def __init__(self, parent: QWidget, context: PageContext) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Players"))
        self._store = context.store
        self._presenter = context.presenter
        self._game = context.game
        # Seats can change only between hands.
        self._presenter.come_to_rest()

        self.picture = SeatPicture(context, select_seat=self._select_seat, add_player=self._add_player)
        self._problem_note = label(role="error", wrap=True)
        layout = column(
            self._make_header(),
            self.picture,
            self._make_person_panel(),
            self._make_computer_players_panel(),
            self._make_footer(),
            margin=16,
        )
        layout.setStretchFactor(self.picture, 1)
        self.setLayout(layout)
        self._refresh()
        fit_to_screen(self, 900, 600)

    def _make_header(self) -> QLayout:
        hint = tr(
            "Up to seven people can play at this computer. At the table, press {key} to switch to"
            " the next person.",
            key=key_name("next-seat"),
        )
        hint_note = label(hint, "note", wrap=True)
        header = row(label(tr("Players"), "title"), hint_note, spacing=20)
        header.setStretchFactor(hint_note, 1)
        return header

    def _make_person_panel(self) -> QWidget:
        """Make the fields that edit whichever person is selected in the picture."""
        self.name = QLineEdit(maxLength=MAX_SEAT_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.name.editingFinished.connect(self._save_typed_name)
        self.sit_out = QCheckBox(tr("Sit out"))
        self.sit_out.toggled.connect(self._save_sitting_out)
        reset_button = button(tr("Reset balance…"), lambda: self.confirm_reset(self.picture.selected_seat_id))
        self.remove_button = button(tr("Remove"), self._confirm_removal)

        self.portrait = PortraitChooser()
        self.portrait.changed.connect(self._save_portrait)

        # A seat's colour is an index into `SEAT_COLOURS`, and these names are in the same order.
        names = (tr("Gold"), tr("Sky"), tr("Pink"), tr("Lime"), tr("Orange"), tr("Violet"), tr("White"))
        self.colour = OptionButtons(dict(enumerate(names)), swatches=dict(enumerate(SEAT_COLOURS)))
        self.colour.changed.connect(self._save_colour)

        top_row = row(self.name, self.sit_out, reset_button, self.remove_button, spacing=12)
        return framed_box(column(top_row, self.portrait, self.colour, margin=12))

    def _make_computer_players_panel(self) -> QWidget:
        """Make the row of buttons that chooses how many computer players are wanted."""
        count_names = {0: tr("None")}
        for count in range(1, MAX_COMPUTER_PLAYERS + 1):
            count_names[count] = str(count)
        self._computer_count = OptionButtons(count_names, self._game.computer_players.wanted_count)
        for count, option in self._computer_count.buttons.items():
            option.setAccessibleName(f"{tr('Computer players')}: {count_names[count]}")
        self._computer_count.changed.connect(self._save_computer_count)

        self._computer_heading = label(role="heading")
        layout = row(self._computer_heading, self._computer_count, margin=12, spacing=18)
        layout.setStretchFactor(self._computer_count, 1)
        return framed_box(layout)

    def _make_footer(self) -> QLayout:
        footer = row(self._problem_note, button(tr("Close"), self.accept, main=True))
        footer.setStretchFactor(self._problem_note, 1)
        return footer

    # Showing the game

    @property
    def _selected_seat(self) -> Seat:
        return self._game.seats[self.picture.selected_seat_id]

    def _select_seat(self, seat_id: int) -> None:
        """Show another person's fields, after saving any name that was being typed."""
        self._save_typed_name()
        self.picture.selected_seat_id = seat_id
        self._refresh()

    def _refresh(self) -> None:
        """Fill in every field from the game. If the selected person has gone, select the active one."""
        if self.picture.selected_seat_id not in self._game.seats:
            self.picture.selected_seat_id = self._presenter.seat
        seat = self._selected_seat
        self.name.setText(seat.display_name)
        self.portrait.choose(seat.face, SEAT_COLOURS[seat.colour])
        self.colour.choose(seat.colour)
        self.sit_out.setChecked(seat.sitting_out)
        self.remove_button.setEnabled(len(self._game.seats) > 1)

        self._computer_count.choose(self._game.computer_players.wanted_count)
        seated_count = self._game.computer_players.seated_count
        if seated_count < self._game.computer_players.wanted_count:
            self._computer_heading.setText(tr("Computer players (room for {count})", count=seated_count))
        else:
            self._computer_heading.setText(tr("Computer players"))
        self.picture.refresh()

    # Changing the game. `_refresh` makes a field send the same signal as an edit does, so the methods that
    # save a field do nothing unless it differs from the game.

    def _change_game(self, change: Callable[[], object]) -> None:
        """Make and store a change. If it is refused or cannot be saved, say why and put the fields back."""
        try_saving(
            lambda: self._presenter.between_rounds(lambda _game: change()),
            report=self._problem_note.setText,
            then=self._problem_note.clear,
            refusals=(ActionRefused,),
        )
        self._refresh()

    def _save_typed_name(self) -> None:
        self.rename(self.picture.selected_seat_id, self.name.text())

    def rename(self, seat_id: int, name: str) -> None:
        """Give a person a new name. Nothing happens if they have left the table."""
        if seat_id in self._game.seats and name != self._game.seats[seat_id].display_name:
            self._change_game(partial(self._game.seats.rename, seat_id, name))

    def _save_portrait(self) -> None:
        seat = self._selected_seat
        if self.portrait.chosen != seat.face:
            self._change_game(partial(self._game.seats.choose_portrait, seat.id, self.portrait.chosen))

    def _save_colour(self) -> None:
        seat = self._selected_seat
        if self.colour.chosen != seat.colour:
            self._change_game(partial(self._game.seats.recolour, seat.id, self.colour.chosen))

    def _save_sitting_out(self, sitting_out: bool) -> None:
        seat = self._selected_seat
        if sitting_out != seat.sitting_out:
            self._change_game(partial(self._game.sit_out, seat.id, sitting_out))

    def _save_computer_count(self) -> None:
        count = self._computer_count.chosen
        if count != self._game.computer_players.wanted_count:
            self._change_game(partial(self._game.set_computer_player_count, count))

    def _add_player(self) -> None:
        """Seat a new person, and select their name so that it can be typed over at once."""
        bankroll = self._store.preferences.starting_bankroll
        self._change_game(partial(self._game.seats.add, self._unused_name(), bankroll))
        newest_seat_id = max(self._game.seats)
        self._select_seat(newest_seat_id)
        self.name.setFocus()
        self.name.selectAll()

    def _unused_name(self) -> str:
        """Return a numbered name that nobody at the table has, starting from the new person's number."""
        taken_titles = {seat.display_name for seat in self._game.seats.values()}
        number = len(taken_titles) + 1
        while shown_name(NUMBERED_SEAT_NAME.format(number=number)) in taken_titles:
            number += 1
        return NUMBERED_SEAT_NAME.format(number=number)

    def _confirm_removal(self) -> None:
        seat = self._selected_seat
        question = tr("Remove {name} from the table? Their hands stay in History.", name=seat.display_name)
        remove = partial(self._game.remove_seat, seat.id)
        ask_to_confirm(self, question, tr("Remove"), lambda: self._change_game(remove))

    def confirm_reset(self, seat_id: int) -> None:
        """Ask whether to set a person's balance to the usual starting amount for this table."""
        cents = usual_buy_in(self._game.rules, self._store.preferences.starting_bankroll)

        def back_up_and_reset() -> None:
            self._store.back_up("before-reset")
            self._game.reset_seat(seat_id, cents)

        question = tr(
            "Set the balance of {name} to {amount}? A backup of the game is made first.",
            name=self._game.seats[seat_id].display_name,
            amount=self._game.rules.money(cents),
        )
        ask_to_confirm(self, question, tr("Reset"), lambda: self._change_game(back_up_and_reset))
