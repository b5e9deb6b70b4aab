"""The systems to choose from, each with a picture of its bets over one shoe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_file import read_system
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.systems.library import COUNTING, PICKING, STAKING
from baccarat_gui.systems.picks import Fixed
from baccarat_gui.systems.staking import Progression
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound
from baccarat_gui.systems.wording import describe
from baccarat_gui.ui.art.base import LEFT, art, disc, elided, write, write_lines
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.tiles import Drawing, sized, tile, tile_bounds
from baccarat_gui.ui.lab.findings import rules_offering
from baccarat_gui.ui.lab.sample import draw_stakes, sample_trip
from baccarat_gui.ui.lab.shelf import MAX_COMPARED, Shelf
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, INK, IVORY, LINE, MUTED, SANS, font
from baccarat_gui.ui.widgets.files import choose_file
from baccarat_gui.ui.widgets.kit import STRETCH, label, row
from baccarat_gui.ui.widgets.messages import tell
from baccarat_gui.ui.widgets.pages import ScrollingPage, back_button, page_button
from baccarat_gui.ui.widgets.tile_list import TileList

_TILE_HEIGHT = 186
_HANDS_DRAWN = 40
# Every picture is played with these amounts, so that the pictures can be compared.
_SAMPLE_UNIT = 10 * DOLLAR
_SAMPLE_BANKROLL = 2000 * DOLLAR
_LEAST_FULL_BAR = 3 * _SAMPLE_UNIT


@lru_cache(maxsize=128)
def _sample_hands(system: System) -> tuple[TripRound, ...]:
    """The start of a shoe. For a count it is the end, which is where a count bets."""
    terms = Terms(rules_offering(Rules(), system.bets), _SAMPLE_UNIT, _SAMPLE_BANKROLL)
    if not set(system.bets) <= set(terms.rules.bets):
        return ()
    played = sample_trip(system, terms)
    return played[-_HANDS_DRAWN:] if system.counts_cards else played[:_HANDS_DRAWN]


@art(tile_bounds)
def _system_tile(
    painter: QPainter,
    width: float,
    height: float,
    title: str,
    rule: str,
    hands: Sequence[TripRound],
    compared: bool,
) -> None:
    margin = 18
    title_line = 28
    mark_radius = 12
    room = width - 2 * margin
    bars = QRectF(margin, height - 50, room, 36)
    with tile(painter, width, height, "green" if compared else "", GOLD if compared else LINE):
        face = font(SANS, 21, 700)
        title_room = room - 3 * mark_radius if compared else room
        write(painter, elided(title, face, title_room), margin, title_line, face, BRIGHT_GOLD, LEFT)
        if compared:
            mark_x = width - margin - mark_radius
            disc(painter, mark_x, title_line, mark_radius, GOLD)
            draw_icon(painter, "done", mark_x, title_line, 19, INK)
        text_area = QRectF(margin, 46, room, bars.top() - 46)
        write_lines(painter, rule, text_area, font(SANS, 16), IVORY if compared else MUTED)
        full_bar = max([_LEAST_FULL_BAR, *(each.stake for each in hands)])
        draw_stakes(painter, bars, hands, _HANDS_DRAWN, full_bar)


class SystemTiles(TileList[System]):
    """One group of systems. Pressing a tile adds its system to the comparison."""

    narrowest = 350
    tile_height = _TILE_HEIGHT

    def __init__(self, name: str, shelf: Shelf, rules: Rules) -> None:
        super().__init__(name, shelf.add)
        self._shelf = shelf
        self._rules = rules
        self._compared = shelf.compared

    def show_systems(self, systems: Sequence[System], rules: Rules) -> None:
        self._rules = rules
        self._compared = self._shelf.compared
        self.show_items(systems)

    def drawing(self, item: System) -> Drawing:
        rule = describe(item, self._rules)
        return sized(_system_tile, item.title, rule, _sample_hands(item), item in self._compared)

    def words(self, item: System) -> str:
        words = f"{item.title}. {describe(item, self._rules)}"
        if item in self._compared:
            return " ".join((words, tr("It is already in the comparison.")))
        return words


class LibraryPage(ScrollingPage):
    """The person's own systems, and then those that come with the game."""

    def __init__(
        self, shelf: Shelf, rules: Rules, build: Callable[[System], object], go_back: Callable[[], object]
    ) -> None:
        super().__init__(tr("Betting systems"))
        self._shelf = shelf
        self._rules = rules

        first_draft = System(tr("My system"), Fixed("banker"), Progression((1, 2, 4, 8)).ladder)
        self.build_button = page_button("build", tr("Build your own…"), lambda: build(first_draft), main=True)
        back = back_button(tr("Compare systems"), go_back)
        import_button = page_button("import", tr("Import a system…"), self._choose_file)
        hint = tr(
            "Choose a system to compare. You can compare {most} at a time. Bets are counted in "
            "units of your bet size. The bars show a sample shoe: green bets won, and red bets "
            "lost.",
            most=MAX_COMPARED,
        )
        self.body.addLayout(row(back, STRETCH, import_button, self.build_button, spacing=12))
        self.body.addWidget(label(hint, "note", wrap=True))

        self._own_heading = label(tr("Your own systems"), "section")
        self.own = SystemTiles(self._own_heading.text(), shelf, rules)
        self.body.addWidget(self._own_heading)
        self.body.addWidget(self.own)
        self._shipped: dict[SystemTiles, list[System]] = {}
        for heading, systems in (
            (tr("How much to bet"), STAKING),
            (tr("What to bet on"), PICKING),
            (tr("Counting cards"), COUNTING),
        ):
            tiles = SystemTiles(heading, shelf, rules)
            self._shipped[tiles] = list(systems.values())
            self.body.addWidget(label(heading, "section"))
            self.body.addWidget(tiles)
        self.body.addStretch(1)

    def follow(self, rules: Rules) -> None:
        """List the systems as they are on the shelf, described for this table."""
        self._rules = rules
        own = list(self._shelf.own.values())
        self.own.show_systems(own, rules)
        self.own.setVisible(bool(own))
        self._own_heading.setVisible(bool(own))
        for tiles, systems in self._shipped.items():
            tiles.show_systems(systems, rules)

    def _choose_file(self) -> None:
        choose_file(self, tr("Import a system"), "TOML (*.toml *.txt)", self.import_file)

    def import_file(self, path: Path) -> None:
        try:
            system = read_system(path, self._rules.currency)
            if lacking := set(system.bets) - set(rules_offering(self._rules, system.bets).bets):
                raise ValueError(tr("This table has no {bet} bet", bet=min(lacking)))
            if system in self._shelf.own.values():
                self._shelf.add(system)
            else:
                self._shelf.save(replace(system, name=self._shelf.free_name(system.name)))
        except (ValueError, StorageError) as error:
            tell(self, f"{path.name}: {error}")
