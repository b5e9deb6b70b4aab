"""Functions that make labels, buttons, fields and layouts in the game's style.

A layout takes its contents as arguments, so the code has the same shape as the screen:

    heading = label(tr("Players"), "title")
    buttons = row(STRETCH, button(tr("Add"), self.add_player, main=True))
    self.setLayout(column(heading, self.player_list, buttons, margin=18))

A widget's appearance comes from its role, a word that the style sheets match. The roles in
assets/style.qss, such as "title", "note" and "error", work everywhere. Those in assets/page.qss, such as
"section" and "tile-title", work inside a `ScrollingPage`.

Text is always shown as it is, and never as HTML, because people can type names that contain anything.
"""

import html
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QDateTime, QRect, QSignalBlocker, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.field_mouse import ignore_wheel_until_focused, select_on_click
from baccarat_gui.ui.widgets.number_fields import DecimalSpinBox, WholeNumberSpinBox

SpinBoxT = TypeVar("SpinBoxT", bound=QAbstractSpinBox)

# Put this in a `row` or a `column` for an empty space that takes up the spare room.
STRETCH = None
# Anything that can go in a `row` or a `column`. None is `STRETCH`.
LayoutItem = QWidget | QLayout | None

_WORD_JOINER = "\u2060"  # an invisible character at which a line is never broken
_USUAL_LINE_HEIGHT = 17  # of the usual font, in pixels
# The pixels that are left free for what the operating system draws round a window.
_WINDOW_FRAME = 6
_TITLE_BAR = 36


# Labels and text


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Return a label of plain text, styled by `role`. With `wrap`, a long text runs on to more lines."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    """Change the role by which the style sheets style a widget, and restyle the widget at once."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


def show_or_hide_note(note_label: QLabel, text: str, role: str = "error") -> None:
    """Show a text in a label, or hide the label if the text is empty. The default role is for an error."""
    note_label.setText(text)
    set_role(note_label, role)
    note_label.setVisible(bool(text))


def shrinkable(widget: QLabel) -> QLabel:
    """Let a label be narrower than its text, so that a long text cannot widen the window. Return it."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


def plain_tooltip(text: str) -> str:
    """Return what to give to `setToolTip` so that it shows exactly `text`.

    Qt guesses whether a tooltip is HTML, so the only safe tooltip is HTML with the text escaped.
    """
    if not text:
        return ""
    return f"<p style='white-space: pre'>{html.escape(text)}</p>"


def attach_signs_to_amounts(text: str) -> str:
    """Return the text, changed so that no line can break between a sign and its amount, as in "+$25"."""
    return re.sub(r"([+−])(?=\D)", r"\1" + _WORD_JOINER, text)


def iso_date_text(unix_time: int) -> str:
    """Return the local date of a Unix time, as in "2024-03-07"."""
    return QDateTime.fromSecsSinceEpoch(unix_time).date().toString(Qt.DateFormat.ISODate)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak the text, if one is running."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


# Buttons and fields


class _EnterButton(QPushButton):
    """A button that Enter presses when it has the focus. Qt would ignore the key, or press a dialog's OK."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press"):
            self.click()
        else:
            super().keyPressEvent(event)


def button(text: str, on_press: Callable[[], object], *, main: bool = False) -> QPushButton:
    """Return a button that calls `on_press`. With `main`, it stands out as the main thing to do.

    This is the small button of dialogs and toolbars. `pages.page_button` makes the larger one for a page.
    """
    # Qt reads a single & as marking a shortcut letter.
    widget = _EnterButton(text.replace("&", "&&"), autoDefault=False)
    widget.setProperty("role", "main" if main else "")
    # The lambda stops Qt from passing its `checked` argument to the callback.
    widget.clicked.connect(lambda: on_press())
    return widget


def menu_button(text: str, menu: QMenu) -> QPushButton:
    """Return a button that opens a menu."""
    widget = _EnterButton(text, autoDefault=False)
    widget.setMenu(menu)
    return widget


