"""The steps that prepare a beginner for a casino: which are done, which is next, and the way to each."""

from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.records import is_step_done
from baccarat_gui.ui.page.context import Context

# Each step's name, in order, with the command that opens it.
_COMMANDS = {"tour": "tour", "roads": "roads-drill", "card": "card", "night-out": "night-out"}
BEGINNER_STEPS = tuple(_COMMANDS)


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
