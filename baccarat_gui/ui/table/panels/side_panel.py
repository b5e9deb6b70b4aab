"""A panel that stands beside the felt, drawn at its scale."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import LEFT, Art, art, box, downward, write
from baccarat_gui.ui.commands import COMMANDS, title, with_key
from baccarat_gui.ui.scene.hotspot import dark_sprite, focus_ring
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Fluid, Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, NIGHT, SERIF, colour, font

MARGIN = 22
HEADER = 58


@art(QRectF())
def _ground(painter: QPainter, width: float, height: float, heading: str) -> None:
    painter.fillRect(QRectF(-2, -2, width + 4, height + 4), QColor(NIGHT))
    card = QRectF(8, 8, width - 18, height - 12)
    box(painter, card, 12, downward(card, "#1b2223", "#121616"), colour(GOLD, 0.35))
    write(painter, heading, MARGIN, 34, font(SERIF, 23, 700), BRIGHT_GOLD, LEFT, width - 90)


class SidePanel(Fluid):
    """A subclass says what its lines are, for a screen reader, and draws them."""

    command_wanted = Signal(str)

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        super().__init__()
        self.setParent(parent)
        self.setAccessibleName(title(command))
        self.presenter = presenter
        self.room = QRectF()
        self._heading = title(command)
        self.controls = Hotspots(self, fallback_focus=parent)
        self._close_name = f"hide-{command}"
        hide_panel = partial(presenter.model.change, **{COMMANDS[command].switches: False})
        close = self.controls.place(self._close_name, QRectF(), hide_panel)
        close.describe(tr("Hide"), tip=with_key(command, tr("Hide")))
        presenter.changed.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def contents(self) -> Iterator[Sprite]:
        raise NotImplementedError

    def describe(self, lines: Sequence[tuple[QRectF, str, str]], buttons: Sequence[str] = ()) -> None:
        """Give a screen reader each line's area, name and detail. Only the named `buttons` are kept."""
        line_names = [f"line-{index}" for index in range(len(lines))]
        for name, (area, text, detail) in zip(line_names, lines, strict=True):
            self.controls.place(name, area).describe(text, detail)
        self.controls.keep_only([self._close_name, *line_names, *buttons])
        for name in buttons:
            self.controls[name].raise_()
        self.redraw()

    def arrange(self, size: QSizeF) -> None:
        self.room = QRectF(MARGIN, HEADER, size.width() - 2 * MARGIN - 2, size.height() - HEADER - 16)
        self.controls[self._close_name].move_to(QRectF(size.width() - 56, 17, 34, 34))
        self.refresh()

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return _ground(*self.logical_size.toTuple(), self._heading)

    def sprites(self) -> Iterator[Sprite]:
        yield dark_sprite(self.controls[self._close_name], "clear", "")
        yield from self.contents()
        yield from focus_ring(self.controls, 1)

    def mousePressEvent(self, event: object) -> None:
        """A click on the panel is not one on the felt."""
