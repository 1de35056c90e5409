"""Checks, Fates, their ends, oracles and losses, as records."""

from collections.abc import Iterator

from katabasis.engine.blanks import choice, text
from katabasis.engine.events import EVERYONE, Entry
from katabasis.engine.frozen import replace
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM_ONLY, HIGHEST_LEVEL, gm_and
from katabasis.games.heroes.events import LevelSet
from katabasis.games.heroes.fates.events import LadderSet, OmenEnded
from katabasis.games.heroes.fates.losses import MOST_RUNGS
from katabasis.games.heroes.fates.state import MOST_OPEN, Checked, Closed, Ending, Fate, Loss, Omen
from katabasis.games.heroes.fates.text import ENDINGS, arithmetic
from katabasis.games.heroes.records import events as e
from katabasis.games.heroes.records.record import Correction, Record

_ENDING = choice("to", "How it ended", [(ending, words.capitalize()) for ending, words in ENDINGS.items()])
_LOST = text("to", "What they lost", required=True)


def fate_records(known: Campaign, who: str, tell: bool) -> Iterator[Record]:
    lot = known.fates.lot(who)
    yield from (_loss(known, who, loss, tell) for loss in reversed(lot.losses))
    yield from (_end(known, who, closed) for closed in reversed(lot.closed))
    for fate in known.fates.of(who):
        yield Record(fate.id, "An open Fate", fate.truth, _unspinning(known, fate))
    for omen in reversed(lot.omens):
        yield Record(
            f"omen-{omen.number}", "An oracle", omen.words, ((e.OmenStruck(who, omen.number), gm_and(who)),)
        )
    yield from (_check(known, who, checked) for checked in reversed(lot.checks))
    if lot.destined is not None:
        struck = e.DestinyStruck(who), gm_and(who) if tell else GM_ONLY
        yield Record(
            "birth", "At birth", "A destiny" if lot.destined else "Fateless", (struck,), maybe_told=True
        )


def reopening(known: Campaign, closed: Closed) -> tuple[Entry, ...]:
    """A quest's year starts afresh, since nobody could pursue it while it was thought to be over."""
    if not (fate := closed.fate) or len(known.fates.of(fate.who)) >= MOST_OPEN:
        return ()
    omen = _omen(known, fate)
    since = None if fate.since is None else known.now
    reopened = e.FateReopened(replace(fate, since=since, told=omen is not None)), GM_ONLY
    if omen and omen.ending:
        return reopened, (e.OmenReopened(fate.who, omen.number), gm_and(fate.who))
    return (reopened,)


def _omen(known: Campaign, fate: Fate) -> Omen | None:
    return next((omen for omen in known.fates.lot(fate.who).omens if omen.number == fate.omen), None)


def _unspinning(known: Campaign, fate: Fate) -> tuple[Entry, ...]:
    struck = e.FateStruck(fate.who, fate.id), GM_ONLY
    if omen := _omen(known, fate):
        return struck, (e.OmenStruck(fate.who, omen.number), gm_and(fate.who))
    return (struck,)


def _end(known: Campaign, who: str, closed: Closed) -> Record:
    def ended(ending: Ending) -> list[Entry]:
        entries: list[Entry] = [(e.EndingCorrected(who, closed.id, ending), GM_ONLY)]
        if closed.fate and (omen := _omen(known, closed.fate)) and omen.ending:
            entries.append((OmenEnded(who, omen.number, ending), gm_and(who)))
        return entries

    kind, correction = f"A Fate, {ENDINGS[closed.ending]}", Correction(_ENDING, closed.ending, ended)
    return Record(f"end-{closed.id}", kind, closed.truth, reopening(known, closed), correction=correction)


def _check(known: Campaign, who: str, checked: Checked) -> Record:
    check, level = checked.check, known.characters[who].level
    unwinding: list[Entry] = [(LevelSet(who, level - 1), EVERYONE)] if level >= max(check.level, 1) else []
    if fate := known.fates.open.get(checked.fate):
        unwinding += _unspinning(known, fate)
    return Record(
        f"check-{checked.number}",
        f"The check at level {check.level}",
        f"{arithmetic(check, known.host.luck)} {'A Fate was decided.' if check.fated else 'No new Fate.'}",
        ((e.CheckStruck(who, check), GM_ONLY if check.secret else gm_and(who)),),
        tuple(unwinding),
    )


def _loss(known: Campaign, who: str, loss: Loss, tell: bool) -> Record:
    audience = gm_and(who) if (tell if loss.told is None else loss.told) else GM_ONLY

    def reworded(what: str) -> list[Entry]:
        return [(e.LossCorrected(who, loss.what, what, loss.told), audience)]

    ladder, level = known.fates.ladder(who), known.characters[who].level
    # Early saves do not name the rung, but it was most often taken as it stood.
    rung = loss.what if loss.told is None and loss.what in known.fates.lore.ladder else loss.rung
    unwinding: list[Entry] = []
    if rung and rung not in ladder and len(ladder) < MOST_RUNGS:
        unwinding.append((LadderSet(who, (rung, *ladder)), GM_ONLY))
    if loss.cost_level and level < HIGHEST_LEVEL:
        unwinding.append((LevelSet(who, level + 1), EVERYONE))
    return Record(
        f"loss-{loss.number}",
        "A loss",
        loss.what,
        tuple(reworded("")),
        tuple(unwinding),
        Correction(_LOST, loss.what, reworded),
        maybe_told=loss.told is None,
    )
