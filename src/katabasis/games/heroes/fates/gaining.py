"""Gaining a Fate: by the check at a new level, at birth, or because the GM says so."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling
from katabasis.engine.refusal import Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, HIGHEST_LEVEL, gm_and
from katabasis.games.heroes.events import LevelSet
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.moves import CHANCE, FATELESS, ChangeFate, DecideFate, LevelUp
from katabasis.games.heroes.fates.oracle import reveal
from katabasis.games.heroes.fates.spinning import Spinning
from katabasis.games.heroes.fates.state import MOST_OPEN, Check
from katabasis.games.heroes.roster import set_luck

rules = Rules[Campaign]()


@rules.add
def level_up(ruling: Ruling[Campaign], seat: str, move: LevelUp) -> None:
    if ruling.state.characters[move.who].level >= HIGHEST_LEVEL:
        raise Refusal("too_many", f"The highest level is {HIGHEST_LEVEL}.")
    set_luck(ruling, move.who, move.luck)
    character = ruling.state.characters[move.who]
    level, luck = character.level + 1, character.luck or 0
    ruling.tell(EVERYONE, LevelSet(move.who, level))
    already = len(ruling.state.fates.of(move.who))
    if ruling.state.settings.fates != "levels" or already >= MOST_OPEN:
        return
    faces: tuple[int, ...] = ()
    fated = move.check == "fated"
    if move.check == "roll":
        why = f"{character.name}'s Fate check at level {level}."
        faces = ruling.dice.roll(already + 1, 10, who=GM, why=why, audience=GM_ONLY)
        fated = max(faces) - (0 if already else abs(luck)) <= level
    audience = GM_ONLY if move.secret else gm_and(move.who)
    ruling.tell(audience, e.FateChecked(move.who, Check(level, luck, faces, fated, move.secret)))
    if fated:
        ruling.tell(GM_ONLY, e.FateDecided(Spinning(ruling, move.who).fate(_next_id(ruling), move.result)))


@rules.add
def decide_fate(ruling: Ruling[Campaign], seat: str, move: DecideFate) -> None:
    if len(ruling.state.fates.of(move.who)) >= MOST_OPEN:
        raise Refusal("too_many", f"A character can have at most {MOST_OPEN} open Fates. End one first.")
    spinning = Spinning(ruling, move.who, move.riddling, move.twist)
    result = (
        spinning.by_chance() if move.result == CHANCE else None if move.result == FATELESS else move.result
    )
    if ruling.state.settings.fates == "birth":
        audience = GM_ONLY if move.keep_back else gm_and(move.who)
        ruling.tell(audience, e.DestinySettled(move.who, result is not None))
    if result:
        fate = spinning.fate(_next_id(ruling), result, move.truth)
        ruling.tell(GM_ONLY, e.FateDecided(fate))
        if not move.keep_back:
            reveal(ruling, fate.id)


@rules.add
def change_fate(ruling: Ruling[Campaign], seat: str, move: ChangeFate) -> None:
    """The player keeps whatever they heard of the old one, and hears nothing of the new."""
    who = ruling.state.fates.open[move.fate].who
    fate = Spinning(ruling, who, move.riddling, move.twist).fate(move.fate, move.result, move.truth)
    ruling.tell(GM_ONLY, e.FateChanged(fate))


def _next_id(ruling: Ruling[Campaign]) -> str:
    return f"fate-{ruling.state.fates.decided + 1}"
