"""The page of betting systems to choose from, each with a picture of its bets over part of a shoe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_file import read_system
from baccarat_gui.i18n import tr
from baccarat_gui.systems.library import COUNTING_SYSTEMS, PICKING_SYSTEMS, STAKING_SYSTEMS
from baccarat_gui.systems.picks import FixedPick
from baccarat_gui.systems.staking import Progression
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import TripRound, TripSetup
from baccarat_gui.systems.wording import describe_system
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.painting import LEFT, draw_disc, draw_text, draw_wrapped_text, elide_text
from baccarat_gui.ui.art.tiles import SizedDrawing, inside_tile, sized_drawing, tile_bounds
from baccarat_gui.ui.lab.findings import rules_offering
from baccarat_gui.ui.lab.lab_systems import MAX_COMPARED, LabSystems
from baccarat_gui.ui.lab.sample import draw_bet_bars, sample_trip
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, INK, IVORY, LINE, MUTED
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_open
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, row
from baccarat_gui.ui.widgets.messages import show_message
from baccarat_gui.ui.widgets.pages import ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tile_list import TileList

# The parts of a tile, in layout units.
_TILE_HEIGHT = 186
_TILE_MARGIN = 18
_TITLE_Y = 28
_TICK_RADIUS = 12
_DESCRIPTION_TOP = 46

_HANDS_DRAWN = 40
# Every picture is played with these amounts, so that the pictures can be compared.
_SAMPLE_UNIT = 10 * DOLLAR
_SAMPLE_BANKROLL = 2000 * DOLLAR
# A bar of full height stands for at least this bet, so that small bets look small.
_MIN_FULL_BAR = 3 * _SAMPLE_UNIT


def _bets_not_offered(system: System, rules: Rules) -> set[str]:
    """Return the system's bets that are neither at this table nor in the catalogue of side bets."""
    return set(system.bets) - set(rules_offering(rules, system.bets).bets)


@lru_cache(maxsize=128)
def _sample_hands(system: System) -> tuple[TripRound, ...]:
    """Return the hands to draw on a system's tile. There are none if it needs a person's own kind of bet."""
    default_rules = Rules()
    if _bets_not_offered(system, default_rules):
        return ()
    setup = TripSetup(rules_offering(default_rules, system.bets), _SAMPLE_UNIT, _SAMPLE_BANKROLL)
    hands = sample_trip(system, setup)
    if system.counts_cards:
        # A card count makes its bets near the end of a shoe.
        return hands[-_HANDS_DRAWN:]
    return hands[:_HANDS_DRAWN]


@art(tile_bounds)
def _system_tile(
    painter: QPainter,
    width: float,
    height: float,
    title: str,
    description: str,
    hands: Sequence[TripRound],
    is_compared: bool,
) -> None:
    """Draw a system's title, its description and its bets. A compared system is green, and has a tick."""
    inner_width = width - 2 * _TILE_MARGIN
    bars_area = QRectF(_TILE_MARGIN, height - 50, inner_width, 36)
    description_area = QRectF(_TILE_MARGIN, _DESCRIPTION_TOP, inner_width, bars_area.top() - _DESCRIPTION_TOP)
    if is_compared:
        cloth = "green"
        border_colour = GOLD
        description_colour = IVORY
        title_width = inner_width - 3 * _TICK_RADIUS
    else:
        cloth = ""
        border_colour = LINE
        description_colour = MUTED
        title_width = inner_width

    with inside_tile(painter, width, height, cloth, border_colour):
        title_font = font(SANS, 21, 700)
        fitted_title = elide_text(title, title_font, title_width)
        draw_text(painter, fitted_title, _TILE_MARGIN, _TITLE_Y, title_font, BRIGHT_GOLD, LEFT)
        if is_compared:
            tick_x = width - _TILE_MARGIN - _TICK_RADIUS
            draw_disc(painter, tick_x, _TITLE_Y, _TICK_RADIUS, GOLD)
            draw_icon(painter, "done", tick_x, _TITLE_Y, 19, INK)
        draw_wrapped_text(painter, description, description_area, font(SANS, 16), description_colour)
        largest_bet = max((hand.stake for hand in hands), default=0)
        full_bar = max(largest_bet, _MIN_FULL_BAR)
        draw_bet_bars(painter, bars_area, hands, slots=_HANDS_DRAWN, full_bar=full_bar)


