"""The Long Watch's balance targets, as Markdown, over as many games as given. Exits 1 on a miss."""

import sys
from collections import Counter
from functools import cache
from math import sqrt
from statistics import mean, median, stdev
from typing import NamedTuple

from katabasis.bots import bot_for
from katabasis.content import our_library
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import deck
from katabasis.games.watch.chances import chances_of
from katabasis.games.watch.game import GAME
from katabasis.games.watch.heads import HEADS
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, run_bots

GAMES = 2000
SEED = 1
SIZES = range(2, len(HEADS) + 1)


class Night(NamedTuple):
    ending: str
    winners: tuple[str, ...]
    odd_seat: str
    dominates: int
    length: int
    late_chances: list[float]
    rounds: int
    splits: int
    upsets: int
    finale: str


def play(number, kind, odd, heads, level):
    """The odd bot's seat moves on with each game, so that no power favours it."""
    luck = Luck(f"{SEED}/{number}")
    table = new_table(GAME, {"heads": heads, "level": level}, our_library(), luck)
    odd_seat = HEADS[number % heads]
    bots = {head: bot_for("watch", odd if odd and head == odd_seat else kind) for head in HEADS[:heads]}
    chances, contests, splits, upsets = [], 0, 0, 0
    for turn in run_bots(table, bots, luck):
        watch = table.truth
        if watch.phase == "roll" and watch.act >= 3:
            chances.append(sum(chances_of(watch, watch.showdown.stakes)))
        for event, _ in turn.entries:
            contests += isinstance(event, ev.CollarContested)
            splits += isinstance(event, ev.ChallengesMade)
            upsets += isinstance(event, ev.RoundWon) and event.goal != watch.showdown.call
    end, length = watch.end, watch.rounds + contests
    return Night(
        end.ending.title,
        end.winners,
        odd_seat,
        watch.dominates,
        length,
        chances,
        watch.rounds,
        splits,
        upsets,
        watch.foretold.id,
    )


class Nights(list):
    def share(self, count):
        return 100 * sum(map(count, self)) / len(self)

    @property
    def survived(self):
        return self.share(lambda night: bool(night.winners))

    def wins(self, seat=None):
        """Of all games, a tie being split. By default, the odd bot's."""
        return self.share(lambda n: n.winners.count(seat or n.odd_seat) / max(len(n.winners), 1))

    def seat_shares(self, heads):
        return [100 * self.wins(head) / self.survived for head in HEADS[:heads]]

    @property
    def late_chance(self):
        return 100 * median(chance for night in self for chance in night.late_chances)

    @property
    def dominates(self):
        return mean(night.dominates for night in self)

    @property
    def endings(self):
        counts = Counter(night.ending for night in self)
        return [100 * counts[ending.title] / len(self) for ending in deck(our_library()).endings]

    @property
    def length(self):
        return median(night.length for night in self if night.winners)

    def ratio(self, part, whole):
        return 100 * sum(getattr(n, part) for n in self) / sum(getattr(n, whole) for n in self)

    def margin(self, figure):
        """Half the 95% interval of a figure's mean."""
        return 1.96 * stdev(map(figure, self)) / sqrt(len(self))

    @property
    def upset_margin(self):
        """The rounds of one game are not independent, so the game is the unit."""
        rate, splits = self.ratio("upsets", "splits") / 100, mean(night.splits for night in self)
        return 100 * self.margin(lambda night: night.upsets - rate * night.splits) / splits


def nights(games, kind="sensible", odd=None, heads=3, level="normal"):
    return _nights(games, kind, odd, heads, level)


@cache
def _nights(games, *table):
    return Nights(play(number, *table) for number in range(games))


def percents(*figures):
    return ", ".join(f"{figure:.1f}%" for figure in figures)


