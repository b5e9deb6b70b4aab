"""Tournaments: the overview, or a review in its place."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout

from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import Tournaments
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.tournament.overview import TournamentsOverview
from baccarat_gui.ui.tournament.review import StageReview
from baccarat_gui.ui.widgets.messages import tell


class TournamentsPage(Page):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._saved = Tournaments(context.store)
        self.overview = TournamentsOverview(context, self._open_review)
        self.review = StageReview(self.go_back)
        self._parts = QStackedLayout(self)
        self._parts.addWidget(self.overview)
        self._parts.addWidget(self.review)

    def open(self, command: str) -> None:
        self._open_review(self._saved.last_number)

    def _open_review(self, number: int) -> None:
        if (tournament := self._saved.load(number)) and self.review.show_tournament(tournament):
            self.overview.note_focus()
            self._parts.setCurrentIndex(1)
            self.take_focus()
        elif tournament and tournament.given_up:
            tell(
                self, tr("You gave up this tournament before playing a hand, so there is nothing to review.")
            )
        elif tournament is None and number:
            tell(self, tr("The saved record of that tournament is damaged, so it cannot be reviewed."))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._parts.setCurrentIndex(0)

    def take_focus(self) -> None:
        (self.review if self._parts.currentIndex() else self.overview).setFocus()

    def go_back(self) -> bool:
        reviewing = bool(self._parts.currentIndex())
        self._parts.setCurrentIndex(0)
        self.overview.restore_focus()
        return reviewing
