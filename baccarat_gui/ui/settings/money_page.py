"""A table's currency and chips."""

from typing import Any

from PySide6.QtCore import QRectF, QSignalBlocker, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR, MOST_CHIPS
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_CURRENCY_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import saved
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.tiles import tile
from baccarat_gui.ui.settings.fields import amount_field
from baccarat_gui.ui.widgets.kit import check, column, label, panel, row
from baccarat_gui.ui.widgets.options import Options
from baccarat_gui.ui.widgets.picture import Picture

_COMMON = ("$", "HK$", "MOP$", "S$", "A$", "£", "€", "¥", "₩", "₱")


class MoneyPage(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.currency = QLineEdit(maxLength=2 * MAX_CURRENCY_LENGTH)
        self.currency.setAccessibleName(tr("Currency"))
        self.currency.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 12)
        self.common_currencies = Options({sign: sign for sign in _COMMON}, equal=False)
        self.common_currencies.changed.connect(lambda: self.currency.setText(self.common_currencies.chosen))
        self.use_usual_chips = check(tr("Use the usual chips for this table's limits"))
        self.chip_fields = [
            amount_field(tr("Chip {number}", number=place + 1)) for place in range(MOST_CHIPS)
        ]
        self._rack = Picture(self._draw_rack, 80)
        note = tr("Each player has a separate balance in each currency. Money is never exchanged.")
        other = row(label(tr("Or type a sign")), self.currency, label(note, "note", wrap=True), spacing=12)
        other.setStretch(2, 1)
        layout = column(
            panel(tr("Currency"), self.common_currencies, other),
            panel(tr("Chips"), self.use_usual_chips, self._rack, row(*self.chip_fields, spacing=4)),
        )
        layout.setStretch(1, 1)
        layout.setContentsMargins(0, 10, 0, 0)
        self.setLayout(layout)
        for field in self.chip_fields:
            field.setSpecialValueText(tr("None"))
        for signal in (
            self.currency.textChanged,
            self.use_usual_chips.toggled,
            *(each.valueChanged for each in self.chip_fields),
        ):
            signal.connect(self.edited)

    def load(self, rules: Rules) -> None:
        self.currency.setText(rules.currency)
        self.use_usual_chips.setChecked(not rules.chips)
        self._fill(rules.rack)

    def read(self) -> dict[str, Any]:
        """The fields of `Rules` that this page edits."""
        chips = sorted({field.value() * DOLLAR for field in self.chip_fields} - {0})
        return {
            "currency": self.currency.text().strip(),
            "chips": () if self.use_usual_chips.isChecked() else tuple(chips),
        }

    def follow(self, rules: Rules) -> None:
        if self.use_usual_chips.isChecked():
            self._fill(rules.rack)
        for field in self.chip_fields:
            field.setEnabled(not self.use_usual_chips.isChecked())
        with QSignalBlocker(self.common_currencies):
            self.common_currencies.choose_if_offered(rules.currency)
        self._rack.update()

    def _draw_rack(self, painter: QPainter, area: QRectF) -> None:
        pitch = area.width() / len(self.chip_fields)
        with tile(painter, area.width(), area.height(), "green"):
            for place, field in enumerate(self.chip_fields):
                if field.value():
                    with saved(
                        painter,
                        (place + 0.5) * pitch,
                        area.center().y(),
                        scale=min(pitch, area.height()) / 78,
                    ):
                        chip(field.value() * DOLLAR).paint(painter)

    def _fill(self, rack: tuple[int, ...]) -> None:
        for field, cents in zip(self.chip_fields, (*rack, *[0] * MOST_CHIPS), strict=False):
            with QSignalBlocker(field):
                field.setValue(cents // DOLLAR)
