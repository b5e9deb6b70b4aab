"""Every betting system that the lab knows, and which of them are being compared.

There are two sorts. Shipped systems come with the game, and are in `LIBRARY`. The person's own systems are
in the saved game. Either sort is identified by a key, which is stored when the lab remembers a comparison.
"""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from baccarat_gui.core.names import free_name, is_among
from baccarat_gui.i18n import tr
from baccarat_gui.storage.store import Store
from baccarat_gui.storage.systems import OwnSystems
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.system import System

MAX_COMPARED = 6
_COMPARED_AT_FIRST = ("flat", "martingale", "paroli")
_OWN_KEY_PREFIX = "own:"


def _key_of(system: System) -> str:
    """Return a shipped system's key in the library, or the prefixed name of one of the person's own."""
    if system.shipped:
        return next(key for key, shipped in LIBRARY.items() if shipped == system)
    return _OWN_KEY_PREFIX + system.name


class LabSystems(QObject):
    """Holds the list of compared systems, and saves and deletes the person's own.

    `add` and `remove` change only the comparison. `save` and `delete` also write to the saved game, so call
    them through `try_saving`.
    """

    changed = Signal()
    # Carries the system, and the one that was dropped to make room for it, or None.
    system_added = Signal(object, object)

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._storage = OwnSystems(store)
        self._loaded_by_name: dict[str, System | None] = {}  # None for one that is missing or unreadable
        self.keys = list(_COMPARED_AT_FIRST)  # of the compared systems, in the order in which they are shown

    # Finding systems

    @property
    def own_systems(self) -> dict[str, System]:
        """The person's own systems, by name. Any that cannot be read are left out."""
        systems = {}
        for name in self._storage.names():
            system = self._load(name)
            if system is not None:
                systems[name] = system
        return systems

    def _load(self, name: str) -> System | None:
        """Return one of the person's systems. Each is read when first wanted, as reading hundreds is slow."""
        if name not in self._loaded_by_name:
            self._loaded_by_name[name] = self._storage.get(name)
        return self._loaded_by_name[name]

    def _system_with_key(self, key: str) -> System | None:
        if key.startswith(_OWN_KEY_PREFIX):
            return self._load(key.removeprefix(_OWN_KEY_PREFIX))
        return LIBRARY.get(key)

    # The comparison

    @property
    def compared(self) -> tuple[System, ...]:
        """The systems in the comparison."""
        systems = [self._system_with_key(key) for key in self.keys]
        return tuple(system for system in systems if system is not None)

    def compare(self, keys: Iterable[object]) -> None:
        """Compare the systems with these keys, up to the limit.

        The keys may come from an old or damaged save. Repeats, and any that name no system, are ignored.
        """
        valid_keys = []
        for key in keys:
            names_a_system = isinstance(key, str) and self._system_with_key(key) is not None
            if names_a_system and key not in valid_keys:
                valid_keys.append(str(key))
        self.keys = valid_keys[:MAX_COMPARED]
        self.changed.emit()

    def add(self, system: System, in_place_of: System | None = None) -> None:
        """Add a system to the comparison, unless it is there already.

        It takes the place of `in_place_of` if that is being compared. Otherwise it goes at the end, and
        replaces the last system if the comparison is full.
        """
        keys = self.keys.copy()
        new_key = _key_of(system)
        old_key = "" if in_place_of is None else _key_of(in_place_of)
        displaced = None
        if new_key not in keys:
            if old_key in keys:
                keys[keys.index(old_key)] = new_key
            elif len(keys) == MAX_COMPARED:
                displaced = self._system_with_key(keys[-1])
                keys[-1] = new_key
            else:
                keys.append(new_key)
        self.compare(keys)
        self.system_added.emit(system, displaced)

    def remove(self, system: System) -> None:
        """Take a system out of the comparison. It can still be added again."""
        removed_key = _key_of(system)
        self.compare([key for key in self.keys if key != removed_key])

    # The person's own systems

    def _taken_names(self) -> list[str]:
        names = []
        for system in LIBRARY.values():
            names.append(system.name)  # in English
            names.append(system.title)  # in the person's language
        names.extend(self.own_systems)
        return names

    def free_name(self, wanted: str) -> str:
        """Return the wanted name, with a number added if another system already has it."""
        return free_name(wanted, self._taken_names())

    def save(self, system: System, replacing: System | None = None) -> None:
        """Store a system and add it to the comparison, or raise ValueError if its name is taken.

        `replacing` is the system that was edited to make this one, which takes its place in the comparison.
        If that was one of the person's own, it is also overwritten in the saved game.
        """
        old_name = ""
        if replacing is not None and not replacing.shipped:
            old_name = replacing.name
        other_names = [name for name in self._taken_names() if name != old_name]
        if system.name != old_name and is_among(system.name, other_names):
            raise ValueError(tr("Another system has that name"))
        self._storage.save(system, old_name)
        self._loaded_by_name.pop(old_name, None)
        self._loaded_by_name.pop(system.name, None)
        self.add(system, in_place_of=replacing)

    def delete(self, system: System) -> None:
        """Delete one of the person's systems from the saved game, and from the comparison."""
        self._storage.delete(system.name)
        self._loaded_by_name.pop(system.name, None)
        self.remove(system)
