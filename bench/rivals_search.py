"""Search for simple habits that beat the sensible bot at Rivals. Exits 1 at a gain over 5 points."""

import sys
from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

from bench.rivals import print_table
from bench.rivals_games import play
from katabasis.bots import bot_for
from katabasis.bots.cerberus import bot_with
from katabasis.bots.cerberus.rivals.habits import NEVER, SENSIBLE

TOO_GOOD = 0.05
SUBJECTS = {
    "when to pull": (
        {"pulls_below": 0},
        {"pull_rate": 1, "pulls_above": 0.3},
        {"pull_rate": 1, "pulls_below": 7, "pulls_ahead": 2},
        {"pulls_above": 0.7, "pulls_below": NEVER},
    ),
    "whom to back": ({"backs": "self"}, {"vanity": 0.25}, {"memory": 0}, {"memory": 3, "nurture": 0}),
    "when to use a power": ({"power_price": 0.1}, {"power_price": 0.6}),
    "where points go": ({"buys_ego_from": 1}, {"buys_ego_from": 4}, {"guards_ego_from": NEVER}),
    "when to Dominate": ({"dominates_for": NEVER}, {"dominates_for": 1.9}, {"seizes_from": 5}),
    "bribes": ({"bribes_for": NEVER}, {"bribes_for": 0.5}, {"price": 0}, {"price": 4}),
    "what to vote for": ({"caution": 0}, {"caution": 3}, {"greed": 3}, {"confides": False}),
}


def in_step(bot, game, moves):
    """Seeds each move by where it is made, so that games which part ways still meet the same luck."""

    def answer(q):
        s = q.known
        place = s.title, s.phase, q.seat if s.phase in ("pick", "vote") else ""
        moves[place] += 1
        q.rng.seed(f"{game}/{place}/{moves[place]}")
        return bot(q)

    return answer


class Search:
    def __init__(self, stories, seed):
        self.stories, self.seed = stories, seed
        self.wins = cache(self._wins)

    def _wins(self, habits, number):
        """The games go through every seat of a story, then on to the next story."""
        story, moves = self.stories[number // 3 % len(self.stories)], Counter()
        bots = (in_step(bot, (self.seed, number), moves) for bot in (bot_for("cerberus"), bot_with(habits)))
        night = play(story, number, *bots, seed=self.seed)
        return night.odd_seat in night.outcome.winners

    def gains(self, changes, numbers):
        habits = replace(SENSIBLE, **changes)
        return [self.wins(habits, number) - self.wins(SENSIBLE, number) for number in numbers]

    def halve(self, field, games, survivors):
        """Successive halving: the better half stays, and plays twice as many games."""
        while len(field) > survivors:
            gains = [fmean(self.gains(changes, range(games))) for changes in field]
            ranked = sorted(zip(gains, field, strict=True), key=lambda pair: -pair[0])
            field = [changes for _, changes in ranked[: max(survivors, len(field) // 2)]]
            leaders = "; ".join(f"{name_of(changes)} {100 * gain:+.0f}" for gain, changes in ranked[:4])
            print(f"{len(ranked)} habits, {games} games: {leaders}", file=sys.stderr, flush=True)
            games *= 2
        return field


def name_of(changes):
    return ", ".join(f"`{name}={'never' if value == NEVER else value}`" for name, value in changes.items())


def candidates(mixtures, seed):
    """Each habit alone, and mixtures of three."""
    rng, subjects = Random(seed), list(SUBJECTS.values())
    mixed = [
        {name: value for subject in rng.sample(subjects, 3) for name, value in rng.choice(subject).items()}
        for _ in range(mixtures)
    ]
    return [changes for subject in subjects for changes in subject] + mixed


def main():
    parser = ArgumentParser("python -m bench.rivals_search", description=__doc__)
    parser.add_argument("--stories", nargs="+", default=["typhon", "tantalus", "rematch"], metavar="STORY")
    parser.add_argument("--games", type=int, default=90, help="for each habit, in the first round")
    parser.add_argument("--final", type=int, default=1800, help="fresh games for each of the last two")
    parser.add_argument("--mixtures", type=int, default=8)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    field = Search(given.stories, given.seed).halve(candidates(given.mixtures, given.seed), given.games, 2)
    # The games that chose the finalists flatter them, so they are measured on others.
    final, numbers = Search(given.stories, f"{given.seed}/final"), range(given.final)
    results = [(changes, final.gains(changes, numbers)) for changes in field]
    usual = fmean(final.wins(SENSIBLE, number) for number in numbers)
    rows = []
    for changes, gains in results:
        gain, reach = 100 * fmean(gains), 196 * stdev(gains) / sqrt(len(gains))
        interval = f"{gain:+.1f} ({gain - reach:+.1f} to {gain + reach:+.1f})"
        rows.append((name_of(changes), f"{usual + fmean(gains):.1%}", f"{usual:.1%}", interval))
    print_table(
        ("Habit", f"Wins, of {given.final:,} games", "Sensible, in its place", "Gain, in points"), rows
    )
    return any(fmean(gains) > TOO_GOOD for _, gains in results)


if __name__ == "__main__":
    sys.exit(main())
