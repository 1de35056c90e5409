import pytest

from katabasis.desk.starts import example
from tests.support.api import code_of, in_process


def start(client):
    client.get("/desk")
    return client.post("/desk/start").json()


def save(client, draft, text, tab="one", number=1):
    edit = {"text": text, "version": draft["version"], "tab": tab, "number": number}
    return client.post(f"/desk/drafts/{draft['id']}", json=edit).json()


def text_of(client, draft):
    return client.get(f"/desk/drafts/{draft['id']}/text").json()["text"]


def test_a_draft_outlasts_the_server_and_is_shown_to_no_other_browser(tmp_path):
    with in_process(tmp_path) as client:
        draft = save(client, start(client), 'title = "Ψυχή <b>"\nnot TOML')
        cookies = client.cookies
    with in_process(tmp_path) as client:
        assert "Ψυχή" not in client.get("/desk").text
        assert code_of(client.get(f"/desk/drafts/{draft['id']}/text")) == (404, "not_found")
        client.cookies = cookies
        assert "Ψυχή &lt;b&gt;" in client.get("/desk").text
        assert text_of(client, draft) == 'title = "Ψυχή <b>"\nnot TOML'


def test_the_owner_has_her_drafts_in_each_of_her_browsers(client):
    client.get(f"/?key={client.site.owner_key}")
    draft = start(client)
    client.cookies.clear()
    client.get(f"/?key={client.site.owner_key}")
    assert text_of(client, draft) == example()


def test_two_tabs_that_change_one_draft_both_keep_their_words(client):
    draft = start(client)
    first, second = save(client, draft, "first"), save(client, draft, "second", tab="two")
    assert first["id"] == draft["id"] != second["id"]
    assert save(client, draft, "second", tab="two")["id"] == second["id"]
    assert [text_of(client, one) for one in (first, second)] == ["first", "second"]


def test_a_tab_that_missed_an_answer_carries_on_and_a_late_edit_changes_nothing(client):
    draft = start(client)
    for text, number in (("a", 1), ("abc", 3), ("ab", 2)):
        assert save(client, draft, text, number=number)["id"] == draft["id"]
    assert text_of(client, draft) == "abc"


def test_what_is_cut_or_deleted_can_be_had_back(client):
    long = example() + "# Much more.\n" * 50
    draft = save(client, save(client, start(client), long), "", number=2)
    page = client.get(f"/desk/drafts/{draft['id']}/earlier").text
    newest = page.partition('action="')[2].partition('"')[0]
    assert text_of(client, client.post(newest).json()) == long
    client.post(f"/desk/drafts/{draft['id']}/deleted/true")
    assert "Deleted drafts (1)" in client.get("/desk").text
    client.post(f"/desk/drafts/{draft['id']}/deleted/false")
    assert "Deleted drafts" not in client.get("/desk").text


def test_a_file_from_notepad_opens_as_a_clean_one_does(client):
    client.get("/desk")
    saved = example().replace("\n", "\r\n").encode("utf-8-sig")
    assert text_of(client, client.post("/desk/open", files={"pack": ("a.txt", saved)}).json()) == example()


@pytest.mark.parametrize(
    ("data", "says"),
    [(example().encode("utf-16"), "UTF-16"), (b"%PDF-1", "PDF"), (b"#" * 600_000, "500 kB")],
    ids=len,
)
def test_a_file_that_is_no_pack_is_refused_with_the_cause(client, data, says):
    assert says in client.post("/desk/open", files={"pack": ("a.toml", data)}).json()["error"]["message"]
