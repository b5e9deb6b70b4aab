"""Below the rail at a tournament table: the standings, the bet in hand and the coach."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, art, centred, write
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import Touch, caption, switch
from baccarat_gui.ui.commands import key_name, title, with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Fluid, Sprite
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, MUTED, NIGHT, SANS, font
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.note import Note, note_tile
from baccarat_gui.ui.tournament.standings import Board, board_sprites

_TALLEST = 270
_WIDEST = 1900
_NARROW = 1300
_NARROWEST_FIELD = 124
_GAP = 16


class DeskContents(NamedTuple):
    board: Board
    status: str
    draft: Draft | None  # while it can be changed
    secrets: int
    main: str
    headline: tuple[str, str]  # in the draft's place: a caption and its figure
    note: Note
    offer: str = ""  # the command of a button in the coach's corner
    unready: bool = False  # the main button only says what is still to be chosen


@art(QRectF())
def _night(painter: QPainter, view: tuple[float, float, float, float]) -> None:
    painter.fillRect(QRectF(*view).adjusted(-2, -2, 2, 2), QColor(NIGHT))


@art(lambda width, *_: centred(width, 90))
def _headline(painter: QPainter, width: float, caption: str, figure: str) -> None:
    write(painter, caption.upper(), 0, -22, font(SANS, 14, 600, 0.8), MUTED, room=width)
    write(painter, figure, 0, 14, font(SANS, 34, 700), BRIGHT_GOLD, room=width)


class _StakeField(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and Space go on to the table, so that a side can be chosen straight after typing."""
        editing = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not editing and (event.text() == " " or (event.text().isalpha() and event.text().lower() != "k")):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Areas(NamedTuple):
    standings: QRectF
    bet: QRectF
    note: QRectF


def _areas_for(width: float, height: float) -> _Areas:
    """Side by side or, in a narrow window, with the standings above the other two."""
    if width < _NARROW:
        tall = min((height - 2 * _GAP) / 2, _TALLEST + 90)
        standings = QRectF(_GAP, 2, width - 2 * _GAP, tall)
        bet = QRectF(_GAP, tall + _GAP, width / 2 - 1.5 * _GAP, tall)
        return _Areas(standings, bet, bet.translated(bet.width() + _GAP, 0))
    tall = min(height - 12, _TALLEST)
    used = min(width, _WIDEST) - 4 * _GAP
    standings = QRectF((width - used) / 2 - _GAP, (height - 8 - tall) / 2, used * 0.515, tall)
    bet = QRectF(standings.right() + _GAP, standings.top(), used * 0.26, tall)
    note = QRectF(bet.right() + _GAP, standings.top(), used * 0.225, tall)
    return _Areas(standings, bet, note)


