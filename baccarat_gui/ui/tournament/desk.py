"""Below the rail at a tournament table: the standings, the bet in hand and the coach."""

from collections.abc import Callable, Iterator
from functools import partial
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
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.scene.tiles import Tiles
from baccarat_gui.ui.theme import BRIGHT_GOLD, IVORY, MUTED, NIGHT, SANS, font
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.note import Note, note_tile
from baccarat_gui.ui.tournament.standings import Board, board_sprites

_TALLEST, _GAP = 270, 16


class Scene(NamedTuple):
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


class Desk(Tiles):
    def __init__(
        self, parent: QWidget, run: Callable[[str], object], add_chip: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._run, self._add_chip = run, add_chip
        self.scene: Scene | None = None
        self._standings = QRectF()
        self.field = _StakeField(self, maxLength=14)
        self.field.setObjectName("amount")
        self.field.setAccessibleName(tr("Bet size"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.refresh()

    def arrange(self, size: QSizeF) -> None:
        self.room = size

    def fit(self) -> None:
        super().fit()
        self.refresh()

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return _night(view)

    def sprites(self) -> Iterator[Sprite]:
        if self.scene:
            yield from board_sprites(self._standings, self.scene.board)
        yield from super().sprites()

    def lay_out(self, width: float, height: float) -> float:
        if self.scene is None:
            return 0
        if width < 1300:
            tall = min((height - 2 * _GAP) / 2, _TALLEST + 90)
            standings = QRectF(_GAP, 2, width - 2 * _GAP, tall)
            bet = QRectF(_GAP, tall + _GAP, width / 2 - 1.5 * _GAP, tall)
            note = bet.translated(bet.width() + _GAP, 0)
        else:
            tall, used = min(height - 12, _TALLEST), min(width, 1900) - 4 * _GAP
            standings = QRectF((width - used) / 2 - _GAP, (height - 8 - tall) / 2, used * 0.515, tall)
            bet = QRectF(standings.right() + _GAP, standings.top(), used * 0.26, tall)
            note = QRectF(bet.right() + _GAP, standings.top(), used * 0.225, tall)
        self._standings = standings
        self._bet(bet, self.scene)
        self._told("standings", standings, tr("Standings"), self.scene.board.words)
        self._corner(note, self.scene)
        return 0

    def _told(self, name: str, area: QRectF, heading: str, words: str) -> None:
        self.told(name, area, heading, words)
        self.controls[name].lower()

    def _command(self, name: str, area: QRectF, look: Callable[[Hotspot], Sprite] | None = None) -> Hotspot:
        control = self.button(
            name, area, partial(self._run, name), look or (lambda each: dark_sprite(each, "", title(name)))
        )
        control.describe(title(name), tip=with_key(name))
        return control

    def _bet(self, area: QRectF, scene: Scene) -> None:
        draft, left, width = scene.draft, area.left(), area.width()
        spare = (area.height() - 186) / 4
        chips_y, row = area.top() + 54 + spare, QRectF(left, area.top() + 88 + 2.4 * spare, width, 38)
        self.picture(caption(scene.status, 15, IVORY, width), area.center().x(), area.top() + 13)
        pitch = min(64, (width - 124) / 4)
        for index, amount in enumerate(draft.chips if draft else ()):
            place = QRectF(left + index * pitch, chips_y - 30, pitch, 60)
            control = self.button(
                f"chip-{index}", place, partial(self._add_chip, amount), partial(_chip, amount)
            )
            control.describe(tr("Add {amount}", amount=f"{amount:,}"))
        if draft:
            self._switches(row, draft, scene.secrets)
            self._field(QRectF(left + 4 * pitch + 6, chips_y - 23, width - 4 * pitch - 6, 46), draft)
            self.field.setAccessibleDescription(scene.board.prospects)
        else:
            self.picture(
                _headline(width, *scene.headline), area.center().x(), (area.top() + area.bottom() - 30) / 2
            )
            if self.field.hasFocus() and (table := self.parentWidget()):
                table.setFocus()
        self.field.setVisible(draft is not None)
        main = QRectF(left, area.bottom() - 56, width, 56)
        look = plain_sprite if scene.unready else lambda each: gold_sprite(each, key_name("deal"))
        detail = scene.status, " ".join(scene.headline) * (not draft), scene.board.prospects
        self.button("proceed", main, partial(self._run, "proceed"), look).describe(
            scene.main, " ".join(filter(None, detail))
        )

    def _switches(self, row: QRectF, draft: Draft, secrets: int) -> None:
        """The secret bet's is there only while one is left."""
        last = (row.width() / 3 + 34) * bool(secrets)
        each = (row.width() - last - 6) / 2
        self._command("least", QRectF(row.left(), row.top(), each, row.height()))
        self._command("all-in", QRectF(row.left() + each + 6, row.top(), each, row.height()))
        if secrets:
            secret = self._command(
                "secret", row.adjusted(row.width() - last + 6, 0, 0, 0), partial(_switch, secrets)
            )
            secret.setCheckable(True)
            secret.show_checked(draft.secret)

    def _field(self, area: QRectF, draft: Draft) -> None:
        self.field.setGeometry(self.to_widget().mapRect(area).toRect())
        self.field.setFont(font(SANS, round(19 * self.to_widget().m11()), 600))
        self.field.setPlaceholderText(f"{draft.format.least:,}")
        if self.field.text() != draft.typed:
            self.field.setText(draft.typed)
            self.field.selectAll()  # so that typing starts afresh

    def _corner(self, area: QRectF, scene: Scene) -> None:
        self.picture(
            note_tile(area.width(), area.height(), scene.note, 38 * bool(scene.offer), 1),
            area.left(),
            area.top(),
        )
        self._told("note", area, scene.note.heading, scene.note.words)
        if scene.offer:
            self._command(scene.offer, QRectF(area.left() + 14, area.bottom() - 40, area.width() - 28, 31))


def _chip(amount: int, control: Hotspot) -> Sprite:
    x, y = control.rect_on_table.center().toTuple()
    return Sprite(chip(amount * DOLLAR), x, y - 3 * (control.touch is Touch.HOVERED))


def _switch(left: int, control: Hotspot) -> Sprite:
    rect, text = control.rect_on_table, tr("Secret ({count})", count=left)
    return Sprite(
        switch(rect.width(), rect.height(), text, control.isChecked(), control.touch),
        *rect.center().toTuple(),
    )
