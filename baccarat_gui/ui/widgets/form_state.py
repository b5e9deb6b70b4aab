"""Reading a form's fields as JSON values and setting them again, so that a page survives a restart.

A page lists its fields in a dictionary, under the names by which they are stored. Its `state` method
returns `field_values` them, and its `restore` method calls `restore_field_values`.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QTabWidget

from baccarat_gui.ui.widgets.dates import DayField, read_day

# The kinds of widget whose value can be remembered.
RememberedField = QComboBox | DayField | QDoubleSpinBox | QSpinBox | QTabWidget

_QT_INTEGER_LIMIT = 2**31


def field_values(fields: Mapping[str, RememberedField]) -> dict[str, Any]:
    """Return each field's value under the field's name, ready to be stored as JSON."""
    return {name: _value_of(field) for name, field in fields.items()}


def restore_field_values(fields: Mapping[str, RememberedField], values: Mapping[str, Any]) -> None:
    """Give each field its stored value, in the order of `fields`.

    The values may come from another release, or be damaged. A field is left as it is if its value is
    missing, is of the wrong type, or is not among its options.
    """
    for name, field in fields.items():
        with suppress(KeyError, TypeError):
            _set_value(field, values[name])


def _value_of(field: RememberedField) -> object:
    if isinstance(field, QComboBox):
        return field.currentData()
    if isinstance(field, DayField):
        return field.day.toString(Qt.DateFormat.ISODate)
    if isinstance(field, QTabWidget):
        return field.currentIndex()
    return field.value()


def _set_value(field: RememberedField, value: Any) -> None:
    """Set one field. This raises TypeError if the value is of the wrong type."""
    if isinstance(value, int | float):
        fits_in_qt = abs(value) < _QT_INTEGER_LIMIT  # which is also false for NaN
        if not fits_in_qt:
            return
    if isinstance(field, QComboBox):
        index = field.findData(value)  # -1 if it is not found
        if index >= 0:
            field.setCurrentIndex(index)
    elif isinstance(field, DayField):
        field.set_day(read_day(value))
    elif isinstance(field, QTabWidget):
        field.setCurrentIndex(value)
    else:
        field.setValue(value)
