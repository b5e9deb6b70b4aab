"""The colours that the felt and every page and dialog share.

A colour is a text such as "#d9b96a". The style sheets in `assets/` use this module's constants by name, as in
`$GOLD`, so search those too before you rename one.
"""

from typing import NamedTuple

from PySide6.QtGui import QColor

from baccarat_gui.core.outcome import Side

# Text and accents
IVORY = "#f5efdc"  # ordinary text on a dark background
MUTED = "#a9b0a8"  # grey, for notes and other text of less importance
GOLD = "#d9b96a"  # the accent: headings, borders, links and selected options
BRIGHT_GOLD = "#f7e3a1"  # titles, and whatever must stand out beside gold
INK = "#16181e"  # nearly black, for text on gold or on paper, and for the black suits

# Backgrounds and borders, from darkest to lightest
NIGHT = "#0d1011"  # behind lists, framed boxes, tooltips and the lobby's bar
PANEL = "#151a1a"  # behind windows, menus and disabled controls
FIELD = "#222929"  # behind buttons and the fields of a form
LINE = "#3b4544"  # borders and separators
PAPER = "#faf7ee"  # off-white, for pictures of paper and behind portraits

# Money
GAIN = "#7fe3a6"  # light green, for an amount won
LOSS = "#ff9c94"  # light red, for an amount lost
DEEP_LOSS = "#d2362e"  # strong red, for a loss limit and the trips that were stopped by a loss

# The three results of a hand. By tradition, Player is blue, Banker is red and a Tie is green.
SIDE_COLOURS = {Side.PLAYER: "#2f6fd6", Side.BANKER: "#cf3339", Side.TIE: "#1f9d57"}
# These are lighter, for text on a dark background.
SIDE_TEXT = {Side.PLAYER: "#8fb9ff", Side.BANKER: "#ff9c94", Side.TIE: "#7fe3a6"}
# These go behind white text, for which Tie needs a darker green.
SIDE_FILL = {**SIDE_COLOURS, Side.TIE: "#15834a"}

# Dark green, for a cell of the third-card chart in which the hand draws a card.
DRAW_CELL_GREEN = "#14573c"

# One colour for each seat at the table. Charts also use them to tell their lines apart.
SEAT_COLOURS = (
    "#ffd966",  # yellow
    "#7cd4ff",  # sky blue
    "#ff9fd8",  # pink
    "#b4f078",  # lime
    "#ffad70",  # orange
    "#c9b0ff",  # lilac
    "#f2f2f2",  # white
)


class FeltColours(NamedTuple):
    """The two colours of a table's cloth, which fades from one to the other."""

    lit: str  # under the lamp
    edge: str


# The cloths and the backs of the cards that the person can choose. The keys are stored in the preferences.
FELTS = {
    "green": FeltColours(lit="#137a52", edge="#04281b"),
    "blue": FeltColours(lit="#155a80", edge="#051a2a"),
    "burgundy": FeltColours(lit="#6a1b36", edge="#200611"),
    "purple": FeltColours(lit="#573789", edge="#170c2b"),
    "teal": FeltColours(lit="#106b69", edge="#032424"),
    "copper": FeltColours(lit="#83471e", edge="#251205"),
    "olive": FeltColours(lit="#55652a", edge="#181e09"),
    "charcoal": FeltColours(lit="#3c3f4a", edge="#0e0f13"),
    "navy": FeltColours(lit="#232f6b", edge="#080c26"),
}
CARD_BACKS = {"crimson": "#8e1824", "navy": "#1b3470", "black": "#1b1c21"}


def colour(name: str, alpha: float = 1.0) -> QColor:
    """Return a colour such as `GOLD` as a QColor. `alpha` is its opacity, from 0 to 1."""
    result = QColor(name)
    result.setAlphaF(alpha)
    return result


def money_colour(cents: int) -> str:
    """Return the colour in which to write an amount that was won (positive) or lost (negative)."""
    if cents > 0:
        return GAIN
    if cents < 0:
        return LOSS
    return IVORY
