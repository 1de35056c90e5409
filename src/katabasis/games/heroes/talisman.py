"""Breaking a talisman. There are three ways to reach for it, and each does the whole of its work."""

from collections.abc import Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import choice
from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import EVERYONE, Event, Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death.events import SoulWarded, WardSet
from katabasis.games.heroes.death.helping import halve_death
from katabasis.games.heroes.items.events import TalismanBroke
from katabasis.games.heroes.items.state import Item
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.roster import who_blank, who_or_else
from katabasis.games.heroes.tomb.monsters import halve_spirits

rules = Rules[Campaign]()


@dataclass(frozen=True)
class BreakTalisman(Move):
    """`who` is empty if the dying creature is not of the party."""

    item: str
    who: str = ""


@dataclass(frozen=True)
class HalveSpirits(BreakTalisman):
    pass


@dataclass(frozen=True)
class WardSoul(Move):
    who: str
    holder: str


@rules.add
def break_talisman(ruling: Ruling[Campaign], seat: str, move: BreakTalisman | HalveSpirits) -> None:
    among_spirits = isinstance(move, HalveSpirits) or ruling.state.tomb.place is not None
    _spend(ruling, ruling.state.items.all[move.item], move.who, among_spirits)


@rules.add
def ward_soul(ruling: Ruling[Campaign], seat: str, move: WardSoul) -> None:
    item = next(item for item in ruling.state.talismans if item.holder == move.holder)
    _spend(ruling, item, move.who, ruling.state.tomb.place is not None)


def _spend(ruling: Ruling[Campaign], item: Item, who: str, among_spirits: bool) -> None:
    ruling.tell(EVERYONE, TalismanBroke(item.id, item.name))
    if ruling.state.death.fighter(who):
        ruling.tell(EVERYONE, SoulWarded(who))
        if ruling.state.death.ongoing.round:
            halve_death(ruling)
    elif who:
        ruling.tell(EVERYONE, WardSet(who, True))
    if among_spirits:
        halve_spirits(ruling)


class Talisman(Part):
    rules = rules
    folds = Folds[Campaign]()

    def offers(self, known: Campaign, seat: str) -> Iterator[Offer]:
        if seat != GM or not (talismans := known.talismans):
            return
        fighters = known.death.fight.fighters if known.death.fight else {}
        first, dying = talismans[0], next(iter(fighters), "")
        blanks = (
            choice("item", "Talisman", [(item.id, item.name) for item in talismans]),
            who_or_else(known, known.party_ids, "who", "Who is dying?", "Someone outside the party"),
        )
        yield Offer(BreakTalisman(first.id, dying), blanks=blanks)
        if known.tomb.spirits_up:
            yield Offer(HalveSpirits(first.id, dying), blanks=blanks)
        if fighters:
            holders = {
                one.holder: known.name(one.holder) if one.holder else "The party's" for one in talismans
            }
            whose = choice("holder", "Whose", holders.items())
            yield Offer(WardSoul(dying, first.holder), blanks=(who_blank(known, fighters, label="On"), whose))

    def describe(self, known: Campaign, event: Event) -> str:
        """Its events are those of items, Death and the tomb."""
        return ""
