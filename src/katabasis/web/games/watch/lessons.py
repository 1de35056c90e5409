"""A first game teaches itself: one idea at a time, as it first matters."""

from itertools import islice, takewhile
from math import inf

from katabasis.games.watch.events import BidsRevealed, Head
from katabasis.games.watch.heads import BREATH, FINALE
from katabasis.games.watch.offers import has_power, may_dominate
from katabasis.games.watch.state import Watch
from katabasis.web.look import Look

MOVES_TO_LEARN = 30


def _bids_made(look: Look[Watch]) -> int:
    """By this seat's player, who may have taken over from a bot. It stops counting once all is learnt."""
    own = islice((one for one in look.movers() if one.seat == look.seat), MOVES_TO_LEARN)
    first = min((one.number for one in takewhile(lambda one: one.by_human, own)), default=inf)
    since = (event for _, event in takewhile(lambda one: one[0] >= first, look.history()))
    return sum(isinstance(one, BidsRevealed) for one in since)


def lesson(look: Look[Watch], me: Head) -> str:
    watch, number = look.known, _bids_made(look) + 1
    if watch.phase == "introduce" and (watch.act == 1 or number <= 4):
        wanted = watch.desires[me].ranking[0].title()
        return f"You had most Influence, so you pick. Look for {wanted}, which you score most for."
    if watch.phase == "call" and number <= 4:
        return "The others will back you or challenge, in secret. The side that wins takes bones of its goal."
    if watch.phase == "roll" and number <= 4:
        return "Only the side with more hits counts, and it must match the opposition, or the dog is wounded."
    return _on_bidding(watch, me, number) if watch.phase == "bid" else ""


def _on_bidding(watch: Watch, me: Head, number: int) -> str:
    if number == 1:
        return (
            "Bid in secret. "
            "Only the side that rolls more hits counts and takes bones, so a split risks a wound."
        )
    if watch.twist.rule:
        return "The last blow decides the ending." if watch.card_is_fresh else ""
    if number == 2:
        return f"Bid dice are spent. You get {BREATH} back each round, up to your Psyche."
    if may_dominate(watch, me) and (not watch.dominates or number <= 6):
        return (
            f"With Ego {watch.ego[me]} you may Dominate: "
            "challenge, and roll Ego to take the Collar and its doubled dice."
        )
    if number == 3:
        return "Challenging earns Influence even if you lose, and most Influence picks the next mission."
    if number == 4 and has_power(watch, me):
        return "Your power comes back each act. Spend it when a wound looks likely."
    if watch.act == FINALE and watch.card_is_fresh:
        return (
            "The goal that strikes the last blow decides the ending. "
            "A Defy bone scores as your better of Spare and Devour."
        )
    return ""
