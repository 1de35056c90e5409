"""The rule for each move."""

from katabasis.engine.dispatch import Rules
from katabasis.games.watch.rules import acts, bids, narration, points, rolls

RULES = Rules(acts.rules, bids.rules, rolls.rules, points.rules, narration.rules)
