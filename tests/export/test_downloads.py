from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from katabasis.cli import app
from tests.export.paper import mission_pack, pages_of, text_of
from tests.support.api import code_of

FOR_THE_GM = ("tomb", "codex", "tomb-map", "fate-tables")
UPLOAD = {"packs": ("mine.toml", mission_pack())}


def has_my_mission(pdf):
    return "AMissionofMine" in text_of(*pages_of(pdf)[6::2])


@pytest.mark.sweep
def test_the_page_prints_an_uploaded_pack_and_so_does_a_table_that_was_set_up_with_one(client):
    assert 'action="/print/cards"' in client.get("/print").text
    answer = client.post("/print/cards", data={"paper": " Letter"}, files=UPLOAD)
    assert answer.headers["content-disposition"] == 'attachment; filename="the-long-watch-letter.pdf"'
    assert has_my_mission(answer.content)
    url = client.post("/new/watch", files=UPLOAD).json()["go"]
    assert f"{url}/print/cards?paper=a4" in client.get(url).text
    assert has_my_mission(client.get(f"{url}/print/cards").content)


def test_a_faulty_pack_an_unknown_paper_and_an_unknown_document_are_refused_by_name(client):
    answer = client.post("/print/cards", files={"packs": ("mine.toml", mission_pack(title=""))})
    assert answer.status_code == 422 and "mine.toml" in answer.text
    assert "a4 or letter" in client.get("/print/rules?paper=a3").text
    assert code_of(client.get("/print/menus")) == (404, "not_found")


def test_only_the_gms_browser_gets_the_tomb_the_codex_and_the_exports(client):
    url = client.post("/new/heroes", data={"referee": "me"}).json()["go"]
    assert all(f"{url}/print/{name}" in client.get(url).text for name in FOR_THE_GM)
    assert client.get(f"{url}/print/tomb").content.startswith(b"%PDF")
    assert "fates.json" in ZipFile(BytesIO(client.get(f"{url}/print/fate-tables").content)).namelist()
    muses = client.post("/new/cerberus", data={"referee": "me"}).json()["go"]
    assert client.get(f"{muses}/print/tomb").status_code == 404
    client.cookies.clear()
    # Hosting the table, as the machine's owner does, is not enough.
    client.get(f"/?key={client.site.owner_key}")
    assert "/print/" not in client.get(url).text
    for name in FOR_THE_GM:
        for answer in (
            client.get(f"{url}/print/{name}"),
            client.get(f"/print/{name}"),
            client.post(f"/print/{name}"),
        ):
            assert code_of(answer) == (403, "forbidden")


def test_the_command_prints_a_pack(tmp_path):
    pack, out = tmp_path / "mine.toml", tmp_path / "cards.pdf"
    pack.write_text(mission_pack(), encoding="utf-8-sig")
    ran = CliRunner().invoke(
        app, ["print", "Cards", "--out", str(out), "--paper", "LETTER", "--pack", str(pack)]
    )
    assert ran.exit_code == 0 and has_my_mission(out.read_bytes())


@pytest.mark.parametrize(
    ("what", "out", "file"), [("tomb-map", "a.dd2vtt", "a.dd2vtt"), ("fate-tables", "a/b", "a/b/fates.json")]
)
def test_the_command_exports(tmp_path, what, out, file):
    assert CliRunner().invoke(app, ["export", what, "--out", str(tmp_path / out)]).exit_code == 0
    assert (tmp_path / file).read_bytes().startswith(b"{")
