"""Running an adventure as written."""

from collections.abc import Iterator, Sequence
from functools import partial

from katabasis.engine.events import EVERYONE, LONGEST_LINE, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import LARGEST_PACK
from katabasis.games.cerberus import events as e
from katabasis.games.cerberus.pieces import Option
from katabasis.games.cerberus.rivals import marks, treats
from katabasis.games.cerberus.rules import scores, trials
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga import kennel, tracks
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import outcomes
from katabasis.games.cerberus.story.adventure import Choice, Person, Scene, Way
from katabasis.games.cerberus.story.conditions import holds, named_in, told_of
from katabasis.games.cerberus.story.pictures import scene_picture
from katabasis.games.cerberus.text.arithmetic import in_passing
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.odds.powers import effect_of

LONGEST_RUN = 300
# Only a loop can read out more than a whole pack holds.
LONGEST_READING = LARGEST_PACK


def begin(r: Ruling[State]) -> None:
    s = r.state
    if s.book.story and not s.bookmark:
        powers = tuple(sorted({f"has-{head.power}" for head in s.heads.values()}))
        culprit = (f"culprit-{s.mystery.culprit.id}",) if s.mystery else ()
        r.tell(THE_MUSE, e.Bookmarked(None, powers + culprit))
        follow(r, Way(s.book.story.scenes[0].id))


def as_written(r: Ruling[State]) -> None:
    s = r.state
    if s.cue:
        follow(r, s.cue)
    elif scene := s.page:
        _rejoin(r)
        if s.free:
            r.tell(
                EVERYONE,
                _entered(s, scene, named_in(scene.text, s)),
            )
        _set_scene(r, scene)


def follow(r: Ruling[State], way: Way) -> None:
    """Go on until a scene asks the heads something, or ends the story."""
    _rejoin(r)
    read = 0
    for _ in range(LONGEST_RUN):
        scene = _arrive(r, way)
        if not scene.next:
            _set_scene(r, scene)
            return
        read += len(way.text) + len(scene.text) + len(scene.again)
        read += sum(len(one.text) for one in scene.asides + scene.whispers)
        if read > LONGEST_READING:
            break
        way = next(way for way in scene.next if holds(way.when, r.state))
    end(r, "The story goes round in circles", good=False)


def end(r: Ruling[State], title: str, *, good: bool) -> None:
    """The end of the story, which in a saga may be only the end of a night."""
    s = r.state
    if s.rivals and s.bookmark:
        r.tell(THE_MUSE, e.Bookmarked(s.bookmark, (f"seen-{s.bookmark}",)))
    if s.saga and (errand := s.saga.errand):
        kennel.end_night(r, errand, title, good=good)
        return
    r.tell(EVERYONE, e.GameEnded(title, good, s.mystery.culprit.name if s.mystery else None))
    if s.rivals:
        treats.count(r, good=good)


def _rejoin(r: Ruling[State]) -> None:
    if r.state.free:
        r.tell(EVERYONE, e.MuseTurned(free=False, called_off=False))


def _arrive(r: Ruling[State], way: Way) -> Scene:
    s = r.state
    scene = s.book.scenes[way.to]
    if way.text:
        r.tell(EVERYONE, e.Narrated(named_in(way.text, s)))
    outcomes.pay_for(r, way)
    left = (f"seen-{s.bookmark}",) if s.bookmark else ()
    cleared = (*(flag for flag in way.clear if flag not in scene.set), *scene.clear)
    r.tell(THE_MUSE, e.Bookmarked(scene.id, left + way.set + scene.set, cleared))
    tracks.take_turnings(r)
    s = r.state
    first_visit = f"seen-{scene.id}" not in s.flags
    text = named_in(scene.text if first_visit else scene.again or scene.text, s)
    asides = told_of(scene.asides, s)
    # A scene that only steers the story is not shown: its title might say why.
    if text or asides or not scene.next or scene.place not in (None, s.here):
        r.tell(EVERYONE, _entered(s, scene, text, asides))
    outcomes.whisper(r, scene)
    if scene.rest and s.stamina < s.full:
        scores.set_stamina(r, s.full, "rest")
    if s.mystery:
        _investigate(r, scene, first_visit)
    return scene


