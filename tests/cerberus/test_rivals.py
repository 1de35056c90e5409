"""The rules of Rivals, one by one."""

from functools import cache
from pathlib import Path

import pytest

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Malformed
from tests.cerberus.kennel import PACK, Dog, dice
from tests.support.random_play import play_at_random

LARDER = Pack.from_file(Path(__file__).with_name("rivals.toml"))


@cache
def larder():
    return library_with([PACK, LARDER])


class Rivals(Dog):
    def __init__(self, adventure="none", seed=0, **options):
        super().__init__(adventure, seed, larder(), **{"rules": "rivals", **options})

    @property
    def treats(self):
        return tuple(self.truth.rivalry.treats.values())

    def task(self, **scores):
        self.edit(**scores).muse("set_task")
        return self

    def picks(self, **leaders):
        for head, leader in leaders.items():
            self.play(head, "pick", head=leader)

    def who_craves(self, craving):
        return next(head for head, one in self.truth.rivalry.secrets.items() if one.craving == craving)


def test_psyche_stays_within_two_of_the_weakest_head_and_the_point_goes_to_ego():
    dog = Rivals().task(ena_psyche=5)
    dog.all_pick("ena")
    dog.play("ena", "roll", dice=dice(1, 5))
    assert (dog.scores("ena"), dog.phase, dog.treats) == ((5, 4), "muse", (1, 0, 0))


@pytest.mark.parametrize(("heads", "highest"), [(3, 5), (4, 6), (6, 8)])
def test_more_heads_may_grow_further_apart(heads, highest):
    assert Rivals(monster="hydra", heads=heads).view("").rivals.heads[0].highest_psyche == highest


def test_a_pull_costs_the_roll_a_die_but_never_its_last_and_earns_an_ego():
    dog = Rivals().task(ena_psyche=2)
    for head in ("ena", "dio", "tria"):
        dog.play(head, "pick", head="ena", pull=True)
    dog.play("ena", "roll", dice=dice(1, 1))
    assert [dog.scores(head)[1] for head in ("ena", "dio", "tria")] == [3, 4, 4]
    assert "Dio and Tria pull the other way! The roll loses 1 die." in dog.log()


def test_a_pull_is_secret_until_the_dice_fall():
    worlds = [Rivals().task(), Rivals().task()]
    for dog, pull in zip(worlds, (True, False), strict=True):
        dog.play("dio", "pick", head="ena", pull=pull)
        dog.all_pick("ena")
    for seat in ("", "ena", "tria", "muse"):
        assert worlds[0].bytes_for(seat) == worlds[1].bytes_for(seat)
    assert worlds[0].view("dio").rivals.pulling


def test_a_winning_leader_fights_on_alone_and_a_lost_round_reopens_the_lead_but_not_the_pull():
    dog = Rivals().edit(tria_ego=6).foe(1, 5, 9)
    dog.play("dio", "pick", head="ena", pull=True)
    dog.all_pick("ena")
    dog.play("ena", "roll", power=None, dice=[*dice(1, 2), *dice(0, 1)])
    dog.play("ena", "move_point", score="ego")
    assert (dog.phase, dog.waiting) == ("roll", {"ena"})
    dog.play("ena", "roll", power=None, dice=[*dice(0, 3), *dice(1, 1)])
    dog.play("ena", "move_point", score="ego")
    assert (dog.phase, dog.waiting, dog.truth.ballot.picks) == ("pick", {"ena", "dio", "tria"}, {})
    assert [dog.offers(head, "pick")[0].move.pull for head in ("dio", "tria")] == [None, False]


@pytest.mark.parametrize(
    ("faces", "leader", "ego"),
    [([1, 5, 6, 7, 8], "ena", 3), ([1, 2, 10, 7, 8], "ena", 2), ([5, 5, 6, 7, 10], "dio", 3)],
)
def test_dominate_wins_ties_and_costs_two_or_one_and_each_ten(faces, leader, ego):
    dog = Rivals().task(ena_ego=5)
    dog.picks(dio="dio", tria="dio")
    dog.play("ena", "dominate", dice=[*faces, *dice(1, 3), *dice(0, 3)])
    assert (dog.truth.ballot.leader, dog.scores("ena")[1]) == (leader, ego)


def test_a_winning_leader_has_two_rounds_and_then_the_heads_pick_again():
    dog = Rivals().foe(1, 5, 9)
    dog.all_pick("ena")
    for waiting in ({"ena"}, {"ena", "dio", "tria"}):
        dog.play("ena", "roll", power=None, dice=[*dice(1, 3), *dice(0, 1)])
        dog.play("ena", "move_point", score="ego")
        assert dog.waiting == waiting


