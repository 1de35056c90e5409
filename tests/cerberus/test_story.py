import pytest

from katabasis.engine.refusal import Refusal
from katabasis.odds import fight
from tests.cerberus.kennel import Dog, dice


def at(label):
    dog = Dog("errand")
    dog.all_vote(label)
    dog.muse()
    return dog


def test_scenes_with_only_next_flow_on_and_all_their_text_stays_in_view():
    dog = Dog("errand")
    assert (dog.passages(), dog.phase) == (["Fetch.", "Off you go.", "Two roads."], "vote")


def test_the_muses_only_awaited_move_is_as_written():
    dog = Dog("errand")
    dog.all_vote("Wade")
    assert [offer.move.verb for offer in dog.offers("muse") if offer.awaited] == ["as_written"]


def test_failure_turns_the_story_and_a_second_visit_reads_differently():
    dog = at("Wade")
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(0, 3))
    dog.play("ena", "move_point", score="ego")
    dog.muse()
    assert dog.passages() == ["Splash.", "The fork again.", "You are still wet."]
    assert dog.view("").rolls[-1].verdict == "lost"
    assert dog.view("").map.paths == (("gate", "ford"),)


def test_text_before_a_mental_attack_is_kept_for_heads_that_were_not_asked():
    dog = Dog("errand").edit(dio_psyche=4)
    dog.all_vote("Listen")
    dog.muse()
    dog.play("dio", "roll", dice=dice(1, 4) + dice(0, 2))
    dog.play("dio", "move_point", score="ego")
    dog.muse()
    assert dog.passages() == ["La.", "The fork again."]
    assert "Listen" not in dog.labels()


def test_a_split_vote_is_rolled_off_by_every_head_for_its_own_pick():
    dog = Dog("errand")
    for option, head in enumerate(["ena", "dio", "tria"], 1):
        dog.play(head, "vote", option=option)
    dog.play("tria", "settle", dice=dice(0, 3) + dice(1, 3) + dice(0, 3))
    assert dog.truth.cue.to == "giant"


def test_a_head_may_dominate_for_its_own_power_but_not_for_anothers():
    dog = Dog("errand").edit(ena_ego=5)
    assert [offer.move.option for offer in dog.offers("ena", "dominate")] == [1, 2, 3, 4]
    dog.play("dio", "vote", option=1)
    dog.play("tria", "vote", option=1)
    dog.play("ena", "dominate", option=4, dice=dice(1, 5) + dice(0, 6))
    assert (dog.scores("ena"), dog.truth.owed.gain, dog.truth.cue.to) == ((2, 5), True, "home")


def test_a_power_choice_needs_a_head_that_has_it_and_can_pay():
    assert "Burn the hedge" not in Dog("errand", monster="python").labels()
    dog = Dog("errand").edit(ena_psyche=1)
    assert 4 not in [offer.move.option for offer in dog.offers("dio", "vote")]


def test_failed_terror_takes_its_own_way_and_is_a_setback():
    dog = Dog("errand")
    dog.all_vote("Scare the porter", dice=dice(0, 4) + dice(1, 2))
    outcome = dog.run_bots()
    assert (outcome.ending, outcome.survived, outcome.setbacks) == ("Bad dog", False, ("The fork",))


def test_sight_on_a_mortal_always_works_and_can_open_a_choice():
    dog = Dog("errand")
    dog.all_vote("Read the shade")
    dog.play("tria", "move_point", score="psyche")
    dog.muse("answer_sight")
    assert dog.view("tria").readings[0].lies
    assert dog.labels()[-2:] == ["Take the back way", "Read the god"]
    assert "Two roads." in dog.passages()


def test_sight_on_a_greater_being_is_rolled_like_terror():
    dog = Dog("errand")
    dog.all_vote("Read the god", dice=dice(0, 4) + dice(1, 2))
    dog.play("tria", "move_point", score="ego")
    assert (dog.phase, dog.scores("tria"), dog.truth.readings) == ("vote", (2, 2), ())


