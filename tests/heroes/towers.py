"""A campaign that has the Five Towers."""

from katabasis.content import our_library
from katabasis.engine.dice import Dice
from katabasis.engine.events import Ruling
from katabasis.engine.table import Turn
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.tomb.part import shelve_ours

TOWERS = our_library().shelf(Tomb)["five-towers"]


def go_down(party):
    ruling = Ruling(party.truth, party.table.game.evolve, Dice(party.luck))
    shelve_ours(ruling, TOWERS)
    party.table.add(Turn("gm", tuple(ruling.entries)))
    party.gm("enter_dungeon", dungeon=TOWERS.id)
    return party


def room_of(party, soul):
    return next(one.room for one in party.view("gm").death.lost if one.id == soul)


def meet(party, soul):
    """Returns what the players are told of it."""
    party.gm("enter_room", room=room_of(party, soul), break_in=True, quietly=True)
    return party.gm("meet_soul", soul=soul)[-1].words
