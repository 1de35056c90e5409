"""Getting a table out of a machine in trouble, and back in from a file in trouble."""

import gzip
import io
import json
import zipfile

import pytest
from sqlalchemy import event

from tests.support.api import Remote, bearer, code_of
from tests.web.test_faults import sql

PAGE = {"Accept": "text/html"}


def zipped(data):
    with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipping:
        zipping.writestr("save.json", data)
    return archive.getvalue()


def refusal_of(client, data):
    answer = client.post("/api/tables/import", content=data)
    assert code_of(answer) == (422, "bad_save")
    return answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (zipped, "zip archive"),
        (gzip.compress, "gzip"),
        (lambda data: data.decode().encode("utf-16"), "UTF-16"),
        (lambda data: data.decode().encode("utf-16-be"), "UTF-16"),
        (lambda data: data.decode().encode("cp1252", "replace"), "line 1 that is not UTF-8"),
        (lambda data: data[:-100], "cut short"),
    ],
)
def test_a_save_in_another_wrapping_is_refused_with_the_cause(client, spoil, cause):
    assert cause in refusal_of(client, spoil(Remote(client, "watch").export().content))


def test_an_edited_seat_id_is_named_with_its_turn_and_field(client):
    table = Remote(client, "watch")
    table.play_on(8)
    save = table.export().json()
    number, edited = next(
        (number, one)
        for number, turn in reversed(list(enumerate(save["turns"], 1)))
        for one in turn["events"]
        if one["data"].get("seat") in table.seats
    )
    edited["data"]["seat"] = "enna"
    assert f"Turn {number}: {edited['type']}.seat" in refusal_of(client, json.dumps(save))


def test_an_edited_audience_is_named(client):
    save = Remote(client, "watch").export().text.replace('"to":["ena"]', '"to":["enna"]', 1)
    assert "Turn 1: DesireDealt is told to “enna”" in refusal_of(client, save)


def test_a_seat_that_was_renamed_where_it_was_made_is_named_where_it_is_first_missed(client):
    table = Remote(client, "cerberus", bots=["muse"])
    table.play_on()
    save = table.export().json()
    save["turns"][0] = json.loads(json.dumps(save["turns"][0]).replace('"ena"', '"enna"'))
    save["seats"] = {}
    message = refusal_of(client, json.dumps(save))
    assert "Turn " in message and "names “ena”" in message


@pytest.fixture
def damaged(client, tmp_path):
    table = Remote(client, "watch")
    table.play_on(4)
    sql(tmp_path, "UPDATE turns SET body = '{' WHERE table_id = ? AND number = 3", table.id)
    client.site.hall.forget_idle(0)
    return table


def test_a_damaged_table_is_exported_and_imports_once_the_damage_is_cut_off(client, damaged):
    assert "Turn 4" in damaged.get().json()["error"]["message"]
    assert code_of(damaged.get("ena", "/export")) == (409, "damaged")
    save = damaged.export().json()
    assert save["turns"][3] == {"unreadable": "{"}
    assert client.post("/api/tables/import", json=save | {"turns": save["turns"][:3]}).status_code == 201


def test_a_damaged_table_is_deleted_and_restored_by_its_host_alone(client, damaged):
    def deleted():
        return client.site.hall.store.card(damaged.id).deleted

    client.delete(damaged.url, headers=bearer(damaged.tokens["ena"]))
    client.post(f"/t/{damaged.id}/deleted/true")
    assert not deleted() and "Export what" not in client.get(f"/t/{damaged.id}", headers=PAGE).text
    assert client.delete(damaged.url, headers=bearer(damaged.host)).status_code == 204 and deleted()
    assert client.post(f"{damaged.url}/restore", headers=bearer(damaged.host)).status_code == 204
    client.get(f"/?key={client.site.owner_key}")
    assert not deleted() and "Export what" in client.get(f"/t/{damaged.id}", headers=PAGE).text
    assert client.post(f"/t/{damaged.id}/deleted/true").json() == {"go": "/"} and deleted()


def test_an_unfinished_game_is_exported_from_a_disk_that_takes_nothing_and_everyone_is_told(client):
    table, engine = Remote(client, "watch"), client.site.hall.store.engine
    before = table.view()["log"]

    def take_nothing(connection, _record):
        connection.execute("PRAGMA query_only=ON")

    event.listen(engine, "connect", take_nothing)
    engine.dispose()
    assert table.export().json()["katabasis"] == "save"
    assert "exported" in client.get(f"/t/{table.id}").text
    event.remove(engine, "connect", take_nothing)
    engine.dispose()
    table.post(*table.awaited()[0])
    assert "exported" in str(table.view()["log"]) and "exported" not in str(before)
