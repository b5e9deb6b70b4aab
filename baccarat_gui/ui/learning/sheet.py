"""What every part of the Learn page has: a heading, the way back, and the learner's records."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QShowEvent

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.learning import Learning
from baccarat_gui.ui.art.base import Art, text_width
from baccarat_gui.ui.art.labels import caption
from baccarat_gui.ui.art.tiles import heading
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.emblems import small_emblem
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.hotspot import Hotspot, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, Tiles
from baccarat_gui.ui.theme import IVORY, MUTED, SANS, SERIF, font
from baccarat_gui.ui.widgets.messages import tell

TOP = 70  # where the heading's row ends
NARROW = 1300


def seconds_text(seconds: float) -> str:
    return tr("{seconds} s", seconds=f"{seconds:.1f}")


def two_tiles(width: float, height: float) -> tuple[QRectF, QRectF]:
    """Side by side below the heading or, in a narrow window, one above the other."""
    inner, spare = width - 2 * MARGIN, height - TOP - 24
    if width < NARROW:
        first = QRectF(MARGIN, TOP, inner, max((spare - GAP) / 2, 570))
        return first, first.translated(0, first.height() + GAP)
    first = QRectF(MARGIN, TOP, (inner - GAP) / 2, max(spare, 600))
    return first, first.translated(first.width() + GAP, 0)


def foot_of(tile: QRectF) -> QRectF:
    """The place of a tile's main button."""
    return QRectF(tile.left() + PAD, tile.bottom() - PAD - 56, tile.width() - 2 * PAD, 56)


class Sheet(Tiles):
    """It is laid out at every resize, so `lay_out` reads no record: `read` does."""

    left = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self.learning = context, Learning(context.store)

    def read(self) -> None:
        """Fetch what it shows from the learner's records."""

    def reload(self) -> None:
        self.read()
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.reload()

    def leave(self) -> None:
        self.left.emit()

    def way_out(self, area: QRectF) -> None:
        back = self.plain("back", area, "‹  " + title("learn"), self.leave)
        back.describe(back.accessibleName(), tip=tr("Go back"))

    def head(self, text: str) -> float:
        """Returns where the heading ends."""
        self.way_out(QRectF(MARGIN, 15, 116, 40))
        self.picture(heading(text), MARGIN + 138, 35)
        return MARGIN + 138 + text_width(text, font(SERIF, 25, 700))

    def tile(self, drawing: Callable[..., Art], area: QRectF, *what: object) -> None:
        self.picture(drawing(area.width(), area.height(), *what), area.left(), area.top())

    def choices(
        self,
        area: QRectF,
        fields: Mapping[str, tuple[str, Mapping[Any, str]]],
        chosen: object,
        choose: Callable[[str, Any], object],
    ) -> None:
        """For each attribute of `chosen`, its emblem, its name and a row of options."""
        pitch, left = (area.height() - 14) / len(fields), area.left() + PAD + 96
        for index, (field, (name, texts)) in enumerate(fields.items()):
            y = area.top() + 14 + (index + 0.5) * pitch
            self.picture(small_emblem(field), left - 56, y)
            row = QRectF(left, y - 10, area.right() - PAD - left, 50)
            self.note(name, left, y - 30, row.width(), 18, IVORY)
            self.options(field, row, name, texts, getattr(chosen, field), partial(choose, field))

    def plain(self, name: str, area: QRectF, text: str, press: Callable[[], object]) -> Hotspot:
        control = self.button(name, area, press, plain_sprite)
        control.describe(text)
        return control

    def gold(
        self, name: str, area: QRectF, text: str, press: Callable[[], object], hint: str = ""
    ) -> Hotspot:
        control = self.button(name, area, press, lambda own: gold_sprite(own, hint))
        control.describe(text)
        return control

    def note(self, text: str, left: float, y: float, room: float, size: int = 16, shade: str = MUTED) -> None:
        width = min(text_width(text, font(SANS, size, 500)), room)
        self.picture(caption(text, size, shade, room), left + width / 2, y)

    def keep(self, save: Callable[..., object], *what: object) -> None:
        """A lesson goes on even if the disk is full."""
        try:
            save(*what)
        except StorageError as error:
            tell(self, str(error))
