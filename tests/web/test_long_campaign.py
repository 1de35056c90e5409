"""A long campaign's lists are paged and can be searched, and a move redraws only what it changed."""

import html
import json
import re

import pytest
from starlette.requests import Request

from katabasis.web.regions import Canvas
from katabasis.web.screen import Screen
from tests.support.api import Remote


@pytest.fixture
def table(client):
    table = Remote(client, "heroes")
    for n in range(20):
        table.play("gm", "add_character", name=f"Hero {n}")
        table.play("gm", "write_note", text=f"Note {n}", who=f"hero-{n}")
    client.get(f"/t/{table.id}/rejoin/{table.tokens['gm']}")
    return table


def page(table, **args):
    return table.client.get(f"/t/{table.id}", params=args).text


def notes_on(text):
    return [html.unescape(note) for note in re.findall(r'<p class="story typed">(.*?)</p>', text)]


def heroes_on(text):
    return re.findall(r'<article id="(?:hero|fates-of)-([^"]+)"', text)


@pytest.mark.parametrize(
    ("tab", "rows_on", "expected"),
    [
        ("party", heroes_on, [f"hero-{n}" for n in range(20)]),
        ("fates", heroes_on, [f"hero-{n}" for n in range(20)]),
        ("notes", notes_on, [f"Note {n}" for n in reversed(range(20))]),
    ],
)
def test_following_the_pages_shows_every_row_once(table, tab, rows_on, expected):
    pages = [page(table, tab=tab)]
    while onward := re.search(r'href="([^"]+)"\s+rel="next"', pages[-1]):
        pages.append(table.client.get(html.unescape(onward[1])).text)
    assert len(pages) > 1
    assert [row for text in pages for row in rows_on(text)] == expected


@pytest.mark.parametrize(("asked", "first"), [("0", 19), ("-1", 19), ("two", 19), ("²", 19), ("99", 7)])
def test_a_page_that_does_not_exist_gives_the_nearest(table, asked, first):
    assert notes_on(page(table, tab="notes", notes=asked))[0] == f"Note {first}"


@pytest.mark.parametrize("words", ["horn", " HORN  zoë's ", "Zoe\u0308’s", "hero 13 horn"])
def test_an_old_note_is_found_by_its_words_or_by_whom_it_is_about(table, words):
    table.play("gm", "write_note", text="Return Zoë’s horn", who="hero-13")
    for n in range(12):
        table.play("gm", "write_note", text=f"Later {n}")
    assert "Return Zoë’s horn" not in notes_on(page(table, tab="notes"))
    assert notes_on(page(table, tab="notes", find=words)) == ["Return Zoë’s horn"]


def test_only_the_item_being_handed_over_lists_a_large_party(table):
    for name in ("Axe", "Bow"):
        table.play("gm", "give_item", name=name)
    assert 'class="choice hue-' not in page(table)
    link = re.search(r'href="([^"]+)">Hand it over', page(table))[1]
    offered = re.findall(r'data-move="([^"]+hand_item[^"]+)"', table.client.get(html.unescape(link)).text)
    moves = [json.loads(html.unescape(move)) for move in offered]
    assert {move["item"] for move in moves} == {"item-1"}
    taken = table.post("gm", next(move for move in moves if move["holder"] == "hero-19"))
    assert taken.json()["state"]["items"]["carried"][0]["holder"] == "hero-19"


@pytest.mark.parametrize(
    ("query", "verb", "fields", "expected"),
    [
        ("", "edit_character", {"who": "hero-1", "level": 5}, {"member-hero-1", "level-up-hero-1"}),
        ("", "pass_time", {}, {"calendar"}),
        ("tab=fates", "edit_character", {"who": "hero-19", "level": 5}, set()),
        ("tab=notes", "edit_note", {"note": "secret.20", "text": "New"}, {"note-secret.20"}),
        ("tab=notes", "erase_note", {"note": "secret.1"}, {"tab"}),
        ("who=hero-1", "add_character", {"name": "Newcomer"}, set()),
    ],
)
def test_a_move_redraws_only_what_it_changed(table, query, verb, fields, expected):
    scope = {"type": "http", "app": table.client.app, "query_string": query.encode(), "headers": []}
    request = Request(scope | {"path": "/", "browser": table.tokens["gm"], "server": ("here", 80)})
    screen, canvas = Screen(request, table.client.site.hall.live[table.id]), Canvas()
    canvas.redraw(screen.regions())
    table.play("gm", verb, **fields)
    redrawn = set(canvas.redraw(screen.regions())) - {"screen", "undo", "log"}
    assert {name for name in redrawn if not name.startswith(("people", "seat"))} == expected
