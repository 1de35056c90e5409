from pathlib import Path

import pytest

from tests.support.stage import Stage, controls_on, parsed, words_of

PACKS = [Path(__file__).parents[1] / "cerberus" / name for name in ("rivals.toml", "saga.toml")]


def ticked(html):
    return {box["name"]: box["value"] for box in parsed(html).select("input[checked]")}


@pytest.mark.parametrize(
    ("chosen", "packs", "saga"),
    [
        ({"option.saga": "leash", "option.adventure": "typhon", "option.rules": "classic"}, [], "leash"),
        ({"option.saga": "true", "option.rules": "classic", "option.control": "bid"}, [], "leash"),
        ({"option.saga": "leash", "option.monster": "python"}, [], None),
        ({"option.monster": "hydra"}, PACKS, "post"),
    ],
)
def test_whatever_was_ticked_before_a_saga_the_form_sets_a_table(client, chosen, packs, saga):
    files = [("packs", (pack.name, pack.read_bytes())) for pack in packs]
    form = ticked(client.post("/new/cerberus/options", data=chosen, files=files).json()["html"])
    assert form.get("option.saga") == saga
    assert client.post("/new/cerberus", data=form, files=files).status_code == 200


def test_an_option_shows_its_tracks_to_all_and_suits_only_the_hearts_that_want_them(client):
    stage = Stage(client, "cerberus", {"saga": "leash"})
    options = stage.remote.view()["state"]["choice"]["options"]
    for seat in ("", "ena", "dio", "tria"):
        wants = stage.truth.saga.hearts[seat].wants if seat else ()
        for option, button in zip(options, parsed(stage.get(seat)).select(".options .choice"), strict=True):
            moved = [track for track in ("loyalty", "longing") if option[track]]
            assert moved and all(f"{x.capitalize()} +{option[x]}" in words_of(button) for x in moved)
            assert ("Suits your Heart" in words_of(button)) == any(track in wants for track in moved)


def test_a_bad_night_leaves_a_scar_that_aches_in_the_next(client):
    stage = Stage(client, "cerberus", {"saga": "leash"})
    stage.play("muse", "send_on_errand", adventure="typhon")
    stage.play("muse", "end_game", title="Under the mountain", good=False)
    page = parsed(stage.get("ena"))
    assert "forfeit" in words_of(page.select_one("#best-head")) and not page.select("#ending")
    assert "Three bronze cones" in words_of(page.select_one(".night-end .scar"))
    assert controls_on(page, "begin_night") and controls_on(parsed(stage.get("muse")), "begin_night")
    stage.play("muse", "begin_night")
    stage.play("muse", "send_on_errand", adventure="tantalus")
    stage.play("muse", "set_task")
    ache = parsed(stage.get("")).select_one("#trial .scar")
    assert words_of(ache) == "A scar aches. −1 die Three bronze cones"
