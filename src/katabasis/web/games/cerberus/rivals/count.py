"""The count at the end: every secret turned over, from the fewest treats to the most."""

from dataclasses import dataclass

from katabasis.engine.game import Seat
from katabasis.games.cerberus.rivals.pieces import FOR_A_WISH, Reckoning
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


def count(look: Look[State], *, before_hades: bool) -> Count | None:
    rivalry = look.known.rivalry
    if not rivalry.reckonings:
        return None
    ranked = sorted(rivalry.reckonings, key=lambda one: (one.total, one.head == rivalry.best))
    accounts = tuple(_account(look, one) for one in ranked)
    if not rivalry.best:
        verdict = "Hades names no Best Head" if before_hades else "Nobody is Best Head"
        return Count(accounts, None, verdict, "When it ends badly, treats count for nothing.")
    best = look.places[rivalry.best].seat
    verdict = f"Hades names {best.title} Best Head" if before_hades else f"{best.title} is Best Head"
    why = ("That is you! " if best.id == look.seat else "") + _why(look.known, ranked[-1], ranked[-2])
    return Count(accounts, best, verdict, why)


def _account(look: Look[State], one: Reckoning) -> Account:
    place = look.places[one.head]
    return Account(
        seat=place.seat,
        player="bot" if place.bot else place.name,
        mine=one.head == look.seat,
        best=one.head == look.known.rivalry.best,
        reckoning=one,
        craved=CRAVED[one.craving],
        for_the_wish=FOR_A_WISH * one.granted,
        epilogue=epilogue(look.known, one),
    )


def _why(known: State, best: Reckoning, second: Reckoning) -> str:
    rival, margin = known.heads[second.head].name, best.total - second.total
    if not margin:
        return f"Level with {rival} on {treats(best.total)}, and luckier in the roll of Ego."
    leads = {
        "the rolls and bargains made in the open": best.open - second.open,
        f"a well-fed Craving for {CRAVED[best.craving]}": best.secret - second.secret,
        "a Wish come true": FOR_A_WISH * (best.granted - second.granted),
    }
    cause = max(leads, key=leads.__getitem__)
    return f"{treats(best.total)} to {rival}’s {second.total}, thanks most to {cause}."
