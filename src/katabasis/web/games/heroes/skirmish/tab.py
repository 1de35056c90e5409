"""The Fight tab: between fights a way to start one, the party's health and the dice; in one, the order."""

from collections import Counter
from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.skirmish.roll_call import foes_at_hand
from katabasis.games.heroes.skirmish.state import Combatant, Melee
from katabasis.web.controls import Control
from katabasis.web.games.heroes.skirmish.dice import dice_regions
from katabasis.web.games.heroes.skirmish.dock import dock
from katabasis.web.games.heroes.skirmish.rows import turn_row
from katabasis.web.games.heroes.skirmish.vitals import tending
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Peace(View):
    template = "heroes/skirmish/peace.html"
    start: Control | None
    at_hand: str
    party: tuple[str, ...]
    rest: Control | None


@dataclass(frozen=True)
class Fighting(View):
    template = "heroes/skirmish/fighting.html"
    round: int
    order: tuple[str, ...]
    sheets: tuple[str, ...]
    """In the order of joining, since a sheet that was moved while open would shut."""
    send_in: Control | None
    at_hand: str
    joiners: tuple[tuple[str, Control], ...]
    end: Control | None
    won: bool
    may_roll: bool


def regions(look: Look[Campaign]) -> Regions:
    known, fight = look.known, look.known.skirmish.fight
    listed = fight.in_order if fight else [Combatant(who) for who in known.party_ids]
    sheets = tuple(dict.fromkeys([*(fight.combatants if fight else known.party_ids), look.seat]))
    return {
        "tab": _fighting(look, fight, sheets) if fight else _peace(look),
        "tab-dock": dock(look, fight) if fight else None,
        **{f"turn-{one.id}": turn_row(look, one) for one in listed},
        **{f"tending-{who}": tending(look, who) for who in sheets},
        **dice_regions(look),
    }


def at_hand(look: Look[Campaign]) -> str:
    """The dungeon's monsters that are up and not fighting, as "Skeleton × 3, Ghoul"."""
    kinds = Counter(look.known.tomb.monster(foe.kind).name for foe in foes_at_hand(look.known))
    return ", ".join(f"{name} × {number}" if number > 1 else name for name, number in kinds.items())


def _peace(look: Look[Campaign]) -> Peace:
    moves = look.moves
    return Peace(
        moves.one("start_fight"), at_hand(look), tuple(look.known.party_ids), moves.one("heal_party")
    )


def _fighting(look: Look[Campaign], fight: Melee, sheets: tuple[str, ...]) -> Fighting:
    known, moves = look.known, look.moves
    joiners = ((one.name, moves.filled("join_fight", who=one.id)) for one in known.party)
    return Fighting(
        round=fight.round,
        order=fight.order,
        sheets=sheets,
        send_in=moves.one("send_in_monsters"),
        at_hand=at_hand(look),
        joiners=tuple((name, move) for name, move in joiners if move),
        end=moves.one("end_fight"),
        may_roll=moves.one("roll_dice") is not None,
        won=look.seat == GM and bool(fight.monsters) and all(one.down for one in fight.monsters),
    )
