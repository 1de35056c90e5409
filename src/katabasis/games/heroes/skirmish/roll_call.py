"""What is asked about anyone in a fight, character or monster, of as much as one seat knows."""

from typing import NamedTuple

from katabasis.engine.events import EVERYONE, Audience
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.skirmish.state import Combatant, Stats
from katabasis.games.heroes.tomb.state import Foe


class Health(NamedTuple):
    hp: int
    most: int


def name_of(known: Campaign, who: str) -> str:
    return monster_name(known, who) or known.name(who)


def monster_name(known: Campaign, who: str) -> str:
    return one.name if (one := known.skirmish.combatant(who)) else ""


def stats_of(known: Campaign, who: str) -> Stats | None:
    return fight.stats.get(who) if (fight := known.skirmish.fight) else None


def foe_of(known: Campaign, who: str) -> Foe | None:
    stats = stats_of(known, who)
    return known.tomb.foes.get(stats.foe) if stats and stats.dungeon == known.tomb.key.id else None


def health_of(known: Campaign, who: str) -> Health | None:
    """None if they are not kept, or are a secret."""
    if character := known.characters.get(who):
        return None if character.hp is None else Health(character.hp, character.most_hp or 0)
    if foe := foe_of(known, who):
        return Health(foe.hp, foe.full)
    return Health(stats.hp, stats.most) if (stats := stats_of(known, who)) else None


def wounded(known: Campaign) -> list[str]:
    return [one.id for one in known.party if one.living and (one.hp or 0) < (one.most_hp or 0)]


def conditions_of(known: Campaign, who: str) -> tuple[str, ...]:
    one = known.characters.get(who) or known.skirmish.combatant(who)
    return one.conditions if one else ()


def bonus_of(known: Campaign, who: str) -> int:
    return stats.bonus if (stats := stats_of(known, who)) else known.skirmish.bonuses.get(who, 0)


def onlookers(known: Campaign, who: str) -> Audience:
    one = known.skirmish.combatant(who)
    return GM_ONLY if one and one.hidden else EVERYONE


def is_standing(known: Campaign, one: Combatant) -> bool:
    """A character at 0 keeps their turn, which their own game may give them a use for."""
    character = known.characters.get(one.id)
    return character.living if character else not one.down


def takes_turns(known: Campaign, one: Combatant) -> bool:
    """The turn never rests on a hidden monster, since the players would see it stop."""
    return not one.hidden and is_standing(known, one)


def neighbour(known: Campaign, *, back: bool = False) -> tuple[int, str] | None:
    """The round and the taker of the turn after this one, or of the one before."""
    fight = known.skirmish.ongoing
    order = fight.in_order[:: -1 if back else 1]
    after = next((place + 1 for place, one in enumerate(order) if one.id == fight.turn), 0)
    for place, one in enumerate(order[after:] + order[:after], after):
        if takes_turns(known, one):
            number = fight.round + (place >= len(order)) * (-1 if back else 1)
            return (number, one.id) if number else None
    return None


def unseen_before(known: Campaign) -> list[Combatant]:
    """The hidden monsters that the turn has just gone past."""
    fight = known.skirmish.ongoing
    if not fight.turn:
        return []
    order, place = fight.in_order, fight.order.index(fight.turn)
    passed: list[Combatant] = []
    for one in reversed(order[place + 1 :] * (fight.round > 1) + order[:place]):
        if takes_turns(known, one):
            break
        if one.hidden and not one.down:
            passed.insert(0, one)
    return passed


def foes_at_hand(known: Campaign) -> list[Foe]:
    """Those that are up in the dungeon, and not yet in the fight."""
    fighting = {stats.foe for stats in fight.stats.values()} if (fight := known.skirmish.fight) else set()
    return [foe for foe in known.tomb.foes.values() if foe.hp and foe.id not in fighting]