def checkbox(text: str, checked: bool = False) -> QCheckBox:
    """Return a check box with a text beside it."""
    widget = QCheckBox(text)
    widget.setChecked(checked)
    return widget


def drop_down(options: Mapping[Any, str], selected: object = None, accessible_name: str = "") -> QComboBox:
    """Return a drop-down list that starts on `selected`, or on its first option.

    `options` maps each value to its text, and the list's `currentData()` is the value that is selected.
    `accessible_name` is what a screen reader calls the list.
    """
    combo_box = QComboBox(maxVisibleItems=20)
    combo_box.setAccessibleName(accessible_name)
    ignore_wheel_until_focused(combo_box)
    set_drop_down_options(combo_box, options)
    select_in_drop_down(combo_box, selected)
    return combo_box


def set_drop_down_options(combo_box: QComboBox, options: Mapping[Any, str], fallback: object = None) -> None:
    """Replace the options of a drop-down list, without emitting any of its signals.

    The selected value stays if it is among the new options. Otherwise `fallback` is selected.
    """
    old_options = [
        (combo_box.itemData(index), combo_box.itemText(index)) for index in range(combo_box.count())
    ]
    if old_options == list(options.items()):
        return
    selected_value = combo_box.currentData()
    with QSignalBlocker(combo_box):
        combo_box.clear()
        for value, text in options.items():
            combo_box.addItem(text, value)
        select_in_drop_down(combo_box, selected_value if selected_value in options else fallback)


def select_in_drop_down(combo_box: QComboBox, value: object) -> None:
    """Select a value in a drop-down list. If the list does not have it, select the first option."""
    index = combo_box.findData(value)  # -1 if it is not found
    combo_box.setCurrentIndex(max(0, index))


def whole_number_field(
    minimum: int, maximum: int, value: int = 0, prefix: str = "", accessible_name: str = ""
) -> WholeNumberSpinBox:
    """Return a field for a whole number from `minimum` to `maximum`.

    `prefix` is shown before the number, like "$". `accessible_name` is what a screen reader calls the field.
    """
    field = WholeNumberSpinBox(minimum, maximum)
    field.setPrefix(prefix)
    field.setAccessibleName(accessible_name)
    field.setValue(value)
    return prepare_spin_box(field)


def decimal_field(
    minimum: float, maximum: float, value: float, step: float, suffix: str = ""
) -> DecimalSpinBox:
    """Return a field for a number from `minimum` to `maximum`, with up to two decimal places.

    The arrow keys change it by `step`. `suffix` is shown after the number, like "%".
    """
    field = DecimalSpinBox(minimum, maximum)
    field.setSingleStep(step)
    field.setSuffix(suffix)
    field.setValue(value)
    return prepare_spin_box(field)


def prepare_spin_box(spin_box: SpinBoxT) -> SpinBoxT:
    """Give a spin box the padding and the mouse behaviour of the game's number fields, and return it."""
    # A style sheet's padding does not reach the text of a spin box.
    spin_box.lineEdit().setTextMargins(6, 0, 0, 0)
    ignore_wheel_until_focused(spin_box)
    select_on_click(spin_box)
    return spin_box


# Layouts and containers


