"""The dog's story for one party, as a pack. Every sentence is in content/gate/hound.toml.jinja."""

import json
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, Template

from katabasis.content.packs import Pack
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.gate.roles import belongings
from katabasis.games.heroes.gate.state import Crossing
from katabasis.games.heroes.lost.souls import carried, owner_of

STORY = "hound-at-the-gate"
HEADS = ("ena", "dio", "tria", "tessera", "pente", "exi")
FEWEST_HEADS = 3
MOST_FOES = 6
MOST_BELONGINGS = 6
LONGEST_NAME = 30
# Unseen, and after a brace it keeps a user's "{leader}" from being read as ours.
JOINER = "\u2060"


class Hero(NamedTuple):
    number: int
    name: str
    level: int
    walks: bool
    wins: int
    lacks: int
    carries: str


class Soul(NamedTuple):
    name: str
    kind: str
    carrier: str


class Foe(NamedTuple):
    """With no `name` it is all who did not fit in the fight."""

    name: str
    level: int
    psyche: int
    dynamic: int
    stamina: int


class Head(NamedTuple):
    id: str
    hero: str


def story_for(public: Campaign, crossing: Crossing, played: Sequence[str]) -> Pack:
    """`public` is a spectator's knowledge. `played` has the character of each head's player, in order."""
    roles, items = crossing.roles, {item.id: _short(item.name, 40) for item in belongings(public)}
    names = {who: _short(one.name) for who, one in public.characters.items()}
    souls = [
        Soul(f"{_short(owner_of(public, one))}’s {one.soul.capitalize()} soul", one.soul, one.carrier)
        for one in carried(public)
    ]
    heroes = [_hero(public, number, who, souls) for number, who in enumerate(roles.party)]
    own = [*map(names.get, played), *[""] * (FEWEST_HEADS - len(played))]
    text = _template().render(
        campaign=public.settings.title,
        watchword=crossing.watchword,
        heroes=heroes,
        foes=foes_of(heroes),
        heads=[Head(head, hero or "") for head, hero in zip(HEADS, own, strict=False)],
        souls=[one._replace(carrier=names[one.carrier]) for one in souls],
        belongings=[name for key, name in items.items() if key != roles.talisman][:MOST_BELONGINGS],
        lodger=names[roles.lodger],
        pledger=names.get(roles.pledger),
        toll=items.get(roles.toll),
        talisman=items.get(roles.talisman),
    )
    return Pack(f"{STORY}.toml", text)


def _hero(public: Campaign, number: int, who: str, souls: Sequence[Soul]) -> Hero:
    one, spirit = public.characters[who], public.death.spirit(who)
    carries = next((soul.name for soul in souls if soul.carrier == who), "")
    walks = one.condition == "alive"
    return Hero(number, _short(one.name), one.level, walks, spirit.wins, len(spirit.missing), carries)


def foes_of(heroes: Sequence[Hero]) -> list[Foe]:
    """† Level gives dice and aim. Stamina is shared out, so that a large party's fight is no longer."""
    fighters = [one for one in heroes if one.walks] or list(heroes)
    if len(fighters) > MOST_FOES:
        fighters[MOST_FOES - 1 :] = [fighters[MOST_FOES - 1]._replace(name="")]
    return [
        Foe(
            one.name,
            one.level,
            psyche=min(3 + one.level // 4, 7),
            dynamic=min(5 + one.level // 3, 8),
            stamina=ceil(4 / len(fighters)),
        )
        for one in fighters
    ]


def _short(name: str, longest: int = LONGEST_NAME) -> str:
    words = " ".join(name.split())
    return words if len(words) <= longest else f"{words[: longest - 1].rstrip()}…"


def _as_text(value: object) -> str:
    """For the inside of a TOML string, whose escapes are JSON's but for DEL."""
    return json.dumps(str(value).replace("{", "{" + JOINER), ensure_ascii=False)[1:-1].replace("\x7f", "")


@cache
def _template() -> Template:
    loader = PackageLoader("katabasis.content", "gate")
    return Environment(loader=loader, finalize=_as_text, trim_blocks=True).get_template("hound.toml.jinja")
