"""The squeeze: the backed hand comes forward, and the bettor bends its cards open, in either order."""

import cmath
import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from baccarat_gui.core.cards import Card
from baccarat_gui.game.flow import Action
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.bend import HALF_HEIGHT, HALF_WIDTH, Fold, bent_card, large_card, texture
from baccarat_gui.ui.art.cards import GRID_SCALE
from baccarat_gui.ui.art.labels import cloth_band, ring, tag
from baccarat_gui.ui.commands import is_key, title, with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.motion import BEND_SECONDS, between, ease, ease_out, part
from baccarat_gui.ui.table.intents import ChooseCard
from baccarat_gui.ui.table.parts.grip import TURNS_WHEN_LET_GO, allowed_pull, fold_and_slide, grip_nearest
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD

_SIZE = 0.86  # logical units to a unit of the card's grid
_APART, _REACH = 166, 20
_FLIPPED_AT = 0.45  # of the turn; the rest carries the cards home
_ARROWS = {"up": -1j, "down": 1j, "left": -1, "right": 1}
_KEY_STEPS = 6
_BUTTONS = ("other-card", "sideways")


class _Surface(Hotspot):
    """Covers the spots and the rack, so that no stray click spoils a squeeze. Touch arrives as a mouse."""

    squeeze: "Squeeze"

    def _at(self, event: QMouseEvent) -> QPointF:
        return self.squeeze.stage.to_logical(self.mapToParent(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.squeeze.take_hold(self._at(event), turning=event.button() == Qt.MouseButton.RightButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.squeeze.drag_to(self._at(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.squeeze.let_go()


class Squeeze(Part):
    """The enlarged face-down cards, which the player bends open by mouse or by key."""

    follows_beats = True

    def __init__(self, context: AnyTableContext, still_clickable: Sequence[Hotspot] = ()) -> None:
        """`still_clickable` are the controls that the squeeze must not cover."""
        super().__init__(context)
        self._still_clickable = still_clickable
        self._card: Moment | None = None
        self._sideways: set[int] = set()
        self._arriving, self._bending, self._spinning = (self.presenter.stopwatch() for _ in range(3))
        self._lay_flat()
        surface = _Surface(
            self.stage, "face-down", self.layout.areas["face-down"], self.sending(Action.TURN_CARD)
        )
        surface.squeeze = self
        surface.describe(tr("Face-down card: press to turn it"))
        surface.setCursor(Qt.CursorShape.OpenHandCursor)
        self.controls.add(surface)
        # Appearing is what puts it on top, even if the table opens in the middle of a squeeze.
        self.controls.set_visible("face-down", False)
        self._presses = dict(zip(_BUTTONS, (self._take_the_other, self._turn_sideways), strict=True))
        for name, press in self._presses.items():
            self.button(name, press).describe(title(name), tip=with_key(name))

    def _lay_flat(self) -> None:
        self._grip = complex(0, HALF_HEIGHT)
        self._held_at: complex | None = None
        self._from = self._to = 0j

    def refresh(self) -> None:
        playback = self.view.playback
        card = playback.current if playback.current.beat is Beat.SQUEEZE else None
        if card is not self._card:
            if card and not self._card:
                self._sideways.clear()
                self._arriving.start(BEND_SECONDS)
            self._card = card
            self._lay_flat()
        appearing = self.view.squeezed and self.controls["face-down"].isHidden()
        self.controls.set_visible("face-down", bool(self.view.squeezed))
        if appearing:
            for control in self._still_clickable:
                control.raise_()
        self.controls.set_visible("other-card", playback.waiting and len(self._face_down) > 1)
        self.controls.set_visible("sideways", playback.waiting)

    def coming(self, moment: Moment) -> Iterator[Art]:
        if moment.beat is Beat.SQUEEZE:
            look, (side, place) = self.presenter.preferences, moment.moving[0]
            for card in (None, moment.hand(side)[place]):
                yield large_card(card, look.card_back, look.four_colours, _SIZE)
                yield texture(card, look.card_back, look.four_colours, _SIZE, moment.cards_left)

    @property
    def _place(self) -> int:
        return self.view.playback.current.moving[0][1]

    @property
    def _face_down(self) -> list[int]:
        playback = self.view.playback
        return [
            place for place, card in enumerate(playback.known.hand(playback.current.moving[0][0])) if not card
        ]

    def _turn_of(self, place: int) -> complex:
        return 1j if place in self._sideways else 1

    @property
    def pull(self) -> complex:
        """How far the hand has moved, on the card's own grid."""
        if self._held_at is not None:
            return self._to
        return self._from + (self._to - self._from) * ease_out(part(self._bending.seconds, 0, BEND_SECONDS))

    def centre(self, place: int) -> complex:
        return complex(*self.layout.handled) + (-_APART, _APART, 0)[place]

    def _on_card(self, point: QPointF, place: int) -> complex:
        return (complex(point.x(), point.y()) - self.centre(place)) / _SIZE / self._turn_of(place)

    def _ease_to(self, pull: complex) -> None:
        self._from, self._to, self._held_at = self.pull, pull, None
        self._bending.start(BEND_SECONDS)
        self.stage.redraw()

    def _take_the_other(self) -> None:
        self.send(ChooseCard(1 - self._place))

    def _turn_sideways(self) -> None:
        self._sideways ^= {self._place}
        self._lay_flat()
        self._spinning.start(BEND_SECONDS)
        self.stage.redraw()

    def take_hold(self, point: QPointF, *, turning: bool = False) -> None:
        if not self.view.playback.waiting:
            self.send(Action.SKIP)
            return
        for place in self._face_down:
            at = self._on_card(point, place)
            if abs(at.real) < HALF_WIDTH + _REACH and abs(at.imag) < HALF_HEIGHT + _REACH:
                self.send(ChooseCard(place))
                if turning:
                    self._turn_sideways()
                else:
                    self._grip, self._held_at, self._to = grip_nearest(at), at, 0j
                return

    def drag_to(self, point: QPointF) -> None:
        if self._held_at is not None and self.view.playback.waiting:
            self._to = allowed_pull(self._grip, self._on_card(point, self._place) - self._held_at)
            self.stage.redraw()

    @property
    def _is_far(self) -> bool:
        return Fold(self._grip, self._to).share > TURNS_WHEN_LET_GO

    def let_go(self) -> None:
        if self._held_at is not None and self.view.playback.waiting:
            if self._is_far:
                self.send(Action.TURN_CARD)
            else:
                self._ease_to(0j)

    def press_key(self, event: QKeyEvent) -> bool:
        """An arrow bends the card a step that way, or lets it back."""
        if not self.view.playback.waiting:
            return False
        if name := next((name for name in _BUTTONS if is_key(event, name)), None):
            self._presses[name]()
        elif way := next((way for arrow, way in _ARROWS.items() if is_key(event, arrow)), None):
            self._bend_by_a_step(way / self._turn_of(self._place))
        return bool(name or way)

    def _bend_by_a_step(self, way: complex) -> None:
        grip = -complex(way.real * HALF_WIDTH, way.imag * HALF_HEIGHT)
        step = -grip * 2.02 / _KEY_STEPS
        if self._to and grip == -self._grip:
            self._ease_to(self._to + step if abs(self._to + step) > 1 else 0j)
        elif grip == self._grip and self._is_far:
            self.send(Action.TURN_CARD)
        else:
            if grip != self._grip:
                self._lay_flat()
                self._grip = grip
            self._ease_to(self._to + step)

    def sprites(self) -> Iterator[Sprite]:
        playback = self.view.playback
        if playback.current.beat is not Beat.SQUEEZE:
            return
        (side, turning), last = playback.current.moving[0], len(self._face_down) == 1
        settling = ease(part(playback.progress, _FLIPPED_AT, 1))
        forward = ease_out(part(self._arriving.seconds, 0, BEND_SECONDS)) * (1 - settling * last)
        area = self.layout.areas["mat"]
        if forward > 0.5:
            yield Sprite(
                cloth_band(area.width(), area.height(), self.presenter.preferences.felt),
                *area.center().toTuple(),
                live=True,
            )
        if turning < 2:
            card = playback.known.hand(side)[1 - turning]
            yield self._flat(card, 1 - turning, forward, 90 * (not card and 1 - turning in self._sideways))
        yield from self._in_hand(forward, settling)
        for name in _BUTTONS:
            control = self.controls[name]
            if not control.isHidden() and forward > 0.5:
                yield dark_sprite(control, name, control.accessibleName())

    def _flat(self, card: Card | None, place: int, forward: float, angle: float) -> Sprite:
        look, centre = self.presenter.preferences, self.centre(place)
        art = large_card(card, look.card_back, look.four_colours, _SIZE)
        home = self.layout.card_place(self.view.playback.current.moving[0][0], place)
        return between(
            Sprite(art, *home, GRID_SCALE / _SIZE), Sprite(art, centre.real, centre.imag, angle), forward
        )

    def _in_hand(self, forward: float, settling: float) -> Iterator[Sprite]:
        playback, look = self.view.playback, self.presenter.preferences
        side, place = playback.current.moving[0]
        card, centre, grip, pull = (
            playback.current.hand(side)[place],
            self.centre(place),
            self._grip,
            self.pull,
        )
        spun = ease_out(part(self._spinning.seconds, 0, BEND_SECONDS))
        angle, over = 90 * (spun if place in self._sideways else 1 - spun), 0.0
        assert card is not None
        if not playback.waiting:
            grip, pull = (grip, pull) if abs(pull) >= 1 else (complex(-HALF_WIDTH), 1)
            if playback.progress >= _FLIPPED_AT:
                # A card folded right over lies turned by twice the fold's angle.
                askew = (angle + 2 * math.degrees(cmath.phase(pull)) + 90) % 180 - 90
                yield self._flat(card, place, forward, askew * (1 - settling))
                return
            over = ease(playback.progress / _FLIPPED_AT)
        if abs(pull) < 1:
            if forward == spun == 1 and len(self._face_down) > 1:
                wide, high = (
                    2 * half * _SIZE + 12 for half in (HALF_WIDTH, HALF_HEIGHT)[:: -1 if angle else 1]
                )
                yield Sprite(ring(wide, high, 18, BRIGHT_GOLD), centre.real, centre.imag)
            yield self._flat(None, place, forward, angle)
            return
        fold, slide = fold_and_slide(grip, pull, over)
        at = centre + slide * self._turn_of(place) * _SIZE
        yield Sprite(
            bent_card(fold, card, look.card_back, look.four_colours),
            at.real,
            at.imag,
            angle,
            _SIZE,
            live=True,
        )
        if playback.waiting and self._is_far:
            hint = (
                tr("Press again to turn it over") if self._held_at is None else tr("Let go to turn it over")
            )
            yield Sprite(
                tag(hint, 15, 260, BRIGHT_GOLD, GOLD), centre.real, self.layout.areas["mat"].top() + 18
            )
