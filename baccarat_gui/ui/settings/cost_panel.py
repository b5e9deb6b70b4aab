"""The panel at the right of Settings, which pictures the edited table and says what each of its bets costs.

The cost of a bet is its house edge: the share of the amount bet that the casino keeps on average. A negative
edge means that the bet favours the person who makes it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel

from baccarat_gui.analysis.odds import BetOdds
from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_SIDE_BETS
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.painting import draw_box
from baccarat_gui.ui.art.tiles import inside_tile
from baccarat_gui.ui.settings.fields import width_of_digits
from baccarat_gui.ui.table.felt.miniature import draw_miniature
from baccarat_gui.ui.theme.colours import FIELD, GAIN, GOLD
from baccarat_gui.ui.widgets.labels import label, set_role, show_or_hide_note, shrinkable
from baccarat_gui.ui.widgets.layouts import STRETCH, column, grid_layout
from baccarat_gui.ui.widgets.picture import DialogPicture

# As a table gains bets, first the bars and then the picture are left out to make room for the rows.
_MAX_BETS_WITH_BARS = 9
_MAX_BETS_WITH_PICTURE = 13
_MAX_BETS_LISTED = len(MAIN_BETS) + MAX_SIDE_BETS
_EDGE_OF_A_FULL_BAR = 0.15  # unless a bet on the table has a larger edge

# These are in pixels.
_ROW_SPACING_WITH_BARS = 8
_ROW_SPACING_WITHOUT_BARS = 1
_BAR_HEIGHT = 3
_GAP_ABOVE_BAR = 3

_HEADING_ROW = 0
_NAME_COLUMN = 0
_WINS_COLUMN = 1
_EDGE_COLUMN = 2


class CostSentence(NamedTuple):
    """A sentence about what a bet costs, and the style sheet's role for the label that shows it."""

    text: str
    role: str


def describe_cost(odds: BetOdds, rules: Rules) -> CostSentence:
    """Say what a bet loses or wins on average, as a percentage and in the table's currency."""
    if odds.win_chance == 0:
        return CostSentence(tr("This bet cannot win at this table"), role="error")
    hundred_in_cents = 100 * DOLLAR
    edge = abs(odds.edge)
    figures = {
        "edge": format_percent(edge),
        "amount": rules.money(round(edge * hundred_in_cents), always_cents=True),
        "hundred": rules.money(hundred_in_cents),
    }
    if odds.edge < 0:
        text = tr(
            "You have an edge of {edge}. On average, you win {amount} for every {hundred} you bet.", **figures
        )
        return CostSentence(text, role="good")
    text = tr(
        "The house edge is {edge}. On average, you lose {amount} for every {hundred} you bet.", **figures
    )
    return CostSentence(text, role="note")


class _CostRow(NamedTuple):
    """The three labels of one bet."""

    name: QLabel
    win_chance: QLabel
    house_edge: QLabel

    def show_bet(self, name: str, odds: BetOdds | None, rules: Rules) -> None:
        """Fill in the labels and show them. Without odds, the figures are dashes."""
        self.name.setText(name)
        self.win_chance.setText(format_percent(odds.win_chance) if odds else "–")
        self.house_edge.setText(format_percent(odds.edge) if odds else "–")
        favours_the_bettor = odds is not None and odds.edge < 0
        set_role(self.house_edge, "good" if favours_the_bettor else "bold")
        description = describe_cost(odds, rules).text if odds else ""
        for cell in self:
            cell.setAccessibleDescription(description)
            cell.show()

    def hide(self) -> None:
        for cell in self:
            cell.hide()


