"""What was last chosen on each page of the lobby, as a document for each page."""

from contextlib import suppress
from typing import Any

from baccarat_gui.i18n import translatable
from baccarat_gui.storage.documents import Kind
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store

PageState = dict[str, Any]
# Each page checks its own values as it restores them.
_PAGE = Kind[PageState]("page", translatable("What you last chose on a page of the lobby"), PageState)


class PageStates:
    """The state of each page, by the page's name."""

    def __init__(self, store: Store, _currency: str = "") -> None:
        self._documents = store.documents(_PAGE)
        self._states = self._documents.all()

    def get(self, page: str) -> PageState:
        """Return a page's state, which is empty if none is stored."""
        return self._states.get(page, {})

    def save(self, page: str, state: PageState) -> None:
        """Store a page's state. A failure is not reported, because nothing is lost but a convenience."""
        if state == self._states.get(page):
            return
        with suppress(StorageError):
            self._documents.save(page, state)
            self._states[page] = state
