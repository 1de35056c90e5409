"""The story game as a book: its scenes, what was chosen, how each trial went, and the count."""

from collections.abc import Iterator, Sequence

from katabasis.engine.events import Event
from katabasis.export.book.passages import Kind, Passage
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.rivals import events as rivals
from katabasis.games.cerberus.rivals.pieces import Reckoning
from katabasis.games.cerberus.saga import events as saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import sentence
from katabasis.games.cerberus.text.log import describe
from katabasis.games.cerberus.text.prompts import option_label, trial_label
from katabasis.games.cerberus.text.rivals import CRAVED, epilogue, treats

_AS_IN_THE_LOG: dict[type[Event], Kind] = {
    e.Narrated: "prose",
    e.SuspectsNamed: "prose",
    e.ClueFound: "aside",
    e.RivalsPrevailed: "moment",
    e.TrialDecided: "moment",
    rivals.InklingShared: "aside",
    saga.KeepsakeTaken: "moment",
    saga.ScarLeft: "moment",
}


def title(s: State) -> str:
    return s.saga.title if s.saga else s.story or s.name


def passages(s: State, events: Sequence[Event]) -> Iterator[Passage]:
    trial, leader = "", ""
    nights = [night.reckonings for night in s.saga.past] if s.saga else []
    for event in events:
        match event:
            case e.TrialSet():
                trial, leader = trial_label(event), ""
            case e.LeaderChosen(head):
                leader = "" if s.alone else f", with {s.heads[head].name} leading"
            case e.TrialDecided(kind, result) if kind != "fight":
                verdict = "It goes well" if result == "won" else "It goes badly"
                yield Passage("aside", f"{sentence(trial)} {verdict}{leader}.")
            case rivals.TreatsCounted(reckonings, best):
                # A night's count waits for its ending, which is told after it.
                yield from () if reckonings in nights else _count(s, reckonings, best)
            case _:
                yield from _told(s, event)


def _told(s: State, event: Event) -> Iterator[Passage]:
    match event:
        case saga.NightBegun(night):
            stories = [*(one.story for one in s.journey.past), s.story or ""]
            yield Passage("part", stories[night - 1], f"Night {night}")
        case e.SceneEntered(heading, text, asides):
            yield Passage("chapter", heading)
            yield Passage("picture", event.picture)
            yield Passage("prose", "\n\n".join(filter(None, (text, *asides))))
        case e.ChoiceMade(option, how, by):
            forced = f"{s.heads[by].name} has its way: " if by and how in ("seized", "roll-off") else ""
            yield Passage("aside", forced + sentence(option_label(option)))
        case e.FoeAppeared(foe):
            yield Passage("aside", f"A foe: {sentence(foe.name)} {foe.about}")
        case e.ChallengeEnded(_, str(winner)):
            yield Passage("moment", describe(s, event), hue=s.heads[winner].hue)
        case rivals.Spoke(head=head, text=text):
            yield Passage("speech", text, s.heads[head].name, hue=s.heads[head].hue)
        case e.Whispered(head, text):
            yield Passage("secret", text, f"For {s.heads[head].name} alone")
        case saga.HeartDealt(head, heart):
            yield Passage("secret", sentence(heart.text), f"{s.heads[head].name}’s Heart")
        case e.Seen(told=told):
            yield Passage("aside" if told else "secret", describe(s, event), "Sight")
        case saga.NightEnded(night):
            yield _end(night.ending, night.culprit, good=night.good)
            yield from _count(s, night.reckonings, night.best)
        case e.GameEnded(ending, good, culprit):
            yield _end(ending, culprit, good=good)
        case _ if kind := _AS_IN_THE_LOG.get(type(event)):
            yield Passage(kind, describe(s, event))


def _end(ending: str, culprit: str | None, *, good: bool) -> Passage:
    note = f"The culprit was {culprit}." if culprit else ""
    return Passage("end", ending, f"It ends {'well' if good else 'badly'}", note)


def _count(s: State, reckonings: Sequence[Reckoning], best: str | None) -> Iterator[Passage]:
    for one in sorted(reckonings, key=lambda one: (one.head != best, -one.total)):
        head, crowned = s.heads[one.head], one.head == best
        wish = f" · “{one.wish.rstrip('.')}”{', granted' if one.granted else ''}" if one.wish else ""
        yield Passage(
            "epilogue",
            epilogue(s, one, best),
            f"{head.name}, Best Head" if crowned else head.name,
            f"{treats(one.total)} · craved {CRAVED[one.craving]}{wish}",
            "crown" if crowned else head.emblem,
            head.hue,
        )
