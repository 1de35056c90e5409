"""How the heads shared the rolls, and what they fought over."""

from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from katabasis.engine.game import Outcome
from katabasis.lab.estimates import Estimate, mean, share

FOREGONE = 0.95


class Struggle(NamedTuple):
    """A figure is None if the games have nothing to count for it."""

    busiest_share: float | None
    """In the median game, the share of the rolls that its busiest head led."""
    median_chance: float | None
    foregone_share: float | None
    dominate_success: Estimate | None
    pulls: Estimate | None
    bribes: Estimate | None


def struggle_in(outcomes: Sequence[Outcome]) -> Struggle:
    leads = [Counter(seat for seat, _ in outcome.rolls) for outcome in outcomes if outcome.rolls]
    chances = [chance for outcome in outcomes for _, chance in outcome.rolls if chance is not None]
    tallies = {
        name: [outcome.tallies[name] for outcome in outcomes if name in outcome.tallies]
        for name in ("dominates", "takeovers", "pulls", "bribes")
    }
    tries = sum(tallies["dominates"])
    return Struggle(
        median(max(game.values()) / game.total() for game in leads) if leads else None,
        median(chances) if chances else None,
        sum(chance > FOREGONE for chance in chances) / len(chances) if chances else None,
        share(sum(tallies["takeovers"]), tries) if tries and tallies["takeovers"] else None,
        mean(tallies["pulls"]) if tallies["pulls"] else None,
        mean(tallies["bribes"]) if tallies["bribes"] else None,
    )
