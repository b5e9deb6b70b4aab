"""The values of a form's fields, as JSON values and back."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QTabWidget

from baccarat_gui.ui.widgets.dates import DayField, read_day

Field = QComboBox | DayField | QDoubleSpinBox | QSpinBox | QTabWidget


def values_of(fields: Mapping[str, Field]) -> dict[str, Any]:
    def value(field: Field) -> object:
        if isinstance(field, QComboBox):
            return field.currentData()
        if isinstance(field, DayField):
            return field.day.toString(Qt.DateFormat.ISODate)
        return field.currentIndex() if isinstance(field, QTabWidget) else field.value()

    return {name: value(field) for name, field in fields.items()}


def put_back(fields: Mapping[str, Field], values: Mapping[str, Any]) -> None:
    """In the order of `fields`. A value that a field cannot take leaves it as it is."""
    for name, field in fields.items():
        with suppress(KeyError, TypeError):
            value = values[name]
            if isinstance(value, int | float) and not abs(value) < 2**31:
                continue
            if isinstance(field, QComboBox):
                field.setCurrentIndex(
                    found if (found := field.findData(value)) >= 0 else field.currentIndex()
                )
            elif isinstance(field, DayField):
                field.set_day(read_day(value))
            elif isinstance(field, QTabWidget):
                field.setCurrentIndex(value)
            else:
                field.setValue(value)
