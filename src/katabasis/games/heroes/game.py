"""The GM's companion to a campaign that is run in another game."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, ClassVar

from katabasis.engine.dice import Dice
from katabasis.engine.dispatch import Folds, Rules
from katabasis.engine.events import Entry, Event, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.game import Game, Seat
from katabasis.engine.images import Cut
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.core import Core
from katabasis.games.heroes.death.aftermath import release_those_not_fallen
from katabasis.games.heroes.death.new_lore import share_new_lore
from katabasis.games.heroes.death.part import Death
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.events import CharacterAdded
from katabasis.games.heroes.fates.part import Fates
from katabasis.games.heroes.gate.part import Gate
from katabasis.games.heroes.items.part import Items
from katabasis.games.heroes.limits import limit_reached
from katabasis.games.heroes.lore import Codex, FateTables, HostGame, SoulLore
from katabasis.games.heroes.lost.part import LostSouls
from katabasis.games.heroes.mapping.part import Mapper
from katabasis.games.heroes.muster import AddParty
from katabasis.games.heroes.nonsense import loose_end_in, nonsense_in
from katabasis.games.heroes.options import choose_settings, opening_offer
from katabasis.games.heroes.part import Part
from katabasis.games.heroes.pictures.floors import hang_pictures
from katabasis.games.heroes.pictures.part import Pictures
from katabasis.games.heroes.pictures.showing import image_for, images_in_use
from katabasis.games.heroes.records.part import Records
from katabasis.games.heroes.roster import AddCharacter
from katabasis.games.heroes.skirmish.part import Skirmish
from katabasis.games.heroes.skirmish.upkeep import keep_up
from katabasis.games.heroes.talisman import Talisman
from katabasis.games.heroes.timekeeping import clear_what_is_settled
from katabasis.games.heroes.tomb.codex import Handouts
from katabasis.games.heroes.tomb.part import Delve
from katabasis.games.heroes.view import HeroesView, heroes_view

_PARTS: tuple[Part, ...] = (
    *(Core(), Fates(), Death(), Items(), Delve(), Handouts(), Talisman(), Records()),
    *(LostSouls(), Gate(), Skirmish(), Pictures(), Mapper()),
)
_PART_OF = {kind: part for part in _PARTS for kind in part.folds.events}
_GM = Seat(GM, "The GM", "Runs the campaign, and knows every secret.", "muse")


class Heroes(Game[Campaign]):
    name = "heroes"
    title = "Fates and Death"
    blurb = "For the GM of a paper campaign: your dungeons, secret Fates, and Death in person."
    rules = Rules(*(part.rules for part in _PARTS))
    folds = Folds(*(part.folds for part in _PARTS))
    view_type = HeroesView
    shelves: ClassVar[Mapping[str, type]] = {
        "host": HostGame,
        "fates": FateTables,
        "souls": SoulLore,
        "tomb": Tomb,
        "codex": Codex,
    }
    referee = GM
    players_undo = False
    has_bots = False
    referee_knows_all = True

    def options(self, library: Library) -> Offer:
        return opening_offer(library)

    def setup(self, options: Any, library: Library, dice: Dice) -> list[Entry]:
        ruling = Ruling(Campaign(), self.evolve, dice)
        choose_settings(ruling, library.shelf(HostGame)[options.host], options)
        for part in _PARTS:
            part.set_up(ruling, library)
        return ruling.entries

    def add_content(self, ruling: Ruling[Campaign], library: Library) -> None:
        for part in _PARTS:
            part.add_content(ruling, library)
        if library.brought(HostGame) and not ruling.entries:
            raise Refusal("illegal", "A [[host]] can be chosen only when a campaign starts.")

    def initial(self) -> Campaign:
        return Campaign()

    def legal(self, known: Campaign, seat: str) -> list[Offer]:
        return [offer for part in _PARTS for offer in part.offers(known, seat)]

    def why_not(self, known: Campaign, verb: object) -> str:
        return limit_reached(known, verb)

    def with_hindsight(self, state: Campaign, move: Move, ever: Iterable[Event]) -> Campaign:
        if not isinstance(move, AddCharacter | AddParty):
            return state
        return replace(state, ids_spent=frozenset(one.id for one in ever if isinstance(one, CharacterAdded)))

    def decide(self, state: Campaign, seat: str, move: Move, dice: Dice) -> list[Entry]:
        ruling = Ruling(state, self.evolve, dice)
        self.rules.apply(ruling, seat, move)
        release_those_not_fallen(ruling)
        keep_up(ruling)
        clear_what_is_settled(ruling, state)
        share_new_lore(ruling)
        hang_pictures(ruling)
        return ruling.entries

    def view(self, known: Campaign, seat: str) -> HeroesView:
        return heroes_view(known, seat)

    def seats(self, known: Campaign) -> Sequence[Seat]:
        return [_GM, *(Seat(one.id, one.name, "", "soul", one.hue) for one in known.characters.values())]

    def waiting(self, known: Campaign) -> Sequence[str]:
        return ()

    def label(self, known: Campaign, seat: str, move: Move) -> str:
        return move.verb.replace("_", " ").capitalize()

    def describe(self, known: Campaign, event: Event) -> str:
        return _PART_OF[type(event)].describe(known, event)

    def chapter(self, known: Campaign, event: Event) -> str:
        return _PART_OF[type(event)].chapter(known, event)

    def heading(self, known: Campaign) -> str:
        return known.settings.title

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        return [flaw for part in _PARTS for flaw in part.flaws(item, library)]

    def images(self, state: Campaign) -> Collection[str]:
        return images_in_use(state)

    def image_for(self, state: Campaign, seat: str, name: str) -> Cut | None:
        return image_for(state, seat, name)

    def check_import(self, events: Iterable[Event]) -> None:
        state = self.initial()
        for event in events:
            if fault := nonsense_in(state, event):
                raise Malformed(f"{type(event).__name__}.{fault}.", "bad_event")
            state = self.evolve(state, event)
        if fault := loose_end_in(state):
            raise Malformed(f"{fault}.", "bad_event")


GAME = Heroes()
