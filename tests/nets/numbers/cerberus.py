"""The numbers on the story game's screen."""

from katabasis.games.cerberus.events import ChallengeEnded, Rolled
from katabasis.games.cerberus.rivals.events import Pulled
from katabasis.web.rendering import rounded
from tests.nets.numbers.following import PERCENT, Chance, Copy, Figure, Roll, first, numbers
from tests.support.stage import controls_on

PAGES = dict.fromkeys(["roll", "pick", "dominate", "vote", "set_task"], "")
FAVOURED = {"set_task": {"need": 2}, "invent_foe": {}, "attack_mind": {}}
EXPECTED = {"a roll's dice", "a roll's chance", "a task's card", "a foe's card"}

_EGO_ROLLS = ("dominate", "contest", "roll-off")


def _throws(events):
    return [one for one in events if isinstance(one, Rolled) and one.kind not in _EGO_ROLLS]


def _thrown(events):
    return next(iter(_throws(events)), None)


def _won(events):
    return next(one.verdict for one in _throws(events) if one.verdict != "draw") == "won"


def _going_along(**wanted):
    """Nobody pulls, Dominates or uses a power, and each backs the leader with every die."""

    def answer(offers):
        willing = [one for one in offers if one.move.verb != "dominate" and not vars(one.move).get("rival")]
        fitting = [one for one in willing if all(vars(one.move).get(k, v) == v for k, v in wanted.items())]
        offer = (fitting or willing)[0]
        return offer.wire() | {blank.name: blank.high for blank in offer.blanks if blank.name == "dice"}

    return answer


def claims(sitting, seat, page, rng):
    truth = sitting.truth
    for control, move in controls_on(page, "roll"):
        yield from _of_a_roll(Roll(sitting, seat, move, _thrown, _going_along()), page, control, move)
    # Where Ego or an earlier answer may decide, the roll that follows need not be the one that was shown.
    undisturbed = not (truth.ballot.picks or truth.ballot.challengers or truth.control == "contested")
    for control, move in controls_on(page, "pick") if undisturbed and len(truth.fighting) < 2 else ():
        if shown := numbers(PERCENT, control):
            roll = Roll(sitting, seat, move, _thrown, _going_along(head=move["head"]))
            yield Chance("a head's chance", *shown, roll, _won)
    for control, move in controls_on(page, "vote") if undisturbed else ():
        if shown := numbers(PERCENT, control):
            roll = Roll(sitting, seat, move, _thrown, _going_along(option=move["option"]))
            yield Chance("an option's chance", *shown, roll, _won)
    for control, move in controls_on(page, "dominate") if not truth.ballot.challengers else ():
        if shown := numbers(PERCENT, control):
            roll = Roll(sitting, seat, move, lambda events: first(events, ChallengeEnded), _going_along())
            yield Chance(
                "Dominate", *shown, roll, lambda events: first(events, ChallengeEnded).winner == seat
            )
    if tasks := [one for one in controls_on(page, "set_task") if one[0].name == "button"]:
        yield from _of_a_task(sitting, seat, *rng.choice(tasks))


def _of_a_roll(roll, page, control, move):
    thrown, pulled = roll.event, first(roll.events, Pulled)
    ours, foes = thrown.pools[0], [pool for pool in thrown.pools if pool.side == "foe"]
    if shown := numbers(r"(\d+) di(?:e|ce)\b", control):
        yield Figure("a roll's dice", *shown, len(ours.faces) + (pulled.dice if pulled else 0))
    if (shown := numbers(PERCENT, control)) and not pulled:
        yield Chance("a roll's chance", *shown, roll, _won)
    if move["power"]:
        return
    card = page.select_one("#trial")
    if shown := numbers(r"takes (\d+) di\w+ showing (\d+)", card):
        yield Figure("a task's card", shown, (thrown.need, ours.target))
    if shown := numbers(r"against (\d+) di\w+\. Both need (\d+)", card):
        yield Figure("a mental attack's card", shown, (len(foes[0].faces), foes[0].target))
    if shown := numbers(r"it rolls (\d+)", page.select_one("[data-subject]")):
        yield Figure("the dock's foe", *shown, len(foes[0].faces))
    for key, pool in zip(move["foes"], foes, strict=False):
        if shown := numbers(r"Rolls (\d+) di\w+, needing (\d+)", page.select_one(f"#foe-{key}")):
            yield Figure("a foe's card", shown, (len(pool.faces), pool.target))


def _of_a_task(sitting, seat, control, move):
    """The Muse is promised what the heads are then shown, and that is held against their rolls."""
    if shown := numbers(r"Need (\d+)\D+" + PERCENT, control):
        copy = Copy(sitting)
        copy.post(seat, move)
        state = copy.view(seat)
        if chances := [head.chance for head in state.heads if head.chance is not None]:
            best = int(rounded(max(chances)).strip("<>%"))
            yield Figure("the Muse's task", shown, (state.trial.need, best))
