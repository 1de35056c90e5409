"""What a pull and a Dominate would cost a head, in words."""

from katabasis.games.cerberus.pieces import Head, Play
from katabasis.games.cerberus.rivals.pulls import may_pull
from katabasis.games.cerberus.rules.plays import chance_of, chance_to_dominate, may_dominate
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import percent


def price_of_dominate(s: State) -> str:
    price = "2 Ego if it works and 1 if not" if s.rivals else "1 Ego if you are outrolled"
    return f"costs {price}, and 1 more for each 10"


def about_dominate(s: State, head: Head) -> str:
    if not may_dominate(s, head):
        return ""
    ties = ", since you win ties" if s.rivals else ""
    chance = percent(chance_to_dominate(s, head))
    return f"A Dominate works {chance} of the time{ties}. It {price_of_dominate(s)}."


def about_pull(s: State, head: Head, leader: Head, play: Play) -> str:
    if head.id == leader.id or not may_pull(s, head.id):
        return ""
    whole, pulled = chance_of(s, leader, play), chance_of(s, leader, play, pulls=1)
    if whole is None or pulled is None:
        return "A pull gains you 1 Ego, and costs this roll a die."
    return f"A pull gains you 1 Ego, and takes this roll from {percent(whole)} to {percent(pulled)}."
