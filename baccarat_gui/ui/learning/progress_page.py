"""A drill's last month by day, its best scores and its weak cases."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal

from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.training.coaching import (
    MASTERY_OF,
    Answer,
    Standing,
    by_day,
    recent_standings,
    standing,
    weak_cases,
)
from baccarat_gui.training.drills import DRILLS, answers_to
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.art.base import grown
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import progress_pictures
from baccarat_gui.ui.learning.drills_page import name_of_test
from baccarat_gui.ui.learning.sheet import NARROW, TOP, Sheet, seconds_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, rows
from baccarat_gui.ui.widgets.messages import ask


def _told(own: Standing) -> str:
    values = {
        "count": own.answers,
        "share": format_percent(own.accuracy, 0),
        "time": seconds_text(own.seconds),
    }
    return tr("Answers: {count}. Right: {share}. Usual time: {time}.", **values)


class ProgressSheet(Sheet):
    drill_wanted = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.name = next(iter(DRILLS))
        self._answers: dict[str, list[Answer]] = {name: [] for name in DRILLS}
        self._best: dict[str, str] = {}

    def read(self) -> None:
        for name, drill in DRILLS.items():
            self._answers[name] = answers_to(
                drill, self.learning.answers(drill.record), self.context.game.rules
            )
            tests = dict.fromkeys(name_of_test(name, level) for level in Level)
            self._best[name] = " / ".join(str(self.learning.best(test) or "–") for test in tests)

    def _choose(self, name: str) -> None:
        self.name = name
        self.refresh()

    def _ask_to_reset(self) -> None:
        def reset() -> None:
            self.keep(self.learning.reset)
            self.reload()

        question = tr("Forget every answer, best score and audition, and start both paths afresh?")
        ask(self, question, tr("Reset"), reset)

    def lay_out(self, width: float, height: float) -> float:
        narrow, right, answers = width < NARROW, width - MARGIN, self._answers[self.name]
        height = max(height, 1240 if narrow else 720)
        self.head(title("progress"))
        below = QRectF(MARGIN, TOP, right - MARGIN, height - TOP - 24)
        rail = QRectF(MARGIN, TOP, below.width() if narrow else 346, 250 if narrow else below.height())
        self._lay_drills(rail, 3 if narrow else 1)
        area = (
            below.adjusted(0, rail.height() + GAP, 0, 0)
            if narrow
            else below.adjusted(rail.width() + GAP, 0, 0, 0)
        )
        practise = QRectF(right - 170, 13, 170, 44)
        if answers:
            month = QRectF(area.left(), area.top(), area.width(), area.height() * (0.3 if narrow else 0.46))
            self._lay_month(month, answers)
            self._lay_cases(area.adjusted(0, month.height() + GAP, 0, 0), answers, narrow)
        else:
            words = tr("Practise, and your days and weak cases will be shown here.")
            self.tile(progress_pictures.untried, area, self.name, words)
            self.told(
                "untried", area.adjusted(0, 0, 0, 130 - area.height() / 2), tr("No answers yet."), words
            )
            practise = QRectF(area.center().x() - 110, area.center().y() + 144, 220, 56)
        self.gold("practise", practise, tr("Practise"), partial(self.drill_wanted.emit, self.name))
        place = QRectF(right - 118 - 182 * bool(answers), 15, 118, 40)
        self.plain("reset", place, tr("Reset") + "…", self._ask_to_reset)
        return height

    def _lay_drills(self, area: QRectF, across: int) -> None:
        cells = rows(grown(area, -5), (across,) * -(-len(DRILLS) // across))
        for (name, drill), cell in zip(DRILLS.items(), (grown(each, 5) for each in cells), strict=False):
            latest = tuple(each.correct for each in self._answers[name][-MASTERY_OF:])
            self.tile(progress_pictures.drill, cell, name, tr(drill.name), latest, name == self.name)
            control = self.button(f"drill-{name}", cell, partial(self._choose, name))
            control.setCheckable(True)
            control.show_checked(name == self.name)
            score = tr("{right} of the last {count} right", right=sum(latest), count=len(latest))
            control.describe(tr(drill.name), score if latest else tr("No answers yet."))

    def _lay_month(self, area: QRectF, answers: list[Answer]) -> None:
        own, days = standing(answers), tuple(by_day(answers, date.today()).items())
        best = tr("Best minute, by stakes") if DRILLS[self.name].has_levels else tr("Best minute")
        figures = (
            (tr("Answers"), f"{len(answers):,}"),
            (tr("Accuracy"), format_percent(own.accuracy, 0)),
            (tr("Time to answer"), seconds_text(own.seconds)),
            (best, self._best[self.name]),
        )
        self.tile(progress_pictures.month, area, figures, days)
        by_days = " ".join(f"{day}: {_told(own)}" for day, own in reversed(days) if own)
        self.told("month", area, ". ".join(map(": ".join, figures)), by_days)

    def _lay_cases(self, area: QRectF, answers: list[Answer], narrow: bool) -> None:
        drill, rules = DRILLS[self.name], self.context.game.rules
        weak, *heat = rows(area, (1,) if drill.record != "draws" else (1, 1) if narrow else (2,))
        room = int((weak.height() - 58) / progress_pictures.CASE_HEIGHT)
        cases = tuple((drill.case(topic, rules), own) for topic, own in weak_cases(answers)[:room])
        self.tile(progress_pictures.weak, weak, cases)
        said = " ".join(f"{name}. {_told(own)}" for name, own in cases)
        self.told("weak", weak, tr("Weak cases"), said or tr("None lately."))
        for cell in heat:
            self.tile(progress_pictures.heat, cell, tuple(recent_standings(answers).items()))
