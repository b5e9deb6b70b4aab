"""A person's own betting systems."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from baccarat_gui.records.system_file import parse_system, write_system
from baccarat_gui.storage.errors import MALFORMED
from baccarat_gui.storage.store import Store
from baccarat_gui.systems.picks import Fixed, Streak
from baccarat_gui.systems.staking import Ladder, Step
from baccarat_gui.systems.system import System


def _of_format_1(form: Mapping[str, Any]) -> System:
    """Whole, even with steps that nothing leads to: the lab points those out, and their owner links them."""
    backing = form["backing"]
    pick = Fixed(form["bet"]) if backing == "fixed" else Streak(form["streak"], follows=backing == "follow")
    ladder = Ladder(tuple(Step(*step) for step in form["ladder"]))
    return System(form["name"], pick, ladder, form["stop_win"], form["stop_loss"])


class OwnSystems:
    def __init__(self, store: Store) -> None:
        self._documents = store.documents("system")

    def load(self) -> dict[str, System]:
        """By name. A damaged one is left where it is, and does not hide the others."""
        found = {}
        for name, text in sorted(self._documents.load().items()):
            with suppress(*MALFORMED):
                form = json.loads(text)
                found[name] = parse_system(form["file"]) if "file" in form else _of_format_1(form)
        return found

    def save(self, system: System, replacing: str = "") -> None:
        self._documents.save({system.name: json.dumps({"file": write_system(system)})}, removed=[replacing])

    def delete(self, name: str) -> None:
        self._documents.save({}, removed=[name])
