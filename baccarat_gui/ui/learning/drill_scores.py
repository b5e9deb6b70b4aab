"""Reading and saving the learner's records, for the pages of Learn."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.coaching import MASTERY_OF, Answer
from baccarat_gui.training.drills import DRILLS, answers_to
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.messages import tell


def drill_answers(context: Context, name: str) -> list[Answer]:
    """The saved answers that count for a drill at the table in play, oldest first."""
    drill = DRILLS[name]
    return answers_to(drill, Learning(context.store).answers(drill.record), context.game.rules)


def recent_results(answers: Sequence[Answer]) -> tuple[bool, ...]:
    """Whether each of the latest answers was right."""
    return tuple(answer.correct for answer in answers[-MASTERY_OF:])


def recent_score_text(answers: Sequence[Answer]) -> str:
    results = recent_results(answers)
    if not results:
        return tr("No answers yet.")
    return tr("Your recent score is {right} out of {count}.", right=sum(results), count=len(results))


def try_saving(page: QWidget, save: Callable[..., object], *what: object) -> None:
    """Call `save(*what)`, and report any failure. A lesson continues even if the disk is full."""
    try:
        save(*what)
    except StorageError as error:
        tell(page, str(error))
