"""The part of the Learn page that is about trips: the planner, or the review of a practice trip."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedLayout

from baccarat_gui.ui.learning.night_plan import PlanSheet
from baccarat_gui.ui.learning.night_review import EveningSheet
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.scene.tiles import ScrollingTiles


class TripPages(Page):
    """The commands "night-out" and "evening" open the planner and the review."""

    def __init__(self, context: Context, leave: Callable[[], object]) -> None:
        super().__init__()
        self.plan = PlanSheet(context)
        self.evening = EveningSheet(context)
        self._stack = QStackedLayout(self)
        for sheet in (self.plan, self.evening):
            self._stack.addWidget(ScrollingTiles(sheet))
            sheet.left.connect(leave)

    def open(self, command: str) -> None:
        evening = self.plan.learning.evening()
        if command == "evening" and evening and evening.ending:
            self.evening.show_evening(evening)
            self._stack.setCurrentIndex(1)
        else:
            self._stack.setCurrentIndex(0)

    def take_focus(self) -> None:
        (self.evening if self._stack.currentIndex() else self.plan).setFocus()