class BettingDesk(Fluid):
    """The part of the tournament's table that takes the place of the chip rack. It draws a `DeskContents`."""

    def __init__(
        self, parent: QWidget, run: Callable[[str], object], add_chip: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setParent(parent)
        self._run = run
        self._add_chip = add_chip
        self.scene: DeskContents | None = None
        self.controls = Hotspots(self, parent)
        self._areas = _areas_for(_WIDEST, _TALLEST)
        self.field = _StakeField(self, maxLength=14)
        self.field.setObjectName("amount")
        self.field.setAccessibleName(tr("Bet size"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_scene(self, scene: DeskContents) -> None:
        self.scene = scene
        self._refresh()

    def arrange(self, size: QSizeF) -> None:
        self._areas = _areas_for(size.width(), size.height())

    def fit(self) -> None:
        super().fit()
        self._refresh()

    def _refresh(self) -> None:
        if self.scene is None:
            return
        wanted = [*self._place_betting_controls(self.scene), *self._place_notes(self.scene)]
        self.controls.keep_only(control.objectName() for control in wanted)
        for first, second in pairwise(wanted):
            QWidget.setTabOrder(first, second)
        self.redraw()

    def _place_command(self, name: str, area: QRectF) -> Hotspot:
        control = self.controls.place(name, area, partial(self._run, name))
        control.describe(title(name), tip=with_key(name))
        return control

    def _place_betting_controls(self, scene: DeskContents) -> Iterator[Hotspot]:
        area = self._areas.bet
        details = [scene.status]
        if scene.draft:
            # The two rows share out the height that they do not need.
            spare = (area.height() - 186) / 4
            chips = QRectF(area.left(), area.top() + 24 + spare, area.width(), 60)
            switches = QRectF(area.left(), area.top() + 88 + 2.4 * spare, area.width(), 38)
            yield from self._place_chips_and_field(chips, scene.draft)
            yield from self._place_switches(switches, scene.draft, scene.secrets)
            self.field.setAccessibleDescription(scene.board.prospects)
        else:
            details.extend(scene.headline)
            if self.field.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
        self.field.setVisible(scene.draft is not None)

        main_area = QRectF(area.left(), area.bottom() - 56, area.width(), 56)
        main = self.controls.place("proceed", main_area, partial(self._run, "proceed"))
        main.describe(scene.main, " ".join(filter(None, (*details, scene.board.prospects))))
        yield main

    def _place_chips_and_field(self, row: QRectF, draft: Draft) -> Iterator[Hotspot]:
        pitch = min(64, (row.width() - _NARROWEST_FIELD) / len(draft.chips))
        for index, amount in enumerate(draft.chips):
            area = QRectF(row.left() + index * pitch, row.top(), pitch, row.height())
            control = self.controls.place(f"chip-{index}", area, partial(self._add_chip, amount))
            control.describe(tr("Add {amount}", amount=f"{amount:,}"))
            yield control

        field_area = row.adjusted(len(draft.chips) * pitch + 6, 7, 0, -7)
        self.field.setGeometry(self.to_widget().mapRect(field_area).toRect())
        self.field.setFont(font(SANS, round(19 * self.to_widget().m11()), 600))
        self.field.setPlaceholderText(f"{draft.format.least:,}")
        if self.field.text() != draft.typed:
            self.field.setText(draft.typed)
            self.field.selectAll()  # so that typing starts afresh

    def _place_switches(self, row: QRectF, draft: Draft, secrets: int) -> Iterator[Hotspot]:
        """The secret-bet switch is shown only while the player has one left."""
        secret_width = row.width() / 3 + 34 if secrets else 0
        width = (row.width() - secret_width - 6) / 2
        yield self._place_command("least", QRectF(row.left(), row.top(), width, row.height()))
        yield self._place_command("all-in", QRectF(row.left() + width + 6, row.top(), width, row.height()))
        if secrets:
            secret = self._place_command("secret", row.adjusted(row.width() - secret_width + 6, 0, 0, 0))
            secret.setCheckable(True)
            secret.show_checked(draft.secret)
            yield secret

    def _place_notes(self, scene: DeskContents) -> Iterator[Hotspot]:
        """The standings and the coach's note are described to a screen reader. The note may have a button."""
        standings = self.controls.place("standings", self._areas.standings)
        standings.describe(tr("Standings"), scene.board.words)
        yield standings
        area = self._areas.note
        note = self.controls.place("note", area)
        note.describe(scene.note.heading, scene.note.words)
        note.lower()
        yield note
        if scene.offer:
            yield self._place_command(
                scene.offer, QRectF(area.left() + 14, area.bottom() - 40, area.width() - 28, 31)
            )

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return _night(view)

    def sprites(self) -> Iterator[Sprite]:
        if (scene := self.scene) is None:
            return
        standings, bet, note = self._areas
        yield from board_sprites(standings, scene.board)
        yield Sprite(caption(scene.status, 15, IVORY, bet.width()), bet.center().x(), bet.top() + 13)
        if scene.draft is None:
            yield Sprite(_headline(bet.width(), *scene.headline), bet.center().x(), bet.center().y() - 15)
        button_room = 38 if scene.offer else 0
        yield Sprite(
            note_tile(note.width(), note.height(), scene.note, button_room, 1), note.left(), note.top()
        )
        yield from self._control_sprites(scene)
        yield from focus_ring(self.controls)

    def _control_sprites(self, scene: DeskContents) -> Iterator[Sprite]:
        controls = self.controls
        for index, amount in enumerate(scene.draft.chips if scene.draft else ()):
            if f"chip-{index}" in controls:
                yield _chip(amount, controls[f"chip-{index}"])
        for name in ("least", "all-in", scene.offer):
            if name in controls:
                yield plain_sprite(controls[name])
        if "secret" in controls:
            yield _switch(scene.secrets, controls["secret"])
        if "proceed" in controls:
            main = controls["proceed"]
            yield plain_sprite(main) if scene.unready else gold_sprite(main, key_name("deal"))


def _chip(amount: int, control: Hotspot) -> Sprite:
    x, y = control.rect_on_table.center().toTuple()
    lift = 3 if control.touch is Touch.HOVERED else 0
    return Sprite(chip(amount * DOLLAR), x, y - lift)


def _switch(left: int, control: Hotspot) -> Sprite:
    rect, text = control.rect_on_table, tr("Secret: {count} left", count=left)
    return Sprite(
        switch(rect.width(), rect.height(), text, control.isChecked(), control.touch),
        *rect.center().toTuple(),
    )
