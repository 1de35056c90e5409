"""What happens in a room. The dice are the GM's; players hear only what is read aloud."""

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.dungeon import MOST_POINTS, Trigger
from katabasis.games.heroes.items.rules import find_loot, roll_secretly
from katabasis.games.heroes.tomb.events import ReadAloud, TriggerTried
from katabasis.games.heroes.tomb.monsters import raise_monsters
from katabasis.games.heroes.tomb.moves import AS_WRITTEN, PlayTrigger


def play_trigger(ruling: Ruling[Campaign], move: PlayTrigger) -> None:
    tomb = ruling.state.tomb
    trigger = tomb.trigger(move.trigger)
    if move.outcome != AS_WRITTEN:
        tried = TriggerTried(trigger.id, move.outcome == "yes", who=move.who)
    elif tomb.is_open(trigger):
        tried = _as_written(ruling, trigger, move)
    else:
        why = "is rolled only once" if tomb.is_spent(trigger) else "cannot happen yet"
        raise Refusal("not_open", f"As written, “{trigger.label}” {why}. You can overrule that.")

    if words := trigger.read if tried.happened else trigger.otherwise:
        ruling.tell(EVERYONE, ReadAloud(words))
    if tried.happened and trigger.monster:
        number = _number(ruling, trigger.count, move.number, f"{trigger.label}: how many")
        tried = replace(tried, number=raise_monsters(ruling, trigger.monster, number))
    elif not tried.happened and trigger.damage:
        tried = replace(
            tried, number=_number(ruling, trigger.damage, move.number, f"{trigger.label}: damage")
        )
    if tried.happened:
        loot = {one.id: one for one in tomb.key.loot}
        tried = replace(tried, items=tuple(find_loot(ruling, loot[key]) for key in trigger.loot))
    ruling.tell(GM_ONLY, replace(tried, shelf=tomb.shelf))


def _as_written(ruling: Ruling[Campaign], trigger: Trigger, move: PlayTrigger) -> TriggerTried:
    if trigger.dc:
        dc = move.target or trigger.dc
        (roll,) = ruling.dice.roll(1, 20, who=GM, why=f"{trigger.label}: DC {dc}", audience=GM_ONLY)
        return TriggerTried(trigger.id, roll + move.bonus >= dc, roll, move.bonus, dc, move.who)
    if trigger.chance:
        chance = move.target or trigger.chance
        (roll,) = ruling.dice.roll(
            1, 100, who=GM, why=f"{trigger.label}: {chance} or under", audience=GM_ONLY
        )
        return TriggerTried(trigger.id, roll <= chance, roll, 0, chance, move.who)
    return TriggerTried(trigger.id, True, who=move.who)


def _number(ruling: Ruling[Campaign], dice: str, picked: int | None, why: str) -> int:
    if picked is not None:
        return picked
    return min(roll_secretly(ruling, dice, why), MOST_POINTS) if dice else 1
