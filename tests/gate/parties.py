"""Parties that come to the gate, and the dog's story for them."""

from katabasis.bots import bot_for
from katabasis.content import library_with
from katabasis.engine.game import SPECTATOR
from katabasis.games import game_named
from katabasis.games.heroes.gate.roles import roles_in
from katabasis.games.heroes.gate.state import Crossing
from katabasis.gate.story import STORY, story_for
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, run_bots, seat_ids
from tests.heroes.party import Party

NAMES = ("Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
OPTIONS = {"adventure": STORY, "rules": "rivals"}


def carry(gm, who, kinds, carrier):
    """`gm(verb, **fields)` makes the GM's moves."""
    gm("set_souls", who=who, gone=list(kinds))
    for kind in kinds:
        soul = f"{who}.{kind}"
        gm("place_soul", soul=soul, room="offering")
        gm("enter_room", room="offering")
        gm("meet_soul", soul=soul)
        gm("win_soul", soul=soul)
        gm("carry_soul", soul=soul, carrier=carrier)


def party_of(names, level=4, souls=("blue",), items=("A gold cup",), talisman=True):
    party = Party()
    for name in names:
        party.gm("add_character", name=name, level=level)
    ids = party.truth.party_ids
    if souls:
        carry(party.gm, ids[-1], souls, ids[0])
    for item in items:
        party.gm("give_item", name=item)
    if talisman:
        party.gm("give_item", name="The Talisman", talisman=True)
    return party


def story_of(party, players=None):
    public = party.table.known(SPECTATOR)
    return story_for(public, Crossing("open-sesame", roles_in(public)), public.party_ids[:players])


def played_by_bots(pack, games, kind="sensible"):
    library = library_with([pack])
    for number in range(games):
        luck = Luck(number)
        table = new_table(game_named("cerberus"), OPTIONS, library, luck)
        list(run_bots(table, {seat: bot_for("cerberus", kind) for seat in seat_ids(table)}, luck))
        yield table