class SystemTiles(TileList[System]):
    """One group of systems. Pressing a tile adds its system to the comparison."""

    min_tile_width = 350
    tile_height = _TILE_HEIGHT

    def __init__(self, name: str, lab_systems: LabSystems, rules: Rules) -> None:
        super().__init__(name, lab_systems.add)
        self._lab_systems = lab_systems
        self._rules = rules
        self._compared = lab_systems.compared

    def show_systems(self, systems: Sequence[System], rules: Rules) -> None:
        self._rules = rules
        self._compared = self._lab_systems.compared
        self.show_items(systems)

    def tile_drawing(self, item: System) -> SizedDrawing:
        description = describe_system(item, self._rules)
        is_compared = item in self._compared
        return sized_drawing(_system_tile, item.title, description, _sample_hands(item), is_compared)

    def item_text(self, item: System) -> str:
        """Return what a screen reader says for a system's tile."""
        sentences = [f"{item.title}.", describe_system(item, self._rules)]
        if item in self._compared:
            sentences.append(tr("It is already in the comparison."))
        return " ".join(sentences)


class LibraryPage(ScrollingPage):
    """Lists the person's own systems, and then those that come with the game. `show_systems` fills it in."""

    def __init__(
        self,
        lab_systems: LabSystems,
        rules: Rules,
        open_builder: Callable[[System], object],
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(tr("Betting systems"))
        self._lab_systems = lab_systems
        self._rules = rules

        first_draft = System(tr("My system"), FixedPick("banker"), Progression((1, 2, 4, 8)).ladder)
        self.build_button = page_button(
            "build", tr("Build your own…"), partial(open_builder, first_draft), main=True
        )
        return_button = back_button(tr("Compare systems"), go_back)
        import_button = page_button("import", tr("Import a system…"), self._choose_file_to_import)
        hint = tr(
            "Choose a system to compare. You can compare {most} at a time. Bets are counted in "
            "units of your bet size. The bars show a sample shoe: green bets won, and red bets "
            "lost.",
            most=MAX_COMPARED,
        )
        self.body.addLayout(row(return_button, STRETCH, import_button, self.build_button, spacing=12))
        self.body.addWidget(label(hint, "note", wrap=True))

        self._own_systems_heading = label(tr("Your own systems"), "section")
        self.own_system_tiles = SystemTiles(self._own_systems_heading.text(), lab_systems, rules)
        self.body.addWidget(self._own_systems_heading)
        self.body.addWidget(self.own_system_tiles)

        self._shipped_groups: dict[SystemTiles, list[System]] = {}
        self._add_shipped_group(tr("How much to bet"), list(STAKING_SYSTEMS.values()))
        self._add_shipped_group(tr("What to bet on"), list(PICKING_SYSTEMS.values()))
        self._add_shipped_group(tr("Counting cards"), list(COUNTING_SYSTEMS.values()))
        self.body.addStretch(1)

    def _add_shipped_group(self, heading: str, systems: list[System]) -> None:
        """Add a heading, and the tiles for some of the systems that come with the game."""
        tiles = SystemTiles(heading, self._lab_systems, self._rules)
        self._shipped_groups[tiles] = systems
        self.body.addWidget(label(heading, "section"))
        self.body.addWidget(tiles)

    def show_systems(self, rules: Rules) -> None:
        """List every system afresh, described for a table with these rules."""
        self._rules = rules
        own_systems = list(self._lab_systems.own_systems.values())
        self.own_system_tiles.show_systems(own_systems, rules)
        self.own_system_tiles.setVisible(bool(own_systems))
        self._own_systems_heading.setVisible(bool(own_systems))
        for tiles, systems in self._shipped_groups.items():
            tiles.show_systems(systems, rules)

    def _choose_file_to_import(self) -> None:
        choose_file_to_open(self, tr("Import a system"), "TOML (*.toml *.txt)", self.import_file)

    def import_file(self, path: Path) -> None:
        """Save the system in a file and add it to the comparison, or say why that cannot be done."""

        def report(problem: str) -> None:
            show_message(self, f"{path.name}: {problem}")

        try_saving(partial(self._read_and_save, path), report=report, refusals=(ValueError,))

    def _read_and_save(self, path: Path) -> None:
        system = read_system(path, self._rules.currency)
        unknown_bets = _bets_not_offered(system, self._rules)
        if unknown_bets:
            raise ValueError(tr("This table has no {bet} bet", bet=min(unknown_bets)))
        is_already_saved = system in self._lab_systems.own_systems.values()
        if is_already_saved:
            self._lab_systems.add(system)
        else:
            self._lab_systems.save(replace(system, name=self._lab_systems.free_name(system.name)))
