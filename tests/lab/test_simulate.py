import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from katabasis.cli import app
from katabasis.content.packs import Pack
from katabasis.engine.refusal import Refusal
from katabasis.lab import simulation, trials
from katabasis.lab.trials import Trial, play_for
from tests.lab.packs import COIN_TOSS, ENDLESS


def run(*words):
    return CliRunner().invoke(app, ["simulate", *map(str, words)], catch_exceptions=False).stdout


def figures(*words):
    return json.loads(run(*words, "--json"))


@pytest.fixture
def ditch(tmp_path):
    (tmp_path / "ditch.toml").write_text(COIN_TOSS, encoding="utf-8")
    return "cerberus", "--pack", tmp_path / "ditch.toml", "--option", "adventure=ditch", "--workers", 1


@pytest.mark.parametrize("game", ["cerberus", "watch"])
def test_a_seed_gives_the_same_report_on_any_number_of_workers(game):
    alone = run(game, "--games", 12, "--seed", 7, "--workers", 1, "--json")
    assert alone == run(game, "--games", 12, "--seed", 7, "--workers", 2, "--json")
    assert alone != run(game, "--games", 12, "--seed", 8, "--json").replace('"seed": 8', '"seed": 7')


def test_the_report_of_a_pack_agrees_with_its_exact_odds(ditch):
    report = figures(*ditch, "--games", 400)
    low, high = report["intervals"]["survived"]
    assert low < 0.5 < high < low + 0.1
    assert report["endings"] == pytest.approx(
        {"Dry [/paws]": report["survived"], "Wet paws": 1 - report["survived"]}
    )
    assert report["lost_at"] == {"The <b>bank</b>": 1}
    assert (report["games"], report["unfinished"], report["dominates_per_game"]) == (400, 0, 0)


def test_a_packs_words_are_printed_as_typed(ditch):
    printed = run(*ditch, "--games", 20)
    assert all(words in printed for words in ("[bold]Zoë's <i>ditch</i> :dog:", "Dry [/paws]", "█"))
    assert "Wins by seat" not in printed


def test_bots_are_named_for_all_heads_or_one_by_one():
    report = figures("Watch", "--games", 8, "--bots", "Selfish, sensible,TEAM", "--option", "level=gentle")
    assert report["bots"] == {"ena": "selfish", "dio": "sensible", "tria": "team"}
    assert sum(report["wins"].values()) == pytest.approx(1)
    five = figures("watch", "--games", 1, "--bots", "random", "--option", "heads=5")
    assert list(five["bots"].values()) == ["random"] * 5


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("heroes", "has no bots"),
        ("chess", "no game “chess”"),
        ("cerberus --option colour=red", "“colour” is not a field"),
        ("cerberus --bots clever", "no “clever” bot"),
        ("cerberus --bots team,selfish", r"one for each head \(ena, dio, tria\), not 2"),
        ("cerberus --games 0", "from 1 to the limit of 200,000"),
        ("cerberus --games 200001", "limit of 200,000"),
        ("cerberus --workers 0", "workers must be from 1"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(words, reason):
    with pytest.raises(Refusal, match=reason):
        run(*words.split())


def test_bidding_is_simulated_though_a_real_table_needs_a_human_muse():
    report = figures("cerberus", "--option", "control=bid", "--bots", "rival", "--games", 3)
    assert (report["games"], report["unfinished"]) == (3, 0)


def test_a_story_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(trials, "MOST_MOVES", 100)
    trial = Trial("cerberus", {"adventure": "rock"}, packs=(Pack("rock.toml", ENDLESS),))
    assert list(simulation.simulate(trial, 2)) == [(None, 100)] * 2
    with pytest.raises(Refusal, match="5 of the first 5 games found no ending"):
        list(simulation.simulate(trial, 1000, workers=1))


def test_games_cut_short_by_time_are_the_first_games_of_the_seed():
    trial = Trial("cerberus", {"adventure": "none"})
    hands = zip((60, 0, 60), simulation.dealt(9, 3), strict=True)
    played = simulation.gathered([play_for(seconds, trial, hand) for seconds, hand in hands])
    assert played == list(simulation.simulate(trial, 4))


@pytest.mark.parametrize("words", ["--help", "simulate --help", "odds task", "simulate cerberus --games 1"])
def test_the_command_line_loads_no_web_stack(words):
    command = [sys.executable, "-X", "importtime", "-m", "katabasis", *words.split()]
    imports = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"fastapi", "starlette", "uvicorn", "jinja2", "sqlalchemy", "katabasis.web"}
