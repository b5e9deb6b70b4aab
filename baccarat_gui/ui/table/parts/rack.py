"""The rack: the table's chips, and a place for any amount that is typed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.money import MOST_CHIPS
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.validation import MAX_LIMIT
from baccarat_gui.files.typed_values import read_whole_amount
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, centred
from baccarat_gui.ui.art.chips import CHIP_RADIUS, chip, plaque
from baccarat_gui.ui.art.labels import Touch, ring, toast
from baccarat_gui.ui.commands import bind, is_key, key_name, title, with_key
from baccarat_gui.ui.scene.hotspot import DraggableHotspot, Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import ChooseAmount, ChooseChip, PressSpot
from baccarat_gui.ui.table.parts.betting_area import Spots
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext
from baccarat_gui.ui.theme import BRIGHT_GOLD
from baccarat_gui.ui.widgets.kit import announce

_PLAQUE = "type-amount"  # the name of the control that holds a typed amount


class _AmountField(QLineEdit):
    entered = Signal(str)  # the bet to place it on, if a key named one
    given_up = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, maxLength=16)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setObjectName("amount")
        self.setAccessibleName(title("type-amount"))
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bet = next((side.value for side in Side if is_key(event, f"add-{side}")), "")
        if bet or is_key(event, "press"):
            self.entered.emit(bet)
        elif is_key(event, "back"):
            self.given_up.emit()
        else:
            super().keyPressEvent(event)
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.given_up.emit()


class ChipRack(GamePart):
    """The chips to bet with. One is selected by a click, or dragged straight to a betting area."""

    def __init__(self, context: GameTableContext, spots: Spots) -> None:
        super().__init__(context)
        self._spots = spots
        self._typed, self._misread = 0, False
        self._rack: tuple[int, ...] = ()
        self._described: object = None
        self._add_chip_control(_PLAQUE, MOST_CHIPS, self._open_field)
        self._field = _AmountField(self.stage)
        self._field.textChanged.connect(self._follow_typing)
        self._field.entered.connect(self._enter)
        self._field.given_up.connect(self._close_field)
        self.presenter.chips_moved.connect(self._field.given_up)
        bind("type-amount", self.stage, self._open_field)

    def _add_chip_control(self, name: str, place: int, press: Callable[[], object]) -> None:
        control = DraggableHotspot(self.stage, name, QRectF(), press)
        control.setCheckable(True)
        control.dragged.connect(partial(self._drag, place))
        control.dropped.connect(partial(self._drop, place))
        self.controls.add(control)

    def _fill_rack(self, rack: tuple[int, ...]) -> None:
        self._rack = rack
        self._typed = 0
        names = [f"chip-{cents}" for cents in rack]
        for place, name in enumerate(names):
            self._add_chip_control(name, place, self.sending(ChooseChip(place)))
        self.controls.keep_only([*names, _PLAQUE])

    def _amounts(self) -> list[tuple[int, Hotspot]]:
        """Each chip's value with its hotspot, and then the typed amount with the plaque's."""
        return list(zip((*self._rack, self._typed), self.controls, strict=True))

    def _where(self, index: int) -> tuple[float, float]:
        """A short rack closes up to the right."""
        return self.layout.chip_place(index + MOST_CHIPS - len(self._rack))

    def refresh(self) -> None:
        rules, chosen = self.view.rules, self.presenter.chip
        if rules.rack != self._rack:
            self._fill_rack(rules.rack)
        if chosen not in self._rack:
            self._typed = chosen
        if (state := (rules, self._typed, self.layout)) != self._described:
            self._described = state
            self._describe()
        for cents, control in self._amounts():
            control.show_checked(cents == chosen)
        if not self._field.isHidden():
            area = self.stage.to_widget().mapRect(self._field_area()).toRect()
            area.setTop(min(area.top(), area.bottom() - self._field.sizeHint().height()))
            self._field.setGeometry(area)

    def _describe(self) -> None:
        rules = self.view.rules
        for index, (cents, control) in enumerate(self._amounts()):
            control.move_to(centred(60, 68).translated(*self._where(index)))
            if control.objectName() == _PLAQUE:
                control.describe(
                    title("type-amount"), rules.money(cents) if cents else "", with_key("type-amount")
                )
            else:
                name = tr("{amount} chip", amount=rules.money(cents))
                control.describe(name, tip=with_key(f"chip-{index + 1}", name))

    def _field_area(self) -> QRectF:
        x, y = self._where(len(self._rack))
        return centred(180, 42).translated(min(x, self.layout.width - 100), y - 60)

    def _hint(self) -> str:
        if self._misread:
            return tr("Type a whole amount, such as 250 or 20k")
        keys = ", ".join(key_name(f"add-{side}") for side in Side)
        return tr("Type an amount, then click a betting area or press {keys}", keys=keys)

    def _open_field(self) -> None:
        self._misread = False
        self._field.setPlaceholderText(self.view.rules.money(self.presenter.chip))
        self._field.setAccessibleDescription(self._hint())
        self._field.clear()
        self._field.show()
        self._field.raise_()
        self._field.setFocus()
        self.refresh_table()

    def _close_field(self) -> None:
        if not self._field.isHidden():
            if self._field.hasFocus():
                self.stage.setFocus()
            self._field.hide()
            self.refresh_table()

    def _read(self) -> int | None:
        with suppress(ValueError):
            if 0 < (cents := read_whole_amount(self._field.text(), self.view.rules.currency)) <= MAX_LIMIT:
                return cents
        return None

    def _follow_typing(self) -> None:
        self._misread = False
        if cents := self._read():
            self._typed = 0
            self.send(ChooseAmount(cents))
        self.refresh_table()

    def _enter(self, bet: str) -> None:
        if self._field.text() and not self._read():
            self._misread = True
            announce(self._field, self._hint())
            self.refresh_table()
        else:
            self._close_field()
            if bet:
                self.send(PressSpot(bet))

    def _drawing(self, cents: int) -> Art:
        return chip(cents) if cents in self._rack else plaque(cents)

    def _drag(self, place: int, position: QPointF) -> None:
        if cents := self._amounts()[min(place, len(self._rack))][0]:
            if cents != self.presenter.chip:
                self.send(ChooseAmount(cents))
            self._spots.carry(self._drawing(cents), position)

    def _drop(self, place: int, position: QPointF) -> None:
        if place < MOST_CHIPS or self._typed:
            self._spots.let_go(position, PressSpot)

    def still_sprites(self) -> Iterator[Sprite]:
        in_hand = self.view.in_hand(self.presenter.seat)
        for index, (cents, control) in enumerate(self._amounts()):
            (x, y), chosen = self._where(index), cents == self.presenter.chip
            y -= 5 if chosen else 3 if control.touch is Touch.HOVERED else 0
            yield Sprite(self._drawing(cents), x, y, opacity=1 if cents <= in_hand else 0.3)
            if chosen and control.objectName() == _PLAQUE:
                yield Sprite(ring(62, 52, 11, BRIGHT_GOLD), x, y)
            elif chosen:
                size = 2 * CHIP_RADIUS + 8
                yield Sprite(ring(size, size, size / 2, BRIGHT_GOLD), x, y + 1)

    def sprites(self) -> Iterator[Sprite]:
        if not (self._field.isHidden() or self.presenter.toast):
            field, hint = self._field_area(), toast(self._hint())
            yield Sprite(hint, field.left() - hint.bounds().width() / 2, field.center().y())
