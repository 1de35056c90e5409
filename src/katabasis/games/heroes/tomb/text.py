"""The tomb's events, for the log and the chronicle."""

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import UNNAMED
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.state import TombState


def describe_tomb(known: Campaign, event: Event) -> str:
    match event:
        case e.TombShelved(tomb):
            return f"In secret, a dungeon is added: {tomb.title}."
        case e.DungeonChosen(shelf):
            return f"The dungeon in play is now {known.shelves[shelf].key.title}."
        case e.MapTurned(found):
            title = "" if found is None else known.dungeon_found(found).title
            return f"The party returns to {title}." if title else "The party moves on."
        case e.TombFound(_, text) | e.ReadAloud(text):
            return text
        case e.PartyMoved(None):
            return "The party leaves the tomb."
        case e.PartyMoved(int(place), first, found):
            return _entering(known.dungeon_found(found), place, first)
        case e.DoorFound((), True):
            return "The party finds a secret door."
        case e.DoorFound(_, found):
            return "A secret door is marked as found." if found else "A secret door is hidden again."
        case e.RoomOpened(_, True):
            return "A room is put on the players' map."
        case e.RoomHidden():
            return "A room is taken off the players' map."
        case e.TombPurified(purified, found):
            title = known.dungeon_found(found).title
            return f"{title} is {'purified' if purified else 'not yet purified after all'}."
        case e.TriggerTried(trigger, shelf=shelf):
            label, outcome = known.shelves[shelf].trigger(trigger).label, outcome_of(known, event)
            return outcome if outcome.startswith(f"{label} × ") else f"{label}. {outcome}"
        case e.TriggerCleared(trigger, shelf):
            return f"{known.shelves[shelf].trigger(trigger).label}: reset."
        case e.MonsterHurt(_, name, hp):
            return f"{name} has {hp} hp." if hp else f"{name} is down."
    return ""


def _entering(tomb: TombState, place: int, first: bool) -> str:
    seen = tomb.seen[place]
    name, read = seen.sight.name, seen.sight.read
    if seen.hidden:
        return ""
    if name != UNNAMED:
        if first and read.startswith((f"{name},", f"{name}.")):
            return read
        return f"{name}. {read}".rstrip() if first else f"{name}, once more."
    return f"The party enters a new room. {read}".rstrip() if first else "The party retraces its steps."


def outcome_of(known: Campaign, tried: e.TriggerTried) -> str:
    """The arithmetic, and what came of it."""
    tomb = known.shelves[tried.shelf]
    trigger = tomb.trigger(tried.trigger)
    who = known.name(tried.who)
    if tried.roll is None:
        words = "Done." if tried.happened else "No, by your ruling."
    elif trigger.dc:
        total = (
            f" {'-+'[tried.bonus > 0]} {abs(tried.bonus)} = {tried.roll + tried.bonus}" if tried.bonus else ""
        )
        result = "success" if tried.happened else "failure"
        words = f"{who} rolls {tried.roll}{total} against DC {tried.target}: {result}."
    else:
        words = f"Rolled {tried.roll}, needing {tried.target} or under: {'yes' if tried.happened else 'no'}."
    if tried.number is None:
        return words
    if tried.happened and trigger.monster:
        risen = f"{tomb.monster(trigger.monster).name} × {tried.number}."
        return risen if tried.roll is None else f"{words} {risen}"
    return f"{words} {who} takes {tried.number} damage."
