"""What a screen would show of Rivals and a saga, in lines of text."""

from katabasis.engine.moves import Move
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import FOR_A_WISH
from katabasis.games.cerberus.rules.plays import chance_of, dice_for, plays_for
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import counted, percent, sentence
from katabasis.games.cerberus.text.rivals import CRAVED, inklings_of, treats
from katabasis.games.cerberus.text.saga import ache_of, steps, use_of
from katabasis.games.cerberus.text.stakes import price_of_dominate


def briefing(s: State, seat: str) -> list[str]:
    return [*(_saga(s, seat) if s.saga else ()), *(_rivals(s, seat) if s.rivals else ())]


def _whose(s: State, seat: str, head: str) -> str:
    return "Your" if head == seat else f"{s.heads[head].name}’s"


def _saga(s: State, seat: str) -> list[str]:
    journey = s.journey
    lines = [
        f"Night {journey.night} of {journey.length}: Loyalty {journey.loyalty}, Longing {journey.longing}"
    ]
    if journey.past:
        banked = ", ".join(f"{head.name} {journey.banked(head.id)}" for head in s.heads.values())
        lines.append(f"Treats from past nights: {banked}")
    for one in journey.keepsakes:
        use = "used tonight" if one.token.id in journey.spent else use_of(one.token)
        lines.append(f"{_whose(s, seat, one.head)} keepsake: {one.token.name} ({use})")
    lines += [f"A scar: {one.name} ({ache_of(one)})" for one in journey.scars]
    return lines + [
        f"{_whose(s, seat, head)} Heart: {sentence(heart.text)}" for head, heart in journey.hearts.items()
    ]


def _rivals(s: State, seat: str) -> list[str]:
    if s.saga and s.saga.stage != "story":
        return []
    lines = []
    for head, one in s.rivalry.secrets.items():
        whose = _whose(s, seat, head)
        lines.append(f"{whose} Craving: {CRAVED[one.craving]} ({treats(one.treats, 'secret')} so far)")
        if one.wish:
            lines.append(f"{whose} Wish, worth {FOR_A_WISH}: {sentence(one.wish)}")
    if s.ballot.open:
        lines += [
            f"{s.heads[one.giver].name} offers {'you' if one.taker == seat else s.heads[one.taker].name} "
            "a treat for siding with it."
            for one in s.ballot.bribes
        ]
        lines += ["You mean to pull the other way."] * (seat in s.ballot.pulling)
    return lines


def notes_on(s: State, seat: str, move: Move) -> list[str]:
    match move:
        case m.Vote():
            return _on_option(s, seat, move.option)
        case m.Dominate():
            return [f"It {price_of_dominate(s)}."]
        case m.Pick():
            return [_on_leader(s, move.head)]
    return []


def _on_leader(s: State, leader: str) -> str:
    head = s.heads[leader]
    play = plays_for(s, head)[0]
    chance = chance_of(s, head, play)
    return counted(dice_for(s, head, play), "die", "dice") + (
        "" if chance is None else f", {percent(chance)}"
    )


def _on_option(s: State, seat: str, number: int) -> list[str]:
    assert s.choice
    option, notes = s.choice.options[number - 1], []
    for mark in marks_for(s, seat)[number - 1 : number]:
        notes += ["Feeds your Craving."] * mark.feeds
        notes += [f"{mark.wish.capitalize()} your Wish."] if mark.wish else []
        notes += [
            f"{'+' if one.good else '!'} {sentence(one.text)}{' (Only you know.)' * one.private}"
            for one in inklings_of(s, mark)
        ]
    return notes + ([moved] if (moved := steps(option.loyalty, option.longing)) else [])
