"""Moves in words, for buttons and the terminal."""

from collections.abc import Callable
from typing import Any

from katabasis.engine.moves import Move
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.pieces import Option, Play
from katabasis.games.cerberus.rules.control import majority_pick
from katabasis.games.cerberus.rules.plays import (
    chance_of,
    chance_of_option,
    chance_to_dominate,
    dice_for,
    is_bid,
)
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import troubles
from katabasis.games.cerberus.story.conditions import named_in
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.games.cerberus.text.arithmetic import counted, in_passing, listed, percent
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.games.cerberus.text.saga import use_of
from katabasis.odds.powers import POWERS, PRICE, effect_of

_PLAIN: dict[type, str] = {
    m.Contend: "Contend for the lead",
    m.DescribeHead: "Describe my head",
    m.Propose: "Propose something",
    m.AnswerSight: "Answer in private",
    m.SetTask: "Set a task",
    m.BringFoe: "Bring a foe from the bestiary",
    m.InventFoe: "Invent a foe",
    m.RevealFoe: "Show a hidden foe’s numbers",
    m.AttackMind: "Make a mental attack",
    m.PutChoice: "Put a choice to the heads",
    m.OfferSubject: "Offer a subject for a power",
    m.Narrate: "Narrate",
    m.Rest: "Declare a rest",
    m.EditScore: "Edit a score",
    m.AwardTreats: "Award treats",
    m.MarkOption: "Mark what an option feeds",
    m.RuleOnWish: "Rule on a Wish",
    m.SendOnErrand: "Send them on an errand",
    m.SetTracks: "Set Loyalty and Longing",
    m.CallOff: "Call it off",
    m.StirTrouble: "Stir up everyday trouble",
    m.JumpTo: "Jump to a scene",
    m.LeaveStory: "Leave the story",
    m.BeginStory: "Begin a story from the shelf",
}


def play_label(s: State, play: Play) -> str:
    if play.fleeing:
        return "Break off"
    if play.foes:
        return f"{effect_of(play.power).attack} {listed(in_passing(s.foes[key].name) for key in play.foes)}"
    return f"Roll with {play.power}" if play.power else "Roll"


def _with_odds(s: State, seat: str, play: Play) -> str:
    head = s.heads[seat]
    chance = chance_of(s, head, play)
    dice = ("up to " if is_bid(s) else "") + counted(dice_for(s, head, play), "die", "dice")
    notes = [
        dice,
        *([] if chance is None else [percent(chance)]),
        *([f"costs {PRICE} Psyche"] if play.power else []),
    ]
    return f"{play_label(s, play)} ({', '.join(notes)})"


def _option(s: State, number: int) -> str:
    assert s.choice
    option: Option = s.choice.options[number - 1]
    if not option.head:
        return option_label(option)
    chance = chance_of_option(s, option)
    odds = f", {percent(chance)}" if chance else ""
    return f"{option_label(option)} ({s.heads[option.head].name}’s {option.power}{odds})"


def _pick(s: State, seat: str, move: m.Pick) -> str:
    name = s.heads[move.head].name
    if move.head == s.ballot.leader:
        return f"Keep {name} in the lead"
    return "I lead" if move.head == seat else f"{name} leads"


def _tell(s: State, seat: str, move: m.Tell) -> str:
    untold = s.untold(seat)
    seen = untold[move.reading - 1 if move.reading else -1] if untold[1:] else None
    return "Tell the others what I saw" + (f" in {seen.subject}" if seen else "")


def _keepsake(s: State, seat: str, move: m.TakeKeepsake | m.UseKeepsake) -> str:
    tokens = (*s.journey.on_offer, *(one.token for one in s.journey.keepsakes))
    token = next(one for one in tokens if one.id == move.keepsake)
    verb = "Take" if isinstance(move, m.TakeKeepsake) else "Bring out"
    return f"{verb} {in_passing(token.name)} ({use_of(token)})"


def _settle(s: State, seat: str, move: m.Settle) -> str:
    if not s.rivals:
        return "Settle it"
    return "Let it go" if majority_pick(s) else "Leave it to the dice"


def _dominate(s: State, seat: str, move: m.Dominate) -> str:
    label = f"Dominate ({percent(chance_to_dominate(s, s.heads[seat]))})"
    return f"{label}: {_option(s, move.option)}" if move.option else label


def _point(s: State, seat: str, move: m.MovePoint) -> str:
    now, gain = getattr(s.heads[seat], move.score), bool(s.owed and s.owed.gain)
    return f"{'Raise' if gain else 'Lower'} {move.score.capitalize()} to {now + (1 if gain else -1)}"


def _as_written(s: State, seat: str, move: m.AsWritten) -> str:
    if s.paused:
        return "Back to the fight"
    if s.story is None:
        return "Let dawn end the night" if troubles.night_is_over(s) else "Stir up everyday trouble"
    title = s.book.scenes[s.cue.to].title if s.cue else s.page.title if s.page else ""
    return f"{'Go on as written' if s.cue and not s.free else 'Back to the story'}: {title}"


def _take_way(s: State, seat: str, move: m.TakeWay) -> str:
    assert s.page
    _, name, way = ways_of(s.page)[move.way - 1]
    return f"Skip ahead: {named_in(name, s)} → {s.book.scenes[way.to].title}"


_WORDED: dict[type, Callable[[State, str, Any], str]] = {
    m.ChoosePower: lambda s, seat, x: f"{x.power.capitalize()}: {POWERS[x.power].summary}",
    m.Pick: _pick,
    m.Tell: _tell,
    m.BeginNight: lambda s, seat, x: f"Begin night {s.journey.night + 1}",
    m.EndGame: lambda s, seat, x: "End the night" if s.saga and not s.saga.is_last_night else "End the game",
    m.TakeKeepsake: _keepsake,
    m.UseKeepsake: _keepsake,
    m.Settle: _settle,
    m.Bribe: lambda s, seat, x: f"Offer {s.heads[x.head].name} a treat to side with me",
    m.Vote: lambda s, seat, x: _option(s, x.option),
    m.Dominate: _dominate,
    m.Roll: lambda s, seat, x: _with_odds(s, seat, Play(x.power, x.foes)),
    m.BreakOff: lambda s, seat, x: _with_odds(
        s, seat, Play(None, tuple(foe.key for foe in s.fighting), True)
    ),
    m.Bid: lambda s, seat, x: "Bid for a rival goal" if x.rival else "Bid for the leader",
    m.MovePoint: _point,
    m.ProposePower: lambda s, seat, x: f"Ask to use {s.heads[seat].power}",
    m.AllowPower: lambda s, seat, x: f"Allow it: {option_label(s.request) if s.request else ''}",
    m.AsWritten: _as_written,
    m.TakeWay: _take_way,
}


def label(s: State, seat: str, move: Move) -> str:
    return _PLAIN.get(type(move)) or _WORDED[type(move)](s, seat, move)
