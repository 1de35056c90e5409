import pytest

from katabasis.content import our_library
from katabasis.engine.frozen import replace
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import deck
from katabasis.games.watch.game import GAME
from katabasis.games.watch.heads import HEADS
from tests.support.tables import Sitting
from tests.watch.night import Night, trial

BOX = deck(our_library())
HERACLES = BOX.finales[0]
DESIRES = {desire.ranking: desire for desire in BOX.desires}
GOOD, HUNGRY = DESIRES["obey", "spare", "devour"], DESIRES["devour", "spare", "obey"]


def last_blow(piled=(), **position):
    return Night(HERACLES, act=4, order=None, foe_stamina=1, piled=piled, **position)


@pytest.mark.parametrize(("level", "stamina"), [("normal", 5), ("gentle", 8)])
def test_the_night_begins_as_written(level, stamina):
    watch = Sitting("watch", {"heads": 6, "level": level}).truth
    assert (watch.stamina, watch.full_stamina, watch.order.act, watch.card.act) == (stamina, stamina, 1, 1)
    assert {(watch.psyche[head], watch.ego[head], watch.ready[head]) for head in HEADS} == {(3, 5, 3)}
    assert watch.influence == {head: 0 if head == watch.collar else 2 for head in HEADS}
    assert {desire.ranking for desire in watch.desires.values()} == DESIRES.keys()


def test_a_first_game_is_gentle():
    assert Sitting("watch", GAME.first_game).truth.stamina == 8


def test_the_first_leader_and_the_orders_are_drawn_at_random():
    nights = [Sitting("watch", seed=seed).truth for seed in range(20)]
    assert {watch.collar for watch in nights} == {"ena", "dio", "tria"}
    assert {order for watch in nights for order in watch.deck.orders} == set(BOX.orders)


@pytest.mark.parametrize(
    ("before", "introducer", "drawn", "after"),
    [
        ((2, 1, 2), "tria", 2, (3, 2, 0)),
        ((3, 3, 3), "dio", 3, (4, 0, 4)),
        ((7, 1, 2), "ena", 4, (0, 2, 3)),
        ((0, 0, 0), "dio", 1, (1, 0, 1)),
    ],
)
def test_most_influence_introduces_and_draws_for_it(before, introducer, drawn, after):
    night = Night(trial(), influence=dict(zip(HEADS, before, strict=False))).win()
    assert (night.collar, tuple(night.influence.values())) == (introducer, after)
    assert len(night.last(ev.MissionsDrawn).missions) == drawn


def test_missions_that_are_not_played_leave_the_top_of_the_deck():
    night = Night(trial(), influence={"dio": 3}).win()
    hand = night.hand
    night.play("dio", "play_mission", mission=hand[1].id)
    assert night.card == hand[1] and not {*hand} & {*night.deck.missions}


def test_a_foe_is_piled_under_the_goal_that_finished_it():
    assert Night().win("obey").piled == ()
    assert Night().win("obey").win("devour").piled == ("devour",)


def test_a_failed_trial_is_over_but_a_foe_fights_on():
    assert Night(trial()).bid().roll("0/2", "0/1", "0/1").settle().piled == (None,)
    night = Night().bid().roll("0/2", "0/1", "0/1", "1/2").settle()
    assert (night.piled, night.foe_stamina, night.phase) == ((), 2, "call")


@pytest.mark.parametrize(
    ("scenes", "goal", "stamina", "after", "egos"),
    [(2, "obey", 2, 4, (4, 6)), (1, "devour", 4, 5, (4, 6)), (2, "devour", 2, 2, (5, 6))],
)
def test_an_order_heals_if_met_and_swells_every_ego_if_not(scenes, goal, stamina, after, egos):
    order = replace(BOX.orders[0], scenes=scenes)
    night = Night(trial(), order=order, piled=("obey", None), stamina=stamina, ego={"tria": 6}).win(goal)
    assert (night.stamina, (night.ego["dio"], night.ego["tria"])) == (after, egos)
    assert (night.act, night.order.act, night.obeyed) == (2, 2, 0)


def test_powers_come_back_with_the_act_and_not_the_scene():
    assert Night(trial(), powers_used=("dio",)).win().powers_used == ("dio",)
    night = Night(trial(), act=3, piled=("spare",) * 8, powers_used=("dio",), influence={"tria": 2}).win()
    assert (night.powers_used, night.card, night.collar, night.foe_stamina) == ((), HERACLES, "tria", 3)
    assert [offer.move.goal for offer in night.offers("tria", "call")] == ["obey", "defy"]


@pytest.mark.parametrize(
    ("goal", "piled", "ending"),
    [
        ("obey", ("devour",), "The Good Dog"),
        ("defy", ("spare", "obey", "obey"), "The Open Gate"),
        ("defy", ("spare", "devour", "devour"), "The Beast Unchained"),
    ],
)
def test_the_last_blow_and_the_piles_choose_the_ending(goal, piled, ending):
    outcome = GAME.outcome(last_blow(piled).win(goal).watch)
    assert (outcome.ending, outcome.survived) == (ending, True)


def test_the_finales_introducer_chooses_between_equal_piles():
    night = last_blow(introducer="dio").win("defy")
    assert night.waiting == ("dio",)
    assert night.play("dio", "choose_ending", goal="devour").end.ending.title == "The Beast Unchained"


def test_everyone_takes_two_bones_at_the_end_and_defy_scores_as_the_better_goal():
    night = last_blow(("spare",), desires={"ena": GOOD, "dio": HUNGRY, "tria": GOOD})
    night.set(bones={"dio": {"obey": 1, "spare": 1, "devour": 1, "defy": 0}})
    night.bid("defy", tria="obey 1").roll("2/2", "1/1", "0/1", "0/6")
    assert night.end.scores == {"ena": 3 * 2, "dio": 7 + 3 * 4, "tria": 2 * 2}
    assert night.end.winners == ("dio",)


@pytest.mark.parametrize(
    ("position", "winners"),
    [
        ({"influence": {"tria": 1}}, ("tria",)),
        ({}, ("ena",)),
        ({"ego": {"dio": 5}}, ("ena", "dio")),
    ],
)
def test_ties_go_to_influence_then_ego_then_are_shared(position, winners):
    assert last_blow(desires=dict.fromkeys(HEADS[:3], GOOD), **position).win().end.winners == winners


def test_at_no_stamina_everyone_loses_even_with_the_order_met():
    night = Night(trial(), stamina=1, piled=("obey", "obey")).bid().roll("0/2", "0/1", "0/1")
    outcome = GAME.outcome(night.watch)
    assert (outcome.ending, outcome.survived, outcome.winners) == ("The Empty Kennel", False, ())
    assert not night.waiting
