"""The Statistics page, which answers "How am I doing, and is it just luck?"."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent

from baccarat_gui.analysis.luck import Review
from baccarat_gui.analysis.streaks import Statistics
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.highlights import Standing
from baccarat_gui.storage.history import Filter
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.history.statistics.chance_section import ChanceSection
from baccarat_gui.ui.history.statistics.records_section import RecordsSection
from baccarat_gui.ui.history.statistics.result_section import ResultSection
from baccarat_gui.ui.history.wording import SEPARATOR
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.widgets.kit import column, holder, label, row, say
from baccarat_gui.ui.widgets.pages import ScrollingPage, page_button
from baccarat_gui.ui.widgets.tasks import TaskBar

_BETWEEN_SECTIONS = 30  # in units


class StatisticsScope(NamedTuple):
    """What the page counts, and the words for it. A player's name is empty if there is only one player."""

    hands: Filter  # for the result and the shoes
    player_name: str
    period_name: str
    has_other_currencies: bool
    records_seat: int  # records are one player's, and are for all time
    records_player_name: str

    @property
    def currency(self) -> str:
        return self.hands.currency or DOLLARS

    @property
    def words(self) -> str:
        """Such as "Ann · Last 7 days"."""
        which_hands = self.period_name
        if self.hands.shoes:
            which_hands = tr_plural("{count} selected shoe", "{count} selected shoes", len(self.hands.shoes))
        return SEPARATOR.join(filter(None, (self.player_name, which_hands)))


def _no_bets_note(scope: StatisticsScope) -> str:
    if scope.has_other_currencies:
        return tr(
            "There are no bets in {currency} here. You can choose another currency above.",
            currency=scope.currency,
        )
    return tr(
        "You have no bets to add up here. Once you bet at a table in this game, "
        "this page also shows how much of your result was luck."
    )


class StatisticsPage(ScrollingPage):
    """The result of the bets, then the shoes beside chance, then the personal records.

    Each section needs its own search of the history. They run on a worker thread, one after another,
    so the page fills from the top and no search slows another. They stop when the page is hidden.
    """

    interrupted = Signal()  # it was hidden before every search had ended

    def __init__(self, context: Context, clear_selection: Callable[[], object]) -> None:
        super().__init__(title("records"))
        self._archive = context.store.archive
        self._preferences = context.preferences
        self.task = TaskBar(cancellable=False)
        self._selection_note = label(role="status", wrap=True)
        selection = row(
            self._selection_note, page_button("clear-selection", tr("Clear selection"), clear_selection)
        )
        selection.setStretch(0, 1)
        self._selection = holder(selection)
        self.note = label(tr("Adding up your hands…"), "note", wrap=True)
        self.result = ResultSection()
        self.chance = ChanceSection()
        self.records = RecordsSection()

        self.body.setContentsMargins(0, 2, 6, 0)
        self.body.setSpacing(8)
        self.body.addWidget(self.task)
        self.body.addWidget(self._selection)
        self.body.addLayout(
            column(self.note, self.result, self.chance, self.records, spacing=_BETWEEN_SECTIONS)
        )
        self.body.addStretch(1)
        for part in (self._selection, self.result, self.chance, self.records):
            part.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.task.busy:
            self.task.cancel()
            self.interrupted.emit()

    def load(self, scope: StatisticsScope) -> None:
        search = self._archive.reading(lambda archive, progress: archive.luck(scope.hands, progress))
        self.task.start(search, partial(self._show_result, scope))

    def _show_result(self, scope: StatisticsScope, review: Review) -> None:
        self._selection_note.setText(
            tr_plural(
                "Only the {count} shoe that you selected is counted, whatever its date.",
                "Only the {count} shoes that you selected are counted, whatever their dates.",
                len(scope.hands.shoes),
            )
        )
        self._selection.setVisible(bool(scope.hands.shoes))
        self.result.setVisible(review.rounds > 0)
        if review.rounds:
            self.result.show_review(review, scope.currency, scope.words)
            self.note.hide()
        else:
            say(self.note, _no_bets_note(scope), "note")
        search = self._archive.reading(lambda archive, progress: archive.statistics(scope.hands, progress))
        self.task.start(search, partial(self._show_chance, scope))

    def _show_chance(self, scope: StatisticsScope, found: Statistics) -> None:
        self.chance.setVisible(found.hands > 0)
        if found.hands:
            self.chance.show_statistics(found, scope.words, of_selected_shoes=bool(scope.hands.shoes))
        else:
            say(self.note, tr("No hands match this filter"), "lead")
        search = self._archive.reading(
            lambda archive, progress: archive.standing(scope.records_seat, progress)
        )
        self.task.start(search, partial(self._show_records, scope))

    def _show_records(self, scope: StatisticsScope, standing: Standing) -> None:
        self._archive.keep_standing(standing)
        self.records.setVisible(bool(standing.records))
        self.records.show_records(
            standing.records, scope.currency, scope.records_player_name, self._preferences.now
        )
