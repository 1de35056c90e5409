"""The party at a glance, for the GM and for those who watch."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import CONDITIONS, GM, Character
from katabasis.games.heroes.clock import span
from katabasis.games.heroes.items.state import Item
from katabasis.games.heroes.limits import limit_reached
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fates.gaining import gaining_regions
from katabasis.web.games.heroes.fates.threads import FatesGlance, fates_glance
from katabasis.web.games.heroes.item_lists import loose_items
from katabasis.web.games.heroes.notes import told_notes
from katabasis.web.games.heroes.owed import owed
from katabasis.web.games.heroes.paging import CHARACTERS_A_PAGE, Pager, paged
from katabasis.web.games.heroes.party.calendar import calendar, time_dock
from katabasis.web.games.heroes.party_import import paste_party
from katabasis.web.games.heroes.skirmish.vitals import vitals_regions
from katabasis.web.games.heroes.souls import SmallLights, small_lights
from katabasis.web.games.heroes.standing import Standing, standing
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

# Those who watch have smaller cards, and may be across the room from the screen.
CHARACTERS_WATCHED = 24


class Carried(NamedTuple):
    name: str
    time: str
    curse: str
    curse_told: bool


@dataclass(frozen=True)
class Member(View):
    template = "heroes/party/member.html"
    id: str
    name: str
    hue: int
    url: str
    standing: Standing
    lights: SmallLights | None
    fates: FatesGlance | None
    carried: tuple[Carried, ...]


class NoteCount(NamedTuple):
    written: int
    secret: int
    url: str


class Gone(NamedTuple):
    name: str
    condition: str
    url: str


@dataclass(frozen=True)
class PartyTab(View):
    template = "heroes/party/glance.html"
    begun: bool
    gm: bool
    luck_word: str
    members: tuple[str, ...]
    pager: Pager | None
    add: Control | None
    limit: str
    note_count: NoteCount | None
    notes: tuple[str, ...]
    notes_pager: Pager | None
    gone: tuple[Gone, ...]


def party_tab(look: Look[Campaign]) -> Regions:
    known, gm = look.known, look.seat == GM
    party, pager = paged(
        look, known.party, CHARACTERS_A_PAGE if gm else CHARACTERS_WATCHED, "characters", "#party"
    )
    members = {f"member-{one.id}": _member(look, one) for one in party}
    notes, notes_pager = ({}, None) if gm else told_notes(look)
    count = NoteCount(len(known.notes), len(known.secret_notes), look.url(tab="notes"))
    tab = PartyTab(
        begun=bool(known.characters),
        gm=gm,
        luck_word=known.host.luck,
        members=tuple(members),
        pager=pager,
        add=look.moves.one("add_character"),
        limit=limit_reached(known, "add_character") if gm else "",
        note_count=count if gm and known.notes else None,
        notes=tuple(notes)[::-1],
        notes_pager=notes_pager,
        gone=tuple(
            Gone(one.name, CONDITIONS[one.condition], _url(look, one))
            for one in known.characters.values()
            if not one.active
        ),
    )
    return {
        "tab": tab,
        "tab-dock": time_dock(look),
        "calendar": calendar(look),
        "owed": owed(look),
        "paste-party": paste_party(look),
        **members,
        **{name: view for one in party for name, view in vitals_regions(look, one.id).items()},
        **(gaining_regions(look, party, only_at_birth=True) if gm else {}),
        **loose_items(look),
        **notes,
    }


def _member(look: Look[Campaign], one: Character) -> Member:
    known, spirit = look.known, look.known.death.spirit(one.id)
    return Member(
        id=one.id,
        name=one.name,
        hue=one.hue,
        url=_url(look, one),
        standing=standing(known, one),
        lights=small_lights(spirit) if known.settings.death or spirit.gaps else None,
        fates=fates_glance(look, one) if look.seat == GM else None,
        carried=tuple(_carried(known, item) for item in known.items.held_by(one.id)),
    )


def _url(look: Look[Campaign], one: Character) -> str:
    return look.url(who=one.id) if look.seat == GM else ""


def _carried(known: Campaign, item: Item) -> Carried:
    time = ""
    if clock := known.items.clocks.get(item.id):
        time = f"{span(clock.until - known.now)} left" if clock.until > known.now else "time is up"
    if not (curse := known.items.curses.get(item.id)):
        return Carried(item.name, time, "", False)
    told = bool(curse.text) and curse.text == curse.told
    return Carried(item.name, time, "Secret curse" if curse.text else "Curse not chosen", told)
