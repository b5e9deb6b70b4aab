"""The squeeze, in which a player bends a face-down card open a little at a time, for the suspense.

The hand that the person bet on comes forward, enlarged. Its first two cards can be opened in either order.
A card's `place` is its index in the hand. Points are complex numbers, as `grip.py` explains.
"""

import cmath
import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from baccarat_gui.core.cards import Card
from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.bend import (
    GRID_HALF_HEIGHT,
    GRID_HALF_WIDTH,
    bent_card,
    card_image_preloader,
    large_card,
)
from baccarat_gui.ui.art.cards import GRID_SCALE
from baccarat_gui.ui.art.labels import cloth_band, highlight_ring, tag
from baccarat_gui.ui.commands import command_title, is_key, title_with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import (
    BEND_SECONDS,
    ease_in_out,
    ease_out,
    progress_between,
    sprite_between,
)
from baccarat_gui.ui.table.intents import ChooseCard
from baccarat_gui.ui.table.parts.grip import MIN_VISIBLE_PULL, CardBend, fold_and_slide
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD

_CARD_SCALE = 0.86  # layout units for each unit of card coordinates
# How far each enlarged card lies from the middle, in layout units. A third card is squeezed alone.
_CARD_OFFSETS = (-166, 166, 0)
_THIRD_CARD = 2
_PRESS_MARGIN = 20  # a press this far outside a card still takes hold of it, in card coordinates
_SIDEWAYS_DEGREES = 90
# A card is face up after this share of its turn. The rest of the turn carries the cards back to their places.
_FACE_UP_AT = 0.45
_ARROW_DIRECTIONS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
_KEY_STEPS_ACROSS_CARD = 6
# The steps add up to a little more than two half cards, so that the fourth is past the point of turning.
_HALF_CARDS_IN_ALL_STEPS = 2.02


