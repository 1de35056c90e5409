"""Every sentence of a fight."""

from collections.abc import Sequence

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.clock import count
from katabasis.games.heroes.phrases import listed
from katabasis.games.heroes.skirmish import events as e
from katabasis.games.heroes.skirmish.state import Combatant, Roll, Throw

EDGES = {"once": "", "better": "the better of two", "worse": "the worse of two"}


def describe(known: Campaign, event: Event) -> str:
    name = getattr(event, "name", "") or known.name(getattr(event, "who", ""))
    match event:
        case e.SkirmishBegan():
            return "A fight breaks out."
        case e.SkirmishEnded(rounds):
            return f"The fight is over{f', in its {_nth(rounds)} round' if rounds else ''}."
        case e.SkirmishJoined(newcomers):
            return _joined(known, newcomers)
        case e.SkirmishLeft(who, monster) if monster or who in known.characters:
            return f"{name} leaves the fight."
        case e.InitiativeSet(_, "", total, face, bonus):
            return f"{name} has initiative {total}{f' ({face}{_plus(bonus)})' if face and bonus else ''}."
        case e.TurnBegan(number):
            return f"Round {number}: {name}’s turn."
        case e.HitPointsSet(_, hp, most, change) | e.MonsterPointsSet(_, _, hp, most, change):
            how = f"takes {-change} damage, and " if change < 0 else f"heals {change}, and " if change else ""
            return f"{name} {how}has {hp} of {count(most, 'hit point')}."
        case e.HeroDropped() | e.MonsterDowned(down=True):
            return f"{name} goes down."
        case e.MonsterDowned():
            return f"{name} is up again."
        case e.ConditionsWritten(gained=gained, lost=lost):
            return f"{name} is {listed(gained)}." if gained else f"{name} is no longer {listed(lost)}."
        case e.MonsterRenamed(_, was):
            return f"{was} is now called {name}."
        case e.DiceThrown(roll):
            return rolled(known, roll)
    return ""


def roller(known: Campaign, roll: Roll) -> str:
    return "The GM" if roll.by == GM else known.name(roll.by)


def rolled(known: Campaign, roll: Roll) -> str:
    who = "the GM" if roll.secret and roll.by == GM else roller(known, roll)
    why = f" ({roll.why})" if roll.why else ""
    other = f", {EDGES[roll.edge]} (not {roll.dropped.total})" if roll.dropped else ""
    return f"{'In secret, ' * roll.secret}{who} rolls {roll.dice}{why}: {_arithmetic(roll.kept)}{other}."


def _arithmetic(throw: Throw) -> str:
    terms = " + ".join(str(face) for one in throw.handfuls for face in one.faces) + _plus(throw.bonus)
    return terms if terms.isdigit() else f"{terms} = {throw.total}"


def _plus(bonus: int) -> str:
    return f" {'−' if bonus < 0 else '+'} {abs(bonus)}" if bonus else ""


def _joined(known: Campaign, newcomers: Sequence[Combatant]) -> str:
    names, s = listed([one.name or known.name(one.id) for one in newcomers]), "s" * (len(newcomers) == 1)
    if any(one.hidden for one in newcomers):
        return f"In secret, {names} lie{s} in wait."
    return f"{names} join{s} the fight."


def _nth(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
