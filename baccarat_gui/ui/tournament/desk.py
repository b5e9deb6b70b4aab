"""The desk below the rail of a tournament table: the standings, the betting controls and the coach's note.

It takes the place of an ordinary table's chip rack and console. Lengths are in layout units.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, art
from baccarat_gui.ui.art.buttons import ControlState, switch
from baccarat_gui.ui.art.chips import chip
from baccarat_gui.ui.art.labels import caption
from baccarat_gui.ui.art.painting import centred_rect, draw_text
from baccarat_gui.ui.commands import command_title, key_name, title_with_key
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring_sprites, gold_button_sprite, text_button_sprite
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import FluidStage, Sprite
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, IVORY, MUTED, NIGHT
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.tournament.draft import TournamentBetDraft
from baccarat_gui.ui.tournament.note import CoachNote, note_tile
from baccarat_gui.ui.tournament.standings import Standings, standings_sprites

_TALLEST_ROW = 270
_TALLEST_STACKED_ROW = 360
_WIDEST_ROW = 1900
_NARROWEST_SINGLE_ROW = 1300  # a desk that is narrower has two rows
_GAP = 16  # between the desk's three areas
_CONTROL_GAP = 6
_WIDEST_CHIP_SPACING = 64
_NARROWEST_FIELD = 124
_MAIN_BUTTON_HEIGHT = 56
_NOTE_BUTTON_ROOM = 38


class DeskContents(NamedTuple):
    """All that the desk shows."""

    standings: Standings
    status: str  # the line above the betting controls
    draft: TournamentBetDraft | None  # the person's bet, while it can be changed
    secrets_left: int
    main_text: str  # on the main button
    headline: tuple[str, str]  # a caption and its figure, which are shown while there is no draft
    note: CoachNote
    note_command: str = ""  # the command of a button at the foot of the note, if it has one
    bet_is_incomplete: bool = False  # if so, the main button is plain, and says what is still to be chosen


@art(QRectF())
def _dark_ground(painter: QPainter, view: tuple[float, float, float, float]) -> None:
    painter.fillRect(QRectF(*view).adjusted(-2, -2, 2, 2), QColor(NIGHT))


@art(lambda width, *_: centred_rect(width, 90))
def _headline(painter: QPainter, width: float, heading: str, figure: str) -> None:
    draw_text(painter, heading.upper(), 0, -22, font(SANS, 14, 600, 0.8), MUTED, max_width=width)
    draw_text(painter, figure, 0, 14, font(SANS, 34, 700), BRIGHT_GOLD, max_width=width)


class _StakeField(QLineEdit):
    """The field for the bet size."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and Space go on to the table, so that a side can be chosen straight after typing."""
        text = event.text()
        is_editing_shortcut = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        is_table_key = text == " " or (text.isalpha() and text.lower() != "k")  # "20k" is an amount
        if is_table_key and not is_editing_shortcut:
            event.ignore()
        else:
            super().keyPressEvent(event)


class _Areas(NamedTuple):
    standings: QRectF
    bet: QRectF
    note: QRectF


def _areas_in_one_row(width: float, height: float) -> _Areas:
    """Return the three areas side by side, in the middle of the desk."""
    row_height = min(height - 12, _TALLEST_ROW)
    shared_width = min(width, _WIDEST_ROW) - 4 * _GAP
    left = (width - shared_width) / 2 - _GAP
    top = (height - 8 - row_height) / 2
    standings = QRectF(left, top, shared_width * 0.515, row_height)
    bet = QRectF(standings.right() + _GAP, top, shared_width * 0.26, row_height)
    note = QRectF(bet.right() + _GAP, top, shared_width * 0.225, row_height)
    return _Areas(standings, bet, note)


def _areas_in_two_rows(width: float, height: float) -> _Areas:
    """Return the three areas for a narrow window, with the standings above the other two."""
    row_height = min((height - 2 * _GAP) / 2, _TALLEST_STACKED_ROW)
    standings = QRectF(_GAP, 2, width - 2 * _GAP, row_height)
    bet = QRectF(_GAP, row_height + _GAP, width / 2 - 1.5 * _GAP, row_height)
    note = bet.translated(bet.width() + _GAP, 0)
    return _Areas(standings, bet, note)


