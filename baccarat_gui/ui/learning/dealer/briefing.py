"""The parts that the dealer school's pages share: the header, the start button and the instructions."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.tiles import fitted_drawing, tile_background
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.learning import pictures
from baccarat_gui.ui.learning.emblems import emblem
from baccarat_gui.ui.theme.colours import GOLD
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row, widget_with_layout
from baccarat_gui.ui.widgets.pages import back_button, page_button
from baccarat_gui.ui.widgets.tiles import TILE_PADDING, ArtView, icon_view

MIN_BRIEFING_WIDTH = 560  # in units; with less room, what is beside a briefing goes under it
_MAX_INSTRUCTIONS = 5


def school_header(command_id: str, go_back: Callable[[], object], *buttons: QWidget) -> QHBoxLayout:
    """Make the top row of the page that a command opens: the way back, the title and any buttons."""
    back = back_button(command_title("dealer-school"), go_back)
    heading = label(command_title(command_id), "section")
    return row(back, heading, STRETCH, *buttons, spacing=16)


def start_button(start: Callable[[], object]) -> QPushButton:
    return page_button("start", tr("Start dealing"), start, main=True)


class Briefing(ArtView):
    """A tile that says what the learner is about to do: an emblem above a few numbered instructions."""

    def __init__(self, command_id: str, *widgets_below: QWidget) -> None:
        """`command_id` is the command that opens the page. It also names the emblem."""
        self._title = command_title(command_id)
        self._instruction_labels = [label(role="lead", wrap=True) for _ in range(_MAX_INSTRUCTIONS)]
        self._instruction_rows = []
        for number, instruction_label in enumerate(self._instruction_labels, start=1):
            badge = icon_view(pictures.number_badge(number), 32, 32)
            self._instruction_rows.append(widget_with_layout(row(badge, instruction_label, spacing=14)))
        picture = ArtView(fitted_drawing(emblem(command_id), max_scale=2), min_size=(200, 150))
        layout = column(picture, *self._instruction_rows, *widgets_below, margin=TILE_PADDING + 4, spacing=14)
        layout.setStretchFactor(picture, 1)
        super().__init__(tile_background("burgundy", GOLD), layout)

    def show_instructions(self, instructions: Sequence[str]) -> None:
        """Fill in the numbered rows from the top, and hide any that are left over."""
        for instruction_label, instruction in zip(self._instruction_labels, instructions, strict=False):
            instruction_label.setText(instruction)
        for index, instruction_row in enumerate(self._instruction_rows):
            instruction_row.setVisible(index < len(instructions))
        self.describe(self._title, " ".join(instructions))
