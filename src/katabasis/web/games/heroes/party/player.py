"""A player's own page."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Character
from katabasis.web.games.heroes.fates.player import player_regions
from katabasis.web.games.heroes.item_lists import held_items, loose_items
from katabasis.web.games.heroes.notes import told_notes
from katabasis.web.games.heroes.paging import Pager
from katabasis.web.games.heroes.party.calendar import calendar
from katabasis.web.games.heroes.skirmish.vitals import Vitals, vitals, vitals_regions
from katabasis.web.games.heroes.soul_sheet import soul_sheet
from katabasis.web.games.heroes.standing import Standing, standing
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class PlayerPage(View):
    template = "heroes/party/player.html"
    id: str
    name: str
    hue: int
    standing: Standing
    notes: tuple[str, ...]
    notes_pager: Pager | None


@dataclass(frozen=True)
class Companions(View):
    template = "heroes/party/companions.html"
    others: tuple[tuple[str, Standing, Vitals], ...]


def player_page(look: Look[Campaign], me: Character) -> Regions:
    known = look.known
    notes, pager = told_notes(look)
    others = tuple(
        (one.name, standing(known, one), vitals(look, one.id)) for one in known.party if one.id != me.id
    )
    return {
        "tab": PlayerPage(me.id, me.name, me.hue, standing(known, me), tuple(notes), pager),
        "calendar": calendar(look),
        "companions": Companions(others) if others else None,
        **player_regions(look, me),
        **notes,
        **vitals_regions(look, me.id),
        **soul_sheet(look, me.id),
        **held_items(look, me.id),
        **loose_items(look),
    }