class BettingDesk(FluidStage):
    """Draws `DeskContents`, and reports what is pressed. The page listens to `field` for typed amounts."""

    def __init__(
        self, table: QWidget, run_command: Callable[[str], object], add_chip: Callable[[int], object]
    ) -> None:
        super().__init__()
        self.setParent(table)
        self._table = table
        self._run_command = run_command
        self._add_chip = add_chip
        self.contents: DeskContents | None = None
        self.controls = Hotspots(self, table)
        self._areas = _areas_in_one_row(_WIDEST_ROW, _TALLEST_ROW)
        self.field = _StakeField(self, maxLength=14)
        self.field.setObjectName("amount")
        self.field.setAccessibleName(tr("Bet size"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_contents(self, contents: DeskContents) -> None:
        """Replace all that the desk shows."""
        self.contents = contents
        self._refresh()

    def arrange(self, size: QSizeF) -> None:
        if size.width() < _NARROWEST_SINGLE_ROW:
            self._areas = _areas_in_two_rows(size.width(), size.height())
        else:
            self._areas = _areas_in_one_row(size.width(), size.height())

    def fit_to_widget(self) -> None:
        super().fit_to_widget()
        self._refresh()

    # The controls. Each `_place` method puts some in their places, and gives them in the order of Tab.

    def _refresh(self) -> None:
        if self.contents is None:
            return
        wanted = [*self._place_betting_controls(self.contents), *self._place_notes(self.contents)]
        self.controls.keep_only(control.objectName() for control in wanted)
        for first, second in pairwise(wanted):
            QWidget.setTabOrder(first, second)
        self.redraw()

    def _place_command(self, command: str, area: QRectF) -> Hotspot:
        control = self.controls.place(command, area, partial(self._run_command, command))
        control.describe(command_title(command), tip=title_with_key(command))
        return control

    def _place_betting_controls(self, contents: DeskContents) -> Iterator[Hotspot]:
        area = self._areas.bet
        if contents.draft:
            # The row of chips and the row of switches share out the height that nothing needs.
            spare = (area.height() - 186) / 4
            chips_row = QRectF(area.left(), area.top() + 24 + spare, area.width(), 60)
            switches_row = QRectF(area.left(), area.top() + 88 + 2.4 * spare, area.width(), 38)
            yield from self._place_chips_and_field(chips_row, contents.draft)
            yield from self._place_switches(switches_row, contents.draft, contents.secrets_left)
            self.field.setAccessibleDescription(contents.standings.prospects_text)
        elif self.field.hasFocus():
            self._table.setFocus()
        self.field.setVisible(contents.draft is not None)
        yield self._place_main_button(contents)

    def _place_main_button(self, contents: DeskContents) -> Hotspot:
        """The main button also tells a screen reader the words that are drawn above it."""
        area = self._areas.bet
        rect = QRectF(area.left(), area.bottom() - _MAIN_BUTTON_HEIGHT, area.width(), _MAIN_BUTTON_HEIGHT)
        button = self.controls.place("proceed", rect, partial(self._run_command, "proceed"))
        details = [contents.status]
        if contents.draft is None:
            details.extend(contents.headline)
        details.append(contents.standings.prospects_text)
        button.describe(contents.main_text, " ".join(detail for detail in details if detail))
        return button

    def _place_chips_and_field(self, row: QRectF, draft: TournamentBetDraft) -> Iterator[Hotspot]:
        spacing = min(_WIDEST_CHIP_SPACING, (row.width() - _NARROWEST_FIELD) / len(draft.chips))
        for index, amount in enumerate(draft.chips):
            area = QRectF(row.left() + index * spacing, row.top(), spacing, row.height())
            control = self.controls.place(f"chip-{index}", area, partial(self._add_chip, amount))
            control.describe(tr("Add {amount}", amount=f"{amount:,}"))
            yield control

        # The field is an ordinary widget, so its place and its type are set in pixels.
        field_area = row.adjusted(len(draft.chips) * spacing + _CONTROL_GAP, 7, 0, -7)
        to_pixels = self.to_widget()
        self.field.setGeometry(to_pixels.mapRect(field_area).toRect())
        self.field.setFont(font(SANS, round(19 * to_pixels.m11()), 600))
        self.field.setPlaceholderText(f"{draft.format.min_bet:,}")
        if self.field.text() != draft.typed:
            self.field.setText(draft.typed)
            self.field.selectAll()  # so that typing starts afresh

    def _place_switches(self, row: QRectF, draft: TournamentBetDraft, secrets_left: int) -> Iterator[Hotspot]:
        """Place Minimum and All in, and the secret-bet switch only while the person has one left."""
        secret_width = row.width() / 3 + 34 if secrets_left else 0
        width = (row.width() - secret_width - _CONTROL_GAP) / 2
        yield self._place_command("least", QRectF(row.left(), row.top(), width, row.height()))
        all_in_left = row.left() + width + _CONTROL_GAP
        yield self._place_command("all-in", QRectF(all_in_left, row.top(), width, row.height()))
        if secrets_left:
            secret_area = row.adjusted(row.width() - secret_width + _CONTROL_GAP, 0, 0, 0)
            secret = self._place_command("secret", secret_area)
            secret.setCheckable(True)
            secret.show_checked(draft.secret)
            yield secret

    def _place_notes(self, contents: DeskContents) -> Iterator[Hotspot]:
        """The standings and the coach's note are described to a screen reader. The note may have a button."""
        standings = self.controls.place("standings", self._areas.standings)
        standings.describe(tr("Standings"), contents.standings.words)
        yield standings
        area = self._areas.note
        note = self.controls.place("note", area)
        note.describe(contents.note.heading, contents.note.words)
        note.lower()  # so that its button can be clicked
        yield note
        if contents.note_command:
            button_area = QRectF(area.left() + 14, area.bottom() - 40, area.width() - 28, 31)
            yield self._place_command(contents.note_command, button_area)

    # Drawing

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return _dark_ground(view)

    def sprites(self) -> Iterator[Sprite]:
        contents = self.contents
        if contents is None:
            return
        standings_area, bet_area, note_area = self._areas
        yield from standings_sprites(standings_area, contents.standings)

        middle_x, middle_y = bet_area.center().toTuple()
        yield Sprite(caption(contents.status, 15, IVORY, bet_area.width()), middle_x, bet_area.top() + 13)
        if contents.draft is None:
            yield Sprite(_headline(bet_area.width(), *contents.headline), middle_x, middle_y - 15)

        button_room = _NOTE_BUTTON_ROOM if contents.note_command else 0
        note = note_tile(note_area.width(), note_area.height(), contents.note, button_room, 1)
        yield Sprite(note, note_area.left(), note_area.top())
        yield from self._control_sprites(contents)
        yield from focus_ring_sprites(self.controls)

    def _control_sprites(self, contents: DeskContents) -> Iterator[Sprite]:
        """Yield the controls. A redraw can come while they are being placed, so any may be missing."""
        controls = self.controls
        chips = contents.draft.chips if contents.draft else ()
        for index, amount in enumerate(chips):
            if f"chip-{index}" in controls:
                yield _chip_sprite(amount, controls[f"chip-{index}"])
        for name in ("least", "all-in", contents.note_command):
            if name in controls:
                yield text_button_sprite(controls[name])
        if "secret" in controls:
            yield _secret_switch_sprite(contents.secrets_left, controls["secret"])
        if "proceed" in controls:
            main = controls["proceed"]
            yield (
                text_button_sprite(main)
                if contents.bet_is_incomplete
                else gold_button_sprite(main, key_name("deal"))
            )


def _chip_sprite(amount: int, control: Hotspot) -> Sprite:
    x, y = control.rect_on_stage.center().toTuple()
    lift = 3 if control.control_state is ControlState.HOVERED else 0
    return Sprite(chip(amount * DOLLAR), x, y - lift)


def _secret_switch_sprite(secrets_left: int, control: Hotspot) -> Sprite:
    rect = control.rect_on_stage
    text = tr("Secret: {count} left", count=secrets_left)
    drawing = switch(rect.width(), rect.height(), text, control.isChecked(), control.control_state)
    return Sprite(drawing, *rect.center().toTuple())
