"""Where the five boards of the roads lie, in whatever area they are given. Lengths are in layout units.

Beside the boards is the sidebar. It holds the tally of results, the two ask-the-road buttons, which preview
the marks of the next hand, and sometimes a button that enlarges the roads.
"""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import BEAD, BIG, ROWS, Cell, DerivedRoad, Road, road_name

# The boards lie in one, two, three or five tiers. These are the least ratios of width to height for each.
_ONE_TIER_ASPECT_RATIO = 5.8
_TWO_TIER_ASPECT_RATIO = 2.0
_THREE_TIER_ASPECT_RATIO = 1.0
_GAP = 5
_MIN_BEAD_COLUMNS = 6
_MAX_BEAD_COLUMNS = 14  # enough for a whole shoe
_MIN_SIDEBAR_WIDTH = 232
_BUTTON_GAP = 3
_MAX_BUTTON_HEIGHT = 48
_ROUNDING_ALLOWANCE = 1e-6


class RoadBoard(NamedTuple):
    """The grid on which one road is shown. It has six rows of square cells."""

    road: Road
    x: float  # of the left edge
    y: float  # of the top edge
    columns: int  # how many are in view at once
    cell_size: float  # the side of a cell
    leftover_width: float = 0  # at the right, and less than a column

    @property
    def label(self) -> str:
        """The road's name, in the person's language."""
        return road_name(self.road)

    @property
    def rect(self) -> QRectF:
        return QRectF(
            self.x, self.y, self.columns * self.cell_size + self.leftover_width, ROWS * self.cell_size
        )

    def centre(self, cell: Cell, first_column: int) -> tuple[float, float]:
        """Return the x and y of a cell, when the board is scrolled so that `first_column` is at the left."""
        column, row = cell
        return self.x + (column - first_column + 0.5) * self.cell_size, self.y + (row + 0.5) * self.cell_size

    def cell_at(self, point: QPointF, first_column: int) -> Cell:
        """Return the cell under a point, when the board is scrolled so that `first_column` is at the left."""
        column = int((point.x() - self.x) // self.cell_size) + first_column
        row = int((point.y() - self.y) // self.cell_size)
        return column, row


class SidebarBox(NamedTuple):
    """A rectangle in the sidebar. Unlike a `QRectF` it cannot change, so it can be an argument of art."""

    x: float
    y: float
    width: float
    height: float

    @property
    def rect(self) -> QRectF:
        return QRectF(self.x, self.y, self.width, self.height)


class RoadsLayout(NamedTuple):
    """The places of the boards and of the parts of the sidebar."""

    width: float
    height: float
    boards: tuple[RoadBoard, ...]  # the bead plate, the big road, and then the three derived roads
    tally: SidebarBox
    ask_banker: SidebarBox
    ask_player: SidebarBox
    enlarge: SidebarBox | None = None

    @property
    def size(self) -> QSizeF:
        return QSizeF(self.width, self.height)

    def ask_area(self, side: Side) -> QRectF:
        """Return the area of the ask-the-road button for Banker or for Player."""
        button = self.ask_banker if side is Side.BANKER else self.ask_player
        return button.rect


class _Tiers(NamedTuple):
    """The boards, and the area that they leave for the sidebar."""

    boards: tuple[RoadBoard, ...]
    sidebar: SidebarBox


def roads_layout_for(
    width: float, height: float, *, has_ask_buttons: bool = True, has_enlarge_button: bool = False
) -> RoadsLayout:
    """Lay the roads out to fill an area, in as many tiers as suit its shape.

    The flags say whether the sidebar has the ask-the-road buttons, and whether it has the Enlarge button.
    """
    aspect_ratio = width / max(height, 1)
    if aspect_ratio >= _ONE_TIER_ASPECT_RATIO:
        boards, sidebar = _one_tier(width, height)
    elif aspect_ratio >= _TWO_TIER_ASPECT_RATIO:
        boards, sidebar = _two_tiers(width, height)
    elif aspect_ratio >= _THREE_TIER_ASPECT_RATIO:
        boards, sidebar = _three_tiers(width, height)
    else:
        boards, sidebar = _five_tiers(width, height)

    # From the top, the sidebar has the tally, the two ask-the-road buttons side by side, and Enlarge.
    button_rows = 2 if has_enlarge_button else 1
    button_share = 0.22 if has_enlarge_button else 0.3
    button_height = min(sidebar.height * button_share, _MAX_BUTTON_HEIGHT)
    tally_height = sidebar.height
    if has_ask_buttons:
        tally_height -= (button_height + _BUTTON_GAP) * button_rows
    ask_top = sidebar.y + tally_height + _BUTTON_GAP
    ask_width = (sidebar.width - _BUTTON_GAP) / 2
    enlarge = None
    if has_enlarge_button:
        enlarge = SidebarBox(
            sidebar.x, sidebar.y + sidebar.height - button_height, sidebar.width, button_height
        )
    return RoadsLayout(
        width,
        height,
        boards,
        tally=sidebar._replace(height=tally_height),
        ask_banker=SidebarBox(sidebar.x, ask_top, ask_width, button_height),
        ask_player=SidebarBox(sidebar.x + ask_width + _BUTTON_GAP, ask_top, ask_width, button_height),
        enlarge=enlarge,
    )


def _one_tier(width: float, height: float) -> _Tiers:
    """Put the bead plate, the big road, the derived roads and the sidebar in one row."""
    sidebar_width = max(_MIN_SIDEBAR_WIDTH, height * 1.1)
    boards_width = width - sidebar_width - _GAP
    cell_size = height / ROWS
    beads_width = _bead_plate_width(boards_width * 0.27, cell_size)
    big_road_columns = int((boards_width - beads_width) * 0.58 / cell_size)
    big_road_width = cell_size * big_road_columns
    derived_left = beads_width + big_road_width + 2 * _GAP
    boards = (
        _board_filling(BEAD, 0, 0, beads_width, height),
        _board_filling(BIG, beads_width + _GAP, 0, big_road_width, height),
        *_derived_boards(derived_left, 0, boards_width - derived_left, height),
    )
    return _Tiers(boards, SidebarBox(width - sidebar_width, 0, sidebar_width, height))


def _two_tiers(width: float, height: float) -> _Tiers:
    """Put the big road above a row of the bead plate, the derived roads and the sidebar."""
    tier_height = (height - _GAP) / 2
    sidebar = _sidebar_in_second_tier(width, tier_height)
    boards_width = width - sidebar.width - _GAP
    beads_width = _bead_plate_width(boards_width * 0.45, tier_height / ROWS)
    boards = (
        _board_filling(BEAD, 0, sidebar.y, beads_width, tier_height),
        _board_filling(BIG, 0, 0, width, tier_height),
        *_derived_boards(beads_width + _GAP, sidebar.y, boards_width - beads_width - _GAP, tier_height),
    )
    return _Tiers(boards, sidebar)


def _three_tiers(width: float, height: float) -> _Tiers:
    """Put the big road at the top, then the bead plate beside the sidebar, and then the derived roads."""
    tier_height = height * 0.31
    sidebar = _sidebar_in_second_tier(width, tier_height)
    derived_top = 2 * (tier_height + _GAP)
    boards = (
        _board_filling(BEAD, 0, sidebar.y, width - sidebar.width - _GAP, tier_height),
        _board_filling(BIG, 0, 0, width, tier_height),
        *_derived_boards(0, derived_top, width, height - derived_top),
    )
    return _Tiers(boards, sidebar)


def _five_tiers(width: float, height: float) -> _Tiers:
    """Put the big road at the top, then the bead plate beside the sidebar, and then each derived road."""
    tier_height = height * 0.245
    sidebar = _sidebar_in_second_tier(width, tier_height)
    boards = [
        _board_filling(BEAD, 0, sidebar.y, width - sidebar.width - _GAP, tier_height),
        _board_filling(BIG, 0, 0, width, tier_height),
    ]
    derived_top = 2 * (tier_height + _GAP)
    spacing = (height - derived_top + _GAP) / len(DerivedRoad)
    for index, road in enumerate(DerivedRoad):
        boards.append(_board_filling(road, 0, derived_top + index * spacing, width, spacing - _GAP))
    return _Tiers(tuple(boards), sidebar)


def _sidebar_in_second_tier(width: float, tier_height: float) -> SidebarBox:
    sidebar_width = max(_MIN_SIDEBAR_WIDTH, tier_height * 1.15)
    return SidebarBox(width - sidebar_width, tier_height + _GAP, sidebar_width, tier_height)


def _bead_plate_width(wanted_width: float, cell_size: float) -> float:
    """Round a width down to whole columns, within the bead plate's limits."""
    columns = int(wanted_width / cell_size)
    return cell_size * max(_MIN_BEAD_COLUMNS, min(_MAX_BEAD_COLUMNS, columns))


def _board_filling(road: Road, x: float, y: float, width: float, height: float) -> RoadBoard:
    """Return a board that fills a rectangle. It has at least one column, and cells of at least one unit."""
    cell_size = max(height, ROWS) / ROWS
    columns = max(1, int(width / cell_size + _ROUNDING_ALLOWANCE))
    return RoadBoard(road, x, y, columns, cell_size, leftover_width=max(0, width - columns * cell_size))


def _derived_boards(x: float, y: float, width: float, height: float) -> tuple[RoadBoard, ...]:
    """Fill a rectangle with big eye boy above the other two derived roads, which stand side by side."""
    half_width = (width - _GAP) / 2
    half_height = (height - _GAP) / 2
    lower_y = y + half_height + _GAP
    return (
        _board_filling(DerivedRoad.BIG_EYE, x, y, width, half_height),
        _board_filling(DerivedRoad.SMALL, x, lower_y, half_width, half_height),
        _board_filling(DerivedRoad.COCKROACH, x + half_width + _GAP, lower_y, half_width, half_height),
    )


# The layout of the picture of a shoe that can be saved to a file.
PICTURE_LAYOUT = RoadsLayout(
    width=1304,
    height=642,
    boards=(
        RoadBoard(BEAD, x=12, y=258, columns=15, cell_size=40),
        RoadBoard(BIG, x=12, y=12, columns=32, cell_size=40),
        RoadBoard(DerivedRoad.BIG_EYE, x=618, y=258, columns=34, cell_size=19.82),
        RoadBoard(DerivedRoad.SMALL, x=618, y=384, columns=34, cell_size=19.82),
        RoadBoard(DerivedRoad.COCKROACH, x=618, y=510, columns=34, cell_size=19.82),
    ),
    tally=SidebarBox(x=12, y=506, width=290, height=122),
    ask_banker=SidebarBox(x=312, y=506, width=300, height=57),
    ask_player=SidebarBox(x=312, y=571, width=300, height=57),
)


def widened_picture_layout(needed_columns: dict[Road, int]) -> RoadsLayout:
    """Return the layout of a shoe's picture, widened until each board has the columns that it needs."""
    bead_plate, big_road, *derived_roads = PICTURE_LAYOUT.boards
    margin = big_road.x

    # A wider bead plate pushes the derived roads to the right.
    bead_columns = max(bead_plate.columns, needed_columns[BEAD])
    shift = (bead_columns - bead_plate.columns) * bead_plate.cell_size
    derived_roads = [board._replace(x=board.x + shift) for board in derived_roads]

    # The other four boards all end at about the same right edge.
    right = big_road.x + needed_columns[BIG] * big_road.cell_size
    for board in derived_roads:
        columns = max(board.columns, needed_columns[board.road])
        right = max(right, board.x + columns * board.cell_size)

    boards = [bead_plate._replace(columns=bead_columns)]
    for board in (big_road, *derived_roads):
        boards.append(board._replace(columns=round((right - board.x) / board.cell_size)))
    width = max(board.rect.right() for board in boards) + margin
    return PICTURE_LAYOUT._replace(width=width, boards=tuple(boards))
