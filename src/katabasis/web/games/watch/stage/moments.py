"""The Watch's events as moments on the TV."""

from collections.abc import Mapping

from katabasis.engine.events import Event
from katabasis.engine.game import Seat
from katabasis.games.watch import events as ev
from katabasis.games.watch.cards import ACT_NAMES, Goal
from katabasis.games.watch.heads import POWERS, SEATS
from katabasis.games.watch.state import Watch, twist_of
from katabasis.games.watch.text.log import describe
from katabasis.games.watch.text.phrases import count, names, verdict
from katabasis.games.watch.text.tellings import telling_of
from katabasis.web.games.watch.stage.count import unmasking
from katabasis.web.look import Look
from katabasis.web.monster import monster
from katabasis.web.stage.pieces import Dice, Row, Slide, Tone, lately, paragraphs, scene

_FOE = Seat("", "The foe", emblem="heroes")


def moments(look: Look[Watch]) -> dict[int, tuple[Slide, ...]]:
    found: dict[int, tuple[Slide, ...]] = {}
    goals: dict[ev.Head, Goal] = {}
    for number, event in lately(look):
        if isinstance(event, ev.BidsRevealed):
            goals = {stake.seat: stake.goal for stake in event.stakes}
        elif isinstance(event, ev.SightUsed):
            goals[event.stake.seat] = event.stake.goal
        if slides := _slides(look.known, event, goals):
            found[number] = slides
    return found


def bid(stake: ev.Stake, call: Goal) -> Row:
    extras = [f"with {POWERS[stake.seat].name}"] * stake.power + ["claims the Collar!"] * stake.dominate
    text = ", ".join([stake.goal.title(), *extras])
    return Row(SEATS[stake.seat], text, figure=count(stake.dice, "die", "dice"), lit=stake.goal != call)


def _slides(watch: Watch, event: Event, goals: Mapping[ev.Head, Goal]) -> tuple[Slide, ...]:
    match event:
        case ev.ActOpened(act, order):
            title, picture = (order.title, order.picture) if order else ("", "")
            return (scene(title, ACT_NAMES[act - 1], picture, describe(watch, event)),)
        case ev.MissionPlayed(_, card) | ev.FinaleBegan(_, card):
            return (scene(card.title, "", card.picture, card.scene, twist_of(card).rule),)
        case ev.OmenSeen() | ev.Cornered() if words := paragraphs(describe(watch, event)):
            return (Slide("words", words=words),)
        case ev.BidsRevealed(call, stakes):
            rows = tuple(bid(stake, call) for stake in stakes)
            return (Slide("cards", "The bids", f"The call is {call.title()}", rows=rows),)
        case ev.CollarContested():
            return _dominate(watch, event)
        case ev.RoundRolled():
            return (_roll(watch, event, goals),)
        case ev.RoundWon():
            spoils = f"{count(event.taken, 'bone')} to {names(event.bones)}"
            return (Slide("words", f"A round to {event.goal.title()}", spoils, words=(telling_of(event),)),)
        case ev.RoundLost(stamina):
            return (
                Slide(
                    "words", "The dog is wounded", f"Stamina falls to {stamina}", words=(telling_of(event),)
                ),
            )
        case ev.OrderJudged():
            return (Slide("words", verdict(event), "Hades’ Order", words=paragraphs(event.telling)),)
        case ev.WatchEnded():
            return unmasking(watch, event)
    return ()


def _dominate(watch: Watch, contest: ev.CollarContested) -> tuple[Slide, ...]:
    heads, wounds = [SEATS[head] for head in watch.heads], watch.full_stamina - watch.stamina
    leader, *claimants = [throw.seat for throw in contest.throws]
    holder = SEATS[contest.holder]
    rows = tuple(Row(SEATS[one.seat], figure=str(one.hits), dice=Dice(one.faces)) for one in contest.throws)
    result = f"{holder.title} {'keeps' if holder.id == leader else 'seizes'} the Collar!"
    rearing = monster(heads, wounds, leader, pullers=claimants)
    return (
        Slide("clash", "Dominate!", names(claimants), SEATS[claimants[0]].hue, rearing),
        Slide("roll", "For the Collar", rows=rows),
        Slide("clash", result, hue=holder.hue, picture=monster(heads, wounds, holder.id, dominates=True)),
    )


def _roll(watch: Watch, roll: ev.RoundRolled, goals: Mapping[ev.Head, Goal]) -> Slide:
    """The side that counted is lit, and rolls last."""
    counted = {head for head, goal in goals.items() if goal == roll.goal}
    rows = [Row(_FOE, figure=f"Need {roll.need}", dice=Dice(roll.foe_faces))] if roll.foe_faces else []
    rows += [
        Row(SEATS[one.seat], figure=str(one.hits), dice=Dice(one.faces, roll.target), lit=one.seat in counted)
        for one in sorted(roll.throws, key=lambda one: one.seat in counted)
    ]
    tone: Tone = "good" if roll.hits >= roll.need else "bad"
    return Slide("roll", eyebrow="The roll", rows=tuple(rows), verdict=describe(watch, roll), tone=tone)
