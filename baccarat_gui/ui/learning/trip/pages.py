"""The part of the Learn page that is about trips: the planner, or the review of a practice trip."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout

from baccarat_gui.storage.learning import Learning
from baccarat_gui.ui.learning.trip.planner import TripPlanner
from baccarat_gui.ui.learning.trip.review import TripReview
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page


class TripPages(Page):
    """The commands "night-out" and "evening" open the planner and the review."""

    def __init__(self, context: Context, leave: Callable[[], object]) -> None:
        super().__init__()
        self._learning = Learning(context.store)
        self.planner = TripPlanner(context, leave)
        self.review = TripReview(leave, partial(context.run, "night-out"))
        self._parts = QStackedLayout(self)
        self._parts.addWidget(self.planner)
        self._parts.addWidget(self.review)

    def open(self, command: str) -> None:
        """The planner takes the review's place while there is no finished trip to review."""
        trip = self._learning.evening() if command == "evening" else None
        if trip and trip.ending:
            self.review.show_trip(trip)
            self._parts.setCurrentWidget(self.review)
        else:
            self._parts.setCurrentWidget(self.planner)

    def take_focus(self) -> None:
        reviewing = self._parts.currentWidget() is self.review
        (self.review if reviewing else self.planner).setFocus()

    def state(self) -> dict[str, Any]:
        return self.planner.form.state()

    def restore(self, state: Mapping[str, Any]) -> None:
        self.planner.form.restore(state)
