"""The page before an audition: its rules and pass mark, and how earlier attempts went."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtGui import QShowEvent

from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.dealing import AUDITION, PASS_ACCURACY, PASS_HANDS_AN_HOUR, SHORT_SHOE, Audition
from baccarat_gui.training.exercise import Report
from baccarat_gui.training.stakes import highest
from baccarat_gui.ui.art.tiles import Drawing, sized
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.dealer.briefing import NARROWEST_COLUMN, Briefing, school_header, start_button
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, LOSS
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import day_words, label
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, heading_row
from baccarat_gui.ui.widgets.tile_list import TileList

_MOST_CHARTED = 12
# The chart covers at least this much, and more if an audition lies outside it.
_USUAL_LOWEST_ACCURACY = 0.7
_USUAL_HIGHEST_PACE = 2 * PASS_HANDS_AN_HOUR


def pace_text(report: Report) -> str:
    return tr_plural("{count} hand an hour", "{count} hands an hour", report.hands_an_hour)


def _pass_mark_text() -> str:
    return tr(
        "To pass, get at least {share} right and deal at least {count} hands an hour.",
        share=format_percent(PASS_ACCURACY, 0),
        count=PASS_HANDS_AN_HOUR,
    )


def verdict_on(audition: Audition) -> str:
    if audition.passed:
        return tr("You passed the audition. Well done!")
    result = (
        tr("You did not pass this time.") if audition.finished else tr("You did not finish the audition.")
    )
    return f"{result} {_pass_mark_text()}"


def _result_of(audition: Audition) -> str:
    if audition.passed:
        return tr("Passed")
    return tr("Not passed") if audition.finished else tr("Not finished")


def _figures_of(audition: Audition) -> str:
    accuracy = tr("{share} right", share=format_percent(audition.report.accuracy, 1))
    return f"{accuracy}  ·  {pace_text(audition.report)}"


class PastAuditionList(TileList[Audition]):
    """Pressing one opens its result."""

    narrowest = 340

    def drawing(self, item: Audition) -> Drawing:
        day = day_words(item.given_at)
        return sized(pictures.past_audition, _result_of(item), item.passed, _figures_of(item), day)

    def words(self, item: Audition) -> str:
        return ". ".join((_result_of(item), _figures_of(item), day_words(item.given_at)))


class AuditionPage(ScrollingPage):
    """Explains the audition and starts it. Past auditions are charted against the pass mark."""

    def __init__(
        self,
        context: Context,
        start: Callable[[], object],
        review: Callable[[Audition], object],
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(title("audition"))
        self._context = context
        self._briefing = Briefing("audition", start_button(start))
        self.chart = Chart(
            tr("Your accuracy and speed"), tr("Hands an hour"), lambda share: format_percent(share, 0)
        )
        self.past = PastAuditionList(tr("Your auditions"), review)
        self._no_past = label(tr("Your auditions will be listed here, each with its mistakes."), "note")

        self.body.addLayout(school_header("audition", go_back))
        self.body.addWidget(Columns(self._briefing, self.chart, narrowest=NARROWEST_COLUMN), 1)
        self.body.addLayout(heading_row(tr("Your auditions")))
        self.body.addWidget(self._no_past)
        self.body.addWidget(self.past)

    def showEvent(self, event: QShowEvent) -> None:
        rules = self._context.game.rules
        task = tr(
            "Deal {count} hands to {bettors} bettors while you are timed. They bet up to {most}.",
            count=SHORT_SHOE,
            bettors=AUDITION.bettors,
            most=rules.money(highest(Side.BANKER, rules, AUDITION.level)),
        )
        mistakes = tr("You will see your mistakes only at the end. They will come up again in the drills.")
        pass_mark = f"{_pass_mark_text()} {tr('Real casinos set their own standards.')}"
        self._briefing.show_points((task, mistakes, pass_mark))

        auditions = Learning(self._context.store).auditions()
        self.past.show_items(auditions)
        self.past.setVisible(bool(auditions))
        self._no_past.setVisible(not auditions)
        self._draw_chart([audition for audition in auditions if audition.finished][:_MOST_CHARTED])

    def _draw_chart(self, auditions: Sequence[Audition]) -> None:
        """The latest audition is first."""
        reports = [audition.report for audition in auditions]
        lowest = min([_USUAL_LOWEST_ACCURACY, *(math.floor(10 * each.accuracy) / 10 for each in reports)])
        fastest = max([_USUAL_HIGHEST_PACE, *(1.05 * each.hands_an_hour for each in reports)])
        self.chart.clear()
        self.chart.span(lowest, 1, fastest)
        passing_paces = (PASS_HANDS_AN_HOUR, fastest)
        self.chart.band(passing_paces, [PASS_ACCURACY] * 2, [1, 1], GAIN, tr("Good enough to pass"), 0.25)
        earlier = auditions[1:]
        self._mark([each for each in earlier if each.passed], GAIN, tr("Passed"))
        self._mark([each for each in earlier if not each.passed], LOSS, tr("Not passed"))
        self._mark(auditions[:1], BRIGHT_GOLD, tr("Your latest audition"))
        self.chart.describe(". ".join(map(_figures_of, auditions)) or _pass_mark_text())

    def _mark(self, auditions: Sequence[Audition], shade: str, name: str) -> None:
        if auditions:
            paces = [audition.report.hands_an_hour for audition in auditions]
            self.chart.marks(paces, [audition.report.accuracy for audition in auditions], shade, name)
