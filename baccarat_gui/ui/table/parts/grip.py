"""How a hand's movement bends a card. Points are complex numbers on the card's grid."""

import math

from baccarat_gui.ui.art.bend import HALF_HEIGHT, HALF_WIDTH, Fold

TURNS_WHEN_LET_GO = 2 / 3  # of the way across the card
_CORNER_REACH = 62
# The card slides under its own curl, so that a short pull shows the pips and the grip stays in the hand.
_EDGE_FEED, _CORNER_FEED = 2.35, 1.4


def grip_nearest(point: complex) -> complex:
    """The corner or the point of an edge that a press takes hold of."""
    corner = complex(math.copysign(HALF_WIDTH, point.real), math.copysign(HALF_HEIGHT, point.imag))
    from_side, from_end = HALF_WIDTH - abs(point.real), HALF_HEIGHT - abs(point.imag)
    if max(from_side, from_end) < _CORNER_REACH:
        return corner
    return complex(corner.real, point.imag) if from_side < from_end else complex(point.real, corner.imag)


def allowed_pull(grip: complex, wanted: complex) -> complex:
    """A card bends only inwards, and an edge lifts squarely before it can be twisted."""
    on_side, on_end = abs(grip.real) == HALF_WIDTH, abs(grip.imag) == HALF_HEIGHT
    x_in, y_in = -math.copysign(1, grip.real), -math.copysign(1, grip.imag)
    if on_side and on_end:
        return complex(x_in * max(0, wanted.real * x_in), y_in * max(0, wanted.imag * y_in))
    inward = complex(x_in) if on_side else 1j * y_in
    local = wanted / inward
    depth = max(0, local.real)
    twist = 0.25 * depth * min(1, depth / 160)
    return complex(depth, min(max(local.imag, -twist), twist)) * inward


def fold_and_slide(grip: complex, pull: complex, over: float = 0) -> tuple[Fold, complex]:
    """The fold, and how far the card has slid. As `over` goes to 1, it ends face up where it began."""
    reach, way = Fold(grip, pull).reach, pull / abs(pull)
    feed = _CORNER_FEED if (abs(grip.real), abs(grip.imag)) == (HALF_WIDTH, HALF_HEIGHT) else _EDGE_FEED
    held = way * min(abs(pull), 0.83 * reach)
    whole = Fold(grip, way * (2 * reach + 60))
    slide, drift = held * (1 - feed), -whole.mapper()(whole.local(0j))
    return Fold(grip, feed * held + (whole.pull - feed * held) * over), slide + (drift - slide) * over
