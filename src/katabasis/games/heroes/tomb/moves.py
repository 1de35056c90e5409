"""What the GM can do in the tomb."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, choice, flag, long_choice, number, text
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import MOST_POINTS
from katabasis.games.heroes.roster import who_or_else
from katabasis.games.heroes.tomb.events import MOST_BONUS
from katabasis.games.heroes.tomb.state import TombState

MOST_FOES = 40
AS_WRITTEN = "as written"


@dataclass(frozen=True)
class EnterDungeon(Move):
    dungeon: str


@dataclass(frozen=True)
class EnterRoom(Move):
    room: str
    break_in: bool = False
    quietly: bool = False


@dataclass(frozen=True)
class ShowRoom(Move):
    room: str


@dataclass(frozen=True)
class HideRoom(Move):
    room: str


@dataclass(frozen=True)
class FindDoor(Move):
    door: str


@dataclass(frozen=True)
class HideDoor(Move):
    door: str


@dataclass(frozen=True)
class LeaveTomb(Move):
    pass


@dataclass(frozen=True)
class PlayTrigger(Move):
    """The `outcome` is as written, or the GM's own "yes" or "no"."""

    trigger: str
    outcome: str = AS_WRITTEN
    who: str = ""
    bonus: int = 0
    target: int | None = None
    number: int | None = None


@dataclass(frozen=True)
class ClearTrigger(Move):
    trigger: str


@dataclass(frozen=True)
class AddMonster(Move):
    kind: str


@dataclass(frozen=True)
class EditMonster(Move):
    """What is left empty stays as it is."""

    kind: str
    hp: int | None = None
    line: str = ""


@dataclass(frozen=True)
class HitMonster(Move):
    monster: str
    points: int = 1


@dataclass(frozen=True)
class SetMonster(Move):
    monster: str
    points: int = 0


@dataclass(frozen=True)
class RemoveMonster(Move):
    monster: str


_WAYS_IN = (flag("break_in", "Break the seal"), flag("quietly", "Nothing stirs"))
_OUTCOME = choice("outcome", "Outcome", [(AS_WRITTEN, "As written"), ("yes", "Yes"), ("no", "No")])
_NUMBERS = (
    number("bonus", "Bonus", -MOST_BONUS, MOST_BONUS),
    number("target", "DC or chance", 1, 100, optional=True),
    number("number", "How many, or how much damage", 0, MOST_POINTS, optional=True),
)
_STATISTICS = (
    number("hp", "Hit points", 1, MOST_POINTS, optional=True),
    text("line", "Its numbers and tricks"),
)
_POINTS = number("points", "Hit points", 0, MOST_POINTS)


def tomb_offers(known: Campaign) -> Iterator[Offer]:
    tomb = known.tomb
    yield from _room_offers(tomb)
    if tomb.place is not None:
        yield Offer(LeaveTomb())
    yield from _trigger_offers(known)
    yield from _monster_offers(tomb)
    if known.shelved:
        dungeons = choice("dungeon", "Dungeon", [(one.key.id, one.key.title) for one in known.dungeons])
        yield Offer(EnterDungeon(known.shelved[-1].key.id), blanks=(dungeons,))


def _room_offers(tomb: TombState) -> Iterator[Offer]:
    rooms, secrets = tomb.layout.rooms, tomb.layout.secrets

    def room(among: Collection[str]) -> Blank:
        return long_choice("room", "Room", among, lambda key: rooms[key].name)

    def door(among: Collection[str]) -> Blank:
        return long_choice("door", "Secret door", among, lambda key: secrets[key].label)

    if rooms:
        first = tomb.key.rooms[0]
        yield Offer(EnterRoom(first.id, tomb.is_sealed(first)), blanks=(room(rooms), *_WAYS_IN))
    if unseen := [key for key in rooms if key not in tomb.shown]:
        yield Offer(ShowRoom(unseen[0]), blanks=(room(unseen),))
    if seen := [key for key in rooms if key in tomb.shown]:
        yield Offer(HideRoom(seen[0]), blanks=(room(seen),))
    if hidden := [key for key in secrets if not tomb.is_found(key)]:
        yield Offer(FindDoor(hidden[0]), blanks=(door(hidden),))
    if found := [key for key in secrets if tomb.is_found(key)]:
        yield Offer(HideDoor(found[0]), blanks=(door(found),))


def _trigger_offers(known: Campaign) -> Iterator[Offer]:
    tomb = known.tomb
    flags = tomb.flags
    left = [one for room in tomb.key.rooms for one in tomb.within_reach(room) if one.flag not in flags]
    if left:
        ready = next(filter(tomb.is_open, left), None)
        which = choice("trigger", "What", [(one.id, one.label) for one in left])
        who = who_or_else(known, known.party_ids, "who", "Who", "Someone")
        move = PlayTrigger(ready.id) if ready else PlayTrigger(left[0].id, "yes")
        yield Offer(move, blanks=(which, _OUTCOME, who, *_NUMBERS))
    if tried := [(one.id, one.label) for one in tomb.layout.triggers.values() if one.id in tomb.tries]:
        yield Offer(ClearTrigger(tried[0][0]), blanks=(choice("trigger", "What", tried),))


def _monster_offers(tomb: TombState) -> Iterator[Offer]:
    if kinds := [(monster.id, monster.name) for monster in tomb.key.monsters]:
        kind = choice("kind", "Monster", kinds)
        yield Offer(EditMonster(kinds[0][0]), blanks=(kind, *_STATISTICS))
        if len(tomb.foes) < MOST_FOES:
            yield Offer(AddMonster(kinds[0][0]), blanks=(kind,))
    if foes := [(foe.id, foe.name) for foe in tomb.foes.values()]:
        which = choice("monster", "Monster", foes)
        yield Offer(HitMonster(foes[0][0]), blanks=(which, _POINTS))
        yield Offer(SetMonster(foes[0][0]), blanks=(which, _POINTS))
        yield Offer(RemoveMonster(foes[0][0]), blanks=(which,))
