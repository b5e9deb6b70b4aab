"""The table as it is being edited: its picture, and what each of its bets costs."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from baccarat_gui.analysis.odds import BetOdds
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_SIDE_BETS
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import box
from baccarat_gui.ui.art.tiles import tile
from baccarat_gui.ui.table.felt.miniature import draw_miniature
from baccarat_gui.ui.theme import FIELD, GAIN, GOLD
from baccarat_gui.ui.widgets.kit import STRETCH, column, grid, label, say, set_role, shrinkable
from baccarat_gui.ui.widgets.picture import Picture

_MOST_WITH_BARS, _MOST_BESIDE_A_PICTURE = 9, 13
_FULL_BAR = 0.15


def describe_cost(odds: BetOdds, rules: Rules) -> tuple[str, str]:
    """The sentence, and the role of the label that shows it."""
    if not odds.win_chance:
        return tr("This bet cannot win at this table"), "error"
    hundred = 100 * DOLLAR
    values = {
        "edge": format_percent(abs(odds.edge)),
        "amount": rules.money(round(abs(odds.edge) * hundred), always_cents=True),
        "hundred": rules.money(hundred),
    }
    if odds.edge < 0:
        return tr(
            "You have an edge of {edge}. On average, you win {amount} for every {hundred} you bet.", **values
        ), "good"
    return tr(
        "The house edge is {edge}. On average, you lose {amount} for every {hundred} you bet.", **values
    ), "note"


class CostPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 37)
        self._rules, self._cloth, self._edges = Rules(), "green", list[float]()
        self._picture, self._grid = Picture(self._draw_table, 70, 170), grid(12, 1)
        self._best, self._verdict = label(role="bold", wrap=True), label(wrap=True)
        self._grid.setColumnStretch(0, 1)
        for place, text in enumerate((tr("Wins"), tr("House edge")), 1):
            self._cell(0, place).setText(text)
            set_role(self._cell(0, place), "note")
        heading = label(tr("What each bet costs"), "heading")
        layout = column(
            self._picture, heading, self._grid, STRETCH, self._best, self._verdict, margin=12, spacing=6
        )
        layout.setStretch(0, 20)
        self.setLayout(layout)

    def show_cloth(self, cloth: str) -> None:
        self._cloth = cloth
        self._picture.update()

    def show_table(self, rules: Rules, odds: Mapping[str, BetOdds]) -> None:
        """A bet that is missing from `odds` cannot be priced as it stands."""
        self._rules = rules
        self._picture.setVisible(len(rules.bets) <= _MOST_BESIDE_A_PICTURE)
        listed = rules.bets[: len(MAIN_BETS) + MAX_SIDE_BETS]
        self._edges = [float(odds[bet].edge) if bet in odds else 0 for bet in listed]
        self._grid.setVerticalSpacing(8 if len(listed) <= _MOST_WITH_BARS else 1)
        self.update()
        for line in range(1, max(len(listed) + 1, self._grid.rowCount())):
            bet = listed[line - 1] if line <= len(listed) else ""
            each = odds.get(bet)
            figures = (format_percent(each.win_chance), format_percent(each.edge)) if each else ("–", "–")
            for place, text in enumerate((bet and bet_name(bet, rules), *figures)):
                cell = self._cell(line, place)
                cell.setVisible(bool(bet))
                cell.setText(text)
                cell.setAccessibleDescription(describe_cost(each, rules)[0] if each else "")
            set_role(self._cell(line, 2), "good" if each and each.edge < 0 else "bold")
        best = min(odds.keys() & rules.bets, key=lambda bet: odds[bet].edge, default=None)
        text, role = describe_cost(odds[best], rules) if best else ("", "note")
        say(self._best, tr("The best bet is {bet}", bet=bet_name(best, rules)) if best else "", "bold")
        say(self._verdict, text, role)

    def _draw_table(self, painter: QPainter, area: QRectF) -> None:
        with tile(painter, area.width(), area.height()):
            draw_miniature(painter, area, self._rules, self._cloth)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Under each bet, a bar as long as its edge."""
        super().paintEvent(event)
        if len(self._edges) > _MOST_WITH_BARS:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for line, edge in enumerate(self._edges, 1):
                name = self._cell(line, 0).geometry()
                bar = QRectF(name.left(), name.bottom() + 3, self._grid.geometry().width(), 3)
                box(painter, bar, 1.5, FIELD)
                bar.setWidth(bar.width() * abs(edge) / max(_FULL_BAR, *map(abs, self._edges)))
                box(painter, bar, 1.5, GAIN if edge < 0 else GOLD)

    def _cell(self, line: int, place: int) -> QLabel:
        if (item := self._grid.itemAtPosition(line, place)) and isinstance(cell := item.widget(), QLabel):
            return cell
        made = label() if place else shrinkable(label())
        made.setAlignment(Qt.AlignmentFlag.AlignRight if place else Qt.AlignmentFlag.AlignLeft)
        self._grid.addWidget(made, line, place)
        return made
