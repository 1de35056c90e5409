from xml.etree import ElementTree

import pytest

from katabasis.content import library_with, our_library
from katabasis.content.faults import FaultyPack
from katabasis.content.packs import Pack
from katabasis.content.pictures import backdrops, composed, described, figures
from katabasis.engine.pictures import picture_of
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.watch.cards import deck
from tests.cerberus.kennel import Dog
from tests.support.api import Remote

STORY = """
[[adventure]]
id = "walk"
title = "A walk"
places = [
    {{ id = "wood", name = "A wood", x = 1, y = 1, landmark = "tree" }},
    {{ id = "lake", name = "A lake", x = 9, y = 9, picture = "marsh: swan" }},
]
scenes = [
    {{ id = "a", title = "A", text = "A.", place = "wood", next = [{{ to = "b" }}] }},
    {{ id = "b", title = "B", text = "B.", picture = "{}", choices = [{{ label = "On", to = "c" }}] }},
    {{ id = "c", title = "C", text = "C.", place = "lake", ending = "good" }},
]
"""


def pictures_seen(dog):
    return [passage.picture for passage in dog.view("ena").passages]


def test_a_scene_takes_what_its_picture_lacks_from_its_place_and_shows_it_only_on_arrival():
    dog = Dog("walk", content=library_with([Pack("walk.toml", STORY.format(" You  Leaping,BOAR "))]))
    assert pictures_seen(dog) == ["orchard: cerberus", "orchard: cerberus leaping, boar"]
    assert b"swan" not in dog.bytes_for("ena")
    dog.all_vote("On")
    dog.muse()
    assert pictures_seen(dog) == ["marsh: swan"]


def test_you_are_whichever_monster_is_played_and_one_with_no_drawing_is_left_out():
    assert picture_of("you asleep, boar", "cave:", you="hydra") == "cave: hydra asleep, boar"
    assert described("cave: hydra asleep") == described("cave: hydra") != described("cave: cerberus asleep")
    assert picture_of("cave: you, boar", you="") == "cave: boar"


@pytest.mark.parametrize(
    ("picture", "fault"),
    [
        ("cave: baor", "did you mean “boar”"),
        ("caev: boar", "did you mean “cave”"),
        ("cave", "put a colon after it"),
        ("you boar", "is a comma missing"),
        ("you, you, you, you, you", "room for 4"),
    ],
)
def test_check_names_what_is_wrong_with_a_picture(picture, fault):
    with pytest.raises(FaultyPack, match=f'scene "b": picture: .*{fault}'):
        library_with([Pack("walk.toml", STORY.format(picture))])


def test_every_drawing_is_plain_svg_and_the_heaviest_picture_is_under_40_kb():
    for picture in (*(f"{name}:" for name in backdrops()), *figures()):
        tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(composed(picture)).iter()}
        assert tags <= {"svg", "rect", "g", "path", "circle", "ellipse"}, picture
    backdrop = max(backdrops(), key=lambda name: len(composed(f"{name}:")))
    heaviest = sorted(figures(), key=lambda name: -len(composed(name)))[:4]
    assert len(composed(f"{backdrop}: {', '.join(heaviest)}")) < 40_000


def test_every_scene_of_ours_that_is_read_out_names_a_picture():
    stories = our_library().shelf(Adventure).values()
    assert not [
        (one.id, scene.id) for one in stories for scene in one.scenes if scene.text and not scene.picture
    ]


def test_every_card_of_the_watch_has_a_picture():
    assert all(card.picture for cards in vars(deck(our_library())).values() for card in cards)


def test_a_scenes_page_shows_its_picture_and_an_address_cannot_put_text_in_one(client):
    table = Remote(client)
    assert 'src="/pictures/palace%3A%20cerberus%2C%20hades.svg"' in client.get(f"/t/{table.id}").text
    assert client.get("/pictures/palace: cerberus, hades.svg").text == composed("palace: cerberus, hades")
    assert client.get("/pictures/<script>: <b>.svg").text == composed("field:")
    assert "echidna" in client.get("/pictures").text
