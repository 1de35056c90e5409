from collections.abc import Mapping

from katabasis.engine.events import Event
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.state import Cause, Check, Ending, Fate

ENDINGS: Mapping[Ending, str] = {
    "fulfilled": "fulfilled",
    "missed": "discharged by a near miss",
    "failed": "completed in failure",
    "destroyed": "destroyed",
}
CAUSES: Mapping[Cause, str] = {
    "death": "for not dying",
    "neglect": "for a year's neglect of a quest",
    "dodging": "for dodging a fated death",
}
_STANCES = {"accepting": "accepts", "avoiding": "avoids", "drastic": "does something drastic to dodge"}


def arithmetic(check: Check, luck_word: str) -> str:
    if not check.faces:
        return "The GM chose the result."
    counted = max(check.faces)
    if len(check.faces) > 1:
        rolled = f"The highest of {', '.join(map(str, check.faces))} is {counted}"
        rolled += f" ({luck_word} does not count with a Fate open)"
    else:
        counted -= abs(check.luck)
        rolled = f"{check.faces[0]} − {abs(check.luck)} for {luck_word} = {counted}".replace("= -", "= −")
    return f"{rolled}, {'at or under' if check.fated else 'over'} level {check.level}."


def _in_full(fate: Fate) -> str:
    return f"{fate.truth.rstrip('.')}. {fate.twist.text if fate.twist else ''}".strip()


def describe(known: Campaign, event: Event) -> str:
    name = known.name
    match event:
        case e.FateTablesReplaced():
            return "In secret, a pack's Fate tables take the place of those in use."
        case e.FateRowWritten(_, row):
            return f"In secret, a row of the Fate tables is written: {row.wordings[0]}"
        case e.ComplicationWritten(_, twist):
            return f"In secret, a complication is written: {twist.text}"
        case e.FateRowErased():
            return "In secret, a row of the Fate tables is erased."
        case e.FateChecked(who, check):
            result = "A Fate is decided." if check.fated else "No new Fate."
            sums = arithmetic(check, known.host.luck)
            return f"{name(who)}'s {'secret ' if check.secret else ''}Fate check: {sums} {result}"
        case e.DestinySettled(who, destined):
            return f"{name(who)} {'has a destiny' if destined else 'is fateless'}."
        case e.FateDecided(fate):
            return f"In secret, {name(fate.who)}'s Fate is spun: {_in_full(fate)}"
        case e.FateChanged(fate):
            return f"In secret, {name(fate.who)}'s Fate is rewritten: {_in_full(fate)}"
        case e.FateReworded(who, _, truth):
            return f"In secret, {name(who)}'s Fate is reworded: {truth}"
        case e.OracleSpoke(who, omen):
            return f"{omen.speaker} speaks to {name(who)}: “{omen.words}”"
        case e.OmenEnded(who, _, ending):
            return f"What was foretold for {name(who)} is {ENDINGS[ending]}."
        case e.ComplicationTicked(who, _, ticked):
            return f"The way to {name(who)}'s Fate is {'now clear' if ticked else 'barred again'}."
        case e.StanceTaken(who, _, stance):
            return f"{name(who)} {_STANCES[stance]} a fated death."
        case e.QuestPursued(who):
            return f"{name(who)} pursues a fated quest."
        case e.FateEnded(who, _, truth, ending):
            return f"{name(who)}'s Fate is {ENDINGS[ending]}: {truth}"
        case e.GodsStruck(who, how):
            return f"The gods are not mocked. {name(who)}'s death arrives at once. {how}".strip()
        case e.FatesShaken(who, True):
            return f"{name(who)}'s soul has changed, and their Fates may change with it."
        case e.DeathNagged(who, words):
            return f"Death comes for {name(who)}, but only to nag: “{words}”"
        case e.LossOwed(who, cause):
            return f"{name(who)} owes the Fates a loss {CAUSES[cause]}."
        case e.LossWaived(who, cause, owed):
            what = f"one loss, and still owes {owed}" if owed else "what they owed"
            return f"{name(who)} is let off {what} {CAUSES[cause]}."
        case e.LossTaken(who, what):
            return f"{name(who)} loses {what.rstrip('.')}."
        case e.NothingLeftDeclared(who, declared):
            return f"{name(who)} has {'nothing left' if declared else 'something still'} to lose."
    return ""
