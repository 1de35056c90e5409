"""One Fate, for the GM: the truth, the oracle's words, and what can become of it."""

from dataclasses import dataclass
from typing import NamedTuple

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.fates.oracle import doom_of, omen_of, suggestions
from katabasis.games.heroes.fates.state import Fate, Throw
from katabasis.web.controls import Control
from katabasis.web.games.heroes.fates.course import course
from katabasis.web.games.heroes.fates.player import Spoken, spoken
from katabasis.web.games.heroes.owed import owed
from katabasis.web.games.heroes.standing import signed
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


class Roll(NamedTuple):
    faces: tuple[int, ...]
    luck: str
    total: int | None
    meaning: str


@dataclass(frozen=True)
class FatePage(View):
    template = "heroes/fates/fate.html"
    id: str
    name: str
    hue: int
    back_url: str
    kind: str
    truth: str
    has_blanks: bool
    twist: str
    ticked: bool
    tick: Control | None
    reword: Control | None
    other_wordings: tuple[str, ...]
    rolls: tuple[Roll, ...]


@dataclass(frozen=True)
class Oracle(View):
    template = "heroes/fates/oracle.html"
    name: str
    preview: Spoken
    up_to_date: bool
    heard: str
    told: bool
    riddling: bool
    other_words: tuple[str, ...]
    plain_truth: str
    speakers: tuple[str, ...]
    reword: Control
    reveal: Control | None


def fate_page(look: Look[Campaign], fate: Fate) -> Regions:
    known, character = look.known, look.known.characters[fate.who]
    reword = look.moves.filled("reword_fate", fate=fate.id)
    doom = doom_of(known.fates.lore, fate)
    wordings = doom.wordings if doom and fate.truth in doom.wordings else ()
    page = FatePage(
        id=fate.id,
        name=character.name,
        hue=character.hue,
        back_url=look.url(who=fate.who),
        kind=fate.kind,
        truth=fate.truth,
        has_blanks=fate.has_blanks,
        twist=fate.twist.text if fate.twist else "",
        ticked=fate.ticked,
        tick=look.moves.filled("tick_complication", fate=fate.id, ticked=not fate.ticked),
        reword=reword,
        other_wordings=tuple(wording for wording in wordings if wording != fate.truth),
        rolls=tuple(map(_roll, fate.throws)),
    )
    return {
        "tab": page,
        "owed": owed(look, [character]),
        "course": course(look, fate),
        "oracle": _oracle(look, fate, reword) if reword else None,
    }


def _roll(throw: Throw) -> Roll:
    total = sum(throw.faces) + throw.luck if len(throw.faces) > 1 else None
    return Roll(throw.faces, signed(throw.luck) if throw.luck else "", total, throw.meaning)


def _oracle(look: Look[Campaign], fate: Fate, reword: Control) -> Oracle:
    fates = look.known.fates
    heard = next((omen for omen in fates.lot(fate.who).omens if omen.number == fate.omen), None)
    return Oracle(
        name=look.known.name(fate.who),
        preview=spoken(omen_of(fate)),
        up_to_date=heard is not None and (heard.speaker, heard.words) == (fate.speaker, fate.oracle),
        heard=heard.words if heard else "",
        told=fate.told,
        riddling=fate.riddling,
        other_words=tuple(line for line in suggestions(fates.lore, fate) if line != fate.oracle),
        plain_truth=fate.truth if fate.truth != fate.oracle else "",
        speakers=fates.lore.speakers,
        reword=reword,
        reveal=look.moves.filled("reveal_fate", fate=fate.id),
    )
