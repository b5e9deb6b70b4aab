"""The coach's advice, worked out on a thread as the bet in hand changes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.coach import Advice, advise, chance_with
from baccarat_gui.tournament.format import Bet
from baccarat_gui.tournament.table import Sight
from baccarat_gui.ui.theme import IVORY
from baccarat_gui.ui.tournament.note import Bar, Note, advised, chance_heading
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.tasks import Task, complain


class Coach:
    def __init__(self, parent: QWidget, changed: Callable[[], object]) -> None:
        self._parent, self._changed, self.task = parent, changed, Task(parent)
        self._asked: tuple[Sight | None, Bet | None] = None, None
        self.advice: Advice | None = None
        self.is_final = False
        self._chance: float | None = None

    def consider(self, sight: Sight | None, bet: Bet | None) -> None:
        if (asked := (sight, bet)) == self._asked:
            return
        known = self.advice if sight == self._asked[0] else None
        self._asked, self.advice, self._chance = asked, known, None
        if sight:
            self.task.start(
                lambda _: (known or advise(sight), chance_with(sight, bet) if bet else None),
                partial(self._found, asked),
                partial(complain, self._parent),
            )

    def _found(self, asked: object, found: tuple[Advice, float | None]) -> None:
        if asked == self._asked:
            self.advice, self._chance = found
            self._changed()
            announce(self._parent, self.note().words)

    @property
    def has_answered(self) -> bool:
        return self._chance is not None

    def note(self) -> Note:
        sight, bet = self._asked
        if (advice := self.advice) is None or sight is None:
            return Note(tr("Coach"), reason=tr("Thinking…"))
        if bet is None:
            own = Bar(tr("Choose a bet to see your chance."))
        else:
            own = Bar(tr("You: {bet}", bet=bet.words), self._chance, advice.exact, IVORY)
        kind = chance_heading(exact=advice.exact, is_final=self.is_final)
        return Note(tr("Coach"), kind, (own, advised(advice)), advice.reason)
