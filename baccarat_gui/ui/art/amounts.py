"""Estimates of money and of chances, as text."""

from typing import NamedTuple

from baccarat_gui.core.money import DOLLAR, DOLLARS, format_money, format_percent
from baccarat_gui.i18n import tr

# With fewer trips than this, the chance of going broke is uncertain by more than three points.
ENOUGH_TRIPS = 1000


class Amounts(NamedTuple):
    """Estimates of money, which lose their cents once they are large."""

    currency: str = DOLLARS

    def plain(self, cents: float) -> str:
        rounded = round(cents / DOLLAR) * DOLLAR if abs(cents) >= 100 * DOLLAR else round(cents)
        return format_money(rounded, self.currency)

    def net(self, cents: float) -> str:
        return ("+" if round(cents) > 0 else "") + self.plain(cents)


def roughly(share: float) -> str:
    """Never 0% or 100% of something that sometimes happens, or fails to."""
    if 0 < share < 0.0095:
        return tr("under 1%")
    return tr("over 99%") if 0.9905 < share < 1 else format_percent(share, int(0.45 < abs(share - 0.5) < 0.5))


def how_many(share: float, trips: int) -> str:
    """A count where there are few trips, because a percentage of a handful would claim too much."""
    if trips < ENOUGH_TRIPS:
        return tr("{count} of {trips}", count=round(share * trips), trips=trips)
    return roughly(share)
