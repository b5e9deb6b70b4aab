"""The top of the Learn page: the beginner's path and the dealer's, with what is done and what comes next."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Signal

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.coaching import MASTERY_OF, MASTERY_RIGHT, is_mastered
from baccarat_gui.training.drills import DRILLS, answers_to
from baccarat_gui.ui.art.tiles import heading
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.beginner_path import next_beginner_step
from baccarat_gui.ui.learning.pictures import Step
from baccarat_gui.ui.learning.sheet import NARROW, Sheet
from baccarat_gui.ui.scene.tiles import MARGIN, rows

_BEGINNER = {"tour": "green", "roads": "blue", "card": "burgundy", "night-out": "blue"}  # with its cloth
_DEALER = ("totals", "draws", "hard-draws", "chips", "commission", "payouts", "deal-a-shoe", "audition")
_WORDS = {
    "tour": translatable("Five minutes on the felt: the game, and what each bet costs."),
    "roads": translatable("What the marks on a casino's screen mean."),
    "card": translatable("This table's pays and the drawing rules, on one page to print."),
    "night-out": translatable("Rehearse a real visit, from buying in to leaving."),
    "deal-a-shoe": translatable("The whole job, with up to seven bettors"),
    "audition": translatable("Against the clock, with a pass mark"),
}


class PathsSheet(Sheet):
    drill_wanted = Signal(str)
    _beginner: Sequence[Step] = ()
    _dealer: Sequence[Step] = ()

    def read(self) -> None:
        self._beginner, self._dealer = self._steps(tuple(_BEGINNER)), self._steps(_DEALER)

    def _steps(self, names: tuple[str, ...]) -> list[Step]:
        done, steps = self.learning.done(), list[Step]()
        done |= {"audition"} if any(each.passed for each in self.learning.auditions()) else set()
        for number, name in enumerate(names, 1):
            words, is_done = tr(_WORDS[name]) if name in _WORDS else "", name in done
            if drill := DRILLS.get(name):
                answers = answers_to(drill, self.learning.answers(drill.record), self.context.game.rules)
                latest, is_done = answers[-MASTERY_OF:], is_mastered(answers)
                right = sum(each.correct for each in latest)
                if answers:
                    words = tr("{right} of the last {count} right", right=right, count=len(latest))
                words = words or tr("Get {right} of {count} right", right=MASTERY_RIGHT, count=MASTERY_OF)
            if name in _BEGINNER:
                is_next = name == next_beginner_step(self.context)
            else:
                is_next = not is_done and not any(each.next for each in steps)
            steps.append(
                Step(name, number, tr(drill.name) if drill else title(name), words, is_done, is_next)
            )
        return steps

    def lay_out(self, width: float, height: float) -> float:
        narrow, inner = width < NARROW, width - 2 * MARGIN
        height = max(height, 1220 if narrow else 690)
        first = QRectF(MARGIN, 62, inner, (height - 148) * 0.52)
        second = QRectF(MARGIN, first.bottom() + 62, inner, height - first.bottom() - 86)
        self._lay_path(tr("Before a casino visit"), self._beginner, first, (2, 2) if narrow else (4,))
        self._lay_tools(first, ("chart", "count"))
        self._lay_path(tr("Learning to deal"), self._dealer, second, (4, 4) if narrow else (8,))
        self._lay_tools(second, ("progress",))
        return height

    def _lay_path(self, name: str, steps: Sequence[Step], area: QRectF, shape: tuple[int, ...]) -> None:
        self.picture(heading(name), MARGIN, area.top() - 28)
        for step, cell in zip(steps, rows(area, shape), strict=False):
            self.tile(pictures.step_tile, cell, step, _BEGINNER.get(step.name, ""))
            press = self.drill_wanted.emit if step.name in DRILLS else self.context.run
            standing = [tr("Done")] * step.done + [tr("Next")] * step.next
            control = self.button(f"step-{step.name}", cell, partial(press, step.name))
            control.describe(step.title, ". ".join((*standing, step.words)))

    def _lay_tools(self, above: QRectF, commands: tuple[str, ...]) -> None:
        for index, command in enumerate(commands):
            place = QRectF(above.right() + 10 - 200 * (len(commands) - index), above.top() - 48, 190, 38)
            self.plain(f"open-{command}", place, title(command), partial(self.context.run, command))