class CostPanel(QFrame):
    """A small picture of the table, a row of figures for each bet, and a note on the best bet."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(width_of_digits(self, 37))
        self._rules = Rules()
        self._usual_felt = Preferences().felt
        self._rows: list[_CostRow] = []  # a row that is not needed is hidden, and used again later
        self._edges: list[float] = []  # the house edge in each row that is shown, or 0 if it is unknown

        self._picture = DialogPicture(self._draw_table, min_height=70, max_height=170)
        self._grid = grid_layout(12, _ROW_SPACING_WITHOUT_BARS)
        self._grid.setColumnStretch(_NAME_COLUMN, 1)
        self._add_figure_cell(label(tr("Wins"), "note"), _HEADING_ROW, _WINS_COLUMN)
        self._add_figure_cell(label(tr("House edge"), "note"), _HEADING_ROW, _EDGE_COLUMN)
        self._best_bet_name = label(role="bold", wrap=True)
        self._best_bet_cost = label(wrap=True)
        layout = column(
            self._picture,
            label(tr("What each bet costs"), "heading"),
            self._grid,
            STRETCH,
            self._best_bet_name,
            self._best_bet_cost,
            margin=12,
            spacing=6,
        )
        layout.setStretchFactor(self._picture, 20)
        self.setLayout(layout)

    def show_cloth(self, cloth: str) -> None:
        """Set the picture's felt for a table with no colour of its own. `cloth` is a key of `FELTS`."""
        self._usual_felt = cloth
        self._picture.update()

    def show_table(self, rules: Rules, odds: Mapping[str, BetOdds]) -> None:
        """Show a table, given the odds of its bets by id. A bet that is missing from `odds` gets dashes."""
        self._rules = rules
        self._picture.setVisible(len(rules.bets) <= _MAX_BETS_WITH_PICTURE)
        listed_ids = rules.bets[:_MAX_BETS_LISTED]
        self._edges = [odds[bet_id].edge if bet_id in odds else 0 for bet_id in listed_ids]
        self._grid.setVerticalSpacing(_ROW_SPACING_WITH_BARS if self._has_bars else _ROW_SPACING_WITHOUT_BARS)
        self.update()

        while len(self._rows) < len(listed_ids):
            self._add_row()
        for cost_row, bet_id in zip(self._rows, listed_ids, strict=False):
            cost_row.show_bet(bet_name(bet_id, rules), odds.get(bet_id), rules)
        for spare_row in self._rows[len(listed_ids) :]:
            spare_row.hide()
        self._show_best_bet(odds)

    @property
    def _has_bars(self) -> bool:
        return len(self._edges) <= _MAX_BETS_WITH_BARS

    def _add_row(self) -> None:
        grid_row = _HEADING_ROW + 1 + len(self._rows)
        cost_row = _CostRow(name=shrinkable(label()), win_chance=label(), house_edge=label())
        cost_row.name.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._grid.addWidget(cost_row.name, grid_row, _NAME_COLUMN)
        self._add_figure_cell(cost_row.win_chance, grid_row, _WINS_COLUMN)
        self._add_figure_cell(cost_row.house_edge, grid_row, _EDGE_COLUMN)
        self._rows.append(cost_row)

    def _add_figure_cell(self, cell: QLabel, grid_row: int, grid_column: int) -> None:
        cell.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._grid.addWidget(cell, grid_row, grid_column)

    def _show_best_bet(self, odds: Mapping[str, BetOdds]) -> None:
        """Name the bet with the lowest house edge, and say what it costs. With no odds, say nothing."""
        # These are in the table's order, so the first of several equally good bets is named.
        ids_with_odds = [bet_id for bet_id in self._rules.bets if bet_id in odds]
        if not ids_with_odds:
            show_or_hide_note(self._best_bet_name, "", "bold")
            show_or_hide_note(self._best_bet_cost, "", "note")
            return
        best_id = min(ids_with_odds, key=lambda bet_id: odds[bet_id].edge)
        show_or_hide_note(
            self._best_bet_name, tr("The best bet is {bet}", bet=bet_name(best_id, self._rules)), "bold"
        )
        cost = describe_cost(odds[best_id], self._rules)
        show_or_hide_note(self._best_bet_cost, cost.text, cost.role)

    def _draw_table(self, painter: QPainter, area: QRectF) -> None:
        with inside_tile(painter, area.width(), area.height()):
            draw_miniature(painter, area, self._rules, self._rules.felt or self._usual_felt)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a bar under each row, whose length shows the size of that bet's edge."""
        super().paintEvent(event)
        if not self._has_bars:
            return
        largest_edge = max((abs(edge) for edge in self._edges), default=0)
        edge_of_a_full_bar = max(_EDGE_OF_A_FULL_BAR, largest_edge)
        full_width = self._grid.geometry().width()
        radius = _BAR_HEIGHT / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for cost_row, edge in zip(self._rows, self._edges, strict=False):
                name_rect = cost_row.name.geometry()
                track = QRectF(name_rect.left(), name_rect.bottom() + _GAP_ABOVE_BAR, full_width, _BAR_HEIGHT)
                draw_box(painter, track, radius, FIELD)
                bar = QRectF(track)
                bar.setWidth(full_width * abs(edge) / edge_of_a_full_bar)
                draw_box(painter, bar, radius, GAIN if edge < 0 else GOLD)
