"""The targets of The Leash, as the Markdown of docs/balance.md. Exits 1 if one is missed."""

import sys
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean

from bench.rivals import Row, print_table, shown
from katabasis.bots import bot_for
from katabasis.content import our_library
from katabasis.games import game_named
from katabasis.lab.estimates import share
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, run_bots, seat_ids


def saga(number):
    """The true state at its end."""
    luck = Luck(f"1/{number}")
    table = new_table(game_named("cerberus"), {"saga": True}, our_library(), luck)
    for _ in run_bots(table, dict.fromkeys(seat_ids(table), bot_for("cerberus")), luck):
        continue
    return table.truth


def came_from_last(end):
    """Alone in last place before the last night, and Best Head after it."""
    banked = {head: end.saga.banked(head) for head in end.heads}
    return [head for head in banked if banked[head] == min(banked.values())] == [end.rivalry.best]


def rows(ends):
    count, endings = len(ends), Counter(end.ending.title for end in ends)
    common = sum(times >= count / 10 for times in endings.values())
    yield Row("endings that come up in 10% or more", "4 or more", str(common), common >= 4)
    hearts = Counter(end.saga.hearts[end.rivalry.best].id for end in ends if end.rivalry.best)
    for heart in ("stay", "run", "throne"):
        wins = share(hearts[heart], hearts.total())
        yield Row(
            f"share of wins for the Heart `{heart}`", "26 to 40%", shown(wins), 0.26 <= wins.value <= 0.4
        )
    comebacks = share(sum(map(came_from_last, ends)), count)
    yield Row(
        "sagas won by the head that was last after night 4",
        "10% or more",
        shown(comebacks),
        comebacks.value >= 0.1,
    )
    treats = fmean(one.total for end in ends for night in end.saga.past for one in night.reckonings)
    yield Row(
        "a head's treats in a night; a Heart's worth", "", f"{treats:.1f}; {ends[0].saga.heart_worth}", True
    )
    tracks = (fmean(getattr(end.saga, track) for end in ends) for track in ("loyalty", "longing"))
    yield Row("Loyalty and Longing on the last night", "", ", ".join(f"{mean:.1f}" for mean in tracks), True)
    for title, times in endings.most_common():
        yield Row(f"ends with *{title}*", "", f"{times / count:.0%}", True)


def main():
    parser = ArgumentParser("python -m bench.saga", description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args().games
    found = list(rows([saga(number) for number in range(games)]))
    print_table(
        (f"{games:,} sagas, sensible bots", "Target", "Measured"),
        ((x.about, x.target, x.cell) for x in found),
    )
    return not all(row.met for row in found)


if __name__ == "__main__":
    sys.exit(main())
