"""The rules know an option by its number and a trouble by its id. Old saves knew them by their words."""

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.table import Table
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.store.codec import plain_turn, read_turn
from tests.cerberus.kennel import PACK, Dog

NEWER_FIELDS = {
    "SceneEntered": ["trouble_id"],
    "ChoicePut": ["by"],
    "PointOwed": ["power"],
    "PowerTried": ["gazing", "setback", "spends"],
}


def as_first_released(dog):
    game, turns = dog.table.game, [plain_turn(turn) for turn in dog.table.turns]
    for turn in turns:
        turn["events"] = [event for event in turn["events"] if event["type"] != "OptionSpent"]
        for event in turn["events"]:
            data = event["data"]
            if event["type"] == "PointOwed" and data["subject"]:
                data["subject"] = {"flame": "burn ", "sight": "read "}[data["power"]] + data["subject"]
            for option in data.get("options") or [data.get("option")]:
                if isinstance(option, dict):
                    option["label"] = option_label(Option(**option))
            for field in NEWER_FIELDS.get(event["type"], ()):
                del data[field]
    dog.table = Table(game, [read_turn(game, turn) for turn in turns])
    return dog


def read_the_shade(dog):
    dog.all_vote("Read the shade")
    dog.play("tria", "move_point", score="psyche")


def test_two_people_of_one_name_can_each_be_read():
    twins = Pack("twins.toml", PACK.text.replace('name = "the god"', 'name = "the shade"'))
    dog = Dog("errand", content=library_with([twins]))
    read_the_shade(dog)
    dog.muse("answer_sight")
    assert [option.psyche for option in dog.truth.choice.options if option.power == "sight"] == [2]


def test_an_old_save_still_owes_its_reading_and_does_not_offer_it_again():
    dog = Dog("errand")
    read_the_shade(dog)
    as_first_released(dog).muse("answer_sight")
    assert "Read the shade" not in dog.labels() and "Read the god" in dog.labels()


def test_an_old_save_gives_no_second_point_for_burning_the_same_thing():
    dog = Dog()
    dog.muse("offer_subject", power="flame", subject="The Door")
    dog.all_vote("Burn The Door")
    dog.play("ena", "move_point", score="psyche")
    as_first_released(dog).muse("offer_subject", power="flame", subject="the door")
    dog.all_vote("Burn the door")
    assert not dog.truth.owed


def test_an_old_save_remembers_its_troubles_and_setbacks():
    for seed in range(4):
        dog = Dog(seed=seed)
        dog.run_bots()
        now = dog.truth
        then = as_first_released(dog).truth
        assert (then.troubles, then.setbacks) == (now.troubles, now.setbacks)
