"""The count at the end: every secret turned over, from the fewest treats to the most."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.pieces import Reckoning, Rivalry
from katabasis.games.cerberus.saga.pieces import Night
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.rivals import CRAVED, epilogue, treats
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Account:
    seat: Seat
    player: str
    mine: bool
    best: bool
    reckoning: Reckoning
    craved: str
    for_the_wish: int
    epilogue: str


@dataclass(frozen=True)
class Count(View):
    template = "cerberus/rivals/count.html"
    accounts: tuple[Account, ...]
    best: Seat | None
    verdict: str
    why: str
    of_the_saga: bool
    """Earlier nights are counted too, and the Wishes are Hearts."""


def count(look: Look[State], rivalry: Rivalry | Night, *, before_hades: bool) -> Count | None:
    if not rivalry.reckonings:
        return None
    ranked = sorted(rivalry.reckonings, key=lambda one: (one.total, one.head == rivalry.best))
    accounts = tuple(_account(look, one, rivalry.best) for one in ranked)
    a_night = isinstance(rivalry, Night)
    of_the_saga = look.known.saga is not None and not a_night
    if not rivalry.best:
        verdict = "Hades names no Best Head" if before_hades else "Nobody is Best Head"
        why = "When it ends badly, treats count for nothing."
        if a_night:
            why = "Tonight’s treats are forfeit. What is banked is safe, and the saga goes on."
        return Count(accounts, None, verdict, why, of_the_saga)
    best = look.places[rivalry.best].seat
    verdict = f"Hades names {best.title} Best Head" if before_hades else f"{best.title} is Best Head"
    why = ("That is you! " if best.id == look.seat else "") + _why(
        look.known, ranked[-1], ranked[-2], of_the_saga
    )
    return Count(accounts, best, verdict + " of the saga" * of_the_saga, why, of_the_saga)


def _account(look: Look[State], one: Reckoning, best: str | None) -> Account:
    place = look.places[one.head]
    return Account(
        seat=place.seat,
        player="bot" if place.bot else place.name,
        mine=one.head == look.seat,
        best=one.head == best,
        reckoning=one,
        craved=CRAVED[one.craving],
        for_the_wish=one.worth * one.granted,
        epilogue=epilogue(look.known, one, best),
    )


def _why(known: State, best: Reckoning, second: Reckoning, of_the_saga: bool) -> str:
    rival, margin = known.heads[second.head].name, best.total - second.total
    if not margin:
        return f"Level with {rival} on {treats(best.total)}, and luckier in the roll of Ego."
    granted = "a Heart that got its way" if of_the_saga else "a Wish come true"
    leads = {
        "the rolls and bargains made in the open": best.open - second.open,
        f"a well-fed Craving for {CRAVED[best.craving]}": best.secret - second.secret,
        granted: best.worth * (best.granted - second.granted),
        "the earlier nights": best.banked - second.banked,
    }
    cause = max(leads, key=leads.__getitem__)
    return f"{treats(best.total)} to {rival}’s {second.total}, thanks most to {cause}."
