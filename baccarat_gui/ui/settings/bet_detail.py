"""The right half of the Bets page, which describes the selected bet and holds its fields."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import pay_table, payout_labels, wins_when
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CatalogueEntry
from baccarat_gui.core.rules import Limits, Rules
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.i18n import tr
from baccarat_gui.ui.settings.cost_panel import describe_cost
from baccarat_gui.ui.settings.example_hand import EXAMPLE_STRETCH, ExampleHand
from baccarat_gui.ui.settings.fields import LimitsField, PayoutField
from baccarat_gui.ui.widgets.controls import button, checkbox
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row


class BetDetail(QWidget):
    """One bet's description and cost, with fields for its payouts, its name on the felt and its limits."""

    changed = Signal()  # a field has been edited
    # Only a bet that the person invented has the buttons that send these two.
    edit_wanted = Signal()
    delete_wanted = Signal()

    def __init__(
        self,
        bet: Bet,
        *,
        catalogue_entry: CatalogueEntry | None,
        payouts: tuple[Fraction, ...],
        printed_name: str,
        own_limits: Limits | None,
        usual_limits: Limits,
    ) -> None:
        """`bet` has its usual name. `printed_name` is what this table calls it instead, and may be empty.

        Only a bet from the catalogue has a `catalogue_entry` and `payouts` to edit. A bet without
        `own_limits` has `usual_limits`, which are the table's limits for that kind of bet.
        """
        super().__init__()
        self.bet = bet
        self.cost_note = label(wrap=True)
        self.payout_fields: list[PayoutField] = []
        self.name_field = QLineEdit(printed_name, maxLength=MAX_NAME_LENGTH, placeholderText=bet.title)
        self.name_field.setAccessibleName(tr("Name on the table"))
        self.has_own_limits = checkbox(tr("Give this bet its own limits"), checked=own_limits is not None)
        self.limits = LimitsField(bet.title)
        self.limits.show_limits(own_limits or usual_limits)
        self._example = ExampleHand()

        layout = column(spacing=6)
        self._add_description(layout, catalogue_entry)
        if catalogue_entry is not None:
            self._add_payout_fields(layout, catalogue_entry, payouts)
        if bet.own:
            edit_button = button(tr("Edit…"), self.edit_wanted.emit)
            delete_button = button(tr("Delete"), self.delete_wanted.emit)
            layout.addLayout(row(edit_button, delete_button, STRETCH))
        layout.addLayout(row(label(tr("Name on the table")), self.name_field))
        layout.addWidget(self.has_own_limits)
        layout.addWidget(self.limits)
        layout.addSpacing(6)
        layout.addWidget(self._example, EXAMPLE_STRETCH)
        layout.addStretch(1)  # takes the spare height if the bet has no example
        layout.setContentsMargins(0, 0, 4, 0)
        self.setLayout(layout)

        self.limits.setVisible(own_limits is not None)
        self.has_own_limits.toggled.connect(self.limits.setVisible)
        self.has_own_limits.toggled.connect(self.changed)
        self.name_field.textChanged.connect(self.changed)
        self.limits.changed.connect(self.changed)

    def _add_description(self, layout: QVBoxLayout, catalogue_entry: CatalogueEntry | None) -> None:
        """Add the bet's name, when it wins, what casinos call it and what it costs."""
        description = "\n".join(pay_table(self.bet)) if self.bet.own else wins_when(self.bet)
        layout.addWidget(label(self.bet.title, "strong", wrap=True))
        layout.addWidget(label(description, wrap=True))
        if catalogue_entry is not None and catalogue_entry.known_as:
            casino_names = tr("Known in casinos as {names}", names=tr(catalogue_entry.known_as))
            layout.addWidget(label(casino_names, "note", wrap=True))
        layout.addWidget(self.cost_note)

    def _add_payout_fields(
        self, layout: QVBoxLayout, catalogue_entry: CatalogueEntry, payouts: tuple[Fraction, ...]
    ) -> None:
        """Add a field for each payout. If there are several, each is named after the result that wins it."""
        names = payout_labels(catalogue_entry) if len(payouts) > 1 else [tr("Payout")]
        for name, payout in zip(names, payouts, strict=False):
            field = PayoutField(name, payout)
            field.valueChanged.connect(self.changed)
            self.payout_fields.append(field)
            name_label = label(name, wrap=True)
            field_row = row(name_label, field)
            field_row.setStretchFactor(name_label, 1)
            layout.addLayout(field_row)

    @property
    def payouts(self) -> tuple[Fraction, ...]:
        """The payouts in the fields. There are none unless the bet is from the catalogue."""
        return tuple(field.exact for field in self.payout_fields)

    @property
    def printed_name(self) -> str:
        """The name that has been typed, without spare spaces. It is empty if the bet keeps its usual name."""
        return " ".join(self.name_field.text().split())

    @property
    def own_limits(self) -> Limits | None:
        """The limits in the fields, in cents, or None if the bet has the table's usual limits."""
        return self.limits.limits if self.has_own_limits.isChecked() else None

    def show_cost(self, bet: Bet, rules: Rules) -> None:
        """Show what the bet costs at this table, and a hand that wins it. `bet` has the latest payouts."""
        odds = fresh_bet_odds(bet, rules.decks)
        cost = describe_cost(odds, rules)
        show_or_hide_note(self.cost_note, cost.text, cost.role)
        self._example.show_bet(bet if odds.win_chance > 0 else None)
        self.limits.show_currency(rules.currency)
