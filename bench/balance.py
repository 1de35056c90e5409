"""The tables of docs/balance.md, as Markdown. Exits 1 if a story's good endings are off target."""

import sys
from argparse import ArgumentParser
from functools import cache
from statistics import fmean

from katabasis import odds
from katabasis.content import our_library
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.cerberus.text.arithmetic import percent
from katabasis.lab.report import report_on
from katabasis.lab.simulation import simulate
from katabasis.lab.trials import Trial, cast_of, read_kinds
from katabasis.odds.fates import fated_by_level

FEWEST_GOOD, MOST_GOOD = 0.55, 0.80
LONG_STORIES = ("typhon", "rematch")
HEROES = ((1, 4, "1d8+2", 15), (3, 5, "1d8+3", 16), (5, 7, "2d6+4", 18), (9, 9, "4d6+5", 20))


def table(title, header, rows):
    print(f"\n## {title}\n\n| {' | '.join(map(str, header))} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def shares(chances):
    return [percent(float(chance)) for chance in chances]


class Study:
    def __init__(self, games, workers):
        self.games, self.workers = games, workers
        self.stories = {key: one for key, one in our_library().shelf(Adventure).items() if not one.saga_only}
        self.report = cache(self._report)

    def _report(self, story, bots="sensible", **options):
        trial = Trial("cerberus", {"adventure": story, **options}, read_kinds(bots))
        played = list(simulate(trial, self.games, self.workers))
        return report_on(trial, cast_of(trial), played), fmean(
            game.outcome.tallies["dominates"] > 0 for game in played
        )

    def good(self, *words, **options):
        return percent(self.report(*words, **options)[0].survived.value)

    def story(self, story):
        report, dominated = self.report(story.id)
        good = f"{self.good(story.id)} ({report.survived.range('.0%')})"
        return story.title, good, round(report.moves / report.games), percent(dominated)

    def on_target(self):
        return all(FEWEST_GOOD <= self.report(key)[0].survived.value <= MOST_GOOD for key in self.stories)


def stories(study):
    header = "Story", "Good endings", "Moves, all seats", "Games with a Dominate"
    table("The stories", header, map(study.story, study.stories.values()))


def snowball(study):
    psyches, foe = range(2, 9), (4, 6, 4)
    rows = [
        ("One round", *shares(odds.round(psyche, 5, foe) for psyche in psyches)),
        ("The fight, alone", *shares(odds.fight(psyche, 3, 5, 5, foe) for psyche in psyches)),
        (
            "The fight, with best play",
            *shares(odds.best([(psyche, 3), (3, 3), (3, 3)], 5, 5, foe) for psyche in psyches),
        ),
    ]
    table("Psyche snowballs", ("Ena's Psyche, against 4/6/4", *psyches), rows)


def leading(study):
    habits = (
        ("Ena always leads", "champion", {}),
        ("The heads take turns", "turns", {}),
        ("They take turns, but Dio buys Ego and Dominates", "turns,selfish,turns", {}),
        ("Every head for itself", "selfish", {}),
        ("Ena always leads, cap 6", "champion", {"cap": "6"}),
        ("The heads take turns, cap 6", "turns", {"cap": "6"}),
        ("Ena always leads, cap 4", "champion", {"cap": "4"}),
        ("The heads take turns, cap 4", "turns", {"cap": "4"}),
    )
    rows = (
        (habit, f"`{bots}`", *(study.good(story, bots, **options) for story in LONG_STORIES))
        for habit, bots, options in habits
    )
    table("Who should lead", ("Habit", "Bots", *(study.stories[key].title for key in LONG_STORIES)), rows)


def dominating(study):
    egos = range(5, 9)
    rows = [
        (f"Rivals at {rival}", *shares(odds.dominate(ego, (rival, rival)) for ego in egos))
        for rival in (3, 5)
    ]
    table("Dominate", ("Challenger's Ego", *egos), rows)


def control(study):
    ways = (("team", "agree"), ("team", "contested"), ("team", "bid"), ("rival", "bid"))
    rows = (
        (story.title, *(study.good(key, bots, control=control) for bots, control in ways))
        for key, story in study.stories.items()
        if len(study.report(key)[0].cast.players) > 1
    )
    table("Control", ("Story", "`agree`", "`contested`", "`bid`, united", "`bid`, split"), rows)


def death(study):
    wins = range(6)
    rows = [
        ("Level {}, attack +{}, {}, DC {}".format(*hero), *shares(odds.death(*hero, won) for won in wins))
        for hero in HEROES
    ]
    additive = shares(odds.death(*HEROES[1], won, "additive") for won in wins)
    table("Death", ("Earlier wins", *wins), [*rows, ("The level 3 hero, with additive hardening", *additive)])


def fates(study):
    levels = range(2, 9)
    rows = [
        (f"Luck {'±' if luck else ''}{luck}", *shares(fated_by_level(luck)[level] for level in levels))
        for luck in range(4)
    ]
    table("Fates", ("By level", *levels), rows)


def main():
    sections = {one.__name__: one for one in (stories, snowball, leading, dominating, control, death, fates)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=sections, default=list(sections))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    study = Study(given.games, given.workers)
    for name in given.only:
        sections[name](study)
    return "stories" in given.only and not study.on_target()


if __name__ == "__main__":
    sys.exit(main())
