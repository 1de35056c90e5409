"""For each record in POWERS, the odds against the game's own rules, over every way that the dice can fall."""

from collections import Counter
from dataclasses import replace
from importlib.resources import files

import pytest

from katabasis.content import rules_page
from katabasis.games.cerberus.pieces import Play
from katabasis.games.cerberus.rules.plays import chance_of, chance_of_option
from katabasis.odds import plays
from katabasis.odds.powers import POWERS
from katabasis.odds.rolls import MIND
from tests.lab.every_roll import Position, chance_that
from tests.lab.test_cerberus_odds_match_the_rules import HEADS, dog, led_by, won

DYNAMIC, FOE_DYNAMIC = 6, 7
TOPS = (MIND, DYNAMIC, FOE_DYNAMIC)
every_power = pytest.mark.parametrize("power", POWERS)


def ena_with(power, stamina=3):
    """Ena has 2/2, the other heads cannot pay for a power, and the body's Stamina is 5 when rested."""
    position = dog([(2, 2)], DYNAMIC, stamina)
    heads = position.state.heads
    heads = {**heads, "ena": replace(heads["ena"], power=power)}
    return Position(position.game, replace(position.state, heads=heads))


def with_the_point_placed(position):
    owed = position.state.owed
    return position.after("ena", "move_point", score="psyche" if owed.gain else "ego") if owed else position


def as_the_odds_see_it(state):
    ena = state.heads["ena"]
    foes = tuple(foe.stamina if foe.standing == "fighting" else 0 for foe in state.foes.values())
    return plays.Head(ena.psyche, ena.ego, ena.power), state.stamina, foes


@every_power
@pytest.mark.parametrize(
    ("stamina", "foes"),
    [
        (3, [(2, 3, "flees")]),
        (5, [(1, 1, "immune")]),
        (7, [(1, 2, "cowed")]),
        (4, [(1, 2, "immune"), (1, 3, "cowed")]),
    ],
)
def test_a_round_has_the_same_plays_and_ends_in_the_same_ways(power, stamina, foes):
    position = ena_with(power, stamina)
    for psyche, left, terror in foes:
        numbers = {"psyche": psyche, "dynamic": FOE_DYNAMIC, "stamina": left}
        position = position.after("muse", "invent_foe", terror=terror, **numbers)
    position = led_by(position, "ena")
    head, _, standing = as_the_odds_see_it(position.state)
    others = tuple(plays.Foe(psyche, FOE_DYNAMIC, left, terror == "immune") for psyche, left, terror in foes)
    fight = plays.Fight((head,), DYNAMIC, stamina, others, full_stamina=5)

    moves = {
        plays.Play(move.power, tuple(int(key) - 1 for key in move.foes)): move
        for move in position.moves("ena", "roll")
    }
    assert set(moves) == set(plays.plays(fight, head, standing))
    for play, move in moves.items():
        by_the_rules, by_the_odds = Counter(), Counter()
        for after, chance in position.outcomes("ena", move, 1 + len(move.foes), TOPS):
            by_the_rules[as_the_odds_see_it(with_the_point_placed(after).state)] += float(chance)
        for chance, *ending in plays.outcomes(fight, head, play, stamina, standing):
            by_the_odds[tuple(ending)] += chance
        assert by_the_rules == pytest.approx(by_the_odds)
        unhurt = sum(chance for (_, body, _), chance in by_the_rules.items() if body >= stamina)
        shown = chance_of(position.state, position.state.heads["ena"], Play(move.power, move.foes))
        assert shown == pytest.approx(unhurt)


@every_power
@pytest.mark.parametrize(
    ("verb", "fields", "helped_by"),
    [
        ("set_task", {"need": 2}, {"all"}),
        ("set_task", {"need": 2, "flame": True}, {"all", "burning"}),
        ("attack_mind", {"psyche": 2}, {"all"}),
    ],
)
def test_a_single_roll_has_the_chance_shown(power, verb, fields, helped_by):
    position = led_by(ena_with(power).after("muse", verb, **fields), "ena")
    moves = position.moves("ena", "roll")
    assert [move.power for move in moves] == [None, power][: 1 + (POWERS[power].helps in helped_by)]
    for move in moves:
        shown = chance_of(position.state, position.state.heads["ena"], Play(move.power))
        assert shown == pytest.approx(chance_that(won, position.outcomes("ena", move, 2, TOPS)))


@pytest.mark.parametrize(
    "power", [power for power, effect in POWERS.items() if effect.resisted in ("sometimes", "always")]
)
def test_a_subject_who_resists_has_the_chance_shown(power):
    position = ena_with(power).after("muse", "offer_subject", power=power, psyche=2)
    shown = chance_of_option(position.state, position.state.choice.options[0])
    for head in HEADS[1:]:
        position = position.after(head, "vote", option=1)
    outcomes = position.outcomes("ena", position.legal("ena", "vote", option=1), 2, TOPS)
    assert shown == pytest.approx(chance_that(lambda end: end.state.rolls[-1].verdict == "won", outcomes))


@every_power
def test_it_has_its_words_its_drawing_and_its_rule(power):
    effect = POWERS[power]
    assert effect.summary and effect.in_print and bool(effect.verb) == bool(effect.resisted)
    assert f'id="{power}"' in (files("katabasis.web") / "static" / "emblems.svg").read_text()
    assert power.capitalize() in rules_page("cerberus")
