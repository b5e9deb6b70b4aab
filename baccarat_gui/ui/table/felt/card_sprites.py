"""The sprites of the cards, the shoe and the hands' totals at any instant.

Positions are in layout units, and angles in degrees. `progress` is how far a beat has come, from 0 to 1.
"""

import math
from collections.abc import Container, Iterator
from typing import Protocol

from baccarat_gui.core.cards import Card
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Beat, CardPosition, Moment
from baccarat_gui.ui.art.cards import card_back, card_face, cutting_card
from baccarat_gui.ui.art.furniture import DISCARD_ANGLE, DISCARD_SCALE, SHOE_ANGLE, discard_pile, shoe_cards
from baccarat_gui.ui.art.labels import total_badge
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import Glide, ease_in_out, ease_out, progress_between, sprite_between
from baccarat_gui.ui.table.felt.spots import FeltPoint

_SECOND_CARD_LAG = 0.15  # the share of the beat by which a hand's second card turns after its first
_STEEPEST_FLIP = 88  # a card that stood exactly on its edge could not be drawn

# The losing hand dims to this opacity, in so many steps.
_DIMMED = 0.5
_DIMMING_STEPS = 6

# The cards in the shoe are drawn at so many lengths, and the discards at so many heights.
_SHOE_STEPS = 60
_DISCARD_STEPS = 9
_DECKS_IN_A_FULL_SHOE = 8

# A shuffle is drawn with a small pack. At these shares of the beat it has split, and is whole again.
_SHUFFLED_CARDS = 14
_SPLIT_AT = 0.2
_PACKED_AT = 0.76

# At these shares of its beat, the first card of a new shoe has arrived, and has been turned over.
_BURN_CARD_ARRIVED_AT = 0.3
_BURN_CARD_TURNED_AT = 0.6


class CardPlaces(Protocol):
    """What the cards need of a layout. The bettor's table and the dealer's each have one."""

    @property
    def middle(self) -> float: ...
    @property
    def cards_y(self) -> float: ...
    @property
    def shoe(self) -> FeltPoint: ...
    @property
    def shoe_mouth(self) -> FeltPoint: ...
    @property
    def shoe_scale(self) -> float: ...
    @property
    def discard(self) -> FeltPoint: ...
    @property
    def cutting_card(self) -> FeltPoint: ...

    def card_place(self, side: Side, place: int) -> tuple[float, float, float]:
        """Return the x, the y and the angle of a hand's card. `place` counts from 0."""

    def total_place(self, side: Side) -> FeltPoint:
        """Return where a hand's total is shown."""


# One card


def _card_sprite(card: Card | None, preferences: Preferences, x: float, y: float, angle: float = 0) -> Sprite:
    """Return a card that lies on the felt. None is a card that is face down."""
    drawing = card_face(card, preferences.four_colours) if card else card_back(preferences.card_back)
    return Sprite(drawing, x, y, angle)


def _in_shoe(layout: CardPlaces, card: Sprite) -> Sprite:
    return Sprite(card.art, *layout.shoe_mouth, SHOE_ANGLE, 0.6 * layout.shoe_scale)


def _discarded(layout: CardPlaces, card: Sprite) -> Sprite:
    return Sprite(card.art, *layout.discard, DISCARD_ANGLE, DISCARD_SCALE)


def _being_dealt(layout: CardPlaces, landed: Sprite, progress: float) -> Sprite:
    """Return a card on its way from the shoe to where it will lie, twisting a little as it slides."""
    if progress >= 1:
        return landed
    card = sprite_between(_in_shoe(layout, landed), landed, ease_out(progress), lift=-26)
    twist = 14 * math.sin(math.pi * progress)
    return card._replace(angle=card.angle - twist)


