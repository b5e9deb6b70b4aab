"""The cards, the shoe and the totals at any instant."""

import math
from collections.abc import Iterator
from typing import Protocol

from baccarat_gui.core.cards import Card
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.ui.art.cards import card_back, card_face, cutting_card
from baccarat_gui.ui.art.furniture import DISCARD_ANGLE, DISCARD_SCALE, SHOE_ANGLE, discards, shoe_cards
from baccarat_gui.ui.art.labels import total_badge
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import Glide, between, ease, ease_out, part
from baccarat_gui.ui.table.felt.spots import Point

_SHUFFLED_CARDS, _PACKED_AT = 14, 0.76
_DIMMED = 0.5


class CardPlaces(Protocol):
    """What the cards need of a layout: the bettor's, or the dealer's."""

    @property
    def middle(self) -> float: ...
    @property
    def cards_y(self) -> float: ...
    @property
    def shoe(self) -> Point: ...
    @property
    def shoe_mouth(self) -> Point: ...
    @property
    def shoe_scale(self) -> float: ...
    @property
    def discard(self) -> Point: ...
    @property
    def cutting_card(self) -> Point: ...
    def card_place(self, side: Side, place: int) -> tuple[float, float, float]: ...
    def total_place(self, side: Side) -> Point: ...


def lying(card: Card | None, look: Preferences, x: float, y: float, angle: float = 0) -> Sprite:
    return Sprite(card_face(card, look.four_colours) if card else card_back(look.card_back), x, y, angle)


def _in_shoe(layout: CardPlaces, sprite: Sprite) -> Sprite:
    return Sprite(sprite.art, *layout.shoe_mouth, SHOE_ANGLE, 0.6 * layout.shoe_scale)


def _discarded(layout: CardPlaces, sprite: Sprite) -> Sprite:
    return Sprite(sprite.art, *layout.discard, DISCARD_ANGLE, DISCARD_SCALE)


def _dealt_to(layout: CardPlaces, place: Sprite, progress: float) -> Sprite:
    sprite = between(_in_shoe(layout, place), place, ease_out(progress), lift=-26)
    return sprite._replace(angle=sprite.angle - 14 * math.sin(math.pi * progress)) if progress < 1 else place


def _turning(back: Sprite, face: Sprite, progress: float) -> Sprite:
    if progress >= 1:
        return face
    turn, rise = 180 * ease(progress), math.sin(math.pi * progress)
    sprite, flip = (back, turn) if turn < 90 else (face, turn - 180)
    return sprite._replace(flip=max(-88, min(88, flip)), scale=1 + 0.1 * rise, y=sprite.y - 8 * rise)


def _brightness(moment: Moment, side: Side, progress: float) -> float:
    """The losing hand dims as the result is called."""
    if moment.result is None or moment.result.winner is not side.other:
        return 1
    return 1 - (1 - _DIMMED) * (round(6 * progress) / 6 if moment.beat is Beat.RESULT else 1)


def sweep(layout: CardPlaces, moment: Moment, look: Preferences, now: float, seconds: float) -> list[Glide]:
    cards = [
        lying(card, look, *layout.card_place(side, place))._replace(opacity=_brightness(moment, side, 1))
        for side in HANDS
        for place, card in enumerate(moment.hand(side))
    ]
    return [Glide(card, _discarded(layout, card)._replace(opacity=0.15), now, seconds) for card in cards]


