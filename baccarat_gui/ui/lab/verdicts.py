"""A sentence for each system, and how its trips ended, all on one scale."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import System
from baccarat_gui.systems.wording import describe
from baccarat_gui.ui.art.base import (
    CENTRE,
    LEFT,
    art,
    elided,
    text_width,
    wrapped,
    write,
    write_lines,
)
from baccarat_gui.ui.art.endings import Endings, draw_endings
from baccarat_gui.ui.art.tiles import tile, tile_bounds
from baccarat_gui.ui.lab import words
from baccarat_gui.ui.lab.figures import trip_endings
from baccarat_gui.ui.lab.findings import Findings, Settings
from baccarat_gui.ui.lab.shelf import key_of
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.scene.tiles import Tiles
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, font

_PAD, _GAP, _BUTTONS = 22, 10, 178
_LOWEST, _HIGHEST, _TALLEST_TEXT, _CHART_BELOW = 142, 250, 200, 150
_RULE_LINE = 22


class _Row(NamedTuple):
    title: str
    rule: str
    caution: str
    verdict: str
    endings: Endings | None
    stale: bool


def _text_room(width: float, upright: bool) -> float:
    return width - _BUTTONS - 2 * _PAD if upright else width * 0.45


def _rule_height(row: _Row, room: float) -> int:
    """One line, or two for a long rule."""
    is_long = text_width(row.caution or row.rule, font(SANS, 16)) > room
    return 2 * _RULE_LINE if is_long else _RULE_LINE


def _verdict_height(row: _Row, room: float) -> float:
    """At the smallest print that a verdict is given."""
    return len(wrapped(row.verdict, font(SANS, 16, 500), room)) * 16 * 1.36


def _fits(text: str, size: int, area: QRectF) -> bool:
    return len(wrapped(text, font(SANS, size, 500), area.width())) * size * 1.36 <= area.height()


@art(tile_bounds)
def _row(painter: QPainter, width: float, height: float, row: _Row, upright: bool, full_bar: float) -> None:
    with tile(painter, width, height):
        room = _text_room(width, upright)
        # Upright, the chart lies below the text and takes any room that is spare.
        block = min(height - _CHART_BELOW, _TALLEST_TEXT) if upright else height
        top = max(0, (block - _TALLEST_TEXT) / 2)
        title = elided(row.title, font(SANS, 24, 700), room)
        write(painter, title, _PAD, top + 24, font(SANS, 24, 700), BRIGHT_GOLD, LEFT)
        rule, shade = (row.caution, GOLD) if row.caution else (row.rule, MUTED)
        rule_height = _rule_height(row, room)
        write_lines(painter, rule, QRectF(_PAD, top + 41, room, rule_height), font(SANS, 16), shade)
        painter.setOpacity(0.45 if row.stale else 1)
        area = QRectF(_PAD, top + 45 + rule_height, room, 0)
        area.setBottom(block - top - 4)
        size = next((size for size in (19, 17, 16) if _fits(row.verdict, size, area)), 15)
        write_lines(painter, row.verdict, area, font(SANS, size, 500), IVORY if row.endings else MUTED)
        if upright:
            chart = QRectF(_PAD, block + 4, width - 2 * _PAD, height - block - 14)
        else:
            chart = QRectF(room + 2 * _PAD, 10, width - room - 3 * _PAD - _BUTTONS, height - 18)
        if row.endings:
            draw_endings(painter, chart, row.endings, full_bar=full_bar)


@art(tile_bounds)
def _empty(painter: QPainter, width: float, height: float, text: str) -> None:
    with tile(painter, width, height):
        write(painter, text, width / 2, height / 2, font(SANS, 21), MUTED, CENTRE, width - 2 * _PAD)


def _cross(control: Hotspot) -> Sprite:
    return dark_sprite(control, "clear", "")


class Verdicts(Tiles):
    usual_height = 520
    change_wanted, worst_wanted, removal_wanted = Signal(object), Signal(object), Signal(object)
    figures_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[tuple[System, _Row]] = []

    def show_systems(self, systems: Sequence[System], findings: Findings | None, settings: Settings) -> None:
        def row(system: System) -> _Row:
            told = (system.title, describe(system, settings.rules), words.caution(system, settings.rules))
            if findings and (summary := findings.of(system)):
                endings = trip_endings(findings.run, summary)
                return _Row(*told, words.verdict(findings, system), endings, findings.settings != settings)
            return _Row(*told, settings.refusal(system) or words.not_run(findings, system), None, False)

        self.rows = [(system, row(system)) for system in systems]
        self.refresh()

    def control(self, name: str, system: System) -> Hotspot:
        return self.controls[f"{name} {key_of(system)}"]

    def lay_out(self, width: float, height: float) -> float:
        inner, upright = width - 16, width < 1150
        if not self.rows:
            self.picture(_empty(inner, height - 4, tr("Add a system to see how it does.")), 2, 2)
            return height
        room = _text_room(inner, upright)
        tallest = max(_rule_height(row, room) + _verdict_height(row, room) for _, row in self.rows)
        lowest = max(_LOWEST, tallest + 54) + (_CHART_BELOW if upright else 0)
        full_bar = max((row.endings.largest_average for _, row in self.rows if row.endings), default=0)
        highest = _HIGHEST + (_CHART_BELOW if upright else 0)
        pitch = max(min((height + _GAP - 4) / len(self.rows), highest), lowest + _GAP)
        for index, (system, row) in enumerate(self.rows):
            area = QRectF(2, 2 + index * pitch, inner, pitch - _GAP)
            self.picture(_row(inner, area.height(), row, upright, full_bar), area.left(), area.top())
            said = " ".join(
                filter(None, (row.verdict, row.endings and row.endings.in_words, row.caution, row.rule))
            )
            told = self.button(f"row {key_of(system)}", area, self.figures_wanted.emit)
            told.describe(row.title, said, "\n".join(filter(None, (row.rule, row.caution))))
            self._buttons(
                index, system, area.right() - _BUTTONS, area.top() + (66 if upright else area.height() / 2)
            )
        return area.bottom() + 2

    def _buttons(self, index: int, system: System, left: float, middle: float) -> None:
        def put(name: str, area: QRectF, press: Callable[[System], None], text: str) -> Hotspot:
            look = _cross if name == "remove" else plain_sprite
            control = self.button(
                f"{name} {key_of(system)}", area.translated(left, middle), partial(press, system), look
            )
            control.describe(text, system.title, text * (name == "remove"))
            return control

        worst = put("worst", QRectF(4, -42, 158, 38), self.worst_wanted.emit, tr("Show the worst trip"))
        worst.set_available(self.rows[index][1].endings is not None)
        put("change", QRectF(4, 4, 114, 38), self.change_wanted.emit, tr("Change…"))
        put("remove", QRectF(124, 4, 38, 38), self.removal_wanted.emit, tr("Remove"))
