"""The trip planner: a plan, how it is likely to go, and the way to a practice trip."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.progress import Cancelled
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.practice_trip import Evening, Plan
from baccarat_gui.training.trip_outlook import TripOutlook, outlook
from baccarat_gui.training.trip_plan import TripPlan
from baccarat_gui.ui.art.tiles import ground
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.trip.outlook_tile import OutlookTile
from baccarat_gui.ui.learning.trip.plan_form import PlanForm
from baccarat_gui.ui.learning.trip.practice import begin_practice_trip
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GOLD
from baccarat_gui.ui.widgets.kit import STRETCH, announce, column, label, row, say, set_role
from baccarat_gui.ui.widgets.messages import ask, tell
from baccarat_gui.ui.widgets.numbers import typing_problem
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tasks import Task
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView

_TYPING_PAUSE_MILLISECONDS = 40


def _practice_terms(practice: Plan) -> str:
    """What a practice trip takes from the plan, and what it does not."""
    return tr_plural(
        "A practice trip uses this bankroll and loss limit, and does not touch your balance. "
        "You choose every bet, for {hands} hands. In a casino that takes {count} hour.",
        "A practice trip uses this bankroll and loss limit, and does not touch your balance. "
        "You choose every bet, for {hands} hands. In a casino that takes {count} hours.",
        practice.hours,
        hands=practice.hands,
    )


class TripPlanner(ScrollingPage):
    """Any change to the plan takes the figures away at once. They return when it has been simulated."""

    def __init__(self, context: Context, leave: Callable[[], object]) -> None:
        super().__init__(title("night-out"))
        self._context = context
        self._last_trip: Evening | None = None
        self._simulated: TripPlan | None = None  # whose figures are shown, or on their way
        self._practice_problem = ""  # why a practice trip cannot start
        self._task = Task(self)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._simulate)

        self.form = PlanForm(Plan.usual(context.game.rules))
        self.outlook_tile = OutlookTile()
        self.table_name = label(role="note")
        self.practice_note = label(wrap=True)
        self._review = page_button("review", title("evening"), partial(context.run, "evening"))
        self._continue = page_button("resume", title("night"), partial(context.run, "night"), main=True)
        self._start = page_button("begin", "", self._confirm_starting, main=True)

        back = back_button(title("learn"), leave)
        heading = label(title("night-out"), "section")
        self.body.addLayout(row(back, heading, self.table_name, STRETCH, self._review, spacing=16))
        buttons = row(self._continue, self._start, spacing=12)
        buttons.setStretch(0, 1)
        questions = column(self.form, self.practice_note, buttons, margin=PADDING, spacing=10)
        questions.setStretch(0, 1)
        self.body.addWidget(Columns(ArtView(ground("blue", GOLD), questions), self.outlook_tile, narrowest=600), 1)

        self.form.changed.connect(self._refresh)
        context.presenter.changed.connect(self._follow_the_table)

    def _usual_plan(self) -> Plan:
        """The last practice trip's plan, if that was at this table."""
        rules = self._context.game.rules
        if self._last_trip and self._last_trip.plan.rules == rules:
            return self._last_trip.plan
        return Plan.usual(rules)

    def showEvent(self, event: QShowEvent) -> None:
        self._last_trip = Learning(self._context.store).evening()
        in_progress = self._last_trip is not None and not self._last_trip.ending
        self._review.setVisible(self._last_trip is not None and not in_progress)
        self._continue.setVisible(in_progress)
        self._start.setText(tr("Start a new trip") if in_progress else tr("Start a practice trip"))
        set_role(self._start, "pill" if in_progress else "gold")
        self._follow_the_table()
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """A long simulation must not go on behind the table."""
        if self.outlook_tile.outlook is None:
            self._stop_simulating()

    def _follow_the_table(self) -> None:
        if self.isVisible():
            self.form.follow(self._usual_plan())

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        plan = self.form.plan
        self.table_name.setText(tr("Table: {name}", name=plan.rules.title))
        problem = typing_problem(self.form) or plan.problem()
        self._offer_practice(plan, problem)
        if problem:
            self._stop_simulating()
            self.outlook_tile.show_problem(problem)
        elif plan != self._simulated:
            self._stop_simulating()
            self._simulated = plan
            self.outlook_tile.wait_for(plan)
            self._pause.start()

    def _offer_practice(self, plan: TripPlan, problem: str) -> None:
        practice = Plan.to_practise(plan)
        if not problem and practice.problem():
            # A side bet's minimum can be lower than the table's.
            least = plan.rules.money(practice.stake)
            problem = tr("For a practice trip, your loss limit must be at least {amount}.", amount=least)
        self._practice_problem = problem
        if problem:
            say(self.practice_note, problem, "warning")
        else:
            differs = practice.as_trip_plan() != plan
            say(self.practice_note, _practice_terms(practice), "warning" if differs else "")

    def _stop_simulating(self) -> None:
        self._simulated = None
        self._pause.stop()
        self._task.cancel()

    def _simulate(self) -> None:
        self._task.start(partial(outlook, self.form.plan), self._show_outlook, self._show_failure)

    def _show_outlook(self, found: TripOutlook) -> None:
        # A simulation can finish just as it is cancelled.
        if found.plan == self._simulated:
            self.outlook_tile.show_outlook(found)
            announce(self, self.outlook_tile.headline.text())

    def _show_failure(self, error: Exception) -> None:
        if not isinstance(error, Cancelled):
            self.outlook_tile.show_problem(str(error))

    def _confirm_starting(self) -> None:
        last = self._last_trip
        if self._practice_problem:
            typing_problem(self.form, go_there=True)
            tell(self, self._practice_problem)
        elif last and last.night.bets and not last.ending:
            question = tr("You have not finished your practice trip. Give it up and start a new one?")
            ask(self, question, tr("Start a new trip"), self._start_practice)
        else:
            self._start_practice()

    def _start_practice(self) -> None:
        try:
            begin_practice_trip(self._context, Plan.to_practise(self.form.plan))
        except StorageError as error:
            tell(self, str(error))
        else:
            self._context.run("night")
