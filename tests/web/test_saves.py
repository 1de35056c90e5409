import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.api import Remote, code_of, in_process


def imported(client, save, **how):
    body = save if isinstance(save, bytes) else json.dumps(save).encode()
    return Remote(client, made=client.post("/api/tables/import", content=body), **how)


def finished_watch(client):
    table = Remote(client, "watch")
    table.play_on()
    return table


def test_a_save_imports_whole_and_holds_no_tokens(client):
    table = Remote(client)
    table.play_on(40)
    save = table.export()
    assert not [token for token in (table.host, table.tokens["ena"]) if token in save.text]
    twin = imported(client, save.content)
    assert twin.views() == table.views()
    assert twin.export().json() == save.json()


def test_a_save_as_an_editor_rewrites_it_is_the_same_save(client):
    table = finished_watch(client)
    rewritten = json.dumps(table.export().json(), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert imported(client, rewritten.encode("utf-8-sig")).views() == table.views()


def test_exporting_an_unfinished_game_without_the_muses_seat_is_announced(client):
    table = Remote(client, "watch")
    table.export()
    assert "exported" in table.view("ena")["log"][-1]["text"]


def test_characters_added_after_an_import_are_all_there_after_the_next(client):
    table = Remote(client, "heroes")
    table.play("gm", "add_character", name="First")
    table = imported(client, table.export().content)
    for number in range(5):
        table.play("gm", "add_character", name=f"Later {number}")
    table = imported(client, table.export().content)
    assert len(set(table.seats)) == 1 + 6


def test_two_characters_with_one_id_are_refused_and_nothing_changes(client):
    table = Remote(client, "heroes")
    table.play("gm", "add_character", name="Twin")
    save = table.export().json()
    save["turns"].append(save["turns"][1])
    answer = client.post("/api/tables/import", json=save)
    assert code_of(answer) == (422, "bad_save")
    assert "id" in answer.json()["error"]["message"]
    assert len(client.site.hall.store.cards()) == 1


def places_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from places_in(child, (*path, key))


def edited(save, path, value):
    here = save = copy.deepcopy(save)
    for step in path[:-1]:
        here = here[step]
    here[path[-1]] = value
    return save


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        (("format",), 3, "newer release"),
        (("game",), "chess", "chess"),
        (("turns", 1, "events", 0, "type"), "DogNapped", "DogNapped"),
        (("turns", 1, "events", 0, "to"), None, "audience"),
        (("turns",), [], "turns"),
    ],
)
def test_a_save_that_cannot_be_read_whole_is_refused_with_the_cause(client, path, value, named):
    answer = client.post(
        "/api/tables/import", json=edited(finished_watch(client).export().json(), path, value)
    )
    assert answer.status_code == 422
    assert named in answer.json()["error"]["message"]
    assert len(client.site.hall.store.cards()) == 1


def test_a_number_edited_out_of_bounds_is_refused_wherever_it_is(client):
    save = finished_watch(client).export().json()
    numbers = {path[5:]: path for path, value in places_in(save) if type(value) is int and len(path) > 5}
    assert len(numbers) > 10
    for path in list(numbers.values())[::5]:
        assert code_of(client.post("/api/tables/import", json=edited(save, path, 10**9))) == (422, "bad_save")


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.sampled_from(["", "ena", "gm", "c1", "x" * 5000]),
    lambda junk: st.lists(junk, max_size=3) | st.dictionaries(st.text(max_size=3), junk, max_size=2),
    max_leaves=3,
)


@pytest.mark.parametrize("game", ["cerberus", "watch", "heroes"])
def test_any_edit_to_a_save_gives_a_table_that_opens_or_a_clean_refusal(tmp_path, game):
    with in_process(tmp_path) as client:
        table = Remote(client, game)
        table.play("gm", "add_character") if game == "heroes" else table.play_on(25)
        save = table.export().json()
        paths = [path for path, _ in places_in(save) if path[:2] != ("turns", 0) or len(path) < 8]

        @settings(max_examples=40)
        @given(st.sampled_from(paths), JUNK)
        def check(path, junk):
            tables = len(client.site.hall.store.cards())
            answer = client.post("/api/tables/import", json=edited(save, path, junk))
            assert answer.status_code in (201, 422)
            assert len(client.site.hall.store.cards()) == tables + (answer.status_code == 201)
            if answer.status_code == 201:
                assert client.get(f"/t/{answer.json()['id']}").status_code in (200, 409)

        check()
