"""The story's events as moments on the TV."""

from collections.abc import Mapping
from dataclasses import replace

from katabasis.engine.events import Event
from katabasis.engine.game import Seat
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import Pool
from katabasis.games.cerberus.rivals import events as rivals
from katabasis.games.cerberus.saga import events as saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import EGO_ROLLS, counted, listed, verdict_of
from katabasis.games.cerberus.text.log import describe
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.web.games.cerberus.beast import heads_of
from katabasis.web.games.cerberus.stage.count import count
from katabasis.web.look import Look
from katabasis.web.monster import monster
from katabasis.web.stage.pieces import Dice, Row, Slide, Tone, lately, paragraphs, scene

_ROLLS = {
    **EGO_ROLLS,
    "task": "The task",
    "round": "The fight",
    "escape": "Breaking away",
    "mental": "A mental attack",
    "terror": "Terror",
    "sight": "Sight",
}
_READ_OUT: dict[type[Event], str] = {
    e.Narrated: "",
    e.ClueFound: "",
    e.Seen: "Sight",
    e.SuspectsNamed: "",
    e.RivalsPrevailed: "",
    e.GameEnded: "",
    saga.NightEnded: "",
    saga.KeepsakeTaken: "A keepsake",
    saga.ScarLeft: "A scar",
}
_CONSEQUENCES = (e.FoeStruck, e.BodyChanged, e.TrialDecided, rivals.TreatsChanged, saga.TracksMoved)


def moments(look: Look[State]) -> dict[int, tuple[Slide, ...]]:
    s, heads = look.known, heads_of(look.known)
    found: dict[int, tuple[Slide, ...]] = {}
    labels: list[str] = []
    votes: dict[str, int] = {}
    for number, event in lately(look):
        match event:
            case e.ChoicePut():
                labels, votes = [option_label(option) for option in event.options], {}
            case e.Voted(head, option) | e.Challenged(head, int(option)) if labels:
                votes[head] = option
        if isinstance(event, e.ChoiceMade):
            cast = {heads[head]: labels[option - 1] for head, option in votes.items()}
            found[number] = (_votes(s, event, cast),)
        elif slides := _slides(s, heads, event):
            found[number] = slides
        elif isinstance(event, _CONSEQUENCES) and found and (line := describe(s, event)):
            *earlier, last = found[latest := max(found)]
            if last.kind in ("roll", "cards", "words"):
                found[latest] = (*earlier, replace(last, after=(*last.after, line)))
    return found


def _slides(s: State, heads: Mapping[str, Seat], event: Event) -> tuple[Slide, ...]:
    cast, wounds = [*heads.values()], s.full - s.stamina
    match event:
        case e.SceneEntered():
            place = event.place.name if event.place else ""
            return (scene(event.title, place, event.picture, event.text, *event.asides),)
        case e.Rolled():
            return (_roll(heads, event),)
        case e.BidsRevealed(stakes):
            bids = (
                Row(
                    heads[one.head],
                    one.goal if one.rival else "For the leader",
                    figure=counted(one.dice, "die", "dice"),
                )
                for one in stakes
            )
            return (Slide("cards", "The bids", rows=tuple(bids)),)
        case e.Challenged(head):
            rearing = monster(cast, wounds, head)
            return (Slide("clash", "Dominate!", f"{heads[head].title} snarls", heads[head].hue, rearing),)
        case e.ChallengeEnded(_, str(winner)):
            on_top = monster(cast, wounds, winner, dominates=True)
            return (Slide("clash", describe(s, event), hue=heads[winner].hue, picture=on_top),)
        case rivals.Pulled(pullers, dice):
            title = f"{listed(heads[head].title for head in pullers)} pulled the other way!"
            loss = (
                f"The roll loses {counted(dice, 'die', 'dice')}." if dice else "The roll keeps its last die."
            )
            straining = monster(cast, wounds, pullers=pullers)
            return (Slide("clash", title, hue=heads[pullers[0]].hue, picture=straining, verdict=loss),)
        case saga.NightBegun():
            title, *recalled = paragraphs(describe(s, event))
            return (Slide("words", title.rstrip("."), s.journey.title, words=tuple(recalled)),)
        case rivals.TreatsCounted(reckonings, best):
            return count(s, reckonings, best)
    if type(event) in _READ_OUT and (words := paragraphs(describe(s, event))):
        return (Slide("words", eyebrow=_READ_OUT[type(event)], words=words),)
    return ()


def _votes(s: State, made: e.ChoiceMade, votes: Mapping[Seat, str]) -> Slide:
    rows = tuple(Row(head, label) for head, label in votes.items())
    how, _, chosen = describe(s, made).partition(": ")
    return Slide(
        "cards",
        "The vote" if rows[1:] else "",
        rows=rows if rows[1:] else (),
        verdict=chosen,
        after=(f"{how}.",),
    )


def _roll(heads: Mapping[str, Seat], roll: e.Rolled) -> Slide:
    tone: Tone = (
        "" if roll.kind in EGO_ROLLS or roll.verdict == "draw" else "good" if roll.verdict == "won" else "bad"
    )
    need = f"Needs {counted(roll.need, 'success', 'successes')}" if roll.kind == "task" else ""
    rows = tuple(_throw(heads, pool) for pool in roll.pools)
    return Slide("roll", _ROLLS[roll.kind], need, rows=rows, verdict=verdict_of(roll), tone=tone)


def _throw(heads: Mapping[str, Seat], pool: Pool) -> Row:
    seat = heads.get(pool.seat, Seat("", "", emblem="heroes"))._replace(title=pool.name)
    if pool.target is None:
        return Row(seat, "Rolled in secret", figure=str(pool.successes))
    return Row(seat, figure=str(pool.successes), dice=Dice(pool.faces, pool.target))
