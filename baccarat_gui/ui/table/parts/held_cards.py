"""The cards that one bettor has been given to squeeze: how they travel, lie, bend and turn over.

They are a hand's first two cards, or its third alone. A card's `index` is its place in the hand. Points are
complex numbers, as `grip.py` explains.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise

from baccarat_gui.core.cards import Card
from baccarat_gui.game.card_holders import CardHolder
from baccarat_gui.game.reveal import THIRD_CARD, Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.bend import (
    GRID_HALF_HEIGHT,
    GRID_HALF_WIDTH,
    bent_card,
    card_image_preloader,
    large_card,
)
from baccarat_gui.ui.art.cards import GRID_SCALE
from baccarat_gui.ui.art.thumbs import thumb, thumb_places
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.card_sprites import hand_opacity
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.motion import (
    BEND_SECONDS,
    PASS_SECONDS,
    ease_in_out,
    ease_out,
    progress_between,
    sprite_between,
)
from baccarat_gui.ui.table.felt.squeeze_place import SqueezePlace, squeeze_place
from baccarat_gui.ui.table.parts.grip import MIN_VISIBLE_PULL, fold_and_slide
from baccarat_gui.ui.table.presenter import Presenter

_QUARTER_TURN = 90
# A card is face up after this share of its turn. It straightens during the rest.
_FACE_UP_AT = 0.55
_PULL_THAT_SHOWS_THUMBS = 22  # they fade in over this much of a pull
_THUMBS_LET_GO_AT = 0.6  # as a share of turning over

# A computer player lifts the long edge of a card that lies sideways. Each pair is a share of the beat, and
# how far the edge has been pulled by then. It stops at the pips along the edge, and creeps on to the middle.
_PEELING_GRIP = complex(GRID_HALF_WIDTH)
_PEELING_PULLS = ((0.0, 0), (0.06, 0), (0.32, 88), (0.44, 93), (0.74, 146), (0.78, 148))
# It only flips the first of two cards, once that has arrived.
_FLIPPING_GRIP = complex(0, GRID_HALF_HEIGHT)
_FLIPS_FROM = 0.35


def indexes_held_with(index: int) -> tuple[int, ...]:
    """Return the indexes of the cards that a bettor is given together with this one, including its own."""
    return (THIRD_CARD,) if index == THIRD_CARD else (0, 1)


def _peeling_pull(progress: float) -> float:
    for (start, start_pull), (end, end_pull) in pairwise(_PEELING_PULLS):
        if progress < end:
            return start_pull + (end_pull - start_pull) * ease_in_out(progress_between(progress, start, end))
    _, last_pull = _PEELING_PULLS[-1]
    return last_pull


class HeldCards:
    """Draws the cards from when they leave their hand's place until they are back in it.

    They travel by the clock, and not as a beat of the hand, so that play never waits for them.
    """

    def __init__(self, presenter: Presenter[TableFlow], layout: Layout, squeeze: Moment) -> None:
        """Make the cards for a moment in which one of them is squeezed. `fetch` starts them on their way."""
        assert squeeze.squeezer is not None
        self.holder: CardHolder = squeeze.squeezer
        _, index = squeeze.moving_cards[0]
        self.indexes = indexes_held_with(index)
        self.is_going_back = False
        self._presenter = presenter
        # The person chooses how each card lies. A computer player lays its last one sideways.
        self._sideways_indexes = set() if self.holder.is_person else {self.indexes[-1]}
        self._rotating_index: int | None = None
        self._rotation_stopwatch = presenter.stopwatch()
        self._travel_stopwatch = presenter.stopwatch()
        self._setting_off_from = 0.0  # the value of `forward` when the latest journey began
        self.arrange(layout)

    def arrange(self, layout: Layout) -> None:
        """Find the cards' place in a layout."""
        self._layout = layout
        seat_ids = [seat.id for seat in self._presenter.view.all_seats]
        is_seated = self.holder.seat.id in seat_ids
        seat_index = seat_ids.index(self.holder.seat.id) if is_seated else len(seat_ids) // 2
        self.place: SqueezePlace = squeeze_place(
            layout, seat_index, len(seat_ids), is_person=self.holder.is_person
        )

    # Travelling

    def fetch(self) -> None:
        """Start the cards on their way to the seat."""
        self._travel_stopwatch.start(self._travel_seconds)

    def send_back(self) -> None:
        """Start the cards on their way back, from wherever they have got to."""
        self._setting_off_from = self.forward
        self.is_going_back = True
        self._travel_stopwatch.start(self._travel_seconds)

    @property
    def _travel_seconds(self) -> float:
        # A computer player takes little longer at the relaxed speed, so its cards must not dawdle.
        return PASS_SECONDS / max(1, self._presenter.pace)

    @property
    def forward(self) -> float:
        """Where the cards are, from 0 in their hand's place to 1 at the seat."""
        progress = progress_between(self._travel_stopwatch.seconds, 0, self._travel_seconds)
        if self.is_going_back:
            return self._setting_off_from * (1 - ease_in_out(progress))
        return ease_out(progress)

    @property
    def are_back(self) -> bool:
        """Whether the cards lie in their hand's place again."""
        return self.is_going_back and not self.forward

    # How each card lies at the seat

    def is_sideways(self, index: int) -> bool:
        """Return whether a card lies sideways, or is on its way to."""
        return index in self._sideways_indexes

    def turn_sideways(self, index: int) -> None:
        """Rotate a card by a quarter turn, or back again."""
        self._sideways_indexes ^= {index}
        self._rotating_index = index
        self._rotation_stopwatch.start(BEND_SECONDS)

    @property
    def are_still(self) -> bool:
        """Whether the cards have arrived, and neither is rotating."""
        return self.forward == 1 and self._rotation_stopwatch.seconds == math.inf

    def _sideways_share(self, index: int) -> float:
        """Return how a card lies at this instant, from 0 for upright to 1 for sideways."""
        progress = 1.0
        if index == self._rotating_index:
            progress = ease_out(progress_between(self._rotation_stopwatch.seconds, 0, BEND_SECONDS))
        return progress if self.is_sideways(index) else 1 - progress

    def centre(self, index: int) -> complex:
        """Return the centre of a card at the seat."""
        if index == THIRD_CARD:
            return self.place.centre
        return self.place.centre_in_pair(index, self._sideways_share(1 - index))

    def to_card_coordinates(self, point: complex, index: int) -> complex:
        """Convert a point of the table to one of a card at the seat."""
        quarter_turn = 1j if self.is_sideways(index) else 1
        return (point - self.centre(index)) / self.place.scale / self.place.rotation / quarter_turn

    # Drawing

    def art_for(self, squeeze: Moment) -> Iterator[Art]:
        """Yield the art that the squeeze of one of these cards needs, so that it can be drawn ahead."""
        preferences = self._presenter.preferences
        side, index = squeeze.moving_cards[0]
        scale = self.place.scale
        for card in (None, squeeze.hand(side)[index]):
            yield card_image_preloader(
                card, preferences.card_back, preferences.four_colours, scale, squeeze.cards_left
            )
            yield self._flat_art(card)
        yield thumb(scale, is_left=True)
        yield thumb(scale, is_left=False)

    def flat_cards(self, *, except_index: int | None = None) -> Iterator[Sprite]:
        """Yield the cards unbent, as far as they are known."""
        playback = self._presenter.playback
        known = playback.known_moment
        opacity = hand_opacity(known, self.holder.side, playback.progress if playback.is_running else 1)
        for index, card in enumerate(known.hand(self.holder.side)):
            if index in self.indexes and index != except_index:
                yield self._lying(self._flat_art(card), index)._replace(opacity=opacity)

    def card_in_hand(self, grip: complex, pull: complex, turning: float = 0) -> Iterator[Sprite]:
        """Yield the card that is being squeezed, with the thumbs on it.

        `turning` is 0 until it is let go. On the way to 1 it folds right over, and then straightens.
        """
        moment = self._presenter.playback.current_moment
        side, index = moment.moving_cards[0]
        if abs(pull) < MIN_VISIBLE_PULL:
            if not turning:
                yield self._lying(self._flat_art(None), index)
                return
            pull = -grip / abs(grip) * MIN_VISIBLE_PULL
        card = moment.hand(side)[index]
        assert card is not None
        if turning < _FACE_UP_AT:
            yield from self._bent(card, index, grip, pull, turned_over=ease_in_out(turning / _FACE_UP_AT))
            return
        # A card folded right over lies turned by twice the fold's angle. It looks the same after half a
        # turn, so it never has to straighten by more than a quarter.
        askew = (2 * math.degrees(cmath.phase(pull)) + _QUARTER_TURN) % 180 - _QUARTER_TURN
        still_askew = askew * (1 - ease_in_out(progress_between(turning, _FACE_UP_AT, 1)))
        face = self._lying(self._flat_art(card), index)
        yield face._replace(angle=face.angle + still_askew)

    def card_being_peeled(self) -> Iterator[Sprite]:
        """Yield the card that a computer player is squeezing. Every card is handled in the same way."""
        playback = self._presenter.playback
        _, index = playback.current_moment.moving_cards[0]
        if not self.is_sideways(index):
            return self.card_in_hand(_FLIPPING_GRIP, 0j, progress_between(playback.progress, _FLIPS_FROM, 1))
        lets_go_at, _ = _PEELING_PULLS[-1]
        pull = complex(-_peeling_pull(playback.progress))
        return self.card_in_hand(_PEELING_GRIP, pull, progress_between(playback.progress, lets_go_at, 1))

    def _flat_art(self, card: Card | None) -> Art:
        preferences = self._presenter.preferences
        return large_card(card, preferences.card_back, preferences.four_colours, self.place.scale)

    def _lying(self, drawing: Art, index: int) -> Sprite:
        """Return a flat card, between its place in the hand and its place at the seat."""
        home = Sprite(
            drawing, *self._layout.card_place(self.holder.side, index), GRID_SCALE / self.place.scale
        )
        centre = self.centre(index)
        angle = self.place.angle + _QUARTER_TURN * self._sideways_share(index)
        return sprite_between(home, Sprite(drawing, centre.real, centre.imag, angle), self.forward)

    def _bent(
        self, card: Card, index: int, grip: complex, pull: complex, turned_over: float
    ) -> Iterator[Sprite]:
        preferences = self._presenter.preferences
        fold, slide = fold_and_slide(grip, pull, turned_over)
        with_indices = turned_over > 0
        drawing = bent_card(fold, card, preferences.card_back, preferences.four_colours, with_indices)
        flat = self._lying(drawing, index)
        scale = flat.scale * self.place.scale
        card_to_table = cmath.rect(scale, math.radians(flat.angle))
        origin = complex(flat.x, flat.y) + slide * card_to_table
        yield Sprite(drawing, origin.real, origin.imag, flat.angle, scale, live=True)

        opacity = min(1, abs(pull) / _PULL_THAT_SHOWS_THUMBS, 1 - turned_over / _THUMBS_LET_GO_AT)
        if opacity * _PULL_THAT_SHOWS_THUMBS <= MIN_VISIBLE_PULL:
            return
        for nail, angle, is_left in thumb_places(fold):
            point = origin + nail * card_to_table
            yield Sprite(
                thumb(self.place.scale, is_left),
                point.real,
                point.imag,
                flat.angle + angle,
                flat.scale,
                opacity,
            )
