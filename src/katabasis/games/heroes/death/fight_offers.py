"""The GM's moves from a death to the end of the fight. Turn order is the screen's advice, not a limit."""

from collections.abc import Iterator
from itertools import count

from katabasis.engine.blanks import Blank, choice, long_choice, number
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS
from katabasis.games.heroes.clock import UNITS
from katabasis.games.heroes.death import blanks as b
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.state import MOST_HARDENING, MOST_HIT_POINTS, Fight
from katabasis.games.heroes.roster import who_blank
from katabasis.games.heroes.tomb.rooms import whereabouts

_OUTCOME = choice(
    "outcome", "Overrule the Fates", [("fight", "Fights Death"), ("spared", "Is spared"), ("dead", "Is dead")]
)
_SUMMON = (
    number("hit_dice", "Hit dice", 1, 1000, optional=True),
    number("hit_points", "Hit points", 1, MOST_HIT_POINTS, optional=True),
)
_LEAVING = choice("condition", "As", [(key, CONDITIONS[key]) for key in ("dead", "ghost", "stable", "alive")])
_KIND = choice("kind", "Which Rend", [("soul", "Rend Soul"), ("body", "Rend Body")])
_DURATION = (
    number("amount", "For how many", 1, 999),
    choice("unit", "Of what", zip(UNITS, UNITS, strict=True)),
)
_SPARING = (
    b.score("dc", "The caster's spell DC", optional=False),
    b.bonus("his_bonus", "His save, as a cleric", optional=False),
)


def fight_offers(known: Campaign) -> Iterator[Offer]:
    death = known.death
    fighters = death.fight.fighters if death.fight else {}
    if mortal := [who for who in known.party_ids if who not in fighters]:
        fits = _fitting_deaths(known, mortal)
        blanks = (who_blank(known, mortal), b.WHERE, *fits, replace(_OUTCOME, optional=True))
        where = whereabouts(known) or next((one.where for one in fighters.values() if one.where), "")
        yield Offer(m.SomeoneDied(mortal[0], where), blanks=blanks)
    if death.aftermath:
        yield Offer(m.CloseAftermath())
    if not (fight := death.fight) or not fight.fighters:
        return
    yield Offer(m.LeaveFight(next(iter(fight.fighters))), blanks=(who_blank(known, fight.fighters), _LEAVING))
    yield from _refuges(known, fight)
    if fight.round:
        yield from (offer._replace(question=death.step) for offer in _round(known, fight))
        yield from _help(known, fight)
    else:
        yield Offer(m.SummonDeath(), blanks=_SUMMON)


def _fitting_deaths(known: Campaign, mortal: list[str]) -> tuple[Blank, ...]:
    fates, order = known.fates.open, dict(zip(mortal, count()))
    deaths = [key for key, fate in fates.items() if fate.kind == "death" and fate.who in order]
    deaths.sort(key=lambda key: order[fates[key].who])
    fits = long_choice("fate", "The fated death that fits", deaths, lambda key: fates[key].truth)
    return (replace(fits, optional=True),) if deaths else ()


def _refuges(known: Campaign, fight: Fight) -> Iterator[Offer]:
    exposed = [fighter.who for fighter in fight.exposed]
    if exposed:
        yield Offer(m.TakeRefuge(exposed[0]), blanks=(who_blank(known, exposed), *_DURATION))
    if sheltered := [who for who in fight.fighters if who not in exposed]:
        yield Offer(m.LeaveRefuge(sheltered[0]), blanks=(who_blank(known, sheltered),))


def _round(known: Campaign, fight: Fight) -> Iterator[Offer]:
    if able := known.death.able:
        first = next((fighter for fighter in able if not fighter.acted), able[0]).who
        who = who_blank(known, [fighter.who for fighter in able])
        yield Offer(m.DealDamage(first), blanks=(who, number("damage", "Damage", 0, 9999)))
        yield Offer(m.AttackDeath(first), blanks=(who, *b.ATTACK))
        yield Offer(m.FleeDeath(first), blanks=(who, b.MIND, b.RESULT))
    if targets := [fighter.who for fighter in fight.targets]:
        blanks = (who_blank(known, targets), _KIND, *b.DC, b.HEART, b.body(known), b.RESULT)
        yield Offer(m.Rend(targets[0]), blanks=blanks)
    yield Offer(m.SwingWeapon())
    yield Offer(m.NextRound())


def _help(known: Campaign, fight: Fight) -> Iterator[Offer]:
    he = fight.reaper
    if unspared := [fighter.who for fighter in fight.exposed if not fighter.spared]:
        sparing = m.SpareDying(unspared[0], his_bonus=he.save_bonus or 0)
        yield Offer(sparing, blanks=(who_blank(known, unspared), *_SPARING, b.RESULT))
    numbers = (
        number("hit_points", "Hit points", 0, MOST_HIT_POINTS),
        number("armour", known.host.armour, 0, MOST_HIT_POINTS),
        number("hardening", "Added to DCs", 0, MOST_HARDENING),
    )
    yield Offer(m.EditDeath(he.hit_points, he.armour, he.hardening), blanks=numbers)
