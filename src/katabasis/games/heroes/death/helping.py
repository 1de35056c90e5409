"""Help from the living."""

from fractions import Fraction
from math import ceil

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.clock import UNITS
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death import moves as m
from katabasis.games.heroes.death.aftermath import end_fight, start_timers
from katabasis.games.heroes.death.rolls import d20, reaches, settle
from katabasis.games.heroes.death.rounds import change_death
from katabasis.games.heroes.lore import HIGH_SOULS, LOW_SOULS
from katabasis.games.heroes.roster import set_condition

HALF = Fraction(1, 2)
LEFT_ON_A_FAILURE = {"ours": Fraction(1, 4), "printed": Fraction(3, 4)}

rules = Rules[Campaign]()


@rules.add
def take_refuge(ruling: Ruling[Campaign], seat: str, move: m.TakeRefuge) -> None:
    ruling.tell(EVERYONE, e.RefugeSet(move.who, ruling.state.now + move.amount * UNITS[move.unit]))


@rules.add
def leave_refuge(ruling: Ruling[Campaign], seat: str, move: m.LeaveRefuge) -> None:
    ruling.tell(EVERYONE, e.RefugeSet(move.who, None))


@rules.add
def spare_dying(ruling: Ruling[Campaign], seat: str, move: m.SpareDying) -> None:
    why = f"Death saves against Spare the Dying, DC {move.dc}"
    saved, thrown = settle(move.result, lambda: d20(ruling, why, move.his_bonus, move.dc), reaches)
    ruling.tell(EVERYONE, e.DyingSpared(move.who, saved, thrown))
    share = HALF if saved else LEFT_ON_A_FAILURE[ruling.state.settings.spare]
    change_death(ruling, hit_points=_share_of_death(ruling, share), save_bonus=move.his_bonus)


def halve_death(ruling: Ruling[Campaign]) -> None:
    change_death(ruling, hit_points=_share_of_death(ruling, HALF))


def _share_of_death(ruling: Ruling[Campaign], share: Fraction) -> int:
    return ceil(ruling.state.death.ongoing.reaper.hit_points * share)


@rules.add
def resurrect(ruling: Ruling[Campaign], seat: str, move: m.Resurrect) -> None:
    who, death = move.who, ruling.state.death
    missing = death.spirit(who).missing
    if move.high and move.high not in missing:
        raise Refusal(
            "illegal", f"{ruling.state.name(who)} is not missing the {move.high.capitalize()} soul."
        )
    willing = [soul for soul in missing if soul not in move.unwilling]
    high = [soul for soul in willing if soul in HIGH_SOULS]
    called = high if move.true else [move.high] if move.high else high[:1]
    ruling.tell(EVERYONE, e.HeroResurrected(who, move.true))
    for soul in willing:
        if soul in LOW_SOULS or soul in called:
            ruling.tell(EVERYONE, e.SoulReturned(who, soul))
    if death.fighter(who):
        end_fight(ruling, "banished", raised=who)
    set_condition(ruling, who, "alive")
    start_timers(ruling, who)
