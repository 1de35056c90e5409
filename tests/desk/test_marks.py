"""Faults at their lines, the graph's marks, and the changes that the desk makes to a text."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from katabasis.content import library_with, our_packs
from katabasis.content.packs import Pack
from katabasis.desk import edits
from katabasis.desk.layout import HEIGHT, WIDTH
from katabasis.desk.marks import marks_on
from katabasis.desk.outline import outline_of
from katabasis.desk.sheet import Sheet
from katabasis.desk.starts import copies, example
from katabasis.web.desk.graph import graph_of
from katabasis.web.desk.reading import reading_of

EXAMPLE = example()
INLINE = """[adventure]
ID = 'x'
title = "X"
scenes = [ # it's [a] "list"
  { id = "a", "title" = "A = [b]", text = '''two
lines''', next = [{ to = "b" }] },
  { id = "b", title = "B", text = "\\" # }", ending = "good" },
]"""


def story_in(text):
    return outline_of(Sheet(text), 0)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ('title = "In the reeds"', 'title = "In the reeds', "closing quote"),
        ('title = "In the reeds"', "title = “In the reeds”", "curly"),
        ('text = "In the end,', 'text = """In the end,', "never closed"),
        ("stamina = 4", "stamina = 41", "at most 40"),
        ('picture = "marsh: you, swan"', 'pitcure = "marsh: you, swan"', "did you mean “picture”"),
        ('picture = "marsh: you, swan"', 'picture = "marsh: you, swam"', "no figure “swam”"),
        ('to = "ferry", temper = "wise"', 'to = "fery", temper = "wise"', "no scene “fery”"),
        ('to = "ferry", temper = "wise"', 'TO = "Fery", temper = "wise"', "no scene “fery”"),
        ('temper = "wise"', 'temper = "wize"', "temper"),
        ('{ label = "Sit, and wait", to', "{ to", "label: is missing"),
        ('fight.foes = ["goose"]', 'fight.foes = ["gose"]', "no foe “gose”"),
        ('fight.lose = { to = "shame" }', 'fight.lose = { to = "sham" }', "no scene “sham”"),
        ('when = ["lunch"]', 'when = ["not luncheon"]', "nothing sets the flag"),
        ('id = "lunch"', 'id = "typhon"', "already used"),
        ("[[foe]]", "[[foes]]", "did you mean “foe”"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_fault_is_marked_at_its_own_line_and_no_other(old, new, says, line_end):
    line = EXAMPLE[: EXAMPLE.index(old)].count("\n") + 1
    marks = marks_on(Sheet(EXAMPLE.replace(old, new).replace("\n", line_end)))
    assert [(mark.line, says in mark.text, mark.warning) for mark in marks] == [(line, True, False)], marks


def test_a_door_whose_key_lies_behind_it_is_a_warning_at_its_line():
    locked = 'next = [{ to = "b", when = ["key"], set = ["key"] }, { to = "a" }]'
    marks = marks_on(Sheet(INLINE.replace('next = [{ to = "b" }]', locked)))
    assert [(mark.line, mark.warning) for mark in marks] == [(1, True), (6, True)]


@pytest.mark.parametrize("text", [INLINE, *(pack.text for pack in our_packs())], ids=len)
def test_every_value_is_found_where_it_is_written(text):
    sheet = Sheet(text)
    for part in sheet.top.within():
        if not isinstance(part.value, dict):
            start, end = sheet.spans[part.path]
            assert tomllib.loads(f"value = {text[start:end]}")["value"] == part.value


@pytest.mark.parametrize("name", copies())
def test_a_copy_of_ours_loads_beside_it_and_no_two_of_its_scenes_overlap(name):
    text = copies()[name].text
    library = library_with([Pack("copy.toml", text)])
    assert all(key.startswith("my-") for _, key in library.from_packs) and not library.given_way
    if story := story_in(text):
        corners = [box.corner for box in graph_of(story, set()).boxes]
        assert len(corners) == len(story.scenes)
        for at, (x, y) in enumerate(corners):
            assert all(abs(x - u) >= WIDTH or abs(y - v) >= HEIGHT for u, v in corners[:at])


def test_dead_ends_loops_and_lost_scenes_are_drawn_whatever_else_is_wrong():
    text = EXAMPLE.replace('ending = "bad"', 'endng = "bad"') + "".join(
        f'[[adventure.scenes]]\nid = "{name}"\nnext = [{{ to = "{to}" }}]\n'
        for name, to in (("round", "round"), ("lost", "nowhere"))
    )
    notes = {box.id: box.note for box in graph_of(story_in(text), {"reeds"}).boxes}
    assert notes == {
        "bank": "start · choices",
        "reeds": "has a fault",
        "ferry": "good ending",
        "shame": "dead end",
        "round": "dead end, unreachable",
        "lost": "unreachable",
        "nowhere": "tap to write it",
    }


VALUES = ["1", '""', "[]", "{}", "[[1]]", "[{}]", "true", "1979-05-27 07:32:00", "{ to = 3 }", '["a", 1]']


@settings(max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 99), st.sampled_from([None, *VALUES])), min_size=1, max_size=4))
def test_whatever_is_typed_each_mark_is_on_a_line_of_the_text(changes):
    lines = EXAMPLE.splitlines()
    for at, value in changes:
        key = lines[at % len(lines)].partition("=")[0].strip("[] ")
        lines[at % len(lines)] = f"{key} = {value}" if value else ""
    reading = reading_of("\n".join(lines), 0, [])
    assert all(1 <= mark["line"] <= len(lines) for mark in reading["marks"])
    assert reading["readable"] or reading["marks"]


@pytest.mark.parametrize("text", [EXAMPLE, INLINE, EXAMPLE.replace("picture =", "# picture =")], ids=len)
def test_a_picked_picture_is_written_and_nothing_else_changes(text):
    story = story_in(text)
    name, expected = list(story.scenes)[1], Sheet(text).top
    expected.under("adventure")[0].get("scenes")[1]["picture"] = "cave: you"
    written = edits.with_picture(Sheet(text), story, name, "cave: you")
    assert Sheet(written).top == expected and written.count("#") == text.count("#")


@pytest.mark.parametrize("kind", ["choices", "task", "fight", "ending"])
def test_a_new_scene_follows_the_one_in_hand_and_lacks_only_its_links(kind):
    text = EXAMPLE.replace('to = "ferry", temper', 'to = "cellar", temper')
    written, name = edits.with_scene(Sheet(text), story_in(text), " Cellar", kind, "bank")
    assert name == "cellar" and list(story_in(written).scenes) == [
        "bank",
        "cellar",
        "reeds",
        "ferry",
        "shame",
    ]
    faults = ["there is no scene" in mark.text for mark in marks_on(Sheet(written))]
    assert faults == ([] if kind == "ending" else [True, True])
