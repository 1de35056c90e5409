import re
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.support.api import Remote
from tests.support.server import Served

DOCS = Path(__file__).parents[2] / "docs"


def katabasis(*words, typed="", cwd=None):
    command = [sys.executable, "-m", "katabasis", *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, timeout=200)


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("game", ["cerberus", "watch"])
def test_auto_prints_a_whole_game_and_a_seed_repeats_it(game):
    first, second = (katabasis("play", game, "--auto", "--seed", 3) for _ in range(2))
    assert "The end" in first.stdout
    assert (first.returncode, first.stdout) == (0, second.stdout)


def test_a_game_is_played_by_numbered_choices_and_a_wrong_one_is_asked_again():
    run = katabasis("play", "cerberus", "--seed", 1, typed="banana\n" + "1\n" * 1000)
    assert "Your choice must be a whole number" in run.stdout
    assert "The end" in run.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play chess", "chess"),
        ("play heroes --auto", "no bots"),
        ("play watch --option heads", "KEY=VALUE"),
        ("play watch --option heads=9", "2 to 6"),
        ("check missing.toml", "missing.toml"),
        ("tables --data . NOSUCH ena", "NOSUCH"),
    ],
)
def test_a_failure_is_one_clear_message(tmp_path, line, cause):
    run = katabasis(*line.split(), cwd=tmp_path)
    assert run.returncode != 0
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1


def test_tables_lists_what_is_saved_and_issues_a_link_that_a_running_server_honours(tmp_path):
    with Served(tmp_path) as server, httpx.Client(base_url=server.url, follow_redirects=True) as client:
        table = Remote(client, "heroes")
        assert table.code in katabasis("tables", "--data", tmp_path).stdout
        link = katabasis("tables", table.code.lower(), "GM", "--data", tmp_path, "--port", server.port).stdout
        assert 'data-seat="gm"' in client.get(link.strip()).text


def test_the_manuals_pack_is_checked_played_and_simulated_as_it_says(tmp_path):
    (tmp_path / "ferry.toml").write_text("\n".join(blocks("packs.md", "toml")), encoding="utf-8")
    runs = [
        katabasis(*shlex.split(line)[1:], cwd=tmp_path) for line in blocks("packs.md", "sh")[0].splitlines()
    ]
    assert [run.returncode for run in runs] == [0, 0, 0], [run.stderr for run in runs]
    assert "No faults" in runs[0].stdout
    assert all("The ferry sails" in run.stdout for run in runs[1:])


def test_the_manuals_api_example_plays_a_whole_game(tmp_path):
    with Served(tmp_path) as server:
        program = {}
        exec(blocks("api.md", "python")[0].replace("http://127.0.0.1:8337", server.url), program)
        program["api"].close()
    assert program["view"]["over"]
