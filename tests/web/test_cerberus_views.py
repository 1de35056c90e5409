"""The story game's views: what a move redraws, and what the API says of them."""

import pytest
from starlette.requests import Request

from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.cerberus.test_rivals import LARDER
from tests.support.api import Remote

OWN = {"game", "story", "scene", "trial", "notebook", "heads", "dock"}
OWN |= {f"muse-{name}" for name in ("notes", "task", "foe", "say", "scores", "other")}


def redrawn_by(client, table, looker, move):
    scope = {"type": "http", "app": client.app, "query_string": b"", "headers": [], "path": "/"}
    request = Request(scope | {"browser": table.tokens[looker], "server": ("here", 80)})
    screen, canvas = Screen(request, client.site.hall.live[table.id]), Canvas()
    canvas.redraw(screen.regions())
    move()
    return OWN & set(canvas.redraw(screen.regions()))


@pytest.mark.parametrize("looker", ["muse", "tria"])
def test_a_pick_redraws_only_the_heads(client, looker):
    table = Remote(client, options={"adventure": "none"})
    table.play("muse", "invent_foe")
    assert redrawn_by(client, table, looker, lambda: table.play("ena", "pick")) == {"heads"}


def test_a_changed_ego_leaves_the_story_and_most_of_the_muses_tools_alone(client):
    table = Remote(client)
    table.play("muse", "edit_score", score="dio.ego", value=2)
    redrawn = redrawn_by(
        client, table, "muse", lambda: table.play("muse", "edit_score", score="tria.ego", value=2)
    )
    assert {"heads", "muse-scores"} <= redrawn
    assert not redrawn & {"game", "scene", "notebook", "muse-task", "muse-say", "muse-other"}


def test_the_muse_reads_names_where_a_story_says_leader(client):
    text = LARDER.text.replace('"Walk on"', '"Follow {leader}"').replace(
        "whispers =", 'note = "Flatter {leader}."\nwhispers ='
    )
    table = Remote(
        client, options={"adventure": "larder", "rules": "rivals"}, packs=[{"name": "a.toml", "text": text}]
    )
    page = client.get(f"/t/{table.id}/rejoin/{table.tokens['muse']}").text
    assert "Flatter Ena." in page and "Follow Ena" in page
    assert "{leader}" not in page + table.get("muse").text


def test_the_openapi_document_describes_each_key_of_the_state(client):
    schemas, state = (
        client.get("/openapi.json").json()["components"]["schemas"],
        Remote(client).view()["state"],
    )
    head = schemas["cerberus.HeadView"]["properties"]
    assert set(schemas["cerberus.state"]["properties"]) == set(state)
    assert set(head) == set(state["heads"][0])
    assert head["pick"]["description"] == "The head that it wants to lead."
