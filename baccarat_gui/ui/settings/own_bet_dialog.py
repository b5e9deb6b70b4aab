"""Building a bet of one's own from drop-downs, with its words and its exact odds as it changes."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import conditions_words, pay_words
from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_LINES, MAX_NAME_LENGTH, own_bet_problems
from baccarat_gui.i18n import tr
from baccarat_gui.ui.settings.cost_panel import describe_cost
from baccarat_gui.ui.settings.example_hand import ExampleHand
from baccarat_gui.ui.settings.pay_line_editor import PayLineEditor
from baccarat_gui.ui.theme import SIDE_COLOURS
from baccarat_gui.ui.widgets.headlines import Headline, Headlines
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    button,
    column,
    fit_to_screen,
    holder,
    label,
    row,
    say,
    scrolling,
)
from baccarat_gui.ui.widgets.messages import ok_and_cancel
from baccarat_gui.ui.widgets.options import Options


class OwnBetDialog(QDialog):
    def __init__(self, parent: QWidget, bet: Bet, rules: Rules, save: Callable[[Bet], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your own bet"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._bet, self._rules, self._save = bet, rules, save
        self.name = QLineEdit(bet.name, maxLength=MAX_NAME_LENGTH, placeholderText=tr("Give your bet a name"))
        self.name.setAccessibleName(tr("Name"))
        self.spot = Options(
            {side: side.label for side in (Side.PLAYER, Side.TIE, Side.BANKER)}, bet.spot, SIDE_COLOURS
        )
        self.lines: list[PayLineEditor] = []
        self._list = column(spacing=8)
        self.another = button(tr("Add a payout rule"), self._add_another)
        self._area = scrolling(column(self._list, row(self.another, STRETCH), STRETCH))
        self.odds, self.cost_note = Headlines(tr("Chance of winning"), tr("House edge")), label(wrap=True)
        self._example = ExampleHand()
        figures = column(self.odds, self.cost_note, self._example, STRETCH)
        figures.setStretchFactor(self._example, 1000)
        side = holder(figures)
        side.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 42)
        order = label(
            tr("The first rule that matches the hand sets the payout. If no rule matches, the bet loses."),
            "note",
            wrap=True,
        )
        footer = row(order, ok_and_cancel(self, self._submit))
        footer.setStretch(0, 1)
        self.spot.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 34)
        top = row(
            label(tr("Your own bet"), "title"),
            self.name,
            label(tr("Place it next to"), "note"),
            self.spot,
            spacing=14,
        )
        layout = column(top, row(self._area, side, spacing=14), footer, margin=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for line in bet.lines:
            self.add_line(line)
        self.name.textChanged.connect(self._review)
        self._review()
        fit_to_screen(self, 1040, 440)

    def add_line(self, line: Line) -> PayLineEditor:
        added = PayLineEditor(line)
        added.changed.connect(self._review)
        added.removed.connect(lambda: self._move(added, None))
        added.raised.connect(lambda: self._move(added, -1))
        self.lines.append(added)
        self._list.addWidget(added)
        return added

    def _add_another(self) -> None:
        """Like the last, since pay lines mostly differ in one fact."""
        last = self.lines[-1]
        added = self.add_line(Line((), last.pay.exact))
        for each in last.conditions:
            added.add_condition(each.fact_list.currentData(), each.values)
        added.pay.setFocus()
        added.pay.selectAll()
        self._review()
        QTimer.singleShot(50, self, lambda: self._area.ensureWidgetVisible(self.another))

    def _move(self, card: PayLineEditor, by: int | None) -> None:
        """Up the list, or with None out of it."""
        if card not in self.lines or len(self.lines) == 1:
            return
        self.lines.pop(place := self.lines.index(card))
        self._list.removeWidget(card)
        if by is None:
            self.another.setFocus()
            card.hide()
            card.deleteLater()
        else:
            self.lines.insert(max(0, place + by), card)
            self._list.insertWidget(max(0, place + by), card)
            if card is self.lines[0]:
                card.pay.setFocus()  # Its "Move up" button is about to be hidden.
        self._review()

    def _read(self) -> tuple[Bet, dict[object, str]]:
        """The bet as it stands, and what is wrong: by the place of a line, or by field."""
        lines, problems = [], dict[object, str]()
        for place, each in enumerate(self.lines):
            try:
                lines.append(each.read())
            except ValueError as error:
                problems[place] = str(error)
        bet = replace(
            self._bet, name=" ".join(self.name.text().split()), spot=self.spot.chosen, lines=tuple(lines)
        )
        return bet, problems or {each.path[-1]: each.text for each in own_bet_problems(bet)}

    def _review(self) -> None:
        bet, problems = self._read()
        for place, each in enumerate(self.lines):
            each.title.setText(tr("Rule {number} pays", number=place + 1))
            each.move_up_button.setVisible(place > 0)
            each.remove_button.setVisible(len(self.lines) > 1)
            if place in problems:
                say(each.summary, problems[place])
            else:
                line = each.read()
                say(
                    each.summary,
                    tr("{case}: {pay}", case=conditions_words(line.when), pay=pay_words(line.pays)),
                    "note",
                )
        self.another.setEnabled(len(self.lines) < MAX_LINES)
        odds = None if problems.keys() - {"name"} else fresh_bet_odds(bet, self._rules.decks)
        self.odds.clear()
        if odds:
            chance = format_percent(odds.win_chance, 4 if odds.win_chance < 0.001 else 2)
            self.odds.show_figures(Headline(chance), Headline(format_percent(odds.edge), sign=odds.edge < 0))
        self._example.show_bet(bet if odds and odds.win_chance else None)
        say(
            self.cost_note,
            *(describe_cost(odds, self._rules) if odds else (next(iter(problems.values())), "error")),
        )

    def _submit(self) -> None:
        bet, problems = self._read()
        if problems:
            say(self.cost_note, next(iter(problems.values())))
            (self.name if "name" in problems else self).setFocus()
        else:
            self.accept()
            self._save(bet)


def starting_bet() -> Bet:
    return Bet("", "", Side.TIE, (Line.of(Fraction(10), {"winner_total": 9, "winner_cards": 3}),))
