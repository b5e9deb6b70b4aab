"""Estimates of money and of chances, as text."""

from typing import NamedTuple

from baccarat_gui.core.money import DOLLAR, DOLLARS, format_money, format_percent
from baccarat_gui.i18n import tr

# With fewer trips than this, the chance of going broke is uncertain by more than three points.
ENOUGH_TRIPS = 1000
_ROUNDS_TO_ONE_PERCENT = 0.0095


class Amounts(NamedTuple):
    """Estimates of money, which lose their cents once they are large."""

    currency: str = DOLLARS

    def plain(self, cents: float) -> str:
        rounded = round(cents / DOLLAR) * DOLLAR if abs(cents) >= 100 * DOLLAR else round(cents)
        return format_money(rounded, self.currency)

    def net(self, cents: float) -> str:
        return ("+" if round(cents) > 0 else "") + self.plain(cents)


def roughly(share: float) -> str:
    """A percentage that is never rounded to 0% or 100% unless it is exactly that."""
    if 0 < share < _ROUNDS_TO_ONE_PERCENT:
        return tr("under 1%")
    if 0 < 1 - share < _ROUNDS_TO_ONE_PERCENT:
        return tr("over 99%")
    is_near_an_end = 0.45 < abs(share - 0.5) < 0.5  # under 5% or over 95%
    return format_percent(share, 1 if is_near_an_end else 0)


def how_many(share: float, trips: int) -> str:
    """A count where there are few trips, because a percentage of a handful would claim too much."""
    if trips < ENOUGH_TRIPS:
        return tr("{count} of {trips}", count=round(share * trips), trips=trips)
    return roughly(share)
