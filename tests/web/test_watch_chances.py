from math import comb

import pytest

from katabasis.engine.frozen import replace
from katabasis.games.watch.cards import Aim, Mission, Trial
from katabasis.games.watch.chances import round_chances
from katabasis.games.watch.state import Opposition
from katabasis.web.games.watch.forecast import forecast, united_chance
from katabasis.web.games.watch.screen import SCREEN
from katabasis.web.rendering import rounded
from tests.support.tables import Sitting

THREE_HITS = Mission("t", "T", 1, "T", trial=Trial("dynamic", 3), obey=Aim("O"), spare=Aim("S"))


def at_least(hits, dice):
    return sum(comb(dice, n) for n in range(hits, dice + 1)) / 2**dice


def bidding():
    table = Sitting("watch")
    leader = table.truth.collar
    table.play(leader, "call", goal=next(iter(table.truth.card.aims)))
    return table, leader, table.truth.left_of(leader)


def test_a_bids_chances_count_the_collar_double_a_power_once_and_two_dice_from_each_other_head():
    watch = replace(bidding()[0].truth, card=THREE_HITS, collar="ena", call="obey")
    assert united_chance(watch, THREE_HITS) == pytest.approx(at_least(3, 8))
    assert forecast(watch).prospect("ena", "obey", 3, True) == pytest.approx(
        (at_least(3, 13), 1 - at_least(3, 13))
    )
    # Three dice of three must hit, and the other six must do no better.
    assert forecast(watch).prospect("dio", "spare", 3, False).win == pytest.approx((1 - at_least(4, 6)) / 8)


def test_advice_is_the_same_whatever_another_head_has_sealed():
    advice = []
    for dice, power in ((1, False), (3, True)):
        table, leader, asker = bidding()
        table.post(leader, table.offers(leader, "bid")[0].wire() | {"dice": dice, "power": power})
        advice.append(SCREEN.panels["advice"](table.table.known(asker), asker, {}))
    assert advice[0] == advice[1] and advice[0].control.move.verb == "bid"


def test_a_near_certainty_is_not_shown_as_certain():
    assert rounded(round_chances(18, 0, 9, Opposition(fixed=1, dice=0, target=5)).collar) == ">99%"