def _being_turned(back: Sprite, face: Sprite, progress: float) -> Sprite:
    """Return a card that is being turned face up, and is lifted a little meanwhile."""
    if progress >= 1:
        return face
    degrees_turned = 180 * ease_in_out(progress)
    if degrees_turned < 90:
        card = back
        flip = min(degrees_turned, _STEEPEST_FLIP)
    else:
        card = face
        flip = max(degrees_turned - 180, -_STEEPEST_FLIP)
    rise = math.sin(math.pi * progress)
    return card._replace(flip=flip, scale=1 + 0.1 * rise, y=card.y - 8 * rise)


# The two hands


def hand_opacity(moment: Moment, side: Side, progress: float) -> float:
    """Return a hand's opacity. The losing hand dims as the result is called."""
    if moment.result is None or moment.result.winner is not side.other:
        return 1
    if moment.beat is not Beat.RESULT:
        return _DIMMED
    dimming = round(_DIMMING_STEPS * progress) / _DIMMING_STEPS
    return 1 - (1 - _DIMMED) * dimming


def _turning_progress(progress: float, place: int) -> float:
    """Return how far one card has turned. The first ends early, and the second starts late."""
    start = _SECOND_CARD_LAG if place == 1 else 0
    end = 1 - _SECOND_CARD_LAG if place == 0 else 1
    return progress_between(progress, start, end)


def hand_sprites(
    layout: CardPlaces, playback: Playback, preferences: Preferences, away: Container[CardPosition] = ()
) -> Iterator[Sprite]:
    """Yield the Player and Banker hands with their totals. Cards in motion come last, to lie on top.

    The cards that are `away`, with the bettor who squeezes them, are left out.
    """
    known = playback.known_moment
    current = playback.current_moment
    progress = playback.progress
    moving_cards = []
    for side in HANDS:
        opacity = hand_opacity(known, side, progress if playback.is_running else 1)
        for place, card in enumerate(known.hand(side)):
            if (side, place) in away:
                continue
            position = layout.card_place(side, place)
            sprite = _card_sprite(card, preferences, *position)
            if (side, place) not in current.moving_cards:
                yield sprite._replace(opacity=opacity) if opacity < 1 else sprite
            elif current.beat is Beat.DEAL:
                moving_cards.append(_being_dealt(layout, sprite, progress))
            elif current.beat is Beat.FLIP:
                face = _card_sprite(current.hand(side)[place], preferences, *position)
                moving_cards.append(_being_turned(sprite, face, _turning_progress(progress, place)))
        total = known.total(side)
        if total is not None:
            is_lit = known.result is not None and known.result.winner in (side, Side.TIE)
            yield Sprite(total_badge(side, total, is_lit), *layout.total_place(side))
    yield from moving_cards


def sweep_glides(
    layout: CardPlaces, moment: Moment, preferences: Preferences, now: float, seconds: float
) -> list[Glide]:
    """Return the flights of a moment's cards to the discards. They begin at `now`, by the clock."""
    glides = []
    for side in HANDS:
        opacity = hand_opacity(moment, side, progress=1)
        for place, card in enumerate(moment.hand(side)):
            start = _card_sprite(card, preferences, *layout.card_place(side, place))._replace(opacity=opacity)
            end = _discarded(layout, start)._replace(opacity=0.15)
            glides.append(Glide(start, end, now, seconds))
    return glides


# The shoe


def shoe_sprites(
    layout: CardPlaces, playback: Playback, shoe: Shoe | None, preferences: Preferences
) -> Iterator[Sprite]:
    """Yield the cards in the shoe, the discards and, once it has come out, the cutting card."""
    if shoe is None:
        return
    known = playback.known_moment
    size = len(shoe.cards)

    # These lengths are shares of the box. Even a single deck takes up about half of it.
    full_length = 0.45 + 0.55 * min(1, shoe.decks / _DECKS_IN_A_FULL_SHOE)
    length = known.cards_left / size * full_length
    if known.beat is Beat.SHUFFLE:
        length *= progress_between(
            playback.progress, 0.75, 1
        )  # the shuffled cards go in at the end of the beat
    length = round(length * _SHOE_STEPS) / _SHOE_STEPS
    behind_cutting_card = 0 if known.cutting_card_out else shoe.cut_card / size * full_length
    yield Sprite(shoe_cards(length, behind_cutting_card, layout.shoe_scale), *layout.shoe, uncached=True)

    discarded = size - known.cards_left - len(known.player) - len(known.banker)
    if discarded > 0 and known.burn_card is None and known.beat is not Beat.SHUFFLE_FOR_CUT:
        height = 1 + _DISCARD_STEPS * discarded // size
        yield Sprite(discard_pile(height, preferences.card_back), *layout.discard)

    if known.cutting_card_out:
        landed = Sprite(cutting_card(), *layout.cutting_card, angle=76, scale=0.6)
        yield _being_dealt(layout, landed, playback.progress) if known.beat is Beat.CUTTING_CARD else landed


