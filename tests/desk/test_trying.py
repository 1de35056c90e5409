"""Previewing, playing from a scene, bots and tables."""

import pytest

from katabasis.desk.outline import outline_of
from katabasis.desk.rehearsal import rehearsal_of
from katabasis.desk.sheet import Sheet
from katabasis.desk.starts import copies, example
from katabasis.desk.traffic import traffic_of, walk
from katabasis.lab.trials import Trial
from katabasis.web.desk.preview import preview_of
from tests.cli.test_commands import blocks, katabasis
from tests.support.api import Remote

CRUST = "He saves you the crust."
UNFINISHED = example().replace('to = "shame"', 'to = "cellar"').replace('ending = "good"', "")


def preview(text, scene, flags=()):
    return preview_of(text, 0, [], "rivals", scene, flags)


def ask(client, path, text=None, **more):
    client.get("/desk")
    return client.post(f"/desk/{path}", json={"text": text or example(), **more}).json()


def test_a_preview_shows_what_its_flags_open_and_never_the_muses_note(client):
    text = example().replace('ending = "good"', 'ending = "good"\nnote = "Psst"').replace("his pole", "<i>")
    plain, flagged = (
        ask(client, "preview", text, scene="ferry", flags=flags) for flags in ([], ["lunch", "gone"])
    )
    assert plain["flags"] == ["lunch"]
    assert CRUST not in plain["html"] and CRUST in flagged["html"]
    assert "Psst" not in flagged["html"] and "takes up &lt;i&gt;" in flagged["html"]


@pytest.mark.parametrize("scene", ["bank", "ferry", "shame"])
def test_an_unfinished_story_can_be_previewed_and_played_but_sets_no_table(client, scene):
    title = outline_of(Sheet(UNFINISHED), 0).scenes[scene].title
    assert title in preview(UNFINISHED, scene)["html"]
    assert title in client.get(ask(client, "play", UNFINISHED, scene=scene)["go"]).text
    assert "Mend the faults" in ask(client, "table", UNFINISHED)["error"]["message"]


@pytest.mark.parametrize(
    "name",
    [name if name in ("lerna",) else pytest.param(name, marks=pytest.mark.sweep) for name in copies()],
)
def test_every_scene_of_ours_can_be_started_at(name):
    if story := outline_of(Sheet(text := copies()[name].text), 0):
        for scene in story.scenes.values():
            html = preview(text, scene.id)["html"]
            assert 'class="frieze' in html or not scene.part.get("text"), scene.id


def test_bots_tracks_add_up():
    ready = rehearsal_of(example(), 0, [])
    trial = Trial("cerberus", ready.options("rivals"), packs=tuple(ready.packs))
    traffic = traffic_of(walk(trial, number) for number in range(30))
    assert traffic.visits["bank"] == traffic.games == 30
    assert traffic.visits["ferry"] == traffic.good == 30 - traffic.visits["shame"]
    assert traffic.steps["bank", "reeds"] + traffic.steps["bank", "ferry"] == 30
    assert 0 < traffic.losses["reeds"] == traffic.steps["reeds", "shame"]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        (example(), "The Ferryman"),
        (copies()["leash"].text, "The Leash (my copy)"),
        (copies()["leash_finale"].text, "(my copy)"),
        (blocks("packs.md", "toml")[1], "Amphisbaena"),
        (blocks("packs.md", "toml")[-1], "The Long Watch"),
        ('[[tomb]]\nid = "hole"\ntitle = "A hole"', 'data-seat="gm"'),
    ],
    ids=len,
)
def test_a_table_is_set_for_whatever_the_pack_holds(client, text, heading):
    assert heading in client.get(ask(client, "table", text)["go"]).text


def test_the_flags_that_a_table_starts_with_reach_no_head(client):
    options = {"adventure": "lunch", "scene": "Reeds", "flags": "lunch"}
    table = Remote(client, options=options, packs=[{"name": "a.toml", "text": example()}])
    other = Remote(client, options=options | {"flags": ""}, packs=[{"name": "a.toml", "text": example()}])
    assert table.view("ena")["state"] == other.view("ena")["state"]
    assert "In the reeds" in str(table.view("ena")["state"])


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"scene": "fathr"}, "did you mean “father”"),
        ({"flags": "nope"}, "“nope”"),
        ({"saga": "true", "scene": "a"}, "single story"),
    ],
)
def test_a_wrong_start_is_refused_by_name(client, options, says):
    assert (
        says
        in client.post("/api/tables", json={"game": "cerberus", "options": options}).json()["error"][
            "message"
        ]
    )


def test_the_terminal_starts_a_brought_story_at_a_scene(tmp_path):
    (pack := tmp_path / "lunch.toml").write_text(example(), encoding="utf-8")
    played = katabasis(
        "play", "cerberus", "--pack", pack, "--scene", "ferry", "--flag", "lunch", "--auto"
    ).stdout
    assert CRUST in played and "The near bank" not in played
