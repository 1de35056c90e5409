"""The tomb's monsters. They are fought in the host game; only their hit points are kept here."""

from itertools import count

from katabasis.engine.events import EVERYONE
from katabasis.games.heroes.campaign import Play
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.items.events import TalismanBroke
from katabasis.games.heroes.tomb import events as e
from katabasis.games.heroes.tomb.moves import MOST_FOES, EditMonster
from katabasis.games.heroes.tomb.state import Foe


def raise_monsters(play: Play, kind: str, number: int) -> int:
    """Returns how many there was room for."""
    monster = play.state.tomb.monster(kind)
    number = min(number, MOST_FOES - len(play.state.tomb.foes))
    for _ in range(number):
        foes = play.state.tomb.foes
        key = next(key for n in count(1) if (key := f"monster-{n}") not in foes)
        names = {foe.name for foe in foes.values()}
        name = next(
            name for n in count(1) if (name := monster.name + (f" {n}" if n > 1 else "")) not in names
        )
        play.tell(GM_ONLY, e.MonsterRose(key, kind, name, monster.hp))
    return number


def set_hp(play: Play, foe: Foe, hp: int) -> None:
    play.tell(GM_ONLY, e.MonsterHurt(foe.id, foe.name, max(0, hp)))


def edit_monster(play: Play, move: EditMonster) -> None:
    """Those already up and unhurt take the new hit points too."""
    was = play.state.tomb.monster(move.kind)
    hp = move.hp or was.hp
    play.tell(GM_ONLY, e.MonsterRewritten(was.id, hp, move.line or was.line))
    for foe in play.state.tomb.foes.values():
        if foe.kind == was.id and foe.hp == foe.full == was.hp != hp:
            play.tell(GM_ONLY, e.MonsterRose(foe.id, foe.kind, foe.name, hp))


def halve_spirits(play: Play, item: str) -> None:
    tomb = play.state.tomb
    play.tell(EVERYONE, TalismanBroke(item, play.state.items.all[item].name))
    for foe in tomb.foes.values():
        if foe.hp and tomb.monster(foe.kind).spirit:
            set_hp(play, foe, (foe.hp + 1) // 2)


def count_the_fallen(play: Play) -> None:
    tomb = play.state.tomb
    for monster in tomb.key.monsters:
        points = [foe.hp for foe in tomb.foes.values() if foe.kind == monster.id]
        fallen = not any(points)
        if points and fallen != (monster.id in tomb.fallen):
            play.tell(GM_ONLY, e.MonstersFell(monster.id, fallen))
