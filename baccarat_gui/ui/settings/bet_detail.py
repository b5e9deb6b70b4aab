"""One bet's terms at this table: its pays, its print and its limits."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.bet_wording import pay_labels, pay_table, wins_when
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import Entry
from baccarat_gui.core.rules import Limits
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.ui.settings.example_hand import ExampleHand
from baccarat_gui.ui.settings.fields import LimitsField, PayoutField
from baccarat_gui.ui.widgets.kit import STRETCH, button, check, column, label, row


class BetDetail(QWidget):
    """`bet` has its usual name. `entry` is given for a bet of the catalogue."""

    changed = Signal()
    edit_wanted = Signal()
    delete_wanted = Signal()

    def __init__(
        self,
        bet: Bet,
        entry: Entry | None,
        pays: tuple[Fraction, ...],
        label_: str,
        limits: Limits | None,
        usual: Limits,
    ) -> None:
        super().__init__()
        self.bet = bet
        self.cost_note = label(wrap=True)
        words = label("\n".join(pay_table(bet)) if bet.own else wins_when(bet), wrap=True)
        layout = column(label(bet.title, "strong", wrap=True), words, spacing=6)
        if entry and entry.known_as:
            layout.addWidget(
                label(tr("Known in casinos as {names}", names=tr(entry.known_as)), "note", wrap=True)
            )
        layout.addWidget(self.cost_note)
        self.pays: list[PayoutField] = []
        for name, pay in zip(
            pay_labels(entry) if len(pays) > 1 and entry else [tr("Payout")], pays, strict=False
        ):
            self.pays.append(PayoutField(name, pay))
            self.pays[-1].valueChanged.connect(self.changed)
            line = row(label(name, wrap=True), self.pays[-1])
            line.setStretch(0, 1)
            layout.addLayout(line)
        if bet.own:
            layout.addLayout(
                row(
                    button(tr("Edit…"), self.edit_wanted.emit),
                    button(tr("Delete"), self.delete_wanted.emit),
                    STRETCH,
                )
            )
        self.name_field = QLineEdit(label_, maxLength=MAX_NAME_LENGTH, placeholderText=bet.title)
        self.name_field.setAccessibleName(tr("Name on the table"))
        self.has_own_limits, self.limits = (
            check(tr("Give this bet its own limits"), limits is not None),
            LimitsField(bet.title),
        )
        self.limits.show_limits(limits or usual)
        layout.addLayout(row(label(tr("Name on the table")), self.name_field))
        layout.addWidget(self.has_own_limits)
        layout.addWidget(self.limits)
        self.example = ExampleHand()
        layout.addSpacing(6)
        layout.addWidget(self.example, 1000)
        layout.addStretch(1)  # for a bet that has no example
        layout.setContentsMargins(0, 0, 4, 0)
        self.setLayout(layout)
        self.limits.setVisible(limits is not None)
        self.has_own_limits.toggled.connect(self.limits.setVisible)
        for signal in (self.name_field.textChanged, self.has_own_limits.toggled, self.limits.changed):
            signal.connect(self.changed)
