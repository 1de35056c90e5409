"""Opening a saga and each of its nights, as far as the first scene of the errand."""

from itertools import cycle

from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, Ruling, only
from katabasis.engine.frozen import replace
from katabasis.engine.library import Library
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.events import ChoicePut, SceneEntered
from katabasis.games.cerberus.pieces import FIRST_SCORE, MUSE, Option
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga import events as e
from katabasis.games.cerberus.saga import tracks
from katabasis.games.cerberus.saga.pieces import Heart
from katabasis.games.cerberus.saga.plan import Errand, Saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import shelf
from katabasis.games.cerberus.story.adventure import Adventure, Aside
from katabasis.games.cerberus.story.conditions import named_in, told_of
from katabasis.games.cerberus.story.editions import story_under
from katabasis.games.cerberus.story.pictures import pictured

RULES = Rules[State]()

ERRANDS_OFFERED = 2


def open_saga(r: Ruling[State], plan: Saga, library: Library) -> None:
    """Every night's story goes into the book now, so that the saga keeps what it started with."""
    stories = library.shelf(Adventure)
    finale = stories[plan.finale]
    errands = [_with_echoes(stories[errand.adventure], errand) for errand in plan.errands]
    r.tell(EVERYONE, e.SagaBegun(plan.title, plan.blurb, len(plan.nights) + 1, plan.heart_worth))
    r.tell(THE_MUSE, e.SagaPlanned(plan))
    shelf.stock_book(r, [story_under(story, rivals=True) for story in (*errands, finale)], library)
    for head, wish in zip(r.state.heads, cycle(r.dice.shuffle(finale.wishes)), strict=False):
        r.tell(only(head, MUSE), e.HeartDealt(head, Heart(wish.id, wish.text, wish.wants)))


def _with_echoes(story: Adventure, errand: Errand) -> Adventure:
    def echoes(scene: str) -> tuple[Aside, ...]:
        return tuple(Aside(echo.text, echo.when) for echo in errand.echoes if echo.scene == scene)

    return replace(
        story, scenes=tuple(replace(one, asides=echoes(one.id) + one.asides) for one in story.scenes)
    )


@RULES.add
def _begin_night(r: Ruling[State], seat: str, move: m.BeginNight) -> None:
    begin_night(r)


def begin_night(r: Ruling[State]) -> None:
    s, journey = r.state, r.state.journey
    underdogs = _underdogs(s)
    heads = tuple(
        replace(head, psyche=FIRST_SCORE, ego=FIRST_SCORE + (head.id in underdogs))
        for head in s.heads.values()
    )
    r.tell(EVERYONE, e.NightBegun(len(journey.past) + 1, heads, underdogs))
    assert journey.plan
    if r.state.journey.is_last_night:
        shelf.take_down(r, journey.plan.finale)
    else:
        _offer_errands(r, journey.plan)


def _underdogs(s: State) -> tuple[str, ...]:
    """Whoever took fewest treats last night. † If all tie, nobody did."""
    totals = {one.head: one.total for night in s.journey.past[-1:] for one in night.reckonings}
    fewest = tuple(head for head, total in totals.items() if total == min(totals.values()))
    return fewest if len(fewest) < len(totals) else ()


def _offer_errands(r: Ruling[State], plan: Saga) -> None:
    s = r.state
    evening, titles = plan.nights[s.journey.night - 1], {story.id: story.title for story in s.book.shelf}
    left = [errand for errand in plan.errands if errand.adventure not in s.journey.errands]
    errands = r.dice.shuffle(left)[:ERRANDS_OFFERED]
    asides = (*told_of(evening.asides, s), *(named_in(errand.pitch, s) for errand in errands))
    options = tuple(
        Option(titles[one.adventure], loyalty=one.loyalty, longing=one.longing) for one in errands
    )
    picture = pictured(s, plan.picture) if plan.picture else ""
    r.tell(EVERYONE, SceneEntered(evening.title, named_in(evening.text, s), asides, picture=picture))
    r.tell(THE_MUSE, e.ErrandsOffered(tuple(errand.adventure for errand in errands)))
    r.tell(EVERYONE, ChoicePut("errand", "", options))


@RULES.add
def _send_on_errand(r: Ruling[State], seat: str, move: m.SendOnErrand) -> None:
    set_out(r, move.adventure)


def set_out(r: Ruling[State], adventure: str) -> None:
    r.tell(THE_MUSE, e.ErrandTaken(adventure))
    errand = r.state.journey.errand
    assert errand
    title = next(story.title for story in r.state.book.shelf if story.id == adventure)
    tracks.move(r, errand.loyalty, errand.longing, title)
    shelf.take_down(r, adventure)
