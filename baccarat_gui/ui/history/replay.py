"""A stored shoe on the felt again: step through it, or bet on it with practice money."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.flow import Action
from baccarat_gui.game.replay import Replay
from baccarat_gui.game.seats import usual_buy_in
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import StoredRound
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.history.wording import wagers_text
from baccarat_gui.ui.page.practice import PracticePage
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.game_table import GameTable
from baccarat_gui.ui.table.part_sets import GameTableOptions
from baccarat_gui.ui.widgets.kit import button, column, label, plain_tooltip, row, shrinkable


class ReplayPage(PracticePage):
    """A practice table that deals a stored shoe, under a bar for stepping through it."""

    presenter: GamePresenter

    left = Signal()

    def __init__(
        self,
        title: str,
        rounds: Sequence[StoredRound],
        names: Mapping[int, str],
        rules: Rules,
        preferences: PreferenceModel,
    ) -> None:
        self._replay = Replay(
            [each.result for each in rounds], rules, usual_buy_in(rules, preferences.now.starting_bankroll)
        )
        self.game = self._replay.game
        super().__init__(GameTable(GamePresenter(self.game, preferences), GameTableOptions()))
        self._rounds, self._names = rounds, names
        self._note = shrinkable(label(role="note"))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, len(rounds))
        self.slider.setFixedWidth(220)
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.setAccessibleName(tr("Hand"))
        self.slider.valueChanged.connect(self.go_to)
        self._count = label()
        words = column(shrinkable(label(tr("Replay: {shoe}", shoe=title), "strong")), self._note, spacing=0)
        bar = row(
            words,
            self._count,
            button(tr("Previous hand"), self.back),
            self.slider,
            button(tr("Next hand"), self.forward),
            button(tr("Return to my table"), self.finished.emit, main=True),
            spacing=10,
        )
        bar.setStretch(0, 1)
        self.set_bar(bar)
        self.presenter.changed.connect(self._refresh)
        self._refresh()

    @property
    def _shown(self) -> int:
        return self.game.source.hands_dealt + bool(self.game.pending)

    def go_to(self, hands: int) -> None:
        self.presenter.come_to_rest()
        self.presenter.attempt(lambda flow: flow.rest_after(self._replay.go_to(hands)))

    def back(self) -> None:
        self.go_to(max(0, self._shown - 1))

    def forward(self) -> None:
        self.presenter.finish()
        self.table.send(Action.DEAL if self.game.chips_are_down else Action.FREE_HAND)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "left"):
            self.back()
        elif is_key(event, "right"):
            self.forward()
        elif is_key(event, "back"):
            self.finished.emit()
            self.left.emit()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(self._shown)
        self.slider.blockSignals(False)
        self._count.setText(f"{self._shown} / {len(self._rounds)}")
        done = self.game.source.hands_dealt
        wagers = self._rounds[done - 1].wagers if done and not self.game.pending else ()
        note = tr("Use the arrow keys to step through the hands. Any bets here use practice money.")
        bets = partial(wagers_text, wagers, self._names, self._rounds[done - 1].rules)
        self._note.setText(tr("Your original bets: {bets}", bets=bets()) if wagers else note)
        self._note.setToolTip(plain_tooltip(bets("\n")))
