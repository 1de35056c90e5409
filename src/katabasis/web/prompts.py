"""What the table itself has to say above the game, and what it asks for in place of the game's dock."""

from dataclasses import dataclass
from typing import Any

from katabasis.engine.manners import Manners
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.people import may_sit
from katabasis.web.places import Place
from katabasis.web.regions import View

MOST_KEYS = 20


@dataclass(frozen=True)
class Prompts(View):
    template = "table/prompts.html"
    base: str
    trouble: str
    moved_on: bool
    open_seats: tuple[Place, ...]
    watching: bool
    gm_gives_seats: bool
    empty_seats: tuple[str, ...]
    seated: bool
    minded: Place | None
    acting_for: Place | None


@dataclass(frozen=True)
class Throw:
    count: int
    sides: int
    why: str
    hint: str
    keys: tuple[int, ...]
    type_dice: Control


@dataclass(frozen=True)
class RealDice(View):
    template = "table/real_dice.html"
    revision: int
    roller: str
    throw: Throw | None
    roll_for_me: Control | None
    cancel: Control | None


@dataclass(frozen=True)
class Again(View):
    template = "table/again.html"
    url: str
    label: str
    may_change: bool


def prompts(look: Look[Any], trouble: str) -> Prompts:
    game, own = look.game, look.places.get(look.seat)
    free = [place for place in look.places.values() if not (place.taken or place.mine)]
    open_seats = [place for place in free if may_sit(look, place)]
    arriving = not (look.mine or look.tv or look.over)
    may_fill = look.host and game.has_bots and not look.over
    minded = own if own and own.bot and not look.over else None
    return Prompts(
        base=look.base,
        trouble=trouble,
        moved_on=bool(look.card.sequel) and not look.over,
        open_seats=tuple(sorted(open_seats, key=lambda place: place.bot)) if arriving else (),
        gm_gives_seats=game.referee_knows_all,
        watching=arriving and not open_seats,
        empty_seats=tuple(place.title for place in free if may_fill and not place.bot),
        seated=bool(look.mine),
        minded=minded,
        acting_for=own if own and own.stand_in and not minded else None,
    )


def table_dock(look: Look[Any], manners: Manners, revision: int) -> View | None:
    if roller := manners.roller_known_to(look.seat):
        roll_for_me, cancel = look.moves.one("roll_for_me"), look.moves.one("cancel_roll")
        return RealDice(revision, look.places[roller].title, _throw(look, manners), roll_for_me, cancel)
    if look.over and (look.mine or look.host or look.card.sequel):
        url = f"{look.base}/again" + ("?tv=1" if look.tv else "")
        return Again(
            url,
            "Join the next game" if look.card.sequel else "Play again",
            look.host and not look.card.sequel,
        )
    return None


def _throw(look: Look[Any], manners: Manners) -> Throw | None:
    roll, type_dice = manners.roll_seen_by(look.seat), look.moves.one("type_dice")
    if not (roll and type_dice):
        return None
    hint = "Such as 0 6 9 (0 is ten)" if roll.sides == 10 else "Spaces between dice"
    keys = tuple(range(1, roll.sides + 1)) if roll.sides <= MOST_KEYS else ()
    return Throw(roll.count, roll.sides, roll.why, hint, keys, type_dice)
