"""One thing that can happen in a room: its rule, what came of it, and the ways to make it so."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Trigger
from katabasis.games.heroes.tomb.events import TriggerTried
from katabasis.games.heroes.tomb.text import outcome_of
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import View


@dataclass(frozen=True)
class Result:
    faces: tuple[int, ...]
    sides: int
    sums: str
    read: str
    done: bool
    """It happened, and there is nothing else to show for it."""


@dataclass(frozen=True)
class Prompt:
    label: str
    hint: str


@dataclass(frozen=True)
class Overrule:
    move: Control
    yes: str
    no: str
    number: Prompt | None
    target: Prompt | None


@dataclass(frozen=True)
class TriggerCard(View):
    template = "heroes/dungeon/trigger.html"
    id: str
    label: str
    rule: str
    brings: str
    """The monsters that are still to rise."""
    reachable: bool
    open: bool
    result: Result | None
    check: Control | None
    play: Control | None
    play_label: str
    overrule: Overrule | None
    reset: Control | None


def trigger_card(look: Look[Campaign], trigger: Trigger, reachable: bool) -> TriggerCard:
    tomb = look.known.tomb
    tried = tomb.tries.get(trigger.id)
    is_open = reachable and tomb.is_open(trigger)
    as_written = _playing(look, trigger, "as written") if is_open else None
    rolled_on_entering = tried and tried.roll and trigger.when == "entering"
    return TriggerCard(
        id=trigger.id,
        label=trigger.label,
        rule=trigger.rule,
        brings=f"{tomb.monster(trigger.monster).name} × {trigger.count or 1}."
        if trigger.monster and not tried
        else "",
        reachable=reachable,
        open=is_open,
        result=_result(look.known, trigger, tried) if tried else None,
        check=as_written if trigger.dc else None,
        play=None if trigger.dc or rolled_on_entering else as_written,
        play_label=f"Roll the {trigger.chance}%" if trigger.chance else "It happens",
        overrule=_overrule(look, trigger, is_open),
        reset=look.moves.filled("clear_trigger", trigger=trigger.id),
    )


def _playing(look: Look[Campaign], trigger: Trigger, outcome: str) -> Control | None:
    """Only a check asks who makes it, and with what bonus."""
    unasked = {"who": "", "bonus": 0} if not trigger.dc else {} if look.known.party else {"who": ""}
    return look.moves.filled("play_trigger", trigger=trigger.id, outcome=outcome, **unasked)


def _result(known: Campaign, trigger: Trigger, tried: TriggerTried) -> Result:
    read = trigger.read if tried.happened else trigger.otherwise
    has_sums = tried.roll or tried.number is not None or not tried.happened
    return Result(
        faces=(tried.roll,) if tried.roll else (),
        sides=20 if trigger.dc else 100,
        sums=outcome_of(known, tried) if has_sums else "",
        read=read,
        done=tried.happened and not (read or has_sums or trigger.dc or trigger.chance),
    )


def _overrule(look: Look[Campaign], trigger: Trigger, is_open: bool) -> Overrule | None:
    if not (move := _playing(look, trigger, "yes")):
        return None
    yes, no = ("They succeed", "They fail") if trigger.dc else ("Make it happen", "Not this time")
    number = Prompt(
        "How many" if trigger.monster else "Damage on a failure", trigger.count or trigger.damage or "1"
    )
    needed = trigger.dc or trigger.chance
    target = Prompt("Another DC" if trigger.dc else "Another chance, %", str(needed))
    return Overrule(
        move,
        yes,
        no,
        number=number if trigger.monster or trigger.damage else None,
        target=target if is_open and needed else None,
    )
