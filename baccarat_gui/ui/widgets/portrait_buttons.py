"""`PortraitButton`, a round button that shows a face, and `PortraitChooser`, a row of them to choose from."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QEnterEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QSizePolicy, QWidget

from baccarat_gui.game.portraits import PORTRAIT_NAMES
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.painting import SMOOTH_RENDER_HINTS, draw_disc
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, LINE, MUTED
from baccarat_gui.ui.widgets.labels import plain_tooltip
from baccarat_gui.ui.widgets.layouts import row

# These are in pixels.
_HALO_WIDTH = 2
_ROOM_FOR_HALO = 5  # between the portrait and the edge of its button
_USUAL_SIZE = 66
_SMALLEST_SIZE = 44


class PortraitButton(QAbstractButton):
    """A portrait that can be pressed. It has a halo while it is focused, checked or pointed at."""

    def __init__(self) -> None:
        super().__init__()
        self.face = ""  # as `draw_portrait` takes it
        self._ring_colour = GOLD
        self.setMinimumSize(_SMALLEST_SIZE, _SMALLEST_SIZE)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_face(self, face: str, ring_colour: str) -> None:
        """Show this face, in a ring of this colour."""
        if (face, ring_colour) != (self.face, self._ring_colour):
            self.face = face
            self._ring_colour = ring_colour
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_SIZE, _USUAL_SIZE)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Press the button with Enter as well as Space. A choice leaves Enter to its dialog."""
        if is_key(event, "press") and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        outer_radius = min(self.width(), self.height()) / 2
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH_RENDER_HINTS)
            painter.translate(QRectF(self.rect()).center())
            draw_portrait(painter, self.face, self._ring_colour, outer_radius - _ROOM_FOR_HALO)
            halo_colour = self._halo_colour()
            if halo_colour is not None:
                halo_radius = outer_radius - _HALO_WIDTH
                draw_disc(painter, 0, 0, halo_radius, None, outline=halo_colour, outline_width=_HALO_WIDTH)

    def _halo_colour(self) -> str | None:
        if self.hasFocus():
            return "white"
        if self.isChecked():
            return BRIGHT_GOLD
        return MUTED if self.underMouse() else None


class PortraitChooser(QWidget):
    """A button for having no portrait, and one for each portrait. They work as radio buttons do."""

    changed = Signal()  # Another portrait was selected, by the person or by the program.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Portrait"))
        names = {"": tr("No portrait")}
        for portrait_id, name in PORTRAIT_NAMES.items():
            names[portrait_id] = tr(name)
        self._button_group = QButtonGroup(self)
        self.buttons = {portrait_id: self._make_button(name) for portrait_id, name in names.items()}
        self.setLayout(row(*self.buttons.values(), spacing=0))
        self.choose("", GOLD)
        self._button_group.buttonToggled.connect(self._on_button_toggled)

    def _make_button(self, name: str) -> PortraitButton:
        choice = PortraitButton()
        choice.setCheckable(True)
        choice.setAutoExclusive(True)  # A screen reader then calls it a radio button.
        choice.setAccessibleName(name)
        choice.setToolTip(plain_tooltip(name))
        self._button_group.addButton(choice)
        return choice

    @property
    def chosen(self) -> str:
        """The id of the portrait that is selected, or "" for none."""
        return next(portrait_id for portrait_id, choice in self.buttons.items() if choice.isChecked())

    def choose(self, chosen_id: str, seat_colour: str) -> None:
        """Select a portrait, and show it in the seat's colour, as the table does."""
        for portrait_id, choice in self.buttons.items():
            # A silhouette is filled with its ring's colour, so that must be light enough to show it.
            quiet_colour = LINE if portrait_id else MUTED
            choice.show_face(portrait_id, seat_colour if portrait_id == chosen_id else quiet_colour)
        self.buttons[chosen_id].setChecked(True)

    def _on_button_toggled(self, button: QAbstractButton, checked: bool) -> None:
        # A change toggles two buttons, one off and one on, but is reported once.
        if checked:
            self.changed.emit()
