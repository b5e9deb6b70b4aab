"""The Felt page of Settings, which edits one table's colour, and whether it is in Macau style."""

from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QButtonGroup, QLayout, QPushButton, QSizePolicy, QWidget

from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import FELT_NAMES
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.ui.art.tiles import inside_tile
from baccarat_gui.ui.settings.fields import PAGE_TOP_MARGIN
from baccarat_gui.ui.table.felt.cloth import draw_cloth
from baccarat_gui.ui.widgets.controls import checkbox
from baccarat_gui.ui.widgets.labels import label, set_role
from baccarat_gui.ui.widgets.layouts import column, grid_layout, titled_box
from baccarat_gui.ui.widgets.picture import DialogPicture

FELT_TITLES = {
    "green": translatable("Green"),
    "olive": translatable("Olive"),
    "teal": translatable("Teal"),
    "blue": translatable("Blue"),
    "navy": translatable("Navy"),
    "purple": translatable("Purple"),
    "burgundy": translatable("Burgundy"),
    "copper": translatable("Copper"),
    "charcoal": translatable("Charcoal"),
}
_USUAL_FELT = ""  # the `Rules.felt` of a table that has no colour of its own
_SWATCHES_IN_A_ROW = 5


class _FeltSwatch(QPushButton):
    """A button that shows a piece of cloth, with its name underneath."""

    def __init__(self, title: str, cloth: str) -> None:
        super().__init__(autoDefault=False)
        self.setCheckable(True)
        # As with radio buttons, Tab stops only at the selected swatch, and the arrow keys reach the others.
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.toggled.connect(self._take_tab_stop)
        set_role(self, "option")
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.cloth = cloth  # a key of the theme's `FELTS`

        picture = DialogPicture(self._draw_cloth, min_height=28)
        name = label(title, "bold")
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for child in (picture, name):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._contents = column(picture, name, margin=7, spacing=4)
        self.setLayout(self._contents)

    # Qt sizes a button by its own text, and would ignore the widgets inside it.
    def sizeHint(self) -> QSize:
        return self._contents.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._contents.minimumSize()

    def _take_tab_stop(self, is_selected: bool) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_selected else Qt.FocusPolicy.ClickFocus)

    def _draw_cloth(self, painter: QPainter, area: QRectF) -> None:
        with inside_tile(painter, area.width(), area.height()):
            draw_cloth(painter, area, self.cloth)


class FeltPage(QWidget):
    """A swatch for each colour of felt, and the switch for Macau style."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        # Each key is a value of `Rules.felt`.
        self.swatches = {_USUAL_FELT: _FeltSwatch(tr("My usual felt"), Preferences().felt)}
        for felt in FELT_NAMES:
            self.swatches[felt] = _FeltSwatch(tr(FELT_TITLES[felt]), felt)
        self._swatch_group = QButtonGroup(self)
        for swatch in self.swatches.values():
            self._swatch_group.addButton(swatch)
        self.swatches[_USUAL_FELT].setChecked(True)
        self.macau_style = checkbox(tr("Macau style"))
        self.setLayout(self._make_layout())

        self._swatch_group.buttonToggled.connect(self._on_swatch_toggled)
        self.macau_style.toggled.connect(self.edited)

    def _make_layout(self) -> QLayout:
        grid = grid_layout(column_gap=6, row_gap=6)
        for index, swatch in enumerate(self.swatches.values()):
            grid_row, grid_column = divmod(index, _SWATCHES_IN_A_ROW)
            grid.addWidget(swatch, grid_row, grid_column)
        usual_felt_note = tr("You choose your usual felt under “{tab}”.", tab=tr("Play, look and sound"))
        self.swatches[_USUAL_FELT].setAccessibleDescription(usual_felt_note)
        colour_panel = titled_box(tr("This table's colour"), grid, label(usual_felt_note, "note", wrap=True))

        macau_note = tr(
            "The felt is printed in Chinese and English, and the bets have their Macau names, such as "
            "Lucky 6. The payouts stay the same."
        )
        self.macau_style.setAccessibleDescription(macau_note)
        lettering_panel = titled_box(tr("Lettering"), self.macau_style, label(macau_note, "note", wrap=True))

        layout = column(colour_panel, lettering_panel)
        layout.setStretchFactor(colour_panel, 1)
        layout.setContentsMargins(0, PAGE_TOP_MARGIN, 0, 0)
        return layout

    def _on_swatch_toggled(self, swatch: QPushButton, checked: bool) -> None:
        # A change toggles two swatches, one off and one on, but is reported once.
        if checked:
            self.edited.emit()

    def show_usual_felt(self, felt: str) -> None:
        """Colour the swatch that stands for the person's usual felt."""
        swatch = self.swatches[_USUAL_FELT]
        swatch.cloth = felt
        swatch.update()

    def load(self, rules: Rules) -> None:
        """Fill in the fields from a table."""
        self.swatches[rules.felt].setChecked(True)
        self.macau_style.setChecked(rules.macau_style)

    def read(self) -> dict[str, Any]:
        """Return the fields of `Rules` that this page edits."""
        felt = next(felt for felt, swatch in self.swatches.items() if swatch.isChecked())
        return {"felt": felt, "macau_style": self.macau_style.isChecked()}
