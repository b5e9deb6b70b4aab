"""The learner's saved answers and scores in the drills, as the pages of Learn need them."""

from collections.abc import Sequence

from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.coaching import MASTERY_OF, Answer
from baccarat_gui.training.drills import DRILLS, answers_to
from baccarat_gui.training.stakes import Level
from baccarat_gui.ui.page.context import Context


def drill_answers(context: Context, drill_name: str) -> list[Answer]:
    """Return the saved answers that count for a drill at the table in play, oldest first."""
    drill = DRILLS[drill_name]
    saved_answers = Learning(context.store).answers(drill.record)
    return answers_to(drill, saved_answers, context.game.rules)


def recent_results(answers: Sequence[Answer]) -> tuple[bool, ...]:
    """Return whether each of the latest answers was right, oldest first."""
    return tuple(answer.correct for answer in answers[-MASTERY_OF:])


def recent_score_text(answers: Sequence[Answer]) -> str:
    """Return a sentence that says how many of the latest answers were right."""
    results = recent_results(answers)
    if not results:
        return tr("No answers yet.")
    return tr("Your recent score is {right} out of {count}.", right=results.count(True), count=len(results))


def best_score_key(drill_name: str, level: Level) -> str:
    """Return the name under which the best score in a drill's one-minute test is stored."""
    if DRILLS[drill_name].has_levels:
        return f"{drill_name}:{level.name.lower()}"
    return drill_name
