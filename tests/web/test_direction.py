import pytest
from markupsafe import escape

from katabasis.web.direction import directed
from tests.support.api import Remote
from tests.web.test_undo_screens import drawn

HEBREW, ARABIC = "פגשנו את Bob ליד הנהר.", "Bob ذهب إلى النهر!"


@pytest.mark.parametrize("text", [HEBREW, ARABIC, f"<b>{HEBREW} & 'כן'"])
def test_text_with_a_latin_name_in_it_runs_from_the_right_and_stays_text(text):
    once = directed(f"<p>{escape(text)}</p>")
    assert once == f'<p><bdi dir="rtl" class="whole">{escape(text)}</bdi></p>' == directed(once)


@pytest.mark.parametrize("around", ["A clue: {}", "Undo your move (“{}”)?", "In English.\n{}"])
def test_our_own_words_around_it_keep_their_direction(around):
    assert directed(around.format(HEBREW)) == around.format(f'<bdi dir="rtl">{HEBREW}</bdi>')


@pytest.mark.parametrize(
    "html", ["<p>דנה takes the lead.</p>", f"<textarea>{HEBREW}</textarea>", f'<input value="{HEBREW}">']
)
def test_english_and_what_will_be_sent_back_are_left_alone(html):
    assert directed(html) == html


def test_a_table_shows_narration_in_its_own_direction(client):
    table = Remote(client, "cerberus", {"adventure": "none"})
    table.play("muse", "narrate", text=HEBREW)
    assert f'class="whole">{HEBREW}</bdi>' in drawn(client, table, "ena")["log"]
