"""A move that would pass a limit is not offered. Whoever makes it all the same is told the limit."""

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import HIGHEST_LEVEL, MOST_CHARACTERS
from katabasis.games.heroes.fates.state import MOST_OPEN
from katabasis.games.heroes.items.moves import MOST_ITEMS
from katabasis.games.heroes.tomb.moves import MOST_FOES


def limit_reached(known: Campaign, verb: object) -> str:
    match verb:
        case "add_character" | "add_party" if len(known.characters) >= MOST_CHARACTERS:
            return f"A campaign holds at most {MOST_CHARACTERS} characters, living or dead."
        case "give_item" if len(known.items.all) >= MOST_ITEMS:
            return f"A campaign holds at most {MOST_ITEMS} items. Cross one off first."
        case "add_monster" if len(known.tomb.foes) >= MOST_FOES:
            return f"A dungeon holds at most {MOST_FOES} monsters. Remove one first."
        case "level_up" if {one.level for one in known.party} == {HIGHEST_LEVEL}:
            return f"The highest level is {HIGHEST_LEVEL}."
        case "decide_fate" if {len(known.fates.of(who)) for who in known.party_ids} == {MOST_OPEN}:
            return f"A character can have at most {MOST_OPEN} open Fates. End one first."
    return ""
