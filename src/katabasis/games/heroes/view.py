"""The API's `state`. Its field names are a promise, so it shares types only with packs and saves."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import Condition
from katabasis.games.heroes.clock import Deadline, date
from katabasis.games.heroes.death.view import DeathView, death_view
from katabasis.games.heroes.fates.view import FatesView, fates_view
from katabasis.games.heroes.gate.view import GateView, gate_view
from katabasis.games.heroes.items.view import ItemsView, items_view
from katabasis.games.heroes.lore import HostGame
from katabasis.games.heroes.pictures.view import PicturesView, pictures_view
from katabasis.games.heroes.settings import Settings
from katabasis.games.heroes.skirmish.view import SkirmishView, skirmish_view
from katabasis.games.heroes.timekeeping import deadlines
from katabasis.games.heroes.tomb.view import CodexView, KeyedTombView, TombView, codex_view, tomb_view


@dataclass(frozen=True)
class CharacterView:
    """Only the GM and the character's own player get `luck`. `label` tells namesakes apart."""

    id: str
    name: str
    level: int
    hue: int
    condition: Condition
    luck: int | None
    label: str


@dataclass(frozen=True)
class NoteView:
    """`who` is empty for the whole party."""

    id: str
    who: str
    text: str
    prophecy: bool
    shown: bool
    version: int


@dataclass(frozen=True)
class DeadlineView:
    at: int
    text: str
    who: str
    tab: str


@dataclass(frozen=True)
class CampaignView:
    """Times are in minutes from the campaign's first morning."""

    host: HostGame
    settings: Settings
    now: int
    date: str
    characters: tuple[CharacterView, ...]
    notes: tuple[NoteView, ...]
    deadlines: tuple[DeadlineView, ...]
    fell_due: tuple[DeadlineView, ...]


@dataclass(frozen=True)
class HeroesView:
    campaign: CampaignView
    fates: FatesView
    death: DeathView
    skirmish: SkirmishView
    items: ItemsView
    tomb: KeyedTombView | TombView
    codex: CodexView
    pictures: PicturesView
    gate: GateView


def heroes_view(known: Campaign, seat: str) -> HeroesView:
    return HeroesView(
        campaign=_campaign(known),
        fates=fates_view(known),
        death=death_view(known, seat),
        skirmish=skirmish_view(known),
        items=items_view(known),
        tomb=tomb_view(known, seat),
        codex=codex_view(known),
        pictures=pictures_view(known),
        gate=gate_view(known),
    )


def _campaign(known: Campaign) -> CampaignView:
    return CampaignView(
        host=known.host,
        settings=known.settings,
        now=known.now,
        date=date(known.now),
        characters=tuple(
            CharacterView(one.id, one.given_name, one.level, one.hue, one.condition, one.luck, one.name)
            for one in known.characters.values()
        ),
        notes=tuple(
            NoteView(one.id, one.who, one.text, one.prophecy, one.shown, one.version)
            for one in known.notes.values()
        ),
        deadlines=tuple(map(_deadline, deadlines(known))),
        fell_due=tuple(map(_deadline, known.fell_due)),
    )


def _deadline(due: Deadline) -> DeadlineView:
    return DeadlineView(due.at, due.text, due.who, due.tab)
