"""The shortcuts that make drawing quick never change what is drawn."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import Environment
from markupsafe import Markup
from starlette.requests import Request

from katabasis.engine.turns import offers_for
from katabasis.web.parts import parts_of
from katabasis.web.quick_jinja import QuickEnvironment
from katabasis.web.screen import Screen
from tests.support.api import Remote
from tests.support.random_play import scribble

TEMPLATE = """
{% macro box(title) %}<h2 title="{{ title }}">{{ title }}</h2>{{ caller() }}{% endmacro %}
{% set kept %}<i>{{ value }}</i>{% endset %}
{% call box(value) %}{% for one in [value, "<&>"]|select %}{{ one }}{{ kept ~ one }}{% endfor %}{% endcall %}
{{ "<" if value }}{{ {"key": value}.key }}{{ dict(a=value, **{"b": 1}) }}
"""
VALUES = st.text("<>&\"'a Ζ🐕") | st.integers() | st.none() | st.booleans() | st.just(Markup("<b>"))


@given(VALUES | st.lists(VALUES))
def test_our_jinja_draws_and_escapes_as_jinja_does(value):
    ours, plain = (one.from_string(TEMPLATE) for one in (QuickEnvironment(), Environment(autoescape=True)))
    assert ours.render(value=value) == plain.render(value=value)


@pytest.mark.parametrize("game", ["cerberus", "watch", "heroes"])
def test_a_screen_that_has_followed_the_play_shows_what_a_new_one_would(client, game):
    table, rng = Remote(client, game), Random(2)
    if game == "heroes":
        table.play("gm", "add_character", name="Ana")
        table.sit("ana")
    live = client.site.hall.live[table.id]

    def screen(seat):
        scope = {"type": "http", "app": client.app, "query_string": b"", "headers": [], "path": "/"}
        return Screen(Request(scope | {"browser": table.tokens[seat] or "", "server": ("here", 80)}), live)

    following = {seat: screen(seat) for seat in table.tokens}
    for _ in range(120):
        offers = [(seat, offer) for seat in following for offer in offers_for(live.table, seat, live.humans)]
        awaited = [(seat, offer) for seat, offer in offers if offer.awaited]
        seat, offer = rng.choice(awaited if awaited and rng.random() < 0.8 else offers)
        table.post(seat, scribble(offer, rng))
        shown = {seat: one.regions()["table"] for seat, one in following.items()}
        for seat in following:
            parts_of.cache_clear()
            assert shown[seat] == screen(seat).regions()["table"]
        for one in following.values():
            one.regions()