def _entered(s: State, scene: Scene, text: str, asides: tuple[str, ...] = ()) -> e.SceneEntered:
    place = s.book.places.get(scene.place)
    # A place's picture reaches the heads only with a scene that uses it.
    bare = place and replace(place, picture="")
    return e.SceneEntered(scene.title, text, asides, bare, picture=scene_picture(s, scene))


def _investigate(r: Ruling[State], scene: Scene, first_visit: bool) -> None:
    s = r.state
    assert s.mystery and s.book.story and s.book.story.mystery
    if not s.suspects and (scene.clue or scene.choices):
        r.tell(EVERYONE, e.SuspectsNamed(s.book.story.mystery.suspects))
    if scene.clue and first_visit:
        r.tell(EVERYONE, e.ClueFound(s.mystery.clues[len(s.clues)]))


def _set_scene(r: Ruling[State], scene: Scene) -> None:
    s = r.state
    trial = partial(e.TrialSet, scripted=True, quarrel=scene.quarrel, edges=outcomes.footings_in(s, scene))
    if scene.ending:
        end(r, scene.title, good=scene.ending == "good")
    elif task := scene.task:
        label = named_in(task.label, s, LONGEST_LINE)
        r.tell(EVERYONE, trial("task", label, against=task.against, need=task.need, flame=task.flame))
    elif mental := scene.mental:
        r.tell(EVERYONE, trial("mental", named_in(mental.label, s, LONGEST_LINE), psyche=mental.psyche))
    elif scene.fight:
        r.tell(EVERYONE, trial("fight", ""))
        for foe in scene.fight.foes:
            trials.bring(r, r.state.book.foes[foe])
    else:
        put_choice(r, scene)


def put_choice(r: Ruling[State], scene: Scene, *, again: bool = False) -> None:
    s = r.state
    opened = list(open_options(s, scene))
    r.tell(EVERYONE, e.ChoicePut("story", "", tuple([one[0] for one in opened]), scene.quarrel, again))
    if s.rivals:
        written = [one if isinstance(one, Choice) else None for _, _, one in opened]
        # † An option feeds only the first time, or a story with a loop would be a larder.
        feeds = [
            marks.feeds_of(s, one) if one and taken_flag(scene, one) not in s.flags else () for one in written
        ]
        marks.mark(r, feeds, written)


def open_options(s: State, scene: Scene) -> Iterator[tuple[Option, int, Choice | Person]]:
    """Each option, with the number in the scene of what it stands for, and that choice or person."""
    for number, choice in enumerate(scene.choices, 1):
        if not holds(choice.when, s) or (choice.once and taken_flag(scene, choice) in s.flags):
            continue
        psyche = choice.psyche if effect_of(choice.power).resisted == "always" else None
        option = Option(
            named_in(choice.label, s, LONGEST_LINE),
            choice.temper,
            named_in(choice.says, s, LONGEST_LINE),
            choice.power,
            None,
            "",
            psyche,
            choice.accuses,
            stamina=choice.stamina,
        )
        for one in _for_each_user(s, tracks.marked(s, option, choice), number):
            yield one, number, choice
    for number, person in enumerate(scene.people, len(scene.choices) + 1):
        option = Option(power="sight", subject=in_passing(person.name), psyche=person.psyche)
        for one in _for_each_user(s, option, number):
            yield one, number, person


def taken_flag(scene: Scene, choice: Choice) -> str:
    return f"chose {scene.choices.index(choice) + 1} at {scene.id}"


def _for_each_user(s: State, option: Option, number: int) -> Sequence[Option]:
    if not option.power:
        return (option,)
    if number in s.spent or option_label(option) in s.spent:
        return ()
    return [replace(option, head=head.id) for head in s.heads.values() if head.power == option.power]
