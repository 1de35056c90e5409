"""A head's own Craving, Wish and secret treats: dealt face up, and then a tap away."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.events import SecretsDealt
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, FOR_A_WIN, FOR_A_WISH
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import CRAVED
from katabasis.web.beats import is_new_here, since_last_move
from katabasis.web.games.cerberus.saga.hearts import HeartCard, heart_card
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class SecretCards(View):
    template = "cerberus/rivals/secret_cards.html"
    craving: str
    craved: str
    wish: str
    heart: HeartCard | None
    """In the place of the Wish, on a saga's last night."""
    for_a_craving: int = FOR_A_CRAVING
    for_a_wish: int = FOR_A_WISH


@dataclass(frozen=True)
class Deal(View):
    template = "cerberus/rivals/deal.html"
    seat: Seat
    called: str
    cards: SecretCards


@dataclass(frozen=True)
class Secrets(View):
    template = "cerberus/rivals/secrets.html"
    heart: HeartCard | None
    cards: SecretCards | None
    """None until a saga's errand is chosen."""
    open: int
    secret: int
    fed: str = ""
    """What each Craving has been worth so far, to whoever has it."""
    for_a_win: int = FOR_A_WIN


def deal(look: Look[State]) -> Deal | None:
    if not (cards := _cards(look)) or not (is_new_here(look) or _just_dealt(look)):
        return None
    return Deal(look.places[look.seat].seat, look.known.called, cards)


def secrets(look: Look[State]) -> Secrets | None:
    rivalry, me = look.known.rivalry, look.seat
    heart = None if look.over else heart_card(look.known, me)
    if not (cards := _cards(look)):
        return Secrets(heart, None, 0, 0) if heart else None
    fed = ", ".join(f"{CRAVED[one]} {FOR_A_CRAVING * rivalry.fed.count(one)}" for one in rivalry.cravings)
    return Secrets(None if cards.heart else heart, cards, rivalry.treats[me], rivalry.secrets[me].treats, fed)


def _cards(look: Look[State]) -> SecretCards | None:
    known = look.known
    if look.over or not (mine := known.rivalry.secrets.get(look.seat)):
        return None
    heart = heart_card(known, look.seat) if known.saga and known.saga.is_last_night else None
    return SecretCards(mine.craving, CRAVED[mine.craving], mine.wish, heart)


def _just_dealt(look: Look[State]) -> bool:
    return any(isinstance(event, SecretsDealt) for _, event in since_last_move(look))
