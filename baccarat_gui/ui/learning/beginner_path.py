"""The steps that prepare a beginner for a casino: which are done, which is next, and how to open each.

The steps are the tour, the drill on the roads, the cheat sheet ("card") and the trip planner ("night-out").
"""

from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.performance import is_mastered
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning.drill_scores import drill_answers
from baccarat_gui.ui.page.context import PageContext

# Each step's name, in order, with the id of the command that opens it.
_COMMAND_BY_STEP = {"tour": "tour", "roads": "roads-drill", "card": "card", "night-out": "night-out"}
BEGINNER_STEPS = tuple(_COMMAND_BY_STEP)


def is_step_done(context: PageContext, name: str) -> bool:
    """Return whether the learner has completed a step of the beginner's path or of the dealer school.

    A drill must be mastered, and the audition must be passed. Any other step only has to be finished.
    """
    learning = LearningProgress(context.store)
    if name in DRILLS:
        return is_mastered(drill_answers(context, name))
    if name == "audition":
        return any(audition.passed for audition in learning.auditions())
    return name in learning.lessons_done()


def next_beginner_step(context: PageContext) -> str | None:
    """Return the name of the first step that is not done, or None if all of them are done."""
    for name in BEGINNER_STEPS:
        if not is_step_done(context, name):
            return name
    return None


def step_title(name: str) -> str:
    """Return the translated title of a step of the beginner's path."""
    return command_title(_COMMAND_BY_STEP[name])


def open_step(context: PageContext, name: str) -> None:
    """Open a step of the beginner's path, from anywhere in the game.

    A practice table stays open behind the step, unless the caller leaves that table first.
    """
    context.run(_COMMAND_BY_STEP[name])
