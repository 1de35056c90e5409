"""Walking through the tomb, and keeping the players' map true."""

from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import Room, Sight
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.monsters import count_the_fallen
from katabasis.games.heroes.tomb.moves import EnterRoom, PlayTrigger
from katabasis.games.heroes.tomb.state import TombState
from katabasis.games.heroes.tomb.triggers import play_trigger


def whereabouts(known: Campaign) -> str:
    """Where the party is, in words that players know; empty outside the tomb."""
    tomb = known.tomb
    return "" if tomb.place is None else f"{tomb.title}: {tomb.seen[tomb.place].sight.name}"[:LONGEST_NAME]


def enter_room(ruling: Ruling[Campaign], move: EnterRoom) -> None:
    tomb = ruling.state.tomb
    room = tomb.room(move.room)
    if tomb.is_sealed(room) and not move.break_in:
        raise Refusal("sealed", f"{room.name} is still sealed. You can overrule that.")
    if not tomb.opened:
        ruling.tell(EVERYONE, e.TombFound(tomb.key.title, tomb.key.hook, ruling.state.found_as))
    first = room.id not in tomb.opened
    if first:
        ruling.tell(GM_ONLY, e.RoomOpened(room.id))
        _redraw(ruling)
    tomb = ruling.state.tomb
    ruling.tell(EVERYONE, e.PartyMoved(tomb.opened.index(room.id), first, tomb.found))
    for trigger in () if move.quietly else room.triggers:
        if trigger.when != "asked" and ruling.state.tomb.is_open(trigger):
            play_trigger(ruling, PlayTrigger(trigger.id))


def follow_through(ruling: Ruling[Campaign], before: TombState) -> None:
    """Whatever a move has made ready happens, and the players' map keeps up."""
    count_the_fallen(ruling)
    waiting = [
        one for one in before.key.triggers if one.when == "ready" and not before.flags.issuperset(one.needs)
    ]
    while True:
        tomb = ruling.state.tomb
        near = [one for room in tomb.key.rooms for one in tomb.within_reach(room) if one in waiting]
        ready = next((one for one in near if tomb.is_open(one) and one.id not in tomb.tries), None)
        if not ready:
            break
        play_trigger(ruling, PlayTrigger(ready.id))
        count_the_fallen(ruling)
    _redraw(ruling)
    goal = tomb.key.goal
    if (purified := goal is not None and tomb.trigger(goal).flag in tomb.flags) != tomb.purified:
        ruling.tell(EVERYONE, e.TombPurified(purified, tomb.found))


def sight_now(tomb: TombState, room: Room) -> Sight:
    """A sealed door stays so while a room that it leads to is sealed."""
    sealed = {one.id for one in tomb.key.rooms if tomb.is_sealed(one)}
    behind = [one.box for one in tomb.key.corridors if sealed.intersection(one.joins)]
    behind += [one.sight.box for one in tomb.key.rooms if one.id in sealed]
    doors = tuple(
        replace(door, sealed=door.sealed and any(map(door.is_on, behind))) for door in room.sight.doors
    )
    return replace(room.sight, doors=doors)


def _redraw(ruling: Ruling[Campaign]) -> None:
    tomb = ruling.state.tomb
    walked = [one for one in tomb.key.corridors if set(one.joins) <= set(tomb.opened)]
    for place, room in enumerate(tomb.opened):
        corridors = tuple(one.box for one in walked if room in one.joins)
        seen = e.RoomSeen(place, sight_now(tomb, tomb.room(room)), corridors)
        if seen not in tomb.seen:
            ruling.tell(EVERYONE, seen)
