import pytest

from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch.chances import goal_chances, round_chances
from katabasis.games.watch.game import GAME
from katabasis.games.watch.text.tellings import telling_of
from tests.watch.night import Night, foe, trial
from tests.watch.test_bots import dios_answer, tempted


def lose(night, rounds):
    for _ in range(rounds):
        night.bid().roll("0/2", "0/1", "0/1", "0/2").settle("psyche")
    return night


def gentle(card=None, **position):
    return Night(card, {"level": "gentle"}, **position)


def test_three_losses_running_corner_the_dog_and_give_it_back_its_strength():
    night = lose(gentle(psyche={"dio": 1, "tria": 5}, powers_used=("tria",)), 2)
    assert not night.cornered
    lose(night, 1)
    assert night.psyche == night.ready == {"ena": 3, "dio": 3, "tria": 5}
    assert (night.cornered, night.powers_used, night.stamina) == (True, (), 5)


def test_a_lost_cause_is_over_in_five_rounds_even_at_the_gentle_level():
    night = lose(gentle(), 5)
    assert night.end.ending.when == "defeat"
    assert GAME.view(night.watch, "").end.why.endswith("lost 5 of 5 rounds. The last 5 came in a row.")


def test_one_win_ends_it():
    night = lose(lose(gentle(), 3).win(), 1)
    assert (night.cornered, night.stamina) == (False, 4)


def test_no_line_is_told_twice_running():
    night = gentle(foe(6))
    for _ in range(2):
        lose(night, 3).win().win()
    night.win()
    told = [telling_of(one) for one in night.events if isinstance(one, ev.RoundWon | ev.RoundLost)]
    assert told.count("Ouch.") == 1 and all(map(str.__ne__, told, told[1:]))
    assert [one.plan for one in night.events if isinstance(one, ev.GoalCalled)].count("Fetch.") == 1


@pytest.mark.parametrize("position", [{"stamina": 2}, {"cornered": True}])
def test_a_sensible_head_does_not_split_a_dying_dog_even_when_all_seems_lost(position):
    night = tempted(ego={"dio": 6}, psyche={"ena": 1, "tria": 1}, ready={"ena": 1, "tria": 1}, **position)
    assert dios_answer("sensible", night).goal == "obey"


@pytest.mark.parametrize(("heads", "rally"), [(3, 0), (4, 1), (6, 3)])
def test_a_challenge_rolls_a_die_more_for_each_head_above_three(heads, rally):
    night = Night(trial(), {"heads": heads}).bid(dio="devour 2", tria="devour 1")
    pools = GAME.view(night.watch, "").pools
    assert (pools["dio"], pools["tria"]) == (2 + rally, 1)
    expected = round_chances(heads - 1, 3 + rally, 5, night.opposition_of(night.card))
    assert tuple(goal_chances(night.watch).values()) == expected
    night.roll(*[f"0/{dice}" for dice in pools.values()])


def test_a_watch_that_began_without_the_rally_goes_on_without_it():
    began = ev.WatchBegan(("ena", "dio", "tria", "tessera"), "shared", 5, 3, 4, 1, 3)
    assert GAME.evolve(GAME.initial(), began).rally == 0
    assert GAME.evolve(GAME.initial(), replace(began, rally=1)).rally == 1
