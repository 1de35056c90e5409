from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.mappings import without
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.state import Foe, TombState

MOST_HEARD = 6

folds = Folds[TombState]()


@folds.add
def tomb_stocked(tomb: TombState, event: e.TombStocked) -> TombState:
    return TombState(key=event.tomb)


@folds.add
def tomb_found(tomb: TombState, event: e.TombFound) -> TombState:
    return replace(tomb, title=event.title, hook=event.hook, found=event.found)


@folds.add
def room_opened(tomb: TombState, event: e.RoomOpened) -> TombState:
    room = event.room
    return replace(
        tomb,
        opened=tomb.opened if room in tomb.opened else (*tomb.opened, room),
        glimpsed=tomb.glimpsed | {room} if event.glimpsed else tomb.glimpsed - {room},
        hidden=tomb.hidden - {room},
    )


@folds.add
def room_hidden(tomb: TombState, event: e.RoomHidden) -> TombState:
    return replace(tomb, hidden=tomb.hidden | {event.room})


@folds.add
def door_found(tomb: TombState, event: e.DoorFound) -> TombState:
    found = tomb.doors_found
    return replace(
        tomb, doors_found=found.union(event.doors) if event.found else found.difference(event.doors)
    )


@folds.add
def tomb_renamed(tomb: TombState, event: e.TombRenamed) -> TombState:
    return replace(tomb, title=event.title, hook=event.hook)


@folds.add
def room_seen(tomb: TombState, event: e.RoomSeen) -> TombState:
    return replace(tomb, seen=(*tomb.seen[: event.place], event, *tomb.seen[event.place + 1 :]))


@folds.add
def party_moved(tomb: TombState, event: e.PartyMoved) -> TombState:
    return replace(tomb, place=event.place, heard=())


@folds.add
def read_aloud(tomb: TombState, event: e.ReadAloud) -> TombState:
    return replace(tomb, heard=(*tomb.heard, event.text)[-MOST_HEARD:])


@folds.add
def tomb_purified(tomb: TombState, event: e.TombPurified) -> TombState:
    return replace(tomb, purified=event.purified)


@folds.add
def trigger_tried(tomb: TombState, event: e.TriggerTried) -> TombState:
    return replace(tomb, tries={**tomb.tries, event.trigger: event})


@folds.add
def trigger_cleared(tomb: TombState, event: e.TriggerCleared) -> TombState:
    return replace(tomb, tries=without(tomb.tries, event.trigger))


@folds.add
def monster_rose(tomb: TombState, event: e.MonsterRose) -> TombState:
    foe = Foe(event.monster, event.kind, event.name, event.hp, event.hp)
    return replace(tomb, foes={**tomb.foes, foe.id: foe})


@folds.add
def monster_hurt(tomb: TombState, event: e.MonsterHurt) -> TombState:
    foe = tomb.foes[event.monster]
    return replace(tomb, foes={**tomb.foes, foe.id: replace(foe, hp=event.hp, full=max(event.hp, foe.full))})


@folds.add
def monster_removed(tomb: TombState, event: e.MonsterRemoved) -> TombState:
    return replace(tomb, foes=without(tomb.foes, event.monster))


@folds.add
def monsters_fell(tomb: TombState, event: e.MonstersFell) -> TombState:
    others = tuple(one for one in tomb.fallen if one != event.kind)
    return replace(tomb, fallen=(*others, event.kind) if event.fallen else others)


@folds.add
def monster_rewritten(tomb: TombState, event: e.MonsterRewritten) -> TombState:
    monsters = (
        replace(one, hp=event.hp, line=event.line, hp_per_level=event.hp_per_level)
        if one.id == event.kind
        else one
        for one in tomb.key.monsters
    )
    return replace(tomb, key=replace(tomb.key, monsters=tuple(monsters)))
