"""The tomb's events, for the log and the chronicle."""

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.tomb import events as e


def describe_tomb(known: Campaign, event: Event) -> str:
    tomb = known.tomb
    match event:
        case e.TombFound(_, text) | e.ReadAloud(text):
            return text
        case e.PartyMoved(None):
            return "The party leaves the tomb."
        case e.PartyMoved(int(place), first):
            sight = tomb.seen[place].sight
            return f"{sight.name}. {sight.read}" if first else f"{sight.name}, once more."
        case e.TombPurified(purified):
            return f"{tomb.title} is {'purified' if purified else 'not yet purified after all'}."
        case e.TriggerTried(trigger):
            return f"{tomb.trigger(trigger).label}. {outcome_of(known, event)}"
        case e.TriggerCleared(trigger):
            return f"{tomb.trigger(trigger).label}: reset."
        case e.MonsterHurt(_, name, hp):
            return f"{name} has {hp} hp." if hp else f"{name} is down."
    return ""


def outcome_of(known: Campaign, tried: e.TriggerTried) -> str:
    """The arithmetic, and what came of it."""
    trigger = known.tomb.trigger(tried.trigger)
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
        return f"{words} {known.tomb.monster(trigger.monster).name} × {tried.number}."
    return f"{words} {who} takes {tried.number} damage."
