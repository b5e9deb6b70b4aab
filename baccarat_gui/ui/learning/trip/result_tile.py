"""A finished practice trip: its result, how that changed hand by hand, and what each bet cost."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.training.practice_trip import SEAT, Evening, time_text
from baccarat_gui.training.trip_outlook import BetCost, bet_costs
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.base import art, box
from baccarat_gui.ui.art.tiles import ground, sized, tile_bounds
from baccarat_gui.ui.learning.trip.figures import NamedFigure
from baccarat_gui.ui.theme import DEEP_LOSS, GAIN, GOLD, IVORY, LOSS, money_colour
from baccarat_gui.ui.widgets.charts import Chart
from baccarat_gui.ui.widgets.kit import column, grid, label, row, say, unbreakable
from baccarat_gui.ui.widgets.tiles import PADDING, ArtView

_MOST_BETS_LISTED = 5
_BAR_HEIGHT = 10
_FILL_STRENGTH = 0.35


@art(tile_bounds)
def _bar(painter: QPainter, width: float, height: float, share: float) -> None:
    box(painter, QRectF(0, (height - _BAR_HEIGHT) / 2, width * share, _BAR_HEIGHT), 3, GOLD)


class _CostTable(QWidget):
    """A row for each kind of bet: its name, a bar for its cost, the total bet on it, and that cost."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = grid(across=24, down=6)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setColumnStretch(1, 1)
        self.setLayout(self._grid)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._add_row(
            0, label(), QWidget(), label(tr("Total bet"), "status"), label(tr("Expected cost"), "status")
        )
        self._rows = [(label(), ArtView(None), label(), label()) for _ in range(_MOST_BETS_LISTED)]
        for index, cells in enumerate(self._rows, start=1):
            self._add_row(index, *cells)

    def _add_row(self, index: int, name: QWidget, bar: QWidget, total: QWidget, cost: QWidget) -> None:
        self._grid.addWidget(name, index, 0)
        self._grid.addWidget(bar, index, 1)
        self._grid.addWidget(total, index, 2, Qt.AlignmentFlag.AlignRight)
        self._grid.addWidget(cost, index, 3, Qt.AlignmentFlag.AlignRight)

    def show_costs(self, spent: Sequence[BetCost], rules: Rules) -> None:
        lines = [(bet_name(each.bet, rules), each.total_bet, each.cost) for each in spent]
        if len(lines) > _MOST_BETS_LISTED:
            rest = spent[_MOST_BETS_LISTED - 1 :]
            others = tr("Other bets"), sum(each.total_bet for each in rest), sum(each.cost for each in rest)
            lines = [*lines[: _MOST_BETS_LISTED - 1], others]
        largest_cost = max((abs(cost) for _, _, cost in lines), default=0) or 1
        for index, cells in enumerate(self._rows):
            for cell in cells:
                cell.setVisible(index < len(lines))
        for (name_cell, bar, total_cell, cost_cell), (name, total, cost) in zip(
            self._rows, lines, strict=False
        ):
            name_cell.setText(name)
            bar.set_drawing(sized(_bar, max(cost, 0) / largest_cost))
            total_cell.setText(rules.money(total))
            cost_cell.setText(Amounts(rules.currency).plain(cost))
        self.setVisible(bool(lines))


def _with_crossings(nets: Sequence[int]) -> tuple[list[float], list[float]]:
    """The hands and the results, with a point added wherever the line between two of them crosses zero."""
    hands = [0.0]
    results = [float(nets[0])]
    for hand, (before, after) in enumerate(pairwise(nets)):
        if before * after < 0:
            hands.append(hand + before / (before - after))
            results.append(0)
        hands.append(hand + 1)
        results.append(after)
    return hands, results


