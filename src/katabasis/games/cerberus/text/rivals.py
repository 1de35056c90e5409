"""Rivals in words."""

from collections.abc import Callable, Mapping
from typing import Any

from katabasis.games.cerberus.rivals import events as e
from katabasis.games.cerberus.rivals.marks import distrusts
from katabasis.games.cerberus.rivals.pieces import Appetite, Inkling, Mark, Reckoning
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, listed, sentence

CRAVED: Mapping[Appetite, str] = {
    "food": "food",
    "praise": "praise",
    "mischief": "mischief",
    "mercy": "mercy",
    "fight": "a fight",
    "hot": "rashness",
    "cruel": "cruelty",
    "wise": "good sense",
}
# For a story with no Wishes: the Best Head's, the others', and everyone's after a bad ending.
_EPILOGUES = {
    "best": "{} sleeps on top tonight, and dreams of {}.",
    "other": "{} says that it was never about the treats, and lies awake thinking of {}.",
    "lost": "{} maintains that all would have been well, given a little more in the way of {}.",
}


def treats(count: int, kind: str = "") -> str:
    return counted(count, f"{kind} treat".strip(), f"{kind} treats".strip())


def inklings_of(s: State, mark: Mark) -> tuple[Inkling, ...]:
    """The story's hints, and what sight has shown."""
    if (doubted := distrusts(s, mark)) is None:
        return mark.inklings
    verdict = "is not to be trusted" if doubted else "can be trusted"
    return (Inkling(f"Sight showed that {mark.trusts} {verdict}.", not doubted), *mark.inklings)


def wish_or_heart(s: State) -> str:
    return "Heart" if s.saga and s.saga.is_last_night else "Wish"


def epilogue(s: State, one: Reckoning, best: str | None) -> str:
    fate = "lost" if not best else "best" if one.head == best else "other"
    return one.epilogue or _EPILOGUES[fate].format(s.heads[one.head].name, CRAVED[one.craving])


def account(s: State, one: Reckoning) -> str:
    parts = [f"{one.open} in the open", f"{one.secret} for craving {CRAVED[one.craving]}"]
    if one.wish:
        parts.append(f"{one.worth * one.granted} for the {wish_or_heart(s)} “{one.wish.rstrip('.')}”")
    if one.banked:
        parts.insert(0, f"{one.banked} from earlier nights")
    return f"{treats(one.total)}: {listed(parts)}"


def _name(s: State, head: str) -> str:
    return s.heads[head].name


def _dealt(s: State, dealt: e.SecretsDealt) -> str:
    wish = f" The {wish_or_heart(s)}: {sentence(dealt.wish)}" if dealt.wish else ""
    return f"In secret, {_name(s, dealt.head)} craves {CRAVED[dealt.craving]}.{wish}"


def _changed(s: State, changed: e.TreatsChanged | e.SecretTreatsChanged) -> str:
    if changed.why == "bribe":
        return ""
    kind = "secret" if isinstance(changed, e.SecretTreatsChanged) else ""
    cause = {"muse": " by the Muse’s word", "craving": " for its Craving"}.get(changed.why, "")
    verb, some = "loses" if changed.change < 0 else "takes", treats(abs(changed.change), kind)
    return f"{_name(s, changed.head)} {verb} {some}{cause}, and has {changed.treats}."


def _pulled(s: State, pulled: e.Pulled) -> str:
    names, verb = listed(_name(s, head) for head in pulled.heads), "pull" if pulled.heads[1:] else "pulls"
    loss = f"loses {counted(pulled.dice, 'die', 'dice')}" if pulled.dice else "keeps its last die"
    return f"{names} {verb} the other way! The roll {loss}."


def _settled(s: State, settled: e.BribeSettled) -> str:
    giver, taker = _name(s, settled.bribe.giver), _name(s, settled.bribe.taker)
    return f"{giver} pays {taker} a treat." if settled.paid else f"{taker} is not to be bought by {giver}."


def _counted(s: State, counted: e.TreatsCounted) -> str:
    best = f"{_name(s, counted.best)} is Best Head." if counted.best else "Nobody is Best Head tonight."
    accounts = (
        f"{_name(s, one.head)}, {account(s, one)}. {epilogue(s, one, counted.best)}"
        for one in counted.reckonings
    )
    return "\n\n".join(["The treats are counted.", *accounts, best])


def _ruled(s: State, ruled: e.WishRuledOn) -> str:
    ruling = {True: "has come true", False: "has not come true", None: "is left to the story"}[ruled.granted]
    return f"{_name(s, ruled.head)}’s {wish_or_heart(s)} {ruling}."


WORDS: dict[type, Callable[[State, Any], str]] = {
    e.SecretsDealt: _dealt,
    e.TreatsChanged: _changed,
    e.SecretTreatsChanged: _changed,
    e.WishRuledOn: _ruled,
    e.CravingsFed: lambda s, x: (
        f"That feeds any Craving for {listed((CRAVED[one] for one in x.cravings), 'or')}."
    ),
    e.Pulled: _pulled,
    e.Spoke: lambda s, x: f"{_name(s, x.head)}: “{x.text}”",
    e.InklingShared: lambda s, x: f"{_name(s, x.head)} tells the others: {sentence(x.inkling.text)}",
    e.BribeOffered: lambda s, x: f"{_name(s, x.bribe.giver)} offers {_name(s, x.bribe.taker)} a treat.",
    e.BribeSettled: _settled,
    e.TreatsCounted: _counted,
}