def opening_sprites(layout: CardPlaces, playback: Playback, preferences: Preferences) -> Iterator[Sprite]:
    """Yield the cards of a new shoe's opening: the shuffle, and then the burn.

    In the burn, the dealer shows the first card, and discards as many more as its value says.
    """
    moment = playback.current_moment
    if moment.beat not in (Beat.SHUFFLE, Beat.SHUFFLE_FOR_CUT, Beat.SHOW_BURN, Beat.BURN):
        return
    progress = playback.progress
    back = _card_sprite(None, preferences, layout.middle, layout.cards_y)
    face = _card_sprite(moment.burn_card, preferences, layout.middle, layout.cards_y)
    if moment.beat is Beat.SHUFFLE:
        yield from _shuffled_pack(layout, back, progress)
    elif moment.beat is Beat.SHUFFLE_FOR_CUT and playback.is_running:
        # The pack stays on the felt, for the person to cut.
        yield from _shuffled_pack(layout, back, progress * _PACKED_AT)
    elif moment.beat is Beat.SHOW_BURN:
        yield _shown_burn_card(layout, back, face, progress)
    elif moment.beat is Beat.BURN:
        yield sprite_between(
            face, _discarded(layout, face), ease_in_out(progress_between(progress, 0.7, 0.95))
        )
        yield from _burned_cards(layout, back, moment.burn_count, progress)


def _shown_burn_card(layout: CardPlaces, back: Sprite, face: Sprite, progress: float) -> Sprite:
    if progress < _BURN_CARD_ARRIVED_AT:
        return _being_dealt(layout, back, progress / _BURN_CARD_ARRIVED_AT)
    return _being_turned(back, face, progress_between(progress, _BURN_CARD_ARRIVED_AT, _BURN_CARD_TURNED_AT))


def _burned_cards(layout: CardPlaces, back: Sprite, count: int, progress: float) -> Iterator[Sprite]:
    """Yield the cards that go face down from the shoe to the discards, one after another."""
    for index in range(count):
        start = 0.55 * index / count
        flown = progress_between(progress, start, start + 0.45)
        if flown:
            yield sprite_between(
                _in_shoe(layout, back), _discarded(layout, back), ease_in_out(flown), lift=-30
            )


def _shuffled_pack(layout: CardPlaces, back: Sprite, progress: float) -> Iterator[Sprite]:
    """Yield a pack that splits in two, falls together card by card, and goes to the shoe."""
    for index in range(_SHUFFLED_CARDS):
        direction = 1 if index % 2 else -1
        packed = back._replace(x=back.x + index * 0.3, y=back.y + 6 - index * 0.9)
        apart = packed._replace(x=packed.x + direction * 125, angle=direction * -14)
        falls_at = _SPLIT_AT + 0.4 * index / _SHUFFLED_CARDS
        if progress < _SPLIT_AT:
            yield sprite_between(packed, apart, ease_in_out(progress / _SPLIT_AT))
        elif progress < _PACKED_AT:
            yield sprite_between(
                apart, packed, ease_in_out(progress_between(progress, falls_at, falls_at + 0.16))
            )
        else:
            yield sprite_between(
                packed, _in_shoe(layout, packed), ease_in_out(progress_between(progress, _PACKED_AT, 1))
            )
