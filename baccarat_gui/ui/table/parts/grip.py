"""The geometry of squeezing a card: where it is held, which way it can be pulled, and how it then folds.

Points are complex numbers in card coordinates: the origin is the card's centre, the real part runs to the
right and the imaginary part runs down. The grip is the point of the card's edge that is held. The pull is how
far the grip has been moved, and which way.
"""

import math

from baccarat_gui.ui.art.bend import GRID_HALF_HEIGHT, GRID_HALF_WIDTH, Fold
from baccarat_gui.ui.scene.clock import Stopwatch
from baccarat_gui.ui.table.felt.motion import BEND_SECONDS, ease_out, progress_between

MIN_VISIBLE_PULL = 1  # a card with a shorter pull is drawn flat

_SHARE_THAT_TURNS_THE_CARD = 2 / 3  # of the way across it
_CORNER_REACH = 62  # a press within this distance of two edges takes their corner
# An edge can be pulled sideways by this share of its inward pull, once that pull has reached the full depth.
_MAX_TWIST = 0.25
_DEPTH_FOR_FULL_TWIST = 160
# The card slides under its own curl, so that a short pull shows the pips and the grip stays in the hand.
# The card is folded by this many times the hand's movement, and slides back by the difference.
_EDGE_FOLD_FACTOR = 2.35
_CORNER_FOLD_FACTOR = 1.4
_MAX_SHARE_PULLED = 0.83  # of the way across the card. Pulling further bends it no more.
_CURL_CLEARANCE = 60  # the extra pull that takes the curl right off a card that is being turned over


def grip_nearest(point: complex) -> complex:
    """Return the corner, or the point of an edge, that a press at this point takes hold of."""
    corner = complex(math.copysign(GRID_HALF_WIDTH, point.real), math.copysign(GRID_HALF_HEIGHT, point.imag))
    distance_to_side = GRID_HALF_WIDTH - abs(point.real)
    distance_to_end = GRID_HALF_HEIGHT - abs(point.imag)
    if max(distance_to_side, distance_to_end) < _CORNER_REACH:
        return corner
    if distance_to_side < distance_to_end:
        return complex(corner.real, point.imag)
    return complex(point.real, corner.imag)


def allowed_pull(grip: complex, movement: complex) -> complex:
    """Return as much of the pointer's movement as the card can follow.

    A card bends only inwards, and an edge lifts squarely before it can be twisted.
    """
    is_on_side = abs(grip.real) == GRID_HALF_WIDTH
    is_on_end = abs(grip.imag) == GRID_HALF_HEIGHT
    inward_x = -math.copysign(1, grip.real)
    inward_y = -math.copysign(1, grip.imag)
    if is_on_side and is_on_end:
        pull_x = inward_x * max(0, movement.real * inward_x)
        pull_y = inward_y * max(0, movement.imag * inward_y)
        return complex(pull_x, pull_y)

    inward = complex(inward_x) if is_on_side else 1j * inward_y
    # Dividing turns the movement, so that its real part runs into the card and the other along the edge.
    relative_movement = movement / inward
    depth = max(0, relative_movement.real)
    max_twist = _MAX_TWIST * depth * min(1, depth / _DEPTH_FOR_FULL_TWIST)
    twist = min(max(relative_movement.imag, -max_twist), max_twist)
    return complex(depth, twist) * inward


def fold_and_slide(grip: complex, pull: complex, turned_over: float = 0) -> tuple[Fold, complex]:
    """Return the fold that a pull makes, and how far the whole card slides. The pull must not be zero.

    As `turned_over` goes from 0 to 1, the card folds right over, and ends face up where it began.
    """
    distance_across = Fold(grip, pull).reach
    direction = pull / abs(pull)
    is_corner = abs(grip.real) == GRID_HALF_WIDTH and abs(grip.imag) == GRID_HALF_HEIGHT
    fold_factor = _CORNER_FOLD_FACTOR if is_corner else _EDGE_FOLD_FACTOR

    # While the card is held.
    hand_movement = direction * min(abs(pull), _MAX_SHARE_PULLED * distance_across)
    held_pull = fold_factor * hand_movement
    held_slide = hand_movement * (1 - fold_factor)

    # Once it is face up, the slide brings the card's centre back to where it began.
    full_fold = Fold(grip, direction * (2 * distance_across + _CURL_CLEARANCE))
    folded_centre = full_fold.projection()(full_fold.to_fold_coordinates(0j))
    full_slide = -folded_centre

    fold = Fold(grip, held_pull + (full_fold.pull - held_pull) * turned_over)
    slide = held_slide + (full_slide - held_slide) * turned_over
    return fold, slide


class CardBend:
    """How the card that is being squeezed is bent. It follows the pointer, or eases to a pull by itself."""

    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch = stopwatch
        self.lay_flat()

    def lay_flat(self) -> None:
        """Let go of the card, and flatten it at once."""
        self.grip = complex(0, GRID_HALF_HEIGHT)
        self.target_pull = 0j  # the pull once any easing is over
        self._start_pull = 0j
        self._pressed_at: complex | None = None

    @property
    def is_held(self) -> bool:
        """Whether the pointer is holding the card."""
        return self._pressed_at is not None

    @property
    def is_far_enough_to_turn(self) -> bool:
        """Whether letting go, or one more press of the arrow key, should turn the card over."""
        return Fold(self.grip, self.target_pull).share_pulled > _SHARE_THAT_TURNS_THE_CARD

    @property
    def pull(self) -> complex:
        """The pull at this instant."""
        if self._pressed_at is not None:
            return self.target_pull
        progress = ease_out(progress_between(self._stopwatch.seconds, 0, BEND_SECONDS))
        return self._start_pull + (self.target_pull - self._start_pull) * progress

    def take_hold(self, point: complex) -> None:
        """Hold the card by the edge or corner that is nearest to the pointer."""
        self.grip = grip_nearest(point)
        self._pressed_at = point
        self.target_pull = 0j

    def drag_to(self, point: complex) -> None:
        """Follow the pointer, if it is holding the card."""
        if self._pressed_at is not None:
            self.target_pull = allowed_pull(self.grip, point - self._pressed_at)

    def ease_to(self, pull: complex) -> None:
        """Let go of the card, and have it move smoothly to a pull."""
        self._start_pull = self.pull
        self.target_pull = pull
        self._pressed_at = None
        self._stopwatch.start(BEND_SECONDS)
