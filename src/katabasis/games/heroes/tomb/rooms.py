"""Walking through the tomb, and keeping the players' map true."""

from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.dungeon import UNNAMED, Room
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.charting import redraw
from katabasis.games.heroes.tomb.monsters import count_the_fallen
from katabasis.games.heroes.tomb.moves import EnterRoom, PlayTrigger
from katabasis.games.heroes.tomb.state import TombState
from katabasis.games.heroes.tomb.triggers import play_trigger


def whereabouts(known: Campaign) -> str:
    """Where the party is, in words that players know; empty outside the tomb."""
    tomb = known.tomb
    if tomb.place is None:
        return ""
    room = tomb.seen[tomb.place].sight.name
    return tomb.title if room == UNNAMED else f"{tomb.title}: {room}"[:LONGEST_NAME]


def enter_room(ruling: Ruling[Campaign], move: EnterRoom) -> None:
    tomb = ruling.state.tomb
    room = tomb.room(move.room)
    if tomb.is_sealed(room) and not move.break_in:
        raise Refusal("sealed", f"{room.name} is still sealed. You can overrule that.")
    first = room.id not in tomb.entered
    if first:
        _open(ruling, room, glimpsed=False)
    tomb = ruling.state.tomb
    ruling.tell(EVERYONE, e.PartyMoved(tomb.opened.index(room.id), first, tomb.found))
    for trigger in () if move.quietly else room.triggers:
        if trigger.when != "asked" and ruling.state.tomb.is_open(trigger):
            play_trigger(ruling, PlayTrigger(trigger.id))


def show_room(ruling: Ruling[Campaign], room: str) -> None:
    _open(ruling, ruling.state.tomb.room(room), glimpsed=True)


def hide_room(ruling: Ruling[Campaign], room: str) -> None:
    tomb = ruling.state.tomb
    if room == tomb.here:
        ruling.tell(EVERYONE, e.PartyMoved(None, found=tomb.found))
    ruling.tell(GM_ONLY, e.RoomHidden(room))


def _open(ruling: Ruling[Campaign], room: Room, *, glimpsed: bool) -> None:
    tomb = ruling.state.tomb
    if room.id not in tomb.opened and len(tomb.opened) >= e.MOST_PLACES:
        raise Refusal("too_many", f"Players can see at most {e.MOST_PLACES} rooms, counting those erased.")
    if not tomb.opened:
        ruling.tell(EVERYONE, e.TombFound(tomb.key.title, tomb.key.hook, ruling.state.found_as))
    ruling.tell(GM_ONLY, e.RoomOpened(room.id, glimpsed))
    redraw(ruling)


def follow_through(ruling: Ruling[Campaign], before: TombState) -> None:
    """Whatever a move has made ready happens, and the players' map keeps up."""
    count_the_fallen(ruling)
    waiting = {
        one.id
        for one in before.layout.triggers.values()
        if one.when == "ready" and not before.flags.issuperset(one.needs)
    }
    while waiting:
        tomb = ruling.state.tomb
        near = [one for room in tomb.key.rooms for one in tomb.within_reach(room) if one.id in waiting]
        ready = next((one for one in near if tomb.is_open(one) and one.id not in tomb.tries), None)
        if not ready:
            break
        play_trigger(ruling, PlayTrigger(ready.id))
        count_the_fallen(ruling)
    redraw(ruling)
