"""How the gate ends for bots, as the Markdown of docs/gate.md. Exits 1 if an ending is never met."""

import sys
from argparse import ArgumentParser
from collections import Counter
from statistics import fmean

from bench.rivals import print_table
from katabasis.engine.game import SPECTATOR
from katabasis.games.cerberus.events import SceneEntered
from tests.gate.parties import NAMES, party_of, played_by_bots, story_of

ENDINGS = 7
PARTIES = {
    "1 of level 1": {"names": NAMES[:1], "level": 1, "souls": (), "talisman": False},
    "3 of level 3": {"names": NAMES[:3], "level": 3, "souls": ("blue", "red"), "talisman": False},
    "4 of level 5, Talisman": {"names": NAMES[:4], "level": 5},
    "6 of level 9, Talisman": {"names": NAMES[:6], "level": 9},
}


def main():
    parser = ArgumentParser("python -m bench.gate", description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    games, endings, scenes = parser.parse_args().games, [], []
    for party in PARTIES.values():
        tables = list(played_by_bots(story_of(party_of(**party)), games))
        endings.append(Counter(table.truth.ending.title for table in tables))
        read = (sum(isinstance(event, SceneEntered) for _, event in one.history(SPECTATOR)) for one in tables)
        scenes.append(f"{fmean(read):.1f}")
    titles = [title for title, _ in sum(endings, Counter()).most_common()]
    rows = [(title, *(f"{one[title] / games:.0%}" for one in endings)) for title in titles]
    print_table((f"{games} games a party", *PARTIES), [*rows, ("Scenes in a game", *scenes)])
    return len(titles) < ENDINGS


if __name__ == "__main__":
    sys.exit(main())
