"""The base class of the panels that stand beside the felt. A panel is drawn at the same scale as the felt."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art, art
from baccarat_gui.ui.art.painting import LEFT, draw_box, draw_text, vertical_gradient
from baccarat_gui.ui.commands import COMMANDS, command_title, title_with_key
from baccarat_gui.ui.scene.hotspot import dark_button_sprite, focus_ring_sprites
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import FluidStage, Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.theme.art_colours import SIDE_PANEL_GRADIENT
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, NIGHT, colour
from baccarat_gui.ui.theme.fonts import SERIF, font

# In layout units.
_SIDE_MARGIN = 22
_HEADER_HEIGHT = 58


class ReadableLine(NamedTuple):
    """A painted area of a panel, with the words that a screen reader says for it."""

    area: QRectF
    name: str
    detail: str = ""


@art(QRectF())
def _panel_background(painter: QPainter, width: float, height: float, heading: str) -> None:
    painter.fillRect(QRectF(-2, -2, width + 4, height + 4), QColor(NIGHT))
    card = QRectF(8, 8, width - 18, height - 12)
    draw_box(painter, card, 12, vertical_gradient(card, *SIDE_PANEL_GRADIENT), colour(GOLD, 0.35))
    draw_text(painter, heading, _SIDE_MARGIN, 34, font(SERIF, 23, 700), BRIGHT_GOLD, LEFT, width - 90)


class SidePanel(FluidStage):
    """A card with a heading and a Hide button, and contents that a subclass supplies.

    A subclass writes two methods. `refresh` lays the contents out in `content_area`, and gives their words to
    `describe`. `content_sprites` returns their picture.
    """

    command_wanted = Signal(str)  # the name of a command for the window to run

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        """`command` is the one that shows and hides the panel. Its title is the panel's heading."""
        super().__init__()
        self.setParent(parent)
        self.setAccessibleName(command_title(command))
        self.presenter = presenter
        self.content_area = QRectF()  # empty until the panel has a size
        self.controls = Hotspots(self, fallback_focus=parent)
        self._heading = command_title(command)
        self._hide_button_name = f"hide-{command}"
        preference = COMMANDS[command].toggled_preference
        hide_panel = partial(presenter.preference_model.change, **{preference: False})
        hide_button = self.controls.place(self._hide_button_name, QRectF(), hide_panel)
        hide_button.describe(tr("Hide"), tip=title_with_key(command, tr("Hide")))
        presenter.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Lay the contents out again. This is called whenever the game or the panel's size changes."""
        raise NotImplementedError

    def content_sprites(self) -> Iterator[Sprite]:
        """Return the picture of the contents."""
        raise NotImplementedError

    def describe(self, lines: Sequence[ReadableLine], button_names: Sequence[str] = ()) -> None:
        """Give each line a hotspot for a screen reader, and redraw.

        Any other control is removed, except for the Hide button and the buttons that are named.
        """
        line_names = [f"line-{index}" for index in range(len(lines))]
        for name, line in zip(line_names, lines, strict=True):
            self.controls.place(name, line.area).describe(line.name, line.detail)
        self.controls.keep_only([self._hide_button_name, *line_names, *button_names])
        for name in button_names:
            self.controls[name].raise_()
        self.redraw()

    def arrange(self, size: QSizeF) -> None:
        content_width = size.width() - 2 * _SIDE_MARGIN - 2
        content_height = size.height() - _HEADER_HEIGHT - 16
        self.content_area = QRectF(_SIDE_MARGIN, _HEADER_HEIGHT, content_width, content_height)
        self.controls[self._hide_button_name].move_to(QRectF(size.width() - 56, 17, 34, 34))
        self.refresh()

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return _panel_background(*self.logical_size.toTuple(), self._heading)

    def sprites(self) -> Iterator[Sprite]:
        yield dark_button_sprite(self.controls[self._hide_button_name], icon="clear", text="")
        yield from self.content_sprites()
        yield from focus_ring_sprites(self.controls, gap=1)

    def mousePressEvent(self, event: object) -> None:
        """Swallow the click, which on the felt would skip what is being shown."""
