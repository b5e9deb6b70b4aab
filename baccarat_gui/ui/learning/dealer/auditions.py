"""The page before an audition: its rules and pass mark, and how earlier attempts went.

An audition is the dealer school's final test. It is a short shoe, judged on accuracy and on pace.
"""

import math
from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent

from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training.bet_sizes import largest_stake_at
from baccarat_gui.training.dealing import (
    AUDITION_OPTIONS,
    PASS_ACCURACY,
    PASS_HANDS_AN_HOUR,
    SHORT_SHOE_HANDS,
    Audition,
    house_rules_instruction,
    may_run_out_early,
)
from baccarat_gui.training.exercise import ExerciseReport
from baccarat_gui.ui.art.tiles import SizedDrawing, sized_drawing
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.dealer.briefing import MIN_BRIEFING_WIDTH, Briefing, school_header, start_button
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GAIN, LOSS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.labels import iso_date_text, label
from baccarat_gui.ui.widgets.pages import ScrollingPage, WrappingColumns, heading_row
from baccarat_gui.ui.widgets.tile_list import TileList

_MAX_AUDITIONS_CHARTED = 12
# The chart covers at least this much, and more if an audition lies outside it.
_USUAL_LOWEST_ACCURACY = 0.7
_USUAL_HIGHEST_PACE = 2 * PASS_HANDS_AN_HOUR
# The pace axis reaches this many times as far as the fastest audition, to keep its mark off the edge.
_PACE_HEADROOM = 1.05
_PASS_AREA_OPACITY = 0.25


def pace_text(report: ExerciseReport) -> str:
    """Return a dealer's speed, such as "64 hands an hour"."""
    return tr_plural("{count} hand an hour", "{count} hands an hour", report.hands_an_hour)


def _pass_mark_text() -> str:
    return tr(
        "To pass, get at least {share} right and deal at least {count} hands an hour.",
        share=format_percent(PASS_ACCURACY, 0),
        count=PASS_HANDS_AN_HOUR,
    )


def audition_verdict(audition: Audition) -> str:
    """Return the sentences that say whether an audition was passed and, if not, what it takes to pass."""
    if audition.passed:
        return tr("You passed the audition. Well done!")
    if audition.finished:
        outcome = tr("You did not pass this time.")
    else:
        outcome = tr("You did not finish the audition.")
    return f"{outcome} {_pass_mark_text()}"


def _short_verdict(audition: Audition) -> str:
    if audition.passed:
        return tr("Passed")
    if audition.finished:
        return tr("Not passed")
    return tr("Not finished")


def _accuracy_and_pace_text(audition: Audition) -> str:
    accuracy = tr("{share} right", share=format_percent(audition.report.accuracy, 1))
    return f"{accuracy}  ·  {pace_text(audition.report)}"


class PastAuditionList(TileList[Audition]):
    """A tile for each earlier audition. Pressing one opens its result."""

    min_tile_width = 340

    def tile_drawing(self, item: Audition) -> SizedDrawing:
        figures = _accuracy_and_pace_text(item)
        day = iso_date_text(item.given_at)
        return sized_drawing(pictures.past_audition_tile, _short_verdict(item), item.passed, figures, day)

    def item_text(self, item: Audition) -> str:
        return f"{_short_verdict(item)}. {_accuracy_and_pace_text(item)}. {iso_date_text(item.given_at)}"


