"""The editor for one table's rules. It holds the Rules page itself, and joins it to the other pages."""

from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLabel, QLayout, QWidget

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import usual_hand_count
from baccarat_gui.core.validation import TIE_PAYS, table_problems
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.ui.settings.bets_page import BetsPage
from baccarat_gui.ui.settings.cost_panel import CostPanel
from baccarat_gui.ui.settings.felt_page import FeltPage
from baccarat_gui.ui.settings.fields import MAX_TYPED_NUMBER, PAGE_TOP_MARGIN, LimitsField
from baccarat_gui.ui.settings.money_page import MoneyPage
from baccarat_gui.ui.settings.shoe_picture import draw_shoe_from_the_side
from baccarat_gui.ui.widgets.labels import label, plain_tooltip, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import (
    STRETCH,
    captioned_field_row,
    column,
    form_layout,
    framed_box,
    row,
    scroll_area_for,
    titled_box,
)
from baccarat_gui.ui.widgets.number_fields import decimal_field, whole_number_field
from baccarat_gui.ui.widgets.options import OptionButtons
from baccarat_gui.ui.widgets.picture import DialogPicture

_COMMISSION_STEP = 0.25  # percent


class RulesEditor(QObject):
    """The widgets that edit one `Rules`, and that show its costs and its problems as it changes.

    The editor is not a widget. The dialog lays out its five parts: `rules_page`, `bets`, `money`, `felt`
    and `cost_panel`. After `load` and after every edit, `edited_rules` and `problems` are up to date.
    """

    edited = Signal()  # the person has changed a field; `load` does not emit this

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.edited_rules = Rules()  # what the fields say, even if it could not be played
        self.problems: dict[str, str] = {}  # a message for each field of `Rules`, or side bet, that is wrong
        self._loaded_rules = self.edited_rules
        self._loading = False
        self._problem_notes: dict[str, QLabel] = {}  # the labels under the fields, keyed like `problems`

        self.cost_panel = CostPanel()
        self.bets = BetsPage()
        self.bets.edited.connect(self._on_edited)
        self.money = MoneyPage()
        self.money.edited.connect(self._on_edited)
        self.felt = FeltPage()
        self.felt.edited.connect(self._on_edited)
        self.rules_page = self._make_rules_page()

    def show_usual_felt(self, felt: str) -> None:
        """Show the person's usual felt, which a table has if it has no colour of its own."""
        self.cost_panel.show_cloth(felt)
        self.felt.show_usual_felt(felt)

    # The Rules page

    def _make_rules_page(self) -> QWidget:
        payouts_panel = self._make_payouts_panel()
        limits_panel = self._make_limits_panel()
        shoe_panel = self._make_shoe_panel()
        lower_row = row(limits_panel, shoe_panel, spacing=10)
        lower_row.setStretchFactor(limits_panel, 3)
        lower_row.setStretchFactor(shoe_panel, 2)
        layout = column(payouts_panel, lower_row)
        layout.setStretchFactor(lower_row, 1)
        layout.setContentsMargins(0, PAGE_TOP_MARGIN, 0, 0)
        return scroll_area_for(layout)

    def _make_payouts_panel(self) -> QWidget:
        """Make the fields for what Banker and Tie pay.

        Banker wins a little more often than Player. A casino makes up for that either with a commission,
        which is a share of each Banker win, or by paying less on one kind of win.
        """
        self.banker = OptionButtons(
            {
                BankerRule.COMMISSION: (tr("Commission"), tr("Taken from every Banker win")),
                BankerRule.SIX_PAYS_HALF: (
                    tr("Banker 6 pays half"),
                    tr("No commission. Half payout if Banker wins on 6."),
                ),
                BankerRule.THREE_CARD_7_PUSHES: (
                    tr("A three-card 7 pushes"),
                    tr("No commission. Bet returned if Banker wins this way."),
                ),
            }
        )
        self.commission = decimal_field(0, MAX_TYPED_NUMBER, value=0, step=_COMMISSION_STEP, suffix="%")
        self.commission.setAccessibleName(tr("Commission"))
        self.commission_marked = QCheckBox(tr("Collect commission at the end of the shoe"))
        self.tie_pays = OptionButtons({payout: tr("{pay} to 1", pay=payout) for payout in TIE_PAYS})

        self.banker.changed.connect(self._on_edited)
        self.commission.valueChanged.connect(self._on_edited)
        self.commission_marked.toggled.connect(self._on_edited)
        self.tie_pays.changed.connect(self._on_edited)

        commission_row = row(self.commission, self.commission_marked, STRETCH, spacing=16)
        fields = form_layout(
            (tr("Commission"), self._with_problem_notes(commission_row, "commission")),
            (tr("Tie pays"), self.tie_pays),
        )
        return titled_box(tr("Payouts"), self.banker, fields)

    def _make_limits_panel(self) -> QWidget:
        """Make the fields for how much may be bet, and for which bets may be made together."""
        # Each key is the field of `Rules` that the widget edits.
        self.limits = {
            "main_limits": LimitsField(tr("Player and Banker")),
            "side_limits": LimitsField(tr("Tie and side bets")),
        }
        self.both_sides = QCheckBox(tr("Allow bets on Player and Banker together"))
        self.side_needs_main = QCheckBox(tr("Side bets need a Player or Banker bet"))

        form_rows = []
        for problem_key, field in self.limits.items():
            field.changed.connect(self._on_edited)
            form_rows.append((field.name, self._with_problem_notes(field, problem_key)))
        self.both_sides.toggled.connect(self._on_edited)
        self.side_needs_main.toggled.connect(self._on_edited)
        return titled_box(
            tr("Bet limits"), form_layout(*form_rows), STRETCH, self.both_sides, self.side_needs_main
        )

    def _make_shoe_panel(self) -> QWidget:
        self.decks = whole_number_field(0, MAX_TYPED_NUMBER, accessible_name=tr("Decks"))
        self.cut_card = whole_number_field(0, MAX_TYPED_NUMBER, accessible_name=tr("Cards cut off"))
        self.cut_card.setToolTip(
            tr("The number of cards behind the cutting card. The shoe ends soon after that card comes out.")
        )
        self.one_more_hand = QCheckBox(tr("One more hand after the cutting card"))
        explanation = (
            tr("Without this, the shoe ends with the hand in which the cutting card comes out."),
            tr("A change applies from the next shoe."),
        )
        self.one_more_hand.setToolTip(plain_tooltip("\n".join(explanation)))
        self.one_more_hand.setAccessibleDescription(" ".join(explanation))
        self._shoe_length = label(role="note")
        self._shoe_picture = DialogPicture(self._draw_shoe, min_height=24)

        self.decks.valueChanged.connect(self._on_edited)
        self.cut_card.valueChanged.connect(self._on_edited)
        self.one_more_hand.toggled.connect(self._on_edited)

        numbers = captioned_field_row((tr("Decks"), self.decks, 1), (tr("Cards cut off"), self.cut_card, 1))
        fields = self._with_problem_notes(numbers, "decks", "cut_card")
        heading = row(label(tr("Shoe"), "heading"), STRETCH, self._shoe_length)
        return framed_box(
            column(heading, fields, self.one_more_hand, self._shoe_picture, margin=12, spacing=6)
        )

    def _with_problem_notes(self, fields: QWidget | QLayout, *problem_keys: str) -> QLayout:
        """Put a label under some fields for each key, to show that problem whenever there is one."""
        notes = {problem_key: label(wrap=True) for problem_key in problem_keys}
        self._problem_notes.update(notes)
        return column(fields, *notes.values(), spacing=3)

    @property
    def _shoe_is_possible(self) -> bool:
        return "decks" not in self.problems and "cut_card" not in self.problems

    def _draw_shoe(self, painter: QPainter, area: QRectF) -> None:
        if self._shoe_is_possible:
            draw_shoe_from_the_side(painter, area, self.edited_rules)

    # Between the fields and a `Rules`

    def load(self, rules: Rules) -> None:
        """Fill in every page from a table."""
        self._loading = True
        self._loaded_rules = rules
        self.decks.setValue(rules.decks)
        self.cut_card.setValue(rules.cut_card)
        self.one_more_hand.setChecked(rules.one_more_hand)
        self.banker.choose(rules.banker)
        self.commission.setValue(float(rules.commission))
        self.tie_pays.choose(rules.tie_pays)
        self.limits["main_limits"].show_limits(rules.main_limits)
        self.limits["side_limits"].show_limits(rules.side_limits)
        self.commission_marked.setChecked(rules.commission_marked)
        self.both_sides.setChecked(rules.both_sides)
        self.side_needs_main.setChecked(rules.side_needs_main)
        self.bets.load(rules)
        self.money.load(rules)
        self.felt.load(rules)
        self._loading = False
        self._refresh()

    def _read_fields(self) -> Rules:
        return replace(
            self._loaded_rules,
            decks=self.decks.value(),
            cut_card=self.cut_card.value(),
            one_more_hand=self.one_more_hand.isChecked(),
            banker=self.banker.chosen,
            commission=self.commission.exact,
            tie_pays=self.tie_pays.chosen,
            main_limits=self.limits["main_limits"].limits,
            side_limits=self.limits["side_limits"].limits,
            both_sides=self.both_sides.isChecked(),
            side_needs_main=self.side_needs_main.isChecked(),
            commission_marked=self.commission_marked.isChecked(),
            **self.bets.read(),
            **self.money.read(),
            **self.felt.read(),
        )

    def _on_edited(self) -> None:
        # Filling in a field sends the same signal as an edit does.
        if self._loading:
            return
        self._refresh()
        self.edited.emit()

    def _refresh(self) -> None:
        """Read the fields, check the rules, and show the result on every page."""
        rules = self._read_fields()
        self.edited_rules = rules
        self.problems = _describe_problems(rules)
        self._refresh_rules_page()
        has_odds = "decks" not in self.problems and "commission" not in self.problems
        self.cost_panel.show_table(rules, fresh_odds(rules) if has_odds else {})
        self.bets.show_odds(rules, has_odds=has_odds)
        self.money.refresh(rules)

    def _refresh_rules_page(self) -> None:
        takes_commission = self.edited_rules.banker is BankerRule.COMMISSION
        # A wrong commission stays editable even if it is not used, or it could not be corrected.
        self.commission.setEnabled(takes_commission or "commission" in self.problems)
        self.commission_marked.setEnabled(takes_commission)
        for problem_key, note in self._problem_notes.items():
            show_or_hide_note(note, self.problems.get(problem_key, ""))
        for field in self.limits.values():
            field.show_currency(self.edited_rules.currency)
        self._shoe_length.setText(_shoe_length_text(self.edited_rules) if self._shoe_is_possible else "")
        self._shoe_picture.update()


def _shoe_length_text(rules: Rules) -> str:
    hands = usual_hand_count(rules.decks, rules.cut_card, one_more_hand=rules.one_more_hand)
    return tr_plural("About {count} hand", "About {count} hands", hands)


def _describe_problems(rules: Rules) -> dict[str, str]:
    """Return a message for each field or side bet that is wrong. A bet's message starts with its name."""
    messages = {}
    for problem in table_problems(rules):
        is_about_one_bet = len(problem.path) > 1
        if is_about_one_bet:
            bet_id = str(problem.path[1])
            messages[problem.key] = f"{bet_name(bet_id, rules)}: {problem.text}"
        else:
            messages[problem.key] = problem.text
    return messages
