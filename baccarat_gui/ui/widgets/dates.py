"""A day, typed whole or picked from a calendar."""

import re
import unicodedata

from PySide6.QtCore import QDate, QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from baccarat_gui.i18n import tr
from baccarat_gui.ui.assets import ASSETS
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.widgets.kit import select_on_click

_EARLIEST, _LATEST = QDate(1971, 1, 1), QDate(2099, 12, 31)


def read_day(text: str) -> QDate | None:
    """Year, month and day, with anything or nothing between them."""
    text = unicodedata.normalize("NFKC", text).strip()
    found = re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text) or re.fullmatch(
        r"(\d{4})\D+(\d\d?)\D+(\d\d?)\D*", text
    )
    day = QDate(*map(int, found.groups())) if found else QDate()
    return day if day.isValid() and _EARLIEST <= day <= _LATEST else None


class DayField(QLineEdit):
    """Qt's own field takes each key as a new date, and refuses those that lead through an impossible one."""

    changed = Signal()
    picked = Signal()  # from the calendar
    refused = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 11 + 44)
        self._day = QDate()
        self.set_day(QDate.currentDate())
        opener = self.addAction(
            QIcon(str(ASSETS / "icons" / "down.svg")), QLineEdit.ActionPosition.TrailingPosition
        )
        opener.setText(tr("Calendar"))
        opener.triggered.connect(self.open_calendar)
        self.editingFinished.connect(self._read)
        select_on_click(self)

    @property
    def day(self) -> QDate:
        return self._day

    def set_day(self, day: QDate | None) -> None:
        before, self._day = self._day, day or self._day
        self.setText(self._day.toString(Qt.DateFormat.ISODate))
        if self._day != before:
            self.changed.emit()

    def _read(self) -> None:
        self.set_day(day := read_day(self.text()))
        if day is None:
            self.refused.emit(tr("Type the year, month and day, as in {example}", example=self.text()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := is_key(event, "up") - is_key(event, "down"):
            self.set_day(min(max((read_day(self.text()) or self._day).addDays(step), _EARLIEST), _LATEST))
        else:
            super().keyPressEvent(event)

    def open_calendar(self) -> None:
        menu, calendar = QMenu(self), QCalendarWidget(minimumDate=_EARLIEST, maximumDate=_LATEST)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setLocale(QLocale(tr("en_GB")))  # so that it names the months in the game's language
        calendar.setSelectedDate(self._day)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        for signal in (calendar.clicked, calendar.activated):
            for step in (self.set_day, menu.close, self.picked):
                signal.connect(step)
        entry = QWidgetAction(menu)
        entry.setDefaultWidget(calendar)
        menu.addAction(entry)
        menu.popup(self.mapToGlobal(self.rect().bottomRight()) - QPoint(menu.sizeHint().width(), 0))
        calendar.setFocus()
