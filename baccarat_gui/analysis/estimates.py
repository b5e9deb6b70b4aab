"""Estimates with 95% confidence intervals that hold even for a handful of trips, and for rare events."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# A normal variable falls within this many standard deviations of its mean 19 times in 20.
Z_95 = 1.959964
# An array with one number, or one truth value, for each trip.
Observations = NDArray[Any]


class Estimate(NamedTuple):
    """A value and the ends of its 95% interval. An end is infinite if there are too few trips to say."""

    value: float
    low: float = -math.inf
    high: float = math.inf

    @classmethod
    def around(cls, value: float, deviation: float) -> "Estimate":
        """Return the estimate of a value whose error is normal, with this standard deviation."""
        return cls(value, value - Z_95 * deviation, value + Z_95 * deviation)

    @property
    def has_interval(self) -> bool:
        return math.isfinite(self.low) and math.isfinite(self.high)


def estimate_share(happened: Observations) -> Estimate:
    """Estimate how often something happens, from whether it happened on each trip."""
    count = len(happened)
    observed = float(np.count_nonzero(happened) / count)
    return Estimate(observed, _wilson_end(observed, count, sign=-1), _wilson_end(observed, count, sign=1))


def _wilson_end(observed: float, count: int, sign: int) -> float:
    """Return the low end (sign -1) or the high end (sign 1) of Wilson's interval for a share."""
    # Half a trip either way is the continuity correction, which a few trips need.
    corrected = observed + sign / (2 * count)
    if not 0 < corrected < 1:
        return 1.0 if sign > 0 else 0.0
    centre = corrected + Z_95**2 / (2 * count)
    half_width = Z_95 * math.sqrt(corrected * (1 - corrected) / count + Z_95**2 / (4 * count**2))
    return (centre + sign * half_width) / (1 + Z_95**2 / count)


def estimate_quantile(ordered: Observations, share_below: float) -> Estimate:
    """Estimate the value below which a share of all trips fall. The observations must be sorted.

    The interval's ends are the two observations between which the true value lies 19 times in 20.
    """
    count = len(ordered)
    position = count * share_below
    margin = Z_95 * math.sqrt(position * (1 - share_below))
    low_index = math.floor(position - margin) - 1
    high_index = math.ceil(position + margin)
    value = float(ordered[min(count - 1, int(position))])
    low = float(ordered[low_index]) if low_index >= 0 else -math.inf
    high = float(ordered[high_index]) if high_index < count else math.inf
    return Estimate(value, low, high)
