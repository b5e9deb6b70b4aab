"""The scorecard's buttons and fields for one hand: its marks, the bets on it, and who won."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton, QWidget

from baccarat_gui.core.hands import Written
from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.scorecard import MARKS, Entry
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import bind, is_chord, title, with_key
from baccarat_gui.ui.widgets.kit import button, grid, label, number, plain_tooltip, set_role

_SIDES = (Side.PLAYER, Side.TIE, Side.BANKER)
# Much shorter than the system's interval, within which people also click out a streak.
_DOUBLE_CLICK_MILLISECONDS = 250


def keyed_button(owner: QWidget, command: str, press: Callable[[], object], text: str = "") -> QPushButton:
    made = button(with_key(command, text), press)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    bind(command, owner, made.click)
    return made


class _OneClick(QObject):
    """Makes a double-click on its button one press."""

    def __init__(self, control: QPushButton) -> None:
        super().__init__(control)
        self._last = -_DOUBLE_CLICK_MILLISECONDS
        control.installEventFilter(self)

    def eventFilter(self, control: QObject, event: QEvent) -> bool:
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if not isinstance(event, QMouseEvent) or event.type() not in presses:
            return False
        gap, self._last = event.timestamp() - self._last, event.timestamp()
        return event.type() == QEvent.Type.MouseButtonDblClick and gap < _DOUBLE_CLICK_MILLISECONDS


class ScorePad(QWidget):
    """The controls under a scorecard's roads."""

    won = Signal(object)  # the side
    changed = Signal()  # a mark or a bet

    def __init__(self, usual_stake: int) -> None:
        super().__init__()
        self._usual_stake = usual_stake // DOLLAR
        names = {f"{side}-pair": tr("{hand} pair", hand=side.label) for side in HANDS}
        names |= {name: title(f"score-{name}") for name in MARKS}
        self.marks = {
            name: keyed_button(self, f"score-{name}", partial(self._marked, name), text)
            for name, text in names.items()
        }
        self.winners = {
            side: keyed_button(self, f"score-{side}", partial(self.won.emit, side), side.label)
            for side in _SIDES
        }
        self.stakes = {
            side: number(0, MAX_BANKROLL // DOLLAR, name=tr("Your bet on {hand}", hand=side.label))
            for side in _SIDES
        }
        pad = grid(10, 8)
        pad.setContentsMargins(0, 0, 0, 0)
        for index, toggle in enumerate(self.marks.values()):
            toggle.setCheckable(True)
            pad.addWidget(toggle, index // 2, index % 2)
        for line, text in enumerate((tr("Your bet"), tr("Who won"))):
            pad.addWidget(label(text, "note"), line, 2, Qt.AlignmentFlag.AlignRight)
        pad.setColumnStretch(2, 1)
        for place, side in enumerate(_SIDES, 3):
            stake, winner = self.stakes[side], self.winners[side]
            set_role(winner, side.value)
            stake.setToolTip(plain_tooltip(with_key(f"score-back-{side}")))
            stake.editingFinished.connect(self.changed)
            stake.installEventFilter(self)
            bind(f"score-back-{side}", self, partial(self._back, side))
            pad.addWidget(stake, 0, place)
            pad.addWidget(winner, 1, place)
            pad.setColumnStretch(place, 3)
        for control in (*self.marks.values(), *self.winners.values()):
            _OneClick(control)
        self.setLayout(pad)

    def eventFilter(self, stake: QObject, event: QEvent) -> bool:
        """The winner's key works straight after an amount is typed."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and any(is_chord(event, f"score-{side}") for side in _SIDES)
        )

    def _marked(self, name: str) -> None:
        for other in MARKS.keys() - {name} if name in MARKS else ():
            self.marks[other].setChecked(False)
        self.changed.emit()

    def _back(self, side: Side) -> None:
        """Put the usual stake on a side, or take it off. Player and Banker take each other's place."""
        stake, opposite = self.stakes[side], self.stakes[side.other]
        wanted, self._usual_stake = not stake.value(), stake.value() or opposite.value() or self._usual_stake
        opposite.setValue(0)
        stake.setValue(self._usual_stake * wanted)
        self.changed.emit()

    def filled_in(self, entry: Entry, rules: Rules) -> Entry:
        player, banker = (self.marks[f"{side}-pair"].isChecked() for side in HANDS)
        written = next((mark for name, mark in MARKS.items() if self.marks[name].isChecked()), Written())
        stakes = {side.value: field.value() * DOLLAR for side, field in self.stakes.items()}
        return entry._replace(pairs=(player, banker), written=written).staked(stakes, rules)

    def show_entry(self, entry: Entry, currency: str) -> None:
        marked = (*entry.pairs, *(mark == entry.written for mark in MARKS.values()))
        for toggle, down in zip(self.marks.values(), marked, strict=True):
            toggle.setChecked(down)
        for side, field in self.stakes.items():
            field.setPrefix(currency_prefix(currency))
            field.setValue(sum(each.stake for each in entry.bets if each.bet == side) // DOLLAR)
