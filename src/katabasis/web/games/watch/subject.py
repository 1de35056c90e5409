"""What a decision depends on, beside its buttons: the foe or trial, Stamina, and any rule of the hour."""

from dataclasses import dataclass

from katabasis.games.watch.state import Watch
from katabasis.web.games.watch.cards import Foe, Trial, face
from katabasis.web.games.watch.night import LOW_STAMINA
from katabasis.web.regions import View


@dataclass(frozen=True)
class Subject(View):
    template = "watch/subject.html"
    title: str
    foe: Foe | None
    trial: Trial | None
    target: int
    stamina: int
    low: bool
    rules: tuple[str, ...]


def subject(watch: Watch) -> Subject | None:
    if not (watch.card and (watch.phase in ("call", "bid") or watch.bids_open)):
        return None
    card = face(watch, watch.card)
    cornered = f"Cornered: a wound costs {watch.wound} Stamina." if watch.cornered else ""
    return Subject(
        title=card.title,
        foe=card.foe,
        trial=card.trial,
        target=card.target,
        stamina=watch.stamina,
        low=watch.stamina < LOW_STAMINA,
        rules=tuple(filter(None, (watch.twist.rule, cornered))),
    )
