"""The page on which the person chooses the next tournament's event, and looks after their own events."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton

from baccarat_gui.core.names import free_name
from baccarat_gui.files.decoding import UnreadableFile
from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.storage.events import SavedEvents
from baccarat_gui.storage.store import Store
from baccarat_gui.tournament.event_file import read_event, write_event
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS, event_name
from baccarat_gui.ui.art.tiles import tile_background
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.tournament.event_dialog import EventDialog
from baccarat_gui.ui.tournament.event_tiles import EventTiles
from baccarat_gui.ui.tournament.event_words import rule_sheet, stages_sentence
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_open, choose_file_to_save
from baccarat_gui.ui.widgets.labels import announce, label, shrinkable
from baccarat_gui.ui.widgets.layouts import STRETCH, column, grid_layout, row, widget_with_layout
from baccarat_gui.ui.widgets.messages import ask_to_confirm, show_message
from baccarat_gui.ui.widgets.pages import ScrollingPage, WrappingColumns, back_button, page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView

_RULES_IN_A_ROW = 4
_HALF_WIDTH = 700  # in units. Each half of the sheet needs this much for its buttons or its rules.


class RuleSheet(ArtView):
    """The large tile that shows every rule of the chosen event, with the buttons that act on it."""

    def __init__(self, *buttons: QPushButton) -> None:
        self._buttons = buttons
        eyebrow = label(tr("Chosen for your next tournament").upper(), "eyebrow")
        self.title = shrinkable(label(role="banner-title", wrap=True))
        self._stages = label(role="lead", wrap=True)
        self.values = {caption: label(role="strong", wrap=True) for caption in rule_sheet(TournamentFormat())}
        self._rounding = label(tr("Every win is rounded down to a whole chip."), wrap=True)
        words = column(eyebrow, self.title, self._stages, self._rounding, STRETCH, spacing=5)
        heading = column(words, row(*buttons, STRETCH, spacing=10), spacing=16)
        halves = WrappingColumns(
            widget_with_layout(heading), widget_with_layout(self._make_grid()), min_column_width=_HALF_WIDTH
        )
        super().__init__(tile_background("burgundy", GOLD), column(halves, margin=TILE_PADDING + 2))

    def _make_grid(self) -> QGridLayout:
        grid = grid_layout(column_gap=14, row_gap=12)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (caption, value) in enumerate(self.values.items()):
            row_index, column_index = divmod(index, _RULES_IN_A_ROW)
            grid.addLayout(
                column(label(caption, wrap=True), value, STRETCH, spacing=0), row_index, column_index
            )
            grid.setColumnStretch(column_index, 1)
        return grid

    def show_event(self, event: TournamentFormat) -> None:
        """Show an event's name and rules."""
        self.title.setText(event_name(event))
        self._stages.setText(stages_sentence(event))
        rules = rule_sheet(event)
        for caption, value in rules.items():
            self.values[caption].setText(value)
        spoken_rules = ". ".join(f"{caption}: {value}" for caption, value in rules.items())
        self.describe(event_name(event), f"{stages_sentence(event)} {spoken_rules}. {self._rounding.text()}")
        for button in self._buttons:
            button.setAccessibleDescription(event_name(event))


