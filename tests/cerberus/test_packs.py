import pytest

from katabasis.content import library_with
from katabasis.content.faults import FaultyPack
from katabasis.content.packs import Pack
from katabasis.engine.dice import Dice
from katabasis.engine.refusal import Refusal
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.cerberus.story.mystery import draw_clues, fits
from katabasis.play.chance import Luck
from tests.cerberus.kennel import PACK, Dog, library
from tests.support.tables import Sitting

MONSTER = '[[monster]]\nid = "m"\nname = "M"\n{}\nheads = [{{ id = "{}", name = "A", powers = ["maul"] }}]'
MYSTERIES = [story for story in library().shelf(Adventure).values() if story.mystery]


def faults(text):
    with pytest.raises(FaultyPack) as caught:
        library_with([Pack("mine.toml", text)])
    return str(caught.value)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            'to = "fork", text = "Off',
            'to = "frok", text = "Off',
            'scene "orders": next.to: there is no scene',
        ),
        ('["test-giant"]', '["test-gaint"]', "did you mean “test-giant”?"),
        ('id = "kennel"', 'id = "home"', 'scene "home": id: is used by more than one scene'),
        ('place = "ford"', 'place = "fjord"', "there is no place “fjord”"),
        ('to = "song"', 'to = "ford"', 'scene "song": cannot be reached'),
        ('text = "Oh."\nending = "bad"', 'text = "Oh."', 'scene "kennel": cannot be left'),
        ('text = "Oh."\nending = "bad"', 'text = ""\nnext = [{ to = "kennel" }]', "no ending can be reached"),
        ('text = "La."', 'text = "La."\nending = "bad"', "exactly one way on"),
        ('when = ["wet"]', 'when = ["not damp"]', "nothing sets the flag “damp”"),
        ('"Search", to = "shelf"', '"Search", to = "shelf", once = true', "one must be always open"),
        ('{ to = "wrong" }', '{ to = "wrong", when = ["named-a"] }', "the last must have no condition"),
        ('accuses = "a"', 'accuses = "z"', "there is no suspect “z”"),
        ("traits = []", 'traits = ["wet"]', 'suspect "d": traits: cannot be deduced'),
        ('title = "An errand"', 'title = "An errand"\nmonster = "kraken"', "there is no monster “kraken”"),
    ],
)
def test_a_fault_is_named_with_its_place_and_field(old, new, fault):
    assert old in PACK.text
    assert fault in faults(PACK.text.replace(old, new))


@pytest.mark.parametrize(
    ("extra", "head", "fault"),
    [("", "muse", "Muse's seat"), ("", "a.b", "only a to z"), ("most_heads = 2", "a", "at most 1")],
)
def test_a_monster_must_fit_the_seats(extra, head, fault):
    assert fault in faults(MONSTER.format(extra, head))


def test_a_monster_without_a_story_plays_free():
    sitting = Sitting(
        "cerberus", {"monster": "m"}, library=library_with([Pack("m", MONSTER.format("", "a"))])
    )
    assert (sitting.truth.story, list(sitting.truth.heads)) == (None, ["a"])


def test_a_story_that_circles_for_ever_is_ended():
    circling = PACK.text.replace(
        '{ to = "fork", text = "Off you go." }', '{ to = "orders", when = ["has-flame"] }, { to = "fork" }'
    )
    assert Sitting(
        "cerberus", {"adventure": "errand"}, library=library_with([Pack("p", circling)])
    ).table.over


@pytest.mark.parametrize("story", MYSTERIES, ids=lambda story: story.id)
def test_every_culprit_can_be_deduced_but_never_from_one_clue(story):
    suspects, count = story.mystery.suspects, sum(scene.clue for scene in story.scenes)
    for culprit in suspects:
        for seed in range(20):
            clues = draw_clues(story.mystery, culprit, count, Dice(Luck(seed)))
            assert len({clue.trait for clue in clues}) == len(clues) == count
            assert [one for one in suspects if fits(one, clues)] == [culprit]
            assert all(sum(fits(one, [clue]) for one in suspects) > 1 for clue in clues)


@pytest.mark.parametrize("seed", range(15))
def test_however_the_hunt_goes_the_clues_leave_one_suspect_by_the_accusation(seed):
    dog = Dog("tantalus", seed)
    turns = dog.bot_turns(kind="random")
    while not (dog.truth.choice and any(option.accuses for option in dog.truth.choice.options)):
        next(turns)
    known = dog.table.known("ena")
    assert [one for one in known.suspects if fits(one, known.clues)] == [dog.truth.mystery.culprit]


def test_orthrus_has_any_two_heads_in_their_own_colours():
    dog = Dog(monster="orthrus", pair="Tria, Ena")
    assert [(seat.id, seat.hue) for seat in dog.table.game.seats(dog.truth)] == [
        ("muse", 0),
        ("ena", 1),
        ("tria", 3),
    ]


def test_a_hydras_first_question_is_its_powers():
    dog = Dog("errand", monster="hydra", heads=4)
    assert (dog.phase, len(dog.waiting), dog.passages()) == ("powers", 4, [])


@pytest.mark.parametrize("options", [{"monster": "hydra", "heads": 2}, {"heads": 4}, {"pair": "ena,dio"}])
def test_a_monster_keeps_its_number_of_heads(options):
    with pytest.raises(Refusal, match="heads, not"):
        Dog(**options)
