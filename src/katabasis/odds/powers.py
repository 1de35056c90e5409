"""Cerberus' powers, one record each. The rules, odds, bots, screens and print all read these. Internal.

A new power needs its name and record here, a drawing of that name in `web/static/emblems.svg`, and a
paragraph in `content/rules/cerberus.md`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Power = Literal["flame", "terror", "sight", "maul", "surefoot", "regrow"]

PRICE = 1  # in Psyche, paid before the roll


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What a power does and how it is told. The defaults are those of a head that uses none."""

    dice: int = 0
    """Added to any roll that it is used in."""

    reach: Literal["one", "any", "all"] | None = None
    """The foes that it takes on in a combat round. None if it is of no use there."""
    wounds: int = 1
    """Dealt to each foe that it beats."""
    heals: int = 0
    """Stamina that a won round brings back, up to the start."""
    frightens: bool = False
    """Both sides roll against 4, and a beaten foe leaves the fight. Some foes are immune."""

    helps: Literal["burning", "all"] | None = None
    """Outside combat: tasks where flame helps, or every task and mental defence."""

    resisted: Literal["never", "sometimes", "always"] | None = None
    """Whether a subject rolls against it, outside any trial. None if it cannot be used on one."""
    reads: bool = False
    """When it works on a subject, the Muse answers with a reading."""

    summary: str = ""
    """Beside its name, on a screen."""
    in_print: str = ""
    """On a head's sheet."""
    deed: str = "leads"
    """After a head's name, in the log."""
    attack: str = "Attack"
    """Before the foes' names, on a button."""
    verb: str = ""
    """Before a subject's name, on a button."""
    aftermath: str = ""
    """In the log, once it has been used on a subject."""


NO_POWER = Effect(reach="one")

POWERS: Mapping[Power, Effect] = {
    "flame": Effect(
        dice=3,
        reach="any",
        helps="burning",
        resisted="never",
        summary="3 extra dice in combat, against several foes at once; it also burns things",
        in_print="3 more dice in a combat round, against as many foes as you like. "
        "Ordinary things just burn.",
        deed="breathes flame",
        attack="Breathe flame at",
        verb="Burn",
        aftermath="It burns.",
    ),
    "terror": Effect(
        dice=2,
        reach="all",
        wounds=0,
        frightens=True,
        resisted="always",
        summary="2 extra dice against their Psyche; whoever loses flees or is cowed",
        in_print="Roll Psyche and 2 more dice against their Psyche, both against 4. "
        "The ordinary flee or cower.",
        deed="strikes terror",
        attack="Terrify",
        verb="Terrify",
    ),
    "sight": Effect(
        dice=2,
        resisted="sometimes",
        reads=True,
        summary="learn whether someone lies, is evil, means harm or keeps a secret",
        in_print="Learn whether someone lies, is evil, means harm or keeps a secret. "
        "On a greater being, roll as for terror.",
        deed="looks deep",
        verb="Read",
    ),
    "maul": Effect(
        reach="one",
        wounds=2,
        summary="a won combat round deals 2",
        in_print="A won combat round deals 2.",
        deed="goes in to maul",
        attack="Maul",
    ),
    "surefoot": Effect(
        dice=3,
        helps="all",
        summary="3 extra dice on a task or a mental defence",
        in_print="3 more dice on a task or a mental defence.",
        deed="digs in, surefooted",
    ),
    "regrow": Effect(
        reach="one",
        heals=1,
        summary="a won combat round also heals 1",
        in_print="A won combat round also heals 1 Stamina, up to the start.",
        deed="strikes, and begins to regrow",
        attack="Regrow, and attack",
    ),
}


def effect_of(power: Power | None) -> Effect:
    return POWERS[power] if power else NO_POWER
