"""The trip planner's questions. The fields hold whole units of the table's currency, not cents."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.validation import MAX_LIMIT
from baccarat_gui.game.seats import MAX_BANKROLL
from baccarat_gui.i18n import tr
from baccarat_gui.training.practice_trip import HANDS_AN_HOUR, PracticePlan
from baccarat_gui.training.trip_plan import TripPlan
from baccarat_gui.ui.learning.emblems import small_emblem
from baccarat_gui.ui.widgets.controls import drop_down, set_drop_down_options
from baccarat_gui.ui.widgets.form_state import RememberedField, field_values, restore_field_values
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row, widget_with_layout
from baccarat_gui.ui.widgets.number_fields import (
    DecimalSpinBox,
    WholeNumberSpinBox,
    decimal_field,
    number_fields,
    whole_number_field,
)
from baccarat_gui.ui.widgets.pages import page_button
from baccarat_gui.ui.widgets.segments import SegmentedButtons
from baccarat_gui.ui.widgets.tiles import icon_view

# The answers that are one click away.
_USUAL_BANKROLLS = (20, 40, 60, 100)  # in minimum bets
_USUAL_BET_SIZES = (1, 2, 3, 5)  # in minimum bets
_USUAL_LOSS_LIMITS = (0.25, 0.5, 0.75, 1)  # as shares of the bankroll
_USUAL_HOURS = (1, 2, 3, 4)

_FEWEST_HOURS = 0.25
_MOST_HOURS = 48
_MOST_HANDS_AN_HOUR = 200
_LARGEST_BANKROLL = MAX_BANKROLL // DOLLAR


class _PlanAmounts(NamedTuple):
    """A plan's amounts, in whole units of a currency. They are stored as a list, in this order."""

    bankroll: int
    loss_limit: int
    bet_size: int

    def scaled_to_limits(self, table_minimum: int, table_maximum: int) -> "_PlanAmounts":
        """Return the nearest bet size that a table allows, with the other amounts changed in proportion."""
        bet_size = min(max(self.bet_size, table_minimum), table_maximum)
        bankroll = self.bankroll * bet_size // self.bet_size
        loss_limit = self.loss_limit * bet_size // self.bet_size
        return _PlanAmounts(
            bankroll=min(bankroll, _LARGEST_BANKROLL),
            loss_limit=min(loss_limit, _LARGEST_BANKROLL),
            bet_size=bet_size,
        )


class _QuestionRow(QWidget):
    """A picture, a name and a hint, with a field that takes any answer and buttons for the usual ones."""

    def __init__(
        self, name: str, heading: str, hint: str, field: WholeNumberSpinBox | DecimalSpinBox
    ) -> None:
        """`name` chooses the picture, and begins the buttons' object names."""
        super().__init__()
        self._field = field
        field.setAccessibleName(heading)
        field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._buttons = SegmentedButtons[int](name, heading, field.setValue)
        self._buttons.setStyleSheet("QPushButton { padding: 0; }")  # leaves room for long amounts

        labels = row(label(heading, "strong"), label(hint, wrap=True), spacing=12)
        labels.setStretch(1, 1)  # the hint takes the spare width
        labels_and_field = row(labels, field)
        labels_and_field.setStretch(0, 7)
        labels_and_field.setStretch(1, 3)
        picture = icon_view(small_emblem(name), 104, 90)
        beside_picture = column(STRETCH, labels_and_field, self._buttons, STRETCH, spacing=6)
        self.setLayout(row(picture, beside_picture, spacing=4))

    def offer(self, texts: Mapping[int, str]) -> None:
        """Show a button for each of these answers, and select the one that the field holds."""
        self._buttons.show_options(texts, self._field.value())


