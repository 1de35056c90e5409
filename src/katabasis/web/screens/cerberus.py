"""What the Cerberus screens need beyond the view."""

from collections.abc import Mapping, Sequence
from typing import Any

from katabasis.engine import blanks
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.rules import advice
from katabasis.games.cerberus.rules.plays import chance
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.view import Plain
from katabasis.odds.rolls import MIND
from katabasis.play.views import LogLine
from katabasis.web.controls import Moves
from katabasis.web.places import Place

_CONSEQUENCES = (
    *(e.ScoreChanged, e.BodyChanged, e.FoeStruck, e.TrialDecided, e.PowerTried, e.RivalsPrevailed),
    *(e.ChoiceMade, e.SightAnswered, e.FoeEdited),
)
_ON_A_CARD = ("id", "name", "emblem", "hue", "psyche", "ego", "ready", "power", "chance", "power_chance")
_WANTED = blanks.number("chance", "The chance", 1, 99)


def consequences(log: Sequence[LogLine]) -> list[str]:
    """What came of the latest roll or decision, since a phone has no room for the log."""
    found = []
    for line in reversed(log):
        if isinstance(line.event, _CONSEQUENCES):
            found.append(line.text)
        if isinstance(line.event, (e.Rolled, e.ChoiceMade)):
            break
    return found[:4][::-1]


def own_head(state: Plain, seat: str) -> Plain | None:
    return next((head for head in state["heads"] if head["id"] == seat), None)


def head_cards(state: Plain, places: Mapping[str, Place], seat: str, moves: Moves) -> list[Plain]:
    """Only what each head's card shows, so that a card is not redrawn for what it does not."""
    picks = {pick.value("head"): pick for pick in moves.all("pick")}
    cards = []
    for head in state["heads"]:
        place, pick = places[head["id"]], picks.get(head["id"])
        backers = [places[other["id"]] for other in state["heads"] if other["pick"] == place.id]
        cards.append(
            {
                **{name: head[name] for name in _ON_A_CARD},
                "leads": head["leads"] and state["trial"] is not None,
                "backers": [] if head["leads"] else backers,
                "player": "you" if place.id == seat else "bot" if place.bot else place.name or "empty",
                "pick": pick and {"awaited": pick.awaited, "attr": pick.attr(), "label": pick.label},
            }
        )
    return cards


def task_chances(s: State) -> list[tuple[str, str, int, list[float]]]:
    """For each kind of task: its use, its target, and the best head's chance at a need of 1 to 4."""
    psyche = max(head.psyche for head in s.heads.values())
    kinds = (
        ("dynamic", "strength and agility", s.dynamic),
        ("stamina", "heat, cold, poison, drowning", s.stamina),
        ("cunning", "wits and talk", MIND),
    )
    return [(*kind, [chance(psyche, kind[2], (), need) for need in range(1, 5)]) for kind in kinds]


def score_of(s: State, key: str) -> int:
    """The value of a score, named as the Muse's `edit_score` names it."""
    *owner, name = key.split(".")
    if len(owner) == 2:
        foe = s.foes[owner[1]]
        return int(getattr(foe if name == "stamina" else foe.numbers, name))
    return int(getattr(s.heads[owner[0]] if owner else s, name))


def context(known: State, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    trial = known.trial
    unseen = not known.rolls_read and (known.passages_read or (trial is not None and trial.kind != "mental"))
    return {
        "consequences": consequences,
        "own_head": own_head,
        "head_cards": head_cards,
        "task_chances": task_chances,
        "score_of": score_of,
        # Otherwise they led to this scene, and are shown before it.
        "dice_are_current": unseen or (trial is not None and known.played > 0),
        "learning": known.trials <= 2 and len(known.chosen) <= 3,
    }


def _advice(known: State, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    return {"counsel": advice.counsel(known)}


def _match(known: State, seat: str, args: Mapping[str, str]) -> dict[str, Any]:
    wanted = int(str(_WANTED.read(args.get("chance", "60"))))
    return {"matches": advice.fair_foes(known, wanted / 100)}


PANELS = {"advice": _advice, "match": _match}
