"""Estimates with 95% confidence intervals that hold for a handful of trips, and for rare busts."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# A normal variable falls within this many standard deviations 19 times in 20.
Z_95 = 1.959964
Observations = NDArray[Any]


class Estimate(NamedTuple):
    """The ends are infinite where there are too few trips to say."""

    value: float
    low: float = -math.inf
    high: float = math.inf

    @classmethod
    def around(cls, value: float, deviation: float) -> "Estimate":
        return cls(value, value - Z_95 * deviation, value + Z_95 * deviation)

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low) and math.isfinite(self.high)


def share(happened: Observations) -> Estimate:
    """Wilson's interval, with the continuity correction that a few trips need."""
    count, value = len(happened), float(np.count_nonzero(happened) / len(happened))

    def end(way: int) -> float:
        near = value + way / (2 * count)
        if not 0 < near < 1:
            return float(way > 0)
        half = Z_95 * math.sqrt(near * (1 - near) / count + Z_95**2 / (4 * count**2))
        return (near + Z_95**2 / (2 * count) + way * half) / (1 + Z_95**2 / count)

    return Estimate(value, end(-1), end(1))


def quantile(ordered: Observations, below: float) -> Estimate:
    """From a sorted sample. The interval's ends are the order statistics that bracket the true quantile."""
    count = len(ordered)
    reach = Z_95 * math.sqrt(count * below * (1 - below))
    first, last = math.floor(count * below - reach) - 1, math.ceil(count * below + reach)
    low = float(ordered[first]) if first >= 0 else -math.inf
    high = float(ordered[last]) if last < count else math.inf
    return Estimate(float(ordered[min(count - 1, int(count * below))]), low, high)
