"""The lobby's Tournaments page."""

from functools import cached_property

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.tournament.events_page import EventsPage
from baccarat_gui.ui.tournament.overview import TournamentsOverview
from baccarat_gui.ui.tournament.review import StageReview
from baccarat_gui.ui.widgets.labels import announce
from baccarat_gui.ui.widgets.messages import show_message


class TournamentsPage(Page):
    """Shows the overview of the person's tournaments, or in its place the events or a review."""

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self._context = context
        self._tournaments = SavedTournaments(context.store)
        self.overview = TournamentsOverview(
            context, open_review=self._open_review, open_events=self._open_events
        )
        self.review = StageReview(self.go_back)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.overview)
        self._stack.addWidget(self.review)

    @cached_property
    def events(self) -> EventsPage:
        """The page of events, which is made when it is first needed."""
        page = EventsPage(self._context.store, self.go_back)
        self._stack.addWidget(page)
        return page

    def _open_events(self) -> None:
        self._show_in_place_of_overview(self.events)
        self.events.scroll_to_top()

    def _show_in_place_of_overview(self, part: QWidget) -> None:
        self.overview.remember_focus()
        self._stack.setCurrentWidget(part)
        self.take_focus()
        announce(self, part.accessibleName())

    def open(self, command: str) -> None:
        """Review the latest tournament. That is the only part of this page that has a command."""
        self._open_review(self._tournaments.last_number)

    def _open_review(self, number: int) -> None:
        """Show the review of the tournament with this number, or say why there is none."""
        tournament = self._tournaments.load(number)
        if tournament is None:
            # Tournaments are numbered from 1, so 0 only means that none has been started.
            if number != 0:
                show_message(
                    self, tr("The saved record of that tournament is damaged, so it cannot be reviewed.")
                )
            return
        has_review = self.review.show_tournament(tournament, self._context.active_player.face)
        if has_review:
            self._show_in_place_of_overview(self.review)
        elif tournament.given_up:
            show_message(
                self, tr("You gave up this tournament before playing a hand, so there is nothing to review.")
            )

    def hideEvent(self, event: QHideEvent) -> None:
        # Leaving the page returns it to the overview.
        # A spontaneous event comes from minimising the window.
        if not event.spontaneous():
            self._stack.setCurrentWidget(self.overview)

    def take_focus(self) -> None:
        part = self._stack.currentWidget() or self.overview
        part.setFocus()

    def go_back(self) -> bool:
        """Return to the overview. Return False if it was showing already."""
        was_away = self._stack.currentWidget() is not self.overview
        self._stack.setCurrentWidget(self.overview)
        self.overview.restore_focus()
        return was_away
