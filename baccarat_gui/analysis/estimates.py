"""Estimates from independent trips, each with its 95% confidence interval."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# A normal variable falls within this many standard deviations 19 times in 20.
Z_95 = 1.959964
Sample = NDArray[Any]


class Estimate(NamedTuple):
    """The ends are infinite where there are too few trips to say."""

    value: float
    low: float
    high: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, *sorted((self.low * factor, self.high * factor)))


def _around(value: float, residuals: Sample, scale: float = 1) -> Estimate:
    count = len(residuals)
    if count < 2:
        return Estimate(value, -math.inf, math.inf)
    # Student's t by its expansion about the normal, which matters for a handful of stored shoes.
    z, freedom = Z_95, count - 1
    t = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    half = {1: 12.706, 2: 4.303, 3: 3.182}.get(freedom, t) * float(residuals.std(ddof=1, dtype=np.float64))
    return Estimate(value, value - half / math.sqrt(count) / scale, value + half / math.sqrt(count) / scale)


def mean(sample: Sample) -> Estimate:
    return _around(float(sample.mean(dtype=np.float64)), sample)


def ratio(above: Sample, below: Sample) -> Estimate:
    """Of the two sums, by the delta method."""
    typical = float(below.mean(dtype=np.float64))
    if not typical:
        return Estimate(0, -math.inf, math.inf)
    value = float(above.mean(dtype=np.float64)) / typical
    return _around(value, above - value * below, typical)


def share(happened: Sample) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    count, value = len(happened), float(np.count_nonzero(happened) / len(happened))
    widened = 1 + Z_95**2 / count
    centre = (value + Z_95**2 / (2 * count)) / widened
    half = Z_95 * math.sqrt(value * (1 - value) / count + Z_95**2 / (4 * count**2)) / widened
    return Estimate(value, max(0, centre - half), min(1, centre + half))


def quantile(ordered: Sample, below: float) -> Estimate:
    """From a sorted sample. The interval's ends are the order statistics that bracket the true quantile."""
    count = len(ordered)
    reach = Z_95 * math.sqrt(count * below * (1 - below))
    first, last = math.floor(count * below - reach) - 1, math.ceil(count * below + reach)
    low = float(ordered[first]) if first >= 0 else -math.inf
    high = float(ordered[last]) if last < count else math.inf
    return Estimate(float(ordered[min(count - 1, int(count * below))]), low, high)
