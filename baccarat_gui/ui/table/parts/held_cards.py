"""The cards that one bettor has been given to squeeze: how they travel, lie, bend and turn over.

They are a hand's first two cards, or its third alone. A card's `index` is its place in the hand. Points are
complex numbers, as `grip.py` explains.
"""

import cmath
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator

from baccarat_gui.core.cards import Card
from baccarat_gui.game.card_holders import CardHolder
from baccarat_gui.game.reveal import THIRD_CARD, CardPosition, Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.bend import (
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


class HeldCards(ABC):
    """Draws the cards from when they leave their hand's place until they are back in it.

    They travel by the clock, and not as a beat of the hand, so that play never waits for them.
    `PersonsCards` and `PeeledCards` say how the card in the bettor's hand is bent.
    """

    def __init__(self, presenter: Presenter[TableFlow], layout: Layout, squeeze: Moment) -> None:
        """Make the cards for a moment in which one of them is squeezed. `fetch` starts them on their way."""
        assert squeeze.squeezer is not None
        self.holder: CardHolder = squeeze.squeezer
        _, index = squeeze.moving_cards[0]
        self.indexes = (THIRD_CARD,) if index == THIRD_CARD else (0, 1)
        self.positions: list[CardPosition] = [(self.holder.side, each) for each in self.indexes]
        self._is_going_back = False
        self.presenter = presenter
        self.sideways_indexes: set[int] = set()  # of the cards that lie sideways, or are on their way to
        self._rotating_index: int | None = None
        self._rotation_stopwatch = presenter.stopwatch()
        self._travel_stopwatch = presenter.stopwatch()
        self._setting_off_from = 0.0  # the value of `forward` when the latest journey began
        self.arrange(layout)

    def arrange(self, layout: Layout) -> None:
        """Find the cards' place in a layout."""
        self.layout = layout
        seat_ids = [seat.id for seat in self.presenter.view.all_seats]
        is_seated = self.holder.seat.id in seat_ids
        seat_index = seat_ids.index(self.holder.seat.id) if is_seated else len(seat_ids) // 2
        self.place: SqueezePlace = squeeze_place(
            layout, seat_index, len(seat_ids), is_person=self.holder.is_person
        )

    @property
    def face_down_indexes(self) -> list[int]:
        """The indexes of those of these cards that have yet to be turned."""
        cards = self.presenter.playback.known_moment.hand(self.holder.side)
        return [index for index, card in enumerate(cards) if card is None and index in self.indexes]

    @property
    def index_in_hand(self) -> int | None:
        """The index of the card that is being squeezed, if it is one of these."""
        moment = self.presenter.playback.current_moment
        if moment.squeezer != self.holder or moment.moving_cards[0] not in self.positions:
            return None
        _, index = moment.moving_cards[0]
        return index

    # Travelling

    @property
    def are_wanted(self) -> bool:
        """Whether the cards belong at the seat. They stay there while the dealer opens the other hand."""
        moment = self.presenter.playback.current_moment
        is_others_turn = moment.squeezer not in (None, self.holder)
        return self.holder in moment.holders and not is_others_turn and bool(self.face_down_indexes)

    def fetch(self) -> None:
        """Start the cards on their way to the seat."""
        self._travel_stopwatch.start(self._travel_seconds)

    def send_back(self) -> None:
        """Start the cards on their way back, from wherever they have got to."""
        self._setting_off_from = self.forward
        self._is_going_back = True
        self._travel_stopwatch.start(self._travel_seconds)

    @property
    def _travel_seconds(self) -> float:
        # A computer player takes little longer at the relaxed speed, so its cards must not dawdle.
        return PASS_SECONDS / max(1, self.presenter.pace)

    @property
    def forward(self) -> float:
        """Where the cards are, from 0 in their hand's place to 1 at the seat."""
        progress = progress_between(self._travel_stopwatch.seconds, 0, self._travel_seconds)
        if self._is_going_back:
            return self._setting_off_from * (1 - ease_in_out(progress))
        return ease_out(progress)

    # How each card lies at the seat

    def quarter_turn(self, index: int) -> complex:
        """Return the factor that turns a direction on a card to the way that the card lies."""
        return 1j if index in self.sideways_indexes else 1

    def turn_sideways(self, index: int) -> None:
        """Rotate a card by a quarter turn, or back again."""
        self.sideways_indexes ^= {index}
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
        return progress if index in self.sideways_indexes else 1 - progress

    def centre(self, index: int) -> complex:
        """Return the centre of a card at the seat."""
        if index == THIRD_CARD:
            return self.place.centre
        return self.place.centre_in_pair(index, self._sideways_share(1 - index))

    def to_card_coordinates(self, point: complex, index: int) -> complex:
        """Convert a point of the table to one of a card at the seat."""
        return (
            (point - self.centre(index)) / self.place.scale / self.place.rotation / self.quarter_turn(index)
        )

    # Drawing

    def art_for(self, squeeze: Moment) -> Iterator[Art]:
        """Yield the art that the squeeze of one of these cards needs, so that it can be drawn ahead."""
        preferences = self.presenter.preferences
        side, index = squeeze.moving_cards[0]
        scale = self.place.scale
        for card in (None, squeeze.hand(side)[index]):
            yield card_image_preloader(
                card, preferences.card_back, preferences.four_colours, scale, squeeze.cards_left
            )
            yield self._flat_art(card)
        yield thumb(scale, is_left=True)
        yield thumb(scale, is_left=False)

    def sprites(self) -> Iterator[Sprite]:
        """Yield the cards that lie flat, as far as they are known, and then any that is being squeezed."""
        index_in_hand = self.index_in_hand
        playback = self.presenter.playback
        known = playback.known_moment
        opacity = hand_opacity(known, self.holder.side, playback.progress if playback.is_running else 1)
        for index, card in enumerate(known.hand(self.holder.side)):
            if index in self.indexes and index != index_in_hand:
                yield self._lying(self._flat_art(card), index)._replace(opacity=opacity)
        if index_in_hand is not None:
            yield from self.sprites_in_hand(index_in_hand)

    @abstractmethod
    def sprites_in_hand(self, index: int) -> Iterator[Sprite]:
        """Yield the card that is being squeezed, as the bettor has it at this instant."""

    def squeezed_card(self, index: int, grip: complex, pull: complex, turning: float) -> Iterator[Sprite]:
        """Yield a card that is bent by a pull, with the thumbs on it.

        `turning` is 0 until it is let go. On the way to 1 it folds right over, and then straightens.
        """
        if abs(pull) < MIN_VISIBLE_PULL:
            if not turning:
                yield self._lying(self._flat_art(None), index)
                return
            pull = -grip / abs(grip) * MIN_VISIBLE_PULL
        card = self.presenter.playback.current_moment.hand(self.holder.side)[index]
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

    def _flat_art(self, card: Card | None) -> Art:
        preferences = self.presenter.preferences
        return large_card(card, preferences.card_back, preferences.four_colours, self.place.scale)

    def _lying(self, drawing: Art, index: int) -> Sprite:
        """Return a flat card, between its place in the hand and its place at the seat."""
        home = Sprite(
            drawing, *self.layout.card_place(self.holder.side, index), GRID_SCALE / self.place.scale
        )
        centre = self.centre(index)
        angle = self.place.angle + _QUARTER_TURN * self._sideways_share(index)
        return sprite_between(home, Sprite(drawing, centre.real, centre.imag, angle), self.forward)

    def _bent(
        self, card: Card, index: int, grip: complex, pull: complex, turned_over: float
    ) -> Iterator[Sprite]:
        preferences = self.presenter.preferences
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
