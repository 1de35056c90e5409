import re
from difflib import get_close_matches
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.engine.library import LARGEST_PACK
from katabasis.engine.refusal import Refusal
from katabasis.games.cerberus.story import flaws

MANUAL = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
FERRY = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


def read(data):
    return library_with([Pack.from_bytes("ferry.toml", data if isinstance(data, bytes) else data.encode())])


def faults_in(data):
    with pytest.raises(Refusal) as refusal:
        read(data)
    return refusal.value.reason


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("stamina = 1", "stamna = 1", 'foe "goose": stamna: unknown key; did you mean “stamina”?'),
        ('"A dead goose"', '" "', 'foe "goose": name: is empty'),
        ("[[foe]]", "[[foes]]", "foes: unknown key; did you mean “foe”?"),
        (
            'temper = "hot"',
            'tempre = "hot"',
            'scene "bank", choice 1: tempre: unknown key; did you mean “temper”?',
        ),
        ("dynamic = 4", "dynamic = 10", 'foe "goose": dynamic: should be at most 9, not 10'),
        ('fight.win = { to = "ferry",', "fight.win = {", 'scene "reeds": fight.win.to: is missing'),
        (
            'id = "ferry"\ntitle = "The Ferryman',
            'id = "typhon"\ntitle = "The Ferryman',
            '"typhon": id: is already',
        ),
        ('id = "reeds"', 'id = "bank"', 'scene "bank"'),
        ('to = "reeds"', 'to = "ferry"', 'scene "reeds"'),
        ('ending = "good"', "", 'scene "ferry"'),
        ('["goose"]', '["gander"]', "gander"),
        ("psyche = 2", "psyche = ", "line 4"),
        ("[[foe]]", "format = 2\n[[foe]]", "upgrade"),
        ("[[foe]]", 'format = "one"\n[[foe]]', "write format = 1"),
        ('"A dead goose"', '""', 'foe "goose": name: is empty'),
        ('"A dead goose"', "“A dead goose”", "line 3: the quotes are curly"),
        ('"A dead goose"', '"A dead goose”', "line 3: the quotes are curly"),
        (
            '"A dead goose"',
            '"A "dead" goose"',
            'put """ at each end of the text\n    name = "A "dead" goose"',
        ),
        ('"Follow the crumbs"', '"Say "boo""', "a quote inside the text"),
        ('"A dead goose"', '"A dead\ngoose"', "line 3: the closing quote is missing"),
        ('"A dead goose"', "A dead goose", 'text needs "quotes"'),
        ("psyche = 2", "psyche\u00a0= 2", "line 4: there is an invisible no-break space"),
        ("psyche = 2", "psyche = 2\npsyche = 3", "line 5: this key is given twice"),
        ("[[foe]]", "```toml\n[[foe]]", "line 1: this is a Markdown fence"),
        ("[[foe]]", "{\\rtf1\\ansi [[foe]]", "rich text (RTF)"),
    ],
)
def test_a_fault_is_named_by_file_place_and_field(right, wrong, fault):
    assert right in FERRY
    faults = faults_in(FERRY.replace(right, wrong))
    assert faults.startswith("ferry.toml: ")
    assert fault in faults


def test_one_faulty_item_of_a_list_is_one_fault_under_its_own_name():
    codex = '[[codex]]\nid = "notes"\ntitle = "Notes"\n[[codex.leaves]]\nid = "first"\ntitle = ""\n'
    faults = faults_in(codex).splitlines()
    assert 'ferry.toml: codex "notes", leaf "first": title: is empty' in faults
    assert not [fault for fault in faults if "leaves" in fault]


def test_a_long_story_of_misspelt_flags_is_read_only_as_far_as_its_first_faults(monkeypatch):
    compared = []

    def counted(name, known, most):
        compared.extend(known)
        return get_close_matches(name, known, most)

    monkeypatch.setattr(flaws, "get_close_matches", counted)
    scenes = (
        f'[[adventure.scenes]]\nid = "s{n}"\ntitle = "S"\ntext = ""\nnext = [{{ to = "s{n + 1}" }}]\n'
        f"set = {[f'lantern-{n}-{k}' for k in range(20)]}\n"
        f"clear = {[f'lanturn-{n}-{k}' for k in range(20)]}\n"
        for n in range(300)
    )
    faults = faults_in('[[adventure]]\nid = "long"\ntitle = "Long"\n' + "".join(scenes)).splitlines()
    assert "“lanturn-0-7”; did you mean “lantern-0-7”?" in faults[7]
    assert faults[30:] == ["…and more. These are the first 30 faults."]
    assert len(compared) < 1000


def test_two_items_with_one_id_are_refused():
    assert 'ferry.toml: foe "goose": id: is already used' in faults_in(FERRY + FERRY.partition("\n\n")[0])


@pytest.mark.parametrize(
    "retyped",
    [
        FERRY.replace("\n", "\r\n").encode("utf-8-sig"),
        FERRY.replace("\n", "\r"),
        'format = "1"\n' + FERRY,
        FERRY.replace("[[foe]]", "[[Foe]]").replace("psyche", "Psyche").replace('"good"', '" Good"'),
        FERRY.replace('["goose"]', '["Goose "]').replace('to = "reeds"', 'to = "REEDS"'),
    ],
)
def test_a_pack_as_people_save_and_type_it_is_the_same_pack(retyped):
    assert read(retyped).shelves == read(FERRY).shelves


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (FERRY.encode("utf-16"), "save it as UTF-8"),
        (b"#" * (LARGEST_PACK + 1), "at most 500 kB"),
        (b"foe = " + b"[" * 5000 + b"]" * 5000, "ferry.toml"),
        (b"", "holds nothing"),
    ],
    ids=["utf-16", "large", "deep", "empty"],
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(data, cause):
    assert cause in faults_in(data)


VALUES = [
    "0",
    "-1",
    "1e400",
    "true",
    '""',
    '"bank"',
    "[]",
    "[[]]",
    "{}",
    "[{}]",
    "1979-05-27",
    "9" * 5000,
    "[1]",
]


@settings(max_examples=300)
@given(st.sampled_from(list(re.finditer(r'(?<== )("[^"]*"|\d+|\["\w+"\])', FERRY))), st.sampled_from(VALUES))
def test_any_value_in_any_field_gives_a_library_or_a_named_fault(found, value):
    try:
        assert read(FERRY[: found.start()] + value + FERRY[found.end() :]).from_packs
    except Refusal as refusal:
        assert refusal.reason.startswith("ferry.toml: ")


@given(st.binary(max_size=60) | st.text('[]foe.=" 1\n{}', max_size=30).map(str.encode))
def test_any_bytes_give_a_library_or_a_named_fault(data):
    try:
        assert read(data).shelves
    except Refusal as refusal:
        assert refusal.reason.startswith("ferry.toml: ")
