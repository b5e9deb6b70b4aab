"""The steps that prepare a beginner for a casino: which are done, which is next, and the way to each."""

from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.coaching import is_mastered
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.drill_scores import drill_answers
from baccarat_gui.ui.page.context import Context

# Each step's name, in order, with the command that opens it.
_COMMANDS = {"tour": "tour", "roads": "roads-drill", "card": "card", "night-out": "night-out"}
BEGINNER_STEPS = tuple(_COMMANDS)


def is_step_done(context: Context, name: str) -> bool:
    """A drill must be mastered and the audition passed. Any other step only has to be finished."""
    learning = Learning(context.store)
    if name in DRILLS:
        return is_mastered(drill_answers(context, name))
    if name == "audition":
        return any(audition.passed for audition in learning.auditions())
    return name in learning.done()


def next_beginner_step(context: Context) -> str | None:
    """The first step that is not done, or None when they all are."""
    for name in BEGINNER_STEPS:
        if not is_step_done(context, name):
            return name
    return None


def step_title(name: str) -> str:
    return title(_COMMANDS[name])


def open_step(context: Context, name: str) -> None:
    """This works from anywhere. A practice table stays open behind the step unless it is left first."""
    context.run(_COMMANDS[name])
