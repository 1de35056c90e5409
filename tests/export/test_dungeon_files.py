"""A campaign's own dungeons: in by the page, and out as paper, maps and packs."""

import json
import re
from base64 import b64decode
from dataclasses import asdict, replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image
from typer.testing import CliRunner

from katabasis.cli import app
from katabasis.content.packs import Pack
from katabasis.export.catalogue import from_dungeon
from katabasis.export.dungeon import Dungeon, dungeon_in_packs
from katabasis.export.dungeon_pack import dungeon_pack
from katabasis.export.importing import read_dungeon
from katabasis.export.tomb import tomb_pages
from katabasis.export.vtt import tomb_map
from katabasis.games.heroes.dungeon import Box, Floor, Room, Sight, Stairs, Tomb
from tests.export.maps import NOTES, one_page, picture, universal, warren
from tests.export.paper import MARKUP, SIZES, pages_of, runs_on, squeezed, text_of
from tests.support.api import code_of

ROOMS = (
    Room("top", MARKUP, Sight(box=Box(1, 1, 5, 5), round=True, stairs=(Stairs(3, 3, to="foot"),))),
    Room("foot", "The Foot", Sight(box=Box(1, 1, 2, 2), wings=(Box(3, 1, 3, 1),), floor=1)),
)
TOWER = Dungeon(Tomb("tower", "Tower", "", "", 8, 8, ROOMS, floors=(Floor("Roof"), Floor("Cellar"))), {})


@pytest.fixture(autouse=True)
def small_maps(monkeypatch):
    monkeypatch.setattr("katabasis.export.vtt.PIXELS_A_SQUARE", 10)


def test_an_import_is_added_once_never_replaces_and_is_saved_as_a_pack(client):
    url = client.post("/new/heroes", data={"referee": "me"}).json()["go"]

    def bring(name, data):
        return client.post(f"{url}/dungeons", files={"file": (name, data)})

    assert "Added" in bring("inn.dd2vtt", universal()).json()["html"]
    assert "nothing was added" in bring("inn (1).dd2vtt", universal()).json()["html"]
    assert "Inn (2)" in bring("inn.dd2vtt", universal(portals=[])).json()["html"]
    before = client.get(f"{url}/export").json()["turns"]
    assert bring("inn.dd2vtt", universal(image="?")).status_code == 422
    assert client.get(f"{url}/export").json()["turns"] == before

    saved = client.get(f"{url}/print/dungeon-pack?dungeon=inn")
    assert 'filename="inn.toml"' in saved.headers["content-disposition"]
    assert dungeon_in_packs([Pack("inn.toml", saved.text)]) == read_dungeon("inn.dd2vtt", universal())
    assert len(pages_of(client.get(f"{url}/print/tomb?dungeon=inn").content)[0].images) == 1
    assert code_of(client.get(f"{url}/print/tomb?dungeon=pub")) == (404, "not_found")

    client.cookies.clear()
    for answer in (
        bring("abbey.json", one_page()),
        client.post(f"{url}/party", data={"cells": "Ana"}),
        client.get(f"{url}/print/dungeon-pack?dungeon=inn"),
    ):
        assert code_of(answer) == (403, "forbidden")


def test_the_players_map_is_the_same_with_a_secret_door_as_with_none():
    abbey = read_dungeon("abbey.json", one_page())
    file = json.loads(one_page())
    file["doors"] = [one for one in file["doors"] if (one["x"], one["y"]) != (-2, 2)]
    file["rects"].remove({"x": -2, "y": 2, "w": 1, "h": 1})
    assert tomb_map(abbey) == tomb_map(read_dungeon("abbey.json", json.dumps(file).encode()))
    assert squeezed(NOTES[1]) in text_of(*pages_of(tomb_pages(abbey, "a4")))


def test_a_floors_own_picture_is_the_picture_of_its_map():
    exported = json.loads(tomb_map(read_dungeon("inn.dd2vtt", universal())))
    drawn = Image.open(BytesIO(b64decode(exported["image"]))).convert("RGB")
    assert drawn.tobytes() == Image.open(BytesIO(picture())).tobytes()


def test_small_floors_share_a_page_and_each_has_its_map(tmp_path):
    (page,) = pages_of(tomb_pages(TOWER, "letter"))
    roof = text_of(page).partition("ROOF")[2]
    assert squeezed(MARKUP) in roof and "TheFoot" in roof.partition("2(stairsdown)")[2]
    name, zipped = from_dungeon("tomb-map", TOWER, "a4")
    files = ZipFile(BytesIO(zipped))
    assert (name, files.namelist()) == ("tower-maps.zip", ["tower-floor-1.dd2vtt", "tower-floor-2.dd2vtt"])
    (pack := tmp_path / "tower.toml").write_bytes(dungeon_pack(TOWER))
    CliRunner().invoke(app, ["export", "tomb-map", "--pack", str(pack), "--out", str(tmp_path / "t.dd2vtt")])
    below = from_dungeon("tomb-map", TOWER, "a4", "2")[1]
    assert (tmp_path / "t-floor-2.dd2vtt").read_bytes() == below != (tmp_path / "t.dd2vtt").read_bytes()


def test_a_map_too_wide_to_read_on_one_page_is_printed_in_parts():
    pages = pages_of(tomb_pages(read_dungeon("warren.json", warren(across=14, down=2)), "a4"))
    assert "PART2OF2" in text_of(*pages) and "28" in [run.text for run in runs_on(pages[-1])]
    assert all(page.mediabox[2:] == pytest.approx(SIZES["a4"], abs=0.1) for page in pages)


def test_a_dungeon_with_nothing_in_it_yet_still_prints_and_exports():
    blank = Dungeon(replace(TOWER.key, rooms=(), floors=()), {})
    assert "TOWER" in text_of(*pages_of(tomb_pages(blank, "a4")))
    assert json.loads(tomb_map(blank))["line_of_sight"] == []


def test_every_sentence_of_the_five_towers_is_printed():
    def sentences(value):
        if isinstance(value, dict | list | tuple):
            return [
                one
                for part in (value.values() if isinstance(value, dict) else value)
                for one in sentences(part)
            ]
        return [value] if isinstance(value, str) and value.endswith((".", "”")) else []

    towers = dungeon_in_packs([], "five-towers")
    printed = re.sub(r"Katabasis\d+", "", text_of(*pages_of(tomb_pages(towers, "a4"))))
    written = [squeezed(one).replace("{", "[").replace("}", "]") for one in sentences(asdict(towers.key))]
    assert len(written) > 50 and not [one for one in written if one not in printed]
