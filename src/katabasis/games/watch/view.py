"""What a seat is shown."""

from typing import Any

from katabasis.games.watch.acts import score_of
from katabasis.games.watch.cards import ACT_NAMES
from katabasis.games.watch.chances import chances_of, collar_chances, pool
from katabasis.games.watch.events import Head
from katabasis.games.watch.heads import POWER
from katabasis.games.watch.narration import cues, outcome_cues
from katabasis.games.watch.offers import has_power
from katabasis.games.watch.rounds import contenders
from katabasis.games.watch.state import Watch


def view(watch: Watch, seat: str) -> dict[str, Any]:
    return {
        "act": watch.act,
        "act_name": ACT_NAMES[watch.act - 1],
        "phase": watch.phase,
        "stamina": watch.stamina,
        "full_stamina": watch.full_stamina,
        "order": watch.order,
        "obeyed": watch.obeyed,
        "piled": watch.piled,
        "introducer": watch.introducer,
        "collar": watch.collar,
        "card": watch.card,
        "foe_stamina": watch.foe_stamina,
        "extra_hits": watch.extra_hits,
        "call": watch.call if watch.phase in ("bid", "sight", "dominate", "roll") else None,
        "heads": [_head(watch, head) for head in watch.heads],
        "you": next((_secrets(watch, head) for head in watch.heads if head == seat), None),
        "showdown": watch.shown,
        "pools": _pools(watch),
        "chances": _chances(watch),
        "rounds": watch.rounds,
        "cues": cues(watch),
        "outcome_cues": outcome_cues(watch),
        "said": watch.said,
        "end": watch.end,
    }


def _head(watch: Watch, head: Head) -> dict[str, Any]:
    return {
        "seat": head,
        "power": POWER[head],
        "power_ready": has_power(watch, head),
        "psyche": watch.psyche[head],
        "ego": watch.ego[head],
        "influence": watch.influence[head],
        "ready": watch.ready[head],
        "bones": watch.bones[head],
        "has_bid": watch.phase == "bid" and head not in watch.waiting,
        "owed": watch.owed.get(head, 0),
    }


def _secrets(watch: Watch, head: Head) -> dict[str, Any]:
    desire = watch.desires[head]
    return {
        "desire": desire,
        "worth": desire.worth,
        "score": score_of(watch, head),
        "hand": watch.hand,
        "bid": watch.sealed.get(head),
    }


def _pools(watch: Watch) -> dict[Head, int]:
    """The dice that each head rolls in the round that is shown."""
    if not (shown := watch.shown):
        return {}
    collar = shown.contest.holder if shown.contest else shown.leader
    return {stake.seat: pool(stake, collar) for stake in shown.stakes}


def _chances(watch: Watch) -> dict[str, Any] | None:
    """Once the bids are open: that each goal wins the round as things stand, and each claim the Collar."""
    if watch.phase not in ("sight", "dominate", "roll"):
        return None
    stakes = watch.showdown.stakes
    chances = chances_of(watch, stakes)
    side = next(stake.goal for stake in stakes if stake.seat == watch.collar)
    rivals = contenders(watch) if watch.phase == "dominate" else ()
    claims = collar_chances(tuple(watch.ego[head] for head in rivals))
    return {
        "round": round(sum(chances), 4),
        "goals": {side: round(chances.collar, 4), watch.other_goal(side): round(chances.rivals, 4)},
        "collar": {head: round(chance, 4) for head, chance in zip(rivals, claims, strict=True)},
    }
