"""The tables that you can sit at, as tiles."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import Drawing, sized
from baccarat_gui.ui.lobby import pictures
from baccarat_gui.ui.widgets.tile_list import TileList


def _banker_edge(rules: Rules) -> str:
    return format_percent(fresh_bet_odds(rules.whole_bets["banker"], rules.decks).edge)


class TableList(TileList[Rules]):
    """The table that you are at has a gold rim."""

    narrowest = 330

    def __init__(self, sit_at: Callable[[Rules], object]) -> None:
        super().__init__(tr("Tables"), sit_at)
        self._current: Rules | None = None

    def show_tables(self, tables: Sequence[Rules], current: Rules) -> None:
        if tables != self.items or current != self._current:
            self._current = current
            self.show_items(tables)

    def height_range(self, width: float) -> tuple[float, float]:
        return pictures.table_card_heights(width)

    def drawing(self, item: Rules) -> Drawing:
        cost = tr("House edge {edge}", edge=_banker_edge(item))
        return sized(pictures.table_card, item, cost, item == self._current)

    def words(self, item: Rules) -> str:
        parts = [
            item.title,
            limits_text(item.hand_limits, item),
            pictures.table_terms(item)[0],
            tr(
                "On average you lose {edge} of each bet on Banker, including any commission",
                edge=_banker_edge(item),
            ),
        ]
        if item == self._current:
            parts.append(tr("You are sitting here"))
        return ". ".join(parts)
