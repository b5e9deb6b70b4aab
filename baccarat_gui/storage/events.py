"""A person's own events, and their choice for the next tournament. An event is a format with a name.

The choice and every tournament hold a whole copy of their format. Changing or deleting an event therefore
cannot change a tournament that has begun.
"""

from dataclasses import replace

from baccarat_gui.core.names import free_name, is_among, is_numbered_copy
from baccarat_gui.core.validation import name_problem
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.storage.documents import DocumentKind
from baccarat_gui.storage.store import Store
from baccarat_gui.storage.stored_format import StoredFormat, read_format, store_format
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS, event_name, shipped_event_names

_CHOICE_NAME = "choice"
_DEFAULT_CHOICE = (TournamentFormat(), OpponentStrength.CASUAL)


def _store_choice(choice: tuple[TournamentFormat, OpponentStrength]) -> tuple[StoredFormat, str]:
    format, strength = choice
    return store_format(format), strength


def _read_choice(stored: tuple[StoredFormat, str]) -> tuple[TournamentFormat, OpponentStrength]:
    format, strength = stored
    return read_format(format), OpponentStrength(strength)


_NEXT_TOURNAMENT = DocumentKind(
    "tournament choice",
    translatable("Your choice of tournament format"),
    tuple[StoredFormat, str],
    _store_choice,
    _read_choice,
)
_EVENT = DocumentKind("event", translatable("Your event “{name}”"), StoredFormat, store_format, read_format)


class SavedEvents:
    """The events that a person can choose from, and the event and opponents of the next tournament.

    Each change is stored at once, whole or not at all.

    The chosen format may be neither shipped nor saved, because older releases kept a custom format only
    as the choice. It counts as one of the person's own, and is saved before another event takes its place.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._events = store.documents(_EVENT)
        self._choices = store.documents(_NEXT_TOURNAMENT)

    @property
    def chosen(self) -> TournamentFormat:
        """The event of the next tournament."""
        format, _ = self._choices.get(_CHOICE_NAME) or _DEFAULT_CHOICE
        return format

    @property
    def chosen_opponents(self) -> OpponentStrength:
        """The strength of the opponents in the next tournament."""
        _, strength = self._choices.get(_CHOICE_NAME) or _DEFAULT_CHOICE
        return strength

    def own(self) -> list[TournamentFormat]:
        """Return the person's own events that can be read, in alphabetical order."""
        events = list(self._events.all().values())
        if self._is_choice_unsaved():
            events.append(self.chosen)
        return sorted(events, key=lambda event: event_name(event).casefold())

    def taken_names(self) -> list[str]:
        """Return the names that a new event cannot have, including those of events that cannot be read."""
        return [*shipped_event_names(), *self._events.names(), event_name(self.chosen)]

    def name_problem(self, name: str, *, own_name: str = "") -> str:
        """Return why an event cannot have this name, or "". `own_name` is the name that it has already."""
        other_names = [taken for taken in self.taken_names() if taken != own_name]
        if name != own_name and is_among(name, other_names):
            return tr("Another event has that name. Choose a different one.")
        return name_problem(name)

    def choose(self, event: TournamentFormat) -> None:
        """Choose a shipped event, or one of the person's own, for the next tournament."""
        if event != self.chosen:
            with self._store.database.transaction():
                self._keep_unsaved_choice()
                self._write_choice(event)

    def choose_opponents(self, strength: OpponentStrength) -> None:
        """Choose the strength of the opponents in the next tournament."""
        self._choices.save(_CHOICE_NAME, (self.chosen, strength))

    def add(self, event: TournamentFormat) -> None:
        """Save a new event, and choose it. Raise ValueError if its name is not allowed."""
        self._check_name(event.name)
        with self._store.database.transaction():
            self._events.write(event.name, event)
            self._keep_unsaved_choice()
            self._write_choice(event)

    def already_have(self, event: TournamentFormat) -> TournamentFormat | None:
        """Return a shipped or saved event with the same rules and name. A number may follow its name."""
        wanted_name = event_name(event)
        namesakes = list(SHIPPED_EVENTS.values()) if wanted_name in shipped_event_names() else []
        for own in self._events.all().values():
            if own.name == wanted_name or is_numbered_copy(own.name, wanted_name):
                namesakes.append(own)
        return next((namesake for namesake in namesakes if namesake.has_same_rules_as(event)), None)

    def add_imported(self, event: TournamentFormat) -> None:
        """Choose an event from a file. If it is new, save it first, under a name that is free."""
        known_event = self.already_have(event)
        if known_event:
            self.choose(known_event)
        else:
            self.add(replace(event, name=free_name(event_name(event), self.taken_names())))

    def change_chosen(self, changed: TournamentFormat) -> None:
        """Put `changed` in place of the chosen event. Raise ValueError if its name is not allowed."""
        self._check_name(changed.name, own_name=event_name(self.chosen))
        with self._store.database.transaction():
            self._events.remove(self.chosen.name)
            self._events.write(changed.name, changed)
            self._write_choice(changed)

    def delete_chosen(self) -> None:
        """Back up the game, delete the chosen event, and choose the standard one."""
        self._store.back_up("before-delete")
        with self._store.database.transaction():
            self._events.remove(self.chosen.name)
            self._write_choice(TournamentFormat())

    def _check_name(self, name: str, *, own_name: str = "") -> None:
        problem = self.name_problem(name, own_name=own_name)
        if problem:
            raise ValueError(problem)

    def _is_choice_unsaved(self) -> bool:
        chosen = self.chosen
        return chosen not in SHIPPED_EVENTS.values() and self._events.get(chosen.name) != chosen

    def _keep_unsaved_choice(self) -> None:
        if self._is_choice_unsaved():
            name = free_name(event_name(self.chosen), [*shipped_event_names(), *self._events.names()])
            self._events.write(name, replace(self.chosen, name=name))

    def _write_choice(self, event: TournamentFormat) -> None:
        self._choices.write(_CHOICE_NAME, (event, self.chosen_opponents))
