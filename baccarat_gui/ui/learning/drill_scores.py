"""The learner's saved answers and scores in the drills, as the pages of Learn need them."""

from collections.abc import Sequence

from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.drills import DRILLS, answers_for_drill
from baccarat_gui.training.performance import MASTERY_RUN_LENGTH, SavedAnswer
from baccarat_gui.ui.page.context import PageContext


def drill_answers(context: PageContext, drill_name: str) -> list[SavedAnswer]:
    """Return the saved answers that count for a drill at the table in play, oldest first."""
    drill = DRILLS[drill_name]
    saved_answers = LearningProgress(context.store).answers(drill.record_name)
    return answers_for_drill(drill, saved_answers, context.game.rules)


def recent_results(answers: Sequence[SavedAnswer]) -> tuple[bool, ...]:
    """Return whether each of the latest answers was right, oldest first."""
    return tuple(answer.correct for answer in answers[-MASTERY_RUN_LENGTH:])


def recent_score_text(answers: Sequence[SavedAnswer]) -> str:
    """Return a sentence that says how many of the latest answers were right."""
    results = recent_results(answers)
    if not results:
        return tr("No answers yet.")
    return tr("Your recent score is {right} out of {count}.", right=results.count(True), count=len(results))


def best_score_key(drill_name: str, level: BetSizeLevel) -> str:
    """Return the name under which the best score in a drill's one-minute test is stored."""
    if DRILLS[drill_name].has_levels:
        return f"{drill_name}:{level.name.lower()}"
    return drill_name
