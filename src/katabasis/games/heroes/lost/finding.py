"""Being hired, meeting a lost soul, and winning it over."""

from itertools import count

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY
from katabasis.games.heroes.clock import DAY
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost import moves as m
from katabasis.games.heroes.lost.places import filled, said_of, spot_of
from katabasis.games.heroes.lost.souls import lost_souls
from katabasis.games.heroes.tomb.rooms import whereabouts

rules = Rules[Campaign]()


@rules.add
def hire_party(ruling: Ruling[Campaign], seat: str, move: m.HireParty) -> None:
    state, tomb = ruling.state, ruling.state.tomb.key
    stranger = tomb.stranger
    assert stranger
    soul = next(key for n in count(1) if (key := f"stranger.{n}") not in state.death.search.souls)
    left_at = state.now - stranger.days * DAY
    words = filled(state, stranger.hook, stranger.name, left_at, stranger.where)
    ruling.tell(EVERYONE, e.PartyHired(soul, stranger.name, stranger.soul, left_at, stranger.where, words))
    spot = spot_of(ruling.state, tomb, ruling.state.death.search.souls[soul])
    ruling.tell(GM_ONLY, e.SoulPlaced(soul, tomb.id, (spot.room if spot else tomb.rooms[-1]).id))


@rules.add
def place_soul(ruling: Ruling[Campaign], seat: str, move: m.PlaceSoul) -> None:
    ruling.tell(GM_ONLY, e.SoulPlaced(move.soul, ruling.state.tomb.key.id, move.room))


@rules.add
def meet_soul(ruling: Ruling[Campaign], seat: str, move: m.MeetSoul) -> None:
    state, tomb = ruling.state, ruling.state.tomb.key
    lost = lost_souls(state)[move.soul]
    spot = spot_of(state, tomb, lost)
    assert spot
    words = said_of(state, lost, spot.haunt.read) if spot.haunt else ""
    ruling.tell(GM_ONLY, e.SoulPlaced(lost.id, tomb.id, spot.room.id))
    ruling.tell(EVERYONE, e.SoulMet(lost.id, lost.who, lost.soul, whereabouts(state), words))


@rules.add
def win_soul(ruling: Ruling[Campaign], seat: str, move: m.WinSoul) -> None:
    state = ruling.state
    lost = state.death.search.souls[move.soul]
    spot = spot_of(state, state.tomb.key, lost)
    # Its words speak of its room, which the party may not have seen if the GM has moved it.
    haunt = spot.haunt if spot and spot.room.id in state.tomb.entered else None
    ruling.tell(EVERYONE, e.SoulWonOver(lost.id, said_of(state, lost, haunt.willing) if haunt else ""))
