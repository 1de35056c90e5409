"""Hit points and conditions. A character's are open and outlast a fight. A monster's points are secret."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, MOST_HP
from katabasis.games.heroes.death.events import RisingTried
from katabasis.games.heroes.events import ConditionSet
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish import moves as m
from katabasis.games.heroes.skirmish.roll_call import (
    Health,
    conditions_of,
    foe_of,
    health_of,
    monster_name,
    onlookers,
    wounded,
)
from katabasis.games.heroes.skirmish.state import LONGEST_CONDITION, MOST_CONDITIONS
from katabasis.games.heroes.tomb import rules as delving
from katabasis.games.heroes.tomb.moves import SetMonster

rules = Rules[Campaign]()


@rules.add
def hurt(ruling: Ruling[Campaign], seat: str, move: m.Hurt) -> None:
    if was := health_of(ruling.state, move.who):
        _set(ruling, move.who, Health(max(was.hp - move.points, 0), was.most), -move.points)


@rules.add
def heal(ruling: Ruling[Campaign], seat: str, move: m.Heal) -> None:
    if was := health_of(ruling.state, move.who):
        gain = max(min(move.points, was.most - was.hp), 0)
        _set(ruling, move.who, Health(was.hp + gain, was.most), gain)


@rules.add
def heal_party(ruling: Ruling[Campaign], seat: str, move: m.HealParty) -> None:
    for who in wounded(ruling.state):
        heal(ruling, seat, m.Heal(who, MOST_HP))


@rules.add
def set_hit_points(ruling: Ruling[Campaign], seat: str, move: m.SetHitPoints) -> None:
    keep_hit_points(ruling, move.who, move.hp, move.most)


def keep_hit_points(ruling: Ruling[Campaign], who: str, hp: int | None, most: int | None) -> None:
    """What is None stays as it is, or at first follows the other. `hp` may pass `most`, for a while."""
    if hp is None and most is None:
        return
    was, character = health_of(ruling.state, who), ruling.state.characters.get(who)
    most = most or (was.most if was else hp) or 1
    if hp is None:
        down = character and character.condition not in ("alive", "retired")
        hp = min(was.hp, most) if was else 0 if down else most
    if Health(hp, most) != was:
        _set(ruling, who, Health(hp, most), 0)


def _set(ruling: Ruling[Campaign], who: str, now: Health, change: int) -> None:
    state = ruling.state
    if foe := foe_of(state, who):
        delving.rules.apply(ruling, GM, SetMonster(foe.id, now.hp))
    elif not (was := state.characters.get(who)):
        ruling.tell(GM_ONLY, e.MonsterPointsSet(who, monster_name(state, who), *now, change))
    else:
        ruling.tell(EVERYONE, e.HitPointsSet(who, *now, change))
        if ruling.state.characters[who].dropped and not was.dropped:
            ruling.tell(EVERYONE, e.HeroDropped(who))
        if now.hp and was.condition == "stable":
            _get_up(ruling, who)


def _get_up(ruling: Ruling[Campaign], who: str) -> None:
    if ruling.state.death.spirit(who).owes_rising:
        ruling.tell(EVERYONE, RisingTried(who, True, None))
    ruling.tell(EVERYONE, ConditionSet(who, "alive"))


@rules.add
def add_condition(ruling: Ruling[Campaign], seat: str, move: m.AddCondition) -> None:
    had = conditions_of(ruling.state, move.who)
    gained = tuple(word for word in _words(move.condition) if word not in had)
    if any(len(word) > LONGEST_CONDITION for word in gained):
        raise Refusal("too_long", f"A condition may be at most {LONGEST_CONDITION} characters.")
    if len(had + gained) > MOST_CONDITIONS:
        raise Refusal("too_many", f"Nobody has more than {MOST_CONDITIONS} conditions. Take one off first.")
    if gained:
        _write(ruling, move.who, had + gained, gained, ())


@rules.add
def remove_condition(ruling: Ruling[Campaign], seat: str, move: m.RemoveCondition) -> None:
    had = conditions_of(ruling.state, move.who)
    if lost := tuple(word for word in _words(move.condition) if word in had):
        _write(ruling, move.who, tuple(word for word in had if word not in lost), (), lost)


def _words(text: str) -> list[str]:
    return list(dict.fromkeys(" ".join(word.lower().split()) for word in text.split(",") if word.strip()))


def _write(
    ruling: Ruling[Campaign], who: str, now: tuple[str, ...], gained: tuple[str, ...], lost: tuple[str, ...]
) -> None:
    state = ruling.state
    ruling.tell(onlookers(state, who), e.ConditionsWritten(who, monster_name(state, who), now, gained, lost))
