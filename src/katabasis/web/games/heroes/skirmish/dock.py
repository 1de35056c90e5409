"""The next thing to do in a fight, under the thumb."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.skirmish.roll_call import bonus_of, name_of, neighbour, unseen_before
from katabasis.games.heroes.skirmish.state import Melee
from katabasis.web.controls import Control
from katabasis.web.games.heroes.banner import soul_acts, soul_news
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class GmDock(View):
    template = "heroes/skirmish/gm_dock.html"
    round: int
    now: str
    unseen: tuple[str, ...]
    coming: str
    unrolled: int
    die: int
    back: Control | None
    onward: Control | None


@dataclass(frozen=True)
class PlayerDock(View):
    template = "heroes/skirmish/player_dock.html"
    id: str
    news: str
    mine: bool
    tended: bool
    end_turn: Control | None
    die: int
    bonus: int
    roll_initiative: Control | None
    set_initiative: Control | None


def dock(look: Look[Campaign], fight: Melee) -> View | None:
    known, moves = look.known, look.moves
    if look.seat == GM:
        after = neighbour(known) if fight.round else None
        return GmDock(
            round=fight.round,
            now=turn_news(look, fight),
            unseen=tuple(one.name for one in unseen_before(known)),
            coming=name_of(known, after[1]) if after else "",
            unrolled=sum(one.initiative is None for one in fight.in_order),
            die=known.skirmish.die,
            back=moves.one("previous_turn"),
            onward=moves.one("next_turn"),
        )
    if look.seat not in known.characters:
        return None
    owed = owes_initiative(look, fight)
    return PlayerDock(
        id=look.seat,
        news=turn_news(look, fight),
        mine=owed or fight.turn == look.seat or soul_acts(look),
        tended=moves.one("set_hit_points") is not None,
        end_turn=moves.one("end_turn"),
        die=known.skirmish.die,
        bonus=bonus_of(known, look.seat),
        roll_initiative=moves.one("roll_initiative") if owed else None,
        set_initiative=moves.one("set_initiative"),
    )


def owes_initiative(look: Look[Campaign], fight: Melee) -> bool:
    me = fight.combatants.get(look.seat)
    return bool(me and me.initiative is None and not fight.round)


def turn_news(look: Look[Campaign], fight: Melee) -> str:
    if news := soul_news(look):
        return news
    if not fight.round:
        return "Roll for initiative" if owes_initiative(look, fight) else "Rolling for initiative"
    if not fight.turn:
        return "Nobody’s turn"
    if fight.turn == look.seat:
        return "Your turn"
    after = neighbour(look.known)
    warning = ". You are next" if after and after[1] == look.seat else ""
    return f"{name_of(look.known, fight.turn)}’s turn{warning}"
