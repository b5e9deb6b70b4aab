"""Where everything is, computed from the window's size. Lengths are in units; a card is 116 wide."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.base import centred
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.table.felt.spots import Arcs, Point, SideBetGroups, Spot, spots

# The smallest text is 14 units, so at this many pixels to the unit it is 10 pixels.
READABLE_SCALE = 0.72
RAIL_WIDTH = 50
SIGN = QRectF(14, 16, 236, 124)
SWITCHES = ("squeeze", "coach")
BUTTONS = ("undo", "clear", "rebet", "double", "free")

_ROOMY_WIDTH, _NARROW_WIDTH, _UPRIGHT_WIDTH = 1600, 1400, 1100
_HEIGHT, _SQUASHED_BY, _UPRIGHT_HEIGHT = 900, 86, 1210
_UPRIGHT_BELOW = 1.15  # width over height
_PANEL_WIDTH, _PANEL_HEIGHT, _CHART_HEIGHT = 372, 420, 400
_ROADS_HEIGHT, _SECOND_TIER, _TALLEST_ROADS = 162, 150, 800
_FURNITURE_ROW, _CORNER_ROW, _CONSOLE_ROW = 180, 30, 72
_MAIN_DEPTH, _SIDE_DEPTHS = 162, (94, 132, 182)  # by the number of rows
_NONE = SideBetGroups()
_TOOLBAR_TOP = SIGN.bottom() + 9
_ICON_SIZE, _ICON_GAP = 33, 2
_SHOE_CARD_HEIGHT = 162
_LOWEST_ROADS = 120  # with less room than this under the end-of-shoe card, the card takes it all
RACK_PLACES = 7  # six chips, and an amount that is typed


@dataclass(frozen=True)
class Layout:
    """The position of everything on the table, for one size of window and one set of open panels."""

    scale: float  # pixels to the unit
    whole_width: float
    height: float
    width: float  # of the felt and the console, which a side panel does not cover
    upright: bool  # the furniture has a row of its own, and the console two
    top: float  # of the hands
    arcs: Arcs
    side_bets: SideBetGroups
    roads_height: float
    panels: tuple[str, ...]
    large_roads: bool = False  # they cover the spots, and the console moves below them

    @property
    def middle(self) -> float:
        return self.width / 2

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return spots(self.arcs, self.side_bets)

    # Above the spots

    @property
    def title_y(self) -> float:
        return self.top + 33

    @property
    def cards_y(self) -> float:
        return self.top + 143

    def hand_centre(self, side: Side) -> float:
        return self.middle + _outwards(side) * (38 + CARD_WIDTH)

    def card_place(self, side: Side, place: int) -> tuple[float, float, float]:
        """x, y and angle. A third card lies sideways, outside its hand."""
        if place < 2:
            return self.hand_centre(side) + (place - 0.5) * (CARD_WIDTH + 8), self.cards_y, 0
        x = self.hand_centre(side) + _outwards(side) * (CARD_WIDTH + 12 + CARD_HEIGHT / 2)
        return x, self.cards_y + (CARD_HEIGHT - CARD_WIDTH) / 2, 90

    def total_place(self, side: Side) -> Point:
        return self.hand_centre(side) + 84, self.title_y

    @property
    def dealer(self) -> Point:
        """The tray: below the cards, so that no chip passes over them."""
        return self.middle, self.top + 299

    @property
    def dealer_line(self) -> Point:
        return self.middle, self.top + 257

    @property
    def is_narrow(self) -> bool:
        """Whether third cards need the furniture's room: the shoe shrinks, and the discards are unseen."""
        return not self.upright and self.width < _ROOMY_WIDTH - 1

    @property
    def discard(self) -> Point:
        return SIGN.right() + 54, -90 if self.is_narrow else 86

    @property
    def shoe_scale(self) -> float:
        return 0.8 if self.is_narrow else 1

    @property
    def shoe(self) -> Point:
        return self.width - 152 * self.shoe_scale, 100 * self.shoe_scale

    @property
    def shoe_mouth(self) -> Point:
        return self.shoe[0] - 78 * self.shoe_scale, 122 * self.shoe_scale

    @property
    def shoe_caption(self) -> Point:
        return self.width - 122, 212 * self.shoe_scale

    @property
    def cutting_card(self) -> Point:
        if self.upright:
            return self.shoe[0] - 215, 96
        return self.width - 62, self.shoe_caption[1] + 76

    @property
    def handled(self) -> Point:
        """Where a card is squeezed and the pack is cut."""
        return self.middle, (self.top + 294 + self.rail_bottom) / 2

    # From the rail down

    @property
    def rail_bottom(self) -> float:
        return self.arcs.centre[1] + self.arcs.edge + RAIL_WIDTH

    @property
    def console_y(self) -> float:
        if self.large_roads:
            return self._floor - 42 - _CONSOLE_ROW * self.upright
        # An upright table is too narrow for the corner buttons to stand beside the rail.
        return self.rail_bottom + 44 + _CORNER_ROW * self.upright

    @property
    def _floor(self) -> float:
        return self.height - _PANEL_HEIGHT * bool(self.upright and self.panels)

    @property
    def plate_width(self) -> float:
        return min(198, (self.width - 60) / 7 - 4)

    def seat_angle(self, index: int, count: int) -> float:
        pitch = self.plate_width + 14 if count > 4 else 262
        return (
            (index - (count - 1) / 2)
            * min(pitch, (self.width - 30) / count)
            / (self.arcs.edge + RAIL_WIDTH / 2)
        )

    def seat_place(self, index: int, count: int) -> Point:
        return self.arcs.at(self.seat_angle(index, count), self.arcs.edge + RAIL_WIDTH / 2 + 1)

    def chip_place(self, index: int) -> Point:
        if self.upright:
            return self.width - 46 - (RACK_PLACES - 1 - index) * 66, self.console_y
        pitch = 61 if self.is_narrow else 66
        last = min(self.middle + 3.5 * pitch, self.areas[BUTTONS[0]].left() - 36)
        return last - (RACK_PLACES - 1 - index) * pitch, self.console_y

    def figure_places(self) -> Iterator[tuple[float, float]]:
        """The left edge and the room of the balance, the bet and the last result."""
        left, room = 20.0, min(680, self.chip_place(0)[0] - 50)
        for share in (0.38, 0.25, 0.37):
            yield left, share * room - 18
            left += share * room

    @property
    def roads(self) -> QRectF:
        if self.large_roads:
            return QRectF(10, self.top + 324, self.width - 20, self.console_y - self.top - 410)
        top = self.console_y + 42 + _CONSOLE_ROW * self.upright
        width = self.width if self._panels_reach_the_bottom else self.whole_width
        return QRectF(10, top, width - 20, self.roads_height)

    @property
    def shoe_card(self) -> QRectF:
        """The end-of-shoe card takes its room from the roads, which leaves the last hand in view."""
        card = self.roads
        if card.height() >= _SHOE_CARD_HEIGHT + _LOWEST_ROADS:
            card.setHeight(_SHOE_CARD_HEIGHT)
        return card

    @property
    def roads_under_shoe_card(self) -> QRectF:
        """What the card leaves for the roads. In a low window it is empty."""
        roads = self.roads
        roads.setTop(self.shoe_card.bottom() + 6)
        return roads if roads.isValid() else QRectF()

    @property
    def below_the_rail(self) -> QRectF:
        return QRectF(0, self.rail_bottom + 8, self.width, self.height - self.rail_bottom - 8)

    @property
    def _panels_reach_the_bottom(self) -> bool:
        return len(self.panels) > 1 or self.large_roads

    def panel_places(self) -> dict[str, QRectF]:
        count = len(self.panels)
        if self.upright:
            top, each = (
                self._floor if self.large_roads else self.roads.bottom() + 8,
                self.width / max(count, 1),
            )
            return {
                name: QRectF(place * each, top, each, self.height - top)
                for place, name in enumerate(self.panels)
            }
        edges = (
            [0, self.height - _CHART_HEIGHT, self.height]
            if count > 1
            else [0, self.height if self.large_roads else self.roads.top() - 4]
        )
        return {
            name: QRectF(
                self.width, edges[place], self.whole_width - self.width, edges[place + 1] - edges[place]
            )
            for place, name in enumerate(self.panels)
        }

    @cached_property
    def areas(self) -> dict[str, QRectF]:
        """Each control that is always in one place, by its name."""
        top, right = self.console_y - 30 + _CONSOLE_ROW * self.upright, self.width - 12
        small, main = (138, 330) if self.upright else (66, 160) if self.is_narrow else (76, 176)
        areas = {"deal": QRectF(right - main, top, main, 58)}
        left = right - main - 6
        for name in reversed(BUTTONS):
            width = small + 14 * (name == "free")
            left -= width + (8 if self.upright else 4)
            areas[name] = QRectF(left, top, width, 58)
        corner_y = self.console_y - 78
        for place, name in enumerate(SWITCHES):
            areas[name] = QRectF(SIGN.left() + 120 * place, _TOOLBAR_TOP + 38, 117, 30)
        for place, side in enumerate((Side.PLAYER, Side.TIE, Side.BANKER)):
            pitch = min(250, (self.width - 620) / 3)
            areas[f"quick-{side}"] = centred(pitch - 6, 38).translated(
                self.middle + (place - 1) * pitch, corner_y + 18
            )
        notice = QRectF(self.width - 840 if self.upright else self.middle - 415, self.top + 8, 830, 279)
        mat = centred(self.width, self.rail_bottom - self.top - 282).translated(*self.handled)
        card = self.shoe_card
        areas |= {
            "sign": SIGN,
            "dealer": centred(780, 58).translated(*self.dealer_line),
            "offer": QRectF(16, corner_y + 4, 240, 34),
            "decline-offer": QRectF(260, corner_y + 4, 34, 34),
            "notice": notice,
            "shoe-card": card,
            "close-card": QRectF(card.right() - 46, card.top() + 10, 32, 32),
            "records": QRectF(card.right() - 144, card.bottom() - 42, 130, 32),
            "mat": mat,
            "other-card": QRectF(self.middle - 440, mat.center().y() - 29, 98, 58),
            "sideways": QRectF(self.middle + 342, mat.center().y() - 29, 98, 58),
            "rebuy": QRectF(16, corner_y - 6, 190, 42),
            "shoe-menu": QRectF(right - 110, corner_y, 110, 36),
            "stop": QRectF(right - 286, corner_y, 168, 36),
            "face-down": QRectF(0, self.top + 228, self.width, self.roads.top() - self.top - 228),
            "cut": centred(720, 240).translated(self.middle, self.handled[1] - 22),
        }
        return areas | {
            "leave": areas["shoe-menu"].adjusted(-90, 0, 0, 0),
            "leave-tour": areas["squeeze"] | areas["coach"],
        }


