"""The fold for each event."""

from katabasis.engine.dispatch import Folds
from katabasis.games.watch.evolve import acts, rounds

FOLDS = Folds(acts.folds, rounds.folds)
