"""The GM may do anything to anyone. A player rolls, and keeps their own character."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from katabasis.engine.blanks import Blank, choice, dice_text, flag, long_choice, number, text
from katabasis.engine.events import LONGEST_NAME
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, MOST_HP
from katabasis.games.heroes.skirmish import moves as m
from katabasis.games.heroes.skirmish.roll_call import name_of, neighbour, takes_turns, wounded
from katabasis.games.heroes.skirmish.state import (
    LONGEST_MONSTER_NAME,
    MOST_INITIATIVE,
    MOST_INITIATIVE_BONUS,
    Melee,
)

_EDGES = [("once", "Once"), ("better", "Better of two"), ("worse", "Worse of two")]
_ROLL = Offer(
    m.RollDice(),
    blanks=(
        dice_text("dice", "Dice"),
        text("why", "What for", LONGEST_NAME),
        flag("secret", "In secret"),
        choice("edge", "Roll", _EDGES),
    ),
)
_MONSTERS = (
    text("monsters", "Monsters"),
    flag("from_room", "Those that are up in the dungeon"),
    flag("hidden", "Hidden until I show them"),
)
_DIE = choice("die", "Initiative is rolled on", [(str(sides), f"d{sides}") for sides in (20, 12, 10, 8, 6)])
_POINTS = number("points", "Hit points", 1, MOST_HP)
_HEALTH = (
    number("hp", "Hit points now", 0, MOST_HP, optional=True),
    number("most", "At most", 1, MOST_HP, optional=True),
)
_CONDITION = text("condition", "Condition", 200)
_TOTAL = number("total", "Initiative", -MOST_INITIATIVE, MOST_INITIATIVE)
_BONUS = number("bonus", "Bonus", -MOST_INITIATIVE_BONUS, MOST_INITIATIVE_BONUS, optional=True)


def skirmish_offers(known: Campaign, seat: str) -> Iterator[Offer]:
    if seat == GM:
        yield from _for_the_gm(known)
    elif seat in known.characters:
        yield from _for_a_player(known, seat)


def _for_the_gm(known: Campaign) -> Iterator[Offer]:
    fight = known.skirmish.fight
    monsters = [one.id for one in fight.monsters] if fight else []
    yield _ROLL
    yield from _health(known, list(known.characters), monsters)
    if wounded(known):
        yield Offer(m.HealParty())
    if not fight:
        yield Offer(m.StartFight(die=str(known.skirmish.die)), blanks=(*_MONSTERS, _DIE))
        return
    yield Offer(m.EndFight())
    yield Offer(m.SendInMonsters(), blanks=_MONSTERS)
    yield from _aimed(known, m.JoinFight, [who for who in known.party_ids if who not in fight.combatants])
    yield from _aimed(known, m.Withdraw, fight.order)
    yield from _aimed(known, m.ShowMonster, [who for who in monsters if fight.combatants[who].hidden])
    yield from _aimed(known, m.HideMonster, fight.shown(tuple(monsters)))
    yield from _aimed(known, m.RenameMonster, monsters, text("name", "Name", LONGEST_MONSTER_NAME))
    yield from _initiative(known, fight.order)
    yield from _turns(known, fight)


def _for_a_player(known: Campaign, seat: str) -> Iterator[Offer]:
    fight, me = known.skirmish.fight, known.skirmish.combatant(seat)
    yield _ROLL
    if known.characters[seat].living:
        yield from _health(known, [seat], [])
    if fight and me and not fight.round:
        yield from _initiative(known, [seat])
    if fight and fight.turn == seat and neighbour(known):
        yield Offer(m.EndTurn(), question=known.skirmish.step)


def _health(known: Campaign, characters: list[str], monsters: list[str]) -> Iterator[Offer]:
    kept = [who for who in characters if (one := known.characters[who]).hp is not None and one.living]
    yield from _aimed(known, m.Hurt, kept + monsters, _POINTS)
    yield from _aimed(known, m.Heal, kept + monsters, _POINTS)
    yield from _aimed(known, m.SetHitPoints, characters + monsters, *_HEALTH)
    yield from _aimed(known, m.AddCondition, characters + monsters, _CONDITION)
    yield from _aimed(known, m.RemoveCondition, characters + monsters, _CONDITION)


def _initiative(known: Campaign, among: Sequence[str]) -> Iterator[Offer]:
    yield from _aimed(known, m.SetInitiative, among, _TOTAL)
    yield from _aimed(known, m.RollInitiative, among, _BONUS)


def _turns(known: Campaign, fight: Melee) -> Iterator[Offer]:
    able = [one.id for one in fight.in_order if takes_turns(known, one)]
    if able:
        yield Offer(m.NextTurn(), question=known.skirmish.step)
    if not fight.round:
        return
    if fight.turn and neighbour(known, back=True):
        yield Offer(m.PreviousTurn(), question=known.skirmish.step)
    yield from _aimed(known, m.GiveTurn, able)
    yield from _aimed(known, m.Reorder, fight.order, flag("later", "Later, not earlier"))


def _aimed(known: Campaign, move: Any, among: Sequence[str], *blanks: Blank) -> Iterator[Offer]:
    if among:
        who = long_choice("who", "Who", among, partial(name_of, known))
        yield Offer(move(among[0]), blanks=(who, *blanks))
