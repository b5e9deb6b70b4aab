"""Where everything on the table is, for a given size of window.

Lengths are in layout units, measured from the window's top left corner. A playing card is 116 units wide,
and `Layout.scale` turns units into pixels. In a wide window the parts lie like this:

    sign, discards     Player's hand   Banker's hand     shoe  |
    toolbar                 the dealer's words                 |
                          the dealer's chip tray               |  open
                                side bets                      |  panels
                        Player     Tie     Banker              |
    corner buttons      the rail, with the seats       corner  |
    the console: balance, the rack of chips, and the buttons   |
    the roads, which are the scoreboards of the shoe

In an upright window the furniture (the sign, the discards and the shoe) has a row of its own above the
hands, the console has two rows, and the panels are at the bottom. Large roads take more of the height or,
in a low window, stand to the right of the felt. Either way the whole table stays in view.

To move one thing, change its property in `Layout`. The scale and the heights of the rows are chosen in
`proportions.py`, the buttons are placed in `control_areas.py`, and the spots in `spot_arrangement.py`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from PySide6.QtCore import QRectF

from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH
from baccarat_gui.ui.art.painting import centred_rect
from baccarat_gui.ui.table.felt import control_areas
from baccarat_gui.ui.table.felt.arcs import RAIL_WIDTH, Arcs
from baccarat_gui.ui.table.felt.proportions import (
    BUTTON_ROW_HEIGHT,
    CORNER_ROW_HEIGHT,
    FULL_WIDTH,
    TableArrangement,
    TableProportions,
    TableWishes,
    arrangements_for,
    fit_to_window,
)
from baccarat_gui.ui.table.felt.spot_arrangement import arrange_spots, side_bet_rows_needed
from baccarat_gui.ui.table.felt.spots import FeltPoint, SideBetGroups, Spot

# The smallest text is 14 units, so at this many pixels to the unit it is 10 pixels.
READABLE_SCALE = 0.72

# The sign shows the table's limits. Under it are the toolbar and then a row of on-off switches.
SIGN_AREA = QRectF(14, 16, 236, 124)
TOOLBAR_SWITCHES = ("squeeze", "coach")
_TOOLBAR_TOP = SIGN_AREA.bottom() + 9
_ICON_SIZE = 33
_ICON_GAP = 2

_HAND_DISTANCE_FROM_MIDDLE = CARD_WIDTH + 38
_GAP_BETWEEN_CARDS = 8
_GAP_BEFORE_THIRD_CARD = 12

_CORNER_BUTTONS_ABOVE_CONSOLE = 78

_MAX_PLATES = 7
_RACK_PLACES = 7  # six chips, and an amount that is typed
_CHIP_SPACING = 66
_NARROW_CHIP_SPACING = 61
_CONSOLE_HALF_HEIGHT = 42
# The console's figures are the balance, the bet and the last result. Each has this share of their width.
_FIGURE_SHARES = (0.38, 0.25, 0.37)

_ROADS_MARGIN = 10
_SHOE_CARD_HEIGHT = 162
_NARROW_SHOE_CARD_HEIGHT = 350  # beside the felt, where its figures lie below its roads
_MIN_ROADS_HEIGHT = 120  # with less room than this under the end-of-shoe card, the card takes it all
_LOWER_PANEL_HEIGHT = 400

_NO_SIDE_BETS = SideBetGroups()


@dataclass(frozen=True)
class Layout:
    """The position of everything on the table, for one size of window and one set of open panels.

    Get one from `layout_for`. A point is the centre of a thing unless its description says otherwise.
    """

    scale: float  # pixels to the unit
    window_width: float
    height: float  # of the window, and so of the table too
    width: float  # of the felt
    console_width: float  # which is more than the felt's if the roads stand beside the felt
    arrangement: TableArrangement
    hands_top: float  # the y at which the hands' part of the felt begins
    arcs: Arcs
    side_bets: SideBetGroups
    roads_height: float  # of roads that lie below the table
    panels: tuple[str, ...]  # the names of the open panels
    has_large_roads: bool = False

    @property
    def is_upright(self) -> bool:
        """Whether the window is too tall for its width to use the usual arrangement."""
        return self.arrangement is TableArrangement.UPRIGHT

    @property
    def has_roads_beside(self) -> bool:
        """Whether large roads stand to the right of the felt."""
        return self.arrangement is TableArrangement.ROADS_BESIDE

    @property
    def middle(self) -> float:
        """The x of the middle of the felt."""
        return self.width / 2

    @property
    def is_narrow(self) -> bool:
        """Whether a wide window's felt has less than its full width.

        The shoe then shrinks and the discards are hidden, to make room for third cards.
        """
        return not self.is_upright and self.width < FULL_WIDTH - 1

    @cached_property
    def spots(self) -> dict[str, Spot]:
        """The betting spots, by the ids of their bets."""
        return arrange_spots(self.arcs, self.side_bets)

    # The hands and the dealer

    @property
    def title_y(self) -> float:
        """The y of the words PLAYER and BANKER above the cards."""
        return self.hands_top + 33

    @property
    def cards_y(self) -> float:
        """The y of each hand's first two cards."""
        return self.hands_top + 143

    def hand_centre(self, side: Side) -> float:
        """Return the x that lies between the first two cards of a hand."""
        return self.middle + _direction_from_middle(side) * _HAND_DISTANCE_FROM_MIDDLE

    def card_place(self, side: Side, place: int) -> tuple[float, float, float]:
        """Return the x, the y and the angle in degrees of card 0, 1 or 2 of a hand."""
        hand_x = self.hand_centre(side)
        if place < 2:
            return hand_x + (place - 0.5) * (CARD_WIDTH + _GAP_BETWEEN_CARDS), self.cards_y, 0
        # A third card lies sideways on the outer side of its hand, level with the bottom of the other two.
        distance = CARD_WIDTH + _GAP_BEFORE_THIRD_CARD + CARD_HEIGHT / 2
        x = hand_x + _direction_from_middle(side) * distance
        y = self.cards_y + (CARD_HEIGHT - CARD_WIDTH) / 2
        return x, y, 90

    def total_place(self, side: Side) -> FeltPoint:
        """Return the place of the badge that shows a hand's total, to the right of the hand's title."""
        return self.hand_centre(side) + 84, self.title_y

    @property
    def dealer_line(self) -> FeltPoint:
        """Where the dealer's words are shown."""
        return self.middle, self.hands_top + 257

    @property
    def chip_tray(self) -> FeltPoint:
        """The dealer's chip tray. It is below the cards, so that no chip passes over them."""
        return self.middle, self.hands_top + 299

    def holder_place(self, side: Side) -> FeltPoint:
        """Return the place of the portrait of whoever squeezes a hand, to the right of the hand's total."""
        x, y = self.total_place(side)
        return x + 42, y

    # The furniture

    @property
    def discard(self) -> FeltPoint:
        """The holder for used cards. On a narrow table it is out of sight, above the window."""
        y = -90 if self.is_narrow else 86
        return SIGN_AREA.right() + 54, y

    @property
    def shoe_scale(self) -> float:
        """The size of the shoe, as a share of its full size."""
        return 0.8 if self.is_narrow else 1

    @property
    def shoe(self) -> FeltPoint:
        """The shoe, which is the box that the cards are dealt from."""
        return self.width - 152 * self.shoe_scale, 100 * self.shoe_scale

    @property
    def shoe_mouth(self) -> FeltPoint:
        """Where a card comes out of the shoe."""
        shoe_x, _ = self.shoe
        return shoe_x - 78 * self.shoe_scale, 122 * self.shoe_scale

    @property
    def shoe_caption(self) -> FeltPoint:
        """The line of text under the shoe."""
        return self.width - 122, 212 * self.shoe_scale

    @property
    def cutting_card(self) -> FeltPoint:
        """Where the cutting card, which marks the end of a shoe, lies once it has come out."""
        if self.arrangement is not TableArrangement.WIDE:
            shoe_x, _ = self.shoe
            return shoe_x - 215, self.hands_top / 2
        _, caption_y = self.shoe_caption
        return self.width - 62, caption_y + 76

    # The rail and its seats

    @property
    def rail_bottom(self) -> float:
        """The y of the rail's lowest point, which is in the middle of the table."""
        _, centre_y = self.arcs.centre
        return centre_y + self.arcs.rail_radius + RAIL_WIDTH

    @property
    def below_the_rail(self) -> QRectF:
        """The whole area between the rail and the bottom of the window."""
        gap = 8
        return QRectF(0, self.rail_bottom + gap, self.width, self.height - self.rail_bottom - gap)

    @property
    def plate_width(self) -> float:
        """The width of a seat's name plate. The plates of a full table fit side by side."""
        return min(198, (self.width - 60) / _MAX_PLATES - 4)

    def seat_angle(self, index: int, count: int) -> float:
        """Return the angle in radians of one of `count` seats, which are numbered from the left."""
        # Up to four seats are spread out. Any more stand close together.
        wanted_spacing = self.plate_width + 14 if count > 4 else 262
        spacing = min(wanted_spacing, (self.width - 30) / count)
        seats_from_middle = index - (count - 1) / 2
        return seats_from_middle * spacing / (self.arcs.rail_radius + RAIL_WIDTH / 2)

    def seat_place(self, index: int, count: int) -> FeltPoint:
        """Return the place on the rail of the name plate of one of `count` seats."""
        return self.arcs.at(self.seat_angle(index, count), self.arcs.rail_radius + RAIL_WIDTH / 2 + 1)

    # The console

    @property
    def console_y(self) -> float:
        """The y of the console's figures and chips. In an upright window its buttons are a row lower."""
        y = self.rail_bottom + 44
        # In the other arrangements the felt is too narrow for the corner buttons to stand beside the rail.
        return y if self.arrangement is TableArrangement.WIDE else y + CORNER_ROW_HEIGHT

    @property
    def console_bottom(self) -> float:
        """The y below the console's last row."""
        bottom = self.console_y + _CONSOLE_HALF_HEIGHT
        return bottom + BUTTON_ROW_HEIGHT if self.is_upright else bottom

    @property
    def _console_is_narrow(self) -> bool:
        return self.is_narrow and not self.has_roads_beside

    def chip_place(self, index: int) -> FeltPoint:
        """Return the place of a chip in the console's rack. The places are numbered from the left."""
        spacing = _NARROW_CHIP_SPACING if self._console_is_narrow else _CHIP_SPACING
        if self.is_upright:
            last_x = self.width - 46
        else:
            # The rack is near the middle, unless the buttons push it to the left.
            buttons_left = self.areas[control_areas.CONSOLE_BUTTONS[0]].left()
            last_x = min(self.console_width / 2 + _RACK_PLACES / 2 * spacing, buttons_left - 36)
        return last_x - (_RACK_PLACES - 1 - index) * spacing, self.console_y

    def figure_places(self) -> Iterator[tuple[float, float]]:
        """Yield the left edge and the width of the balance, then of the bet, then of the last result."""
        first_chip_x, _ = self.chip_place(0)
        total_width = min(680, first_chip_x - 50)
        gap = 18
        left = 20.0
        for share in _FIGURE_SHARES:
            yield left, share * total_width - gap
            left += share * total_width

    # The roads and the panels

    @property
    def roads_area(self) -> QRectF:
        """The area of the roads. Each call gives a new rectangle, which the caller may change."""
        if self.has_roads_beside:
            above_console = QRectF(
                self.width, 0, self.console_width - self.width, self.console_y - _CONSOLE_HALF_HEIGHT
            )
            return above_console.adjusted(_ROADS_MARGIN, _ROADS_MARGIN, -_ROADS_MARGIN, 0)
        # The roads run on under a single side panel, but two panels need the window's whole height.
        width = self.width if len(self.panels) > 1 else self.window_width
        return QRectF(_ROADS_MARGIN, self.console_bottom, width - 2 * _ROADS_MARGIN, self.roads_height)

    @property
    def shoe_summary_area(self) -> QRectF:
        """The summary of a finished shoe. It covers the roads, so that the last hand stays in view."""
        card = self.roads_area
        height = _NARROW_SHOE_CARD_HEIGHT if self.has_roads_beside else _SHOE_CARD_HEIGHT
        if card.height() >= height + _MIN_ROADS_HEIGHT:
            card.setHeight(height)
        return card

    @property
    def roads_under_shoe_card(self) -> QRectF:
        """The area that the end-of-shoe card leaves for the roads. In a low window it is empty."""
        roads = self.roads_area
        roads.setTop(self.shoe_summary_area.bottom() + 6)
        return roads if roads.isValid() else QRectF()

    def panel_places(self) -> dict[str, QRectF]:
        """Return the area of each open panel, by its name. At most two are open at once."""
        if not self.panels:
            return {}
        if self.is_upright:
            return self._panels_below_the_table()
        return self._panels_beside_the_table()

    def _panels_below_the_table(self) -> dict[str, QRectF]:
        top = self.roads_area.bottom() + 8
        width = self.width / len(self.panels)
        height = self.height - top
        return {name: QRectF(index * width, top, width, height) for index, name in enumerate(self.panels)}

    def _panels_beside_the_table(self) -> dict[str, QRectF]:
        """Place one panel above the roads, or two panels one above the other down the whole window."""
        left = self.console_width
        width = self.window_width - left
        if len(self.panels) == 1:
            height = self.height if self.has_roads_beside else self.roads_area.top() - 4
            return {self.panels[0]: QRectF(left, 0, width, height)}
        upper_panel, lower_panel = self.panels
        lower_top = self.height - _LOWER_PANEL_HEIGHT
        return {
            upper_panel: QRectF(left, 0, width, lower_top),
            lower_panel: QRectF(left, lower_top, width, self.height - lower_top),
        }

    # The controls

    @cached_property
    def areas(self) -> dict[str, QRectF]:
        """The rectangle of each control that is always in one place, by the control's object name."""
        corner_top = self.console_y - _CORNER_BUTTONS_ABOVE_CONSOLE
        return {
            **_areas_at_the_sign(),
            **self._areas_on_the_felt(),
            **self._console_button_areas(),
            **control_areas.corner_button_areas(self.width, corner_top),
            **control_areas.shoe_summary_areas(self.shoe_summary_area),
        }

    def _areas_on_the_felt(self) -> dict[str, QRectF]:
        """Place the controls that lie over the cloth and are not drawn as buttons."""
        notice_width = 830
        notice_left = self.width - (notice_width + 10) if self.is_upright else self.middle - notice_width / 2
        below_cards = self.hands_top + 228
        _, tray_y = self.chip_tray
        pack_y = (tray_y + self.rail_bottom) / 2 - 24
        return {
            # The dealer's words.
            "dealer": centred_rect(780, 58).translated(*self.dealer_line),
            # A message that covers the hands.
            "notice": QRectF(notice_left, self.hands_top + 8, notice_width, 279),
            # While cards are squeezed, this takes every click between the hands and the console.
            "face-down": QRectF(0, below_cards, self.width, self.console_bottom - below_cards),
            # The pack, while a person cuts it.
            "cut": centred_rect(720, 240).translated(self.middle, pack_y),
        }

    def _console_button_areas(self) -> dict[str, QRectF]:
        top = self.console_y - 30
        if self.is_upright:
            top += BUTTON_ROW_HEIGHT
            widths = control_areas.UPRIGHT_BUTTON_WIDTHS
        elif self._console_is_narrow:
            widths = control_areas.NARROW_BUTTON_WIDTHS
        else:
            widths = control_areas.FULL_BUTTON_WIDTHS
        return control_areas.console_button_areas(self.console_width, top, widths)


