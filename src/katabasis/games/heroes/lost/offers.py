from collections.abc import Iterator

from katabasis.engine.blanks import Blank, choice, long_choice
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.lost import moves as m
from katabasis.games.heroes.lost.places import AT_LARGE, has_hired, spot_of
from katabasis.games.heroes.lost.souls import lost_souls, name_of
from katabasis.games.heroes.lost.state import LostSoul, Stage
from katabasis.games.heroes.roster import who_or_else

_KEEP = choice("keep", "Which stays", [("soul", "The soul"), ("spell", "The spell")])


def lost_offers(known: Campaign, seat: str) -> Iterator[Offer]:
    heard_of = known.death.search.souls.values()
    if waiting := [one for one in heard_of if one.stage == "waiting" and seat in (GM, one.who)]:
        yield Offer(m.ChooseSoul(waiting[0].id), blanks=(_which(known, waiting), _KEEP))
    if seat == GM:
        yield from _in_the_dungeon(known)
        yield from _on_the_way_home(known)


def _which(known: Campaign, souls: list[LostSoul]) -> Blank:
    among = {one.id: one for one in souls}
    return long_choice("soul", "Soul", among, lambda soul: name_of(known, among[soul]))


def _in_the_dungeon(known: Campaign) -> Iterator[Offer]:
    tomb = known.tomb.key
    if not tomb.rooms:
        return
    if tomb.stranger and not has_hired(known, tomb):
        yield Offer(m.HireParty())
    if not (at_large := [one for one in lost_souls(known).values() if one.stage in AT_LARGE]):
        return
    rooms = {room.id: room.name for room in tomb.rooms}
    blanks = _which(known, at_large), long_choice("room", "Room", rooms, rooms.__getitem__)
    yield Offer(m.PlaceSoul(at_large[0].id, tomb.rooms[0].id), blanks=blanks)
    if near := [one for one in at_large if one.stage == "sought" and _is_here(known, one)]:
        yield Offer(m.MeetSoul(near[0].id), blanks=(_which(known, near),))


def _is_here(known: Campaign, lost: LostSoul) -> bool:
    spot = spot_of(known, known.tomb.key, lost) if known.tomb.here else None
    return bool(spot and spot.room.id == known.tomb.here)


def _on_the_way_home(known: Campaign) -> Iterator[Offer]:
    search = known.death.search

    def at(*stages: Stage) -> list[LostSoul]:
        return [one for one in search.souls.values() if one.stage in stages]

    if met := at("met"):
        yield Offer(m.WinSoul(met[0].id), blanks=(_which(known, met),))
    if willing := at("willing", "carried"):
        carrier = who_or_else(known, known.party_ids, "carrier", "Who carries it", "Nobody")
        carrying = m.CarrySoul(willing[0].id, next(iter(known.party_ids), ""))
        yield Offer(carrying, blanks=(_which(known, willing), carrier))
        yield Offer(m.BringSoulHome(willing[0].id), blanks=(_which(known, willing),))
    if free := at("met", "willing", "carried"):
        yield Offer(m.LetSoulGo(free[0].id), blanks=(_which(known, free),))
    if every := list(search.souls.values()):
        yield Offer(m.TakeBackSoulStep(every[0].id), blanks=(_which(known, every),))
    if search.homecoming:
        yield Offer(m.CloseHomecoming())
