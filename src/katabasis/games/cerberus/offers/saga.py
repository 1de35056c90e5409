"""What a saga adds to the moves of the heads and the Muse."""

from katabasis.engine import blanks
from katabasis.engine.moves import Offer
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Head
from katabasis.games.cerberus.saga.pieces import HIGHEST_TRACK
from katabasis.games.cerberus.saga.tokens import usable_keepsakes
from katabasis.games.cerberus.state import State

_TRACKS = tuple(blanks.number(name.lower(), name, 0, HIGHEST_TRACK) for name in ("Loyalty", "Longing"))


def at_the_kennel(s: State, head: Head) -> list[Offer]:
    """The table rests here until someone begins the next night, which may be next week."""
    return [Offer(m.BeginNight(), True, s.question)]


def keepsakes_to_take(s: State, head: Head) -> list[Offer]:
    mine = s.journey.on_offer if head.id == s.rivalry.best else ()
    return [Offer(m.TakeKeepsake(token.id), True, s.question) for token in mine]


def keepsakes_to_use(s: State, head: Head) -> list[Offer]:
    awaited = head.id in s.waiting
    return [Offer(m.UseKeepsake(token.id), awaited, s.question) for token in usable_keepsakes(s, head.id)]


def muses_saga(s: State) -> list[Offer]:
    journey = s.journey
    offers = [Offer(m.SetTracks(journey.loyalty, journey.longing), blanks=_TRACKS)]
    if journey.stage == "kennel":
        offers.append(Offer(m.BeginNight(), question=s.question))
    if journey.stage == "errand" and journey.plan:
        errands = {errand.adventure for errand in journey.plan.errands}
        left = [(story.id, story.title) for story in s.book.shelf if story.id in errands]
        choice = blanks.choice("adventure", "Errand", left)
        offers.append(Offer(m.SendOnErrand(journey.offered[0]), question=s.question, blanks=(choice,)))
    return offers
