"""The GM's moves in the dungeon that the party is in."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb import monsters, rooms, triggers
from katabasis.games.heroes.tomb import moves as m

M = TypeVar("M")
Rule = Callable[[Ruling[Campaign], str, M], None]

rules = Rules[Campaign]()


def _followed_through(rule: Rule[M]) -> Rule[M]:
    @wraps(rule)
    def followed(ruling: Ruling[Campaign], seat: str, move: M) -> None:
        before = ruling.state.tomb
        rule(ruling, seat, move)
        rooms.follow_through(ruling, before)

    return followed


@rules.add
@_followed_through
def enter_room(ruling: Ruling[Campaign], seat: str, move: m.EnterRoom) -> None:
    rooms.enter_room(ruling, move)


@rules.add
@_followed_through
def show_room(ruling: Ruling[Campaign], seat: str, move: m.ShowRoom) -> None:
    rooms.show_room(ruling, move.room)


@rules.add
@_followed_through
def hide_room(ruling: Ruling[Campaign], seat: str, move: m.HideRoom) -> None:
    rooms.hide_room(ruling, move.room)


@rules.add
@_followed_through
def mark_door(ruling: Ruling[Campaign], seat: str, move: m.FindDoor | m.HideDoor) -> None:
    tomb, found = ruling.state.tomb, isinstance(move, m.FindDoor)
    secret = tomb.layout.secrets[move.door]
    ruling.tell(GM_ONLY, e.DoorFound(secret.sides, found))
    beyond = (way.to for way in tomb.layout.ways_from(secret.room) if move.door in way.secrets)
    if found and not tomb.shown.isdisjoint((secret.room, *beyond)):
        ruling.tell(EVERYONE, e.DoorFound((), found))


@rules.add
@_followed_through
def leave_tomb(ruling: Ruling[Campaign], seat: str, move: m.LeaveTomb) -> None:
    ruling.tell(EVERYONE, e.PartyMoved(None, found=ruling.state.tomb.found))


@rules.add
@_followed_through
def play_trigger(ruling: Ruling[Campaign], seat: str, move: m.PlayTrigger) -> None:
    triggers.play_trigger(ruling, move)


@rules.add
@_followed_through
def clear_trigger(ruling: Ruling[Campaign], seat: str, move: m.ClearTrigger) -> None:
    ruling.tell(GM_ONLY, e.TriggerCleared(move.trigger, ruling.state.tomb.shelf))


@rules.add
@_followed_through
def add_monster(ruling: Ruling[Campaign], seat: str, move: m.AddMonster) -> None:
    monsters.raise_monsters(ruling, move.kind, 1)


@rules.add
@_followed_through
def edit_monster(ruling: Ruling[Campaign], seat: str, move: m.EditMonster) -> None:
    monsters.edit_monster(ruling, move)


@rules.add
@_followed_through
def hit_monster(ruling: Ruling[Campaign], seat: str, move: m.HitMonster) -> None:
    foe = ruling.state.tomb.foes[move.monster]
    monsters.set_hp(ruling, foe, foe.hp - move.points)


@rules.add
@_followed_through
def set_monster(ruling: Ruling[Campaign], seat: str, move: m.SetMonster) -> None:
    monsters.set_hp(ruling, ruling.state.tomb.foes[move.monster], move.points)


@rules.add
@_followed_through
def remove_monster(ruling: Ruling[Campaign], seat: str, move: m.RemoveMonster) -> None:
    monsters.remove_monster(ruling, ruling.state.tomb.foes[move.monster])
