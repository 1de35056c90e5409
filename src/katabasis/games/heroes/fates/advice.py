"""Odds and warnings for the GM. None of it binds."""

from functools import cache

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.odds.fates import fate_check, fated_by_level

LAST_FREE_LEVEL = 10


def next_check(known: Campaign, character: Character) -> float:
    return float(fate_check(character.level + 1, character.luck or 0, len(known.fates.of(character.id))))


def by_level(known: Campaign, character: Character) -> dict[int, float]:
    """For someone with no open Fate, the chance to have one by each coming level, until it is certain."""
    return {} if known.fates.of(character.id) else _by_level(abs(character.luck or 0), character.level)


@cache
def _by_level(luck: int, level: int) -> dict[int, float]:
    chances = fated_by_level(luck, level, max(level + 1, LAST_FREE_LEVEL - luck))
    return {reached: float(chance) for reached, chance in chances.items()}


def party_advice(known: Campaign) -> tuple[str, bool]:
    """How many to give a destiny at birth, and whether the party has more than that."""
    size = len(known.party)
    fated = sum(bool(known.fates.of(character.id)) for character in known.party)
    if size <= 2:
        return "In a party of one or two, fate them all, and let them roll or pick their own.", False
    if size == 3:
        return "In a party of three, fate one or two.", fated > 2
    return f"In a party of {size}, fate at most two.", fated > 2