@pytest.mark.parametrize(
    ("verb", "fields", "faces", "title"),
    [
        ("roll", {}, dice(1, 3) + dice(0, 2), "Good dog"),
        ("roll", {}, dice(0, 3) + dice(1, 2), "Bad dog"),
        ("roll", {"power": "terror"}, dice(1, 4) + dice(0, 2), "The ford"),
        ("break_off", {}, dice(1, 3) + dice(0, 2), "The fork"),
    ],
)
def test_each_end_of_a_fight_has_its_way(verb, fields, faces, title):
    dog = at("Charge").edit(stamina=1, foe_1_stamina=1)
    dog.all_pick("dio")
    dog.play("dio", verb, dice=faces, **fields)
    dog.play("dio", "move_point", score="ego")
    dog.muse()
    assert dog.truth.title == title


def test_the_muse_can_leave_the_story_and_come_back():
    dog = at("Wade")
    dog.muse("leave_story")
    assert "propose" in dog.verbs("ena")
    dog.muse("set_task")
    dog.run_bots("muse")
    dog.muse()
    assert (dog.truth.trial.label, dog.truth.free) == ("Cross", False)


def test_the_muse_can_take_any_way_or_jump_to_any_scene():
    dog = at("Wade")
    dog.muse("take_way", way=2)
    assert "You are still wet." in dog.passages()
    dog.muse("jump_to", scene="home")
    assert dog.table.over


def test_a_foe_added_in_mid_fight_joins_it():
    dog = at("Charge")
    dog.all_pick("ena")
    dog.muse("bring_foe", foe="test-giant")
    assert [foe.name for foe in dog.view("").foes] == ["Giant", "Giant II"]
    assert dog.waiting == {"ena"}


def test_editing_the_last_foe_to_nothing_wins_the_fight():
    assert at("Charge").edit(foe_1_stamina=0).truth.cue.to == "home"


@pytest.mark.parametrize("edit", [{"dynamic": 10}, {"ena_psyche": 0}, {"stamina": 0}, {"foe_1_dynamic": 0}])
def test_an_edit_stays_within_the_scores_bounds(edit):
    with pytest.raises(Refusal, match="must be from"):
        at("Charge").edit(**edit)


def test_a_point_is_still_owed_after_the_muse_moves_on():
    dog = at("Wade")
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(1, 3))
    dog.muse("attack_mind")
    dog.play("ena", "move_point", score="psyche")
    assert dog.waiting == {"ena"}


def test_a_power_without_a_roll_earns_once_a_subject_until_a_rest():
    dog = Dog().edit(ena_psyche=6, stamina=2)
    earned = []
    for subject in ("the hedge", "The Hedge", "the hut", None, "the hedge"):
        if subject is None:
            dog.muse("rest")
            continue
        dog.muse("offer_subject", power="flame", subject=subject)
        dog.all_vote(f"Burn {subject}")
        earned.append(dog.phase == "point")
        dog.run_bots("muse")
    assert (earned, dog.truth.stamina) == ([True, False, True, True], 5)


def test_a_head_asks_to_use_its_power_and_the_muse_judges_it():
    dog = Dog()
    dog.play("dio", "propose_power", subject="Charon")
    dog.play("ena", "vote", option=1)
    dog.play("tria", "vote", option=1)
    dog.muse("allow_power", psyche=1, dice=dice(1, 4) + dice(0, 1))
    assert dog.truth.owed.gain


def test_the_muse_puts_a_choice_one_option_a_line():
    dog = Dog()
    dog.muse("put_choice", options=" Left \r\n\r\nRight\r\n")
    assert dog.labels() == ["Left", "Right"]


def test_free_play_as_written_is_nine_troubles_and_then_dawn():
    dog = Dog()
    assert dog.run_bots().ending in ("A quiet night", "A long report")
    assert len(set(dog.truth.troubles)) == len(dog.truth.troubles) == 9


def test_the_bestiary_gives_the_chance_of_the_whole_fight():
    giant = next(foe for foe in Dog().view("muse").muse.bestiary if foe.id == "test-giant")
    assert giant.chance == float(fight(psyche=3, ego=3, dynamic=5, stamina=5, foe=(2, 7, 2)))
