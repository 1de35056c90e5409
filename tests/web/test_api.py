import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.support.api import Remote, bearer, code_of


def test_the_games_and_their_options_are_listed(client):
    games = {game["name"]: game for game in client.get("/api/games").json()}
    assert games.keys() == {"cerberus", "watch", "heroes"}
    assert {"monster", "adventure", "control", "cap", "heads"} <= {
        o["name"] for o in games["cerberus"]["options"]
    }


@pytest.mark.parametrize(
    ("game", "options", "bots"),
    [("cerberus", {}, ["muse"]), ("cerberus", {"monster": "python"}, []), ("watch", {"heads": 2}, ["dio"])],
)
def test_awaited_moves_at_random_bring_a_game_to_its_end(client, game, options, bots):
    table = Remote(client, game, options, bots)
    table.play_on()
    assert table.view()["over"]


@pytest.mark.parametrize(
    ("wanted", "named"),
    [
        ({"game": "chess"}, "chess"),
        ({"game": "watch", "options": {"heads": 7}}, "2 to 6"),
        ({"game": "watch", "options": {"haeds": 3}}, "heads"),
        ({"game": "watch", "bots": ["muse"]}, "muse"),
        ({"game": "heroes", "bots": ["gm"]}, "no bots"),
        ({"game": "cerberus", "options": {"control": "bid"}, "bots": ["muse"]}, "Muse"),
        ({"game": "cerberus", "packs": [{"name": "mine.toml", "text": "[[foe]]"}]}, "mine.toml"),
        ({"options": {}}, "game"),
    ],
)
def test_a_table_that_cannot_be_made_is_refused_with_the_cause(client, wanted, named):
    answer = client.post("/api/tables", json=wanted)
    assert answer.status_code == 422
    assert named in answer.json()["error"]["message"]
    assert not client.site.hall.store.cards()


def test_options_may_be_typed_in_any_case(client):
    table = Remote(client, " Cerberus", {"Monster": " ORTHRUS "}, sit=False)
    assert len(table.seats) == 3


def test_a_seated_players_name_gives_no_access(client):
    table = Remote(client, "watch")
    again = client.post(f"{table.url}/seats/ena", json={"name": "Zoë"})
    assert code_of(again) == (409, "taken")
    assert code_of(client.delete(f"{table.url}/seats/ena")) == (403, "forbidden")


def test_the_host_frees_a_seat_and_its_token_stops_working(client):
    table = Remote(client, "watch")
    assert client.delete(f"{table.url}/seats/ena", headers=bearer(table.host)).status_code == 204
    assert code_of(table.get("ena")) == (401, "unknown_token")
    table.sit("ena", "Someone else")
    assert table.view("ena")["moves"]


@pytest.mark.parametrize(("game", "seat"), [("cerberus", "muse"), ("heroes", "gm")])
def test_only_the_host_gives_out_the_referees_seat(client, game, seat):
    table = Remote(client, game, sit=False)
    assert code_of(client.post(f"{table.url}/seats/{seat}", json={"name": "A"})) == (403, "forbidden")


def test_hosting_grants_no_knowledge_and_no_moves(client):
    table = Remote(client, "watch")
    table.tokens["host"] = table.host
    assert table.view("host") == table.view("")
    assert code_of(table.post("host", table.awaited()[0][1])) == (403, "forbidden")


def test_a_token_opens_nothing_at_another_table(client):
    one, other = Remote(client, "watch"), Remote(client, "watch")
    assert client.get(other.url, headers=bearer(one.tokens["ena"])).status_code == 401
    assert client.get(f"{other.url}/export", headers=bearer(one.host)).status_code == 403


def test_tokens_are_stored_only_as_digests(client, tmp_path):
    table = Remote(client, "watch")
    on_disk = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert table.id.encode() in on_disk
    assert not [token for token in (table.host, table.tokens["ena"]) if token.encode() in on_disk]


def test_one_move_id_sent_many_times_at_once_counts_once(client):
    table = Remote(client, "watch")
    seat, move = table.awaited()[0]
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: table.post(seat, move, "once"), range(4)))
    assert [answer.status_code for answer in answers] == [200] * 4
    assert len(client.site.hall.store.turns(table.id)) == 2


def test_a_move_id_is_remembered_after_the_table_leaves_memory(client):
    table = Remote(client, "watch")
    seat, move = table.awaited()[0]
    table.post(seat, move, "once")
    before = table.views()
    client.site.hall.forget_idle(0)
    assert not client.site.hall.live
    assert table.post(seat, move, "once").status_code == 200
    assert table.views() == before


def test_the_host_hands_a_seat_to_a_bot_and_back_in_mid_round(client):
    table = Remote(client, "watch")
    table.play_on(until=lambda: len(table.get().json()["waiting"]) == 3)
    for seat in ("ena", "dio"):
        table.post(seat, next(move for who, move in table.awaited() if who == seat))
    revision = table.view()["revision"]
    client.put(f"{table.url}/seats/tria/bot", json={"bot": True}, headers=bearer(table.host))
    while table.view()["revision"] == revision:
        continue
    assert code_of(table.post("tria", {"verb": "undo"})) == (409, "bot_seat")
    assert client.post(f"{table.url}/seats/tria", json={"name": "Thief"}).status_code == 409
    client.put(f"{table.url}/seats/tria/bot", json={"bot": False}, headers=bearer(table.host))
    table.play_on()
    assert table.view("tria")["over"]


