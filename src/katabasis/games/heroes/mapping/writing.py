"""What a room says, and what is in it."""

from katabasis.engine.dicetext import read_dice
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import HIGHEST_DC, UNNAMED, Loot, Monster, Room, Trigger
from katabasis.games.heroes.mapping import moves as m
from katabasis.games.heroes.mapping.draft import Draft, amended, fresh_id, one_of
from katabasis.games.heroes.mapping.revision import merged

rules = Rules[Campaign]()


@rules.add
def write_room(ruling: Ruling[Campaign], seat: str, move: m.WriteRoom) -> None:
    draft = Draft(ruling, move.dungeon)
    room = amended(draft.room(move.room), name=move.name, secrets=move.secrets, warning=move.warning)
    if move.sealed_until is not None:
        room = replace(room, sealed_until=move.sealed_until or None)
    draft.put_sight(room, name=None if move.seen_as is None else move.seen_as or UNNAMED, read=move.read)
    draft.keep("written", "room", room.name)


def _new_trigger(draft: Draft, label: str) -> Trigger:
    triggers = draft.tomb.triggers
    taken = (*(one.id for one in triggers), *(one.flag for one in triggers), *draft.played.tries)
    return Trigger(fresh_id("trigger", taken, len(triggers) + 1), label, "")


def _put_trigger(draft: Draft, room: Room, trigger: Trigger) -> None:
    triggers = {one.id: one for one in (*room.triggers, trigger)}
    draft.put(replace(room, triggers=tuple(triggers.values())))


@rules.add
def stock_monsters(ruling: Ruling[Campaign], seat: str, move: m.StockMonsters) -> None:
    draft = Draft(ruling, move.dungeon)
    room, monsters = draft.room(move.room), draft.tomb.monsters
    if not move.name:
        raise Malformed("Give the monster a name.")
    alike = (one for one in monsters if one.name.casefold() == move.name.casefold())
    monster = next((one for one in alike if move.hp in (None, one.hp) and move.line in ("", one.line)), None)
    if not monster:
        if move.hp is None:
            raise Malformed(f"Say how many hit points each “{move.name}” has.")
        key = fresh_id("kind", (*(one.id for one in monsters), *draft.played.fallen))
        monster = Monster(key, move.name, move.hp, move.line)
        draft.change(monsters=(*monsters, monster))
    count = "" if move.count == "1" else move.count
    trigger = replace(_new_trigger(draft, monster.name), when="entering", monster=monster.id, count=count)
    _put_trigger(draft, room, replace(trigger, rule="As soon as anyone enters."))
    draft.keep("written", "monster", monster.name)


@rules.add
def stock_loot(ruling: Ruling[Campaign], seat: str, move: m.StockLoot) -> None:
    draft = Draft(ruling, move.dungeon)
    room = draft.room(move.room)
    if not move.name:
        raise Malformed("Give the loot a name.")
    loot = Loot(fresh_id("loot", (one.id for one in draft.tomb.loot)), move.name, move.text)
    draft.change(loot=(*draft.tomb.loot, loot))
    rule = "A search finds it." if move.dc else "It is there for the taking."
    _put_trigger(draft, room, replace(_new_trigger(draft, loot.name), rule=rule, dc=move.dc, loot=(loot.id,)))
    draft.keep("written", "loot", loot.name)


def _relabel(draft: Draft, old: str, new: str, key: str) -> None:
    """A trigger that is named after its monster or its loot keeps up with it."""
    for room in draft.tomb.rooms:
        for one in room.triggers:
            if one.label == old and key in (one.monster, *one.loot):
                _put_trigger(draft, draft.room(room.id), replace(one, label=new))


@rules.add
def write_monster(ruling: Ruling[Campaign], seat: str, move: m.WriteMonster) -> None:
    draft = Draft(ruling, move.dungeon)
    was = one_of(draft.tomb.monsters, move.kind, "monster")
    monster = amended(was, name=move.name, hp=move.hp, line=move.line, spirit=move.spirit)
    draft.change(monsters=merged(draft.tomb.monsters, (monster,)))
    _relabel(draft, was.name, monster.name, was.id)
    draft.keep("written", "monster", monster.name)


@rules.add
def write_loot(ruling: Ruling[Campaign], seat: str, move: m.WriteLoot) -> None:
    draft = Draft(ruling, move.dungeon)
    was = one_of(draft.tomb.loot, move.loot, "loot")
    loot = amended(was, name=move.name, text=move.text)
    draft.change(loot=merged(draft.tomb.loot, (loot,)))
    _relabel(draft, was.name, loot.name, was.id)
    draft.keep("written", "loot", loot.name)


@rules.add
def write_trigger(ruling: Ruling[Campaign], seat: str, move: m.WriteTrigger) -> None:
    draft = Draft(ruling, move.dungeon)
    room = draft.room(move.room)
    if not move.trigger and not move.label:
        raise Malformed("Say what the trigger is, such as “The pit trap”.")
    was = one_of(room.triggers, move.trigger, "trigger") if move.trigger else _new_trigger(draft, "")
    plain = "label", "rule", "when", "needs", "once", "read", "otherwise", "loot"
    trigger = amended(
        _tested(was, move),
        **{name: getattr(move, name) for name in plain},
        damage=_dice("Damage", move.damage, was.damage),
        count=_dice("How many", move.count, was.count),
    )
    if move.monster is not None:
        trigger = replace(trigger, monster=move.monster or None)
    if trigger.flag in trigger.needs:
        raise Refusal("flawed", "A trigger cannot wait for itself.")
    _put_trigger(draft, room, trigger)
    if move.goal or (move.goal is False and draft.tomb.goal == trigger.id):
        draft.tomb = replace(draft.tomb, goal=trigger.id if move.goal else None)
    draft.keep("written", "trigger", trigger.label)


def _tested(trigger: Trigger, move: m.WriteTrigger) -> Trigger:
    was = "check" if trigger.dc else "chance" if trigger.chance else "certain"
    test = move.test or was
    target = move.target or ((trigger.dc or trigger.chance) if test == was else None)
    if test != "certain" and not target:
        raise Malformed("Give the DC of the check." if test == "check" else "Give the chance, from 1 to 100.")
    if test == "check" and target and target > HIGHEST_DC:
        raise Malformed(f"A DC is at most {HIGHEST_DC}.")
    return replace(
        trigger, dc=target if test == "check" else None, chance=target if test == "chance" else None
    )


def _dice(label: str, typed: str | None, was: str) -> str | None:
    try:
        return str(read_dice(typed)) if typed and typed != was else typed
    except Malformed as error:
        raise Malformed(f"{label}: {error.reason}") from None