def targets(games):
    usual = nights(games)
    random, selfish, champion = (nights(games, kind).survived for kind in ("random", "selfish", "champion"))
    mixed = [nights(games, odd=kind) for kind in ("team", "selfish")]
    odd = [table.wins() for table in mixed]
    # A sensible bot both at the same table and at a table of its own kind.
    beside = [(table.survived - table.wins()) / 2 for table in mixed]
    survived, seats = usual.survived, usual.seat_shares(3)
    return [
        ("sensible table survives", "60 to 80%", percents(survived), 60 <= survived <= 80),
        ("random table survives", "under 25%", percents(random), random < 25),
        ("selfish table survives", "20 points below sensible", percents(selfish), selfish <= survived - 20),
        (
            "champion table survives",
            "10 points below sensible",
            percents(champion),
            champion <= survived - 10,
        ),
        ("share of wins: Ena, Dio, Tria", "28 to 39%", percents(*seats), all(28 <= s <= 39 for s in seats)),
        *(
            (
                f"one {kind} bot among sensible ones wins",
                "less than a sensible one",
                f"{percents(wins)}, against {percents(rival)} beside it "
                f"and {percents(survived / 3)} in its place",
                wins < min(rival, survived / 3),
            )
            for kind, wins, rival in zip(("team", "selfish"), odd, beside, strict=True)
        ),
        (
            "chance of a round in Act III and the Finale, median",
            "50 to 80%",
            percents(usual.late_chance),
            50 <= usual.late_chance <= 80,
        ),
        ("Dominate attempts a game", "2 or more", f"{usual.dominates:.2f}", usual.dominates >= 2),
        (
            "Good Dog, Open Gate, Beast Unchained, Empty Kennel",
            "each 10% or more",
            percents(*usual.endings),
            min(usual.endings) >= 10,
        ),
        (
            "rounds and Dominate contests in a survived game, median",
            "20 to 30",
            f"{usual.length:g}",
            20 <= usual.length <= 30,
        ),
    ]


def size(games, heads):
    table = nights(games, heads=heads)
    seats = table.seat_shares(heads)
    return (
        heads,
        percents(table.survived),
        f"{min(seats):.0f} to {max(seats):.0f}%",
        percents(table.late_chance),
        f"{table.dominates:.2f}",
        percents(table.ratio("splits", "rounds")),
        percents(table.ratio("upsets", "splits")),
        percents(min(table.endings)),
        f"{table.length:g}",
    )


def struggle(table):
    """The targets that hold at every size, with 95% intervals."""
    upsets, lived = (
        table.ratio("upsets", "splits"),
        100 * table.margin(lambda night: int(bool(night.winners))),
    )
    return (
        f"{table.survived:.0f} ± {lived:.0f}%",
        f"{table.dominates:.1f} ± {table.margin(lambda night: night.dominates):.1f}",
        f"{upsets:.0f} ± {table.upset_margin:.0f}%",
        "yes" if upsets >= 20 and table.dominates >= 1.5 else "no",
    )


def finales(games):
    for heads in SIZES:
        table = nights(games, heads=heads)
        yield heads, "any", *struggle(table)
        for card in deck(our_library()).finales:
            yield heads, card.foe.name, *struggle(Nights(night for night in table if night.finale == card.id))


def levels(games):
    for name, kind, odd in (
        ("three sensible", "sensible", None),
        ("one selfish, two sensible", "sensible", "selfish"),
        ("one random, two sensible", "sensible", "random"),
        ("three selfish", "selfish", None),
        ("three random", "random", None),
    ):
        yield name, *(percents(nights(games, kind, odd, 3, level).survived) for level in ("normal", "gentle"))


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()


def main(games):
    rows = targets(games)
    print_table(
        ("Three heads", "Target", "Measured"),
        [(test, target, measured + ("" if met else " (missed)")) for test, target, measured, met in rows],
    )
    columns = (
        "Heads|Survives|A seat's wins|Late chance|Dominates|Split rounds|Challengers win|Rarest ending|Length"
    )
    print_table(columns.split("|"), [size(games, heads) for heads in SIZES])
    each = list(finales(games))
    print_table(("Heads", "Finale", "Survives", "Dominates", "Challengers win", "Both met"), each)
    print_table(("Table survives", "Normal", "Gentle"), levels(games))
    return int(not all(met for *_, met in rows) or any(met == "no" for *_, met in each))


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else GAMES))
