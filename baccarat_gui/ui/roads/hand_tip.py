"""The tooltip that appears over a mark on the roads, and shows the mark's hand. Lengths are in pixels."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import Side
from baccarat_gui.ui.art.cards import card_face
from baccarat_gui.ui.art.painting import draw_box, draw_text, saved_painter
from baccarat_gui.ui.theme.colours import GOLD, NIGHT, SIDE_TEXT
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note

_PICTURE_WIDTH = 330
_PICTURE_HEIGHT = 94
_HAND_CENTRES = {Side.PLAYER: 80, Side.BANKER: 250}
_HAND_NAME_Y = 8
_CARDS_Y = 55
_CARD_SPACING = 52
_CARD_SCALE = 0.43
_MARGIN = 12
_GAP_BELOW_TIP = 6


class _DealPicture(QWidget):
    """Player's cards and Banker's cards, side by side under their names."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(_PICTURE_WIDTH, _PICTURE_HEIGHT)
        self.deal: Deal | None = None
        self.four_colours = False

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.deal is None:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, centre_x in _HAND_CENTRES.items():
                draw_text(painter, side.label, centre_x, _HAND_NAME_Y, font(SANS, 13, 600), SIDE_TEXT[side])
                cards = self.deal.hand(side)
                for index, card in enumerate(cards):
                    places_from_centre = index - (len(cards) - 1) / 2
                    x = centre_x + places_from_centre * _CARD_SPACING
                    with saved_painter(painter, x, _CARDS_Y, scale=_CARD_SCALE):
                        card_face(card, self.four_colours).paint(painter)


class HandTip(QWidget):
    """A small window with a hand's result, its cards if they are known, and any further explanation."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.ToolTip | Qt.WindowType.WindowTransparentForInput)
        self._title = label(role="strong")
        self._picture = _DealPicture()
        self._detail = label(wrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        layout.setSpacing(6)
        for widget in (self._title, self._picture, self._detail):
            layout.addWidget(widget)

    def show_above(
        self, point: QPoint, *, title: str, deal: Deal | None, detail: str, four_colours: bool
    ) -> None:
        """Show the tip above a point on the screen. `four_colours` gives each suit a colour of its own."""
        self._title.setText(title)
        self._picture.deal = deal
        self._picture.four_colours = four_colours
        self._picture.setVisible(deal is not None)
        show_or_hide_note(self._detail, detail, role="")

        # The style sheet sets the fonts, so it must be applied before the text is measured.
        self.ensurePolished()
        width = max(_PICTURE_WIDTH, self._title.sizeHint().width()) + 2 * _MARGIN
        height = self.heightForWidth(width) if detail else self.sizeHint().height()
        self.setFixedSize(width, height)

        # The tip is centred on the point, but stays on the screen.
        screen = self.screen().availableGeometry()
        left = min(max(point.x() - width // 2, screen.left()), screen.right() - width)
        top = max(screen.top(), point.y() - self.height() - _GAP_BELOW_TIP)
        self.move(left, top)
        self.show()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(painter, QRectF(self.rect()).adjusted(0, 0, -1, -1), 0, NIGHT, GOLD)
