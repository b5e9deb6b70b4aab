"""Below the rail at a tournament table: the standings, the bet in hand and the coach."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import LEFT, RIGHT, Art, art, box, centred, downward, write, write_lines
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import Touch, caption, switch
from baccarat_gui.ui.art.tiles import tile_bounds
from baccarat_gui.ui.commands import key_name, title, with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_sprite, gold_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.scene.tiles import Tiles
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, NIGHT, SANS, SERIF, colour, font
from baccarat_gui.ui.tournament.draft import Draft
from baccarat_gui.ui.tournament.standings import Board, board_sprites
from baccarat_gui.ui.widgets.kit import announce

_TALLEST, _GAP = 270, 16


class Note(NamedTuple):
    """What the coach's corner says."""

    heading: str
    kind: str = ""
    figure: str = ""
    beside: str = ""
    best: str = ""
    reason: str = ""
    shade: str = IVORY

    @property
    def words(self) -> str:
        return " ".join(filter(None, self[1:-1]))


class Scene(NamedTuple):
    board: Board
    status: str
    draft: Draft | None  # while it can be changed
    secrets: int
    main: str
    headline: tuple[str, str]  # in the draft's place: a caption and its figure
    note: Note
    offer: str = ""  # the command of a button in the coach's corner


@art(QRectF(0, 0, 1, 1))
def _nothing(painter: QPainter) -> None: ...


@art(QRectF())
def _night(painter: QPainter, view: tuple[float, float, float, float]) -> None:
    painter.fillRect(QRectF(*view).adjusted(-2, -2, 2, 2), QColor(NIGHT))


@art(tile_bounds)
def _note(painter: QPainter, width: float, height: float, note: Note, button: float) -> None:
    rect, room, y = QRectF(0, 0, width, height), width - 32, 44.0
    box(painter, rect, 12, downward(rect, "#1b2223", "#121616"), colour(GOLD, 0.35))
    write(painter, note.heading, 16, 23, font(SERIF, 20, 700), BRIGHT_GOLD, LEFT, room - 90 * bool(note.kind))
    write(painter, note.kind, width - 16, 23, font(SANS, 14, 500), MUTED, RIGHT, 84)
    if note.figure:
        write(painter, note.figure, 16, y + 15, font(SANS, 30, 700), note.shade, LEFT, 112)
        write_lines(painter, note.beside, QRectF(134, y - 5, room - 118, 40), font(SANS, 14), MUTED)
        y += 42
    if note.best:
        write(painter, note.best, 16, y + 10, font(SANS, 15, 700), IVORY, LEFT, room)
        y += 24
    write_lines(
        painter,
        note.reason,
        QRectF(16, y, room, height - y - button - 6),
        font(SANS, 14 if note.best else 15),
        IVORY,
    )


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
        self.field.setAccessibleName(tr("Stake"))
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
        control = self.button(name, area, partial(announce, self, words), lambda _: Sprite(_nothing()))
        control.describe(heading, words)
        control.setCursor(Qt.CursorShape.ArrowCursor)
        control.lower()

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
            third = (width - 12) / 3
            self._command("least", QRectF(left, row.top(), third - 22, row.height()))
            self._command("all-in", QRectF(left + third - 16, row.top(), third - 10, row.height()))
            secret = self._command(
                "secret",
                QRectF(row.right() - third - 32, row.top(), third + 32, row.height()),
                partial(_switch, scene.secrets),
            )
            secret.setCheckable(True)
            secret.show_checked(draft.secret)
            secret.set_available(scene.secrets > 0)
            typing = QRectF(left + 4 * pitch + 6, chips_y - 23, width - 4 * pitch - 6, 46)
            self.field.setGeometry(self.to_widget().mapRect(typing).toRect())
            self.field.setFont(font(SANS, round(19 * self.to_widget().m11()), 600))
            self.field.setPlaceholderText(f"{draft.format.least:,}")
            self.field.setAccessibleDescription(scene.board.prospects)
            if self.field.text() != draft.typed:
                self.field.setText(draft.typed)
                self.field.selectAll()  # so that typing starts afresh
        elif self.field.hasFocus() and (table := self.parentWidget()):
            table.setFocus()
        self.field.setVisible(draft is not None)
        if not draft:
            self.picture(
                _headline(width, *scene.headline), area.center().x(), (area.top() + area.bottom() - 30) / 2
            )
        main = QRectF(left, area.bottom() - 56, width, 56)
        control = self.button(
            "proceed", main, partial(self._run, "proceed"), lambda each: gold_sprite(each, key_name("deal"))
        )
        control.describe(
            scene.main,
            " ".join(
                filter(None, (scene.status, " ".join(scene.headline) * (not draft), scene.board.prospects))
            ),
        )

    def _corner(self, area: QRectF, scene: Scene) -> None:
        self.picture(
            _note(area.width(), area.height(), scene.note, 38 * bool(scene.offer)), area.left(), area.top()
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
