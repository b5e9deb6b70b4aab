"""The rectangles of the table's buttons, group by group, in layout units.

Each function returns rectangles by the object names of their controls. `Layout.areas` joins the groups.
"""

from typing import NamedTuple

from PySide6.QtCore import QRectF

# The console's buttons to the left of Deal, from left to right.
CONSOLE_BUTTONS = ("undo", "clear", "rebet", "double", "free")

_RIGHT_MARGIN = 12
_LEFT_MARGIN = 16
_BUTTON_HEIGHT = 58
_EXTRA_GAP_BEFORE_DEAL = 6
_FREE_HAND_EXTRA_WIDTH = 14  # "Free hand" is the longest label


class ConsoleButtonWidths(NamedTuple):
    """The width of the Deal button, the width of the console's other buttons, and the gap between two."""

    deal: float
    others: float
    gap: float


FULL_BUTTON_WIDTHS = ConsoleButtonWidths(deal=176, others=76, gap=4)
NARROW_BUTTON_WIDTHS = ConsoleButtonWidths(deal=160, others=66, gap=4)
UPRIGHT_BUTTON_WIDTHS = ConsoleButtonWidths(deal=330, others=138, gap=8)


def console_button_areas(console_width: float, top: float, widths: ConsoleButtonWidths) -> dict[str, QRectF]:
    """Place Deal at the right end of the console, and the other buttons in a row to its left."""
    deal_left = console_width - _RIGHT_MARGIN - widths.deal
    areas = {"deal": QRectF(deal_left, top, widths.deal, _BUTTON_HEIGHT)}
    left = deal_left - _EXTRA_GAP_BEFORE_DEAL
    for name in reversed(CONSOLE_BUTTONS):
        width = widths.others
        if name == "free":
            width += _FREE_HAND_EXTRA_WIDTH
        left -= width + widths.gap
        areas[name] = QRectF(left, top, width, _BUTTON_HEIGHT)
    return areas


def corner_button_areas(felt_width: float, top: float) -> dict[str, QRectF]:
    """Place the buttons in the two corners that the curve of the rail leaves above the console.

    Some of them overlap, because they are not shown at the same time.
    """
    right = felt_width - _RIGHT_MARGIN
    shoe_menu = QRectF(right - 110, top, 110, 36)
    return {
        # In the left corner are an offer with its close button, and the button that buys more chips.
        "offer": QRectF(_LEFT_MARGIN, top + 4, 240, 34),
        "decline-offer": QRectF(260, top + 4, 34, 34),
        "rebuy": QRectF(_LEFT_MARGIN, top - 6, 190, 42),
        # In the right corner, a wider button for leaving can take the place of the Shoe menu.
        "shoe-menu": shoe_menu,
        "leave": shoe_menu.adjusted(-90, 0, 0, 0),
        "stop": QRectF(right - 286, top, 168, 36),
    }


def shoe_summary_areas(card: QRectF) -> dict[str, QRectF]:
    """Place the end-of-shoe card, with a button in each of its right-hand corners."""
    return {
        "shoe-card": card,
        "close-card": QRectF(card.right() - 46, card.top() + 10, 32, 32),
        "records": QRectF(card.right() - 144, card.bottom() - 42, 130, 32),
    }