def shoe_sprites(
    layout: CardPlaces, playback: Playback, shoe: Shoe | None, look: Preferences
) -> Iterator[Sprite]:
    if shoe is None:
        return
    known, size = playback.known, len(shoe.cards)
    fullness = 0.45 + 0.55 * min(1, shoe.decks / 8)
    left = known.cards_left / size * fullness
    if known.beat is Beat.SHUFFLE:
        left *= part(playback.progress, 0.75, 1)
    behind_cut = 0 if known.cutting_card_out else shoe.cut_card / size * fullness
    yield Sprite(shoe_cards(round(left * 60) / 60, behind_cut, layout.shoe_scale), *layout.shoe, once=True)
    gone = size - known.cards_left - len(known.player) - len(known.banker)
    if gone > 0 and known.burn_card is None and known.beat is not Beat.RIFFLE:
        yield Sprite(discards(1 + 9 * gone // size, look.card_back), *layout.discard)
    if known.cutting_card_out:
        place = Sprite(cutting_card(), *layout.cutting_card, 76, 0.6)
        yield _dealt_to(layout, place, playback.progress) if known.beat is Beat.CUTTING_CARD else place


def hand_sprites(layout: CardPlaces, playback: Playback, look: Preferences) -> Iterator[Sprite]:
    known, current, progress = playback.known, playback.current, playback.progress
    moving = []
    for side in HANDS:
        brightness = _brightness(known, side, progress if playback.running else 1)
        for place, card in enumerate(known.hand(side)):
            where = layout.card_place(side, place)
            sprite = lying(card, look, *where)
            if (
                current.beat is Beat.SQUEEZE
                and current.moving[0][0] is side
                and (place < 2) == (current.moving[0][1] < 2)
            ):
                continue  # the squeeze has brought it forward
            if (side, place) not in current.moving:
                yield sprite._replace(opacity=brightness) if brightness < 1 else sprite
            elif current.beat is Beat.DEAL:
                moving.append(_dealt_to(layout, sprite, progress))
            elif current.beat is Beat.FLIP:
                face = lying(current.hand(side)[place], look, *where)
                moving.append(
                    _turning(sprite, face, part(progress, 0.15 * (place == 1), 1 - 0.15 * (place == 0)))
                )
        if (count := known.total(side)) is not None:
            won = known.result is not None and known.result.winner in (side, Side.TIE)
            yield Sprite(total_badge(side, count, won), *layout.total_place(side))
    yield from moving


def opening_sprites(layout: CardPlaces, playback: Playback, look: Preferences) -> Iterator[Sprite]:
    moment, progress = playback.current, playback.progress
    back, face = (lying(card, look, layout.middle, layout.cards_y) for card in (None, moment.burn_card))
    if moment.beat is Beat.SHUFFLE:
        yield from _riffle(layout, back, progress)
    elif moment.beat is Beat.RIFFLE and playback.running:
        yield from _riffle(layout, back, progress * _PACKED_AT)
    elif moment.beat is Beat.SHOW_BURN:
        yield (
            _dealt_to(layout, back, progress / 0.3)
            if progress < 0.3
            else _turning(back, face, part(progress, 0.3, 0.6))
        )
    elif moment.beat is Beat.BURN:
        yield between(face, _discarded(layout, face), ease(part(progress, 0.7, 0.95)))
        for index in range(moment.burning):
            start = 0.55 * index / moment.burning
            if flown := part(progress, start, start + 0.45):
                yield between(_in_shoe(layout, back), _discarded(layout, back), ease(flown), lift=-30)


def _riffle(layout: CardPlaces, back: Sprite, progress: float) -> Iterator[Sprite]:
    """The pack splits in two, falls together card by card, and goes to the shoe."""
    for index in range(_SHUFFLED_CARDS):
        way = 1 if index % 2 else -1
        packed = back._replace(x=back.x + index * 0.3, y=back.y + 6 - index * 0.9)
        apart = packed._replace(x=packed.x + way * 125, angle=way * -14)
        falls = 0.2 + 0.4 * index / _SHUFFLED_CARDS
        if progress < 0.2:
            yield between(packed, apart, ease(progress / 0.2))
        elif progress < _PACKED_AT:
            yield between(apart, packed, ease(part(progress, falls, falls + 0.16)))
        else:
            yield between(packed, _in_shoe(layout, packed), ease(part(progress, _PACKED_AT, 1)))
