import pytest

from tests.cerberus.kennel import Dog, dice

HEADS = ("", "ena", "dio", "tria")


def same_bytes(one, other, seats):
    return all(one.bytes_for(seat) == other.bytes_for(seat) for seat in seats)


@pytest.mark.parametrize(
    "marker", [b"NEXTSCENE", b"FARAWAY", b"MUSENOTE", b"VISION", b"back way", b"Good dog"]
)
def test_nothing_unrevealed_reaches_a_head(marker):
    dog = Dog("errand")
    assert not any(marker in dog.bytes_for(seat) for seat in HEADS)
    assert not any(marker.decode() in repr(dog.table.known(seat)) for seat in HEADS)


def read(**reading):
    dog = Dog("errand")
    dog.all_vote("Read the shade")
    dog.play("tria", "move_point", score="psyche")
    dog.muse("answer_sight", **reading)
    return dog


def test_a_reading_is_the_seers_alone_until_told():
    one, other = read(), read(lies=False, vision="Something else")
    assert same_bytes(one, other, ["", "ena", "dio"])
    assert b"VISION" in one.bytes_for("tria")
    one.play("tria", "tell")
    assert b"VISION" in one.bytes_for("ena")
    assert "tell" not in one.verbs("tria")


def test_an_undone_reading_is_gone():
    dog = read()
    dog.muse("undo")
    assert b"VISION" not in dog.bytes_for("tria")


def test_a_hidden_foe_shows_only_its_successes():
    dogs = []
    for numbers, faces in (((2, 7, 3), [7, 8]), ((4, 3, 9), [3, 4, 5, 6])):
        dog = Dog().foe(*numbers, hidden=True)
        dog.all_pick("ena")
        dog.play("ena", "roll", dice=dice(2, 3) + faces)
        dog.play("ena", "move_point", score="ego")
        dogs.append(dog.edit(foe_1_stamina=numbers[2] + 1))
    assert same_bytes(*dogs, HEADS)
    assert dogs[0].view("ena").heads[0].chance is None
    assert dogs[0].view("muse").rolls[0].pools[1].faces == (7, 8)


def test_real_dice_for_a_hidden_foe_do_not_give_it_away():
    dogs = [Dog().foe(psyche, 5, 3, hidden=True) for psyche in (2, 6)]
    for dog in dogs:
        dog.muse("use_real_dice", on=True)
        dog.all_pick("ena")
        dog.play("ena", "roll")
    assert same_bytes(*dogs, HEADS)


def test_a_bid_is_secret_until_all_are_in():
    dogs = [Dog(control="bid") for _ in range(2)]
    for dog, rival in zip(dogs, (True, False), strict=True):
        dog.muse("set_task")
        dog.all_pick("ena")
        dog.play("ena", "roll")
        dog.play("dio", "bid", rival=rival)
    assert same_bytes(*dogs, ["", "muse", "ena", "tria"])
    assert not same_bytes(*dogs, ["dio"])


def test_the_culprit_shapes_nothing_before_the_first_clue():
    dogs = [Dog("theft", seed) for seed in range(8)]
    assert len({dog.truth.mystery.culprit for dog in dogs}) > 1
    assert all(same_bytes(dogs[0], dog, HEADS) for dog in dogs)