class AuditionPage(ScrollingPage):
    """Explains the audition and starts it. Past auditions are charted against the pass mark."""

    def __init__(
        self,
        context: PageContext,
        start: Callable[[], object],
        show_result: Callable[[Audition], object],
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(command_title("audition"))
        self._context = context
        self._briefing = Briefing("audition", start_button(start))
        self.chart = Chart(
            tr("Your accuracy and speed"), tr("Hands an hour"), lambda accuracy: format_percent(accuracy, 0)
        )
        self.past_auditions = PastAuditionList(tr("Your auditions"), show_result)
        self._no_auditions_label = label(
            tr("Your auditions will be listed here, each with its mistakes."), "note"
        )

        self.body.addLayout(school_header("audition", go_back))
        self.body.addWidget(
            WrappingColumns(self._briefing, self.chart, min_column_width=MIN_BRIEFING_WIDTH), stretch=1
        )
        self.body.addLayout(heading_row(tr("Your auditions")))
        self.body.addWidget(self._no_auditions_label)
        self.body.addWidget(self.past_auditions)

    def showEvent(self, event: QShowEvent) -> None:
        self._briefing.show_instructions(self._instructions())

        auditions = LearningProgress(self._context.store).auditions()
        self.past_auditions.show_items(auditions)
        self.past_auditions.setVisible(bool(auditions))
        self._no_auditions_label.setVisible(not auditions)

        finished_auditions = [audition for audition in auditions if audition.finished]
        self._show_chart(finished_auditions[:_MAX_AUDITIONS_CHARTED])

    def _instructions(self) -> list[str]:
        rules = self._context.game.rules
        if may_run_out_early(rules):
            wording = tr(
                "Deal up to {count} hands to {bettors} bettors while you are timed. They bet up to {most}."
            )
        else:
            wording = tr(
                "Deal {count} hands to {bettors} bettors while you are timed. They bet up to {most}."
            )
        task = wording.format(
            count=SHORT_SHOE_HANDS,
            bettors=AUDITION_OPTIONS.bettors,
            most=rules.money(largest_stake_at(Side.BANKER, rules, AUDITION_OPTIONS.level)),
        )
        mistakes = tr("You will see your mistakes only at the end. They will come up again in the drills.")
        caution = tr("Real casinos set their own standards.")
        return [task, house_rules_instruction(rules), mistakes, f"{_pass_mark_text()} {caution}"]

    def _show_chart(self, auditions: Sequence[Audition]) -> None:
        """Chart each audition's accuracy against its pace. The latest audition must come first."""
        lowest_accuracy = _USUAL_LOWEST_ACCURACY
        highest_pace: float = _USUAL_HIGHEST_PACE
        for audition in auditions:
            accuracy_rounded_down = math.floor(10 * audition.report.accuracy) / 10
            lowest_accuracy = min(lowest_accuracy, accuracy_rounded_down)
            highest_pace = max(highest_pace, _PACE_HEADROOM * audition.report.hands_an_hour)
        self.chart.clear()
        self.chart.set_axis_ranges(y_min=lowest_accuracy, y_max=1, x_max=highest_pace)

        # The area that passes is a rectangle in the chart's top right corner.
        passing_paces = [PASS_HANDS_AN_HOUR, highest_pace]
        bottom_edge = [PASS_ACCURACY, PASS_ACCURACY]
        top_edge = [1, 1]
        self.chart.add_band(
            passing_paces, bottom_edge, top_edge, GAIN, tr("Good enough to pass"), _PASS_AREA_OPACITY
        )

        latest = auditions[:1]
        earlier = auditions[1:]
        self._add_marks([audition for audition in earlier if audition.passed], GAIN, tr("Passed"))
        self._add_marks([audition for audition in earlier if not audition.passed], LOSS, tr("Not passed"))
        self._add_marks(latest, BRIGHT_GOLD, tr("Your latest audition"))

        if auditions:
            self.chart.describe(". ".join(_accuracy_and_pace_text(audition) for audition in auditions))
        else:
            self.chart.describe(_pass_mark_text())

    def _add_marks(self, auditions: Sequence[Audition], mark_colour: str, legend_text: str) -> None:
        """Mark these auditions on the chart. If there are none, the legend does not mention them."""
        if not auditions:
            return
        paces = [audition.report.hands_an_hour for audition in auditions]
        accuracies = [audition.report.accuracy for audition in auditions]
        self.chart.add_markers(paces, accuracies, mark_colour, legend_text)
