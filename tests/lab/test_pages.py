import html
import re

import pytest

from katabasis import odds
from katabasis.lab import curves
from katabasis.odds.questions import QUESTIONS
from tests.lab.packs import COIN_TOSS
from tests.support.api import code_of, in_process

FORM = {"games": "20", "seed": "1", "bots": "sensible"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """One site for all of these, since starting its workers is the slow part."""
    with in_process(tmp_path_factory.mktemp("lab")) as client:
        yield client


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())


@pytest.mark.parametrize("name", QUESTIONS)
def test_every_question_opens_with_an_answer_and_a_chart(client, name):
    page = client.get(f"/lab/odds/{name}").text
    assert re.search(r"<strong>[\d.]+%</strong>", page)
    assert 'role="img" aria-label="A chart of chances' in page


def test_an_address_takes_the_flags_of_the_command(client):
    task = words(client.get("/lab/odds/task?psyche=4&Target=5&need=%202").text)
    assert "68.75%" in task and "Exactly 11/16" in task
    assert str(odds.resist(3, 2)) in words(client.get("/lab/odds/resist?foe-psyche=2").text)
    assert (
        client.get("/lab/odds/round?foe=4/6/4").text == client.get("/lab/odds/round?foe=4&foe=6&foe=4").text
    )


def test_best_play_gives_its_advice(client):
    assert "Lead now withhead 1Breathe fireyes" in words(
        client.get("/lab/odds/best?heads=3/3&stamina=1&foe=5/6/1").text
    )


@pytest.mark.parametrize(
    ("query", "reason", "kept"),
    [
        ("task?psyche=lots", "Psyche must be a whole number from 1 to 300", "lots"),
        ("task?psyche=%22%3E%3Cb%3E", "Psyche must be", "&#34;&gt;&lt;b&gt;"),
        ("fight?foe=2/17/2", "Foe: Dynamic is past the limit", "17"),
        ("fight?foe=31", "Foe must be Psyche/Dynamic/Stamina", "31"),
        ("death?damage=2d", "Damage:", "2d"),
        ("best?stamina=40&foe=8/8/39", "past the limit for best play", "39"),
    ],
)
def test_a_bad_question_is_shown_with_its_fault(client, query, reason, kept):
    answer = client.get(f"/lab/odds/{query}")
    assert answer.status_code == 422
    assert reason in words(answer.text) and f'value="{kept}"' in answer.text


def test_a_chart_holds_the_answers_for_its_scores():
    read = QUESTIONS["round"].read({"psyche": 299, "foe": "2/7/2"})
    psyche, foe = curves.answer("round", read, seconds=60).curves
    assert psyche.chances == {dice: float(odds.round(dice, 5, (2, 7, 2))) for dice in range(294, 301)}
    assert foe.chances[9] == float(odds.round(299, 5, (9, 7, 2)))


def test_a_level_up_also_charts_the_chance_of_any_fate_so_far():
    fated = curves.answer("fate", QUESTIONS["fate"].read({"level": 3})).curves[-1]
    assert (fated.now, fated.chances[3]) == (3, pytest.approx(1 - 0.8 * 0.7))


def test_a_question_that_uses_up_the_time_is_answered_without_charts():
    answer = curves.answer("task", QUESTIONS["task"].read({}), seconds=0)
    assert (answer.chance, answer.curves, answer.cut_short) == (odds.task(3, 5), [], True)


def test_an_uploaded_pack_is_offered_and_reported_on_in_its_own_words(client):
    files = {"packs": ("ditch.toml", COIN_TOSS.replace("\n", "\r\n").encode("utf-8-sig"))}
    assert 'value="ditch"' in client.post("/lab/balance/cerberus/options", files=files).json()["html"]
    report = client.post("/lab/balance/cerberus", data=FORM | {"option.adventure": "ditch"}, files=files)
    shown = words(report.json()["html"])
    assert "[bold]Zoë's <i>ditch</i> :dog: 20 games; sensible bots; seed 1." in shown
    assert "The <b>bank</b> 100.0%" in shown


@pytest.mark.parametrize(
    ("fields", "pack", "reason"),
    [
        ({"games": "5001"}, "", "from 1 to 5000"),
        ({"seed": "x"}, "", "The seed must be"),
        ({"each": "team,team"}, "", "one for each head"),
        ({"option.control": "shout"}, "", "agree, contested, bid"),
        ({}, COIN_TOSS.replace("need", "ned"), "mine.toml"),
    ],
)
def test_a_bad_request_for_a_report_names_its_cause(client, fields, pack, reason):
    files = {"packs": ("mine.toml", pack)} if pack else None
    answer = client.post("/lab/balance/cerberus", data=FORM | fields, files=files)
    assert answer.status_code == 422 and reason in answer.json()["error"]["message"]


def test_only_games_with_bots_have_reports(client):
    assert code_of(client.get("/lab/balance/heroes")) == (404, "not_found")
    assert code_of(client.get("/lab/odds/lottery")) == (404, "not_found")


def test_a_visitor_with_too_much_queued_is_asked_to_wait(client, monkeypatch):
    monkeypatch.setattr(client.site.lab_workers, "_each", 0)
    answer = client.get("/lab/odds/task?psyche=17")
    assert answer.status_code == 429 and 'value="17"' in answer.text
    assert code_of(client.post("/lab/balance/cerberus", data=FORM)) == (429, "too_fast")
