"""A page of painted tiles, which grows with the window and scrolls only when it must."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from baccarat_gui.ui.art.base import Art, art
from baccarat_gui.ui.art.labels import Touch, ring
from baccarat_gui.ui.scene.hotspot import Hotspot, focus_ring, option_sprite
from baccarat_gui.ui.scene.named_controls import NamedControls
from baccarat_gui.ui.scene.stage import Fluid, Sprite
from baccarat_gui.ui.theme import BRIGHT_GOLD, PANEL

T = TypeVar("T")
MARGIN, GAP, CORNER = 40, 20, 14
_WIDE, _UPRIGHT = 1600, 1000


@art(QRectF())
def ground(painter: QPainter, view: tuple[float, float, float, float]) -> None:
    painter.fillRect(QRectF(*view).adjusted(-2, -2, 2, 2), QColor(PANEL))


class Tiles(Fluid):
    """A subclass's `lay_out` says afresh what there is."""

    usual_height = 745  # of the room that it is drawn for, in units

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.controls = NamedControls(self, self)
        self.room = QSizeF(_WIDE, self.usual_height)  # what can be seen at once, in units
        self.unit = 1.0
        self._drawn: list[Callable[[], Iterable[Sprite]]] = []

    def lay_out(self, width: float, height: float) -> float:
        """Fill this much room, and return the height that was needed."""
        raise NotImplementedError

    def refresh(self) -> None:
        self._take_a_name()
        self._drawn = []
        with self.controls.afresh():
            needed = self.lay_out(*self.room.toTuple())
        for first, second in pairwise(self.controls.in_order):
            QWidget.setTabOrder(first, second)
        self.setMinimumHeight(int(needed * self.unit) if needed > self.room.height() + 1 else 0)
        self.redraw()

    def picture(self, drawing: Art, x: float, y: float) -> None:
        self._drawn.append(lambda: iter((Sprite(drawing, x, y),)))

    def moving(self, sprites: Callable[[], Iterable[Sprite]]) -> None:
        """Asked for again at every redraw."""
        self._drawn.append(sprites)

    def told(self, name: str, area: QRectF, said: str, detail: str = "") -> None:
        """Tell a screen reader what is pictured in an area."""
        control = self.button(name, area, int, lambda _: None)
        control.setCursor(Qt.CursorShape.ArrowCursor)
        control.describe(said, detail)

    def options(
        self,
        name: str,
        area: QRectF,
        heading: str,
        texts: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
    ) -> None:
        """A row of buttons, of which one is down."""
        pitch = (area.width() + 8) / len(texts)
        for index, (value, text) in enumerate(texts.items()):
            place = QRectF(area.left() + index * pitch, area.top(), pitch - 8, area.height())
            control = self.button(f"{name}-{index}", place, partial(choose, value), option_sprite)
            control.setCheckable(True)
            control.show_checked(value == chosen)
            control.describe(text, heading)

    def button(
        self,
        name: str,
        area: QRectF,
        press: Callable[[], object],
        look: Callable[[Hotspot], Sprite | None] | None = None,
    ) -> Hotspot:
        """Without a `look` it is a tile: whatever is pictured there, with a rim that lights."""
        control = self.controls.place(name, area, press)

        def drawn() -> Iterator[Sprite]:
            if look:
                yield from filter(None, (look(control),))
            elif control.touch in (Touch.HOVERED, Touch.PRESSED):
                yield Sprite(ring(area.width(), area.height(), CORNER, BRIGHT_GOLD), *area.center().toTuple())

        self._drawn.append(drawn)
        return control

    def _take_a_name(self) -> None:
        """It can hold the focus, so a screen reader needs a name for it. That of its page will do."""
        owner: QWidget | None = self
        while owner and not owner.accessibleName():
            owner = owner.parentWidget()
        self.setAccessibleName(owner.accessibleName() if owner else "")

    def own_unit(self) -> float:
        return self.unit

    def arrange(self, size: QSizeF) -> None:
        """The scroll area decides, because only it knows how much is in view."""

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return ground(view)

    def sprites(self) -> Iterator[Sprite]:
        for drawn in self._drawn:
            yield from drawn()
        yield from focus_ring(self.controls.values())


class ScrollingTiles(QScrollArea):
    def __init__(self, tiles: Tiles) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(tiles)
        self._tiles = tiles

    def resizeEvent(self, event: QResizeEvent) -> None:
        # From the area's whole size: a scroll bar only narrows the margin, so it cannot change the layout.
        tiles, width, height = self._tiles, max(self.width(), 1), max(self.height(), 1)
        upright = width < 1.1 * height
        tiles.unit = width / _UPRIGHT if upright else min(width / _WIDE, height / tiles.usual_height)
        tiles.unit = max(0.72, tiles.unit if tiles.unit < 1 else tiles.unit**0.8)
        tiles.room = QSizeF(width, height) / tiles.unit
        tiles.refresh()
        super().resizeEvent(event)
        tiles.fit()


def grid(area: QRectF, count: int, narrowest: float, lowest: float) -> list[QRectF]:
    """Equal cells that fill `area` with the fewest gaps, running past its bottom only if they must."""

    def size(columns: int) -> tuple[float, float]:
        rows = -(-count // columns)
        return (area.width() + GAP) / columns - GAP, max(lowest, (area.height() + GAP) / rows - GAP)

    def badness(columns: int) -> float:
        (width, height), rows = size(columns), -(-count // columns)
        overflow = max(0, rows * (height + GAP) - GAP - area.height() - 1)
        return (
            overflow / 100
            + 0.45 * (rows * columns - count)
            + abs(width / height - 1.8) * (1 + (width < 1.3 * height))
        )

    columns = min(range(1, max(1, int((area.width() + GAP) / (narrowest + GAP))) + 1), key=badness)
    width, height = size(columns)
    return [
        QRectF(
            area.left() + index % columns * (width + GAP),
            area.top() + index // columns * (height + GAP),
            width,
            height,
        )
        for index in range(count)
    ]


def rows(area: QRectF, lengths: tuple[int, ...]) -> list[QRectF]:
    """Rows of so many cells each, which fill the area."""
    height = (area.height() + GAP) / len(lengths)
    return [
        QRectF(area.left() + place * width, area.top() + line * height, width - GAP, height - GAP)
        for line, count in enumerate(lengths)
        for width in [(area.width() + GAP) / count]
        for place in range(count)
    ]
