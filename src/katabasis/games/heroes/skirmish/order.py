"""Initiative, and whose turn it is. Nothing that players are told depends on a hidden monster."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish import moves as m
from katabasis.games.heroes.skirmish.roll_call import (
    bonus_of,
    monster_name,
    name_of,
    neighbour,
    onlookers,
    takes_turns,
)
from katabasis.games.heroes.skirmish.state import Combatant, Melee

rules = Rules[Campaign]()


@rules.add
def set_initiative(ruling: Ruling[Campaign], seat: str, move: m.SetInitiative) -> None:
    _give_initiative(ruling, move.who, move.total)


@rules.add
def roll_initiative(ruling: Ruling[Campaign], seat: str, move: m.RollInitiative) -> None:
    _roll(ruling, seat, move.who, move.bonus)


@rules.add
def reorder(ruling: Ruling[Campaign], seat: str, move: m.Reorder) -> None:
    order = list(ruling.state.skirmish.ongoing.order)
    place = order.index(move.who)
    order.insert(max(place + (1 if move.later else -1), 0), order.pop(place))
    arrange(ruling, tuple(order))


@rules.add
def next_turn(ruling: Ruling[Campaign], seat: str, move: m.NextTurn | m.EndTurn) -> None:
    if ruling.state.skirmish.ongoing.round:
        pass_turn(ruling)
        return
    roll_for_the_rest(ruling)
    fight = ruling.state.skirmish.ongoing
    arrange(ruling, tuple(one.id for one in sorted(fight.in_order, key=lambda one: -_speed(one))))
    order = ruling.state.skirmish.ongoing.in_order
    _begin(ruling, 1, next(one.id for one in order if takes_turns(ruling.state, one)))


@rules.add
def previous_turn(ruling: Ruling[Campaign], seat: str, move: m.PreviousTurn) -> None:
    if before := neighbour(ruling.state, back=True):
        _begin(ruling, *before)


@rules.add
def give_turn(ruling: Ruling[Campaign], seat: str, move: m.GiveTurn) -> None:
    _begin(ruling, ruling.state.skirmish.ongoing.round, move.who)


def pass_turn(ruling: Ruling[Campaign]) -> None:
    if after := neighbour(ruling.state):
        _begin(ruling, *after)


def leave(ruling: Ruling[Campaign], who: str) -> None:
    state = ruling.state
    after = neighbour(state) if state.skirmish.ongoing.turn == who else None
    ruling.tell(onlookers(state, who), e.SkirmishLeft(who, monster_name(state, who)))
    if after and after[1] != who:
        _begin(ruling, *after)


def roll_for_the_rest(ruling: Ruling[Campaign]) -> None:
    for one in sorted(ruling.state.skirmish.ongoing.combatants.values(), key=lambda one: one.hidden):
        if ruling.state.skirmish.ongoing.combatants[one.id].initiative is None:
            _roll(ruling, GM, one.id, None)


def arrange(ruling: Ruling[Campaign], order: tuple[str, ...]) -> None:
    fight = ruling.state.skirmish.ongoing
    if (shown := fight.shown(order)) != fight.shown(fight.order):
        ruling.tell(EVERYONE, e.TurnsOrdered(shown))
    if order != ruling.state.skirmish.ongoing.order:
        ruling.tell(GM_ONLY, e.TurnsOrdered(order))


def _begin(ruling: Ruling[Campaign], number: int, who: str) -> None:
    ruling.tell(EVERYONE, e.TurnBegan(number, who, monster_name(ruling.state, who)))


def _roll(ruling: Ruling[Campaign], roller: str, who: str, bonus: int | None) -> None:
    state = ruling.state
    why, bonus = f"Initiative for {name_of(state, who)}", bonus_of(state, who) if bonus is None else bonus
    watching = GM_ONLY if roller == GM else EVERYONE
    (face,) = ruling.dice.roll(1, state.skirmish.die, who=roller, why=why, audience=watching)
    _give_initiative(ruling, who, face + bonus, face, bonus)


def _give_initiative(
    ruling: Ruling[Campaign], who: str, total: int, face: int | None = None, bonus: int = 0
) -> None:
    """Monsters of one kind that have none yet share it. Players hear a monster's total, but not its bonus."""
    audience, band = onlookers(ruling.state, who), _band(ruling.state.skirmish.ongoing, who)
    for one in band:
        thrown = (None, 0) if one.monster else (face, bonus)
        ruling.tell(audience, e.InitiativeSet(one.id, one.name, total, *thrown))
    if (fight := ruling.state.skirmish.ongoing).round:
        arrange(ruling, _slotted(fight, [one.id for one in band]))


def _band(fight: Melee, who: str) -> list[Combatant]:
    leader = fight.combatants[who]
    if not leader.monster or leader.initiative is not None:
        return [leader]
    kind = fight.stats[who].kind
    waiting = (one for one in fight.monsters if one.initiative is None and one.hidden == leader.hidden)
    return [one for one in waiting if fight.stats[one.id].kind == kind]


def _slotted(fight: Melee, band: list[str]) -> tuple[str, ...]:
    """They go before the first in sight who is slower, and before any slower that hide just there."""
    speed = _speed(fight.combatants[band[0]])
    rest = [one for one in fight.in_order if one.id not in band]
    slower = [one.initiative is None or _speed(one) < speed for one in rest]
    place = next((n for n, one in enumerate(rest) if slower[n] and not one.hidden), len(rest))
    while place and rest[place - 1].hidden and slower[place - 1]:
        place -= 1
    ids = [one.id for one in rest]
    return (*ids[:place], *band, *ids[place:])


def _speed(one: Combatant) -> int:
    return one.initiative or 0
