"""Starting and ending a fight, and who is in it."""

from collections.abc import Iterator
from itertools import count

from katabasis.engine.dicetext import DiceText
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, MOST_HP
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish import moves as m
from katabasis.games.heroes.skirmish.monster_text import read_monsters
from katabasis.games.heroes.skirmish.order import arrange, leave, roll_for_the_rest
from katabasis.games.heroes.skirmish.roll_call import foes_at_hand, onlookers
from katabasis.games.heroes.skirmish.rolling import throw
from katabasis.games.heroes.skirmish.state import MOST_MONSTERS, Combatant, Stats

rules = Rules[Campaign]()


@rules.add
def start_fight(ruling: Ruling[Campaign], seat: str, move: m.StartFight) -> None:
    party = tuple(one.id for one in ruling.state.party if one.living)
    ruling.tell(EVERYONE, e.SkirmishBegan(party, int(move.die)))
    send_in_monsters(ruling, seat, m.SendInMonsters(move.monsters, move.from_room, move.hidden))


@rules.add
def end_fight(ruling: Ruling[Campaign], seat: str, move: m.EndFight) -> None:
    ruling.tell(EVERYONE, e.SkirmishEnded(ruling.state.skirmish.ongoing.round))


@rules.add
def send_in_monsters(ruling: Ruling[Campaign], seat: str, move: m.SendInMonsters) -> None:
    from_room = _from_room(ruling.state) if move.from_room else []
    if band := [*from_room, *_typed(ruling, move.monsters)]:
        _enlist(ruling, [(Combatant("", hidden=move.hidden), stats) for stats in band])
        _take_places(ruling)


@rules.add
def join_fight(ruling: Ruling[Campaign], seat: str, move: m.JoinFight) -> None:
    ruling.tell(EVERYONE, e.SkirmishJoined((Combatant(move.who),)))
    _take_places(ruling)


@rules.add
def withdraw(ruling: Ruling[Campaign], seat: str, move: m.Withdraw) -> None:
    leave(ruling, move.who)


@rules.add
def show_or_hide(ruling: Ruling[Campaign], seat: str, move: m.ShowMonster | m.HideMonster) -> None:
    """To the players it is a newcomer, or one that has left."""
    fight = ruling.state.skirmish.ongoing
    was = fight.combatants[move.who]
    if was.hidden:
        ruling.tell(GM_ONLY, e.SkirmishLeft(was.id))
    else:
        leave(ruling, was.id)
    (now,) = _enlist(ruling, [(replace(was, hidden=not was.hidden), fight.stats[was.id])])
    arrange(ruling, tuple(now.id if who == was.id else who for who in fight.order))


@rules.add
def rename_monster(ruling: Ruling[Campaign], seat: str, move: m.RenameMonster) -> None:
    fight = ruling.state.skirmish.ongoing
    was, name = fight.combatants[move.who].name, " ".join(move.name.split())
    if name not in ("", was):
        ruling.tell(onlookers(ruling.state, move.who), e.MonsterRenamed(move.who, was, name))
        ruling.tell(GM_ONLY, e.MonsterStatted(move.who, replace(fight.stats[move.who], kind=name)))


def _from_room(state: Campaign) -> list[Stats]:
    tomb = state.tomb
    kinds = [(foe, tomb.monster(foe.kind)) for foe in foes_at_hand(state)]
    return [Stats(kind.name or "Monster", dungeon=tomb.key.id, foe=foe.id) for foe, kind in kinds]


def _typed(ruling: Ruling[Campaign], line: str) -> Iterator[Stats]:
    room = MOST_MONSTERS - sum(not stats.foe for stats in ruling.state.skirmish.ongoing.stats.values())
    for band in read_monsters(line):
        number = _number(ruling, band.number, f"How many: {band.name}")
        if (room := room - number) < 0:
            raise Refusal("too_many", f"A fight holds at most {MOST_MONSTERS} typed monsters at a time.")
        for _ in range(number):
            hp = min(_number(ruling, band.hp, f"Hit points: {band.name}"), MOST_HP)
            yield Stats(band.name, hp, hp, band.bonus, band.note)


def _number(ruling: Ruling[Campaign], dice: DiceText, why: str) -> int:
    return max(throw(ruling, dice, GM, why, GM_ONLY).total if dice.count else dice.bonus, 1)


def _enlist(ruling: Ruling[Campaign], band: list[tuple[Combatant, Stats]]) -> list[Combatant]:
    """All are hidden or none is. Those in sight are named as if there were no others."""
    skirmish, hidden = ruling.state.skirmish, band[0][0].hidden
    series, so_far = ("hidden", skirmish.hidden_so_far) if hidden else ("monster", skirmish.shown_so_far)
    taken = {one.name for one in skirmish.ongoing.monsters if hidden or not one.hidden}
    newcomers = []
    for number, (one, stats) in enumerate(band, so_far + 1):
        names = (f"{stats.kind} {n}" if n > 1 else stats.kind for n in count(1))
        taken.add(name := next(name for name in names if name not in taken))
        newcomers.append(replace(one, id=f"{series}_{number}", name=name))
    ruling.tell(GM_ONLY if hidden else EVERYONE, e.SkirmishJoined(tuple(newcomers)))
    for one, (_, stats) in zip(newcomers, band, strict=True):
        ruling.tell(GM_ONLY, e.MonsterStatted(one.id, stats))
    return newcomers


def _take_places(ruling: Ruling[Campaign]) -> None:
    if ruling.state.skirmish.ongoing.round:
        roll_for_the_rest(ruling)
