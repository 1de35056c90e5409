from pathlib import Path

import pytest

from katabasis import odds
from katabasis.content import our_packs
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.character import MOST_CHARACTERS
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.items.moves import MOST_ITEMS
from tests.heroes.party import Party
from tests.heroes.test_death import death, fallen
from tests.packs.test_faults import read

LIMITS = (Path(__file__).parents[2] / "docs" / "campaign.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("verb", "most", "things"),
    [("add_character", MOST_CHARACTERS, "characters"), ("give_item", MOST_ITEMS, "items")],
)
def test_a_limit_is_stated_in_its_refusal_and_in_the_manual(verb, most, things):
    party = Party()
    for number in range(most):
        party.gm(verb, name=f"Number {number}")
    with pytest.raises(Refusal, match=f"at most {most} {things}"):
        party.gm(verb, name="One more")
    assert f"{most} {things}" in LIMITS


@pytest.mark.parametrize(("damage", "faces", "left"), [("1d8+1d6+3", [8, 6], 3), ("2", [], 18)])
def test_a_sum_or_a_plain_number_is_dealt_in_play(damage, faces, left):
    party = fallen()
    party.gm("attack_death", [20, *faces], attack=3, damage=damage)
    assert death(party).hit_points == left


def test_the_odds_read_sums_and_plain_numbers():
    def chance(damage):
        return odds.death(level=3, attack=4, damage=damage, dc=12)

    assert chance("1d6+1d6+3") == chance("3 + 2d6 slashing") == chance("2d6+3")
    assert chance("2d6+3") < chance("1d8+1d6+3") == chance("1d6+1d8+3") < chance("2d8+3")
    assert chance("1d2") < chance("2") == chance(2) < chance("1d2+1")


def test_a_dungeons_count_may_be_a_number():
    ours = next(pack.text for pack in our_packs() if pack.name == "tomb.toml")
    dice = next(line for line in ours.splitlines() if line.startswith("count = "))
    tomb = read(ours.replace('"exiles-tomb"', '"mine"').replace(dice, "count = 3")).latest(Tomb)
    assert "3" in [trigger.count for trigger in tomb.triggers]
