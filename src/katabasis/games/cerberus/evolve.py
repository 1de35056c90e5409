"""Folding events into the state."""

from katabasis.engine.dispatch import Folds
from katabasis.games.cerberus.folds import ballots, monster, rivals, saga, story, trials

FOLDS = Folds(monster.FOLDS, story.FOLDS, ballots.FOLDS, trials.FOLDS, rivals.FOLDS, saga.FOLDS)
