"""Every system that the lab knows, and which of them are being compared."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from baccarat_gui.core.names import free_name, is_among
from baccarat_gui.i18n import tr
from baccarat_gui.storage.store import Store
from baccarat_gui.storage.systems import OwnSystems
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.system import System

MAX_COMPARED = 6
_OWN = "own:"


def key_of(system: System) -> str:
    if system.shipped:
        return next(key for key, each in LIBRARY.items() if each == system)
    return _OWN + system.name


class Shelf(QObject):
    """Removing a system from the comparison leaves it on the shelf. Only `delete` discards one."""

    changed = Signal()
    chose = Signal(object, object)  # a system, and any that had to make way for it

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._stored = OwnSystems(store)
        self._read: dict[str, System | None] = {}  # own systems by name, or None for one that is missing
        self.keys = ["flat", "martingale", "paroli"]

    def _own_system(self, name: str) -> System | None:
        """Each is read when it is first wanted, because reading hundreds takes a moment."""
        if name not in self._read:
            self._read[name] = self._stored.get(name)
        return self._read[name]

    @property
    def own(self) -> dict[str, System]:
        return {name: system for name in self._stored.names() if (system := self._own_system(name))}

    def _find(self, key: str) -> System | None:
        if key.startswith(_OWN):
            return self._own_system(key.removeprefix(_OWN))
        return LIBRARY.get(key)

    @property
    def compared(self) -> tuple[System, ...]:
        return tuple(system for key in self.keys if (system := self._find(key)))

    def compare(self, keys: Iterable[object]) -> None:
        self.keys = list(dict.fromkeys(key for key in keys if isinstance(key, str) and self._find(key)))
        del self.keys[MAX_COMPARED:]
        self.changed.emit()

    def add(self, system: System, in_place_of: System | None = None) -> None:
        """When the comparison is full, the last system gives way."""
        keys = self.keys.copy()
        new_key = key_of(system)
        old_key = key_of(in_place_of) if in_place_of else ""
        displaced = None
        if new_key not in keys:
            if old_key in keys:
                keys[keys.index(old_key)] = new_key
            else:
                if len(keys) == MAX_COMPARED:
                    displaced = self._find(keys.pop())
                keys.append(new_key)
        self.compare(keys)
        self.chose.emit(system, displaced)

    def remove(self, system: System) -> None:
        self.compare(key for key in self.keys if key != key_of(system))

    def _taken_names(self) -> list[str]:
        shipped = [name for system in LIBRARY.values() for name in (system.name, system.title)]
        return [*shipped, *self.own]

    def free_name(self, wanted: str) -> str:
        return free_name(wanted, self._taken_names())

    def save(self, system: System, replacing: System | None = None) -> None:
        """Keep it, and compare it in place of the system that it was. A shipped one stays on the shelf."""
        old = replacing.name if replacing and not replacing.shipped else ""
        others = [name for name in self._taken_names() if name != old]
        if system.name != old and is_among(system.name, others):
            raise ValueError(tr("Another system has that name"))
        self._stored.save(system, old)
        self._read.pop(old, None)
        self._read.pop(system.name, None)
        self.add(system, replacing)

    def delete(self, system: System) -> None:
        self._stored.delete(system.name)
        self._read.pop(system.name, None)
        self.remove(system)
