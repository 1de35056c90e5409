from collections import Counter
from itertools import combinations, permutations

import pytest

from katabasis.bots import bot_for
from katabasis.content import library_with, our_library
from katabasis.content.faults import FaultyPack
from katabasis.content.packs import Pack
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import BONES, deck
from katabasis.games.watch.text.tellings import telling_of
from katabasis.play.steps import run_bots
from tests.support.tables import Sitting

BOX = deck(our_library())
STAT_LINES = {
    1: ("4/6/2", "5/5/2", "dynamic 3", "stamina 3"),
    2: ("5/6/2", "5/6/3", "dynamic 4", "stamina 3"),
    3: ("6/7/2", "6/6/2", "dynamic 5", "stamina 4"),
}
TRIAL = 'trial = { score = "Stamina", hits = 1 }'
MISSION = f"""
[[mission]]
id = "goose"
title = "The Goose"
act = 1
scene = "There is a goose."
{TRIAL}
obey.plan = "Fetch it."
Devour.plan = "Eat it."
"""
DESIRE = '[[desire]]\nid = "{}"\ntitle = "To Nap"\ntext = "Zzz."\nranking = ["obey", "spare", "{}"]\n'


def library(text):
    return library_with([Pack("mine.toml", text)])


def geese(count):
    return "".join(MISSION.replace('"goose"', f'"goose-{number}"') for number in range(count))


def test_each_act_has_its_four_stat_lines_in_the_three_pairs_of_goals():
    cards = Counter(
        (card.act, str(card.foe or f"{card.trial.score} {card.trial.hits}"), tuple(card.aims))
        for card in BOX.missions
    )
    pairs = list(combinations(BONES, 2))
    assert cards == {(act, line, pair): 1 for act in STAT_LINES for line in STAT_LINES[act] for pair in pairs}


def test_the_box_holds_every_order_desire_and_ending():
    assert [order.slot for order in BOX.orders] == [(act, scenes) for act in (1, 2, 3) for scenes in (1, 2)]
    assert sorted(desire.ranking for desire in BOX.desires) == sorted(permutations(BONES))
    assert [ending.when for ending in BOX.endings] == ["obey", "spare", "devour", "defeat"]
    assert str(BOX.finales[0].foe) == "6/7/3"


def test_every_card_has_lines_of_its_own_for_each_way_that_it_can_end():
    cards = (*BOX.missions, *BOX.finales)
    lines = [
        line for card in cards for line in (card.title, card.loss, *(aim.win for aim in card.aims.values()))
    ]
    assert all(lines) and len(set(lines)) == len(lines)


def test_a_packs_mission_replaces_its_like_and_is_drawn_first():
    mine = library(MISSION)
    [gone] = set(BOX.missions) - set(deck(mine).missions)
    assert (gone.act, tuple(gone.aims), gone.foe) == (1, ("obey", "devour"), None)
    assert Sitting("watch", library=mine).truth.card.id == "goose"


def test_a_whole_act_from_a_pack_is_played_and_told_without_lines_of_its_own():
    sitting = Sitting("watch", library=library(geese(12)))
    turns = run_bots(sitting.table, dict.fromkeys(sitting.truth.heads, bot_for("watch")), sitting.luck)
    events = [event for turn in turns for event, _ in turn.entries]
    played = [event.mission for event in events if isinstance(event, ev.MissionPlayed)]
    assert {card.title for card in played if card.act == 1} == {"The Goose"} and sitting.table.over
    assert all(telling_of(event) for event in events if isinstance(event, ev.RoundWon | ev.RoundLost))


@pytest.mark.parametrize(
    ("pack", "fault"),
    [
        (MISSION.replace("act = 1", "act = 4"), 'mission "goose": act: should be at most 3'),
        (MISSION.replace("hits = 1", "hits = 0"), "trial.hits: should be at least 1"),
        (MISSION.replace("obey.plan", "obay.plan"), "did you mean “obey”?"),
        (MISSION.replace("The Goose", "  "), 'mission "goose": title: '),
        (MISSION.replace("a goose", "a goose" * 40), "scene: should have at most 240 characters"),
        (MISSION.replace(TRIAL, ""), "foe: needs either a foe or a trial"),
        (MISSION + 'foe = { name = "It", psyche = 1, dynamic = 1, stamina = 1 }', "not both"),
        (MISSION + 'spare.plan = "Shoo."', "exactly two of obey, spare and devour, not 3"),
        (MISSION.replace('"goose"', '"Orpheus"'), "id: is already used"),
        (geese(13), 'mission "goose-12": act: an act holds 12 missions'),
        (DESIRE.format("nap", "obey"), "ranking: must name obey, spare and devour once each"),
        (
            DESIRE.format("nap", "devour") + DESIRE.format("doze", "devour"),
            'desire "doze": ranking: the packs',
        ),
    ],
    ids=range(12),
)
def test_a_cards_fault_is_named_with_its_place_and_field(pack, fault):
    with pytest.raises(FaultyPack) as caught:
        library(pack)
    assert str(caught.value).startswith("mine.toml: ") and fault in str(caught.value)
