"""The casino floor on the Play page: a tile for each table, which shows the shoe that it is dealing."""

from collections.abc import Callable, Sequence

from baccarat_gui.analysis.banker_edge import fresh_banker_edge
from baccarat_gui.core.bet_wording import limits_text
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import SizedDrawing, sized_drawing
from baccarat_gui.ui.lobby.table_tile import (
    TILE_HEIGHT,
    TileFacts,
    count_winners,
    hand_text,
    rule_summaries,
    table_tile_art,
)
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.widgets.tile_list import TileList

_LATEST_RESULTS_SPOKEN = 6


def _banker_edge_percent(rules: Rules) -> str:
    """Return the share of each Banker bet that is lost on average at a table, as in "1.06%"."""
    return format_percent(fresh_banker_edge(rules.bet(Side.BANKER), rules.decks))


def _describe_road(results: Sequence[Result]) -> list[str]:
    """Return sentences that stand for a tile's counts and for the end of its road."""
    if not results:
        return []
    counts = count_winners(results)
    counts_sentence = tr(
        "Wins so far: Banker {banker}, Player {player}, Tie {tie}",
        banker=counts[Side.BANKER],
        player=counts[Side.PLAYER],
        tie=counts[Side.TIE],
    )
    latest = tr(", ").join(result.winner.label for result in results[-_LATEST_RESULTS_SPOKEN:])
    return [counts_sentence, tr("Latest results, oldest first: {results}", results=latest)]


class TableList(TileList[Rules]):
    """A tile for each table. Pressing a tile calls `sit_at` with that table's rules.

    A table's shoe is looked up only when its tile is painted or described, so a long list opens quickly.
    """

    min_tile_width = 330
    tile_height = TILE_HEIGHT

    def __init__(self, context: PageContext, sit_at: Callable[[Rules], object]) -> None:
        super().__init__(tr("Tables"), sit_at)
        self._context = context
        self._current_table = context.game.rules
        self._facts_by_table: dict[Rules, TileFacts] = {}

    def show_tables(self, tables: Sequence[Rules], current_table: Rules) -> None:
        """Show these tables, each with its shoe as it is now, and mark the one that the person is at."""
        self._current_table = current_table
        self._facts_by_table.clear()
        if tables != self.items:
            self.show_items(tables)
        self.viewport().update()

    def facts_of(self, rules: Rules) -> TileFacts:
        """Return what a table's tile shows."""
        if rules not in self._facts_by_table:
            self._facts_by_table[rules] = self._look_at(rules)
        return self._facts_by_table[rules]

    def _look_at(self, rules: Rules) -> TileFacts:
        context = self._context
        is_current = rules == self._current_table
        if is_current:
            results = context.presenter.flow.revealed_results
            progress = hand_text(results, shoe_is_finished=context.game.source.finished)
        else:
            found = context.store.look_at_table(rules, Shuffler(context.seed))
            results = found.results if found else ()
            progress = hand_text(results, shoe_is_finished=False) if found else ""
        preferences = context.preferences.current
        return TileFacts(
            rules=rules,
            cloth=preferences.felt_at(rules),
            results=results,
            hand_text=progress,
            banker_edge=_banker_edge_percent(rules),
            is_current=is_current,
            road_shapes=preferences.road_shapes,
        )

    def tile_drawing(self, item: Rules) -> SizedDrawing:
        return sized_drawing(table_tile_art, self.facts_of(item))

    def item_text(self, item: Rules) -> str:
        facts = self.facts_of(item)
        fullest_summary = rule_summaries(item)[0]
        edge_sentence = tr(
            "On average you lose {edge} of each bet on Banker, including any commission",
            edge=facts.banker_edge,
        )
        parts = [item.title, limits_text(item.hand_limits, item), fullest_summary, edge_sentence]
        parts += [facts.hand_text, *_describe_road(facts.results)]
        if facts.is_current:
            parts.append(tr("You are sitting here"))
        return ". ".join(part for part in parts if part)
