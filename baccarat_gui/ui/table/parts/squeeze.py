"""The squeeze, in which a bettor bends a face-down card open a little at a time, for the suspense.

The cards go to the bettor's seat, and `held_cards.py` draws them. This part decides when they come and go,
and takes the person's mouse and keys. A card's `index` is its place in the hand. Points are complex numbers,
as `grip.py` explains.
"""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from baccarat_gui.game.card_holders import persons_side
from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.reveal import THIRD_CARD, Beat, CardPosition, Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.bend import GRID_HALF_HEIGHT, GRID_HALF_WIDTH
from baccarat_gui.ui.art.buttons import switch
from baccarat_gui.ui.art.labels import highlight_ring, tag
from baccarat_gui.ui.commands import command_title, is_key, title_with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.squeeze_place import squeeze_control_areas
from baccarat_gui.ui.table.intents import ChooseCard
from baccarat_gui.ui.table.parts.grip import MIN_VISIBLE_PULL, CardBend
from baccarat_gui.ui.table.parts.held_cards import HeldCards
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD

_PRESS_MARGIN = 20  # a press this far outside a card still takes hold of it, in card coordinates
_ARROW_DIRECTIONS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
_KEY_STEPS_ACROSS_CARD = 6
# The steps add up to a little more than two half cards, so that the fourth is past the point of turning.
_HALF_CARDS_IN_ALL_STEPS = 2.02
_ORDER_SWITCH = "other-hand-first"
_RING_GAP = 5
_HINT_INSET = 8
_BUTTONS_APPEAR_AT = 0.9  # as a share of the cards' way to the seat


