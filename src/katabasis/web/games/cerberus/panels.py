"""The two views that take a fight to be solved: advice, and foes that would make a fair fight."""

from collections.abc import Mapping
from dataclasses import dataclass

from katabasis.engine import blanks
from katabasis.games.cerberus.game import GAME
from katabasis.games.cerberus.rules.advice import Counsel, Match, counsel, fair_foes, settled_leader
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import listed
from katabasis.games.cerberus.text.stakes import about_dominate, about_pull
from katabasis.web.controls import Control, Moves
from katabasis.web.regions import View

USUAL_CHANCE = 60
_WANTED = blanks.number("chance", "The chance", 1, 99)


@dataclass(frozen=True)
class Advice(View):
    template = "cerberus/panels/advice.html"
    aim: str
    chance: float | None
    """None against a hidden foe."""
    exact: bool
    leader: str
    play: str
    points: str
    supposes_agreement: bool
    supposes_no_pulls: bool
    stakes: tuple[str, ...]


@dataclass(frozen=True)
class NoAdvice(View):
    template = "cerberus/panels/no_advice.html"
    too_large: bool


@dataclass(frozen=True)
class Matches(View):
    template = "cerberus/panels/matches.html"
    invent: Control | None
    matches: tuple[Match, ...]


def advice(known: State, seat: str, args: Mapping[str, str]) -> Advice | NoAdvice:
    if not (best := counsel(known)):
        return NoAdvice(too_large=known.on_trial is not None)
    foes = listed(foe.name for foe in known.foes.values() if foe.key in best.play.foes)
    power = f" with {best.play.power or 'no power'}"
    against = f", against {foes}" if len(known.foes) > 1 else ""
    me, leader = known.heads.get(seat), known.heads[best.leader]
    stakes = (about_pull(known, me, leader, best.play), about_dominate(known, me)) if me else ()
    return Advice(
        aim="to win the whole fight" if foes else "here",
        chance=best.chance,
        exact=best.exact,
        leader=leader.name,
        play=f"{'leads, and should roll' if settled_leader(known) else 'should lead'}{power}{against}.",
        points=_points(best),
        supposes_agreement=known.control != "agree" and bool(foes),
        supposes_no_pulls=known.rivals,
        stakes=tuple(filter(None, stakes)),
    )


def _points(best: Counsel) -> str:
    loss = f"; pay a lost one from {best.loss.capitalize()}" if best.loss else ""
    return f"A won point goes best on {best.gain.capitalize()}{loss}." if best.gain else ""


def match(known: State, seat: str, args: Mapping[str, str]) -> Matches:
    wanted = int(str(_WANTED.read(args.get("chance", USUAL_CHANCE))))
    invent = Moves(GAME, known, seat, GAME.legal(known, seat), rolling=False).one("invent_foe")
    return Matches(invent, tuple(fair_foes(known, wanted / 100)) if invent else ())
