"""Help from the living."""

from fractions import Fraction
from math import ceil

from katabasis.engine.events import EVERYONE
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Play
from katabasis.games.heroes.clock import UNITS
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.aftermath import end_fight, start_timers
from katabasis.games.heroes.death.rolls import d20, reaches, settle
from katabasis.games.heroes.death.rounds import change_death
from katabasis.games.heroes.items.rules import spend_talisman
from katabasis.games.heroes.lore import HIGH_SOULS, LOW_SOULS
from katabasis.games.heroes.roster import set_condition

HALF = Fraction(1, 2)
LEFT_ON_A_FAILURE = {"ours": Fraction(1, 4), "printed": Fraction(3, 4)}


def take_refuge(play: Play, move: m.TakeRefuge) -> None:
    play.tell(EVERYONE, e.RefugeSet(move.who, play.state.now + move.amount * UNITS[move.unit]))


def end_spent_refuges(play: Play) -> None:
    fight = play.state.death.fight
    for fighter in fight.fighters.values() if fight else ():
        if fighter.refuge_until is not None and fighter.refuge_until <= play.state.now:
            play.tell(EVERYONE, e.RefugeSet(fighter.who, None))


def spare_dying(play: Play, move: m.SpareDying) -> None:
    why = f"Death saves against Spare the Dying, DC {move.dc}"
    saved, thrown = settle(move.result, lambda: d20(play, why, move.his_bonus, move.dc), reaches)
    play.tell(EVERYONE, e.DyingSpared(move.who, saved, thrown))
    share = HALF if saved else LEFT_ON_A_FAILURE[play.state.settings.spare]
    change_death(play, hit_points=_share_of_death(play, share), save_bonus=move.his_bonus)


def ward_soul(play: Play, move: m.WardSoul) -> None:
    spend_talisman(play, move.holder)
    play.tell(EVERYONE, e.SoulWarded(move.who))
    change_death(play, hit_points=_share_of_death(play, HALF))


def _share_of_death(play: Play, share: Fraction) -> int:
    return ceil(play.state.death.ongoing.reaper.hit_points * share)


def resurrect(play: Play, move: m.Resurrect) -> None:
    who, death = move.who, play.state.death
    missing = death.spirit(who).missing
    if move.high and move.high not in missing:
        raise Refusal("illegal", f"{play.state.name(who)} is not missing the {move.high.capitalize()} soul.")
    willing = [soul for soul in missing if soul not in move.unwilling]
    high = [soul for soul in willing if soul in HIGH_SOULS]
    called = high if move.true else [move.high] if move.high else high[:1]
    play.tell(EVERYONE, e.HeroResurrected(who, move.true))
    for soul in willing:
        if soul in LOW_SOULS or soul in called:
            play.tell(EVERYONE, e.SoulReturned(who, soul))
    if death.fighter(who):
        end_fight(play, "banished", raised=who)
    set_condition(play, who, "alive")
    start_timers(play, who)
