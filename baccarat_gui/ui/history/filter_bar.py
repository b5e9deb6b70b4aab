"""Choosing whose hands History shows, from which days, and in which currency."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.game.seats import shown_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import Filter, StoredSeat
from baccarat_gui.ui.widgets.dates import DayField
from baccarat_gui.ui.widgets.kit import choice, holder, label, refill, row

# Any other period is a number of days, up to and including today.
_ALL_TIME = 0
_BETWEEN_DATES = -1


class FilterBar(QWidget):
    """The player and the currency are offered only where there is more than one to choose from.

    `date_range` is not inside the bar. The page puts it wherever there is room.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.currency = choice({}, name=tr("Currency"))
        self.seat = choice({}, name=tr("Whose hands to show"))
        for box in (self.currency, self.seat):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.hide()
        periods = {
            _ALL_TIME: tr("All time"),
            1: tr("Today"),
            7: tr("Last 7 days"),
            30: tr("Last 30 days"),
            _BETWEEN_DATES: tr("Between…"),
        }
        self.period = choice(periods, name=tr("Period"))
        self.dates = [DayField(tr("From")), DayField(tr("To"))]
        self.date_range = holder(row(self.dates[0], label("–"), self.dates[1]))
        self.date_range.hide()
        self.setLayout(row(self.currency, self.seat, self.period))

        self.currency.activated.connect(self.changed)
        self.seat.currentIndexChanged.connect(self.changed)
        self.period.currentIndexChanged.connect(self.changed)
        for field in self.dates:
            field.changed.connect(self.changed)

    def show_everything(self) -> None:
        for field in (self.seat, self.period):
            field.setCurrentIndex(0)

    def show_seats(self, seats: Sequence[StoredSeat]) -> None:
        names: dict[int | None, str] = {None: tr("Everyone")}
        several_players = len(seats) > 1
        if several_players:
            for seat in seats:
                name = shown_name(seat.name)
                names[seat.id] = tr("{name} (has left)", name=name) if seat.has_left else name
        refill(self.seat, names)
        self.seat.setVisible(several_players)

    def offer_currencies(self, seats: Sequence[StoredSeat], usual: str, *, shown: bool) -> None:
        currencies = [DOLLARS, *(currency for seat in seats for currency, _ in seat.other_balances)]
        refill(self.currency, {currency: currency for currency in currencies}, usual)
        self.currency.setVisible(shown and self.currency.count() > 1)

    def offer_period(self, shown: bool) -> None:
        self.period.setVisible(shown)
        self.date_range.setVisible(shown and self.period.currentData() == _BETWEEN_DATES)

    def _first_and_last_day(self) -> tuple[QDate, QDate]:
        days = self.period.currentData()
        if days == _BETWEEN_DATES:
            first, last = sorted(field.day for field in self.dates)
            return first, last
        today = QDate.currentDate()
        return today.addDays(1 - days), today

    @property
    def period_name(self) -> str:
        if self.period.currentData() == _BETWEEN_DATES:
            return " – ".join(day.toString(Qt.DateFormat.ISODate) for day in self._first_and_last_day())
        return self.period.currentText()

    @property
    def chosen(self) -> Filter:
        seat = self.seat.currentData()
        if self.period.currentData() == _ALL_TIME:
            return Filter(seat)
        first, last = self._first_and_last_day()
        return Filter(seat, first.startOfDay().toSecsSinceEpoch(), last.endOfDay().toSecsSinceEpoch())
