"""The panels that can stand beside the felt. Each one's code is loaded when it is first opened."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.commands import COMMANDS

if TYPE_CHECKING:
    from baccarat_gui.ui.table.panels.side_panel import SidePanel


def _load_count_panel() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.count_panel import CountPanel

    return CountPanel


def _load_odds_panel() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.odds_panel import OddsPanel

    return OddsPanel


def _load_chart_panel() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.chart_panel import ChartPanel

    return ChartPanel


# A panel has the name of the command that shows and hides it. Its function imports and returns its class.
PANELS: dict[str, Callable[[], type["SidePanel"]]] = {
    "count": _load_count_panel,
    "odds": _load_odds_panel,
    "chart": _load_chart_panel,
}
# The odds would give away what a card counter is to work out, so these two take each other's place.
EXCLUSIVE_PANELS = {"count": "odds", "odds": "count"}


def wanted_panels(preferences: Preferences, possible: Iterable[str] = PANELS) -> tuple[str, ...]:
    """Return the possible panels that are switched on. Of two that exclude each other, the first stays."""
    names: list[str] = []
    for name in possible:
        is_switched_on = getattr(preferences, COMMANDS[name].toggled_preference)
        if is_switched_on and EXCLUSIVE_PANELS.get(name) not in names:
            names.append(name)
    return tuple(names)