class CardSqueeze(TablePart):
    """The cards that are with a bettor. A person bends theirs open by mouse or by key."""

    refreshes_every_beat = True

    def __init__(self, context: AnyTableContext, still_clickable: Sequence[Hotspot] = ()) -> None:
        """`still_clickable` are the controls that the squeeze must not cover."""
        super().__init__(context)
        self._still_clickable = still_clickable
        self._held: HeldCards | None = None  # the cards that are at a seat, or on their way to it
        self._going_back: list[HeldCards] = []
        self._chosen_card: CardPosition | None = None  # the one that `_bend` belongs to
        self._bend = CardBend(self.presenter.stopwatch())
        self.controls.add(_SqueezeHotspot(self))
        # Appearing is what puts it on top, even if the table opens in the middle of a squeeze.
        self.controls.set_visible("face-down", visible=False)
        self._button_actions = {"other-card": self._choose_other_card, "sideways": self._turn_sideways}
        for name, action in {**self._button_actions, _ORDER_SWITCH: self._switch_order}.items():
            button = self.controls.place(name, QRectF(), action)
            button.describe(command_title(name), tip=title_with_key(name))
        self.controls[_ORDER_SWITCH].setCheckable(True)

    def arrange(self, layout: Layout) -> None:
        super().arrange(layout)
        self._going_back = []
        if self._held:
            self._held.arrange(layout)

    def refresh(self) -> None:
        """Pass cards to whoever squeezes them, take back any that are finished with, and show controls."""
        moment = self.view.playback.current_moment
        if self._held and not self._stay_at_the_seat(self._held):
            self._held.send_back()
            self._going_back.append(self._held)
            self._held = None
        if not moment.holders:
            # The felt has been cleared, and the cards with it.
            self._going_back = []
        if moment.squeezer and not self._held:
            self._held = HeldCards(self.presenter, self.layout, moment)
            self._held.fetch()
        chosen_card = moment.moving_cards[0] if moment.squeezer else None
        if chosen_card != self._chosen_card:
            self._chosen_card = chosen_card
            self._bend.lay_flat()
        self._refresh_controls()

    def _stay_at_the_seat(self, held: HeldCards) -> bool:
        """Return whether cards are still wanted. They stay while the dealer opens the other hand."""
        playback = self.view.playback
        moment = playback.current_moment
        if held.holder not in moment.holders or moment.squeezer not in (None, held.holder):
            return False
        cards = playback.known_moment.hand(held.holder.side)
        return any(card is None for index, card in enumerate(cards) if index in held.indexes)

    def cards_away(self) -> list[CardPosition]:
        """Return the cards that this part draws, because they are not in their hand's place."""
        return [(held.holder.side, index) for held in self._all_held_cards() for index in held.indexes]

    def _all_held_cards(self) -> list[HeldCards]:
        """Return those that are going back, and then those that are at a seat."""
        if self._going_back:
            self._going_back = [
                held for held in self._going_back if not held.are_back and not self._is_held_again(held)
            ]
        return [*self._going_back, self._held] if self._held else self._going_back

    def _is_held_again(self, going_back: HeldCards) -> bool:
        held = self._held
        return held is not None and (held.holder, held.indexes) == (going_back.holder, going_back.indexes)

    # The controls

    def _refresh_controls(self) -> None:
        is_waiting = self.view.playback.waits_for_squeeze
        cover = self.controls["face-down"]
        is_appearing = self.view.has_squeeze and cover.isHidden()
        self.controls.set_visible("face-down", self.view.has_squeeze)
        if is_appearing:
            for control in self._still_clickable:
                control.raise_()
        cover.describe(tr("Face-down card: press to turn it") if is_waiting else tr("Skip"))
        cover.setCursor(Qt.CursorShape.OpenHandCursor if is_waiting else Qt.CursorShape.ArrowCursor)

        self._refresh_buttons()

    def _refresh_buttons(self) -> None:
        """Show the buttons for as long as a person has cards."""
        held = self._held
        areas = {}
        if held and held.holder.is_person:
            areas = squeeze_control_areas(
                self.layout, held.holder.side, is_third_card=THIRD_CARD in held.indexes
            )
            playback = self.view.playback
            if persons_side(playback.current_moment.holders) is None:
                # People have both hands, so neither is the other hand.
                areas.pop(_ORDER_SWITCH, None)
            self.controls["other-card"].set_available(len(self._face_down_indexes()) > 1)
            self.controls[_ORDER_SWITCH].show_checked(self.presenter.preferences.other_hand_first)
        for name in (*self._button_actions, _ORDER_SWITCH):
            if name in areas:
                self.controls[name].move_to(areas[name])
            self.controls.set_visible(name, name in areas)

    def _switch_order(self) -> None:
        self.presenter.preference_model.change(
            other_hand_first=not self.presenter.preferences.other_hand_first
        )

    def _choose_other_card(self) -> None:
        if self.view.playback.waits_for_squeeze:
            self.send(ChooseCard(1 - self._chosen_index()))

    def _turn_sideways(self) -> None:
        if self.view.playback.waits_for_squeeze:
            self._cards_in_hand().turn_sideways(self._chosen_index())
            self._bend.lay_flat()
            self.stage.redraw()

    # The cards that are being squeezed

    def _cards_in_hand(self) -> HeldCards:
        assert self._held is not None
        return self._held

    def _chosen_index(self) -> int:
        _, index = self.view.playback.current_moment.moving_cards[0]
        return index

    def _face_down_indexes(self) -> list[int]:
        cards = self.view.playback.known_moment.hand(self._cards_in_hand().holder.side)
        return [index for index, card in enumerate(cards) if card is None]

    def point_on_card(self, index: int, point: complex = 0j) -> QPointF:
        """Return where on the table a point of an upright card at the seat is, given in card coordinates."""
        held = self._cards_in_hand()
        on_table = held.centre(index) + point * held.place.scale * held.place.rotation
        return QPointF(on_table.real, on_table.imag)

    def _to_card_coordinates(self, point: QPointF, index: int) -> complex:
        return self._cards_in_hand().to_card_coordinates(complex(point.x(), point.y()), index)

    # The mouse. A point is in layout units.

    def take_hold(self, point: QPointF, *, turn_sideways: bool = False) -> None:
        """Choose the face-down card at a point, and grip it. If no card is waiting, skip ahead instead."""
        if not self.view.playback.waits_for_squeeze:
            self.send(GameAction.SKIP)
            return
        index = min(self._face_down_indexes(), key=lambda index: self._distance_outside(point, index))
        if self._distance_outside(point, index) >= _PRESS_MARGIN:
            return
        self.send(ChooseCard(index))
        if turn_sideways:
            self._turn_sideways()
        else:
            self._bend.take_hold(self._to_card_coordinates(point, index))

    def _distance_outside(self, point: QPointF, index: int) -> float:
        """Return how far a point is outside a card, in card coordinates. It is negative on the card."""
        on_card = self._to_card_coordinates(point, index)
        return max(abs(on_card.real) - GRID_HALF_WIDTH, abs(on_card.imag) - GRID_HALF_HEIGHT)

    def drag_to(self, point: QPointF) -> None:
        """Bend the card that is held, so that its grip follows the pointer."""
        if self._bend.is_held and self.view.playback.waits_for_squeeze:
            self._bend.drag_to(self._to_card_coordinates(point, self._chosen_index()))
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
                is_sideways = self._cards_in_hand().is_sideways(self._chosen_index())
                self._bend_by_a_step(direction / 1j if is_sideways else direction)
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

    # Drawing

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        if moment.squeezer:
            yield from HeldCards(self.presenter, self.layout, moment).art_for(moment)

    def sprites(self) -> Iterator[Sprite]:
        """Yield the cards that are going back, the buttons, and then the cards at the seat."""
        for held in self._all_held_cards():
            if held is not self._held:
                yield from held.flat_cards()
        if self._held is None:
            return
        if self._held.forward > _BUTTONS_APPEAR_AT:
            yield from self._button_sprites()
        playback = self.view.playback
        if self._chosen_card is None:
            yield from self._held.flat_cards()
            return
        yield from self._held.flat_cards(except_index=self._chosen_index())
        if playback.current_moment.beat is Beat.PEEL:
            yield from self._held.card_being_peeled()
            return
        yield from self._held.card_in_hand(self._bend.grip, self._bend.pull, turning=playback.progress)
        if playback.waits_for_squeeze:
            yield from self._hints(self._held)

    def _button_sprites(self) -> Iterator[Sprite]:
        for name in self._button_actions:
            button = self.controls[name]
            if not button.isHidden():
                yield dark_button_sprite(button, icon=name, text=button.accessibleName())
        order = self.controls[_ORDER_SWITCH]
        if not order.isHidden():
            drawing = switch(
                *order.rect_on_stage.size().toTuple(),
                order.accessibleName(),
                order.isChecked(),
                order.control_state,
            )
            yield Sprite(drawing, *order.rect_on_stage.center().toTuple())

    def _hints(self, held: HeldCards) -> Iterator[Sprite]:
        """Yield the words for a card that is about to turn, or a ring round the chosen one of two cards."""
        index = self._chosen_index()
        centre = held.centre(index)
        if self._bend.is_far_enough_to_turn:
            hint = tr("Let go to turn it over") if self._bend.is_held else tr("Press again to turn it over")
            # The words lie at the end that the card has been pulled towards, where they hide no pips.
            pull_on_table = self._bend.target_pull * (1j if held.is_sideways(index) else 1)
            offset = GRID_HALF_HEIGHT * held.place.scale - _HINT_INSET
            y = centre.imag + offset if pull_on_table.imag > 0 else centre.imag - offset
            yield Sprite(tag(hint, 15, 260, BRIGHT_GOLD, GOLD), centre.real, y)
        elif (
            held.are_still and abs(self._bend.pull) < MIN_VISIBLE_PULL and len(self._face_down_indexes()) > 1
        ):
            width = 2 * (GRID_HALF_WIDTH * held.place.scale + _RING_GAP)
            height = 2 * (GRID_HALF_HEIGHT * held.place.scale + _RING_GAP)
            if held.is_sideways(index):
                width, height = height, width
            yield Sprite(
                highlight_ring(width, height, 15, BRIGHT_GOLD), centre.real, centre.imag, held.place.angle
            )


class _SqueezeHotspot(Hotspot):
    """Passes the mouse to the squeeze. Touch arrives as a mouse.

    The hotspot covers the spots, so that no stray click spoils a squeeze or places a bet under the cards.
    """

    def __init__(self, squeeze: CardSqueeze) -> None:
        super().__init__(squeeze.stage, "face-down", squeeze.layout.areas["face-down"], self._turn_or_skip)
        self._squeeze = squeeze

    def _turn_or_skip(self) -> None:
        is_waiting = self._squeeze.view.playback.waits_for_squeeze
        self._squeeze.send(GameAction.TURN_CARD if is_waiting else GameAction.SKIP)

    def _point_on_table(self, event: QMouseEvent) -> QPointF:
        return self._squeeze.stage.to_logical(self.mapToParent(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_right_click = event.button() == Qt.MouseButton.RightButton
        self._squeeze.take_hold(self._point_on_table(event), turn_sideways=is_right_click)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._squeeze.drag_to(self._point_on_table(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._squeeze.let_go()