def test_everyone_learns_what_was_fed_and_sees_a_cost_before_paying_it():
    dog = Rivals("larder")
    assert dog.view("").choice.options[0].stamina == -9
    dog.all_vote("Bow")
    assert dog.view("").rivals.fed == {"food": 0, "praise": 1, "mercy": 1}
    assert "That feeds any Craving for praise or mercy." in dog.log()


def test_a_split_is_settled_at_once_if_nobody_could_do_anything_about_it():
    dog = Rivals().task()
    dog.picks(ena="ena", dio="dio", tria="dio")
    assert (dog.phase, dog.waiting) == ("roll", {"dio"})


@pytest.mark.parametrize(
    ("answer", "leader", "treats"), [("ena", "ena", (0, 0, 1)), ("dio", "dio", (1, 0, 0))]
)
def test_an_outvoted_head_may_bribe_and_pays_only_if_it_is_sided_with(answer, leader, treats):
    dog = Rivals().task()
    dog.muse("award_treats", head="ena")
    dog.picks(ena="ena", dio="dio", tria="dio")
    assert {offer.move.verb for offer in dog.offers("ena") if offer.awaited} == {"settle", "bribe"}
    dog.play("ena", "bribe", head="tria", says="Please?")
    assert dog.waiting == {"tria"}
    dog.picks(tria=answer)
    dog.play(leader, "roll", dice=dice(0, 3))
    assert dog.treats == treats
    assert "Ena: “Please?”" in dog.log()


def test_an_option_feeds_in_secret_and_only_the_first_time():
    dog = Rivals("larder")
    vain, greedy = dog.who_craves("praise"), dog.who_craves("food")
    assert [mark.feeds for mark in dog.view(vain).rivals.marks] == [False, True, False, False]
    for _ in range(2):
        dog.all_vote("Bow")
        dog.muse()
    assert [(one.head, one.treats) for one in dog.view(vain).rivals.secrets] == [(vain, 2)]
    assert [(one.head, one.treats) for one in dog.view(greedy).rivals.secrets] == [(greedy, 0)]
    assert dog.treats == (0, 0, 0)


def test_another_deal_looks_the_same_to_a_spectator():
    worlds = [Rivals("larder", seed) for seed in (0, 1)]
    assert worlds[0].truth.rivalry.secrets != worlds[1].truth.rivalry.secrets
    for dog in worlds:
        dog.all_vote("Eat it")
        dog.muse()
    assert worlds[0].bytes_for("") == worlds[1].bytes_for("")


def test_a_head_is_shown_its_own_hints_and_whispers_and_what_sight_has_told_it():
    dog = Rivals("larder")

    def hints(head):
        return [hint.text for hint in dog.view(head).rivals.marks[0].hints]

    assert (hints("tria"), hints("ena")) == (["It smells of poppies."], [])
    assert "Tria smells poppies." in dog.log("tria") and "poppies" not in dog.log("ena")
    for head in ("ena", "dio", "tria"):
        dog.play(head, "vote", option=4)
    dog.play("tria", "move_point", score="ego")
    dog.muse("answer_sight")
    assert hints("ena") == []
    dog.play("tria", "tell")
    assert hints("ena") == ["Sight showed that the cook is not to be trusted."]
    assert dog.view("ena").rivals.marks[0].wish == "serves"


@pytest.mark.parametrize(("rules", "need"), [("classic", 1), ("rivals", 2)])
def test_outcomes_conditions_names_and_edges_work_under_both_rules(rules, need):
    dog = Rivals("larder", rules=rules)
    dog.all_vote("Eat it")
    dog.muse()
    assert dog.passages() == [
        *("Ena gulps, while Dio and Tria watch.", "It is high."),
        *("Ena is heavy.", "You wobble.", "Ena struts."),
    ]
    assert (dog.truth.stamina, dog.scores("ena"), dog.truth.trial.need) == (1, (3, 4), need)
    assert dog.treats == ((2, 0, 0) if rules == "rivals" else ())
    dog.all_pick("dio")
    dog.play("dio", "roll", dice=dice(0, 4))


def test_a_plain_classic_story_has_no_costs_edges_or_whispers_under_the_classic_rules():
    pack = LARDER._replace(text=LARDER.text.replace("wishes =", "plain_classic = true\nwishes ="))
    dog = Dog("larder", content=library_with([pack]))
    dog.all_vote("Eat it")
    dog.muse()
    assert (dog.truth.stamina, dog.scores("ena"), dog.truth.trial.edges) == (5, (3, 3), ())
    assert "poppies" not in dog.log("tria")


