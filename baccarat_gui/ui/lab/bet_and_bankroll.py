"""Keeps the lab's bet size and bankroll suited to the table, without forgetting what the person typed."""

from typing import NamedTuple

import msgspec
from PySide6.QtWidgets import QSpinBox

from baccarat_gui.core.money import DOLLAR, DOLLARS, currency_prefix
from baccarat_gui.core.rules import Rules


class _TypedAmounts(NamedTuple):
    """The values of the two fields, in whole dollars or the like, not in cents."""

    bet_size: int
    bankroll: int


class BetAndBankroll:
    """Looks after the two fields as the table changes.

    What the person types is remembered for each currency. At a table that would refuse that bet size, the
    fields show the nearest limit instead, and a bankroll in proportion. Those do not replace what was typed.
    """

    def __init__(self, bet_size_field: QSpinBox, bankroll_field: QSpinBox) -> None:
        self._bet_size_field = bet_size_field
        self._bankroll_field = bankroll_field
        self._default_amounts = self._read_fields()
        self._typed_by_currency: dict[str, _TypedAmounts] = {}
        self._currency = DOLLARS
        self._is_fitting = False  # True while this class, and not the person, is changing the fields
        bet_size_field.valueChanged.connect(self._remember_typed_amounts)
        bankroll_field.valueChanged.connect(self._remember_typed_amounts)

    def _read_fields(self) -> _TypedAmounts:
        return _TypedAmounts(bet_size=self._bet_size_field.value(), bankroll=self._bankroll_field.value())

    def _remember_typed_amounts(self) -> None:
        if not self._is_fitting:
            self._typed_by_currency[self._currency] = self._read_fields()

    def fit_to_table(self, rules: Rules) -> None:
        """Show the amounts for this table's currency, within its limits for a bet on Banker."""
        self._currency = rules.currency
        typed = self._typed_by_currency.get(rules.currency, self._default_amounts)
        minimum_cents, maximum_cents = rules.limits("banker")
        bet_size = min(max(typed.bet_size, minimum_cents // DOLLAR), maximum_cents // DOLLAR)
        bankroll = typed.bankroll * bet_size // typed.bet_size
        self._is_fitting = True
        self._show_amount(self._bet_size_field, bet_size)
        self._show_amount(self._bankroll_field, bankroll)
        self._is_fitting = False

    def _show_amount(self, field: QSpinBox, amount: int) -> None:
        field.setPrefix(currency_prefix(self._currency))
        field.setValue(min(amount, field.maximum()))

    def state(self) -> dict[str, list[int]]:
        """Return the bet size and the bankroll that were typed in each currency, as JSON values."""
        return {
            currency: [typed.bet_size, typed.bankroll] for currency, typed in self._typed_by_currency.items()
        }

    def restore(self, state: object) -> None:
        """Remember the amounts that `state` returned earlier. Anything of another shape is ignored."""
        try:
            stored = msgspec.convert(state, dict[str, tuple[int, int]])
        except msgspec.ValidationError:
            return
        self._typed_by_currency = {}
        for currency, (bet_size, bankroll) in stored.items():
            if bet_size > 0 and bankroll > 0:
                self._typed_by_currency[currency] = _TypedAmounts(bet_size, bankroll)
