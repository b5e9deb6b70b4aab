"""A bet size and a bankroll that suit the table, without forgetting what the person typed."""

from contextlib import suppress

import msgspec
from PySide6.QtWidgets import QSpinBox

from baccarat_gui.core.money import DOLLAR, DOLLARS, currency_prefix
from baccarat_gui.core.rules import Rules

_Pair = tuple[int, int]  # the bet size and the bankroll, in whole units of a currency


class BetAndBankroll:
    """Looks after a pair of fields as the table changes.

    What the person types is remembered for each currency. A table that would refuse that bet shows
    its nearest limit instead, and a bankroll in proportion. Those do not replace what was typed.
    """

    def __init__(self, bet_size: QSpinBox, bankroll: QSpinBox) -> None:
        self._bet_size = bet_size
        self._bankroll = bankroll
        self._usual = bet_size.value(), bankroll.value()
        self._typed: dict[str, _Pair] = {}
        self._currency = DOLLARS
        self._fitting = False
        bet_size.valueChanged.connect(self._remember)
        bankroll.valueChanged.connect(self._remember)

    def _remember(self) -> None:
        if not self._fitting:
            self._typed[self._currency] = self._bet_size.value(), self._bankroll.value()

    def follow(self, rules: Rules, bet: str) -> None:
        """Show the amounts for this bet at this table."""
        self._currency = rules.currency
        bet_size, bankroll = self._typed.get(rules.currency, self._usual)
        least, most = (limit // DOLLAR for limit in rules.limits(bet))
        allowed = min(max(bet_size, least), most)
        self._fitting = True
        for field, amount in ((self._bet_size, allowed), (self._bankroll, bankroll * allowed // bet_size)):
            field.setPrefix(currency_prefix(rules.currency))
            field.setValue(min(amount, field.maximum()))
        self._fitting = False

    def state(self) -> dict[str, list[int]]:
        return {currency: list(amounts) for currency, amounts in self._typed.items()}

    def restore(self, state: object) -> None:
        """Take up what `state` gave. Anything else is passed over."""
        with suppress(msgspec.ValidationError):
            stored = msgspec.convert(state, dict[str, _Pair])
            self._typed = {currency: amounts for currency, amounts in stored.items() if min(amounts) > 0}