@pytest.mark.parametrize(
    ("hits", "totals", "epilogue"), [(2, (6, 5, 4), "Ena burps."), (0, (6, 4, 4), "Ena is sorry.")]
)
def test_the_count_names_a_best_head_only_at_a_good_ending(hits, totals, epilogue):
    dog = Rivals("larder")
    dog.all_vote("Eat it")
    dog.muse("award_treats", head=dog.who_craves("food"), treats=-2, secret=True)
    dog.muse()
    dog.all_pick("dio")
    dog.play("dio", "roll", dice=dice(hits, 4))
    dog.play("dio", "move_point", score="ego")
    while not dog.table.over:
        dog.muse()
    rivals = dog.view("").rivals
    assert (tuple(one.total for one in rivals.count), rivals.count[0].epilogue) == (totals, epilogue)
    assert dog.table.game.outcome(dog.truth).winners == (("ena",) if hits else ())
    assert ("There is one way out." in dog.passages()) == bool(hits)


def test_the_muse_marks_what_an_option_feeds_as_she_puts_it_or_afterwards():
    dog = Rivals()
    craving = dog.truth.rivalry.secrets["dio"].craving
    dog.muse("put_choice", options=f"Beg ({craving.upper()})\nSulk (a little)\nLeave")
    dog.muse("mark_option", option="3", feeds=[craving])
    assert dog.labels() == ["Beg", "Sulk (a little)", "Leave"]
    assert [mark.feeds for mark in dog.view("dio").rivals.marks] == [True, False, True]


def test_the_muse_can_overrule_a_wish():
    dog = Rivals("larder")
    dog.muse("rule_on_wish", head="tria", ruling="granted")
    dog.muse("end_game")
    assert dog.truth.rivalry.best == "tria"


def test_a_pack_that_names_no_cravings_is_played_for_its_tempers_and_has_no_wishes():
    pack = Pack.from_file(Path(__file__).parents[1] / "formats" / "1" / "pack.toml")
    dog = Dog("ferry", content=library_with([pack]), rules="rivals")
    assert {one.craving for one in dog.truth.rivalry.secrets.values()} == {"hot", "wise"}
    assert dog.run_bots(kind="random").survived
    assert all(one.wish is None and one.epilogue for one in dog.view("").rivals.count)


@pytest.mark.parametrize("options", [{"monster": "python"}, {"control": "bid"}, {"control": "contested"}])
def test_rivals_needs_two_heads_that_agree(options):
    with pytest.raises(Malformed, match="classic rules"):
        Rivals(**options)


@pytest.mark.parametrize(
    ("written", "misspelt", "fault"),
    [
        ("ate by hot", "ate by hto", "there is no head “hto”"),
        ("Stamina <= 1", "stamna <= 1", "did you mean “stamina”"),
        ("{who ate}", "{who aet}", "nothing sets the flag “aet”"),
        ('trusts = "cook"', 'trusts = "cok"', "did you mean “cook”"),
        ('"Eat the cake", when = ["ate"]', '"Eat the cake", when = ["eat"]', 'wish "full": when'),
    ],
)
def test_check_finds_a_misspelt_name(written, misspelt, fault):
    with pytest.raises(Exception, match=fault):
        library_with([LARDER._replace(text=LARDER.text.replace(written, misspelt))])


TABLES = [
    *({"adventure": story} for story in ("typhon", "tantalus", "rematch", "geryon", "bellerophon", "none")),
    *({"monster": "hydra", "heads": heads} for heads in (4, 6)),
]


@pytest.mark.parametrize("options", TABLES, ids=str)
def test_random_play_ends_and_no_mischief_breaks_a_table(options):
    options = {"rules": "rivals", **options}
    assert play_at_random("cerberus", options, 1, thorough=0.03).table.over
    play_at_random("cerberus", options, 2, mischief=0.3, most_moves=200)


@pytest.mark.parametrize("options", TABLES, ids=str)
def test_a_head_is_never_waited_for_with_one_thing_to_do_but_throw_the_dice(options):
    dog = Rivals(**{"adventure": "", **options})
    for _ in dog.bot_turns(kind="random"):
        for head in dog.waiting - {"muse"}:
            verbs = [offer.move.verb for offer in dog.offers(head) if offer.awaited]
            assert len(verbs) > 1 or verbs == ["roll"]