class CardSqueeze(TablePart):
    """The enlarged face-down cards, which the player bends open by mouse or by key."""

    refreshes_every_beat = True

    def __init__(self, context: AnyTableContext, still_clickable: Sequence[Hotspot] = ()) -> None:
        """`still_clickable` are the controls that the squeeze must not cover."""
        super().__init__(context)
        self._still_clickable = still_clickable
        self._squeeze_moment: Moment | None = None  # each card that is squeezed has a moment of its own
        self._sideways_places: set[int] = set()
        self._bend = CardBend(self.presenter.stopwatch())
        self._arrival_stopwatch = self.presenter.stopwatch()
        self._rotation_stopwatch = self.presenter.stopwatch()
        self.controls.add(_SqueezeHotspot(self))
        # Appearing is what puts it on top, even if the table opens in the middle of a squeeze.
        self.controls.set_visible("face-down", visible=False)
        self._button_actions = {"other-card": self._choose_other_card, "sideways": self._turn_sideways}
        for name, action in self._button_actions.items():
            button = self.add_button(name, action)
            button.describe(command_title(name), tip=title_with_key(name))

    def refresh(self) -> None:
        """Start afresh when another card is to be squeezed, and show or hide the controls."""
        playback = self.view.playback
        moment = playback.current_moment if playback.current_moment.beat is Beat.SQUEEZE else None
        if moment is not self._squeeze_moment:
            cards_are_coming_forward = self._squeeze_moment is None
            if cards_are_coming_forward:
                self._sideways_places.clear()
                self._arrival_stopwatch.start(BEND_SECONDS)
            self._squeeze_moment = moment
            self._bend.lay_flat()

        is_squeezing = self.view.squeezed_side is not None
        is_appearing = is_squeezing and self.controls["face-down"].isHidden()
        self.controls.set_visible("face-down", is_squeezing)
        if is_appearing:
            for control in self._still_clickable:
                control.raise_()
        self.controls.set_visible(
            "other-card", playback.waits_for_squeeze and len(self._face_down_places()) > 1
        )
        self.controls.set_visible("sideways", playback.waits_for_squeeze)

    # Where the cards are

    def _chosen_place(self) -> int:
        """Return the place of the card that is being squeezed."""
        _, place = self.view.playback.current_moment.moving_cards[0]
        return place

    def _face_down_places(self) -> list[int]:
        playback = self.view.playback
        side, _ = playback.current_moment.moving_cards[0]
        return [place for place, card in enumerate(playback.known_moment.hand(side)) if card is None]

    def card_centre(self, place: int) -> complex:
        """Return the centre of an enlarged card, in layout units."""
        return complex(*self.layout.handling_centre) + _CARD_OFFSETS[place]

    def _rotation(self, place: int) -> complex:
        """Return the factor that turns a direction on a card into one on the table. 1j is a quarter turn."""
        return 1j if place in self._sideways_places else 1

    def _to_card_coordinates(self, point: QPointF, place: int) -> complex:
        from_centre = complex(point.x(), point.y()) - self.card_centre(place)
        return from_centre / _CARD_SCALE / self._rotation(place)

    # The two buttons

    def _choose_other_card(self) -> None:
        self.send(ChooseCard(1 - self._chosen_place()))

    def _turn_sideways(self) -> None:
        """Rotate the chosen card by a quarter turn, or back again."""
        place = self._chosen_place()
        if place in self._sideways_places:
            self._sideways_places.remove(place)
        else:
            self._sideways_places.add(place)
        self._bend.lay_flat()
        self._rotation_stopwatch.start(BEND_SECONDS)
        self.stage.redraw()

    # The mouse. A point is in layout units.

    def take_hold(self, point: QPointF, *, turn_sideways: bool = False) -> None:
        """Choose the face-down card at a point, and grip it. If no card is waiting, skip ahead instead."""
        if not self.view.playback.waits_for_squeeze:
            self.send(GameAction.SKIP)
            return
        for place in self._face_down_places():
            point_on_card = self._to_card_coordinates(point, place)
            is_within_width = abs(point_on_card.real) < GRID_HALF_WIDTH + _PRESS_MARGIN
            is_within_height = abs(point_on_card.imag) < GRID_HALF_HEIGHT + _PRESS_MARGIN
            if is_within_width and is_within_height:
                self.send(ChooseCard(place))
                if turn_sideways:
                    self._turn_sideways()
                else:
                    self._bend.take_hold(point_on_card)
                return

    def drag_to(self, point: QPointF) -> None:
        """Bend the card that is held, so that its grip follows the pointer."""
        if self._bend.is_held and self.view.playback.waits_for_squeeze:
            self._bend.drag_to(self._to_card_coordinates(point, self._chosen_place()))
            self.stage.redraw()

    def let_go(self) -> None:
        """Turn the held card over if it is bent far enough, and otherwise let it spring back."""
        if not (self._bend.is_held and self.view.playback.waits_for_squeeze):
            return
        if self._bend.is_far_enough_to_turn:
            self.send(GameAction.TURN_CARD)
        else:
            self._ease_to(0j)

    def _ease_to(self, pull: complex) -> None:
        self._bend.ease_to(pull)
        self.stage.redraw()

    # The keyboard

    def press_key(self, event: QKeyEvent) -> bool:
        if not self.view.playback.waits_for_squeeze:
            return False
        for name, action in self._button_actions.items():
            if is_key(event, name):
                action()
                return True
        for arrow, direction in _ARROW_DIRECTIONS.items():
            if is_key(event, arrow):
                self._bend_by_a_step(direction / self._rotation(self._chosen_place()))
                return True
        return False

    def _bend_by_a_step(self, direction: complex) -> None:
        """Bend the card a step in a direction, in card coordinates. The opposite direction lets it back."""
        bend = self._bend
        # To pull upwards, take the middle of the bottom edge, and so on.
        grip = -complex(direction.real * GRID_HALF_WIDTH, direction.imag * GRID_HALF_HEIGHT)
        step = -grip * _HALF_CARDS_IN_ALL_STEPS / _KEY_STEPS_ACROSS_CARD
        is_letting_back = bend.target_pull != 0 and grip == -bend.grip
        if is_letting_back:
            shorter_pull = bend.target_pull + step
            self._ease_to(shorter_pull if abs(shorter_pull) > MIN_VISIBLE_PULL else 0j)
        elif grip != bend.grip:
            bend.lay_flat()
            bend.grip = grip
            self._ease_to(bend.target_pull + step)
        elif bend.is_far_enough_to_turn:
            self.send(GameAction.TURN_CARD)
        else:
            self._ease_to(bend.target_pull + step)

    # Drawing. `forward` runs from 0, with the cards in their usual places, to 1, with them enlarged.
    # `settled` runs from 0 to 1 after the chosen card has come face up.

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        if moment.beat is not Beat.SQUEEZE:
            return
        back = self.presenter.preferences.card_back
        four_colours = self.presenter.preferences.four_colours
        side, place = moment.moving_cards[0]
        face_down = None
        for card in (face_down, moment.hand(side)[place]):
            yield large_card(card, back, four_colours, _CARD_SCALE)
            yield card_image_preloader(card, back, four_colours, _CARD_SCALE, moment.cards_left)

    def sprites(self) -> Iterator[Sprite]:
        """Yield a band of felt over the spots, the other card, the chosen card and the buttons."""
        playback = self.view.playback
        if playback.current_moment.beat is not Beat.SQUEEZE:
            return
        side, place = playback.current_moment.moving_cards[0]
        face_down_count = len(self._face_down_places())
        settled = ease_in_out(progress_between(playback.progress, _FACE_UP_AT, 1))
        forward = ease_out(progress_between(self._arrival_stopwatch.seconds, 0, BEND_SECONDS))
        if face_down_count == 1:
            # Once the last card is face up, the cards go back.
            forward *= 1 - settled
        is_mostly_forward = forward > 0.5

        if is_mostly_forward:
            area = self.layout.areas["mat"]
            band = cloth_band(area.width(), area.height(), self.presenter.preferences.felt)
            yield Sprite(band, *area.center().toTuple(), live=True)

        if place != _THIRD_CARD:
            other_place = 1 - place
            other_card = playback.known_moment.hand(side)[other_place]
            lies_sideways = other_card is None and other_place in self._sideways_places
            angle = _SIDEWAYS_DEGREES if lies_sideways else 0
            yield self._flat_card(other_card, other_place, forward, angle)

        if playback.waits_for_squeeze:
            yield from self._card_being_bent(playback, forward, has_choice=face_down_count > 1)
        else:
            yield self._card_turning_over(playback, forward, settled)

        if is_mostly_forward:
            for name in self._button_actions:
                button = self.controls[name]
                if not button.isHidden():
                    yield dark_button_sprite(button, icon=name, text=button.accessibleName())

    def _rotation_progress(self) -> float:
        """Return how far the chosen card's latest quarter turn has come. It is 1 if the card is at rest."""
        return ease_out(progress_between(self._rotation_stopwatch.seconds, 0, BEND_SECONDS))

    def _angle(self, place: int, rotation_progress: float) -> float:
        """Return the chosen card's angle in degrees, on its way to lying sideways or upright."""
        if place in self._sideways_places:
            return _SIDEWAYS_DEGREES * rotation_progress
        return _SIDEWAYS_DEGREES * (1 - rotation_progress)

    def _card_being_bent(self, playback: Playback, forward: float, *, has_choice: bool) -> Iterator[Sprite]:
        """Yield the chosen card while it waits for the person. With a choice of cards, a ring marks it."""
        _, place = playback.current_moment.moving_cards[0]
        rotation_progress = self._rotation_progress()
        angle = self._angle(place, rotation_progress)
        pull = self._bend.pull
        if abs(pull) < MIN_VISIBLE_PULL:
            is_at_rest = forward == 1 and rotation_progress == 1
            if is_at_rest and has_choice:
                yield self._ring_round_card(place)
            yield self._flat_card(None, place, forward, angle)
            return
        yield self._bent_card(playback.current_moment, self._bend.grip, pull, angle, turned_over=0.0)
        if self._bend.is_far_enough_to_turn:
            hint = tr("Let go to turn it over") if self._bend.is_held else tr("Press again to turn it over")
            hint_y = self.layout.areas["mat"].top() + 18
            yield Sprite(tag(hint, 15, 260, BRIGHT_GOLD, GOLD), self.card_centre(place).real, hint_y)

    def _card_turning_over(self, playback: Playback, forward: float, settled: float) -> Sprite:
        """Return the chosen card after the person has turned it. It folds right over, and straightens."""
        side, place = playback.current_moment.moving_cards[0]
        angle = self._angle(place, self._rotation_progress())
        grip = self._bend.grip
        pull = self._bend.pull
        if abs(pull) < MIN_VISIBLE_PULL:
            # A card that was not bent turns over from its left edge.
            grip = complex(-GRID_HALF_WIDTH)
            pull = MIN_VISIBLE_PULL
        if playback.progress < _FACE_UP_AT:
            turned_over = ease_in_out(playback.progress / _FACE_UP_AT)
            return self._bent_card(playback.current_moment, grip, pull, angle, turned_over)
        # A card folded right over lies turned by twice the fold's angle.
        landing_angle = angle + 2 * math.degrees(cmath.phase(pull))
        # A card looks the same after half a turn, so it never has to straighten by more than a quarter.
        angle_to_straighten = (landing_angle + 90) % 180 - 90
        card = playback.current_moment.hand(side)[place]
        return self._flat_card(card, place, forward, angle_to_straighten * (1 - settled))

    def _flat_card(self, card: Card | None, place: int, forward: float, angle: float) -> Sprite:
        """Return an unbent card between its usual place and its enlarged one. None is drawn face down."""
        preferences = self.presenter.preferences
        drawing = large_card(card, preferences.card_back, preferences.four_colours, _CARD_SCALE)
        side, _ = self.view.playback.current_moment.moving_cards[0]
        usual_x, usual_y, usual_angle = self.layout.card_place(side, place)
        in_usual_place = Sprite(drawing, usual_x, usual_y, usual_angle, scale=GRID_SCALE / _CARD_SCALE)
        centre = self.card_centre(place)
        enlarged = Sprite(drawing, centre.real, centre.imag, angle)
        return sprite_between(in_usual_place, enlarged, forward)

    def _bent_card(
        self, moment: Moment, grip: complex, pull: complex, angle: float, turned_over: float
    ) -> Sprite:
        side, place = moment.moving_cards[0]
        card = moment.hand(side)[place]
        assert card is not None
        preferences = self.presenter.preferences
        fold, slide = fold_and_slide(grip, pull, turned_over)
        drawing = bent_card(fold, card, preferences.card_back, preferences.four_colours)
        position = self.card_centre(place) + slide * self._rotation(place) * _CARD_SCALE
        return Sprite(drawing, position.real, position.imag, angle, _CARD_SCALE, live=True)

    def _ring_round_card(self, place: int) -> Sprite:
        width = 2 * GRID_HALF_WIDTH * _CARD_SCALE + 12
        height = 2 * GRID_HALF_HEIGHT * _CARD_SCALE + 12
        if place in self._sideways_places:
            width, height = height, width
        centre = self.card_centre(place)
        return Sprite(highlight_ring(width, height, 18, BRIGHT_GOLD), centre.real, centre.imag)


class _SqueezeHotspot(Hotspot):
    """Passes the mouse to the squeeze. Touch arrives as a mouse.

    The hotspot covers the spots and the rack, so that no stray click spoils a squeeze.
    """

    def __init__(self, squeeze: CardSqueeze) -> None:
        area = squeeze.layout.areas["face-down"]
        super().__init__(squeeze.stage, "face-down", area, squeeze.sender_for(GameAction.TURN_CARD))
        self._squeeze = squeeze
        self.describe(tr("Face-down card: press to turn it"))
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def _point_on_table(self, event: QMouseEvent) -> QPointF:
        return self._squeeze.stage.to_logical(self.mapToParent(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_right_click = event.button() == Qt.MouseButton.RightButton
        self._squeeze.take_hold(self._point_on_table(event), turn_sideways=is_right_click)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._squeeze.drag_to(self._point_on_table(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._squeeze.let_go()
