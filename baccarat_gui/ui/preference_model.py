"""The one place where the interface reads and changes preferences."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.saving import try_saving


class PreferenceModel(QObject):
    """The person's preferences, with a signal for the widgets that must follow them."""

    changed = Signal()
    not_saved = Signal(str)  # with a sentence that tells the person what went wrong

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    @property
    def current(self) -> Preferences:
        """The preferences that are in force."""
        return self._store.preferences

    def change(self, **changes: Any) -> None:
        """Change and save some preferences, given by their field names, as in `change(muted=True)`.

        The changes take effect even if they cannot be saved. `changed` is emitted only if a value differs.
        """
        before = self.current
        after = replace(before, **changes)
        try_saving(lambda: self._store.save_preferences(after), report=self.not_saved.emit)
        if self.current != before:
            self.changed.emit()