def _against_banker(spent: Sequence[BetCost], rules: Rules) -> str:
    """What the bets cost on average, beside what the same money would have cost on Banker."""
    if not spent:
        return ""
    amounts = Amounts(rules.currency)
    cost = sum(each.cost for each in spent)
    on_banker = sum(each.on_banker for each in spent)
    if cost < 0 or on_banker < 0:  # A table of one's own can favour the bettor.
        return tr(
            "The average result of your bets is {net}. With the same money on Banker, it is {on_banker}.",
            net=amounts.net(-cost),
            on_banker=amounts.net(-on_banker),
        )
    if [each.bet for each in spent] == [Side.BANKER]:
        return tr(
            "You bet only on Banker. Together those bets lose {cost} on average. The rest was luck.",
            cost=amounts.plain(cost),
        )
    return tr(
        "Together your bets lose {cost} on average. The same money on Banker would lose {on_banker}.",
        cost=amounts.plain(cost),
        on_banker=amounts.plain(on_banker),
    )


class ResultTile(ArtView):
    """The result is split into what the house edge costs on average and what was luck."""

    def __init__(self) -> None:
        self.result = NamedFigure(tr("Your result"), size=46)
        self.house_edge = NamedFigure(tr("From the house edge"), size=27)
        self.luck = NamedFigure(tr("From luck"), size=27)
        self.played = label(wrap=True)
        self.chart = Chart(tr("Your result after each hand"), tr("Hands"))
        self.chart.title.hide()
        self.costs = _CostTable()
        self.against_banker = label(role="status", wrap=True)

        figures = row(spacing=16)
        for figure, share in ((self.result, 5), (self.house_edge, 4), (self.luck, 3)):
            figures.addWidget(figure, share)
        layout = column(figures, self.played, self.chart, self.costs, self.against_banker, margin=PADDING)
        layout.setStretchFactor(self.chart, 1)
        super().__init__(ground("blue", GOLD), layout)

    def show_trip(self, trip: Evening) -> None:
        rules = trip.plan.rules
        spent = bet_costs(trip)
        cost = round(sum(each.cost for each in spent))
        self.result.show_value(rules.money(trip.net, signed=True), money_colour(trip.net))
        self.house_edge.show_value(rules.money(-cost, signed=True))
        self.luck.show_value(rules.money(trip.net + cost, signed=True))
        self.played.setText(
            tr_plural(
                "You played from {start} to {end}, and bet on {bets} of {count} hand.",
                "You played from {start} to {end}, and bet on {bets} of {count} hands.",
                len(trip.night.bets),
                bets=sum(1 for stakes in trip.night.bets if stakes),
                start=time_text(0),
                end=time_text(trip.minutes),
            )
        )
        self._draw_chart(trip)
        self.costs.show_costs(spent, rules)
        say(self.against_banker, unbreakable(_against_banker(spent, rules)), "status")

    def _draw_chart(self, trip: Evening) -> None:
        rules = trip.plan.rules
        nets = list(accumulate((hand.net(SEAT) for hand in trip.rounds), initial=0))
        hands, results = _with_crossings(nets)
        zeros = [0] * len(hands)
        self.chart.clear(rules.currency)
        self.chart.band(hands, zeros, [max(each, 0) for each in results], GAIN, strength=_FILL_STRENGTH)
        self.chart.band(hands, [min(each, 0) for each in results], zeros, LOSS, strength=_FILL_STRENGTH)
        self.chart.level(0)
        self.chart.line(range(len(nets)), nets, IVORY, tr("Your result"))

        limit = -trip.plan.loss_limit
        limit_words = tr("Your loss limit: {amount}", amount=rules.money(limit, signed=True))
        self.chart.line(
            [0, max(len(nets) - 1, 1)], [limit, limit], DEEP_LOSS, unbreakable(limit_words), dashed=True
        )
        best = max(nets)
        best_words = tr("Your highest point: {amount}", amount=rules.money(best, signed=True))
        if best > 0:
            self.chart.marks([nets.index(best)], [best], GAIN, unbreakable(best_words))
        self.chart.describe(f"{best_words}. {limit_words}.")
