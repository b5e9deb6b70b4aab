"""Choosing whose hands History shows, from which days, and in which currency."""

from collections.abc import Sequence

from PySide6.QtCore import QDate, Qt, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.game.seats import shown_name
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import HistoryFilter, StoredSeat
from baccarat_gui.ui.widgets.controls import drop_down, set_drop_down_options
from baccarat_gui.ui.widgets.dates import DayField
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import row, widget_with_layout

# These two periods are special. Any other is a number of days, up to and including today.
# The chosen period is remembered in the saved game by its number.
_ALL_TIME = 0
_BETWEEN_DATES = -1


class FilterBar(QWidget):
    """The drop-down lists for the currency, the player and the period.

    The player and the currency are offered only if there is more than one to choose from. `date_range`
    holds the two date fields. It is not inside the bar, so that the page can put it wherever there is room.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.currency = drop_down({}, accessible_name=tr("Currency"))
        self.seat = drop_down({}, accessible_name=tr("Whose hands to show"))
        for field in (self.currency, self.seat):
            field.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            field.hide()
        periods = {
            _ALL_TIME: tr("All time"),
            1: tr("Today"),
            7: tr("Last 7 days"),
            30: tr("Last 30 days"),
            _BETWEEN_DATES: tr("Between…"),
        }
        self.period = drop_down(periods, accessible_name=tr("Period"))
        self.from_date = DayField(tr("From"))
        self.to_date = DayField(tr("To"))
        self.date_range = widget_with_layout(row(self.from_date, label("–"), self.to_date))
        self.date_range.hide()
        self.setLayout(row(self.currency, self.seat, self.period))

        self.currency.activated.connect(self.changed)
        self.seat.currentIndexChanged.connect(self.changed)
        self.period.currentIndexChanged.connect(self.changed)
        self.from_date.changed.connect(self.changed)
        self.to_date.changed.connect(self.changed)

    @property
    def history_filter(self) -> HistoryFilter:
        """The filter for the chosen player and period. Only Statistics also filters by currency."""
        seat = self.seat.currentData()
        if self.period.currentData() == _ALL_TIME:
            return HistoryFilter(seat=seat)
        first_day, last_day = self._first_and_last_day()
        return HistoryFilter(
            seat=seat,
            since=first_day.startOfDay().toSecsSinceEpoch(),
            until=last_day.endOfDay().toSecsSinceEpoch(),
        )

    @property
    def period_name(self) -> str:
        """The chosen period in words, such as "Last 7 days" or "2026-11-01 – 2026-11-03"."""
        if self.period.currentData() == _BETWEEN_DATES:
            return " – ".join(day.toString(Qt.DateFormat.ISODate) for day in self._first_and_last_day())
        return self.period.currentText()

    def show_everything(self) -> None:
        """Choose "Everyone" and "All time", which are the first options in their lists."""
        self.seat.setCurrentIndex(0)
        self.period.setCurrentIndex(0)

    def offer_players(self, seats: Sequence[StoredSeat]) -> None:
        """List the people who have played, or hide the list if there is only one."""
        options: dict[int | None, str] = {None: tr("Everyone")}
        has_several_players = len(seats) > 1
        if has_several_players:
            for seat in seats:
                name = shown_name(seat.name)
                options[seat.id] = tr("{name} (has left)", name=name) if seat.has_left else name
        set_drop_down_options(self.seat, options)
        self.seat.setVisible(has_several_players)

    def offer_currencies(self, seats: Sequence[StoredSeat], default_currency: str, *, shown: bool) -> None:
        """List the currencies that the players hold. The default is chosen unless another already is."""
        options = {DOLLARS: DOLLARS}
        for seat in seats:
            for currency, _balance in seat.other_balances:
                options[currency] = currency
        set_drop_down_options(self.currency, options, default_currency)
        self.currency.setVisible(shown and self.currency.count() > 1)

    def offer_period(self, *, shown: bool) -> None:
        """Show or hide the period. The date fields are shown with it only if the period is "Between…"."""
        self.period.setVisible(shown)
        self.date_range.setVisible(shown and self.period.currentData() == _BETWEEN_DATES)

    def _first_and_last_day(self) -> tuple[QDate, QDate]:
        """Return the ends of any period but "All time". The two dates may have been typed in either order."""
        period = self.period.currentData()
        if period == _BETWEEN_DATES:
            first_day, last_day = sorted(field.day for field in (self.from_date, self.to_date))
            return first_day, last_day
        today = QDate.currentDate()
        days_before_today = period - 1
        return today.addDays(-days_before_today), today
