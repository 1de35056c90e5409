"""Carrying a willing soul, and what happens when it gets home."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.death.imbuing import souls_moved
from katabasis.games.heroes.lost import events as e
from katabasis.games.heroes.lost import moves as m
from katabasis.games.heroes.lost.places import said_of
from katabasis.games.heroes.lost.souls import is_orphan, spell_in_place
from katabasis.games.heroes.lost.state import LostSoul, Stage

rules = Rules[Campaign]()


@rules.add
def carry_soul(ruling: Ruling[Campaign], seat: str, move: m.CarrySoul) -> None:
    if move.carrier != ruling.state.death.search.souls[move.soul].carrier:
        ruling.tell(EVERYONE, e.SoulCarried(move.soul, move.carrier))


def leave_behind(ruling: Ruling[Campaign], soul: str) -> None:
    ruling.tell(EVERYONE, e.SoulCarried(soul, ""))


def bring_out(ruling: Ruling[Campaign], soul: str) -> None:
    """What a soul does in daylight: it goes home, or to its rest if its owner is dead."""
    if is_orphan(ruling.state, ruling.state.death.search.souls[soul]):
        ruling.tell(EVERYONE, e.SoulWentOn(soul, ruling.state.now))
    else:
        _knock(ruling, soul)


@rules.add
def bring_soul_home(ruling: Ruling[Campaign], seat: str, move: m.BringSoulHome) -> None:
    _knock(ruling, move.soul)


def _knock(ruling: Ruling[Campaign], soul: str) -> None:
    lost = ruling.state.death.search.souls[soul]
    if spell := spell_in_place(ruling.state, lost):
        ruling.tell(EVERYONE, e.SoulKeptWaiting(soul, spell.name))
    else:
        _come_home(ruling, lost)


def _come_home(ruling: Ruling[Campaign], lost: LostSoul) -> None:
    state = ruling.state
    spell = spell_in_place(state, lost)
    last_place = bool(spell and len(state.death.spirit(lost.who).spells[spell]) == 1)
    ruling.tell(
        EVERYONE, e.SoulCameHome(lost.id, state.now, last_place, "" if lost.who else _thanks(state, lost))
    )
    if lost.who:
        souls_moved(ruling, lost.who)


def _thanks(state: Campaign, lost: LostSoul) -> str:
    placed = state.death.search.placed.get(lost.id)
    tomb = next((one.key for one in state.shelves[::-1] if placed and one.key.id == placed.dungeon), None)
    return said_of(state, lost, tomb.stranger.home) if tomb and tomb.stranger else ""


@rules.add
def choose_soul(ruling: Ruling[Campaign], seat: str, move: m.ChooseSoul) -> None:
    lost = ruling.state.death.search.souls[move.soul]
    if move.keep == "spell" and (spell := spell_in_place(ruling.state, lost)):
        ruling.tell(EVERYONE, e.SoulWentOn(lost.id, ruling.state.now, spell.name))
    else:
        _come_home(ruling, lost)


@rules.add
def let_soul_go(ruling: Ruling[Campaign], seat: str, move: m.LetSoulGo) -> None:
    ruling.tell(EVERYONE, e.SoulWentOn(move.soul, ruling.state.now))


def stage_before(lost: LostSoul) -> Stage | None:
    match lost.stage:
        case "sought":
            return None
        case "met":
            return None if lost.who else "sought"
        case "willing":
            return "met"
        case "carried":
            return "willing"
        case "gone" if not lost.was_willing:
            return "met"
    return "carried" if lost.carrier else "willing"


@rules.add
def take_back_step(ruling: Ruling[Campaign], seat: str, move: m.TakeBackSoulStep) -> None:
    lost = ruling.state.death.search.souls[move.soul]
    ruling.tell(EVERYONE, e.SoulStepTakenBack(lost.id, stage_before(lost)))
    if lost.stage == "home" and lost.who and not ruling.state.death.spirit(lost.who).can_live:
        souls_moved(ruling, lost.who, [lost.soul])


@rules.add
def close_homecoming(ruling: Ruling[Campaign], seat: str, move: m.CloseHomecoming) -> None:
    ruling.tell(EVERYONE, e.HomecomingClosed())
