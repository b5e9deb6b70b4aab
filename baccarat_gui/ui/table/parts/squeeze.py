"""The squeeze, in which a bettor bends a face-down card open a little at a time, for the suspense.

This part decides when cards go to a bettor's seat and when they come back, and owns the controls. The cards
draw themselves; see `held_cards.py`. Their modules are imported for the first squeeze, and not at the start.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from baccarat_gui.game.card_holders import persons_side
from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.reveal import Beat, CardPosition, Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.buttons import switch
from baccarat_gui.ui.commands import command_title, is_key, title_with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.parts.part import AnyTableContext, TablePart

if TYPE_CHECKING:
    from baccarat_gui.ui.table.parts.held_cards import HeldCards
    from baccarat_gui.ui.table.parts.persons_cards import PersonsCards

_ARROW_DIRECTIONS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
_ORDER_SWITCH = "other-hand-first"
_BUTTONS_APPEAR_AT = 0.9  # as a share of the cards' way to the seat


class CardSqueeze(TablePart):
    """The cards that are with a bettor, and the person's controls for their own."""

    refreshes_every_beat = True

    def __init__(self, context: AnyTableContext, still_clickable: Sequence[Hotspot] = ()) -> None:
        """`still_clickable` are the controls that the squeeze must not cover."""
        super().__init__(context)
        self._still_clickable = still_clickable
        self._held: HeldCards | None = None  # the cards that are at a seat, or on their way to it
        self._persons_cards: PersonsCards | None = None  # the same cards, if a person has them
        self._going_back: list[HeldCards] = []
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
        """Take back any cards that are finished with, pass cards to their squeezer, and show the controls."""
        moment = self.view.playback.current_moment
        if self._held and not self._held.are_wanted:
            self._held.send_back()
            self._going_back.append(self._held)
            self._held = None
            self._persons_cards = None
        if not moment.holders:
            # The felt has been cleared, and the cards with it.
            self._going_back = []
        if moment.squeezer and not self._held:
            self._pass_cards(moment)
        if self._persons_cards:
            self._persons_cards.refresh()
        self._refresh_cover()
        self._refresh_buttons()

    # The cards

    def _pass_cards(self, squeeze: Moment) -> None:
        held, self._persons_cards = self._make_cards(squeeze)
        held.fetch()
        self._held = held
        # The same cards may still be on their way back, if the other hand was opened in between.
        self._going_back = [other for other in self._going_back if other.positions != held.positions]

    def _make_cards(self, squeeze: Moment) -> tuple["HeldCards", "PersonsCards | None"]:
        """Return the cards for a squeeze, and the same again if they are a person's."""
        from baccarat_gui.ui.table.parts.peeled_cards import PeeledCards
        from baccarat_gui.ui.table.parts.persons_cards import PersonsCards

        if squeeze.beat is Beat.PEEL:
            return PeeledCards(self.presenter, self.layout, squeeze), None
        cards = PersonsCards(self.presenter, self.layout, squeeze, self.send)
        return cards, cards

    def _travelling_back(self) -> list["HeldCards"]:
        self._going_back = [held for held in self._going_back if held.forward]
        return self._going_back

    def cards_away(self) -> list[CardPosition]:
        """Return the cards that this part draws, because they are not in their hand's place."""
        away = [position for held in self._travelling_back() for position in held.positions]
        return [*away, *self._held.positions] if self._held else away

    def point_on_card(self, index: int, point: complex = 0j) -> QPointF:
        """Return where on the table a point of an upright card at the seat is, given in card coordinates."""
        held = self._held
        assert held is not None
        on_table = held.centre(index) + point * held.place.scale * held.place.rotation
        return QPointF(on_table.real, on_table.imag)

    # The controls

    def _refresh_cover(self) -> None:
        is_waiting = self.view.playback.waits_for_squeeze
        cover = self.controls["face-down"]
        is_appearing = self.view.has_squeeze and cover.isHidden()
        self.controls.set_visible("face-down", self.view.has_squeeze)
        if is_appearing:
            for control in self._still_clickable:
                control.raise_()
        cover.describe(tr("Face-down card: press to turn it") if is_waiting else tr("Skip"))
        cover.setCursor(Qt.CursorShape.OpenHandCursor if is_waiting else Qt.CursorShape.ArrowCursor)

    def _refresh_buttons(self) -> None:
        """Show the buttons for as long as a person has cards."""
        areas = {}
        if self._persons_cards:
            areas = self._persons_cards.control_areas()
            if persons_side(self.view.playback.current_moment.holders) is None:
                # People have both hands, so neither is the other hand.
                areas.pop(_ORDER_SWITCH, None)
            self.controls["other-card"].set_available(len(self._persons_cards.face_down_indexes) > 1)
            self.controls[_ORDER_SWITCH].show_checked(self.presenter.preferences.other_hand_first)
        for name in (*self._button_actions, _ORDER_SWITCH):
            if name in areas:
                self.controls[name].move_to(areas[name])
            self.controls.set_visible(name, name in areas)

    def _switch_order(self) -> None:
        other_hand_first = not self.presenter.preferences.other_hand_first
        self.presenter.preference_model.change(other_hand_first=other_hand_first)

    def _handle_cards(self, action: Callable[["PersonsCards"], None]) -> None:
        """Do something to the person's cards, if the table is waiting for one of them."""
        if self._persons_cards and self.view.playback.waits_for_squeeze:
            action(self._persons_cards)
            self.stage.redraw()

    def _choose_other_card(self) -> None:
        self._handle_cards(lambda cards: cards.choose_other_card())

    def _turn_sideways(self) -> None:
        self._handle_cards(lambda cards: cards.turn_chosen_card_sideways())

    def take_hold(self, point: QPointF, *, turn_sideways: bool = False) -> None:
        """Grip the face-down card at a point in layout units. If no card is waiting, skip ahead instead."""
        if self.view.playback.waits_for_squeeze:
            self._handle_cards(
                lambda cards: cards.take_hold(complex(*point.toTuple()), turn_sideways=turn_sideways)
            )
        else:
            self.send(GameAction.SKIP)

    def drag_to(self, point: QPointF) -> None:
        """Bend the card that is held, towards a point in layout units."""
        self._handle_cards(lambda cards: cards.drag_to(complex(*point.toTuple())))

    def let_go(self) -> None:
        """Let go of the card that is held."""
        self._handle_cards(lambda cards: cards.let_go())

    def _bend_by_a_step(self, direction: complex) -> None:
        self._handle_cards(lambda cards: cards.bend_by_a_step(direction))

    def press_key(self, event: QKeyEvent) -> bool:
        if not self.view.playback.waits_for_squeeze:
            return False
        for name, action in self._button_actions.items():
            if is_key(event, name):
                action()
                return True
        for arrow, direction in _ARROW_DIRECTIONS.items():
            if is_key(event, arrow):
                self._bend_by_a_step(direction)
                return True
        return False

    # Drawing

    def upcoming_art(self, moment: Moment) -> Iterator[Art]:
        if moment.squeezer:
            cards, _ = self._make_cards(moment)
            yield from cards.art_for(moment)

    def sprites(self) -> Iterator[Sprite]:
        """Yield the cards that are going back, the buttons, and then the cards at the seat."""
        for held in self._travelling_back():
            yield from held.sprites()
        if self._held:
            if self._held.forward > _BUTTONS_APPEAR_AT:
                yield from self._button_sprites()
            yield from self._held.sprites()

    def _button_sprites(self) -> Iterator[Sprite]:
        for name in self._button_actions:
            button = self.controls[name]
            if not button.isHidden():
                yield dark_button_sprite(button, icon=name, text=button.accessibleName())
        order = self.controls[_ORDER_SWITCH]
        if not order.isHidden():
            rect = order.rect_on_stage
            text = order.accessibleName()
            drawing = switch(rect.width(), rect.height(), text, order.isChecked(), order.control_state)
            yield Sprite(drawing, *rect.center().toTuple())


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
