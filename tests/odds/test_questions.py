import inspect
import json
import re
import shlex
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest
from typer.testing import CliRunner

from katabasis import odds
from katabasis.cli.odds import app
from katabasis.engine.refusal import Malformed
from katabasis.odds.questions import QUESTIONS
from katabasis.odds.text import one_in, percent

HERE = Path(__file__).parent
CASES = json.loads((HERE / "cases.json").read_text(encoding="utf-8"))
MANUAL = (HERE.parent.parent / "docs" / "odds.md").read_text(encoding="utf-8")


def run(command):
    return CliRunner().invoke(app, shlex.split(command), catch_exceptions=False).stdout


def call(name, **changes):
    examples = {argument.name: argument.example for argument in QUESTIONS[name].arguments}
    return getattr(odds, name.replace("-", "_"))(**examples | changes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["odds"])
def test_known_answers_hold(case):
    answer = json.loads(run(case["odds"] + " --json"))
    assert answer["probability"] == pytest.approx(case["probability"], rel=1e-12, abs=0)
    if "exact" in case:
        assert answer["exact"] == case["exact"]


@pytest.mark.parametrize("name", QUESTIONS)
def test_python_and_the_command_take_the_same_arguments_and_agree(name):
    arguments = QUESTIONS[name].arguments
    function = getattr(odds, name.replace("-", "_"))
    assert function.__name__ in odds.__all__
    assert list(inspect.signature(function).parameters) == [argument.name for argument in arguments]
    chance = call(name)
    assert isinstance(chance, float if name == "best" else Fraction)
    command = name + "".join(f" --{each.name.replace('_', '-')}={each.example}" for each in arguments)
    assert json.loads(run(command + " --json"))["probability"] == float(chance)
    assert percent(chance) in run(command)


@pytest.mark.parametrize(
    ("name", "argument", "clean", "typed"),
    [
        ("round", "foe", (2, 7, 2), " 2 / 7 / ２\n"),
        ("dominate", "rivals", [3, 4], "3, 4,"),
        ("dominate", "rivals", [3, 4], "3 4"),
        ("best", "heads", [(3, 3), [4, 1]], "3/3, 4 / 1"),
        ("fate-row", "luck", -1, "−1"),
        ("fate-row", "luck", 1, "+1"),
        ("death", "damage", "2d6-1", "2D6 - 1"),
        ("death", "scale", "additive", "Additive "),
    ],
)
def test_arguments_may_be_text_as_people_type_it(name, argument, clean, typed):
    assert call(name, **{argument: typed}) == call(name, **{argument: clean})


def test_luck_may_be_negative_on_the_command_line():
    assert run("fate-row --luck=-1 --row 2 --json") == run("fate-row --luck -1 --row 2 --json")
    assert json.loads(run("fate --level 2 --luck=-1 --json"))["exact"] == "3/10"


@pytest.mark.parametrize("name", QUESTIONS)
@pytest.mark.parametrize(
    "bad", [None, True, 2.5, "", "many", -1000, 10**30, "9" * 5000, [], [[]], {}], ids=type
)
def test_a_bad_argument_is_refused_by_name(name, bad):
    for argument in QUESTIONS[name].arguments:
        with pytest.raises(Malformed, match=f"^{argument.name}"):
            call(name, **{argument.name: bad})


@pytest.mark.parametrize(
    ("name", "changes", "message"),
    [
        ("round", {"foe": "2/7"}, "foe must be Psyche/Dynamic/Stamina"),
        ("round", {"foe": (2, 10, 2)}, "foe: Dynamic .* 1 to 9"),
        ("best", {"heads": "3/3,0/3"}, "heads: .*psyche"),
        ("death", {"damage": "2d"}, "damage: “2d” is not dice"),
        ("task", {"psyche": 301}, "limit.*300"),
        ("fight", {"stamina": 41}, "limit.*40"),
        ("best", {"heads": [(3, 3)] * 7}, "limit.*1 to 6"),
        ("best", {"stamina": 40, "foe": "8/8/40"}, "limit.*1,200,000"),
        ("death", {"wins": 20}, "limit is 120"),
        ("death", {"damage": "100d100"}, "limit for damage.*200"),
    ],
)
def test_a_refusal_names_the_fault_or_the_limit(name, changes, message):
    with pytest.raises(ValueError, match=message):
        call(name, **changes)


def test_a_form_may_leave_out_only_what_is_optional():
    assert QUESTIONS["round"].ask({"foe": "2/7/2"}) == odds.round(3, 5, (2, 7, 2))
    with pytest.raises(Malformed, match="foe is missing"):
        QUESTIONS["round"].ask({})


def test_a_fraction_of_any_length_is_printed_whole():
    exact = json.loads(run("fight --psyche 12 --dynamic 7 --stamina 20 --foe 12/7/20 --json"))["exact"]
    top, bottom = exact.split("/")
    assert len(bottom) > 4300
    assert Fraction(int(Decimal(top)), int(Decimal(bottom))) == odds.fight(12, 3, 7, 20, (12, 7, 20))


def test_best_prints_its_advice():
    command = "best --heads 3/3,2/1 --stamina 1 --foe 4/6/1"
    assert re.search(r"head 1.*Breathe fire\W+yes.*1 to Psyche.*1 from Ego", run(command), re.DOTALL)
    advice = {"leader": 1, "power": "flame", "gain": "psyche", "loss": "ego"}
    assert json.loads(run(command + " --json"))["advice"] == advice


def test_only_a_certainty_reads_as_one():
    tiny = Fraction(1, 10**400)
    shown = ["0%", "under 0.01%", "68.75%", "over 99.99%", "100%"]
    assert [percent(chance) for chance in (0, tiny, Fraction(11, 16), 1 - tiny, 1)] == shown
    assert one_in(0.975) == "fails about 1 time in 40"
    assert one_in(tiny) == "happens about 1 time in 1.0e+400"


def test_odds_load_no_heavy_library():
    script = "import sys, katabasis.cli.odds; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "pydantic", "fastapi", "sqlalchemy"} & set(loaded.split())


def test_the_manuals_examples_hold():
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], {})
    shown = re.findall(r"^\$ katabasis odds (.*)\n(.*)", MANUAL, re.MULTILINE)
    assert shown
    for command, answer in shown:
        assert run(command).strip() == answer
