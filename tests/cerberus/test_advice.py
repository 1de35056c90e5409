"""Advice, against a search that tries every leader, play and place for a point by the rules themselves."""

import pytest

from katabasis.engine.frozen import replace
from katabasis.games.cerberus.events import PointOwed
from katabasis.games.cerberus.pieces import Footing
from katabasis.games.cerberus.rules.advice import counsel, fair_foes
from katabasis.games.cerberus.rules.plays import chance_of, plays_for
from katabasis.games.cerberus.rules.scores import places_for_point
from katabasis.web.games.cerberus.panels import advice
from tests.cerberus.test_rivals import Rivals


def changed(s, head, score, by):
    one = s.heads[head]
    return replace(s, heads={**s.heads, head: replace(one, **{score: getattr(one, score) + by})})


def brute_force(s, leaders, kept=False):
    return max(
        worth(s, key, play, kept)
        for key in leaders
        for play in plays_for(s, s.heads[key])
        if not play.fleeing
    )


def worth(s, key, play, kept):
    chance, foe = chance_of(s, s.heads[key], play), s.foes["1"]
    s = changed(s, key, "psyche", -bool(play.power))

    def onward(s, won):
        places = places_for_point(replace(s, owed=PointOwed(key, won)))
        afters = [changed(s, key, score, 1 if won else -1) for score in places] or [s]
        keeps = won and s.rivals and not kept
        return max(brute_force(after, [key] if keeps else s.heads, keeps) for after in afters)

    struck = replace(s, foes={"1": replace(foe, wounds=foe.wounds + 1)})
    after_a_win = 1 if foe.stamina == 1 else onward(struck, True)
    after_a_loss = 0 if s.stamina == 1 else onward(replace(s, stamina=s.stamina - 1), False)
    return chance * after_a_win + (1 - chance) * after_a_loss


@pytest.mark.parametrize("rules", ["classic", "rivals"])
@pytest.mark.parametrize("edges", [(), (Footing("Mud", -2, ("ena",)), Footing("A stick", 1, ("dio",)))])
@pytest.mark.parametrize("settled", [None, "tria"])
def test_advice_is_the_best_play_under_the_rules_in_force(rules, edges, settled):
    dog = Rivals(rules=rules).edit(stamina=2, ena_psyche=4, dio_ego=1).foe(4, 5, 3, terror="immune")
    if settled:
        dog.all_pick(settled)
    s = replace(dog.truth, trial=replace(dog.truth.trial, edges=edges))
    assert counsel(s).chance == pytest.approx(brute_force(s, [settled] if settled else s.heads))


def test_a_head_at_the_limit_of_one_body_is_told_to_raise_ego():
    assert counsel(Rivals().task(ena_psyche=5).truth).gain == "ego"


def test_a_suggested_foe_has_the_chance_that_advice_then_gives():
    dog = Rivals().edit(stamina=3)
    foe, chance = fair_foes(dog.truth, 0.6)[0]
    dog.foe(foe.psyche, foe.dynamic, foe.stamina, terror="immune")
    assert counsel(dog.truth).chance == chance


def test_once_the_lead_is_settled_advice_says_what_to_roll():
    dog = Rivals().edit(ena_psyche=5).foe(3, 5, 2, terror="immune")
    dog.all_pick("tria")
    told = advice(dog.table.known("tria"), "tria", {})
    assert (told.leader, told.play) == ("Tria", "leads, and should roll with no power.")


def test_advice_prices_a_pull_and_a_dominate():
    dog = Rivals().task(ena_psyche=4, tria_ego=5, ena_ego=1, dio_ego=1)
    pull, dominate = advice(dog.table.known("tria"), "tria", {}).stakes
    assert pull.startswith("A pull gains you 1 Ego, and takes this roll from ")
    # It fails only with no success in five dice, against one from either rival: 0.6^5 * 0.64.
    assert "95% of the time, since you win ties" in dominate and "2 Ego if it works" in dominate
