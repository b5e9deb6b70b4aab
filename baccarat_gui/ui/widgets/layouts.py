"""Functions that arrange widgets in rows, columns, forms and boxes, and place a window on the screen.

A layout takes its contents as arguments, so the code has the same shape as the screen:

    heading = label(tr("Players"), "title")
    buttons = row(STRETCH, button(tr("Add"), self.add_player, main=True))
    self.setLayout(column(heading, self.player_list, buttons, margin=18))
"""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFormLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from baccarat_gui.ui.widgets.labels import label, shrinkable

# Put this in a `row` or a `column` for an empty space that takes up the spare room.
STRETCH = None
# Anything that can go in a `row` or a `column`. None is `STRETCH`.
LayoutItem = QWidget | QLayout | None

_USUAL_LINE_HEIGHT = 17  # of the usual font, in pixels
# The pixels that are left free for what the operating system draws round a window.
_WINDOW_FRAME = 6
_TITLE_BAR = 36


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
