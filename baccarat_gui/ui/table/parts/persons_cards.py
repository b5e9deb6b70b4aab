"""The cards that a person squeezes, by mouse or by key.

A card's `index` is its place in the hand. Points are complex numbers, as `grip.py` explains.
"""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.reveal import THIRD_CARD, Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.bend import GRID_HALF_HEIGHT, GRID_HALF_WIDTH
from baccarat_gui.ui.art.labels import highlight_ring, tag
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.felt.squeeze_place import squeeze_control_areas
from baccarat_gui.ui.table.intents import ChooseCard, Mode
from baccarat_gui.ui.table.parts.grip import MIN_VISIBLE_PULL, CardBend
from baccarat_gui.ui.table.parts.held_cards import HeldCards
from baccarat_gui.ui.table.presenter import Presenter
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD

_PRESS_MARGIN = 20  # a press this far outside a card still takes hold of it, in card coordinates
_KEY_STEPS_ACROSS_CARD = 6
# The steps add up to a little more than two half cards, so that the fourth is past the point of turning.
_HALF_CARDS_IN_ALL_STEPS = 2.02
_RING_GAP = 5
_HINT_INSET = 8


class PersonsCards(HeldCards):
    """Cards that bend as the person tells them to. Tell them only while the table waits for a card."""

    def __init__(self, presenter: Presenter[TableFlow], layout: Layout, squeeze: Moment, send: Mode) -> None:
        super().__init__(presenter, layout, squeeze)
        self._send = send
        self._bend = CardBend(presenter.stopwatch())
        _, self._chosen_index = squeeze.moving_cards[0]  # the card that `_bend` belongs to

    def refresh(self) -> None:
        """Start afresh if another card is to be squeezed."""
        index = self.index_in_hand
        if index is not None and index != self._chosen_index:
            self._chosen_index = index
            self._bend.lay_flat()

    def control_areas(self) -> dict[str, QRectF]:
        """Return the area of each button that goes with these cards, by its name."""
        return squeeze_control_areas(self.layout, self.holder.side, is_third_card=THIRD_CARD in self.indexes)

    # The two buttons

    def choose_other_card(self) -> None:
        """Take up the other of a hand's first two cards."""
        self._send(ChooseCard(1 - self._chosen_index))

    def turn_chosen_card_sideways(self) -> None:
        """Rotate the chosen card by a quarter turn, or back again."""
        self.turn_sideways(self._chosen_index)
        self._bend.lay_flat()

    # The mouse. A point is in layout units.

    def take_hold(self, point: complex, *, turn_sideways: bool) -> None:
        """Choose the face-down card at a point, if there is one. Then grip it, or turn it sideways."""
        index = min(self.face_down_indexes, key=lambda index: self._distance_outside(point, index))
        if self._distance_outside(point, index) >= _PRESS_MARGIN:
            return
        self._send(ChooseCard(index))
        if turn_sideways:
            self.turn_chosen_card_sideways()
        else:
            self._bend.take_hold(self.to_card_coordinates(point, index))

    def _distance_outside(self, point: complex, index: int) -> float:
        """Return how far a point is outside a card, in card coordinates. It is negative on the card."""
        on_card = self.to_card_coordinates(point, index)
        return max(abs(on_card.real) - GRID_HALF_WIDTH, abs(on_card.imag) - GRID_HALF_HEIGHT)

    def drag_to(self, point: complex) -> None:
        """Bend the card that is held, so that its grip follows the pointer."""
        self._bend.drag_to(self.to_card_coordinates(point, self._chosen_index))

    def let_go(self) -> None:
        """Turn the held card over if it is bent far enough, and otherwise let it spring back."""
        if not self._bend.is_held:
            return
        if self._bend.is_far_enough_to_turn:
            self._send(GameAction.TURN_CARD)
        else:
            self._bend.ease_to(0j)

    # The keyboard

    def bend_by_a_step(self, direction_on_table: complex) -> None:
        """Bend the card a step in a direction. The opposite direction lets it back."""
        bend = self._bend
        direction = direction_on_table / self.quarter_turn(self._chosen_index)
        # To pull upwards, take the middle of the bottom edge, and so on.
        grip = -complex(direction.real * GRID_HALF_WIDTH, direction.imag * GRID_HALF_HEIGHT)
        step = -grip * _HALF_CARDS_IN_ALL_STEPS / _KEY_STEPS_ACROSS_CARD
        is_letting_back = bend.target_pull != 0 and grip == -bend.grip
        if is_letting_back:
            shorter_pull = bend.target_pull + step
            bend.ease_to(shorter_pull if abs(shorter_pull) > MIN_VISIBLE_PULL else 0j)
        elif grip != bend.grip:
            bend.lay_flat()
            bend.grip = grip
            bend.ease_to(step)
        elif bend.is_far_enough_to_turn:
            self._send(GameAction.TURN_CARD)
        else:
            bend.ease_to(bend.target_pull + step)

    # Drawing

    def sprites_in_hand(self, index: int) -> Iterator[Sprite]:
        playback = self.presenter.playback
        yield from self.squeezed_card(index, self._bend.grip, self._bend.pull, turning=playback.progress)
        if not playback.waits_for_squeeze:
            return
        lies_flat = self.are_still and abs(self._bend.pull) < MIN_VISIBLE_PULL
        if self._bend.is_far_enough_to_turn:
            yield self._hint_to_turn(index)
        elif lies_flat and len(self.face_down_indexes) > 1:
            yield self._ring_round_card(index)

    def _hint_to_turn(self, index: int) -> Sprite:
        """Return a few words at the end that the card has been pulled towards, where they hide no pips."""
        hint = tr("Let go to turn it over") if self._bend.is_held else tr("Press again to turn it over")
        pull_on_table = self._bend.target_pull * self.quarter_turn(index)
        centre = self.centre(index)
        offset = GRID_HALF_HEIGHT * self.place.scale - _HINT_INSET
        y = centre.imag + offset if pull_on_table.imag > 0 else centre.imag - offset
        return Sprite(tag(hint, 15, 260, BRIGHT_GOLD, GOLD), centre.real, y)

    def _ring_round_card(self, index: int) -> Sprite:
        width = 2 * (GRID_HALF_WIDTH * self.place.scale + _RING_GAP)
        height = 2 * (GRID_HALF_HEIGHT * self.place.scale + _RING_GAP)
        if index in self.sideways_indexes:
            width, height = height, width
        centre = self.centre(index)
        return Sprite(
            highlight_ring(width, height, 15, BRIGHT_GOLD), centre.real, centre.imag, self.place.angle
        )
