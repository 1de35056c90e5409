"""The tomb's monsters. They are fought in the host game; only their hit points are kept here."""

from itertools import count

from katabasis.engine.events import Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.moves import MOST_FOES, EditMonster
from katabasis.games.heroes.tomb.state import Foe


def raise_monsters(ruling: Ruling[Campaign], kind: str, number: int) -> int:
    """Returns how many there was room for."""
    monster = ruling.state.tomb.monster(kind)
    number = min(number, MOST_FOES - len(ruling.state.tomb.foes))
    for _ in range(number):
        foes = ruling.state.tomb.foes
        key = next(key for n in count(1) if (key := f"monster-{n}") not in foes)
        names = {foe.name for foe in foes.values()}
        name = next(
            name for n in count(1) if (name := monster.name + (f" {n}" if n > 1 else "")) not in names
        )
        ruling.tell(GM_ONLY, e.MonsterRose(key, kind, name, monster.hp_at(ruling.state.party_level)))
    return number


def set_hp(ruling: Ruling[Campaign], foe: Foe, hp: int) -> None:
    ruling.tell(GM_ONLY, e.MonsterHurt(foe.id, foe.name, max(0, hp)))


def remove_monster(ruling: Ruling[Campaign], foe: Foe) -> None:
    """The last of a kind is as good as slain, however it goes."""
    ruling.tell(GM_ONLY, e.MonsterRemoved(foe.id))
    tomb = ruling.state.tomb
    if foe.kind not in tomb.fallen and all(other.kind != foe.kind for other in tomb.foes.values()):
        ruling.tell(GM_ONLY, e.MonstersFell(foe.kind, True))


def edit_monster(ruling: Ruling[Campaign], move: EditMonster) -> None:
    """The GM's hit points do not grow with the party. Those already up and unhurt take them too."""
    was = ruling.state.tomb.monster(move.kind)
    usual, line = was.hp_at(ruling.state.party_level), move.line or was.line
    if not move.hp or move.hp == usual:
        ruling.tell(GM_ONLY, e.MonsterRewritten(was.id, was.hp, line, was.hp_per_level))
        return
    ruling.tell(GM_ONLY, e.MonsterRewritten(was.id, move.hp, line))
    for foe in ruling.state.tomb.foes.values():
        if foe.kind == was.id and foe.hp == foe.full == usual:
            ruling.tell(GM_ONLY, e.MonsterRose(foe.id, foe.kind, foe.name, move.hp))


def halve_spirits(ruling: Ruling[Campaign]) -> None:
    for foe in ruling.state.tomb.spirits_up:
        set_hp(ruling, foe, (foe.hp + 1) // 2)


def count_the_fallen(ruling: Ruling[Campaign]) -> None:
    tomb = ruling.state.tomb
    for monster in tomb.key.monsters:
        points = [foe.hp for foe in tomb.foes.values() if foe.kind == monster.id]
        fallen = not any(points)
        if points and fallen != (monster.id in tomb.fallen):
            ruling.tell(GM_ONLY, e.MonstersFell(monster.id, fallen))
