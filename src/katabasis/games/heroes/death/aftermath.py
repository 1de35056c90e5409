"""Leaving the fight, and coming back to the body."""

from collections.abc import Iterable, Mapping

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Condition
from katabasis.games.heroes.clock import UNITS
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.moves import CloseAftermath, LeaveFight, TryToRise
from katabasis.games.heroes.death.rolls import ORDINARY_SCORE, d20, learn, roll, settle
from katabasis.games.heroes.death.spirit import MOST_WINS
from katabasis.games.heroes.death.state import Ending
from katabasis.games.heroes.fates.verdict import fulfil
from katabasis.games.heroes.lore import SOULS, SoulName
from katabasis.games.heroes.roster import set_condition

TIMERS: Mapping[SoulName, str] = {"vegetable": "hours", "mineral": "minutes"}

rules = Rules[Campaign]()


@rules.add
def take_out_of_fight(ruling: Ruling[Campaign], seat: str, move: LeaveFight) -> None:
    leave_fight(ruling, move.who, move.condition)


def leave_fight(ruling: Ruling[Campaign], who: str, condition: Condition) -> None:
    fate = ruling.state.death.ongoing.fighters[who].fate
    ruling.tell(EVERYONE, e.FightLeft(who))
    set_condition(ruling, who, condition)
    if condition in ("alive", "stable"):
        start_timers(ruling, who)
    else:
        fulfil(ruling, fate)
    if not ruling.state.death.ongoing.fighters:
        ruling.tell(EVERYONE, e.FightEnded("over"))


def release_those_not_fallen(ruling: Ruling[Campaign]) -> None:
    """However someone's condition came to change, only the fallen fight Death."""
    state = ruling.state
    for who in state.death.fight.fighters if state.death.fight else ():
        if state.characters[who].condition != "fallen":
            ruling.tell(EVERYONE, e.FallWithdrawn(who))
    if (fight := ruling.state.death.fight) and not fight.fighters:
        ruling.tell(EVERYONE, e.FightEnded("over"))


def end_fight(ruling: Ruling[Campaign], ending: Ending, raised: str = "") -> None:
    """`raised` is the target of the resurrection that banished him, who needs no roll."""
    fighters = ruling.state.death.ongoing.fighters
    ruling.tell(EVERYONE, e.FightEnded(ending))
    for who in fighters:
        if who == raised or ruling.state.characters[who].condition != "fallen":
            continue
        spirit = ruling.state.death.spirit(who)
        if not spirit.high and not spirit.low:
            set_condition(ruling, who, "dead")
            continue
        if ending == "beaten":
            ruling.tell(EVERYONE, e.WinsSet(who, min(spirit.wins + 1, MOST_WINS)))
        return_to_body(ruling, who)


def return_to_body(ruling: Ruling[Campaign], who: str) -> None:
    if not ruling.state.death.spirit(who).can_live:
        set_condition(ruling, who, "empty")
        return
    set_condition(ruling, who, "stable")
    ruling.tell(EVERYONE, e.RisingOwed(who))
    start_timers(ruling, who)


def start_timers(ruling: Ruling[Campaign], who: str, among: Iterable[SoulName] = SOULS) -> None:
    for soul in ruling.state.death.spirit(who).missing:
        if soul in TIMERS and soul in among:
            why = f"The {TIMERS[soul]} left to {ruling.state.name(who)} with no {soul.capitalize()} soul"
            set_timer(ruling, who, soul, sum(roll(ruling, 1, 6, why)) * UNITS[TIMERS[soul]])


def set_timer(ruling: Ruling[Campaign], who: str, soul: SoulName, minutes: int | None) -> None:
    ruling.tell(
        EVERYONE, e.SoulTimerSet(who, soul, minutes or 0, ruling.state.now + minutes if minutes else None)
    )


@rules.add
def try_to_rise(ruling: Ruling[Campaign], seat: str, move: TryToRise) -> None:
    score = learn(ruling, move.who, constitution=move.constitution).constitution or ORDINARY_SCORE
    why = f"{ruling.state.name(move.who)} rises on a roll under {score}"
    rose, thrown = settle(move.result, lambda: d20(ruling, why, 0, score), lambda thrown: thrown.kept < score)
    ruling.tell(EVERYONE, e.RisingTried(move.who, rose, thrown))
    if rose:
        set_condition(ruling, move.who, "alive")


@rules.add
def close_aftermath(ruling: Ruling[Campaign], seat: str, move: CloseAftermath) -> None:
    ruling.tell(EVERYONE, e.AftermathClosed())
