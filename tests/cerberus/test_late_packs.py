import pytest

from katabasis.content import library_with, our_library
from katabasis.content.packs import Pack
from katabasis.engine.dice import Dice
from katabasis.engine.events import Ruling
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Turn
from katabasis.store.codec import write_turn
from tests.cerberus.kennel import PACK, Dog
from tests.support.random_play import check_reloading

FOE = '[[foe]]\nid = "gorgon"\nname = "Gorgon"\npsyche = 4\ndynamic = 6\nstamina = 3\n'
MONSTER = '[[monster]]\nid = "worm"\nname = "Worm"\nheads = [{ id = "w", name = "W", powers = ["maul"] }]\n'
STORY = """
[[adventure]]
id = "duel"
title = "A duel"
[[adventure.scenes]]
id = "ring"
title = "The ring"
text = "It waits."
fight = { foes = ["FOE"], win = { to = "end" }, lose = { to = "end" } }
[[adventure.scenes]]
id = "end"
title = "Done"
text = "Over."
ending = "good"
"""


def bring(dog, text):
    game = dog.table.game
    ruling = Ruling(dog.truth, game.evolve, Dice(dog.luck))
    game.add_content(ruling, library_with([Pack("late.toml", text)]))
    dog.table.add(Turn("muse", tuple(ruling.entries)))
    return dog


def without_the_test_pack(adventure="none"):
    return Dog(adventure, content=our_library())


def test_a_late_foe_joins_the_bestiary():
    dog = bring(Dog(), FOE)
    assert "New in the bestiary: Gorgon." in dog.log("muse") and "Gorgon" not in dog.log("ena")
    dog.muse("bring_foe", foe="gorgon")
    assert [(foe.name, foe.stamina) for foe in dog.truth.fighting] == [("Gorgon", 3)]


def test_the_heads_cannot_tell_what_was_brought():
    one, other = bring(without_the_test_pack(), FOE), bring(without_the_test_pack(), PACK.text)
    for seat in ("", "ena"):
        assert one.bytes_for(seat) == other.bytes_for(seat)


@pytest.mark.parametrize("story", ["errand", "theft"])
def test_a_shelved_story_is_begun_in_free_play_and_played_to_its_end(story):
    dog = without_the_test_pack()
    assert "begin_story" not in dog.verbs("muse")
    bring(dog, PACK.text).muse("set_task")
    dog.muse("begin_story", story=story)
    from_the_start = Dog(story).truth
    assert (dog.truth.story, dog.truth.bookmark) == (from_the_start.story, from_the_start.bookmark)
    assert bool(dog.truth.mystery) == (story == "theft")
    assert f"A story begins: {from_the_start.story}." in dog.log() and "begin_story" not in dog.verbs("muse")
    assert dog.run_bots()
    check_reloading(dog, [write_turn(dog.table.game, turn) for turn in dog.table.turns])


def test_a_running_story_does_not_change():
    dog = Dog("errand")
    before = dog.view("ena"), dog.offers("ena", "vote"), dog.truth.book.story
    same_id = FOE.replace("gorgon", "test-giant")
    bring(dog, same_id + STORY.replace("FOE", "test-giant"))
    assert (dog.view("ena"), dog.offers("ena", "vote"), dog.truth.book.story) == before
    assert dog.truth.book.foes["test-giant"].name == "Giant" and "begin_story" not in dog.verbs("muse")


def test_a_story_begun_after_leaving_another_keeps_nothing_of_it():
    dog = Dog("theft")
    for _ in dog.bot_turns():
        if dog.truth.clues:
            break
    bring(dog, FOE + STORY.replace("FOE", "gorgon")).muse("leave_story")
    dog.muse("begin_story")
    s = dog.truth
    assert (s.story, s.mystery, s.suspects, s.clues, s.places, s.book.shelf) == (
        "A duel",
        None,
        (),
        (),
        (),
        (),
    )
    assert s.flags == {"has-flame", "has-terror", "has-sight"}


def test_a_late_story_brings_the_foes_that_are_kept_off_the_bestiary():
    dog = bring(Dog(), FOE + "bestiary = false\n" + STORY.replace("FOE", "gorgon"))
    assert "gorgon" not in [foe.id for foe in dog.truth.book.bestiary]
    dog.muse("begin_story")
    assert [foe.name for foe in dog.truth.fighting] == ["Gorgon"]


def test_the_muse_is_told_of_a_monster_that_was_left_out():
    assert "a monster needs a new table: Worm." in bring(Dog(), FOE + MONSTER).log("muse")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (MONSTER, "A monster is chosen when a table is set"),
        (FOE + "bestiary = false", "only with an adventure"),
        (FOE.replace("gorgon", "test-giant"), "no new"),
    ],
)
def test_a_pack_with_nothing_to_use_is_refused_with_the_reason(text, reason):
    with pytest.raises(Refusal, match=reason):
        bring(Dog(), text)
