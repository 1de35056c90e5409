import pytest

from katabasis.engine.refusal import Refusal
from tests.cerberus.kennel import Dog, dice


def task(leader, options=None, scores=None, **fields):
    dog = Dog(**options or {}).edit(**scores or {})
    dog.muse("set_task", **fields)
    dog.all_pick(leader)
    return dog


def fight(leader, *foe, scores=None, monster="cerberus", **more):
    dog = Dog(monster=monster).edit(**scores or {}).foe(*foe, **more)
    dog.all_pick(leader)
    return dog


def foes(dog):
    return [(foe.stamina, foe.standing) for foe in dog.view("muse").foes]


@pytest.mark.parametrize(("need", "result"), [(1, "won"), (2, "lost")])
def test_dio_leaps_the_acheron_with_one_success(need, result):
    dog = task("dio", scores={"dio_psyche": 4}, need=need)
    dog.play("dio", "roll", dice=[10, 6, 9, 3])
    assert (dog.truth.result, dog.truth.stamina) == (result, 5)
    assert "Dio rolled 10 6 9 3 against 5: 1 success." in dog.log()


def test_tria_beats_a_hecatonchire_two_to_one():
    dog = fight("tria", 2, 7, 2, scores={"tria_psyche": 5})
    dog.play("tria", "roll", dice=[9, 7, 7, 2, 2, 8, 2])
    assert foes(dog) == [(1, "fighting")]
    assert dog.view("").rolls[-1].summary == "2 to 1: the round is won."
    dog.play("tria", "move_point", score="psyche")
    assert dog.scores("tria") == (6, 3)


def test_ena_pays_to_two_rolls_five_and_may_return_to_three():
    dog = fight("ena", 1, 5, 2)
    dog.play("ena", "roll", power="flame", dice=dice(1, 5) + dice(0, 1))
    assert dog.scores("ena") == (2, 3)
    dog.play("ena", "move_point", score="psyche")
    assert dog.scores("ena") == (3, 3)


@pytest.mark.parametrize(("against", "target"), [("dynamic", 7), ("stamina", 2), ("cunning", 4)])
def test_a_task_is_rolled_against_the_current_score(against, target):
    dog = task("ena", scores={"dynamic": 7, "stamina": 2}, against=against)
    dog.play("ena", "roll", dice=[target, target + 1, 10])
    assert dog.truth.rolls[-1].pools[0].successes == 1


def test_a_draw_is_rolled_again_at_no_further_cost():
    dog = fight("ena", 1, 5, 2)
    dog.play("ena", "roll", power="flame", dice=dice(1, 5) + dice(1, 1) + dice(0, 5) + dice(1, 1))
    assert [roll.verdict for roll in dog.view("").rolls] == ["draw", "lost"]
    assert (dog.scores("ena"), dog.truth.stamina) == ((2, 3), 4)


@pytest.mark.parametrize(("before", "after"), [((1, 3), (1, 2)), ((3, 1), (2, 1)), ((1, 1), (1, 1))])
def test_a_loss_with_at_most_one_place_is_taken_unasked(before, after):
    dog = task("ena", scores={"ena_psyche": before[0], "ena_ego": before[1]})
    dog.play("ena", "roll", dice=dice(0, before[0]))
    assert (dog.scores("ena"), dog.phase) == (after, "muse")


@pytest.mark.parametrize(("ego", "after"), [(3, (4, 4)), (4, (4, 4))])
def test_no_score_is_won_past_the_cap(ego, after):
    dog = task("ena", {"cap": 4}, {"ena_psyche": 4, "ena_ego": ego})
    dog.play("ena", "roll", dice=dice(1, 4))
    assert (dog.scores("ena"), dog.phase) == (after, "muse")


def test_a_power_needs_psyche_two():
    assert fight("ena", 1, 5, 1, scores={"ena_psyche": 1}).powers("ena") == {None}
    assert fight("ena", 1, 5, 1, scores={"ena_psyche": 2}).powers("ena") == {None, "flame"}


def test_sight_is_no_combat_action_and_flame_helps_only_a_fireproof_task():
    assert fight("tria", 1, 5, 1).powers("tria") == {None}
    assert task("ena").powers("ena") == {None}
    assert task("ena", flame=True).powers("ena") == {None, "flame"}


def test_a_beaten_dog_is_restored_and_keeps_its_scores():
    dog = fight("ena", 1, 5, 1, scores={"stamina": 1})
    dog.play("ena", "roll", dice=dice(0, 3) + dice(1, 1))
    assert (dog.truth.result, dog.truth.stamina) == ("beaten", 0)
    dog.play("ena", "move_point", score="ego")
    assert (dog.truth.stamina, dog.scores("ena"), dog.phase) == (5, (3, 2), "muse")


def test_breaking_off_deals_no_damage_if_won_and_hurts_if_lost():
    dog = fight("ena", 1, 5, 1)
    dog.play("ena", "break_off", dice=dice(0, 3) + dice(1, 1))
    dog.play("ena", "move_point", score="ego")
    dog.play("ena", "break_off", dice=dice(1, 3) + dice(0, 1))
    assert (dog.truth.result, dog.truth.stamina, foes(dog)) == ("fled", 4, [(1, "fighting")])


