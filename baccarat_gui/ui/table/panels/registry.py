"""The panels that can stand beside the felt. Each one's code is loaded when it is first opened."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.commands import COMMANDS

if TYPE_CHECKING:
    from baccarat_gui.ui.table.panels.side_panel import SidePanel


def _count() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.count_panel import CountPanel

    return CountPanel


def _odds() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.odds_panel import OddsPanel

    return OddsPanel


def _chart() -> type["SidePanel"]:
    from baccarat_gui.ui.table.panels.chart_panel import ChartPanel

    return ChartPanel


PANELS: dict[str, Callable[[], type["SidePanel"]]] = {"count": _count, "odds": _odds, "chart": _chart}
# The odds would give away what the counter is to work out, so these two take each other's place.
RIVAL_PANELS = {"count": "odds", "odds": "count"}


def open_panels(look: Preferences, possible: Iterable[str] = PANELS) -> tuple[str, ...]:
    wanted = [name for name in possible if getattr(look, COMMANDS[name].switches)]
    return tuple(name for at, name in enumerate(wanted) if RIVAL_PANELS.get(name) not in wanted[:at])
