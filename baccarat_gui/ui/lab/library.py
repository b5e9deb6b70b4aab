"""The systems to choose from, each with the shape of its stakes over one shoe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QShowEvent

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
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.tiles import heading, tile, tile_bounds
from baccarat_gui.ui.lab.findings import offering
from baccarat_gui.ui.lab.sample import draw_stakes, sample_trip
from baccarat_gui.ui.lab.shelf import MOST_COMPARED, Shelf
from baccarat_gui.ui.scene.hotspot import gold_sprite, plain_sprite
from baccarat_gui.ui.scene.tiles import MARGIN, Tiles
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, INK, IVORY, LINE, MUTED, SANS, font
from baccarat_gui.ui.widgets.files import choose_file
from baccarat_gui.ui.widgets.messages import tell

_NARROWEST, _HEIGHT, _GAP, _PAD = 350, 172, 14, 18
_HANDS_DRAWN = 40


@lru_cache(maxsize=128)
def _shape(system: System) -> tuple[TripRound, ...]:
    """At one table for all, so that the shapes compare. Of a count, the end of the shoe."""
    terms = Terms(offering(Rules(), system.bets), 10 * DOLLAR, 2000 * DOLLAR)
    if not set(system.bets) <= set(terms.rules.bets):
        return ()
    played = sample_trip(system, terms)
    return played[-_HANDS_DRAWN:] if system.counts_cards else played[:_HANDS_DRAWN]


@art(tile_bounds)
def _card(
    painter: QPainter,
    width: float,
    height: float,
    title: str,
    rule: str,
    shape: Sequence[TripRound],
    chosen: bool,
) -> None:
    with tile(painter, width, height, "green" if chosen else "", GOLD if chosen else LINE):
        face, room = font(SANS, 21, 700), width - 2 * _PAD
        write(painter, elided(title, face, room - 30 * chosen), _PAD, 28, face, BRIGHT_GOLD, LEFT)
        if chosen:
            disc(painter, width - _PAD - 10, 28, 12, GOLD)
            draw_icon(painter, "done", width - _PAD - 10, 28, 19, INK)
        write_lines(painter, rule, QRectF(_PAD, 46, room, 66), font(SANS, 16), IVORY if chosen else MUTED)
        most = max([30 * DOLLAR, *(each.stake for each in shape)])
        draw_stakes(painter, QRectF(_PAD, height - 56, room - 112, 40), shape, _HANDS_DRAWN, most)


class Library(Tiles):
    done = Signal()
    build_wanted = Signal(object)

    def __init__(self, shelf: Shelf, rules: Rules) -> None:
        super().__init__()
        self._shelf, self.rules = shelf, rules
        shelf.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        new = System(tr("My system"), Fixed("banker"), Progression((1, 2, 4, 8)).ladder)
        actions: list[tuple[str, str, Callable[[], object]]] = [
            ("back", tr("To the comparison"), self.done.emit),
            ("build", tr("Build your own…"), partial(self.build_wanted.emit, new)),
            ("import", tr("Import a system…"), self._choose_file),
        ]
        for index, (name, text, press) in enumerate(actions):
            area = QRectF(MARGIN + 232 * index, 20, 220, 46)
            self.button(name, area, press, gold_sprite if name == "build" else plain_sprite).describe(text)
        hint = tr(
            "Choose a system to compare it, up to {most} at once. The bars are its stakes over one shoe.",
            most=MOST_COMPARED,
        )
        beside = width > 1400
        left, top = (area.right() + 24, 32) if beside else (MARGIN, 78)
        self.picture(paragraph(hint, width - left - MARGIN, 48, 17, MUTED), left, top)
        bottom = 72.0 if beside else 108.0
        for title, systems in (
            (tr("Your own"), self._shelf.own),
            (tr("How much"), STAKING),
            (tr("What to back"), PICKING),
            (tr("Counting cards"), COUNTING),
        ):
            if systems:
                self.picture(heading(title), MARGIN, bottom + 28)
                bottom = self._cards(
                    QRectF(MARGIN, bottom + 52, width - 2 * MARGIN, 0), list(systems.values())
                )
        return bottom + 24

    def _cards(self, area: QRectF, systems: Sequence[System]) -> float:
        across, compared = max(1, int((area.width() + _GAP) / (_NARROWEST + _GAP))), self._shelf.compared
        pitch = (area.width() + _GAP) / across
        for index, system in enumerate(systems):
            line, place = divmod(index, across)
            cell = QRectF(
                area.left() + place * pitch, area.top() + line * (_HEIGHT + _GAP), pitch - _GAP, _HEIGHT
            )
            rule, chosen = describe(system, self.rules), system in compared
            self.picture(
                _card(cell.width(), _HEIGHT, system.title, rule, _shape(system), chosen),
                *cell.topLeft().toTuple(),
            )
            name = ("shipped:" if system.shipped else "own:") + system.name
            control = self.button(name, cell, partial(self._shelf.add, system))
            control.setCheckable(True)
            control.show_checked(chosen)
            control.describe(system.title, rule)
            corner = QRectF(cell.right() - 114, cell.bottom() - 50, 100, 36)
            change = self.button(
                f"change-{name}", corner, partial(self.build_wanted.emit, system), plain_sprite
            )
            change.describe(tr("Copy…") if system.shipped else tr("Change…"), system.title)
        return cell.bottom()

    def _choose_file(self) -> None:
        choose_file(self, tr("Import a system"), "TOML (*.toml *.txt)", self.import_file)

    def import_file(self, path: Path) -> None:
        try:
            system = read_system(path, self.rules.currency)
            if lacking := set(system.bets) - set(offering(self.rules, system.bets).bets):
                raise ValueError(tr("This table has no {bet} bet", bet=min(lacking)))
            if system in self._shelf.own.values():
                return self._shelf.add(system)
            return self._shelf.save(replace(system, name=self._shelf.free_name(system.name)))
        except (ValueError, StorageError) as error:
            return tell(self, f"{path.name}: {error}")
