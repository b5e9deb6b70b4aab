"""Choosing a seat and a period."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, Signal
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.game.seats import shown_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import Filter, StoredSeat
from baccarat_gui.ui.widgets.dates import DayField
from baccarat_gui.ui.widgets.kit import choice, holder, label, refill, row

_ALL, _BETWEEN = 0, -1


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.seat = choice({}, name=tr("Seat"))
        self.seat.setSizeAdjustPolicy(self.seat.SizeAdjustPolicy.AdjustToContents)
        periods = {
            _ALL: tr("All time"),
            1: tr("Today"),
            7: tr("Last 7 days"),
            30: tr("Last 30 days"),
            _BETWEEN: tr("Between…"),
        }
        self.period = choice(periods, name=tr("Period"))
        self.dates = [DayField(tr("From")), DayField(tr("To"))]
        for field in self.dates:
            field.changed.connect(self.changed)
        self._range = holder(row(self.dates[0], label("–"), self.dates[1]))
        self._range.hide()
        self.currency = choice({}, name=tr("Currency"))
        self.currency.setSizeAdjustPolicy(self.currency.SizeAdjustPolicy.AdjustToContents)
        self.currency.hide()
        self.currency.activated.connect(self.changed)
        self.seat.currentIndexChanged.connect(self.changed)
        self.period.currentIndexChanged.connect(self._period_chosen)
        self.setLayout(row(self.currency, self.seat, self.period, self._range))

    def _period_chosen(self) -> None:
        self._range.setVisible(self.period.currentData() == _BETWEEN)
        self.changed.emit()

    def show_everything(self) -> None:
        for field in (self.seat, self.period):
            field.setCurrentIndex(0)

    def show_seats(self, seats: Sequence[StoredSeat]) -> None:
        names = {
            seat.id: tr("{name} (left)", name=shown_name(seat.name))
            if seat.has_left
            else shown_name(seat.name)
            for seat in seats
        }
        refill(self.seat, {None: tr("All seats"), **names})

    def offer_currencies(self, seats: Sequence[StoredSeat], usual: str, *, shown: bool) -> None:
        held = dict.fromkeys([DOLLARS, *(currency for seat in seats for currency, _ in seat.other_balances)])
        refill(self.currency, {each: each for each in held}, usual)
        self.currency.setVisible(shown and len(held) > 1)

    @property
    def chosen(self) -> Filter:
        days, today = self.period.currentData(), QDate.currentDate()
        if days == _ALL:
            return Filter(self.seat.currentData())
        first, last = (
            sorted(field.day for field in self.dates)
            if days == _BETWEEN
            else (today.addDays(1 - days), today)
        )
        return Filter(
            self.seat.currentData(), first.startOfDay().toSecsSinceEpoch(), last.endOfDay().toSecsSinceEpoch()
        )
