"""Learn: the beginner's path, the dealer school, and the way between their pages."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QWidget

from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.training.dealing import Audition, Terms
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.learning.beginner_path import BEGINNER_STEPS
from baccarat_gui.ui.learning.dealer.auditions import AuditionPage
from baccarat_gui.ui.learning.dealer.briefing import PracticeShoePage
from baccarat_gui.ui.learning.dealer.page import DealerPage
from baccarat_gui.ui.learning.drills.page import DrillPage
from baccarat_gui.ui.learning.drills.progress_page import ProgressPage
from baccarat_gui.ui.learning.exercise.page import ExercisePage
from baccarat_gui.ui.learning.exercise.review import ExerciseResult, ExerciseReviewPage
from baccarat_gui.ui.learning.paths import BeginnerPathPage, DealerSchoolPage
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.widgets.pages import ScrollingPage


class LearnPage(Page):
    """Shows one of its parts at a time. Most of them are made when first wanted."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._stack = QStackedLayout(self)
        # Where going back leads from each part that has been shown.
        self._above: dict[QWidget, QWidget] = {}
        self._reviewed_desk: ExercisePage | None = None
        self._trip: Page | None = None
        self._saved_trip_state: Mapping[str, Any] = {}

        self.paths = BeginnerPathPage(context)
        self.drills = DrillPage(context)
        self.drills.ended.connect(partial(self._review, self.drills))
        self.terms = PracticeShoePage(context, self._deal_for_practice, self._go_up)
        for part in (self.paths, self.drills, self.terms):
            self._stack.addWidget(part)

    @property
    def trip(self) -> Page:
        if self._trip is None:
            # Imported here, because the simulator that it uses is slow to load.
            from baccarat_gui.ui.learning.trip.pages import TripPages

            self._trip = TripPages(self._context, self._go_up)
            self._trip.restore(self._saved_trip_state)
        return self._trip

    @cached_property
    def school(self) -> DealerSchoolPage:
        school = DealerSchoolPage(self._context, self._practise, self._go_up)
        self._above[school] = self.paths
        return school

    @cached_property
    def progress(self) -> ProgressPage:
        return ProgressPage(self._context, self._practise, self._go_up)

    @cached_property
    def audition(self) -> AuditionPage:
        return AuditionPage(self._context, self._start_audition, self._review_audition, self._go_up)

    @cached_property
    def dealer(self) -> DealerPage:
        dealer = DealerPage(self._context)
        dealer.ended.connect(partial(self._review, dealer))
        return dealer

    @cached_property
    def review(self) -> ExerciseReviewPage:
        return ExerciseReviewPage(self._context, self._try_again, self._go_up)

    @property
    def current_page(self) -> QWidget:
        """The part in view."""
        return self._stack.currentWidget() or self.paths

    def _show(self, part: QWidget, above: QWidget | None = None) -> None:
        if above is not None:
            self._above[part] = above
        if self._stack.indexOf(part) < 0:
            self._stack.addWidget(part)
        if isinstance(self.current_page, ScrollingPage) and self.current_page is not part:
            self.current_page.note_focus()
        self._stack.setCurrentWidget(part)
        self.take_focus()

    def _go_up(self) -> None:
        self._return_to(self._above.get(self.current_page, self.paths))

    def _return_to(self, part: QWidget) -> None:
        self._show(part)
        if isinstance(part, ScrollingPage):
            part.restore_focus()

    def _show_drill(self) -> None:
        """Show the current drill, under the page that lists it."""
        self._show(self.drills, self.paths if self.drills.name in BEGINNER_STEPS else self.school)

    def _practise(self, name: str) -> None:
        self.drills.start(name)
        self._show(self.drills, self.current_page)

    def _deal_for_practice(self) -> None:
        self.dealer.start(self.terms.terms)
        self._show(self.dealer, self.terms)

    def _start_audition(self) -> None:
        self.dealer.start(None)
        self._show(self.dealer, self.audition)

    def _review(self, desk: ExercisePage, reviewed: ExerciseResult | None) -> None:
        above = self._above[desk]
        if reviewed is None:
            self._return_to(above)
            return
        self._reviewed_desk = desk
        self.review.show_result(reviewed, above.accessibleName())
        self._show(self.review, above)
        self.review.scroll_to_top()

    def _review_audition(self, audition: Audition) -> None:
        self._above[self.dealer] = self.audition
        self._review(self.dealer, self.dealer.review_of(audition))

    def _try_again(self, reviewed: ExerciseResult) -> None:
        if self._reviewed_desk is not None:
            reviewed.again()
            self._show(self._reviewed_desk)

    def open(self, command: str) -> None:
        match command:
            case "night-out" | "evening":
                self.trip.open(command)
                self._show(self.trip)
            case "roads-drill":
                self.drills.start("roads")
                self._show_drill()
            case "drills":
                self._show_drill()
            case "progress":
                self.progress.name = self.drills.name
                self._show(self.progress, self.school)
            case "deal-a-shoe" | "audition" if self.dealer.shift:
                self._show(self.dealer)
            case "deal-a-shoe":
                self._show(self.terms, self.school)
            case "audition":
                self._show(self.audition, self.school)
            case "dealer-school":
                self._show(self.school)

    def take_focus(self) -> None:
        if self.current_page is self._trip:
            self.trip.take_focus()
        else:
            self.current_page.setFocus()

    def go_back(self) -> bool:
        part = self.current_page
        if part is self.paths:
            return False
        if isinstance(part, ExercisePage):
            part.finish()
        elif part is not self._trip or not self.trip.go_back():
            self._go_up()
        return True

    def state(self) -> dict[str, Any]:
        terms = self.terms.terms
        return {
            "drill": self.drills.name,
            "level": self.drills.level.name,
            "drilling": self.current_page is self.drills,
            "terms": [terms.bettors, terms.level.name, terms.short, terms.marks],
            "trip": self._trip.state() if self._trip else self._saved_trip_state,
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        if (name := str(state.get("drill"))) in DRILLS:
            self.drills.name = name
        self.drills.level = _level_named(str(state.get("level")))
        match state.get("terms"):
            case [int(bettors), str(level), bool(short), bool(marks)] if 0 < bettors <= MAX_SEATS:
                self.terms.terms = Terms(bettors, _level_named(level), short, marks)
        if isinstance(trip := state.get("trip"), dict):
            self._saved_trip_state = trip
            if self._trip:
                self._trip.restore(trip)
        if state.get("drilling") is True:
            self._show_drill()


def _level_named(name: str) -> Level:
    return Level.__members__.get(name, Level.LOW)
