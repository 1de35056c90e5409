"""Leaving the fight, and coming back to the body."""

from collections.abc import Iterable, Mapping

from katabasis.engine.events import EVERYONE
from katabasis.games.heroes.campaign import Play
from katabasis.games.heroes.character import Condition
from katabasis.games.heroes.clock import UNITS
from katabasis.games.heroes.death import events as e
from katabasis.games.heroes.death.moves import TryToRise
from katabasis.games.heroes.death.rolls import ORDINARY_SCORE, d20, learn, roll, settle
from katabasis.games.heroes.death.spirit import MOST_WINS
from katabasis.games.heroes.death.state import Ending
from katabasis.games.heroes.fates.verdict import fulfil
from katabasis.games.heroes.lore import SOULS, SoulName
from katabasis.games.heroes.roster import set_condition

TIMERS: Mapping[SoulName, str] = {"vegetable": "hours", "mineral": "minutes"}


def leave_fight(play: Play, who: str, condition: Condition) -> None:
    fate = play.state.death.ongoing.fighters[who].fate
    play.tell(EVERYONE, e.FightLeft(who))
    set_condition(play, who, condition)
    if condition in ("alive", "stable"):
        start_timers(play, who)
    else:
        fulfil(play, fate)
    if not play.state.death.ongoing.fighters:
        play.tell(EVERYONE, e.FightEnded("over"))


def end_fight(play: Play, ending: Ending, raised: str = "") -> None:
    """`raised` is the target of the resurrection that banished him, who needs no roll."""
    fighters = play.state.death.ongoing.fighters
    play.tell(EVERYONE, e.FightEnded(ending))
    for who in fighters:
        if who == raised:
            continue
        spirit = play.state.death.spirit(who)
        if not spirit.high and not spirit.low:
            set_condition(play, who, "dead")
            continue
        if ending == "beaten":
            play.tell(EVERYONE, e.WinsSet(who, min(spirit.wins + 1, MOST_WINS)))
        return_to_body(play, who)


def return_to_body(play: Play, who: str) -> None:
    if not play.state.death.spirit(who).can_live:
        set_condition(play, who, "empty")
        return
    set_condition(play, who, "stable")
    play.tell(EVERYONE, e.RisingOwed(who))
    start_timers(play, who)


def start_timers(play: Play, who: str, among: Iterable[SoulName] = SOULS) -> None:
    for soul in play.state.death.spirit(who).missing:
        if soul in TIMERS and soul in among:
            why = f"The {TIMERS[soul]} left to {play.state.name(who)} with no {soul.capitalize()} soul"
            set_timer(play, who, soul, sum(roll(play, 1, 6, why)) * UNITS[TIMERS[soul]])


def set_timer(play: Play, who: str, soul: SoulName, minutes: int | None) -> None:
    play.tell(
        EVERYONE, e.SoulTimerSet(who, soul, minutes or 0, play.state.now + minutes if minutes else None)
    )


def try_to_rise(play: Play, move: TryToRise) -> None:
    score = learn(play, move.who, constitution=move.constitution).constitution or ORDINARY_SCORE
    why = f"{play.state.name(move.who)} rises on a roll under {score}"
    rose, thrown = settle(move.result, lambda: d20(play, why, 0, score), lambda thrown: thrown.kept < score)
    play.tell(EVERYONE, e.RisingTried(move.who, rose, thrown))
    if rose:
        set_condition(play, move.who, "alive")