class EventsPage(ScrollingPage):
    """Shows the chosen event above a tile for every event. The person's own come first.

    Editing, copying, exporting and deleting act on the chosen event. A new event becomes the chosen one.
    """

    def __init__(self, store: Store, go_back: Callable[[], object]) -> None:
        super().__init__(tr("Events"))
        self._events = SavedEvents(store)

        return_button = back_button(command_title("tournaments"), go_back)
        import_button = page_button("import-event", tr("Import an event…"), self._choose_file_to_import)
        build_button = page_button("build-event", tr("Build an event…"), self._build)
        self._use_button = page_button("use-event", tr("Use this event"), go_back, main=True)
        self._edit_button = page_button("edit-event", tr("Edit…"), self._edit)
        self._delete_button = page_button("delete-event", tr("Delete…"), self._confirm_deleting)
        self.sheet = RuleSheet(
            self._use_button,
            self._edit_button,
            page_button("copy-event", tr("Copy…"), self._copy),
            page_button("export-event", tr("Export…"), self._choose_file_to_export),
            self._delete_button,
        )
        self.tiles = EventTiles(self._choose)
        hint = tr("To rehearse a real tournament, build an event from its rule sheet.")
        heading = row(label(tr("Events"), "section"), label(hint, "note", wrap=True), spacing=14)
        heading.setStretch(1, 1)

        self.body.addLayout(row(return_button, STRETCH, import_button, build_button, spacing=12))
        self.body.addWidget(self.sheet)
        self.body.addLayout(heading)
        self.body.addWidget(self.tiles)
        self.body.addStretch(1)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        """Fill the page from the saved game."""
        chosen = self._events.chosen
        own_events = self._events.own()
        self.sheet.show_event(chosen)
        self._edit_button.setVisible(chosen in own_events)
        self._delete_button.setVisible(chosen in own_events)
        self.tiles.show_events([*own_events, *SHIPPED_EVENTS.values()], chosen)

    def _show_new_choice(self) -> None:
        self._reload()
        announce(self, tr("“{name}” is chosen for your next tournament.", name=self.sheet.title.text()))

    def _choose(self, event: TournamentFormat) -> None:
        choose = partial(self._events.choose, event)
        try_saving(choose, report=partial(show_message, self), then=self._show_new_choice)

    # The form

    def _build(self) -> None:
        self._open_form_for_new_event(tr("Build an event"), TournamentFormat(), tr("My event"))

    def _copy(self) -> None:
        chosen = self._events.chosen
        self._open_form_for_new_event(tr("Copy an event"), chosen, event_name(chosen))

    def _open_form_for_new_event(self, title: str, model: TournamentFormat, wanted_name: str) -> None:
        draft = replace(model, name=free_name(wanted_name, self._events.taken_names()))
        self._open_form(EventDialog(self, title, draft, self._events.name_problem, self._events.add))

    def _edit(self) -> None:
        chosen = self._events.chosen
        draft = replace(chosen, name=event_name(chosen))
        name_problem = partial(self._events.name_problem, own_name=draft.name)
        self._open_form(
            EventDialog(self, tr("Edit an event"), draft, name_problem, self._events.change_chosen)
        )

    def _open_form(self, form: EventDialog) -> None:
        form.accepted.connect(self._show_new_choice)
        form.open()

    # Deleting

    def _confirm_deleting(self) -> None:
        question = tr(
            "Delete the event “{name}”? Your tournaments are kept, and your game will be backed up first.",
            name=event_name(self._events.chosen),
        )
        ask_to_confirm(self, question, tr("Delete"), self._delete)

    def _delete(self) -> None:
        if try_saving(self._events.delete_chosen, report=partial(show_message, self)):
            # The Delete button is about to be hidden, and would throw the focus to its neighbour.
            self._use_button.setFocus()
            self._show_new_choice()

    # Event files

    def _choose_file_to_import(self) -> None:
        choose_file_to_open(self, tr("Import an event"), "TOML (*.toml *.txt)", self.import_file)

    def import_file(self, path: Path) -> None:
        """Save and choose the event in a file, or say why that cannot be done."""

        def report(message: str) -> None:
            show_message(self, f"{path.name}\n\n{message}")

        try:
            event = read_event(path)
        except UnreadableFile as error:
            report(str(error))
            return
        is_known = self._events.already_have(event) is not None
        if not try_saving(partial(self._events.add_imported, event), report=report):
            return
        self._show_new_choice()
        saved = self._events.chosen
        if is_known:
            report(
                tr(
                    "You already have this event, as “{name}”. It is chosen for your next tournament.",
                    name=event_name(saved),
                )
            )
        elif saved.name != event_name(event):
            report(
                tr(
                    "Another event is called “{name}”, so this one is saved as “{new_name}”.",
                    name=event_name(event),
                    new_name=saved.name,
                )
            )

    def _choose_file_to_export(self) -> None:
        file_name = f"{event_name(self._events.chosen)}.toml"
        choose_file_to_save(self, tr("Export this event"), file_name, self.export_file)

    def export_file(self, path: Path) -> None:
        """Write the chosen event to an event file, or raise `Unwritable`."""
        chosen = self._events.chosen
        write_text(path, write_event(replace(chosen, name=event_name(chosen))))
