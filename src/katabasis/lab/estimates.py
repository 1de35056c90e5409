"""What a sample of games says about all games, with 95% confidence intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def range(self, form: str) -> str:
        return f"{self.low:{form}} to {self.high:{form}}"


def share(count: float, among: int) -> Estimate:
    """Wilson's interval, which stays honest for shares near 0 and 1."""
    if not among:
        return Estimate(0, 0, 1)
    value, pull = count / among, _Z**2 / among
    middle = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, middle - reach if count else 0, middle + reach if count < among else 1)


def mean(counts: Sequence[int]) -> Estimate:
    value = fmean(counts)
    reach = _Z * stdev(counts) / sqrt(len(counts)) if len(counts) > 1 else 0
    return Estimate(value, max(value - reach, 0), value + reach)
