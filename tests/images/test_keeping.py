import json

import pytest

from katabasis.content import library_with
from katabasis.content.images import read_image
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.dungeon import Tomb
from tests.images.painting import cellar, noise, plain, saved, upload
from tests.support.api import Remote, bearer, code_of, in_process


def bring(table, *packs):
    return table.client.post(f"{table.url}/packs", json={"packs": packs}, headers=bearer(table.tokens["gm"]))


def held(table):
    return list(table.client.site.hall.store.image_sizes(table.id))


def address(data):
    return f"/images/{read_image(data).id}"


def test_only_the_gm_adds_and_reads_whole_images_and_nobody_hears_of_it(client):
    table, other = Remote(client, "heroes"), Remote(client, "heroes")
    before = table.views()
    assert code_of(upload(table, plain(), "")) == (403, "forbidden")
    assert code_of(upload(table, b"words")) == (422, "bad_image")
    assert not held(table)
    made = upload(table, plain()).json()
    assert upload(table, plain()).json() == made
    assert (made["width"], made["height"], held(table)) == (40, 30, [made["id"]])
    assert table.get("gm", address(plain())).content == plain()
    for stranger in (table.get("", address(plain())), other.get("gm", address(plain()))):
        assert stranger.content == table.get("", address(plain("blue"))).content
        assert stranger.status_code == 404
    assert table.views() == before


def test_images_outlast_a_restart_and_go_and_return_with_their_table(tmp_path):
    with in_process(tmp_path) as client:
        table = Remote(client, "heroes", packs=[cellar(plain())])
    with in_process(tmp_path) as table.client:
        table.client.delete(table.url, headers=bearer(table.host))
        assert table.get("gm", address(plain())).status_code == 404
        table.client.post(f"{table.url}/restore", headers=bearer(table.host))
        assert table.get("gm", address(plain())).content == plain()


def test_a_save_carries_its_images_and_one_with_none_stays_in_format_1(client):
    table = Remote(client, "heroes")
    save = table.export().json()
    assert (save["format"], "images" in save) == (1, False)
    heavy = saved(noise((600, 400)))
    assert bring(table, cellar(heavy)).status_code == 200
    save = table.export().content
    assert json.loads(save)["format"] == 2
    assert len(save) < 2 * len(heavy)
    copy = Remote(client, made=client.post("/api/tables/import", content=save))
    assert copy.get("gm", address(heavy)).content == heavy
    assert copy.export().json()["images"] == json.loads(save)["images"]


def test_a_save_with_a_broken_image_is_refused(client):
    save = Remote(client, "heroes", packs=[cellar(plain())]).export().json()
    save["images"] = {name: url[:-60] for name, url in save["images"].items()}
    assert code_of(client.post("/api/tables/import", json=save)) == (422, "bad_save")
    assert len(client.site.hall.store.cards()) == 1


def test_a_faulty_pack_leaves_no_image(client):
    table = Remote(client, "heroes")
    assert "line 9: image: This is a PDF" in bring(table, cellar(b"%PDF-1.7")).json()["error"]["message"]
    assert code_of(bring(table, cellar(plain()).replace("width = 6", "width = -6"))) == (422, "faulty_pack")
    assert not held(table)


def test_a_pack_file_may_wrap_its_image_and_only_its_words_are_held_to_500_kb():
    heavy = saved(noise((600, 400)))
    start, rest = cellar(heavy).split('"data:')
    url, end = rest.split('"', 1)
    wrapped = "\r\n".join([url[:30], *(url[at : at + 76] for at in range(30, len(url), 76))])
    text = f"{start}'''\r\ndata:{wrapped}\r\n'''{end}"
    tomb = library_with([Pack.from_bytes("map.toml", text.encode())]).latest(Tomb)
    assert tomb.floors[0].image == read_image(heavy).id
    with pytest.raises(Refusal, match="500 kB"):
        Pack.from_bytes("map.toml", text.encode() + b"#" * 500_000)


def test_a_full_table_drops_its_oldest_unused_image_and_never_one_in_use(client, monkeypatch):
    monkeypatch.setattr("katabasis.play.gallery.MOST_IMAGES", 3)
    table = Remote(client, "heroes", packs=[cellar(plain())])
    ids = [upload(table, plain(colour)).json()["id"] for colour in ("red", "green", "blue", "white")]
    assert held(table) == [ids[0], *ids[2:]]
    assert bring(table, cellar(plain("blue"), "b"), cellar(plain("white"), "w")).status_code == 200
    before = table.views(), held(table)
    assert code_of(upload(table, plain("black"))) == (413, "too_large")
    assert code_of(bring(table, cellar(plain("black"), "k"))) == (413, "too_large")
    assert (table.views(), held(table)) == before
