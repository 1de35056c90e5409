"""What a player has heard of their own Fates."""

from dataclasses import dataclass
from typing import Literal

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.games.heroes.fates.state import Lot, Omen
from katabasis.games.heroes.fates.text import ENDINGS
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fates.threads import CheckLine, check_line
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

Outlook = Literal["fateless", "unspoken", "foretold", ""]


@dataclass(frozen=True)
class Spoken(View):
    """The player's page and the GM's preview both draw this."""

    template = "heroes/fates/omen.html"
    speaker: str
    words: str
    ending: str


@dataclass(frozen=True)
class Omens(View):
    template = "heroes/fates/omens.html"
    numbered: tuple[tuple[int, Spoken], ...]


@dataclass(frozen=True)
class OwnThread(View):
    template = "heroes/fates/player.html"
    name: str
    check: CheckLine | None
    outlook: Outlook
    nag: str
    lost: tuple[str, ...]
    nothing_left: bool
    from_birth: bool
    declare: Control | None


def spoken(omen: Omen) -> Spoken:
    return Spoken(omen.speaker, omen.words, ENDINGS[omen.ending].capitalize() if omen.ending else "")


def player_regions(look: Look[Campaign], me: Character) -> Regions:
    known, lot = look.known, look.known.fates.lot(me.id)
    if_fated = "A Fate was decided." if lot.omens else "A Fate is decided. Only an oracle can tell you what."
    thread = OwnThread(
        name=me.name,
        check=check_line(known, str(lot.check.level), lot.check, if_fated) if lot.check else None,
        outlook=_outlook(lot),
        nag=lot.nag if lot.nagged_at == known.now else "",
        lost=lot.lost,
        nothing_left=lot.nothing_left,
        from_birth=known.settings.fates == "birth",
        declare=look.moves.one("declare_nothing_left"),
    )
    return {
        "omens": Omens(tuple((omen.number, spoken(omen)) for omen in reversed(lot.omens))),
        "own-thread": thread if known.settings.fates != "none" else None,
    }


def _outlook(lot: Lot) -> Outlook:
    if lot.omens:
        return "" if all(omen.ending for omen in lot.omens) else "foretold"
    if lot.destined is False:
        return "fateless"
    return "" if lot.check and lot.check.fated else "unspoken"
