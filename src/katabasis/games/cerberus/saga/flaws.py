"""What can be wrong with a saga whose every field is well formed."""

from collections.abc import Collection, Iterator, Mapping

from katabasis.engine.library import Flaw, Library
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.saga.plan import Errand, Saga
from katabasis.games.cerberus.story.adventure import MOST_ASIDES, Adventure
from katabasis.games.cerberus.story.conditions import is_remembered
from katabasis.games.cerberus.story.flaws import flags_set, misnamed, names_in, repeated, unknown
from katabasis.games.cerberus.story.mentions import in_conditions, mentions_in_story

Names = Mapping[str, Collection[str]]


def saga_flaws(saga: Saga, library: Library) -> Iterator[Flaw]:
    stories = library.shelf(Adventure)
    missing = [*unknown("", "finale", "adventure", saga.finale, stories)]
    for errand in saga.errands:
        missing += unknown("", "errands.adventure", "adventure", errand.adventure, stories)
    yield from missing or _of_its_stories(saga, library)


def _of_its_stories(saga: Saga, library: Library) -> Iterator[Flaw]:
    finale = library.shelf(Adventure)[saga.finale]
    errands = [(errand, library.shelf(Adventure)[errand.adventure]) for errand in saga.errands]
    monster = library.shelf(Monster).get(finale.monster)
    if saga.id in ("true", "false", "none"):
        yield Flaw("", "id", f"“{saga.id}” has a meaning of its own as an option; choose another")
    if monster and monster.sizes and monster.sizes[0] < 2:
        yield Flaw("", "finale", "a saga is played under Rivals, so its monster needs two or more heads")
    if not finale.wishes:
        yield Flaw("", "finale", "needs wishes, which are the saga’s Hearts")
    if len(errands) < len(saga.nights):
        yield Flaw("", "errands", f"should be at least {len(saga.nights)}, one for each night")
    yield from repeated("story", [finale.id, *(story.id for _, story in errands)])
    yield from repeated("keepsake or scar", (x.id for one in saga.errands for x in one.keepsakes + one.scars))
    remembered = {flag for errand, story in errands for flag in _left_by(errand, story)}
    names = {**names_in(finale, library), "flag": remembered}
    for number, night in enumerate(saga.nights, 1):
        conditions = [one for aside in night.asides + night.kennel_asides for one in aside.when]
        yield from misnamed(f"night {number}", in_conditions("asides.when", conditions, remembered), names)
    for story in (finale, *(story for _, story in errands)):
        mentions = [one for _, one in mentions_in_story(story, flags_set(story)) if is_remembered(one.name)]
        yield from misnamed(f'adventure "{story.id}"', mentions, names)
    for errand, story in errands:
        yield from _of_an_errand(errand, story, {**names, "flag": remembered | flags_set(story)})


def _left_by(errand: Errand, story: Adventure) -> set[str]:
    return {
        *(f"{story.id}/{flag}" for flag in flags_set(story)),
        *(f"{how}/{story.id}" for how in ("did", "won", "lost")),
        *(f"kept/{token.id}" for token in errand.keepsakes),
        *(f"scar/{token.id}" for token in errand.scars),
    }


def _of_an_errand(errand: Errand, story: Adventure, names: Names) -> Iterator[Flaw]:
    place = f'errand "{story.id}"'
    for key in ("turnings", "echoes", "keepsakes", "scars", "recalls"):
        conditions = [one for item in getattr(errand, key) for one in item.when]
        yield from misnamed(place, in_conditions(f"{key}.when", conditions, names["flag"]), names)
    for echo in errand.echoes:
        yield from unknown(place, "echoes.scene", "scene", echo.scene, [scene.id for scene in story.scenes])
    for scene in story.scenes:
        if len(scene.asides) + sum(echo.scene == scene.id for echo in errand.echoes) > MOST_ASIDES:
            yield Flaw(place, "echoes", f"would give the scene “{scene.id}” more than {MOST_ASIDES} asides")
