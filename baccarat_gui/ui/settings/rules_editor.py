"""The fields for a table's rules."""

from PySide6.QtCore import QLineF, QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QLabel, QLayout, QWidget

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import DECKS, TIE_PAYS, table_problems
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import box, downward, draw_lines, ink
from baccarat_gui.ui.settings.bets_page import BetsPage
from baccarat_gui.ui.settings.cost_panel import CostPanel
from baccarat_gui.ui.settings.fields import MAX_TYPED_NUMBER, LimitsField
from baccarat_gui.ui.settings.money_page import MoneyPage
from baccarat_gui.ui.theme import INK, PAPER, SEAT_COLOURS, colour
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    column,
    decimal,
    form,
    label,
    number,
    panel,
    row,
    say,
    scrolling,
)
from baccarat_gui.ui.widgets.options import Options
from baccarat_gui.ui.widgets.picture import Picture


class RulesEditor(QObject):
    """The pages that edit one `Rules`, and show its costs and its problems as they change."""

    edited = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._loading = False
        self._name, self._read = Rules().name, (Rules(), dict[str, str]())
        self._notes: dict[str, QLabel] = {}
        self.decks = number(0, MAX_TYPED_NUMBER, name=tr("Decks"))
        self.cut_card = number(0, MAX_TYPED_NUMBER, name=tr("Cards cut off"))
        self.cut_card.setToolTip(
            tr("The number of cards behind the cutting card. The shoe ends soon after that card comes out.")
        )
        self.banker = Options(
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
        self.commission = decimal(0, MAX_TYPED_NUMBER, 0, 0.25, "%")
        self.commission.setAccessibleName(tr("Commission"))
        self.tie_pays = Options({pay: tr("{pay} to 1", pay=pay) for pay in TIE_PAYS})
        self.limits = {
            "main_limits": LimitsField(tr("Player and Banker")),
            "side_limits": LimitsField(tr("Tie and side bets")),
        }
        self.marked = QCheckBox(tr("Collect commission at the end of the shoe"))
        self.both_sides = QCheckBox(tr("Allow bets on Player and Banker together"))
        self.side_needs_main = QCheckBox(tr("Side bets need a Player or Banker bet"))
        self.cost_panel, self.bets, self.money = CostPanel(), BetsPage(), MoneyPage()
        self._shoe = Picture(self._draw_shoe, 24)
        self.table_page = self._table_page()
        for signal in (
            *(spin.valueChanged for spin in (self.decks, self.cut_card)),
            self.commission.valueChanged,
            *(each.changed for each in (self.banker, self.tie_pays)),
            *(each.changed for each in self.limits.values()),
            *(each.toggled for each in (self.marked, self.both_sides, self.side_needs_main)),
            self.bets.edited,
            self.money.edited,
        ):
            signal.connect(self._changed)

    def _table_page(self) -> QWidget:
        def noted(field: str, editor: QWidget | QLayout) -> QLayout:
            self._notes[field] = label(wrap=True)
            return column(editor, self._notes[field], spacing=3)

        commission = row(self.commission, self.marked, STRETCH, spacing=16)
        terms = form((tr("Commission"), noted("commission", commission)), (tr("Tie pays"), self.tie_pays))
        pays = panel(tr("Payouts"), self.banker, terms)
        limits = panel(
            tr("Bet limits"),
            form(*((field.name, noted(key, field)) for key, field in self.limits.items())),
            STRETCH,
            self.both_sides,
            self.side_needs_main,
        )
        cards = form(
            (tr("Decks"), noted("decks", self.decks)), (tr("Cards cut off"), noted("cut_card", self.cut_card))
        )
        shoe = panel(tr("Shoe"), cards, self._shoe)
        below = row(limits, shoe, spacing=10)
        page = column(pays, below)
        for line, shares in ((below, (3, 2)), (page, (0, 1))):
            for place, share in enumerate(shares):
                line.setStretch(place, share)
        page.setContentsMargins(0, 10, 0, 0)
        return scrolling(page)

    def load(self, rules: Rules) -> None:
        self._loading, self._name = True, rules.name
        self.decks.setValue(rules.decks)
        self.cut_card.setValue(rules.cut_card)
        self.banker.choose(rules.banker)
        self.commission.setValue(float(rules.commission))
        self.tie_pays.choose(rules.tie_pays)
        for name, field in self.limits.items():
            field.show_limits(getattr(rules, name))
        self.marked.setChecked(rules.commission_marked)
        self.both_sides.setChecked(rules.both_sides)
        self.side_needs_main.setChecked(rules.side_needs_main)
        self.bets.load(rules)
        self.money.load(rules)
        self._loading = False
        self._review()

    def read(self) -> tuple[Rules, dict[str, str]]:
        """The rules in the fields, and what is wrong with them."""
        return self._read

    def _changed(self) -> None:
        if not self._loading:
            self._review()
            self.edited.emit()

    def _review(self) -> None:
        rules = Rules(
            name=self._name,
            decks=self.decks.value(),
            cut_card=self.cut_card.value(),
            banker=self.banker.chosen,
            commission=self.commission.exact,
            tie_pays=self.tie_pays.chosen,
            main_limits=self.limits["main_limits"].limits,
            side_limits=self.limits["side_limits"].limits,
            both_sides=self.both_sides.isChecked(),
            side_needs_main=self.side_needs_main.isChecked(),
            commission_marked=self.marked.isChecked(),
            **self.bets.read(),
            **self.money.read(),
        )
        problems = {}
        for problem in table_problems(rules):
            about = f"{bet_name(str(problem.path[1]), rules)}: " if len(problem.path) > 1 else ""
            problems[problem.key] = about + problem.text
        self._read = rules, problems
        commissioned = rules.banker is BankerRule.COMMISSION
        self.commission.setEnabled(commissioned or "commission" in problems)
        self.marked.setEnabled(commissioned)
        for name, note in self._notes.items():
            say(note, problems.get(name, ""))
        for field in self.limits.values():
            field.show_currency(rules.currency)
        priced = not problems.keys() & {"decks", "commission"}
        self.cost_panel.show_table(rules, fresh_odds(rules) if priced else {})
        self.bets.price(rules, possible=priced)
        self.money.follow(rules)
        self._shoe.update()

    def _draw_shoe(self, painter: QPainter, area: QRectF) -> None:
        """The pack from its side, with the cutting card standing out of it."""
        rules, problems = self._read
        if problems.keys() & {"decks", "cut_card"}:
            return
        tall, deck = min(area.height() - 18, 56), (area.width() - 12) / DECKS[-1]
        pack = QRectF(6, area.bottom() - tall - 6, deck * rules.decks, tall)
        tray = QRectF(0, pack.center().y(), area.width(), tall / 2 + 6)
        box(painter, tray, 5, downward(tray, "#4d2c1b", "#1d120c"))
        box(painter, pack, 2, PAPER)
        ink(painter, None, colour(INK, 0.45))
        edges = (x + 0.5 for x in range(int(pack.left()) + 2, int(pack.right()), 3))
        draw_lines(painter, (QLineF(x, pack.top(), x, pack.bottom()) for x in edges))
        cut = pack.right() - deck * rules.cut_card / len(DECK)
        box(painter, QRectF(cut - 2, pack.top() - 8, 4, tall + 8), 1.5, SEAT_COLOURS[0], INK, 0.6)
