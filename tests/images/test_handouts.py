import pytest

from tests.images.painting import opened, party, plain, upload
from tests.support.api import Remote, code_of


@pytest.fixture
def table(client):
    return party(client)


def write(table, title="The letter", text="Come alone.", colour="red"):
    image = upload(table, plain(colour)).json()["id"]
    state = table.play("gm", "write_handout", title=title, text=text, image=image)["state"]
    return state["pictures"]["handouts"][-1]["id"], f"/images/handout.{image}"


def held(table, seat):
    return [(one["title"], one["text"]) for one in table.view(seat)["state"]["codex"]["handouts"].values()]


def who_gets(table, picture):
    return {seat for seat in table.tokens if table.get(seat, picture).status_code == 200}


def test_a_handout_and_its_picture_reach_only_its_readers(table):
    before = table.views()
    _, picture = write(table)
    assert (table.view("ana"), who_gets(table, picture)) == (before["ana"], {"gm"})
    table.play("gm", "reveal_handout", reader="ana")
    assert (table.view("bo"), who_gets(table, picture)) == (before["bo"], {"gm", "ana"})
    (name,) = table.view("ana")["state"]["pictures"]["leaves"].values()
    assert opened(table.get("ana", f"/images/{name}").content).getpixel((9, 9))[0] > 240
    table.play("gm", "reveal_handout")
    assert held(table, "ana") == held(table, "") == [("The letter", "Come alone.")]
    assert who_gets(table, picture) == {"gm", "ana", "bo", ""}
    table.play("gm", "undo")
    assert who_gets(table, picture) == {"gm", "ana"}


def test_a_reader_cannot_count_the_handouts_that_others_have(client):
    worlds = party(client), party(client)
    write(worlds[0], "Secret", colour="blue")
    worlds[0].play("gm", "reveal_handout", reader="bo")
    for table in worlds:
        handout, _ = write(table)
        if table is worlds[0]:
            table.play("gm", "reveal_handout", handout=handout, reader="bo")
        table.play("gm", "reveal_handout", handout=handout, reader="ana")
        table.play("gm", "reveal_handout", handout=handout)
    assert worlds[0].view("ana") == worlds[1].view("ana")


@pytest.mark.parametrize("verb", ["take_back_handout", "erase_handout"])
def test_readers_follow_an_edit_and_lose_what_is_taken_away(table, verb):
    _, old = write(table)
    table.play("gm", "reveal_handout", reader="ana")
    image = upload(table, plain("blue")).json()["id"]
    table.play("gm", "edit_handout", text="Bring rope.", image=image)
    new = f"/images/handout.{image}"
    assert (held(table, "ana"), held(table, "bo")) == ([("The letter", "Bring rope.")], [])
    assert (who_gets(table, old), who_gets(table, new)) == (set(), {"gm", "ana"})
    copy = Remote(table.client, made=table.client.post("/api/tables/import", content=table.export().content))
    assert copy.get("ana", new).content == table.get("ana", new).content
    table.play("gm", verb)
    assert not held(table, "ana")
    assert who_gets(table, new) <= {"gm"}


def test_a_move_cannot_name_an_image_that_the_table_lacks(table):
    before, (move,) = table.views(), table.offered("gm", "write_handout")
    assert code_of(table.post("gm", move | {"image": "0" * 32})) == (422, "bad_image")
    assert table.views() == before
