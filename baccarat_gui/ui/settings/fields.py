"""The number fields that the pages of Settings share.

They accept far larger numbers than the rules allow. A wrong number can then be typed in full and explained,
where a stricter field would silently cut it short.
"""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.rules import Limits
from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import row
from baccarat_gui.ui.widgets.number_fields import DecimalSpinBox, prepare_spin_box, whole_number_field

MAX_TYPED_NUMBER = 999  # for decks, cards and percentages
_MAX_TYPED_PAYOUT = 999_000  # to 1
_MAX_TYPED_AMOUNT = 2_000_000_000  # in whole units of the currency

PAGE_TOP_MARGIN = 10  # the pixels between the row of tabs and the contents of a page


def width_of_digits(widget: QWidget, count: int) -> int:
    """Return the width in pixels of `count` digits in the widget's font. Such a width grows with the font."""
    return widget.fontMetrics().horizontalAdvance("0") * count


def amount_field(name: str) -> QSpinBox:
    """Make a field for money in whole units, not cents. `name` is what a screen reader calls the field."""
    field = whole_number_field(0, _MAX_TYPED_AMOUNT, accessible_name=name)
    field.setMinimumWidth(width_of_digits(field, 11))
    return field


class PayoutField(DecimalSpinBox):
    """A field for a payout, which reads like "8 to 1". `name` is what a screen reader calls the field."""

    def __init__(self, name: str, payout: Fraction) -> None:
        super().__init__(0, _MAX_TYPED_PAYOUT)
        # A translation may have words on either side of the number.
        prefix, _, suffix = tr("{pay} to 1").partition("{pay}")
        self.setPrefix(prefix)
        self.setSuffix(suffix)
        self.setAccessibleName(name)
        self.setValue(float(payout))
        self.setFixedWidth(width_of_digits(self, 15))
        prepare_spin_box(self)


class LimitsField(QWidget):
    """A pair of fields for a minimum and a maximum bet. `name` says which bets they apply to."""

    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self._minimum = amount_field(f"{name}: {tr('minimum')}")
        self._maximum = amount_field(f"{name}: {tr('maximum')}")
        self.amount_fields = (self._minimum, self._maximum)
        layout = row(self._minimum, label("–"), self._maximum, spacing=6)
        for field in self.amount_fields:
            layout.setStretchFactor(field, 1)
            field.valueChanged.connect(self.changed)
        self.setLayout(layout)

    @property
    def limits(self) -> Limits:
        """The minimum and the maximum, in cents."""
        return self._minimum.value() * DOLLAR, self._maximum.value() * DOLLAR

    def show_limits(self, limits: Limits) -> None:
        """Fill in the fields from a minimum and a maximum in cents."""
        minimum, maximum = limits
        self._minimum.setValue(minimum // DOLLAR)
        self._maximum.setValue(maximum // DOLLAR)

    def show_currency(self, currency: str) -> None:
        """Put the currency's sign in front of both amounts."""
        prefix = currency_prefix(currency)
        for field in self.amount_fields:
            # Setting a prefix rewrites the text, which must not happen while somebody is typing.
            if field.prefix() != prefix:
                field.setPrefix(prefix)
