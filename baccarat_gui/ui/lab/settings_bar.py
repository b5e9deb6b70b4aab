"""The terms of a comparison, in one line."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.analysis.simulation import MAX_ROUNDS, MAX_SEED, MAX_TRIPS
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_LIMIT
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.storage.archive import Archive
from baccarat_gui.systems.system import MAX_BANKROLL
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.lab.bet_and_bankroll import BetAndBankroll
from baccarat_gui.ui.lab.findings import PLAYED, RECORDED, SHUFFLED, Settings, history_filter_for
from baccarat_gui.ui.widgets.kit import choice, number, plain_tooltip, strip
from baccarat_gui.ui.widgets.remembering import Field

_USUAL_CHOICES = 3


class SettingsBar(QWidget):
    """The amounts, the shoes to play and the size of the run."""

    changed = Signal()
    entered = Signal()

    def __init__(self, archive: Archive, rules: Rules) -> None:
        super().__init__()
        self._archive = archive
        self._rules = rules
        self.has_recorded_shoes = False
        self._stored_rounds = 0
        self._newest_round = 0
        self.unit = number(1, MAX_LIMIT // DOLLAR, 10)
        self.bankroll = number(1, MAX_BANKROLL // DOLLAR, 1000)
        self.amounts = BetAndBankroll(self.unit, self.bankroll)
        self.cards = choice(
            {
                SHUFFLED: tr("Shuffled shoes"),
                PLAYED: tr("Shoes played here"),
                RECORDED: tr("Imported shoes and scorecards"),
            }
        )
        # These take more than a run does, so that too many is named and not silently put right.
        self.rounds = number(1, 999 * MAX_ROUNDS, 160)
        self.trips = number(1, 999 * MAX_TRIPS, 50_000)
        self.seed = number(0, MAX_SEED, 1)
        for field, explanation in (
            (self.unit, tr("A system's bets are counted in units of this size.")),
            (self.bankroll, tr("The money that each trip starts with.")),
            (self.trips, tr("How many casino visits to simulate.")),
            (self.seed, tr("The same seed deals the same cards. Change it to get different cards.")),
        ):
            field.setToolTip(plain_tooltip(explanation))
        self.setLayout(
            strip(
                (tr("Bet size (1 unit)"), self.unit, 6),
                (tr("Bankroll"), self.bankroll, 5),
                (tr("Shoes"), self.cards, 9),
                (tr("Hands per trip"), self.rounds, 6),
                (tr("Trips"), self.trips, 5),
                (tr("Seed"), self.seed, 4),
            )
        )
        for field in (self.unit, self.bankroll, self.rounds, self.trips, self.seed):
            field.valueChanged.connect(self.changed)
            field.typing.changed.connect(self.changed)
        self.cards.currentIndexChanged.connect(self.recount)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press"):
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    @property
    def fields(self) -> dict[str, Field]:
        return {"cards": self.cards, "rounds": self.rounds, "trips": self.trips, "seed": self.seed}

    @property
    def settings(self) -> Settings:
        cards = self.cards.currentData()
        terms = self._rules, self.unit.value() * DOLLAR, self.bankroll.value() * DOLLAR, cards
        if cards:
            return Settings(*terms, self._stored_rounds, trips=0, seed=0, newest_round=self._newest_round)
        return Settings(*terms, self.rounds.value(), self.trips.value(), self.seed.value())

    @property
    def lacks_shoes(self) -> bool:
        """Whether stored shoes are chosen, and there are none of that kind."""
        return self.cards.currentData() != SHUFFLED and not self._stored_rounds

    def choose_shoes(self, shoes: Sequence[int]) -> None:
        """They take the place of an earlier choice."""
        if self.cards.count() > _USUAL_CHOICES:
            self.cards.removeItem(_USUAL_CHOICES)
        name = tr_plural("{count} shoe selected in History", "{count} shoes selected in History", len(shoes))
        self.cards.addItem(name, " ".join(map(str, shoes)))
        self.cards.setCurrentIndex(_USUAL_CHOICES)

    def follow(self, rules: Rules) -> None:
        self._rules = rules
        self.amounts.follow(rules, "banker")
        self.recount()

    def recount(self) -> None:
        """Look again at the stored shoes, which may have changed."""
        self.has_recorded_shoes = bool(self._archive.shoes(history_filter_for(RECORDED), count=1))
        cards = self.cards.currentData()
        if cards:
            self._stored_rounds = self._archive.count(history_filter_for(cards))
            self._newest_round = self._archive.newest_round(history_filter_for(cards))
        for field in (self.rounds, self.trips, self.seed):
            field.setEnabled(not cards)
        self.changed.emit()
