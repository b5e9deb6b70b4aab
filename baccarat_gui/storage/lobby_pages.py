"""What was last chosen on each page of the lobby, as a document for each page."""

from contextlib import suppress
from typing import Any

from baccarat_gui.i18n import translatable
from baccarat_gui.storage.documents import DocumentKind
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store

# Whatever a page wants to come back to after a restart, as JSON values.
PageState = dict[str, Any]
# Each page checks its own values as it restores them.
_PAGE_KIND = DocumentKind[PageState](
    "page", translatable("What you last chose on a page of the lobby"), PageState
)


class PageStates:
    """The stored state of each page, by the page's id, such as "history". All are read once, at the start."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents(_PAGE_KIND)
        self._states = self._documents.all()

    def get(self, page_id: str) -> PageState:
        """Return a page's state, which is empty if none is stored."""
        return self._states.get(page_id, {})

    def save(self, page_id: str, state: PageState) -> None:
        """Store a page's state. A failure is not reported, because nothing is lost but a convenience."""
        if state == self._states.get(page_id):
            return
        with suppress(StorageError):
            self._documents.save(page_id, state)
            self._states[page_id] = state
