"""Text for estimates of money and of chances, rounded so that it claims no more than is known."""

from typing import NamedTuple

from baccarat_gui.core.money import DOLLAR, DOLLARS, format_money, format_percent
from baccarat_gui.i18n import tr

# With fewer trips than this, the chance of going broke is uncertain by more than three points.
ENOUGH_TRIPS = 1000
_DROP_CENTS_FROM = 100 * DOLLAR
_ROUNDS_TO_ONE_PERCENT = 0.0095
# A share further than this from a half is under 5% or over 95%.
_FAR_FROM_A_HALF = 0.45


class MoneyEstimateText(NamedTuple):
    """Writes estimates of money in one currency. An amount of 100 or more is rounded to a whole number."""

    currency: str = DOLLARS

    def plain(self, cents: float) -> str:
        """Return the amount with no plus sign, such as "$12.50" or "$340"."""
        if abs(cents) >= _DROP_CENTS_FROM:
            return format_money(round(cents / DOLLAR) * DOLLAR, self.currency)
        return format_money(round(cents), self.currency)

    def signed(self, cents: float) -> str:
        """Return the amount with a plus sign if it is a gain."""
        sign = "+" if round(cents) > 0 else ""
        return sign + self.plain(cents)


def rough_percent(share: float) -> str:
    """Return a share from 0 to 1 as a percentage, which is 0% or 100% only if it is exactly that."""
    if 0 < share < _ROUNDS_TO_ONE_PERCENT:
        return tr("under 1%")
    if 0 < 1 - share < _ROUNDS_TO_ONE_PERCENT:
        return tr("over 99%")
    is_near_an_end = _FAR_FROM_A_HALF < abs(share - 0.5) < 0.5
    decimal_places = 1 if is_near_an_end else 0
    return format_percent(share, decimal_places)


def share_of_trips_text(share: float, trips: int) -> str:
    """Return a share of some trips as a percentage, or as a count such as "3 of 20" if the trips are few.

    A percentage of a handful of trips would claim too much.
    """
    if trips < ENOUGH_TRIPS:
        return tr("{count} of {trips}", count=round(share * trips), trips=trips)
    return rough_percent(share)