def toolbar_row(icons: Sequence[str]) -> dict[str, QRectF]:
    """The row under the sign: the named icons on the right, and the Lobby button in the room that is left."""
    pitch = _ICON_SIZE + _ICON_GAP
    lobby = QRectF(SIGN.left(), _TOOLBAR_TOP, SIGN.width() - pitch * len(icons), _ICON_SIZE)
    areas = {"lobby": lobby}
    for place, name in enumerate(icons):
        areas[name] = QRectF(lobby.right() + _ICON_GAP + pitch * place, _TOOLBAR_TOP, _ICON_SIZE, _ICON_SIZE)
    return areas


def _outwards(side: Side) -> int:
    return -1 if side is Side.PLAYER else 1


@lru_cache(maxsize=8)
def layout_for(
    pixels_wide: int,
    pixels_high: int,
    panels: tuple[str, ...] = (),
    side_bets: SideBetGroups = _NONE,
    large_roads: bool = False,
) -> Layout:
    """It fills the window: spare width lengthens the spots and the roads, and spare height deepens them."""
    size = max(pixels_wide, 1), max(pixels_high, 1)
    in_one_row = _layout(*size, panels, side_bets, 1)
    rows = side_bets.rows(in_one_row.arcs.half_width)
    return replace(
        in_one_row if rows == 1 else _layout(*size, panels, side_bets, rows), large_roads=large_roads
    )


