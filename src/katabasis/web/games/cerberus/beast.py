"""The monster as it stands in the story."""

from katabasis.engine.game import Seat
from katabasis.games.cerberus.game import GAME
from katabasis.games.cerberus.state import State
from katabasis.web.monster import Monster, monster


def heads_of(s: State) -> dict[str, Seat]:
    return {seat.id: seat for seat in GAME.seats(s) if seat.id in s.heads}


def beast(s: State) -> Monster:
    leader, pulled = s.ballot.leader or s.led, s.pulled if s.trial else ()
    seized = s.ballot.how == "seized" and leader == s.ballot.leader
    return monster([*heads_of(s).values()], s.full - s.stamina, leader, seized, pulled)
