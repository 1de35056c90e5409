"""The GM's own handouts: writing one, and each with its readers."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.pictures.handouts import copies_of
from katabasis.games.heroes.pictures.state import OwnHandout
from katabasis.games.heroes.records.listing import THE_PARTY
from katabasis.web.controls import Control
from katabasis.web.games.heroes.codex.leaves import Parchment, parchment, picture_url
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class Own(View):
    template = "heroes/codex/own.html"
    write: Control | None
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Card(View):
    template = "heroes/codex/card.html"
    leaf: Parchment
    read_by: str
    party_has_it: bool
    reveals: tuple[tuple[str, Control], ...]
    take_back: Control | None
    edit_url: str


@dataclass(frozen=True)
class Editor(View):
    template = "heroes/codex/editor.html"
    handout: OwnHandout
    handed_over: bool
    save: Control
    erase: Control | None
    back_url: str


def own_regions(look: Look[Campaign]) -> Regions:
    cards = {f"own-{one.id}": _card(look, one) for one in list(look.known.pictures.own.values())[::-1]}
    return {"own-handouts": Own(look.moves.one("write_handout"), tuple(cards)), **cards}


def editor(look: Look[Campaign]) -> Editor | None:
    key = look.args.get("edit", "")
    if not (save := look.moves.filled("edit_handout", handout=key)):
        return None
    erase, handed_over = look.moves.filled("erase_handout", handout=key), bool(copies_of(look.known, key))
    return Editor(look.known.pictures.own[key], handed_over, save, erase, look.url(tab="codex"))


def _card(look: Look[Campaign], handout: OwnHandout) -> Card:
    known, key = look.known, handout.id
    readers = copies_of(known, key)
    left = (
        [] if THE_PARTY in readers else [who for who in (THE_PARTY, *known.party_ids) if who not in readers]
    )
    return Card(
        leaf=parchment(key, handout.title, handout.text, picture_url(look, handout.image)),
        read_by=", ".join(known.name(who) for who in readers if who),
        party_has_it=THE_PARTY in readers,
        reveals=tuple(
            (known.name(who) if who else "the party", reveal)
            for who in left
            if (reveal := look.moves.filled("reveal_handout", handout=key, reader=who))
        ),
        take_back=look.moves.filled("take_back_handout", handout=key) if readers else None,
        edit_url=look.url(tab="codex", edit=key),
    )
