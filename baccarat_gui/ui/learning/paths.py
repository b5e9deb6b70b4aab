"""The two pages of numbered steps: the beginner's path at the top of Learn, and the dealer school."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent, QShowEvent

from baccarat_gui.i18n import tr, translatable
from baccarat_gui.training.coaching import MASTERY_OF, MASTERY_RIGHT
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.ui.art.base import LEFT
from baccarat_gui.ui.art.tiles import fitted, ground
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.beginner_path import (
    BEGINNER_STEPS,
    is_step_done,
    next_beginner_step,
    open_step,
    step_title,
)
from baccarat_gui.ui.learning.drill_scores import drill_answers, recent_score_text
from baccarat_gui.ui.learning.emblems import emblem, emblems_in_a_row
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.theme import GOLD, LINE
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, row, say
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, back_button, heading_row, page_button
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView, LinkTile, Tile, icon
from baccarat_gui.ui.widgets.zoom import zoom_of

_SCHOOL_STEPS = ("totals", "draws", "hard-draws", "chips", "commission", "payouts", "deal-a-shoe", "audition")
_CLOTHS = {
    "tour": "green",
    "roads": "blue",
    "card": "burgundy",
    "night-out": "blue",
    "deal-a-shoe": "green",
    "audition": "burgundy",
}
_DESCRIPTIONS = {
    "tour": translatable("Learn the game, and what each bet costs, in five minutes."),
    "roads": translatable("Learn to read a casino's scoreboards, which are called roads."),
    "card": translatable("Print this table's payouts and the drawing rules on one page."),
    "night-out": translatable("See what a casino visit could cost, and then practise one."),
    "totals": translatable("Add up the cards at a glance."),
    "draws": translatable("Decide who gets a third card."),
    "hard-draws": translatable("Practise the hardest drawing rules."),
    "chips": translatable("Say what stacks of chips are worth."),
    "commission": translatable("Work out the fee on a Banker win."),
    "payouts": translatable("Pay each winning bet correctly."),
    "deal-a-shoe": translatable("Do the dealer's whole job, for up to seven bettors."),
    "audition": translatable("Take a timed test, as you would when applying for the job."),
}
_NARROWEST_STEP = 310  # in units
_SCHOOL_TILE_HEIGHT = 190  # in units
_PICTURE_ALIGNMENT = 0.8  # right of centre, to keep clear of the step's number


class StepTile(Tile):
    """One step of a path: its number or tick, a picture, a title, a sentence and any score."""

    def __init__(self, name: str, number: int, heading: str, press: Callable[[], object]) -> None:
        self._number = number
        self._cloth = _CLOTHS.get(name, "")
        self._title = label(heading, "tile-title", wrap=True)
        self._text = label(tr(_DESCRIPTIONS[name]), wrap=True)
        self._score = label(wrap=True)
        self._badge = icon(pictures.step_badge(number, False, False), 130, 32)
        corner = column(row(self._badge, STRETCH), STRETCH)
        picture = ArtView(fitted(emblem(name), _PICTURE_ALIGNMENT, most=1.4), corner, least=(120, 110))
        layout = column(picture, self._title, self._text, self._score, margin=PADDING - 4, spacing=3)
        layout.setStretch(0, 1)
        super().__init__(f"step-{name}", ground(self._cloth), press, layout)

    def show_standing(self, *, done: bool, is_next: bool, score: str = "") -> None:
        self.set_drawing(ground(self._cloth, GOLD if is_next else LINE))
        self._badge.set_drawing(fitted(pictures.step_badge(self._number, done, is_next), LEFT))
        say(self._score, score, "good" if done else "note")
        said = [self._text.text(), score]
        if done:
            said.insert(0, tr("Done") + ".")
        if is_next:
            said.insert(0, tr("Next") + ".")
        self.describe(self._title.text(), " ".join(said).strip())


def _score_of(context: Context, step: str) -> str:
    """How to pass a drill, and how that is going. Other steps have no score."""
    if step not in DRILLS:
        return ""
    answers = drill_answers(context, step)
    parts = [recent_score_text(answers)] if answers else []
    if not is_step_done(context, step):
        parts.append(tr("Get {right} of {count} right to pass.", right=MASTERY_RIGHT, count=MASTERY_OF))
    return " ".join(parts)


class BeginnerPathPage(ScrollingPage):
    """The top of Learn: four steps to take before a casino visit, and the way to the dealer school."""

    def __init__(self, context: Context) -> None:
        super().__init__(title("learn"))
        self._context = context
        self._steps = {
            name: StepTile(name, number, step_title(name), partial(open_step, context, name))
            for number, name in enumerate(BEGINNER_STEPS, 1)
        }
        self._school = LinkTile(
            "dealer-school",
            title("dealer-school"),
            tr("Learn the dealer's job. Start with short drills, then deal a shoe and take an audition."),
            emblems_in_a_row(("chips", "deal-a-shoe", "audition")),
            partial(context.run, "dealer-school"),
        )
        self.body.addLayout(heading_row(tr("Before a casino visit")))
        self.body.addWidget(Columns(*self._steps.values(), narrowest=_NARROWEST_STEP), 1)
        self.body.addLayout(heading_row(tr("Learning to deal")))
        self.body.addWidget(self._school)
        context.lessons_changed.connect(self._reload)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._school.setMinimumHeight(round(_SCHOOL_TILE_HEIGHT * zoom_of(self)))

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _reload(self) -> None:
        next_step = next_beginner_step(self._context)
        for name, tile in self._steps.items():
            tile.show_standing(
                done=is_step_done(self._context, name),
                is_next=name == next_step,
                score=_score_of(self._context, name),
            )


class DealerSchoolPage(ScrollingPage):
    """The dealer's six drills, a shoe to deal and the audition."""

    def __init__(
        self, context: Context, practise: Callable[[str], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(title("dealer-school"))
        self._context = context
        self._steps: dict[str, StepTile] = {}
        for number, name in enumerate(_SCHOOL_STEPS, 1):
            if name in DRILLS:
                self._steps[name] = StepTile(name, number, tr(DRILLS[name].name), partial(practise, name))
            else:
                self._steps[name] = StepTile(name, number, title(name), partial(context.run, name))
        back = back_button(title("learn"), go_back)
        heading = label(title("dealer-school"), "section")
        progress = page_button("open-progress", title("progress"), partial(context.run, "progress"))
        self.body.addLayout(row(back, heading, STRETCH, progress, spacing=16))
        self.body.addWidget(Columns(*self._steps.values(), narrowest=_NARROWEST_STEP), 1)

    def showEvent(self, event: QShowEvent) -> None:
        to_do = [name for name in _SCHOOL_STEPS if not is_step_done(self._context, name)]
        for name, tile in self._steps.items():
            tile.show_standing(
                done=name not in to_do, is_next=name in to_do[:1], score=_score_of(self._context, name)
            )
