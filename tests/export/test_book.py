"""The chronicle as a book."""

from datetime import date
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from katabasis.bots import bot_for
from katabasis.export import book
from katabasis.export.typeset import typeset
from katabasis.play.steps import bot_turn, next_bot
from tests.support.api import Remote, code_of, in_process
from tests.support.tables import Sitting
from tests.support.variants import every_variant, move_at_random, open_play

TYPED = '#panic("no") *bold* $x$ <a> @b // c'


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages).split())


def manuscript_of(sitting, seat):
    table = sitting.table
    events = [event for _, event in table.history(seat)][::-1]
    cast = [(one, "") for one in table.game.seats(table.known(seat))]
    return book.manuscript(table.game, table.known(seat), events, cast, seat, date(2026, 1, 2))


def played_by_bots(game, options, seed=0):
    sitting, nobody = Sitting(game, options, seed), frozenset()
    while seat := next_bot(sitting.table, nobody):
        sitting.table.add(bot_turn(sitting.table, seat, bot_for(game), nobody, sitting.luck))
    return sitting


@every_variant(lean=60, sweep=400)
def test_any_game_makes_a_book_at_any_point(variant, moves):
    sitting, rng = open_play(Sitting(variant.game, variant.options)), Random(0)
    for _ in range(moves):
        if not sitting.table.over:
            move_at_random(sitting, rng)
    written = manuscript_of(sitting, sitting.table.game.referee or "")
    text = text_of(typeset("book", written)).replace(" ", "")
    assert text.count("THEEND" if sitting.table.over else "TOBECONTINUED") >= 1
    assert written["passages"]


def test_a_sagas_nights_are_parts_with_their_own_counts_and_no_heart_but_ones_own_is_whispered():
    sitting = played_by_bots("cerberus", {"saga": "true"})
    seat = next(iter(sitting.truth.heads))
    passages = manuscript_of(sitting, seat)["passages"]
    nights = sitting.truth.saga.length
    assert [one.title for one in passages if one.kind == "part"] == [f"Night {n + 1}" for n in range(nights)]
    closing = [one.kind for one in passages if one.kind in ("end", "epilogue")]
    assert closing == ["end", "epilogue", "epilogue", "epilogue"] * nights
    assert sum(one.title.endswith("’s Heart") for one in passages) == 1


def test_the_api_makes_a_book_of_one_seats_knowledge_with_text_as_it_was_typed(tmp_path):
    with in_process(tmp_path) as client:
        table = Remote(client, "heroes")
        table.play("gm", "write_note", text=TYPED)
        table.play("gm", "reveal_note")
        table.play("gm", "write_note", text="The innkeeper did it.")
        pdf = table.get("gm", "/chronicle?format=pdf")
        assert pdf.headers["content-type"] == "application/pdf"
        assert round(PdfReader(BytesIO(pdf.content)).pages[0].mediabox.width) == 420
        assert "The innkeeper did it." in text_of(pdf.content)
        assert text_of(pdf.content).count(TYPED) == 1
        public = text_of(table.get("", "/chronicle?format=pdf").content)
        assert TYPED in public
        assert "innkeeper" not in public
        assert table.get("", "/chronicle").text.startswith("# ")
        assert code_of(table.get("", "/chronicle?format=doc")) == (422, "malformed")


@pytest.mark.parametrize("filler", ["word " * 700, "a\n" * 1500], ids=["long", "tall"])
def test_a_campaign_too_long_for_a_book_keeps_its_latest_part_and_says_so(monkeypatch, filler):
    monkeypatch.setattr(book, "MOST_LETTERS", 5000)
    sitting = Sitting("heroes")
    for text in (f"First {filler}", filler, "Last"):
        sitting.play("gm", "write_note", text=text)
    texts = [one.text for one in manuscript_of(sitting, "gm")["passages"]]
    assert "longer than one book" in texts[0]
    assert texts[-1] == "Last"
    assert not any(text.startswith("First") for text in texts)
