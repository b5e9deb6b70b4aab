"""The dialog in which a person invents a side bet from drop-down lists, and sees its exact odds.

A bet is a list of pay lines, which the screen calls payout rules. Each line has a payout and some conditions.
The first line whose conditions a hand meets sets the payout.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import conditions_words, payout_words
from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_LINES, MAX_NAME_LENGTH, own_bet_problems
from baccarat_gui.i18n import tr
from baccarat_gui.ui.settings.cost_panel import describe_cost
from baccarat_gui.ui.settings.example_hand import EXAMPLE_STRETCH, ExampleHand
from baccarat_gui.ui.settings.fields import width_of_digits
from baccarat_gui.ui.settings.pay_line_editor import PayLineEditor
from baccarat_gui.ui.theme.colours import SIDE_COLOURS
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.headlines import Headline, Headlines
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import (
    STRETCH,
    column,
    fit_to_screen,
    row,
    scroll_area_for,
    widget_with_layout,
)
from baccarat_gui.ui.widgets.messages import ok_and_cancel_buttons
from baccarat_gui.ui.widgets.options import OptionButtons

_TINY_CHANCE = 0.001  # a smaller chance than this is shown with more decimal places
_SCROLL_DELAY_MS = 50  # gives Qt time to lay out a new line before the list scrolls to it

# The messages about a bet's mistakes. A key is the index of a pay line, or a field of `Bet` such as "name".
_BetProblems = dict[int | str, str]


def starting_bet() -> Bet:
    """Return the bet that a new one starts as: 10 to 1 on a win with a three-card 9, with no name or id."""
    line = Line.of(Fraction(10), {"winner_total": 9, "winner_cards": 3})
    return Bet(id="", name="", spot=Side.TIE, lines=(line,))


class OwnBetDialog(QDialog):
    """The bet's pay lines on the left, and its odds and an example of a win on the right."""

    def __init__(self, parent: QWidget, bet: Bet, rules: Rules, on_accept: Callable[[Bet], object]) -> None:
        """`rules` give the decks and the currency. OK passes the bet to `on_accept` if it has no mistakes."""
        super().__init__(parent)
        self.setWindowTitle(tr("Your own bet"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._original_bet = bet
        self._rules = rules
        self._on_accept = on_accept

        self.name = QLineEdit(bet.name, maxLength=MAX_NAME_LENGTH, placeholderText=tr("Give your bet a name"))
        self.name.setAccessibleName(tr("Name"))
        # The main bet that this bet is placed next to on the felt.
        spot_names = {side: side.label for side in (Side.PLAYER, Side.TIE, Side.BANKER)}
        self.spot = OptionButtons(spot_names, bet.spot, swatches=SIDE_COLOURS)
        self.spot.setMinimumWidth(width_of_digits(self, 34))

        self.lines: list[PayLineEditor] = []
        self._lines_layout = column(spacing=8)
        self.add_line_button = button(tr("Add a payout rule"), self._add_copy_of_last_line)
        self._lines_area = scroll_area_for(
            column(self._lines_layout, row(self.add_line_button, STRETCH), STRETCH)
        )

        self.odds = Headlines(tr("Chance of winning"), tr("House edge"))
        self.cost_note = label(wrap=True)  # while the bet has a mistake, this explains the mistake instead
        self._example = ExampleHand()
        self.setLayout(self._make_layout())

        for line in bet.lines:
            self._add_line(line)
        self.name.textChanged.connect(self._refresh)
        self._refresh()
        fit_to_screen(self, 1040, 440)

    def _make_layout(self) -> QLayout:
        title = label(tr("Your own bet"), "title")
        header = row(title, self.name, label(tr("Place it next to"), "note"), self.spot, spacing=14)

        odds_layout = column(self.odds, self.cost_note, self._example, STRETCH)
        odds_layout.setStretchFactor(self._example, EXAMPLE_STRETCH)
        odds_column = widget_with_layout(odds_layout)
        odds_column.setFixedWidth(width_of_digits(self, 42))
        body = row(self._lines_area, odds_column, spacing=14)

        hint = tr("The first rule that matches the hand sets the payout. If no rule matches, the bet loses.")
        hint_note = label(hint, "note", wrap=True)
        footer = row(hint_note, ok_and_cancel_buttons(self, self._submit))
        footer.setStretchFactor(hint_note, 1)

        layout = column(header, body, footer, margin=16)
        layout.setStretchFactor(body, 1)
        return layout

    # Adding, removing and moving lines

    def _add_line(self, line: Line) -> PayLineEditor:
        editor = PayLineEditor(line)
        editor.changed.connect(self._refresh)
        editor.remove_wanted.connect(lambda: self._remove_line(editor))
        editor.move_up_wanted.connect(lambda: self._move_line_up(editor))
        self.lines.append(editor)
        self._lines_layout.addWidget(editor)
        return editor

    def _add_copy_of_last_line(self) -> None:
        """Start a new line as a copy of the last, because a bet's lines mostly differ in one condition."""
        last_editor = self.lines[-1]
        # The conditions are copied one by one, because a `Line` cannot hold an unfinished one.
        new_editor = self._add_line(Line(when=(), pays=last_editor.payout_field.exact))
        for condition in last_editor.conditions:
            new_editor.add_condition(condition.fact_key, condition.values)
        new_editor.payout_field.setFocus()
        new_editor.payout_field.selectAll()
        self._refresh()
        QTimer.singleShot(
            _SCROLL_DELAY_MS, self, lambda: self._lines_area.ensureWidgetVisible(self.add_line_button)
        )

    def _can_move_or_remove(self, editor: PayLineEditor) -> bool:
        """A bet keeps at least one line. A double-click can also reach a line that has just been removed."""
        return editor in self.lines and len(self.lines) > 1

    def _remove_line(self, editor: PayLineEditor) -> None:
        if not self._can_move_or_remove(editor):
            return
        self.lines.remove(editor)
        self._lines_layout.removeWidget(editor)
        self.add_line_button.setFocus()
        editor.hide()
        editor.deleteLater()
        self._refresh()

    def _move_line_up(self, editor: PayLineEditor) -> None:
        if not self._can_move_or_remove(editor):
            return
        new_index = max(0, self.lines.index(editor) - 1)
        self.lines.remove(editor)
        self.lines.insert(new_index, editor)
        self._lines_layout.removeWidget(editor)
        self._lines_layout.insertWidget(new_index, editor)
        if new_index == 0:
            editor.payout_field.setFocus()  # Its "Move up" button is about to be hidden.
        self._refresh()

    # Reading and checking the bet

    def _read(self) -> tuple[Bet, _BetProblems]:
        """Return the bet in the fields, and its problems. Unfinished lines hide all other problems."""
        lines = []
        unfinished_lines: _BetProblems = {}
        for index, editor in enumerate(self.lines):
            try:
                lines.append(editor.read())
            except ValueError as error:
                unfinished_lines[index] = str(error)
        name = " ".join(self.name.text().split())
        bet = replace(self._original_bet, name=name, spot=self.spot.chosen, lines=tuple(lines))
        if unfinished_lines:
            return bet, unfinished_lines
        return bet, {problem.path[-1]: problem.text for problem in own_bet_problems(bet)}

    def _refresh(self) -> None:
        """Bring the lines' titles and summaries, the odds and the example up to date after an edit."""
        bet, problems = self._read()
        for index, editor in enumerate(self.lines):
            editor.show_position(index, line_count=len(self.lines))
            if index in problems:
                show_or_hide_note(editor.summary, problems[index], "error")
            else:
                show_or_hide_note(editor.summary, _describe_line(editor.read()), "note")
        self.add_line_button.setEnabled(len(self.lines) < MAX_LINES)

        self.odds.clear()
        # A bet has odds even before it has a name.
        lines_have_problems = any(key != "name" for key in problems)
        if lines_have_problems:
            self._example.show_bet(None)
            self._show_first_problem(problems)
        else:
            self._show_odds(bet)

    def _show_odds(self, bet: Bet) -> None:
        odds = fresh_bet_odds(bet, self._rules.decks)
        decimal_places = 4 if odds.win_chance < _TINY_CHANCE else 2
        win_chance = Headline(format_percent(odds.win_chance, decimal_places))
        # An edge that favours the bettor is coloured as a gain. The usual house edge is left plain.
        house_edge = Headline(format_percent(odds.edge), sign=1 if odds.edge < 0 else 0)
        self.odds.show_figures(win_chance, house_edge)
        self._example.show_bet(bet if odds.win_chance > 0 else None)
        cost = describe_cost(odds, self._rules)
        show_or_hide_note(self.cost_note, cost.text, cost.role)

    def _show_first_problem(self, problems: _BetProblems) -> None:
        first_problem = next(iter(problems.values()))
        show_or_hide_note(self.cost_note, first_problem, "error")

    def _submit(self) -> None:
        """Act on OK: close and hand over the bet, or stay open and say what is wrong with it."""
        bet, problems = self._read()
        if not problems:
            self.accept()
            self._on_accept(bet)
            return
        self._show_first_problem(problems)
        if "name" in problems:
            self.name.setFocus()
        else:
            self.setFocus()


def _describe_line(line: Line) -> str:
    return tr("{case}: {pay}", case=conditions_words(line.when), pay=payout_words(line.pays))
