"""A whole party at once, from a spreadsheet's cells."""

from collections.abc import Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import MOST_CHARACTERS
from katabasis.games.heroes.roster import AddCharacter, add_character
from katabasis.games.heroes.skirmish.health import keep_hit_points
from katabasis.games.heroes.spreadsheet import LONGEST_SHEET, Recruit, read_sheet

rules = Rules[Campaign]()


@dataclass(frozen=True)
class AddParty(Move):
    sheet: str


def party_offers(known: Campaign) -> Iterator[Offer]:
    sheet = text("sheet", "The party, as CSV or pasted cells", LONGEST_SHEET, required=True)
    if len(known.characters) < MOST_CHARACTERS:
        yield Offer(AddParty(f"Hero {len(known.characters) + 1}"), blanks=(sheet,))


def check_room_for(known: Campaign, recruits: tuple[Recruit, ...]) -> None:
    if len(recruits) > (room := MOST_CHARACTERS - len(known.characters)):
        limit = f"A campaign holds at most {MOST_CHARACTERS} characters"
        raise Refusal("too_many", f"{limit}. This has {len(recruits)}, and there is room for {room}.")


@rules.add
def add_party(ruling: Ruling[Campaign], seat: str, move: AddParty) -> None:
    sheet = read_sheet(move.sheet, ruling.state.host.luck)
    if sheet.faults:
        raise Malformed(" ".join(sheet.faults[:5]))
    check_room_for(ruling.state, sheet.recruits)
    for one in sheet.recruits:
        add_character(ruling, seat, AddCharacter(one.name, one.level, one.luck))
        keep_hit_points(ruling, list(ruling.state.characters)[-1], one.hp, one.most)