def test_flame_sets_one_roll_against_each_foe():
    dog = fight("ena", 2, 5, 2, count=3)
    rolls = dice(1, 5) + dice(0, 2) + dice(1, 2) + dice(2, 2)
    dog.play("ena", "roll", power="flame", foes=["1", "2", "3"], dice=rolls)
    assert [stamina for stamina, _ in foes(dog)] == [1, 2, 2]
    assert (dog.truth.stamina, dog.truth.owed.gain) == (4, False)


def test_flame_is_won_if_no_foe_beats_it_and_rolled_again_if_all_tie():
    dog = fight("ena", 1, 5, 1, count=3)
    rolls = [*dice(1, 5), 1, 1, *dice(1, 5), 1, 9]
    dog.play("ena", "roll", power="flame", foes=["1", "3"], dice=rolls)
    assert [standing for _, standing in foes(dog)] == ["fighting", "fighting", "beaten"]
    assert dog.truth.owed.gain


def test_terror_routs_the_ordinary_cows_the_mighty_and_passes_over_the_immune():
    dog = Dog().foe(1, 9, 9).foe(1, 9, 9, terror="cowed").foe(1, 9, 9, terror="immune")
    dog.all_pick("dio")
    dog.play("dio", "roll", power="terror", foes=["1", "2"], dice=[4, 9, 9, 9, 5, 5])
    assert foes(dog) == [(9, "fled"), (9, "cowed"), (9, "fighting")]
    dog.play("dio", "move_point", score="psyche")
    assert dog.powers("dio") == {None}
    dog.play("dio", "roll", foes=["2"], dice=[*dice(1, 3), 10])
    assert foes(dog)[1] == (8, "fighting")


def test_failed_terror_costs_stamina_in_combat():
    dog = fight("dio", 1, 5, 1)
    dog.play("dio", "roll", power="terror", dice=[5, 5, 5, 5, 4])
    assert dog.truth.stamina == 4


def test_the_highest_psyche_must_defend_and_loses_no_stamina():
    dog = Dog().edit(ena_psyche=4, dio_ego=5)
    dog.muse("attack_mind", psyche=1)
    assert (dog.waiting, dog.powers("ena")) == ({"ena"}, {None})
    assert not dog.verbs("dio") & {"pick", "dominate"}
    dog.play("ena", "roll", dice=[5, 5, 5, 5, 4])
    assert (dog.truth.result, dog.truth.stamina) == ("lost", 5)


def test_heads_tied_for_psyche_pick_the_defender_among_them():
    dog = Dog().edit(tria_psyche=2)
    dog.muse("attack_mind")
    assert [offer.move.head for offer in dog.offers("tria", "pick")] == ["ena", "dio"]


def test_maul_deals_two():
    dog = fight("lion", 1, 5, 3, monster="chimera")
    dog.play("lion", "roll", power="maul", dice=dice(1, 2) + dice(0, 1))
    assert foes(dog) == [(1, "fighting")]


@pytest.mark.parametrize("verb", ["set_task", "attack_mind"])
def test_surefoot_adds_three_dice_to_a_task_or_a_mental_defence(verb):
    dog = Dog(monster="chimera")
    dog.muse(verb)
    assert [play.dice for play in dog.view("").heads[2].plays] == [3, 5]


@pytest.mark.parametrize(("before", "after"), [(3, 4), (7, 7)])
def test_regrow_heals_one_up_to_the_start(before, after):
    dog = Dog(monster="hydra")
    for head in dog.truth.heads:
        dog.play(head, "choose_power", power="regrow")
    dog.edit(stamina=before).foe(1, 5, 2).all_pick("beta")
    dog.play("beta", "roll", power="regrow", dice=dice(1, 2) + dice(0, 1))
    assert dog.truth.stamina == after


def test_each_head_sees_its_chance_before_the_roll():
    dog = Dog().edit(ena_psyche=4)
    dog.muse("set_task", need=2, flame=True)
    ena = dog.view("dio").heads[0]
    assert (ena.chance, ena.power_chance) == (11 / 16, 57 / 64)


def test_a_double_tap_is_one_roll_and_one_cost():
    dog = fight("ena", 1, 5, 9, scores={"ena_ego": 1})
    tap = dog.offers("ena", "roll")[1].wire()
    dog.luck.script = dice(0, 5) + dice(1, 1)
    dog.post("ena", tap)
    with pytest.raises(Refusal):
        dog.post("ena", tap)
    assert dog.truth.stamina == 4


@pytest.mark.parametrize("typed", ["0 6 9 3", "10,6,9,3", "10, 6, 9, 3 "])
def test_real_dice_count_like_digital_ones(typed):
    dog = task("dio", scores={"dio_psyche": 4})
    dog.play("dio", "use_real_dice", on=True)
    dog.play("dio", "roll")
    dog.play("dio", "type_dice", faces=typed)
    assert (dog.truth.rolls[-1].pools[0].faces, dog.truth.result) == ((10, 6, 9, 3), "won")


def test_real_dice_that_tie_with_the_foe_say_that_it_was_a_draw():
    dog = Dog().foe(3, 5, 2)
    dog.all_pick("ena")
    dog.play("ena", "use_real_dice")
    dog.play("ena", "roll")
    first = dog.table.manners.roll
    dog.play("ena", "type_dice", faces="9 " * first.count, dice=dice(0, 3))
    assert dog.table.manners.roll.why == f"That was a draw, so roll again. {first.why}"
