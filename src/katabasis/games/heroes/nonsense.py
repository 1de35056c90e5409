"""What an imported save may not hold. Old backups must still import, so this never grows stricter."""

from collections.abc import Iterable

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.events import CharacterAdded
from katabasis.games.heroes.items.events import ItemEvent, ItemGained
from katabasis.games.heroes.lost.events import LostSoulEvent
from katabasis.games.heroes.lost.nonsense import lost_nonsense
from katabasis.games.heroes.lost.souls import carried
from katabasis.games.heroes.mapping.events import DungeonRemoved, DungeonRevised
from katabasis.games.heroes.mapping.nonsense import mapping_nonsense
from katabasis.games.heroes.pictures.events import FloorHung
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.flaws import tomb_flaws


def nonsense_in(state: Campaign, event: Event) -> str:
    """The field and its fault, if play could not go on from this event."""
    key = state.tomb.key
    match event:
        case CharacterAdded(who) if who == GM or who in state.characters:
            return f"id: two seats have the id “{who}”"
        case ItemEvent(item) if not isinstance(event, ItemGained) and item not in state.items.all:
            return f"item: nobody has “{item}”"
        case LostSoulEvent():
            return lost_nonsense(state, event)
        case e.TombStocked(tomb) | e.TombShelved(tomb):
            return next((f"{flaw.field}: {flaw.reason}" for flaw in tomb_flaws(tomb)), "")
        case DungeonRevised() | DungeonRemoved():
            return mapping_nonsense(state, event)
        case FloorHung(picture=picture) if picture and not (picture.width and picture.height):
            return "picture: it covers no squares"
        case e.RoomOpened(room):
            return _unknown("room", room, (one.id for one in key.rooms))
        case e.TriggerTried(trigger):
            return _unknown("trigger", trigger, (one.id for one in key.triggers))
        case e.MonsterRose(_, kind):
            return _unknown("kind", kind, (one.id for one in key.monsters))
        case e.PartyMoved(int(place)) if place >= len(state.tomb.seen):
            return "place: the party has seen no such room"
        case e.MapTurned(found) if found != state.tomb.found:
            return "found: that is not the dungeon that the GM chose"
    return ""


def loose_end_in(state: Campaign) -> str:
    """What no one event is to blame for, since a later one should have settled it."""
    for tomb in state.dungeons:
        if lacking := set(tomb.opened) - {"", *tomb.layout.rooms}:
            return f"Players have seen a room, “{min(lacking)}”, that is not in {tomb.key.title}"
    if fight := state.skirmish.fight:
        for one in fight.combatants.values():
            if one.id not in (fight.stats if one.monster else state.characters):
                return f"“{one.id}” is in the fight, but is neither a character nor a monster with hit points"
    for lost in carried(state):
        if lost.carrier not in state.characters:
            return f"The soul “{lost.id}” is carried by “{lost.carrier}”, who is not a character"
    return ""


def _unknown(field: str, named: str, known: Iterable[str]) -> str:
    return "" if named in known else f"{field}: “{named}” is not in the tomb"
