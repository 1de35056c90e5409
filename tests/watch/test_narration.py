import pytest

from katabasis.games.watch import events as ev
from katabasis.games.watch.game import GAME
from tests.support.random_play import AWKWARD
from tests.support.tables import Sitting
from tests.watch.night import Night, foe, trial

WON, LOST = ("2/2", "0/1", "0/1"), ("1/2", "0/1", "0/1")


def cued(night, which):
    return [(cue.seat, cue.line) for cue in getattr(GAME.view(night.watch, ""), which)]


@pytest.mark.parametrize(
    ("narration", "tria", "pools", "tellers"),
    [
        ("shared", "devour 1", WON, ["ena"]),
        ("shared", "devour 1", LOST, ["dio"]),
        ("dominant", "devour 1", LOST, ["ena"]),
        ("loser", "devour 1", WON, ["tria"]),
        ("loser", "obey 1", WON, ["ena"]),
        ("loser", "obey 1", LOST, ["dio"]),
        ("domains", "obey 1", WON, ["ena", "dio", "tria"]),
    ],
)
def test_the_table_chooses_who_tells_the_outcome(narration, tria, pools, tellers):
    cues = cued(Night(trial(2), {"narration": narration}).bid(tria=tria).roll(*pools), "outcome_cues")
    assert [seat for seat, _ in cues] == tellers
    assert cues[0][1] == ("Fetched." if pools == WON else "Ouch.")


@pytest.mark.parametrize(("heads", "tellers"), [(2, ("dio", "ena", "ena")), (4, ("dio", "tria", "tessera"))])
def test_domains_pass_left_each_act(heads, tellers):
    night = Night(trial(), {"narration": "domains", "heads": heads}, act=2).bid()
    assert night.roll("2/2", *["1/1"] * (heads - 1)).shown.won.tellers == tellers


def test_the_leader_gives_the_plan_a_challenger_retorts_and_the_left_voices_the_foe():
    assert cued(Night().play("ena", "call", goal="obey"), "cues") == [("ena", ""), ("ena", "Fetch.")]
    assert cued(Night().bid(tria="devour 1"), "cues") == [("tria", "Eat."), ("dio", "")]


def test_the_log_gives_each_of_the_cards_lines_to_its_teller():
    night = Night(foe(1)).bid(tria="devour 1").roll(*WON, "2/2")
    log = " ".join(GAME.describe(night.watch, event) for event in night.events)
    assert "Ena calls Obey: “Fetch.”" in log and "Ena tells it: Fetched." in log
    assert "Tria gains 1 Influence, and retorts: “Eat.”" in log


def test_a_cards_ending_is_not_told_while_its_foe_stands():
    night = Night().win()
    assert GAME.view(night.watch, "").showdown.won.telling.startswith("One more shove")
    assert night.last(ev.RoundWon).telling == ""


def test_a_line_that_an_older_save_holds_is_told_as_it_was():
    assert GAME.describe(Night().watch, ev.RoundLost(2, "ena", ("dio",), "Old.")).endswith("tells it: Old.")


def test_anyone_may_add_a_line_without_holding_up_play():
    sitting = Sitting("watch")
    waiting, question = sitting.truth.waiting, sitting.truth.question
    [told] = sitting.play(sitting.truth.left_of(waiting[0]), "narrate", line=f"  {AWKWARD} ")
    assert GAME.describe(sitting.truth, told).endswith(f": “{AWKWARD}”")
    assert (sitting.truth.waiting, sitting.truth.question) == (waiting, question)
