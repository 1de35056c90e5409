"""The dice, needs and chances on a screen are those of the roll that follows.

A game's module in `numbers` has `claims`, which reads them off a page, and `PAGES`, which says where each
verb that rolls is offered. Random play is steered to its `FAVOURED` moves. A lean table must meet each claim
in `EXPECTED`, so that new wording cannot leave the test with nothing to check.
"""

from collections import Counter
from contextlib import suppress
from importlib import import_module
from random import Random

from katabasis.engine.refusal import Refusal
from katabasis.play.steps import seat_ids
from tests.nets.numbers.following import Chance
from tests.support.stage import Stage, parsed
from tests.support.variants import every_variant, move_at_random, open_play, reach_its_point


def check_numbers(client, variant, moves):
    """The faults, and the kinds of claim that were met."""
    reader, rng = import_module(f"tests.nets.numbers.{variant.game}"), Random(1)
    stage = reach_its_point(open_play(Stage(client, variant.game, variant.options, seed=1)), variant)
    faults, met, tried, looks = set(), set(), set(), Counter()
    for made in range(5 * moves):
        if stage.table.over or (made >= moves and (met >= reader.EXPECTED or not variant.lean)):
            break
        offers = [(seat, offer) for seat in seat_ids(stage.table) for offer in stage.offers(seat)]
        if lookers := [(seat, offer.move.verb) for seat, offer in offers if offer.move.verb in reader.PAGES]:
            seat, verb = min(lookers, key=lambda one: (looks[one[1]], rng.random()))
            looks[verb] += 1
            page = parsed(stage.get(seat, stage.url + reader.PAGES[verb]))
            for claim in reader.claims(stage, seat, page, rng):
                met.add(claim.what)
                if not isinstance(claim, Chance) or claim[:2] not in tried:
                    tried.add(claim[:2])
                    faults.add(claim.fault())
        favoured = [(seat, offer) for seat, offer in offers if offer.move.verb in reader.FAVOURED]
        awaited = {seat for seat, offer in offers if offer.awaited} - {stage.table.game.referee}
        if favoured and not (awaited and stage.table.game.has_bots) and rng.random() < 0.7:
            seat, offer = rng.choice(favoured)
            rooms = {one.name: rng.choice(one.choices)[0] for one in offer.blanks if one.name == "room"}
            with suppress(Refusal):
                stage.post(seat, offer.wire() | rooms | reader.FAVOURED[offer.move.verb])
        else:
            move_at_random(stage, rng, mischief=0.03, never=["use_real_dice", "change_settings"])
    return faults - {False}, reader.EXPECTED - met


@every_variant(lean=30, sweep=150)
def test_every_number_shown_is_the_one_used(client, variant, moves):
    faults, unmet = check_numbers(client, variant, moves)
    assert not faults, "\n".join(sorted(faults))
    assert not (unmet and variant.lean), "these were never seen: has their wording changed?"
