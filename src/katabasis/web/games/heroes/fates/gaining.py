"""The two ways to a Fate: a new level, and the GM's word. Each button is a region, with its dialog."""

from collections.abc import Sequence
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import HIGHEST_LEVEL, Character
from katabasis.games.heroes.fates.advice import next_check, party_advice
from katabasis.games.heroes.fates.state import MOST_OPEN
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class PlainLevelUp(View):
    template = "heroes/fates/plain_level_up.html"
    name: str
    move: Control


@dataclass(frozen=True)
class LevelUp(View):
    template = "heroes/fates/level_up.html"
    id: str
    name: str
    level: int
    luck: int | None
    luck_word: str
    open_fates: int
    dice: int
    chance: float
    certain: bool
    move: Control


@dataclass(frozen=True)
class GiveFate(View):
    template = "heroes/fates/give.html"
    id: str
    name: str
    move: Control


@dataclass(frozen=True)
class SettleDestiny(View):
    template = "heroes/fates/destiny.html"
    id: str
    name: str
    advice: str
    move: Control


def gaining_regions(look: Look[Campaign], party: Sequence[Character], only_at_birth: bool = False) -> Regions:
    """`level-up-ID` and `give-fate-ID` for each of them."""
    known = look.known
    advice = party_advice(known)[0] if known.settings.fates == "birth" else ""
    given = [one for one in party if not only_at_birth or is_unsettled(known, one)]
    return {
        **{f"level-up-{one.id}": _level_up(look, one) for one in party},
        **{f"give-fate-{one.id}": _give(look, one, advice) for one in given},
    }


def is_unsettled(known: Campaign, one: Character) -> bool:
    """Whether they have yet to be born with a destiny or without one."""
    fates = known.fates
    return known.settings.fates == "birth" and fates.lot(one.id).destined is None and not fates.of(one.id)


def _level_up(look: Look[Campaign], one: Character) -> View | None:
    if one.level >= HIGHEST_LEVEL or not (move := look.moves.filled("level_up", who=one.id)):
        return None
    if not move.blank("check"):
        return PlainLevelUp(one.name, move)
    open_fates, chance = len(look.known.fates.of(one.id)), next_check(look.known, one)
    return LevelUp(
        id=one.id,
        name=one.name,
        level=one.level + 1,
        luck=one.luck,
        luck_word=look.known.host.luck,
        open_fates=open_fates,
        dice=open_fates + 1,
        chance=chance,
        certain=chance == 1,
        move=move,
    )


def _give(look: Look[Campaign], one: Character, advice: str) -> View | None:
    if len(look.known.fates.of(one.id)) >= MOST_OPEN or not (
        move := look.moves.filled("decide_fate", who=one.id)
    ):
        return None
    if is_unsettled(look.known, one):
        return SettleDestiny(one.id, one.name, advice, move)
    return GiveFate(one.id, one.name, move)
