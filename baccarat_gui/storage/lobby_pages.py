"""What was last chosen on each page of the lobby, as a document for each page."""

from contextlib import suppress
from typing import Any

import msgspec

from baccarat_gui.i18n import translatable
from baccarat_gui.storage.documents import Kind
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store

PageState = dict[str, Any]
# Each page checks its own values as it restores them.
_PAGE = Kind[PageState]("page", translatable("What you last chose on a page of the lobby"), PageState)


class PageStates:
    """The state of each page, by the page's name."""

    def __init__(self, store: Store, currency: str) -> None:
        """`currency` is the table's. Amounts that were stored without one are taken to be in it."""
        self._documents = store.documents(_PAGE)
        self._states = self._documents.all()
        learn = self.get("learn")
        if "trip" not in learn and (plan := _plan_kept_by_the_lab(self.get("lab"), currency)):
            self.save("learn", learn | {"trip": plan})

    def get(self, page: str) -> PageState:
        return self._states.get(page, {})

    def save(self, page: str, state: PageState) -> None:
        """A failure is not reported, because nothing is lost but a convenience."""
        if state != self._states.get(page):
            with suppress(StorageError):
                self._documents.save(page, state)
                self._states[page] = state


def _plan_kept_by_the_lab(lab: PageState, currency: str) -> PageState:
    """Before version 1.2, the trip planner's fields were part of the lab. It had no loss limit."""
    if "trip-hours" not in lab:
        return {}
    plan: PageState = {name: lab.get(f"trip-{name}") for name in ("bet", "hours", "pace")}
    stored = lab.get("trip-amounts", {currency: [lab.get("trip-stake"), lab.get("trip-bankroll")]})
    with suppress(msgspec.ValidationError):
        amounts = msgspec.convert(stored, dict[str, tuple[int, int]])
        plan["amounts"] = {
            own_currency: [bankroll, bankroll, bet_size]
            for own_currency, (bet_size, bankroll) in amounts.items()
        }
    return plan
