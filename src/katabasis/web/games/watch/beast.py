"""The dog as it stands at the gate."""

from katabasis.games.watch.heads import SEATS
from katabasis.games.watch.state import Watch
from katabasis.web.monster import Monster, monster


def beast(watch: Watch) -> Monster:
    shown = watch.shown if watch.bids_open else None
    collar = shown.collar if shown else watch.collar
    pullers = [stake.seat for stake in shown.stakes if stake.goal != shown.call] if shown else []
    seized = bool(shown and collar != shown.leader)
    heads = [SEATS[head] for head in watch.heads]
    return monster(heads, watch.full_stamina - watch.stamina, collar, seized, pullers)
