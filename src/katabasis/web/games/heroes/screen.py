"""Which page of the campaign is open, and for whom. Each page's top regions are `tab` and `tab-dock`."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.death import events as death
from katabasis.games.heroes.skirmish.events import DiceThrown
from katabasis.web.cues import Sound
from katabasis.web.games import GameScreen
from katabasis.web.games.heroes import codex, dungeon, dungeon_import, fight, mapping, party_import
from katabasis.web.games.heroes.banner import death_banner
from katabasis.web.games.heroes.dungeon import library
from katabasis.web.games.heroes.fates.fate import fate_page
from katabasis.web.games.heroes.fates.tab import fates_tab
from katabasis.web.games.heroes.fates.threads import has_fates
from katabasis.web.games.heroes.gate import gate_regions
from katabasis.web.games.heroes.lost.homecoming import homecoming
from katabasis.web.games.heroes.news import news
from katabasis.web.games.heroes.notes import notes_tab
from katabasis.web.games.heroes.party.character import character_page
from katabasis.web.games.heroes.party.glance import party_tab
from katabasis.web.games.heroes.party.player import player_page
from katabasis.web.games.heroes.record import record_page
from katabasis.web.games.heroes.settings import opening_options, settings_page
from katabasis.web.games.heroes.skirmish.strip import strip_regions
from katabasis.web.games.heroes.skirmish.tab import regions as fight_tab
from katabasis.web.games.heroes.stage import stage
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View

_GM_TABS = {
    "party": "Party",
    "fates": "Fates",
    "fight": "Fight",
    "death": "Death",
    "tomb": "Tomb",
    "codex": "Codex",
    "notes": "Notes",
}
_PLAYER_TABS = {"party": "Party", "fight": "Fight", "tomb": "Map", "codex": "Codex"}
_UNDER = {"dungeons": "tomb", "mapping": "tomb"}
_PAGES = {
    "fight": fight_tab,
    "death": fight.regions,
    "tomb": dungeon.regions,
    "dungeons": lambda look: {**dungeon.shelf_regions(look), "new-dungeon": mapping.new_dungeon(look)},
    "mapping": mapping.regions,
    "codex": codex.regions,
    "notes": notes_tab,
    "options": settings_page,
    "record": record_page,
}


class Tab(NamedTuple):
    name: str
    url: str
    open: bool


@dataclass(frozen=True)
class Tabs(View):
    template = "heroes/tabs.html"
    tabs: tuple[Tab, ...]


@dataclass(frozen=True)
class Menu(View):
    template = "heroes/menu.html"
    base: str
    seat: str


def regions(look: Look[Campaign]) -> Regions:
    gm, wanted = look.seat == GM, look.args.get("tab", "")
    offered = _GM_TABS if gm else _PLAYER_TABS
    tabs = {key: name for key, name in offered.items() if key != "fates" or has_fates(look.known)}
    tab = wanted if wanted in tabs or (gm and wanted in _PAGES) else "party"
    return {
        "game": Tabs(
            tuple(Tab(name, look.url(tab=key), key == _UNDER.get(tab, tab)) for key, name in tabs.items())
        ),
        "game-menu": Menu(look.base, look.seat) if gm else None,
        "death-banner": None if tab == "death" else death_banner(look),
        **gate_regions(look, tab),
        "homecoming": homecoming(look),
        **(news(look) if look.seat in look.known.characters else {}),
        **strip_regions(look, tab),
        **_page(look, tab),
    }


def _page(look: Look[Campaign], tab: str) -> Regions:
    known, args = look.known, look.args
    if tab in _PAGES:
        return _PAGES[tab](look)
    if fate := known.fates.open.get(args.get("fate", "")):
        return fate_page(look, fate)
    if tab == "fates":
        return fates_tab(look)
    if look.seat == GM and (character := known.characters.get(args.get("who", ""))):
        return character_page(look, character)
    if me := known.characters.get(look.seat):
        return player_page(look, me)
    return party_tab(look)


_SOUNDS: dict[type[Event], Sound] = {
    death.DeathRolledHitDice: "dice",
    death.DeathAttacked: "dice",
    death.FlightTried: "dice",
    death.RendFaced: "dice",
    death.WeaponSwung: "dice",
    DiceThrown: "dice",
    death.HeroFell: "lyre",
    death.FightEnded: "story",
}

SCREEN = GameScreen(
    regions,
    opening_options,
    {"survival": fight.survival_panel},
    sounds=_SOUNDS,
    stage=stage,
    routers=(library.router, dungeon_import.router, party_import.router),
)