class PlanForm(QWidget):
    """Four questions, and two more behind "More options".

    The amounts that a person enters are remembered for each currency. A table that would refuse their
    bet size shows its nearest limit instead, and the other amounts in proportion. Those are not remembered.

    `default_plan` supplies the table, and any answers that the person has not entered.
    """

    changed = Signal()

    def __init__(self, default_plan: PracticePlan) -> None:
        super().__init__()
        self._default_plan = default_plan
        self._entered_amounts: dict[str, _PlanAmounts] = {}  # by currency
        self._loss_limit_share = 1.0  # of the bankroll
        self._hours_were_entered = False
        self._is_filling = False  # true while the form, and not the person, is changing the fields

        self.bankroll = whole_number_field(1, _LARGEST_BANKROLL, 1)
        self.bet_size = whole_number_field(1, MAX_LIMIT // DOLLAR, 1)
        self.hours = decimal_field(_FEWEST_HOURS, _MOST_HOURS, default_plan.hours, step=0.5)
        self.loss_limit = whole_number_field(1, _LARGEST_BANKROLL, 1)
        self.bet = drop_down({}, accessible_name=tr("Bet on"))
        self.pace = whole_number_field(
            1, _MOST_HANDS_AN_HOUR, HANDS_AN_HOUR, accessible_name=tr("Hands an hour")
        )
        self._bankroll_row = _QuestionRow(
            "bankroll", tr("Bankroll"), tr("The money that you bring"), self.bankroll
        )
        self._bet_size_row = _QuestionRow(
            "stake", tr("Bet size"), tr("What you bet on each hand"), self.bet_size
        )
        self._hours_row = _QuestionRow("hours", tr("Hours"), tr("How long you plan to play"), self.hours)
        self._loss_limit_row = _QuestionRow(
            "loss_limit", tr("Loss limit"), tr("You leave if you lose this much"), self.loss_limit
        )
        self._fill()
        self._lay_out()
        self._connect_fields()

    def _lay_out(self) -> None:
        """Stack the four questions, above the "More options" button and the row that it reveals."""
        self._more_button = page_button("more-options", tr("More options"), self._show_more_options)
        self.bet.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        options = row(label(tr("Bet on")), self.bet, label(tr("Hands an hour")), self.pace, spacing=12)
        options.setStretch(1, 1)
        self._more_options = widget_with_layout(options)
        self._more_options.hide()
        layout = column(spacing=10)
        for question in (self._bankroll_row, self._bet_size_row, self._hours_row, self._loss_limit_row):
            layout.addWidget(question, stretch=1)
        layout.addLayout(row(self._more_button, STRETCH))
        layout.addWidget(self._more_options)
        self.setLayout(layout)

    def _connect_fields(self) -> None:
        self.bankroll.valueChanged.connect(self._bankroll_entered)
        self.loss_limit.valueChanged.connect(self._loss_limit_entered)
        self.bet_size.valueChanged.connect(self._remember_amounts)
        self.hours.valueChanged.connect(self._hours_entered)
        self.bet.currentIndexChanged.connect(self._refresh)
        for field in number_fields(self):
            field.valueChanged.connect(self._refresh)
            field.typing.changed.connect(self._refresh)

    @property
    def plan(self) -> TripPlan:
        """What the fields hold. A field whose text cannot be read gives its last good number."""
        return TripPlan(
            rules=self._default_plan.rules,
            bankroll=self.bankroll.value() * DOLLAR,
            loss_limit=self.loss_limit.value() * DOLLAR,
            bet_size=self.bet_size.value() * DOLLAR,
            hours=self.hours.value(),
            hands_an_hour=self.pace.value(),
            bet=self.bet.currentData(),
        )

    def follow(self, default_plan: PracticePlan) -> None:
        """Move to this plan's table. The plan supplies any answers that the person has not entered."""
        if default_plan != self._default_plan:
            self._default_plan = default_plan
            self._fill()

    def _fill(self) -> None:
        """Set the fields for the current table, from what the person has entered or from the default plan."""
        default_plan = self._default_plan
        rules = default_plan.rules
        set_drop_down_options(self.bet, {bet: bet_name(bet, rules) for bet in rules.bets}, Side.BANKER.value)
        default_amounts = _PlanAmounts(
            bankroll=default_plan.bankroll // DOLLAR,
            loss_limit=default_plan.loss_limit // DOLLAR,
            bet_size=default_plan.bet_size // DOLLAR,
        )
        wanted_amounts = self._entered_amounts.get(rules.currency, default_amounts)
        amounts = wanted_amounts.scaled_to_limits(*self._bet_limits())

        self._is_filling = True
        for field, amount in (
            (self.bankroll, amounts.bankroll),
            (self.loss_limit, amounts.loss_limit),
            (self.bet_size, amounts.bet_size),
        ):
            field.setPrefix(currency_prefix(rules.currency))
            field.setValue(amount)
        if not self._hours_were_entered:
            self.hours.setValue(default_plan.hours)
        self._is_filling = False
        self._remember_loss_limit_share()
        self._refresh()

    def _bet_limits(self) -> tuple[int, int]:
        """Return the table's minimum and maximum for the selected bet, in whole units."""
        minimum_cents, maximum_cents = self._default_plan.rules.limits(self.bet.currentData())
        return minimum_cents // DOLLAR, maximum_cents // DOLLAR

    def _share_of_bankroll(self, share: float) -> int:
        return max(1, round(self.bankroll.value() * share))

    def _remember_loss_limit_share(self) -> None:
        self._loss_limit_share = min(self.loss_limit.value() / self.bankroll.value(), 1)

    def _bankroll_entered(self) -> None:
        """Move the loss limit too, so that it stays the same share of the bankroll."""
        if self._is_filling:
            return
        self._is_filling = True
        self.loss_limit.setValue(self._share_of_bankroll(self._loss_limit_share))
        self._is_filling = False
        self._remember_amounts()

    def _loss_limit_entered(self) -> None:
        if not self._is_filling:
            self._remember_loss_limit_share()
            self._remember_amounts()

    def _hours_entered(self) -> None:
        if not self._is_filling:
            self._hours_were_entered = True

    def _remember_amounts(self) -> None:
        if not self._is_filling:
            amounts = _PlanAmounts(self.bankroll.value(), self.loss_limit.value(), self.bet_size.value())
            self._entered_amounts[self._default_plan.rules.currency] = amounts

    def _refresh(self) -> None:
        """Bring the buttons for the usual answers up to date, and announce that the plan has changed."""
        if self._is_filling:
            return
        banker_minimum_cents, _ = self._default_plan.rules.limits(Side.BANKER)
        banker_minimum = banker_minimum_cents // DOLLAR
        bet_minimum, bet_maximum = self._bet_limits()
        bankrolls = [min(banker_minimum * bets, _LARGEST_BANKROLL) for bets in _USUAL_BANKROLLS]
        bet_sizes = [min(bet_minimum * bets, bet_maximum) for bets in _USUAL_BET_SIZES]
        loss_limits = [self._share_of_bankroll(share) for share in _USUAL_LOSS_LIMITS]

        self._bankroll_row.offer(self._money_texts(bankrolls))
        self._bet_size_row.offer(self._money_texts(bet_sizes))
        self._loss_limit_row.offer(self._money_texts(loss_limits))
        self._hours_row.offer({hours: str(hours) for hours in _USUAL_HOURS})
        self.changed.emit()

    def _money_texts(self, amounts: Sequence[int]) -> dict[int, str]:
        return {amount: self._default_plan.rules.money(amount * DOLLAR) for amount in amounts}

    def _show_more_options(self) -> None:
        self._more_options.show()
        if self._more_button.hasFocus():
            self.bet.setFocus()
        self._more_button.hide()

    def _plain_fields(self) -> dict[str, RememberedField]:
        """Return the fields that are stored as they stand, whatever the currency, by their stored names."""
        return {"bet": self.bet, "hours": self.hours, "pace": self.pace}

    def state(self) -> dict[str, Any]:
        """Return what the person has entered, as JSON values."""
        state = field_values(self._plain_fields())
        if not self._hours_were_entered:
            del state["hours"]
        state["amounts"] = {currency: list(amounts) for currency, amounts in self._entered_amounts.items()}
        return state

    def restore(self, state: Mapping[str, Any]) -> None:
        """Put back what the `state` method returned. Anything that makes no sense is ignored."""
        with suppress(msgspec.ValidationError):
            stored = msgspec.convert(state.get("amounts"), dict[str, _PlanAmounts])
            self._entered_amounts = {
                currency: amounts for currency, amounts in stored.items() if min(amounts) > 0
            }
        restore_field_values(self._plain_fields(), state)
        self._hours_were_entered = "hours" in state
        self._fill()
        if self.bet.currentData() != Side.BANKER or self.pace.value() != HANDS_AN_HOUR:
            self._show_more_options()
