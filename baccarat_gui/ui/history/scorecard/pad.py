"""The scorecard's buttons and fields for one hand: its marks, the bets on it, and who won.

A mark notes something special about a hand. Either side's first two cards may be a pair. Banker may also win
with a 6 or with a three-card 7, and some tables pay less on those wins.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from baccarat_gui.core.hands import WrittenTotals
from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.scorecard import BANKER_WIN_MARKS, ScorecardHand
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import bind_keys, command_title, is_key_with_modifiers, title_with_key
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label, plain_tooltip, set_role
from baccarat_gui.ui.widgets.layouts import grid_layout
from baccarat_gui.ui.widgets.number_fields import WholeNumberSpinBox, whole_number_field

_SIDES_LEFT_TO_RIGHT = (Side.PLAYER, Side.TIE, Side.BANKER)
# This is much shorter than the system's interval, within which people also click out a streak of wins.
_DOUBLE_CLICK_MILLISECONDS = 250

# The pad is a grid of two rows. It has two columns of marks, one of captions, and one for each side.
_STAKE_ROW = 0
_WINNER_ROW = 1
_CAPTION_COLUMN = 2
_FIRST_SIDE_COLUMN = 3


def button_with_key(owner: QWidget, command: str, press: Callable[[], object], text: str = "") -> QPushButton:
    """Return a button that shows a command's key, and that the key presses from anywhere in `owner`.

    Its text is the command's title, unless `text` is given. A click does not give it the focus.
    """
    new_button = button(title_with_key(command, text), press)
    new_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    bind_keys(command, owner, new_button.click)
    return new_button


class _DoubleClickGuard(QObject):
    """Makes a quick double-click on a button count as one press."""

    def __init__(self, guarded_button: QPushButton) -> None:
        super().__init__(guarded_button)
        self._last_press_time = -_DOUBLE_CLICK_MILLISECONDS  # as if it were too long ago to matter
        guarded_button.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Return True, which drops the event, for the second press of a quick double-click."""
        presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
        if not isinstance(event, QMouseEvent) or event.type() not in presses:
            return False
        time_since_last_press = event.timestamp() - self._last_press_time
        self._last_press_time = event.timestamp()
        is_quick = time_since_last_press < _DOUBLE_CLICK_MILLISECONDS
        return event.type() == QEvent.Type.MouseButtonDblClick and is_quick


