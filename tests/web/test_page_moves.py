"""A page's moves, over its socket and by post."""

import json

import pytest

from tests.support.api import Remote, bearer, code_of

WOOF = {"verb": "narrate", "line": "Woof."}


@pytest.fixture
def table(client):
    """A Watch, with this browser as Ena."""
    table = Remote(client, "watch")
    client.cookies.set("katabasis", table.tokens["ena"])
    return table


@pytest.fixture
def socket(client, table):
    with client.websocket_connect(f"/t/{table.id}/live") as socket:
        yield socket


def answer_to(socket, text):
    socket.send_text(text)
    while not (message := socket.receive_text()).startswith("answer "):
        continue
    return json.loads(message.removeprefix("answer "))


def send(socket, move=WOOF, seat="ena", move_id="one"):
    return answer_to(socket, json.dumps({"id": move_id, "seat": seat, "move": move}))


def woofs(table):
    return sum("Woof." in line["text"] for line in table.view()["log"])


def test_a_move_counts_once_whichever_way_it_comes(client, table, socket):
    assert send(socket) == send(socket) == {"id": "one"}
    assert client.post(f"/t/{table.id}/moves/ena", json={"id": "one", "move": WOOF}).status_code == 204
    assert woofs(table) == 1
    assert client.post(f"/t/{table.id}/moves/ena", json={"id": "two", "move": WOOF}).status_code == 204
    assert send(socket, move_id="two") == {"id": "two"}
    assert woofs(table) == 2


@pytest.mark.parametrize(
    ("seat", "move"),
    [("dio", WOOF), ("host", WOOF), ("ena", {"verb": "roll"}), ("ena", {}), ("ena", WOOF | {"line": " "})],
)
def test_the_socket_refuses_what_a_post_does_in_the_same_words(client, table, socket, seat, move):
    before = table.views()
    posted = client.post(f"/t/{table.id}/moves/{seat}", json={"id": "one", "move": move})
    assert posted.is_client_error
    assert send(socket, move, seat) == {"id": "one", **posted.json()}
    assert table.views() == before


@pytest.mark.parametrize("text", ["woof", "[]", '{"id": "one"}', "[" * 5000, '{"id": "\\ud800"}'])
def test_nonsense_is_refused_and_the_socket_goes_on(socket, text):
    assert answer_to(socket, text)["error"]["message"] == "A move needs an id and a move."
    assert send(socket) == {"id": "one"}


def test_an_open_socket_cannot_move_for_a_seat_that_was_freed(client, table, socket):
    assert send(socket) == {"id": "one"}
    client.delete(f"{table.url}/seats/ena", headers=bearer(table.host))
    assert send(socket, move_id="two")["error"]["code"] == "forbidden"
    assert code_of(table.get("ena")) == (401, "unknown_token")
    assert woofs(table) == 1