def _direction_from_middle(side: Side) -> int:
    """Return -1 for Player's hand, which is on the left, and 1 for Banker's."""
    return -1 if side is Side.PLAYER else 1


def _areas_at_the_sign() -> dict[str, QRectF]:
    """Place the sign and its row of switches. In the tour, one button takes the place of both switches."""
    areas = {"sign": SIGN_AREA}
    for index, name in enumerate(TOOLBAR_SWITCHES):
        areas[name] = QRectF(SIGN_AREA.left() + 120 * index, _TOOLBAR_TOP + 38, 117, 30)
    areas["leave-tour"] = areas["squeeze"].united(areas["coach"])
    return areas


def toolbar_row(icons: Sequence[str]) -> dict[str, QRectF]:
    """Place the row under the sign: the named icons on the right, and the Lobby button in the rest."""
    spacing = _ICON_SIZE + _ICON_GAP
    lobby = QRectF(SIGN_AREA.left(), _TOOLBAR_TOP, SIGN_AREA.width() - spacing * len(icons), _ICON_SIZE)
    areas = {"lobby": lobby}
    for index, name in enumerate(icons):
        left = lobby.right() + _ICON_GAP + spacing * index
        areas[name] = QRectF(left, _TOOLBAR_TOP, _ICON_SIZE, _ICON_SIZE)
    return areas


@lru_cache(maxsize=8)
def layout_for(
    pixels_wide: int,
    pixels_high: int,
    panels: tuple[str, ...] = (),
    side_bets: SideBetGroups = _NO_SIDE_BETS,
    large_roads: bool = False,
) -> Layout:
    """Lay the table out to fill a window. Spare width and height go mostly to the spots and the roads."""
    pixels = (max(pixels_wide, 1), max(pixels_high, 1))
    candidates = [
        _fit_with_side_bets(
            TableWishes(*pixels, arrangement, bool(panels), large_roads, READABLE_SCALE), side_bets
        )
        for arrangement in arrangements_for(*pixels, large_roads=large_roads)
    ]
    largest = max(candidates, key=lambda proportions: proportions.scale)
    return Layout(**largest._asdict(), side_bets=side_bets, panels=panels, has_large_roads=large_roads)


def _fit_with_side_bets(wishes: TableWishes, side_bets: SideBetGroups) -> TableProportions:
    """Fit a table with one row of side bets, and again if its width shows that they need more."""
    proportions = fit_to_window(wishes)
    side_rows = side_bet_rows_needed(side_bets, proportions.arcs.half_width)
    return fit_to_window(wishes._replace(side_rows=side_rows)) if side_rows > 1 else proportions
