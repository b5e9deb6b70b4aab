"""What the lobby asks of each of its pages."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget


class Page(QWidget):
    """A page of the lobby. It is made from a `PageContext` on first use, and lasts as long as the window.

    A subclass overrides only the methods that it needs.
    """

    def open(self, command: str) -> None:
        """Show the part of the page that a command names."""

    def take_focus(self) -> None:
        """Give the keyboard's focus to the control that a person is likely to want first."""
        self.setFocus()

    def go_back(self) -> bool:
        """Step back within the page, and return whether there was anywhere to go back to."""
        return False

    def state(self) -> dict[str, Any]:
        """Return what the page should come back to after a restart, as JSON values."""
        return {}

    def restore(self, state: Mapping[str, Any]) -> None:
        """Come back to a saved `state`. It may be from any release, so ignore whatever does not fit."""
