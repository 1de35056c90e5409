from typing import Any

from katabasis.engine.dispatch import Folds
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.mappings import without
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish.state import Combatant, Melee, SkirmishState

MOST_ROLLS_KEPT = 20

_own = Folds[SkirmishState]()
_of_characters = Folds[Campaign]()

_own.only_told(e.HeroDropped)


@_own.add
def began(state: SkirmishState, event: e.SkirmishBegan) -> SkirmishState:
    party = {who: Combatant(who) for who in event.party}
    return replace(state, fight=Melee(party, tuple(party)), die=event.die, step=state.step + 1)


@_own.add
def ended(state: SkirmishState, event: e.SkirmishEnded) -> SkirmishState:
    return replace(state, fight=None)


@_own.add
def joined(state: SkirmishState, event: e.SkirmishJoined) -> SkirmishState:
    fight, monsters = _melee(state), [one for one in event.newcomers if one.monster]
    combatants = {**fight.combatants, **{one.id: one for one in event.newcomers}}
    hidden = sum(one.hidden for one in monsters)
    return replace(
        state,
        fight=_ordered(replace(fight, combatants=combatants), fight.order),
        shown_so_far=state.shown_so_far + len(monsters) - hidden,
        hidden_so_far=state.hidden_so_far + hidden,
    )


@_own.add
def left(state: SkirmishState, event: e.SkirmishLeft) -> SkirmishState:
    fight = _melee(state)
    fight = replace(
        fight,
        combatants=without(fight.combatants, event.who),
        stats=without(fight.stats, event.who),
        turn="" if fight.turn == event.who else fight.turn,
    )
    return replace(state, fight=_ordered(fight, fight.order))


@_own.add
def initiative_set(state: SkirmishState, event: e.InitiativeSet) -> SkirmishState:
    if event.face and not event.name:
        state = replace(state, bonuses={**state.bonuses, event.who: event.bonus})
    return _combatant(state, event.who, initiative=event.total)


@_own.add
def turns_ordered(state: SkirmishState, event: e.TurnsOrdered) -> SkirmishState:
    return replace(state, fight=_ordered(_melee(state), event.order))


@_own.add
def turn_began(state: SkirmishState, event: e.TurnBegan) -> SkirmishState:
    turn = event.who if state.combatant(event.who) else ""
    return replace(state, fight=replace(_melee(state), round=event.round, turn=turn), step=state.step + 1)


@_own.add
def monster_statted(state: SkirmishState, event: e.MonsterStatted) -> SkirmishState:
    fight = _melee(state)
    return replace(state, fight=replace(fight, stats={**fight.stats, event.who: event.stats}))


@_own.add
def monster_points_set(state: SkirmishState, event: e.MonsterPointsSet) -> SkirmishState:
    stats = replace(_melee(state).stats[event.who], hp=event.hp, most=event.most)
    return monster_statted(state, e.MonsterStatted(event.who, stats))


@_own.add
def monster_downed(state: SkirmishState, event: e.MonsterDowned) -> SkirmishState:
    return _combatant(state, event.who, down=event.down)


@_own.add
def monster_renamed(state: SkirmishState, event: e.MonsterRenamed) -> SkirmishState:
    return _combatant(state, event.who, name=event.name)


@_own.add
def dice_thrown(state: SkirmishState, event: e.DiceThrown) -> SkirmishState:
    rolls = (*state.rolls, event.roll)[-MOST_ROLLS_KEPT:]
    return replace(state, rolls=rolls, rolls_so_far=state.rolls_so_far + 1)


@_of_characters.add
def hit_points_set(state: Campaign, event: e.HitPointsSet) -> Campaign:
    return _character(state, event.who, hp=event.hp, most_hp=event.most)


@_of_characters.add
def hit_points_followed(state: Campaign, event: e.HitPointsFollowed) -> Campaign:
    return _character(state, event.who, hp=event.hp)


@_of_characters.add
def conditions_written(state: Campaign, event: e.ConditionsWritten) -> Campaign:
    if event.who in state.characters:
        return _character(state, event.who, conditions=event.conditions)
    return replace(state, skirmish=_combatant(state.skirmish, event.who, conditions=event.conditions))


def _melee(state: SkirmishState) -> Melee:
    return state.fight or Melee()


def _ordered(fight: Melee, order: tuple[str, ...]) -> Melee:
    """Whoever `order` leaves out goes last."""
    present = (who for who in (*order, *fight.combatants) if who in fight.combatants)
    return replace(fight, order=tuple(dict.fromkeys(present)))


def _combatant(state: SkirmishState, who: str, **changes: Any) -> SkirmishState:
    fight = _melee(state)
    combatants = {**fight.combatants, who: replace(fight.combatants[who], **changes)}
    return replace(state, fight=replace(fight, combatants=combatants))


def _character(state: Campaign, who: str, **changes: Any) -> Campaign:
    return replace(state, characters={**state.characters, who: replace(state.characters[who], **changes)})


folds = Folds[Campaign](_own.within("skirmish"), _of_characters)
