"""One trigger, with the monster and the loot that it brings."""

from dataclasses import dataclass

from katabasis.engine.blanks import Choices
from katabasis.games.heroes.dungeon import Loot, Monster, Room, Trigger
from katabasis.web.controls import Control
from katabasis.web.games.heroes.mapping.desk import Desk
from katabasis.web.regions import View


@dataclass(frozen=True)
class TriggerKey(View):
    template = "heroes/mapping/trigger.html"
    room: str
    room_name: str
    trigger: Trigger
    test: str
    goal: bool
    happenings: Choices
    kinds: Choices
    treasures: Choices
    monster: tuple[Monster, Control] | None
    loot: tuple[tuple[Loot, Control], ...]
    write: Control
    back_url: str


def trigger_key(desk: Desk, room: Room) -> TriggerKey | None:
    tomb, asked = desk.tomb, desk.look.args.get("trigger")
    trigger = next((one for one in (*room.triggers, Trigger("", "")) if one.id == asked), None)
    if not trigger:
        return None
    kind = trigger.monster
    return TriggerKey(
        room=room.id,
        room_name=room.name,
        trigger=trigger,
        test="check" if trigger.dc else "chance" if trigger.chance else "certain",
        goal=tomb.goal == trigger.id,
        happenings=tuple(one for one in desk.happenings() if one[0] != trigger.flag),
        kinds=tuple((one.id, f"{one.name}, {one.hp} hp") for one in tomb.monsters),
        treasures=tuple(
            (one.id, one.name.replace("{coins}", desk.look.known.settings.coins)) for one in tomb.loot
        ),
        monster=(desk.played.monster(kind), desk.move("write_monster", kind=kind)) if kind else None,
        loot=tuple(
            (one, desk.move("write_loot", loot=one.id)) for one in tomb.loot if one.id in trigger.loot
        ),
        write=desk.move("write_trigger", room=room.id, trigger=trigger.id, needs=(), loot=()),
        back_url=desk.url(room=room.id),
    )