class ScorePad(QWidget):
    """The controls under a scorecard's roads. The pad stores nothing: the page reads it with `filled_in`."""

    winner_pressed = Signal(object)  # the side that won
    changed = Signal()  # A mark or a bet has changed.

    def __init__(self, usual_stake: int) -> None:
        """`usual_stake`, in cents, is what a betting key bets until the person has typed another amount."""
        super().__init__()
        self._usual_dollars = usual_stake // DOLLAR

        self._pair_toggles: dict[Side, QPushButton] = {}
        for side in HANDS:
            text = tr("{hand} pair", hand=side.label)
            self._pair_toggles[side] = self._make_toggle(f"score-{side}-pair", text, self.changed.emit)
        self._banker_win_toggles: dict[str, QPushButton] = {}  # by the mark's name in BANKER_WIN_MARKS
        for mark_name in BANKER_WIN_MARKS:
            command = f"score-{mark_name}"
            on_toggled = partial(self._on_banker_win_toggled, mark_name)
            self._banker_win_toggles[mark_name] = self._make_toggle(
                command, command_title(command), on_toggled
            )

        self.winners = {side: self._make_winner_button(side) for side in _SIDES_LEFT_TO_RIGHT}
        self.stakes = {side: self._make_stake_field(side) for side in _SIDES_LEFT_TO_RIGHT}  # in dollars
        self.setLayout(self._make_layout())

    def _make_toggle(self, command: str, text: str, on_toggled: Callable[[], object]) -> QPushButton:
        toggle = button_with_key(self, command, on_toggled, text)
        toggle.setCheckable(True)
        _DoubleClickGuard(toggle)
        return toggle

    def _make_winner_button(self, side: Side) -> QPushButton:
        press = partial(self.winner_pressed.emit, side)
        winner_button = button_with_key(self, f"score-{side}", press, side.label)
        set_role(winner_button, side.value)  # which gives it the side's colour
        _DoubleClickGuard(winner_button)
        return winner_button

    def _make_stake_field(self, side: Side) -> WholeNumberSpinBox:
        bet_command = f"score-back-{side}"
        field = whole_number_field(
            0, MAX_BANKROLL // DOLLAR, accessible_name=tr("Your bet on {hand}", hand=side.label)
        )
        field.setToolTip(plain_tooltip(title_with_key(bet_command)))
        field.editingFinished.connect(self.changed)
        field.installEventFilter(self)
        bind_keys(bet_command, self, partial(self._toggle_usual_bet, side))
        return field

    def _make_layout(self) -> QGridLayout:
        layout = grid_layout(column_gap=10, row_gap=8)
        layout.setContentsMargins(0, 0, 0, 0)
        rows_of_toggles = [list(self._pair_toggles.values()), list(self._banker_win_toggles.values())]
        for row_index, toggles in enumerate(rows_of_toggles):
            for column_index, toggle in enumerate(toggles):
                layout.addWidget(toggle, row_index, column_index)

        align_right = Qt.AlignmentFlag.AlignRight
        layout.addWidget(label(tr("Your bet"), role="note"), _STAKE_ROW, _CAPTION_COLUMN, align_right)
        layout.addWidget(label(tr("Who won"), role="note"), _WINNER_ROW, _CAPTION_COLUMN, align_right)
        layout.setColumnStretch(_CAPTION_COLUMN, 1)

        for column_index, side in enumerate(_SIDES_LEFT_TO_RIGHT, start=_FIRST_SIDE_COLUMN):
            layout.addWidget(self.stakes[side], _STAKE_ROW, column_index)
            layout.addWidget(self.winners[side], _WINNER_ROW, column_index)
            layout.setColumnStretch(column_index, 3)
        return layout

    def show_entry(self, entry: ScorecardHand, currency: str) -> None:
        """Set the toggles and the fields to a hand's marks and bets."""
        for side, has_pair in zip(HANDS, entry.pairs, strict=True):
            self._pair_toggles[side].setChecked(has_pair)
        for mark_name, toggle in self._banker_win_toggles.items():
            toggle.setChecked(BANKER_WIN_MARKS[mark_name] == entry.written)
        for side, field in self.stakes.items():
            cents = sum(noted.stake for noted in entry.bets if noted.bet == side)
            field.setPrefix(currency_prefix(currency))
            field.setValue(cents // DOLLAR)

    def filled_in(self, entry: ScorecardHand, rules: Rules) -> ScorecardHand:
        """Return a copy of a hand that has the pad's marks and bets, with the bets settled."""
        player_pair = self._pair_toggles[Side.PLAYER].isChecked()
        banker_pair = self._pair_toggles[Side.BANKER].isChecked()
        marked_entry = entry._replace(pairs=(player_pair, banker_pair), written=self._banker_win_mark())
        stakes = {side.value: field.value() * DOLLAR for side, field in self.stakes.items()}
        return marked_entry.with_bets(stakes, rules)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Stop a bet's field from claiming a winner's key, so that the key works straight after an amount."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        return any(is_key_with_modifiers(event, f"score-{side}") for side in _SIDES_LEFT_TO_RIGHT)

    def _banker_win_mark(self) -> WrittenTotals:
        """Return what is marked about Banker's total. It is empty if neither toggle is down."""
        for mark_name, toggle in self._banker_win_toggles.items():
            if toggle.isChecked():
                return BANKER_WIN_MARKS[mark_name]
        return WrittenTotals()

    def _on_banker_win_toggled(self, toggled_name: str) -> None:
        """Release the other toggle, because Banker cannot win with both a 6 and a 7."""
        for mark_name, toggle in self._banker_win_toggles.items():
            if mark_name != toggled_name:
                toggle.setChecked(False)
        self.changed.emit()

    def _toggle_usual_bet(self, side: Side) -> None:
        """Put the usual bet on a side, or take off the bet that is there.

        A bet on Player replaces a bet on Banker, and the other way round. Whatever amount is taken off
        becomes the usual bet.
        """
        field = self.stakes[side]
        opposite_field = self.stakes[side.other]  # For Tie, this is the same field.
        had_bet = field.value() > 0
        if had_bet:
            self._usual_dollars = field.value()
        elif opposite_field.value() > 0:
            self._usual_dollars = opposite_field.value()
        opposite_field.setValue(0)
        field.setValue(0 if had_bet else self._usual_dollars)
        self.changed.emit()
