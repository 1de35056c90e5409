"""What someone's Fates say when they would die, and how a Fate ends."""

from dataclasses import dataclass
from typing import Literal

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.death.events import FellWithoutFight
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.losses import owe
from katabasis.games.heroes.fates.moves import EndFate, KeepFates, StrikeDown, TickComplication
from katabasis.games.heroes.fates.state import Ending, Fate, Stance
from katabasis.games.heroes.roster import set_condition

_AGAINST_DEATH = {
    "accepting": "They accepted it, so the fight is an ordinary one.",
    "avoiding": "They avoided it: Death is twice as strong, and they save against him at disadvantage.",
    "drastic": "They did something drastic to dodge it: Death is twice as strong, uses both Rends each turn "
    "and carries a splendid sword, and they save against him at disadvantage.",
}
_WITHOUT_DEATH = {
    "accepting": "They accepted it: normal death saves.",
    "avoiding": "They avoided it: death saves at disadvantage.",
    "drastic": "They did something drastic to dodge it: instant death.",
}

rules = Rules[Campaign]()


@dataclass(frozen=True)
class Verdict:
    """For the GM alone. `stance` is empty unless this is the fated death."""

    spared: bool
    stance: Stance | Literal[""]
    reason: str


def fated_deaths(known: Campaign, who: str) -> list[Fate]:
    return [fate for fate in known.fates.of(who) if fate.kind == "death"]


def verdict(known: Campaign, who: str, fits: str = "") -> Verdict:
    """`fits` is the fated death that the GM judges to fit the circumstances, if one does."""
    name, fates = known.name(who), known.fates.of(who)
    if not fates:
        return Verdict(False, "", f"{name} has no open Fate.")
    if any(fate.kind == "quest" for fate in fates):
        return Verdict(True, "", f"{name} cannot die with a fated quest still open.")
    fate = next((fate for fate in fates if fate.id == fits), None)
    if not fate:
        return Verdict(True, "", f"{name} is fated to die another way.")
    if fate.twist and fate.waiting:
        return Verdict(True, "", f"It cannot come yet, for this is not ticked off: {fate.twist.text}")
    if fate.twist and fate.twist.ending == "missed":
        return Verdict(True, "", f"{name} comes within a hair of it and lives. End the Fate as a near miss.")
    if known.settings.death:
        how = _AGAINST_DEATH[fate.stance]
    else:
        how = _WITHOUT_DEATH[fate.stance] if known.settings.fates == "birth" else "Nothing protects them."
    return Verdict(False, fate.stance, f"This is {name}'s fated death. {how}")


def nag(ruling: Ruling[Campaign], who: str) -> None:
    if ruling.state.settings.death:
        ruling.tell(gm_and(who), e.DeathNagged(who, ruling.dice.pick(ruling.state.fates.lore.nags)))
    set_condition(ruling, who, "stable")
    owe(ruling, who, "death")


def fulfil(ruling: Ruling[Campaign], key: str) -> None:
    """They have died of it. The GM may have ended it while the fight went on."""
    if key in ruling.state.fates.open:
        _end(ruling, key, "fulfilled", tell=True)


@rules.add
def tick_complication(ruling: Ruling[Campaign], seat: str, move: TickComplication) -> None:
    who = ruling.state.fates.open[move.fate].who
    ruling.tell(GM_ONLY, e.ComplicationTicked(who, move.fate, move.ticked))


@rules.add
def end_fate(ruling: Ruling[Campaign], seat: str, move: EndFate) -> None:
    _end(ruling, move.fate, move.ending, tell=move.tell)


def _end(ruling: Ruling[Campaign], key: str, ending: Ending, *, tell: bool) -> None:
    fates = ruling.state.fates
    fate = fates.open[key]
    doomed = fates.lot(fate.who).nothing_left and len(fates.of(fate.who)) == 1 and ending != "destroyed"
    ruling.tell(GM_ONLY, e.FateEnded(fate.who, key, fate.truth, ending, doomed))
    if tell and fate.told:
        ruling.tell(gm_and(fate.who), e.OmenEnded(fate.who, fate.omen, ending))


@rules.add
def strike_down(ruling: Ruling[Campaign], seat: str, move: StrikeDown) -> None:
    who = ruling.state.fates.open[move.fate].who
    ruling.tell(EVERYONE, e.GodsStruck(who, move.how))
    if move.dies:
        ruling.tell(GM_ONLY, FellWithoutFight(who, False, move.fate))
        fulfil(ruling, move.fate)
        set_condition(ruling, who, "dead")


def soul_changed(ruling: Ruling[Campaign], who: str) -> None:
    if ruling.state.fates.of(who):
        ruling.tell(GM_ONLY, e.FatesShaken(who, True))


@rules.add
def keep_fates(ruling: Ruling[Campaign], seat: str, move: KeepFates) -> None:
    ruling.tell(GM_ONLY, e.FatesShaken(move.who, False))
