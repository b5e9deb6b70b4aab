"""Fields that the pages of Settings share.

They take far more than the rules allow, so that a wrong figure is named and not cut short as it is typed.
"""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.rules import Limits
from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.kit import label, number, padded, row
from baccarat_gui.ui.widgets.numbers import DecimalNumber

MAX_TYPED_NUMBER = 999
_ROOMY_AMOUNT = 2_000_000_000


def amount_field(name: str) -> QSpinBox:
    made = number(0, _ROOMY_AMOUNT, name=name)
    made.setMinimumWidth(made.fontMetrics().horizontalAdvance("0") * 11)
    return made


class PayoutField(DecimalNumber):
    def __init__(self, name: str, pays: Fraction) -> None:
        super().__init__(0, MAX_TYPED_NUMBER * 1000)
        before, _, after = tr("{pay} to 1").partition("{pay}")
        self.setPrefix(before)
        self.setSuffix(after)
        self.setAccessibleName(name)
        self.setValue(float(pays))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 15)
        padded(self)


class LimitsField(QWidget):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.ends = [amount_field(f"{name}: {end}") for end in (tr("minimum"), tr("maximum"))]
        layout = row(self.ends[0], label("–"), self.ends[1], spacing=6)
        for place, end in enumerate(self.ends):
            layout.setStretch(2 * place, 1)
            end.valueChanged.connect(self.changed)
        self.setLayout(layout)

    @property
    def limits(self) -> Limits:
        return self.ends[0].value() * DOLLAR, self.ends[1].value() * DOLLAR

    def show_limits(self, limits: Limits) -> None:
        for end, cents in zip(self.ends, limits, strict=True):
            end.setValue(cents // DOLLAR)

    def show_currency(self, currency: str) -> None:
        for end in self.ends:
            show_currency(end, currency)


def show_currency(field: QSpinBox, currency: str) -> None:
    # Setting a prefix rewrites the text, which must not happen under someone's typing.
    if field.prefix() != currency_prefix(currency):
        field.setPrefix(currency_prefix(currency))
