"""The targets of Rivals, as the Markdown of docs/balance.md. Exits 1 if one is missed."""

import sys
from argparse import ArgumentParser
from collections import Counter, defaultdict
from statistics import fmean
from typing import NamedTuple

from bench.rivals_games import good, nights, odd_wins
from katabasis.content import our_library
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.lab.estimates import mean, share
from katabasis.lab.struggle import struggle_in

TABLES = (
    ("never pulls or Dominates", "peaceful", "8 or more points higher", lambda gap, _: gap >= 0.08),
    ("has one champion", "champion", "15 or more points lower", lambda gap, _: gap <= -0.15),
    ("is all selfish", "selfish", "under 20%", lambda _, value: value < 0.20),
    ("takes options at random", "careless", "10 or more points lower", lambda gap, _: gap <= -0.10),
)
ODD_HEADS = (
    ("never pulls", "steady"),
    ("never Dominates", "meek"),
    ("always pulls", "contrary"),
    ("plays at random", "random"),
)


class Row(NamedTuple):
    about: str
    target: str
    measured: str
    met: bool

    @property
    def cell(self):
        return self.measured if self.met else f"**MISS** {self.measured}"


def shown(estimate):
    return f"{estimate.value:.1%} ({100 * estimate.low:.0f} to {100 * estimate.high:.0f})"


def first_row(played):
    home = good(played)
    return Row("good endings, sensible table", "55 to 75%", shown(home), 0.55 <= home.value <= 0.75)


def busiest_row(played, most):
    busiest = struggle_in([night.outcome for night in played]).busiest_share
    return Row(
        "the busiest head's share of rolls, median", f"{most:.0%} or less", f"{busiest:.1%}", busiest <= most
    )


def sensible_rows(played):
    outcomes = [night.outcome for night in played]
    struggle, tries = struggle_in(outcomes), mean([one.tallies["dominates"] for one in outcomes])
    chance, foregone = struggle.median_chance, struggle.foregone_share
    success = struggle.dominate_success or share(0, 0)
    winners = Counter(seat for one in outcomes for seat in one.winners)
    wins = [winners[one.head] / max(winners.total(), 1) for one in played[0].reckonings]
    yield busiest_row(played, 0.5)
    yield Row("a roll's chance, median", "60 to 80%", f"{chance:.1%}", 0.6 <= chance <= 0.8)
    yield Row("rolls with a chance over 95%", "10% or less", f"{foregone:.1%}", foregone <= 0.1)
    yield Row(
        "Dominates a game", "1.5 or more", f"{tries.value:.2f} ({tries.range('.1f')})", tries.value >= 1.5
    )
    yield Row("Dominates that succeed", "40 to 70%", shown(success), 0.4 <= success.value <= 0.7)
    fair = all(0.26 <= one <= 0.40 for one in wins)
    yield Row("share of wins: Ena, Dio, Tria", "26 to 40%", ", ".join(f"{one:.1%}" for one in wins), fair)
    yield Row(
        "pulls and paid bribes a game", "", f"{struggle.pulls.value:.1f}, {struggle.bribes.value:.1f}", True
    )


def long_rows(story, games, played, quick):
    home = good(played).value
    yield first_row(played)
    for about, kind, target, meets in () if quick else TABLES:
        other = good(nights(story, games, kind))
        met = meets(other.value - home, other.value)
        yield Row(f"the same, if it {about} (`{kind}`)", target, shown(other), met)
    yield from sensible_rows(played)
    yield Row("games that one sensible head wins", "", f"{home / 3:.1%}", True)
    for about, kind in () if quick else ODD_HEADS:
        wins = odd_wins(nights(story, games, odd=kind))
        yield Row(f"the same, if it alone {about} (`{kind}`)", "less", shown(wins), wins.value < home / 3)


def print_table(header, rows):
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def print_for_writers(played):
    wishes, treats = defaultdict(list), defaultdict(list)
    for night in played:
        for one in night.reckonings:
            won = one.head in night.outcome.winners
            wishes[one.wish or "(no Wishes)"].append((one.granted, won))
            treats[f"craves {one.craving}"].append((one.open, one.secret, one.total, won))
            treats[one.head].append((one.open, one.secret, one.total, won))
    for header, groups, forms in (
        (("Wish", "Comes true", "Wins"), wishes, (".0%", ".0%")),
        (("Head", "Open treats", "Secret treats", "In all", "Wins"), treats, (".1f", ".1f", ".1f", ".0%")),
    ):
        means = {name: map(fmean, zip(*rows, strict=True)) for name, rows in sorted(groups.items())}
        print_table(header, ((name, *map(format, values, forms)) for name, values in means.items()))
    outcomes = [night.outcome for night in played]
    for title, counts in (
        ("Ending", Counter(one.ending + " (bad)" * (not one.survived) for one in outcomes)),
        ("Setback", Counter(place for one in outcomes for place in set(one.setbacks))),
    ):
        print_table(
            (title, "Games"), ((name, f"{n / len(played):.0%}") for name, n in counts.most_common(10))
        )


def seatings(story):
    """Each table that the story allows, with its options."""
    monster = our_library().shelf(Monster)[story.monster]
    return [(size, {"heads": size}) for size in monster.sizes if size > 1]


def main():
    stories = {
        key: one for key, one in our_library().shelf(Adventure).items() if seatings(one) and not one.saga_only
    }
    parser = ArgumentParser("python -m bench.rivals", description=__doc__)
    parser.add_argument("stories", nargs="*", metavar="STORY", help=f"{', '.join(stories)}; by default, all")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument(
        "--quick", action="store_true", help="only the sensible table, with its Wishes and endings"
    )
    given = parser.parse_args()
    if unknown := set(given.stories) - set(stories):
        parser.error(f"there is no story for Rivals called {' or '.join(sorted(unknown))}")
    if given.games < 1:
        parser.error("--games must be 1 or more")
    long, short = {}, {}
    for story in map(stories.get, given.stories or stories):
        for size, options in seatings(story):
            played = nights(story.id, given.games, **options)
            if story.monster == "cerberus":
                long[story.title] = list(long_rows(story.id, given.games, played, given.quick))
            else:
                short[story.title, str(size)] = (
                    first_row(played),
                    busiest_row(played, 0.7 if size == 2 else 0.6),
                )
            if given.quick:
                print(f"\n{story.title}, {size} heads")
                print_for_writers(played)
    if long:
        lines = zip(*long.values(), strict=True)
        header = f"Three heads, {given.games:,} games a figure", "Target", *long
        print_table(header, ((rows[0].about, rows[0].target, *(row.cell for row in rows)) for rows in lines))
    if short:
        header = "Story", "Heads", "Good endings: 55 to 75%", "Busiest head: 60% or less (70% of two)"
        print_table(header, ((*name, *(row.cell for row in rows)) for name, rows in short.items()))
    missed = sum(not row.met for rows in (*long.values(), *short.values()) for row in rows)
    print(f"\n{missed} missed." if missed else "\nEvery target passes.", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
