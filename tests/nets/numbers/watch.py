"""The numbers on the Watch's screen."""

from katabasis.games.watch.events import CollarContested, RoundRolled, RoundWon
from tests.nets.numbers.following import PERCENT, Chance, Figure, Roll, first, numbers
from tests.support.stage import controls_on

PAGES = dict.fromkeys(["call", "bid", "roll"], "")
FAVOURED = {}
EXPECTED = {"a call's chance", "a bid's chance", "a head's dice", "a side's chance", "a card's target"}


def _rolled(events):
    return first(events, RoundRolled)


def _won_by(goal):
    return lambda events: (won := first(events, RoundWon)) and won.goal == goal


def _backing(offers):
    return offers[0].wire()


def claims(sitting, seat, page, rng):
    watch = sitting.truth
    for _, move in controls_on(page, "call")[:1]:
        if shown := numbers(PERCENT + " to win if", page.select_one("#game")):
            roll = Roll(sitting, seat, move, _rolled, _backing)
            yield Chance("a call's chance", *shown, roll, _won_by(move["goal"]))
    for form, move in controls_on(page, "bid")[:1] if len(watch.waiting) == len(watch.heads) else ():
        yield from _of_a_bid(sitting, seat, form, move, rng)
    for _, move in controls_on(page, "roll"):
        yield from _of_the_roll(Roll(sitting, seat, move, _rolled), page)


def _of_a_bid(sitting, seat, form, move, rng):
    call = sitting.truth.call
    other = sitting.truth.other_goal(call)
    prospect = rng.choice(form.select(".prospects .if-plain"))
    side, dice = (name.removeprefix("if-") for name in prospect["class"][:2])
    goal = call if side == "back" else other
    roll = Roll(sitting, seat, move | {"goal": goal, "dice": int(dice)}, _rolled, _backing)
    win, wound = numbers(rf"{PERCENT}\D+{PERCENT}", prospect)
    yield Chance("a bid's chance", win, roll, _won_by(goal))
    yield Chance("a wound's chance", wound, roll, lambda events: not first(events, RoundWon))
    if shown := numbers(PERCENT, form.select_one("[name=dominate]")):
        dare = move | {"goal": other, "dominate": True}
        roll = Roll(sitting, seat, dare, lambda events: first(events, CollarContested), _backing)
        yield Chance("Dominate", *shown, roll, lambda events: first(events, CollarContested).holder == seat)


def _of_the_roll(roll, page):
    rolled, game = roll.event, page.select_one("#game")
    for throw in rolled.throws:
        if pool := page.select_one(f"#pool-{throw.seat}"):
            yield Figure("a head's dice", int(pool["aria-label"].split()[0]), len(throw.faces))
    for side in page.select("[id^=side-]"):
        if shown := numbers(PERCENT + " to win", side):
            yield Chance("a side's chance", *shown, roll, _won_by(side["id"].removeprefix("side-")))
    if shown := numbers(r"You roll for (\d+)", game):
        yield Figure("a card's target", *shown, rolled.target)
    if shown := numbers(r"One roll for (\d+)", game):
        yield Figure("a trial's need", *shown, rolled.need)
    if shown := numbers(r"Rolls (\d+) di\w+ for (\d+) or less", game):
        plus, minus = (numbers(rf"or less, {sign} (\d+)", game) or (0,) for sign in ("plus", "minus"))
        hits = sum(face <= shown[1] for face in rolled.foe_faces) + plus[0] - minus[0]
        hits -= (rolled.rival_hits or 0) * ("come off the foe’s" in game.select_one(".in-play").text)
        yield Figure("a foe's card", (shown[0], max(hits, 1)), (len(rolled.foe_faces), rolled.need))
