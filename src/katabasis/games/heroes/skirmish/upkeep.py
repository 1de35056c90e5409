"""After any move, hit points and the fight keep up with what it did to characters and to the dungeon."""

from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.events import ConditionSet
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish.order import leave
from katabasis.games.heroes.skirmish.roll_call import foe_of, health_of, onlookers


def keep_up(ruling: Ruling[Campaign]) -> None:
    for who in dict.fromkeys(event.who for event, _ in ruling.entries if isinstance(event, ConditionSet)):
        _follow_condition(ruling, who)
    if fight := ruling.state.skirmish.fight:
        gone = [who for who, stats in fight.stats.items() if stats.foe and not foe_of(ruling.state, who)]
        # Whoever has the turn goes last, so that it passes to someone who stays.
        for who in sorted(gone, key=lambda who: who == fight.turn):
            leave(ruling, who)
        for one in ruling.state.skirmish.ongoing.monsters:
            if (health := health_of(ruling.state, one.id)) and one.down == bool(health.hp):
                ruling.tell(onlookers(ruling.state, one.id), e.MonsterDowned(one.id, one.name, not one.down))


def _follow_condition(ruling: Ruling[Campaign], who: str) -> None:
    one = ruling.state.characters[who]
    if one.hp is None or one.condition == "retired":
        return
    if (hp := max(one.hp, 1) if one.condition == "alive" else 0) != one.hp:
        ruling.tell(EVERYONE, e.HitPointsFollowed(who, hp))
