"""The Play page's list of the tables that you can sit at."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import SizedDrawing, sized_drawing
from baccarat_gui.ui.lobby.table_tile import rule_summaries, table_tile_art, table_tile_heights
from baccarat_gui.ui.widgets.tile_list import TileList


def _banker_edge_percent(rules: Rules) -> str:
    """Return the share of each Banker bet that is lost on average at a table, as in "1.06%"."""
    odds = fresh_bet_odds(rules.bets_by_id["banker"], rules.decks)
    return format_percent(odds.edge)


class TableList(TileList[Rules]):
    """A tile for each table. Pressing a tile calls `sit_at` with that table's rules."""

    min_tile_width = 330

    def __init__(self, sit_at: Callable[[Rules], object]) -> None:
        super().__init__(tr("Tables"), sit_at)
        self._current_table: Rules | None = None

    def show_tables(self, tables: Sequence[Rules], current_table: Rules) -> None:
        """Show the tables, and mark the one that you are at. Do nothing if neither has changed."""
        if tables != self.items or current_table != self._current_table:
            self._current_table = current_table
            self.show_items(tables)

    def height_range(self, width: float) -> tuple[float, float]:
        return table_tile_heights(width)

    def tile_drawing(self, item: Rules) -> SizedDrawing:
        edge_text = tr("House edge {edge}", edge=_banker_edge_percent(item))
        is_current = item == self._current_table
        return sized_drawing(table_tile_art, item, edge_text, is_current)

    def item_text(self, item: Rules) -> str:
        fullest_summary = rule_summaries(item)[0]
        edge_sentence = tr(
            "On average you lose {edge} of each bet on Banker, including any commission",
            edge=_banker_edge_percent(item),
        )
        parts = [item.title, limits_text(item.hand_limits, item), fullest_summary, edge_sentence]
        if item == self._current_table:
            parts.append(tr("You are sitting here"))
        return ". ".join(parts)