def test_a_friend_takes_over_a_bots_head(client):
    table = Remote(client, "watch", bots=["tria"])
    assert client.post(f"{table.url}/seats/tria", json={"name": "Late"}).status_code == 200
    assert [(seat["name"], seat["bot"]) for seat in table.get().json()["seats"]][2] == ("Late", False)


def test_a_draw_is_not_undone_without_every_humans_consent(client):
    table = Remote(client, "watch")
    table.play_on(
        until=lambda: (
            table.offered("ena", "ask_undo") and client.site.hall.live[table.id].table.turns[-1].rolled
        )
    )
    assert not any(table.offered(seat, "undo") for seat in table.seats)
    state = table.view()["state"]
    table.play("ena", "ask_undo")
    table.play("dio", "answer_undo", agree=True)
    assert table.view()["state"] == state
    table.play("tria", "answer_undo", agree=True)
    assert table.view()["state"] != state


def test_the_socket_sends_the_view_now_and_at_each_change(client):
    table = Remote(client, "watch")
    with client.websocket_connect(f"{table.url}/live") as socket:
        socket.send_json({"token": table.tokens["ena"]})
        assert socket.receive_json()["state"] == table.view("ena")["state"]
        table.post(*table.awaited()[0])
        assert socket.receive_json()["revision"] == table.view("ena")["revision"]


@pytest.mark.parametrize(("hello", "code"), [('{"token": "wrong"}', "unknown_token"), ("[", "malformed")])
def test_a_socket_with_a_bad_first_message_is_told_why(client, hello, code):
    with client.websocket_connect(f"{Remote(client, 'watch').url}/live") as socket:
        socket.send_text(hello)
        assert socket.receive_json()["error"]["code"] == code


def test_older_log_entries_are_paged(client):
    table = Remote(client, "watch")
    table.play_on(60)
    recent = table.view("ena")["log"]
    older = table.get("ena", f"/log?before={recent[0]['number']}&limit=500").json()["log"]
    assert older
    assert older + recent == table.get("ena", "/log?limit=500").json()["log"]


def test_a_deleted_table_can_be_restored(client):
    table = Remote(client, "watch")
    before = table.views()
    client.delete(table.url, headers=bearer(table.host))
    assert code_of(table.get()) == (404, "no_table")
    client.post(f"{table.url}/restore", headers=bearer(table.host))
    assert table.views() == before


def test_another_sites_posts_and_sockets_are_refused(client):
    table, foreign = Remote(client, "watch"), {"Origin": "http://elsewhere.test"}
    assert code_of(client.post("/api/tables", json={"game": "watch"}, headers=foreign)) == (403, "forbidden")
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(f"/t/{table.id}/live", headers=foreign):
        pass


def test_input_past_a_limit_is_refused_by_name(client):
    table = Remote(client, "watch")
    assert code_of(table.post("ena", {"verb": "x" * 100_000})) == (413, "too_large")
    chunks = (b" " * 10_000 for _ in range(10))
    assert code_of(client.post(f"{table.url}/moves", content=chunks)) == (413, "too_large")
    long_name = client.post(f"{Remote(client, 'watch', sit=False).url}/seats/ena", json={"name": "x" * 41})
    assert "at most 40" in long_name.json()["error"]["message"]


@pytest.mark.parametrize("depth", [150, 900, 20_000])
@pytest.mark.parametrize("path", ["/api/tables", "/api/tables/import", "{table}/moves"])
def test_deep_nesting_is_refused(client, path, depth):
    table, nest = Remote(client, "watch"), "[" * depth + "]" * depth
    body = f'{{"game": "watch", "options": {{"level": {nest}}}, "id": "1", "move": {{"verb": {nest}}}}}'
    headers = bearer(table.tokens["ena"]) | {"Content-Type": "application/json"}
    answer = client.post(path.format(table=table.url), content=body, headers=headers)
    assert 400 <= answer.status_code < 500
    assert answer.json()["error"]["message"]


@pytest.mark.parametrize(
    "wanted",
    [
        {"game": "\ud800"},
        {"game": "watch", "options": {"\ud800": 1}},
        {"game": "watch", "options": {"level": "hard\ud800"}},
        {"game": "watch", "packs": ["# \ud800"]},
        {"game": "watch", "options": {"heads": float("nan")}},
    ],
)
def test_json_that_is_not_text_never_breaks_the_server(client, wanted):
    assert code_of(post_escaped(client, wanted))[0] in (400, 422)


def test_an_option_is_kept_as_it_was_read_and_not_as_it_was_typed(client):
    made = post_escaped(client, {"game": "watch", "options": {" Level": "GENTLE\ud800"}})
    assert Remote(client, made=made).export().json()["recipe"]["options"]["level"] == "gentle"


def post_escaped(client, wanted):
    return client.post(
        "/api/tables", content=json.dumps(wanted), headers={"Content-Type": "application/json"}
    )
