from random import Random

import pytest

from katabasis.bots import Question, bot_for, kinds_for
from katabasis.content import our_library
from katabasis.games.watch import events as ev
from katabasis.games.watch import moves
from katabasis.games.watch.cards import deck
from katabasis.games.watch.game import GAME
from katabasis.lab.trials import Trial, play_each
from katabasis.play.steps import run_bots
from katabasis.store.codec import write_turn
from tests.support.random_play import check_reloading
from tests.support.tables import Sitting
from tests.watch.night import Night, foe

HUNGRY = next(one for one in deck(our_library()).desires if one.ranking == ("devour", "spare", "obey"))


def dios_answer(kind, night):
    offers = [offer for offer in GAME.legal(night.watch, "dio") if offer.awaited]
    return bot_for("watch", kind)(Question(night.watch, "dio", offers, frozenset(), Random(0)))


def tempted(**position):
    """Ena calls Obey, which Dio likes least."""
    return Night(foe(2, 5), desires={"dio": HUNGRY}, **position).play("ena", "call", goal="obey")


def events_of(kind, heads=3, seed=0):
    sitting = Sitting("watch", {"heads": heads, "level": "gentle"}, seed)
    turns = list(
        run_bots(sitting.table, dict.fromkeys(sitting.truth.heads, bot_for("watch", kind)), sitting.luck)
    )
    return sitting, [event for turn in turns for event, _ in turn.entries]


@pytest.mark.parametrize("heads", [2, 3, 6])
@pytest.mark.parametrize("kind", kinds_for("watch"))
def test_every_kind_finishes_a_game_that_can_be_saved(kind, heads):
    sitting, _ = events_of(kind, heads)
    assert sitting.table.over
    check_reloading(sitting, [write_turn(GAME, turn) for turn in sitting.table.turns])


def test_a_sensible_head_quarrels_in_health_and_closes_ranks_near_death():
    assert dios_answer("sensible", tempted(ego={"dio": 6})).goal == "devour"
    assert dios_answer("sensible", tempted(ego={"dio": 6}, stamina=1)).goal == "obey"


def test_a_team_head_ignores_its_desire():
    assert dios_answer("team", tempted(ego={"dio": 6})).goal == "obey"


def test_a_selfish_head_takes_its_side_and_dominates_whatever_the_risk():
    bid = dios_answer("selfish", tempted(ego={"dio": 5}, stamina=1))
    assert (bid.goal, bid.dominate) == ("devour", True)


def test_a_sensible_leader_with_one_die_hands_on_the_collar_near_death():
    night = Night(foe(1, 6), collar="dio", waiting=("dio",), stamina=1, ready={"dio": 1, "tria": 5})
    assert dios_answer("sensible", night) == moves.HandOver("tria")


def test_champions_leave_every_call_to_ena_and_never_dominate():
    sitting, events = events_of("champion")
    assert {event.seat for event in events if isinstance(event, ev.GoalCalled)} == {"ena"}
    assert sitting.truth.dominates == 0


def test_random_heads_bid_at_random():
    _, events = events_of("random", 6)
    stakes = [stake for event in events if isinstance(event, ev.BidsRevealed) for stake in event.stakes]
    assert {stake.dice for stake in stakes} >= {1, 2, 3} and {stake.power for stake in stakes} == {
        False,
        True,
    }


def test_sensible_heads_outlive_selfish_and_random_ones():
    survived = {
        kind: sum(game.outcome.survived for game in play_each(Trial("watch", bots=(kind,)), range(20)))
        for kind in ("sensible", "selfish", "random")
    }
    assert survived["sensible"] >= 10 and max(survived["selfish"], survived["random"]) <= 4
