"""Someone died: their Fates have their say, and then Death comes."""

from math import ceil

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.aftermath import set_timer
from katabasis.games.heroes.death.moves import SomeoneDied, SummonDeath
from katabasis.games.heroes.death.rolls import roll
from katabasis.games.heroes.death.state import MOST_HIT_POINTS, Reaper
from katabasis.games.heroes.death.threats import coming, hardening_for, hit_dice_of
from katabasis.games.heroes.fates.verdict import fated_deaths, fulfil, nag, verdict
from katabasis.games.heroes.roster import set_condition

rules = Rules[Campaign]()


@rules.add
def someone_died(ruling: Ruling[Campaign], seat: str, move: SomeoneDied) -> None:
    state, who, fate = ruling.state, move.who, move.fate or ""
    if fate and all(one.id != fate for one in fated_deaths(state, who)):
        raise Refusal("illegal", f"That is not one of {state.name(who)}'s fated deaths.")
    said = verdict(state, who, fate)
    match move.outcome or ("spared" if said.spared else "fight" if state.settings.death else "dead"):
        case "spared":
            ruling.tell(GM_ONLY, e.FellWithoutFight(who, True, "", move.where))
            nag(ruling, who)
            _stop_spent_timers(ruling, who)
            if state.settings.death:
                _meet_death(ruling, who)
        case "dead":
            ruling.tell(GM_ONLY, e.FellWithoutFight(who, False, fate, move.where))
            set_condition(ruling, who, "dead")
            fulfil(ruling, fate)
        case "fight":
            now = state.death.fight.round if state.death.fight else 0
            ruling.tell(EVERYONE, e.HeroFell(who, move.where, now + 1))
            set_condition(ruling, who, "fallen")
            if fate:
                ruling.tell(GM_ONLY, e.FatedDeathFaced(who, fate, said.stance))
            if now:
                _come_late(ruling, who)


@rules.add
def summon_death(ruling: Ruling[Campaign], seat: str, move: SummonDeath) -> None:
    he = coming(ruling.state)
    hit_points = move.hit_points or _roll_hit_dice(ruling, move.hit_dice or he.hit_dice, he.doubled)
    left = ceil(hit_points / 2**ruling.state.death.ongoing.halvings)
    ruling.tell(EVERYONE, e.DeathRoundBegan(1))
    ruling.tell(GM_ONLY, e.DeathChanged(Reaper(max(left, 1), hit_points, he.armour, he.hardening)))
    for who in ruling.state.death.ongoing.fighters:
        _meet_death(ruling, who)


def _stop_spent_timers(ruling: Ruling[Campaign], who: str) -> None:
    """The want of a soul has had its try, and their Fate has outlasted it."""
    for soul, gap in ruling.state.death.spirit(who).gaps.items():
        if gap.fatal_at is not None and gap.fatal_at <= ruling.state.now:
            set_timer(ruling, who, soul, None)


def _come_late(ruling: Ruling[Campaign], who: str) -> None:
    fight = ruling.state.death.ongoing
    was = fight.reaper
    gain = _roll_hit_dice(ruling, max(hit_dice_of(ruling.state, who) // 2, 1), fight.fighters[who].defiant)
    hit_points = min(was.hit_points + gain, MOST_HIT_POINTS)
    harder = max(hardening_for(ruling.state, who) - was.hardening, 0)
    grown = replace(
        was,
        hit_points=hit_points,
        most=max(was.most, hit_points),
        armour=min(was.armour + harder, MOST_HIT_POINTS),
        hardening=was.hardening + harder,
    )
    ruling.tell(GM_ONLY, e.DeathChanged(grown))
    _meet_death(ruling, who)


def _roll_hit_dice(ruling: Ruling[Campaign], count: int, doubled: bool) -> int:
    sides = ruling.state.settings.death_die
    total = sum(roll(ruling, count, sides, "Death's hit dice"))
    ruling.tell(GM_ONLY, e.DeathRolledHitDice(count, sides, total, doubled))
    return total * 2 if doubled else total


def _meet_death(ruling: Ruling[Campaign], who: str) -> None:
    if ruling.state.death.spirit(who).spell_in("mineral"):
        ruling.tell(gm_and(who), e.ErasureSaveOwed(who))
