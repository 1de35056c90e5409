import re
from dataclasses import replace

import pytest

from katabasis.content import our_library, rules_page
from katabasis.engine.library import Library
from katabasis.engine.refusal import Refusal
from katabasis.export.cerberus import rulebook
from katabasis.export.dungeon import dungeon_in_packs
from katabasis.export.tomb import codex_handouts, in_use, tomb_pages
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.games.heroes.lore import Codex
from tests.export.paper import MARKUP, SIZES, library_of, pages_of, runs_on, squeezed, text_of


def codex_saying(text):
    codex = in_use(our_library(), Codex)
    codex = replace(codex, leaves=(replace(codex.leaves[0], id="mine", text=text),))
    return codex_handouts(Library({Codex: {codex.id: codex}}), "a4")


def our_tomb(library, paper):
    return tomb_pages(dungeon_in_packs([]), paper)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("make", [rulebook, our_tomb, codex_handouts])
def test_all_text_is_inside_the_margins_of_the_chosen_paper(make, paper):
    width, height = SIZES[paper]
    for page in pages_of(make(our_library(), paper)):
        assert page.mediabox[2:] == pytest.approx([width, height], abs=0.1)
        assert all(36 < run.x < width - 36 and 20 < run.y < height - 36 for run in runs_on(page))


def test_the_rulebook_has_every_word_of_the_rules_page_the_bestiary_and_a_sheet_for_each_head():
    pages = pages_of(rulebook(our_library(), "a4"))
    text, without_addresses = text_of(*pages), re.sub(r"\]\(.*?\)", "", rules_page("cerberus"))
    assert not [word for word in re.findall(r"[^\W_]+", without_addresses) if word not in text]
    assert all(squeezed(foe.name) in text for foe in our_library().shelf(Foe).values() if foe.bestiary)
    sheets = text_of(*pages[-3:-1])
    assert all(word in sheets for word in ("Ena", "FLAME", "Dio", "TERROR", "Tria", "SIGHT", "STAMINA"))


def test_the_rulebook_has_a_card_for_each_craving_and_wish():
    text = text_of(*pages_of(rulebook(our_library(), "letter")))
    stories = [story for story in our_library().shelf(Adventure).values() if not story.saga_only]
    wishes = [squeezed(wish.text) for story in stories for wish in story.wishes]
    assert len(wishes) > 30 and all(wish in text for wish in wishes)
    assert text.count(squeezed("YOUR SECRET CRAVING")) == 5


def test_a_packs_foes_and_monsters_join_the_rulebook_as_typed():
    pack = f"""
        [[foe]]
        id = "mine"
        name = "Goose"
        about = '''{MARKUP} '''
        psyche = 1
        dynamic = 1
        stamina = 1
        [[monster]]
        id = "scylla"
        name = "Scylla"
        stamina = 40
        heads = [{{ id = "left", name = "Leftmost", powers = ["maul", "regrow"] }}]
    """
    text = text_of(*pages_of(rulebook(library_of(pack), "letter")))
    assert f"Goose{squeezed(MARKUP)}111flees>99%" in text and "Leftmost" in text and "383940" in text


@pytest.mark.parametrize("paper", SIZES)
def test_the_tomb_is_whole_on_two_pages(paper):
    tomb, pages = dungeon_in_packs([]).key, pages_of(our_tomb(our_library(), paper))
    text = re.sub(r"Katabasis\d", "", text_of(*pages))
    lines = [room.secrets for room in tomb.rooms] + [trigger.rule for trigger in tomb.triggers]
    assert len(pages) == 2
    assert all(squeezed(line) in text for line in lines + [monster.line for monster in tomb.monsters])


def test_handouts_hold_the_leaves_but_not_what_they_mean():
    text = text_of(*pages_of(codex_handouts(our_library(), "a4")))
    for leaf in in_use(our_library(), Codex).leaves:
        assert all(squeezed(piece) in text for piece in leaf.text.split("[…]"))
        assert squeezed(leaf.gist) not in text


def test_a_long_leaf_shrinks_and_an_impossible_one_is_refused_by_name():
    (page,) = pages_of(codex_saying("tower " * 660))
    assert min(run.y for run in runs_on(page)) > SIZES["a4"][1] / 2
    with pytest.raises(Refusal, match="The leaf “mine”"):
        codex_saying("tower\n\n" * 200)
