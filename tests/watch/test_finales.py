from itertools import product

import pytest

from katabasis.content import our_library
from katabasis.content.faults import FaultyPack
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import Finale, deck
from katabasis.games.watch.chances import round_chances
from katabasis.games.watch.game import GAME
from katabasis.games.watch.state import Opposition
from katabasis.games.watch.twists import TWISTS
from tests.support.tables import Sitting
from tests.watch.night import Night, trial
from tests.watch.test_acts import last_blow
from tests.watch.test_cards import library

FINALES = our_library().shelf(Finale)
PACK = """
[[finale]]
id = "{}"
title = "The Vet"
scene = "It is time."
foe = {{ name = "The vet", psyche = 1, dynamic = 1, stamina = 1 }}
obey.plan = "Sit."
defy.plan = "Run."
"""
KENNEL = '[[ending]]\nid = "nap"\ntitle = "A Nap"\nwhen = "defeat"\ntext = "Zzz."\n'


def against(name, **position):
    return Night(FINALES[name], act=4, order=None, **position)


def kennel(**table):
    return Sitting("watch", **table).truth.deck.endings[-1].text


def test_the_finale_is_drawn_and_foretold_to_everyone_at_the_start():
    sittings = [Sitting("watch", seed=seed) for seed in range(20)]
    assert all(one.view("").finale == one.truth.deck.finale for one in sittings)
    assert {one.view("").finale.twist for one in sittings} == {None, *TWISTS}


def test_each_act_has_its_omen_and_the_terminal_gives_the_twist():
    night = Night(trial(), {"finale": "eris"}, piled=("obey", "obey")).win()
    assert GAME.describe(night.watch, night.last(ev.OmenSeen)) == f"An omen: {FINALES['eris'].omens[1]}"
    assert TWISTS["apple"].rule in GAME.situation(night.watch, "ena")


@pytest.mark.parametrize("name", ["vet", "eris", "typhon"])
def test_a_packs_finale_is_the_one_played_even_with_an_id_of_ours(name):
    mine = library(PACK.format(name))
    assert [card.title for card in deck(mine).finales] == ["The Vet"]
    assert {Sitting("watch", seed=n, library=mine).truth.deck.finale.title for n in range(6)} == {"The Vet"}


def test_a_packs_finale_may_name_a_twist():
    assert deck(library(PACK.format("vet") + 'twist = "Lullaby"')).finales[0].twist == "lullaby"
    with pytest.raises(FaultyPack, match="twist"):
        library(PACK.format("vet") + 'twist = "needle"')


def test_a_finale_tells_its_own_defeat_unless_a_pack_brings_that_ending():
    for name, card in FINALES.items():
        assert card.foe.name in kennel(options={"finale": name})
    assert kennel(library=library(KENNEL)) == "Zzz."
    assert "Heracles" not in kennel(library=library(PACK.format("vet")))


def test_eris_gives_double_bones_to_the_biggest_winning_bids_alone():
    night = against("eris").bid(dio="obey 3", tria="obey 3").roll("2/2", "1/3", "0/3", "0/6")
    assert (night.held("obey"), night.foe_stamina, night.collar) == ([0, 2, 2], 2, "ena")


def test_under_hypnos_one_die_brings_all_back_and_more_bring_one():
    night = against("hypnos", psyche={"dio": 5}, ready={"dio": 1})
    night.bid(ena="obey 3", tria="obey 2").roll("2/6", "0/1", "0/2", f"0/{night.card.foe.psyche}").settle()
    assert night.ready == {"ena": 1, "dio": 5, "tria": 2}


def test_against_typhon_the_outrolled_sides_hits_come_off_his():
    night = against("typhon")
    night.bid(tria="defy 2").roll("2/2", "1/1", "2/2", f"5/{night.card.foe.psyche}")
    assert (night.shown.roll.need, night.held("obey"), night.held("defy")) == (3, [1, 1, 0], [0, 0, 0])


def test_the_chances_against_typhon_are_those_of_every_roll_counted():
    wins = [0, 0]
    for hits in product((0, 1), repeat=9):
        collar, rivals, foe = sum(hits[:3]), sum(hits[3:5]), sum(hits[5:])
        wins[rivals >= collar] += max(collar, rivals) >= max(foe + 1 - min(collar, rivals), 1)
    assert round_chances(3, 2, 5, Opposition(1, 4, 5, True)) == pytest.approx([won / 2**9 for won in wins])


@pytest.mark.parametrize(
    ("goal", "piled", "reason"),
    [
        ("obey", (), "Ena, Dio and Tria struck the last blow for Obey, so the dog stayed."),
        ("defy", ("spare", "obey"), "went free. Tonight 1 scene ended in Spare and none in Devour."),
        ("defy", ("spare", "devour", "devour"), "2 scenes ended in Devour and 1 in Spare."),
    ],
)
def test_the_ending_says_why(goal, piled, reason):
    night = last_blow(piled).win(goal)
    assert reason in GAME.view(night.watch, "").end.why and reason in GAME.describe(night.watch, night.end)


def test_a_chosen_ending_names_its_chooser_and_a_defeat_its_place():
    night = last_blow(introducer="dio").win("defy").play("dio", "choose_ending", goal="devour")
    assert GAME.view(night.watch, "").end.why.endswith("level at 0, and Dio chose Devour.")
    night = Night(trial(), stamina=1, piled=("obey",)).bid(tria="devour 1").roll("0/2", "0/1", "0/1")
    assert GAME.view(night.watch, "").end.why.startswith("Stamina ran out in scene 2, “A trial”.")
