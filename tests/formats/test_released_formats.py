"""What each release stored still opens. Never regenerate a sample: add the next version's beside it."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from katabasis.store.database import FILE_NAME
from tests.support.api import Remote, bearer, in_process

VERSIONS = sorted(path.parent for path in Path(__file__).parent.glob("*/tables.json"))
TABLES = [
    pytest.param(version, name, facts, id=f"{version.name}-{name}")
    for version in VERSIONS
    for name, facts in json.loads((version / "tables.json").read_bytes()).items()
]
WITH_IMAGES = [version for version in VERSIONS if int(version.name) >= 3]


def unzipped(path):
    return gzip.decompress(path.read_bytes())


def events_in(save):
    return [[(event["type"], event["to"]) for event in turn["events"]] for turn in save["turns"]]


@pytest.mark.parametrize(("version", "name", "facts"), TABLES)
def test_a_released_save_imports_whole_and_play_goes_on(client, version, name, facts):
    save = unzipped(version / f"{name}.json.gz")
    table = Remote(client, made=client.post("/api/tables/import", content=save))
    assert table.view()["over"] == facts["over"]
    for seat, was in facts["seats"].items():
        assert table.view(seat)["revision"] == was["revision"]
    written = events_in(json.loads(save))
    assert events_in(table.export().json())[: len(written)] == written
    assert table.export().json().get("images") == json.loads(save).get("images")
    table.play_on(5)


@pytest.mark.parametrize(("version", "name", "facts"), TABLES)
def test_a_released_database_opens_with_its_old_tokens(tmp_path, version, name, facts):
    (tmp_path / FILE_NAME).write_bytes(unzipped(version / "katabasis.sqlite3.gz"))
    with in_process(tmp_path) as client:
        url = f"/api/tables/{facts['id']}"
        for seat, was in facts["seats"].items():
            view = client.get(url, headers=bearer(was["token"])).json()
            assert (view["seat"], view["revision"], view["over"]) == (seat, was["revision"], facts["over"])
            assert f'data-seat="{seat}"' in client.get(f"/t/{facts['id']}/rejoin/{was['token']}").text
            client.cookies.clear()
        written = events_in(save := json.loads(unzipped(version / f"{name}.json.gz")))
        exported = client.get(f"{url}/export", headers=bearer(facts["host"])).json()
        assert events_in(exported)[: len(written)] == written
        assert exported.get("images") == save.get("images")


@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
@pytest.mark.parametrize(
    ("game", "options"),
    [("cerberus", {"adventure": "ferry"}), ("cerberus", {"monster": "amphisbaena"}), ("watch", {})],
)
def test_a_released_pack_is_played_to_its_end(client, version, game, options):
    text = (version / "pack.toml").read_text(encoding="utf-8")
    bots = ["muse"] if game == "cerberus" else []
    table = Remote(client, game, options, bots, packs=[{"name": "pack.toml", "text": text}])
    table.play_on()
    assert table.view()["over"]


@pytest.mark.parametrize("version", WITH_IMAGES, ids=lambda path: path.name)
def test_a_released_dungeon_pack_shows_its_picture(client, version):
    text = (version / "pack.toml").read_text(encoding="utf-8")
    table = Remote(client, "heroes", packs=[{"name": "pack.toml", "text": text}])
    table.play("gm", "enter_room")
    [floor] = table.view()["state"]["pictures"]["floors"]
    assert table.get(path=f"/images/{floor['name']}").headers["content-type"].startswith("image/")


@pytest.mark.parametrize("version", WITH_IMAGES, ids=lambda path: path.name)
def test_a_released_draft_opens_for_its_author(tmp_path, version):
    [draft] = shutil.copytree(version / "drafts", tmp_path / "drafts").glob("*/*.toml")
    with in_process(tmp_path) as client:
        client.cookies.set(
            "katabasis", json.loads((version / "tables.json").read_bytes())["campaign"]["host"]
        )
        assert client.get(f"/desk/drafts/{draft.stem}/text").json()["text"] == draft.read_text(
            encoding="utf-8"
        )
