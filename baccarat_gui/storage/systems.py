"""A person's own betting systems."""

from typing import Literal

import msgspec

from baccarat_gui.files.system_file import parse_system, write_system
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.documents import Kind, Stored
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.picks import Fixed, Streak
from baccarat_gui.systems.staking import Ladder, Step
from baccarat_gui.systems.system import System


class _StoredSystem(Stored):
    file: str  # the text of its system file


class _StoredFormat1System(Stored):
    name: str
    backing: Literal["fixed", "follow", "oppose"]
    bet: str
    ladder: list[tuple[int, int, int]]  # the units, and the next step after a win and after a loss
    stop_win: int
    stop_loss: int
    streak: int = 1
    staking: Literal["ladder"] = "ladder"


def _read_format_1(stored: _StoredFormat1System) -> System:
    """It is read whole, even with steps that nothing leads to. The lab points those out."""
    follows = stored.backing == "follow"
    pick = Fixed(stored.bet) if stored.backing == "fixed" else Streak(stored.streak, follows=follows)
    ladder = Ladder(tuple(Step(units, on_win, on_loss) for units, on_win, on_loss in stored.ladder))
    return System(stored.name, pick, ladder, stored.stop_win, stored.stop_loss)


def _read_system(fields: dict[str, object]) -> System:
    if "file" in fields:
        return parse_system(msgspec.convert(fields, _StoredSystem).file)
    return _read_format_1(msgspec.convert(fields, _StoredFormat1System))


def _store_system(system: System) -> _StoredSystem:
    return _StoredSystem(file=write_system(system))


_SYSTEM = Kind(
    "system", translatable("Your betting system “{name}”"), dict[str, object], _store_system, _read_system
)


class OwnSystems:
    """The betting systems that a person has saved."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._documents = store.documents(_SYSTEM)

    def load(self) -> dict[str, System]:
        return self._documents.all()

    def names(self) -> list[str]:
        return self._documents.names()

    def get(self, name: str) -> System | None:
        return self._documents.get(name)

    def save(self, system: System, replacing: str = "") -> None:
        self._documents.save(system.name, system, replacing=replacing)

    def delete(self, name: str) -> None:
        self._store.back_up("before-delete")
        self._documents.delete(name)
