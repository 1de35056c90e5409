"""The dice that anyone may roll, in a fight or out of one."""

from katabasis.engine.dicetext import DiceText, read_dice
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Audience, Ruling
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY, gm_and
from katabasis.games.heroes.skirmish.events import DiceThrown
from katabasis.games.heroes.skirmish.moves import RollDice
from katabasis.games.heroes.skirmish.state import Handful, Roll, Throw

rules = Rules[Campaign]()


@rules.add
def roll_dice(ruling: Ruling[Campaign], seat: str, move: RollDice) -> None:
    dice, why = read_dice(move.dice), " ".join(move.why.split())
    if not dice.count:
        raise Malformed(f"There are no dice in “{move.dice}”. Write them like 2d6+3 or d20.")
    audience = gm_and(seat) if move.secret else EVERYONE
    # As at Death's door, the players do not wait while the GM types real dice.
    watching = GM_ONLY if seat == GM else audience
    times = ("",) if move.edge == "once" else (", the first of two", ", the second of two")
    throws = [throw(ruling, dice, seat, f"{why or dice}{time}", watching) for time in times]
    kept, *others = sorted(throws, key=lambda one: one.total, reverse=move.edge == "better")
    roll = Roll(seat, str(dice), kept, why, move.secret, move.edge, others[0] if others else None)
    ruling.tell(audience, DiceThrown(roll))


def throw(ruling: Ruling[Campaign], dice: DiceText, who: str, why: str, audience: Audience) -> Throw:
    handfuls = (
        Handful(sides, ruling.dice.roll(count, sides, who=who, why=why, audience=audience))
        for count, sides in dice.kinds
    )
    return Throw(tuple(handfuls), dice.bonus)
