"""The dog's story, for any party."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from katabasis.content import library_with
from katabasis.engine.game import SPECTATOR
from katabasis.games import game_named
from katabasis.games.cerberus.story.adventure import Adventure, Foe
from katabasis.games.heroes.gate.roles import roles_in
from katabasis.games.heroes.lore import SOULS
from katabasis.gate.ending import passage_from
from katabasis.gate.story import JOINER, STORY
from tests.gate.parties import NAMES, OPTIONS, carry, party_of, played_by_bots, story_of
from tests.support.tables import Sitting

AWKWARD = ("{leader}", '"""\n[[foe]]', "\\", "{{ 7 * 7 }}", "<b>Zoë</b> 🐕", "{who x", "}", "{" * 40, "שרה")


def checked(pack):
    library = library_with([pack])
    story = library.shelf(Adventure)[STORY]
    assert not list(game_named("cerberus").warnings(story))
    return library, story


@settings(max_examples=15)
@given(
    names=st.lists(st.sampled_from(NAMES + AWKWARD), min_size=1, max_size=8, unique=True),
    level=st.sampled_from([0, 3, 30]),
    items=st.lists(st.sampled_from([*AWKWARD, "{" * 80, "Honeycakes"]), max_size=3),
    talisman=st.booleans(),
    players=st.integers(0, 8),
)
def test_it_passes_the_checks_of_a_pack_for_any_party(names, level, items, talisman, players):
    library, _ = checked(story_of(party_of(names, level, (), items, talisman), players))
    heads = Sitting("cerberus", OPTIONS, library=library).truth.heads
    assert len(heads) == min(max(min(players, len(names)), 3), 6)


def test_every_kind_of_soul_has_its_plea_and_a_battered_party_still_has_a_story():
    for kinds in (SOULS[:3], SOULS[3:6], SOULS[6:], SOULS):
        party = party_of(["{" * 40], souls=())
        carry(party.gm, party.truth.party_ids[0], kinds, party.truth.party_ids[0])
        _, story = checked(story_of(party))
        text = next(scene.text for scene in story.scenes if scene.id == "contraband")
        assert all(f"{kind.capitalize()} soul" in text for kind in kinds[:3])
        assert "way. \n" not in text


@pytest.mark.parametrize("name", [one for one in AWKWARD if len(one) < 30])
def test_a_name_stays_text(name):
    library, _ = checked(story_of(party_of([name], souls=(), items=(), talisman=False)))
    dog = Sitting("cerberus", OPTIONS, library=library)
    dog.play("muse", "jump_to", scene="scent")
    assert f"{' '.join(name.split())}, level 4" in dog.truth.scene.text.replace(JOINER, "")


def test_higher_levels_are_harder_foes():
    low, high = (checked(story_of(party_of(NAMES[:2], level)))[0].brought(Foe)[0] for level in (1, 9))
    assert (low.name, high.name) == ("Ana", "Ana")
    assert low.psyche < high.psyche and low.dynamic < high.dynamic


def test_two_campaigns_that_differ_only_in_secrets_have_the_same_story():
    plain, secretive = party_of(NAMES[:3]), party_of(NAMES[:3])
    secretive.gm("write_note", text="MARKER", who="ana", prophecy=True)
    secretive.gm("reveal_note")
    secretive.gm("write_note", text="MARKER")
    secretive.gm("curse_item", item="item-1", curse="MARKER")
    secretive.gm("time_item", item="item-1", days=3, faded="MARKER")
    secretive.gm("decide_fate", who="bo", result="own-death", truth="MARKER")
    assert secretive.truth.fates.open
    assert story_of(plain) == story_of(secretive)


def test_bots_reach_every_ending_and_each_proposes_what_it_tells():
    party = party_of(NAMES[:3], level=3, souls=("blue", "red"), talisman=False)
    roles, met = roles_in(party.table.known(SPECTATOR)), set()
    for table in played_by_bots(story_of(party), 200):
        end, flags = table.truth.bookmark, table.truth.flags
        passage = passage_from(table.known("muse"), roles)
        assert passage.price and passage.ending == table.truth.ending.title
        assert passage.out == {"good-dog": (), "lodger": ("ana", "bo")}.get(end, ("ana", "bo", "cy"))
        kept = end in ("book", "found-out", "good-dog") or "souls-stay" in flags
        assert len(passage.souls) == (("smuggled" in flags) if kept else 2)
        assert passage.pledger == ("ana" if end == "luggage" else "")
        assert passage.items == (("item-1",) if "confiscated" in flags else ())
        met.add(end)
        if len(met) == 7:
            return
    pytest.fail(f"Only these were reached: {met}")
