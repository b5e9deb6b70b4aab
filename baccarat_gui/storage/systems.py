"""A person's own betting systems, each stored as the text of its system file."""

from dataclasses import replace

from baccarat_gui.files.system_file import parse_system, write_system
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.documents import DocumentKind, StoredType
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.system import System


class _StoredSystem(StoredType, omit_defaults=True):
    file: str  # the text of its system file
    name: str | None = None  # its exact name, if the file does not give one
    checked: bool = True  # if False, it is read even with faults, such as steps that nothing leads to


def _store_system(system: System) -> _StoredSystem:
    return _StoredSystem(file=write_system(system))


def _read_system(stored: _StoredSystem) -> System:
    system = parse_system(stored.file, checked=stored.checked)
    if stored.name is None:
        return system
    return replace(system, name=stored.name)


_SYSTEM = DocumentKind(
    "system", translatable("Your betting system “{name}”"), _StoredSystem, _store_system, _read_system
)


class OwnSystems:
    """The betting systems that a person has saved."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents = store.documents(_SYSTEM)

    def load(self) -> dict[str, System]:
        """Return every system that can be read, by name."""
        return self._documents.all()

    def names(self) -> list[str]:
        """Return every system's name, including those that cannot be read."""
        return self._documents.names()

    def get(self, name: str) -> System | None:
        """Return None if there is no such system, or if it cannot be read."""
        return self._documents.get(name)

    def save(self, system: System, replacing: str = "") -> None:
        """Store a system under its name. `replacing` is its old name, if it has been renamed."""
        self._documents.save(system.name, system, replacing=replacing)

    def delete(self, name: str) -> None:
        """Back up the game, and then delete the system."""
        self._store.back_up("before-delete")
        self._documents.delete(name)
