"""Learn: the two paths, and the way to each of their parts."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout

from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.training.dealing import Audition, Terms
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.learning.auditions import AuditionSheet
from baccarat_gui.ui.learning.briefing import TermsSheet
from baccarat_gui.ui.learning.dealer_page import DealerSheet
from baccarat_gui.ui.learning.desk import Desk
from baccarat_gui.ui.learning.drills_page import DrillSheet
from baccarat_gui.ui.learning.paths import PathsSheet
from baccarat_gui.ui.learning.progress_page import ProgressSheet
from baccarat_gui.ui.learning.review import Reviewed, ReviewSheet
from baccarat_gui.ui.learning.sheet import Sheet
from baccarat_gui.ui.learning.trip.pages import TripPages
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.scene.tiles import ScrollingTiles


class LearnPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.paths, self.progress, self.review = (
            PathsSheet(context),
            ProgressSheet(context),
            ReviewSheet(context),
        )
        self.drills, self.dealer = DrillSheet(context), DealerSheet(context)
        self.terms, self.audition = TermsSheet(context), AuditionSheet(context)
        self.trip = TripPages(context, partial(self._show, self.paths))
        self._by_command: dict[str, Sheet] = {
            "drills": self.drills,
            "progress": self.progress,
            "deal-a-shoe": self.terms,
            "audition": self.audition,
        }
        self._sheets = [self.paths, self.review, self.dealer, *self._by_command.values()]
        self._stack = QStackedLayout(self)
        self._reviewed: Desk = self.drills
        for sheet in self._sheets:
            self._stack.addWidget(ScrollingTiles(sheet))
            sheet.left.connect(partial(self._show, self.paths))
        self._stack.addWidget(self.trip)
        for desk in (self.drills, self.dealer):
            desk.ended.connect(partial(self._review, desk))
        self.paths.drill_wanted.connect(self._practise)
        self.progress.drill_wanted.connect(self._practise)
        self.terms.started.connect(lambda: self._deal(self.terms.terms))
        self.audition.started.connect(partial(self._deal, None))
        self.audition.chosen.connect(self._review_audition)
        context.lessons_changed.connect(self.paths.reload)
        self.review.repeated.connect(self._once_more)

    @property
    def sheet(self) -> Sheet | TripPages:
        if self._stack.currentWidget() is self.trip:
            return self.trip
        return self._sheets[self._stack.currentIndex()]

    def _show(self, sheet: Sheet) -> None:
        self._stack.setCurrentIndex(self._sheets.index(sheet))
        self.take_focus()

    def _practise(self, name: str) -> None:
        self.progress.name = name
        self.drills.start(name)
        self._show(self.drills)

    def _deal(self, terms: Terms | None) -> None:
        self.dealer.start(terms)
        self._show(self.dealer)

    def _review(self, desk: Desk, reviewed: Reviewed | None) -> None:
        self._reviewed = desk
        if reviewed:
            self.review.review(reviewed)
        self._show(self.review if reviewed else self.paths)

    def _review_audition(self, audition: Audition) -> None:
        self._review(self.dealer, self.dealer.review_of(audition))

    def _once_more(self) -> None:
        self.review.reviewed.again()
        self._show(self._reviewed)

    def open(self, command: str) -> None:
        if command in ("night-out", "evening"):
            self.trip.open(command)
            self._stack.setCurrentWidget(self.trip)
            self.take_focus()
            return
        if command == "roads-drill":
            self._practise("roads")
            return
        sheet = self._by_command.get(command, self.paths)
        if sheet in (self.terms, self.audition) and self.dealer.shift:
            sheet = self.dealer
        self._show(sheet)

    def take_focus(self) -> None:
        if self.sheet is self.trip:
            self.trip.take_focus()
        else:
            self.sheet.setFocus()

    def go_back(self) -> bool:
        sheet = self.sheet
        if sheet is self.paths:
            return False
        if isinstance(sheet, Sheet):
            sheet.leave()
        elif not sheet.go_back():
            self._show(self.paths)
        return True

    def state(self) -> dict[str, Any]:
        terms = self.terms.terms
        return {
            "drill": self.drills.name,
            "level": self.drills.level.name,
            "drilling": self.sheet is self.drills,
            "terms": [terms.bettors, terms.level.name, terms.short, terms.marks],
            "trip": self.trip.state(),
        }

    def restore(self, state: Mapping[str, Any]) -> None:
        if (name := str(state.get("drill"))) in DRILLS:
            self.drills.name = self.progress.name = name
        self.drills.level = Level.__members__.get(str(state.get("level")), Level.LOW)
        match state.get("terms"):
            case [int(bettors), str(level), bool(short), bool(marks)] if 0 < bettors <= MAX_SEATS:
                self.terms.terms = Terms(bettors, Level.__members__.get(level, Level.LOW), short, marks)
        if isinstance(trip := state.get("trip"), dict):
            self.trip.restore(trip)
        if state.get("drilling") is True:
            self._stack.setCurrentIndex(self._sheets.index(self.drills))
