"""The souls and the fight in the API's `state`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.fight_view import FightView, fight_view
from katabasis.games.heroes.death.sheet import as_now_named
from katabasis.games.heroes.death.spirit import LivingSpell, Numbers, Spirit
from katabasis.games.heroes.death.state import Ending
from katabasis.games.heroes.lore import SoulName
from katabasis.games.heroes.lost.view import LostSoulView, lost_view


@dataclass(frozen=True)
class GapView:
    """Where a soul used to be."""

    left_at: int
    where: str
    to_death: bool
    fatal_at: int | None
    spell: LivingSpell | None
    change: str


@dataclass(frozen=True)
class SpiritView:
    gaps: Mapping[SoulName, GapView]
    wins: int
    numbers: Numbers
    owes_rising: bool
    erasure: Literal["", "owed", "failed"]


@dataclass(frozen=True)
class AftermathView:
    ending: Ending
    fallen: tuple[str, ...]
    risen: tuple[str, ...]


@dataclass(frozen=True)
class DeathView:
    spirits: Mapping[str, SpiritView]
    fight: FightView | None
    aftermath: AftermathView | None
    lost: tuple[LostSoulView, ...]
    homecoming: tuple[str, ...]


def death_view(known: Campaign, seat: str) -> DeathView:
    death, after = known.death, known.death.aftermath
    return DeathView(
        spirits={who: _spirit(known, death.spirit(who)) for who in known.characters},
        fight=fight_view(known, gm=seat == GM) if death.fight and death.fight.fighters else None,
        aftermath=AftermathView(after.ending, after.fallen, after.risen) if after else None,
        lost=lost_view(known, seat),
        homecoming=death.search.homecoming,
    )


def _spirit(known: Campaign, spirit: Spirit) -> SpiritView:
    gaps = {
        soul: GapView(
            gap.left_at,
            gap.where,
            gap.to_death,
            gap.fatal_at,
            gap.spell and as_now_named(known, gap.spell),
            gap.change,
        )
        for soul, gap in spirit.gaps.items()
    }
    return SpiritView(gaps, spirit.wins, spirit.numbers, spirit.owes_rising, spirit.erasure)
