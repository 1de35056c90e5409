from functools import cache
from itertools import pairwise

import pytest

from katabasis.content import our_library
from katabasis.engine.refusal import Refusal
from katabasis.export.typeset import typeset
from katabasis.export.watch import box_contents, print_and_play
from katabasis.games.watch.cards import deck
from katabasis.games.watch.heads import SEATS
from tests.export.paper import (
    MARKUP,
    SIZES,
    library_of,
    mission_pack,
    pages_of,
    placed,
    runs_on,
    squeezed,
    text_of,
)

WIDTH, HEIGHT = 2.5 * 72, 3.5 * 72
BORDER = 8
BEFORE_THE_CARDS = 6
on_both_papers = pytest.mark.parametrize("paper", SIZES)


@cache
def ours(paper):
    return pages_of(print_and_play(our_library(), paper))


def printed(cards, paper="a4"):
    """The card sheets alone."""
    data = box_contents(our_library()) | {"cards": cards, "paper": paper}
    return pages_of(typeset("watch", data))[BEFORE_THE_CARDS:-1]


def cards_on(page, turned=False):
    """Text by column and row, as seen from the front. None may be in a card's border."""
    width, height = page.mediabox.width, page.mediabox.height
    cards = {}
    for run in runs_on(page):
        column, x = divmod((width - run.x if turned else run.x) - (width - 3 * WIDTH) / 2, WIDTH)
        row, y = divmod(run.y - (height - 3 * HEIGHT) / 2, HEIGHT)
        assert BORDER < x < WIDTH - BORDER and BORDER < y < HEIGHT - BORDER, run
        cards.setdefault((column, row), []).append((run.text, round(x, 1), round(y, 1)))
    return cards


def words(card):
    return "".join(text for text, *_ in card)


@on_both_papers
def test_the_box_holds_every_card_and_head_on_the_chosen_paper(paper):
    box, text = deck(our_library()), text_of(*ours(paper))
    for card in (*box.missions, *box.orders, *box.desires, *box.finales, *box.endings):
        assert squeezed(card.title) in text
    for mission in box.missions:
        assert all(
            squeezed(line) in text for line in (mission.scene, *(a.plan for a in mission.aims.values()))
        )
    assert all(seat.title in text for seat in SEATS.values())
    assert {tuple(round(side, 1) for side in page.mediabox[2:]) for page in ours(paper)} == {SIZES[paper]}


@on_both_papers
def test_the_rules_take_one_page_and_end_on_it(paper):
    rules, board = ours(paper)[1:3]
    last = box_contents(our_library())["rules"][-1]
    while last["children"]:
        last = last["children"][-1]
    assert squeezed(last["text"]) in text_of(rules) and text_of(board).startswith("THEGATE")
    assert all(28 < run.x < rules.mediabox.width - 28 and run.y > 28 for run in runs_on(rules))


@on_both_papers
@pytest.mark.parametrize("count", [4, 11])
def test_each_back_lands_behind_its_front_even_on_a_part_filled_sheet(paper, count):
    endings = [card for card in box_contents(our_library())["cards"] if card["kind"] == "ending"]
    backs = {"obey": "Obeywins", "spare": "Sparepile", "devour": "Devourpile", "defeat": "Staminafalls"}
    cards = (endings * 3)[:count]
    pages, seen = printed(cards, paper), 0
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        fronts, behind = cards_on(front), cards_on(back, turned=True)
        assert fronts.keys() == behind.keys()
        for spot, face in fronts.items():
            (when,) = (card["when"] for card in endings if squeezed(card["title"]) in words(face))
            assert backs[when] in words(behind[spot])
            seen += 1
    assert seen == count


@on_both_papers
def test_desires_share_a_sheet_and_their_backs_are_the_same(paper):
    sheets = pairwise(ours(paper)[BEFORE_THE_CARDS:-1])
    ((front, back),) = (sheet for sheet in sheets if "YOURSECRETDESIRE" in text_of(sheet[0]))
    behind = cards_on(back, turned=True)
    backs = [behind[spot] for spot, face in cards_on(front).items() if "YOURSECRETDESIRE" in words(face)]
    assert len(backs) == 6 and all(one == backs[0] for one in backs) and "Desire" in words(backs[0])


@on_both_papers
def test_every_corner_of_a_poker_card_has_a_cross_so_guides_survive_the_first_cut(paper):
    page, points = ours(paper)[BEFORE_THE_CARDS], []
    page.extract_text(
        visitor_operand_before=lambda op, args, matrix, _: (
            op in (b"m", b"l") and points.append(placed(matrix, *args))
        )
    )
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2, a[0] == b[0]) for a, b in pairwise(points)]
    width, height = SIZES[paper]
    for x in (width / 2 + WIDTH * (n - 1.5) for n in range(4)):
        for y in (height / 2 + HEIGHT * (n - 1.5) for n in range(4)):
            arms = {upright for mx, my, upright in middles if abs(mx - x) < 0.1 and abs(my - y) < 0.1}
            assert arms == {True, False}


def mine(**fields):
    cards = box_contents(library_of(mission_pack(**fields)))["cards"]
    return printed([card for card in cards if card["id"] == "mine"])[0]


def test_markup_quotes_and_greek_show_as_typed():
    assert squeezed(MARKUP) in text_of(mine(scene=MARKUP))


@pytest.mark.parametrize("filler", ["a dog ", "Wm"])
def test_the_longest_text_shrinks_or_breaks_to_stay_on_its_card(filler):
    scene, title, plan = ((filler * 240)[:length] for length in (240, 40, 100))
    (card,) = cards_on(mine(scene=scene, title=title, plan=plan)).values()
    assert words(card).count(squeezed(plan)) >= 2 and squeezed(scene) in words(card)
    assert max(len(text) for text, *_ in card) < 70


def test_a_card_that_cannot_fit_is_refused_by_name():
    with pytest.raises(Refusal, match="The mission “mine” has more text than fits"):
        mine(scene="a\n" * 100)
