"""A stored shoe on the felt again: step through it, or bet on it with practice money."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.replay import ReplayGame
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import StoredRound
from baccarat_gui.storage.preferences import Preferences
from baccarat_gui.ui.dialogs.widgets import button, column, label, row, shrinkable
from baccarat_gui.ui.history.describing import wagers_text
from baccarat_gui.ui.practice import PracticePage


class ReplayPage(PracticePage):
    def __init__(
        self,
        title: str,
        rounds: Sequence[StoredRound],
        names: Mapping[int, str],
        rules: Rules,
        preferences: Preferences,
    ) -> None:
        self.game = ReplayGame([each.result for each in rounds], rules, preferences.starting_bankroll)
        super().__init__(self.game, preferences)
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
            button(tr("Back"), self.back),
            self.slider,
            button(tr("Forward"), self.forward),
            button(tr("Return to my table"), self.finished.emit, main=True),
            spacing=10,
        )
        bar.setStretch(0, 1)
        self.set_bar(bar)
        self.croupier.changed.connect(self._refresh)
        self._refresh()

    @property
    def _shown(self) -> int:
        return self.game.shoe.hands_dealt + bool(self.game.pending)

    def go_to(self, hands: int) -> None:
        self.croupier.jump(lambda: self.game.go_to(hands))

    def back(self) -> None:
        self.go_to(max(0, self._shown - 1))

    def forward(self) -> None:
        self.croupier.finish()
        if self.game.chips_are_down:
            self.croupier.proceed()
        else:
            self.croupier.free_hand()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Left:
            self.back()
        elif event.key() == Qt.Key.Key_Right:
            self.forward()
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        self.slider.blockSignals(True)
        self.slider.setValue(self._shown)
        self.slider.blockSignals(False)
        self._count.setText(f"{self._shown} / {len(self._rounds)}")
        done = self.game.shoe.hands_dealt
        wagers = self._rounds[done - 1].wagers if done and not self.game.pending else ()
        note = tr("Step with the arrow keys, or bet with practice money. Your seats are not touched.")
        self._note.setText(
            tr("Bet at the time: {bets}", bets=wagers_text(wagers, self._names)) if wagers else note
        )
