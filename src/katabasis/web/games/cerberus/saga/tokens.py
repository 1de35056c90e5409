"""Keepsakes and scars: as cards, and as something to bring out."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.saga.pieces import Keepsake
from katabasis.games.cerberus.saga.plan import Token
from katabasis.games.cerberus.saga.tokens import usable_keepsakes
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted
from katabasis.games.cerberus.text.saga import ache_of, use_of
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class TokenCard(View):
    template = "cerberus/saga/token.html"
    kind: str
    owner: Seat | None
    name: str
    text: str
    effect: str
    spent: bool


@dataclass(frozen=True)
class ChooseKeepsake(View):
    template = "cerberus/saga/choose_keepsake.html"
    offers: tuple[tuple[Token, str, Control | None], ...]
    """Each with what it does."""


@dataclass(frozen=True)
class BringOut(View):
    template = "cerberus/saga/bring_out.html"
    keepsakes: tuple[tuple[str, str, Control], ...]
    """Each is a name and the dice that it adds."""


def keepsake_card(look: Look[State], keepsake: Keepsake, *, spent: bool = False) -> TokenCard:
    token = keepsake.token
    effect = f"{use_of(token)}, while leading"
    return TokenCard("keepsake", look.places[keepsake.head].seat, token.name, token.text, effect, spent)


def scar_card(scar: Token, *, spent: bool = False) -> TokenCard:
    return TokenCard("scar", None, scar.name, scar.text, ache_of(scar), spent)


def choose_keepsake(look: Look[State]) -> ChooseKeepsake:
    return ChooseKeepsake(
        tuple(
            (token, use_of(token), look.moves.one("take_keepsake", keepsake=token.id))
            for token in look.known.journey.on_offer
        )
    )


def bring_out(look: Look[State]) -> BringOut | None:
    keepsakes = tuple(
        (token.name, f"+{counted(token.dice, 'die', 'dice')}", use)
        for token in usable_keepsakes(look.known, look.seat)
        if (use := look.moves.one("use_keepsake", keepsake=token.id))
    )
    return BringOut(keepsakes) if keepsakes else None