def row(*items: LayoutItem, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    """Return a layout that holds the items from left to right.

    `margin` is the space round the outside, and `spacing` is the gap between two items.
    """
    layout = QHBoxLayout()
    _fill_layout(layout, items, margin, spacing)
    return layout


def column(*items: LayoutItem, margin: int = 0, spacing: int = 10) -> QVBoxLayout:
    """Return a layout that holds the items from top to bottom. The arguments are those of `row`."""
    layout = QVBoxLayout()
    _fill_layout(layout, items, margin, spacing)
    return layout


def _fill_layout(layout: QBoxLayout, items: tuple[LayoutItem, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QWidget):
            layout.addWidget(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addStretch(1)


def grid_layout(column_gap: int, row_gap: int) -> QGridLayout:
    """Return an empty grid, with these gaps between its columns and between its rows."""
    layout = QGridLayout()
    layout.setHorizontalSpacing(column_gap)
    layout.setVerticalSpacing(row_gap)
    return layout


def form_layout(*rows: tuple[str, QWidget | QLayout]) -> QFormLayout:
    """Return a layout with a line for each pair of a caption and a field. The captions are on the left."""
    layout = QFormLayout(horizontalSpacing=14, verticalSpacing=8)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for caption, field in rows:
        layout.addRow(caption, field)
        if isinstance(field, QWidget):
            _name_after_caption(field, caption)
    return layout


def captioned_field_row(*fields: tuple[str, QWidget, int]) -> QGridLayout:
    """Return a layout of fields side by side, each under its caption.

    Each argument is a caption, a field, and the field's share of the width. A field with a share of 0 is
    only as wide as it needs to be.
    """
    layout = grid_layout(column_gap=10, row_gap=3)
    layout.setContentsMargins(0, 0, 0, 0)
    for column_index, (caption, field, width_share) in enumerate(fields):
        layout.addWidget(shrinkable(label(caption, "note")), 0, column_index)
        layout.addWidget(field, 1, column_index)
        layout.setColumnStretch(column_index, width_share)
        if width_share:
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        _name_after_caption(field, caption)
    return layout


def _name_after_caption(field: QWidget, caption: str) -> None:
    """Make a screen reader call a field by its caption, unless the field already has a name."""
    if caption and not field.accessibleName():
        field.setAccessibleName(caption)


def widget_with_layout(layout: QLayout) -> QWidget:
    """Return an invisible widget that holds a layout, so that its contents can be hidden together."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def framed_box(layout: QLayout) -> QFrame:
    """Return a box with a rounded border that holds a layout."""
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    return frame


def titled_box(heading: str, *items: LayoutItem, spacing: int = 8) -> QFrame:
    """Return a box with a rounded border and a heading, for a column of fields that belong together."""
    return framed_box(column(label(heading, "heading"), *items, margin=12, spacing=spacing))


def scroll_area_for(layout: QLayout) -> QScrollArea:
    """Return a widget that scrolls a layout, so that a dialog still fits the screen with a large font."""
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(widget_with_layout(layout))
    return area


def keep_space_when_hidden(widget: QWidget) -> None:
    """Keep a widget's place in its layout while it is hidden, so that hiding it moves nothing else."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def fit_to_screen(window: QWidget, width: int, height: int) -> None:
    """Size a window, centre it over its parent or the active window, and keep all of it on the screen.

    `width` and `height` are in pixels at the usual font. The window grows if the font is larger.
    """
    owner = window.parentWidget() or QApplication.activeWindow()
    window_behind = owner.window() if owner else window
    screen = window_behind.screen().availableGeometry()
    usable = screen.adjusted(_WINDOW_FRAME, _TITLE_BAR, -_WINDOW_FRAME, -_WINDOW_FRAME)

    font_growth = max(1, window.fontMetrics().height() / _USUAL_LINE_HEIGHT)
    fitted_width = min(int(width * font_growth), usable.width())
    fitted_height = min(int(height * font_growth), usable.height())
    geometry = QRect(0, 0, fitted_width, fitted_height)
    if window_behind.isVisible():
        geometry.moveCenter(window_behind.geometry().center())
    else:
        geometry.moveCenter(usable.center())

    max_left = usable.left() + usable.width() - fitted_width
    max_top = usable.top() + usable.height() - fitted_height
    geometry.moveLeft(max(usable.left(), min(geometry.left(), max_left)))
    geometry.moveTop(max(usable.top(), min(geometry.top(), max_top)))
    window.setGeometry(geometry)
