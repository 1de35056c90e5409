"""An oracle's words are kept apart from the truth, and only the words are ever revealed."""

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import Ruling
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, gm_and
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates.moves import RevealFate, RewordFate
from katabasis.games.heroes.fates.state import Fate, Omen
from katabasis.games.heroes.lore import Doom, FateTables

rules = Rules[Campaign]()


def doom_of(tables: FateTables, fate: Fate) -> Doom | None:
    return next((doom for doom in tables.dooms if doom.id == fate.doom), None)


def suggestions(tables: FateTables, fate: Fate) -> list[str]:
    doom = doom_of(tables, fate)
    lines = ((fate.riddling and doom.riddles) or doom.oracles) if doom else tables.vague
    return [f"{line} {fate.twist.oracle}" if fate.twist and fate.twist.oracle else line for line in lines]


def omen_of(fate: Fate, number: int = 0) -> Omen:
    """All that a reveal sends, and so all that the preview shows."""
    return Omen(number, fate.speaker, fate.oracle)


@rules.add
def reword(ruling: Ruling[Campaign], seat: str, move: RewordFate) -> None:
    fate = ruling.state.fates.open[move.fate]
    if move.truth not in ("", fate.truth):
        ruling.tell(GM_ONLY, e.FateReworded(fate.who, fate.id, move.truth))
    if move.speaker or move.oracle:
        ruling.tell(
            GM_ONLY, e.OracleDrafted(fate.id, move.speaker or fate.speaker, move.oracle or fate.oracle)
        )


@rules.add
def reveal_fate(ruling: Ruling[Campaign], seat: str, move: RevealFate) -> None:
    reveal(ruling, move.fate)


def reveal(ruling: Ruling[Campaign], key: str) -> None:
    """New words for the same Fate take the place of the old, and do not restart its year."""
    state = ruling.state
    fate = state.fates.open[key]
    number = fate.omen if fate.told else state.fates.lot(fate.who).last_omen + 1
    since = fate.since if fate.told and fate.since is not None else state.now
    ruling.tell(GM_ONLY, e.FateRevealed(key, number, since))
    ruling.tell(gm_and(fate.who), e.OracleSpoke(fate.who, omen_of(fate, number)))
