"""The top of the Tournaments page: the tournament to start or continue, the opponents and past results."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.learning import Learning
from baccarat_gui.storage.tournaments import Tournaments
from baccarat_gui.tournament.event import Tournament
from baccarat_gui.tournament.format import Format, Strength
from baccarat_gui.tournament.puzzles import DRILL
from baccarat_gui.ui.art.tiles import puzzle_cards
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.tournament.format_dialog import FormatDialog
from baccarat_gui.ui.tournament.overview_tiles import OpponentsTile, PastTournaments, TournamentBanner
from baccarat_gui.ui.widgets.kit import label
from baccarat_gui.ui.widgets.messages import ask, tell
from baccarat_gui.ui.widgets.pages import Columns, ScrollingPage, heading_row
from baccarat_gui.ui.widgets.tiles import LinkTile


class TournamentsOverview(ScrollingPage):
    """Its widgets are made once. `_reload` fills them from the saved game whenever the page is shown."""

    def __init__(self, context: Context, review: Callable[[int], None]) -> None:
        super().__init__(title("tournaments"))
        self._context = context
        self._saved = Tournaments(context.store)

        self.banner = TournamentBanner(self._play, self._edit_format, self._confirm_giving_up)
        self.puzzles = LinkTile(
            "puzzles",
            title("puzzles"),
            tr("Everyone else has bet. Which side and amount give you the best chance to advance?"),
            puzzle_cards(),
            partial(context.run, "puzzles"),
            "blue",
        )
        self.opponents = {strength: OpponentsTile(strength) for strength in Strength}
        self._opponents_group = QButtonGroup(self)
        for index, tile in enumerate(self.opponents.values()):
            self._opponents_group.addButton(tile, index)
        self._opponents_group.idToggled.connect(self._opponents_toggled)
        self.past = PastTournaments(review)
        self._no_past = label(tr("Your tournaments will be listed here, each with its review."), "note")

        self.body.addWidget(Columns(self.banner, self.puzzles, narrowest=560, shares=(2, 1)), 2)
        self.body.addLayout(heading_row(tr("Opponents")))
        self.body.addWidget(Columns(*self.opponents.values(), narrowest=380), 1)
        self.body.addLayout(heading_row(tr("Past tournaments")))
        self.body.addWidget(self._no_past)
        self.body.addWidget(self.past)
        self.body.addStretch(1)

    def showEvent(self, event: QShowEvent) -> None:
        self._reload()

    def _tournament_in_progress(self) -> Tournament | None:
        latest = self._saved.latest()
        return latest if latest and not latest.finish else None

    def _reload(self) -> None:
        format, chosen_strength = self._saved.choice
        if tournament := self._tournament_in_progress():
            self.banner.show_tournament(tournament)
        else:
            self.banner.offer_tournament(format)

        answers = Learning(self._context.store).answers(DRILL)
        right = sum(answer.correct for answer in answers)
        score = tr("{right} of {count} right", right=right, count=len(answers))
        self.puzzles.set_status(score if answers else tr("Not tried yet"))

        past = self._saved.past()
        for strength, tile in self.opponents.items():
            tile.show_results([each for each in past if each.strength is strength])
        with QSignalBlocker(self._opponents_group):
            self.opponents[chosen_strength].setChecked(True)
        self.past.show_items(past)
        self.past.setVisible(bool(past))
        self._no_past.setVisible(not past)

    def _try_saving(self, save: Callable[[], object]) -> bool:
        try:
            save()
        except StorageError as error:
            tell(self, str(error))
            return False
        finally:
            self._reload()
        return True

    def _opponents_toggled(self, index: int, checked: bool) -> None:
        if checked:
            format, _ = self._saved.choice
            self._try_saving(partial(self._saved.choose, format, list(Strength)[index]))

    def _edit_format(self) -> None:
        format, strength = self._saved.choice

        def save(new_format: Format) -> None:
            self._try_saving(partial(self._saved.choose, new_format, strength))

        FormatDialog(self, format, save).open()

    def _play(self) -> None:
        if self._tournament_in_progress() or self._try_saving(partial(self._saved.begin, self._context.seed)):
            self._context.run("tournament")

    def _confirm_giving_up(self) -> None:
        tournament = self._tournament_in_progress()
        if tournament is None:
            return
        if tournament.now.went_on:
            question = tr("Leave this tournament? Your result so far is kept, but you cannot continue later.")
        else:
            question = tr("Give up this tournament? You cannot continue it later.")
        ask(self, question, tr("Give up"), self._give_up)

    def _give_up(self) -> None:
        # The tournament's table may be open behind the lobby. Closing it may finish its last hand.
        self._context.run("table")
        if tournament := self._tournament_in_progress():
            self._try_saving(partial(self._saved.save, replace(tournament, given_up=True)))
        self._context.run("tournaments")
