"""A roll in words."""

import re
from collections.abc import Iterable

from katabasis.games.cerberus.events import Rolled
from katabasis.games.cerberus.pieces import Pool

EGO_ROLLS = {"dominate": "Dominate", "roll-off": "Roll-off", "contest": "Contest for the lead"}
_VERDICTS = {
    "task": ("passed", "failed"),
    "round": ("the round is won", "the round is lost"),
    "escape": ("a clean break", "no way out"),
    "mental": ("resisted", "overcome"),
    "terror": ("the terror holds", "the terror fails"),
    "sight": ("the sight pierces", "the sight is turned aside"),
}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(names: Iterable[str], last: str = "and") -> str:
    *others, final = list(names) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def percent(chance: float) -> str:
    """In whole numbers, and never rounded into a certainty."""
    return f"{min(max(round(chance * 100), chance > 0), 99 + (chance == 1)):d}%"


def out_of(stamina: int, full: int) -> str:
    """The Muse may set Stamina above what rest gives back."""
    return f"{stamina} of {full}" if stamina <= full else f"{stamina} (usually {full})"


def sentence(text: str) -> str:
    """With a capital and a full stop, unless it has its own ending."""
    return text[:1].upper() + text[1:] + ("" if text[-1:] in '.!?…”"' else ".")


def in_passing(name: str) -> str:
    """A name as it stands inside a sentence: "The Furies" is "the Furies"."""
    return name[0].lower() + name[1:] if re.match(r"(The|An?) \S", name) else name


def pool_in_words(pool: Pool) -> str:
    """In the past tense, which suits one foe and a crowd alike."""
    hits = counted(pool.successes, "success", "successes")
    if pool.target is None:
        return f"{pool.name} rolled {hits}."
    return f"{pool.name} rolled {' '.join(map(str, pool.faces))} against {pool.target}: {hits}."


def verdict_of(roll: Rolled) -> str:
    acting = roll.pools[roll.acting]
    if roll.kind == "dominate":
        if roll.verdict == "draw":
            return "A tie for the most: nobody takes over."
        if [pool.successes for pool in roll.pools].count(acting.successes) > 1:
            return f"A tie, and {acting.name} wins ties."
        return f"{acting.name} has the most" + (
            "." if acting.side == "challenger" else ", and will not yield."
        )
    if roll.verdict == "draw":
        return "A draw: roll again."
    if roll.kind in EGO_ROLLS:
        return f"{acting.name} has the most."
    verdict = _VERDICTS[roll.kind][roll.verdict == "lost"]
    if roll.kind == "task":
        return f"It needed {roll.need}: {verdict}."
    theirs = listed(str(pool.successes) for pool in roll.pools if pool.side == "foe")
    return f"{acting.successes} to {theirs}: {verdict}."


def in_words(roll: Rolled) -> str:
    opening = [f"{EGO_ROLLS[roll.kind]}:"] if roll.kind in EGO_ROLLS else []
    return " ".join([*opening, *(sentence(pool_in_words(pool)) for pool in roll.pools), verdict_of(roll)])
