"""The campaign's lost souls, as one seat knows them."""

from collections.abc import Iterator

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.spirit import Gap, LivingSpell
from katabasis.games.heroes.lore import SOULS
from katabasis.games.heroes.lost.state import LostSoul, soul_id


def lost_souls(known: Campaign) -> dict[str, LostSoul]:
    """Every soul that a character lacks, and every one that the party has met or been hired to find."""
    return {one.id: one for one in _lacked(known)} | dict(known.death.search.souls)


def _lacked(known: Campaign) -> Iterator[LostSoul]:
    for who, spirit in known.death.spirits.items():
        if spirit.gaps and who in known.characters:
            yield from (LostSoul(soul_id(who, soul), who, soul) for soul in SOULS if soul in spirit.gaps)


def carried(known: Campaign) -> list[LostSoul]:
    return [one for one in known.death.search.souls.values() if one.stage == "carried"]


def owner_of(known: Campaign, lost: LostSoul) -> str:
    return known.name(lost.who) if lost.who else lost.stranger


def name_of(known: Campaign, lost: LostSoul) -> str:
    """Such as "Ana's Blue soul"."""
    return f"{owner_of(known, lost)}'s {lost.soul.capitalize()} soul"


def loss_of(known: Campaign, lost: LostSoul) -> Gap:
    loss = known.death.spirit(lost.who).gaps.get(lost.soul) or lost.gap
    assert loss
    return loss


def spell_in_place(known: Campaign, lost: LostSoul) -> LivingSpell | None:
    return known.death.spirit(lost.who).spell_in(lost.soul)


def is_orphan(known: Campaign, lost: LostSoul) -> bool:
    """Its owner is dead, so that what it can hope for is rest."""
    return bool(lost.who) and known.characters[lost.who].condition == "dead"