def _layout(across: int, down: int, panels: tuple[str, ...], side_bets: SideBetGroups, rows: int) -> Layout:
    upright, side_depth = across / down < _UPRIGHT_BELOW, _SIDE_DEPTHS[rows - 1]
    beside, more = _PANEL_WIDTH if panels and not upright else 0, side_depth - _SIDE_DEPTHS[0]
    if upright:
        needed = _UPRIGHT_HEIGHT + _PANEL_HEIGHT * bool(panels) + more
        scale = min(across / _UPRIGHT_WIDTH, down / needed)
    else:
        needed = _HEIGHT + more
        roomy = min(across / max(_ROOMY_WIDTH, _NARROW_WIDTH + beside), down / (needed - more / 2))
        tightest = min(across / (_NARROW_WIDTH + beside), down / (needed - _SQUASHED_BY))
        scale = max(roomy, min(tightest, READABLE_SCALE))
    width, height = across / scale, down / scale
    top = _FURNITURE_ROW * upright
    spare = (
        height - needed + (_UPRIGHT_HEIGHT - _HEIGHT - _FURNITURE_ROW - _CORNER_ROW - _CONSOLE_ROW) * upright
    )
    if spare < 0:
        roads, deeper, lower = spare * 0.55, (0.0, spare * 0.45), 0.0
    else:
        roads = spare * 0.25 if spare < _SECOND_TIER else max(_SECOND_TIER, spare * 0.72)
        roads = min(roads, _TALLEST_ROADS - _ROADS_HEIGHT if upright else 1.3 * _SECOND_TIER)
        rest = spare - roads
        deeper, lower = (rest * 0.3, rest * 0.5), rest * 0.2
    arcs = _arcs(width - beside, top + lower + 318, side_depth + deeper[0], _MAIN_DEPTH + deeper[1])._replace(
        side_rows=rows
    )
    return Layout(
        scale,
        width,
        height,
        width - beside,
        upright,
        top + lower,
        arcs,
        side_bets,
        _ROADS_HEIGHT + roads,
        panels,
    )


def _arcs(width: float, first_y: float, side_depth: float, main_depth: float) -> Arcs:
    reach = min(width / 2 - max(22, (width - _UPRIGHT_WIDTH) * 0.19), 1200)
    # A wider table curves more gently, so that its ends rise no further.
    inner = 2448 * max(1, (reach / 705) ** 2)
    outer = inner + side_depth + 6 + main_depth
    centre = (width / 2, first_y - inner)
    return Arcs(centre, math.asin(reach / outer), (inner, inner + side_depth), (outer - main_depth, outer))
