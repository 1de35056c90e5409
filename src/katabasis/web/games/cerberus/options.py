"""The set-up page: which monster, which heads, which story, and who tells it."""

from dataclasses import dataclass

from katabasis.engine.library import Library
from katabasis.games.cerberus.monster import Monster
from katabasis.games.cerberus.options import FREE_PLAY, USUAL_MONSTER, USUAL_SAGA, USUAL_STORY
from katabasis.games.cerberus.saga.plan import Saga
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.cerberus.text.arithmetic import counted
from katabasis.web.controls import Control
from katabasis.web.regions import View

_FREE_PLAY = "The Muse makes it up, or the storybook deals a night of everyday trouble."
_RULES = (
    ("rivals", "Rivals", "Ours. Secret Cravings and Wishes, bribes, and one head wins."),
    ("classic", "The 2004 rules", "Elazair’s, unchanged. The heads win or lose together."),
)
_MUSES = ("bot", "The storybook"), ("me", "I am"), ("friend", "A friend")
_FOR_TWO = " Two players? Try Orthrus, or let a bot be the third head."


@dataclass(frozen=True)
class Pick:
    value: str
    label: str
    checked: bool = False
    detail: str = ""
    emblem: str = ""


@dataclass(frozen=True)
class Options(View):
    template = "cerberus/options.html"
    monsters: tuple[Pick, ...]
    monster: str
    about: str
    sizes: tuple[Pick, ...]
    """For a monster whose heads may vary in number."""
    pair: tuple[Pick, ...]
    """For a monster that seats two of its heads."""
    sagas: tuple[Pick, ...]
    """Empty for a monster that has none. Otherwise the first is a single story."""
    stories: tuple[Pick, ...]
    """Empty for a saga, which has its own, and is played under Rivals."""
    rules: tuple[Pick, ...]
    """Empty for a monster with one head, which has no rival."""
    classic: bool
    muses: tuple[Pick, ...]
    variants: Control


def options(chosen: Control, library: Library) -> Options:
    monsters = library.shelf(Monster)
    monster = monsters[chosen.value("monster") or USUAL_MONSTER]
    has_rivals = monster.sizes[-1] > 1
    sagas = _sagas(monster, chosen.value("saga"), library) if has_rivals else ()
    in_saga = any(one.checked for one in sagas[1:])
    rules = "rivals" if in_saga else chosen.value("rules") if has_rivals else "classic"
    sizes = [size for size in monster.sizes if size > 1 or rules == "classic"]
    size = chosen.value("heads") if chosen.value("heads") in sizes else sizes[0]
    # Only a person can judge the goals that are bid for.
    muses = _MUSES[1:] if rules == "classic" and chosen.value("control") == "bid" else _MUSES
    return Options(
        monsters=tuple(Pick(one.id, one.name, one is monster, _size(one)) for one in monsters.values()),
        monster=monster.id,
        about=monster.about + (_FOR_TWO if monster.id == USUAL_MONSTER else ""),
        sizes=tuple(Pick(str(n), str(n), n == size) for n in sizes) if len(monster.sizes) > 1 else (),
        pair=_pair(monster, chosen.value("pair") or ()),
        sagas=sagas,
        stories=() if in_saga else _stories(monster, chosen.value("adventure"), library),
        rules=tuple(Pick(key, name, key == rules, about) for key, name, about in _RULES if has_rivals),
        classic=rules == "classic",
        muses=tuple(Pick(key, name, key == muses[0][0]) for key, name in muses),
        variants=chosen,
    )


def _size(monster: Monster) -> str:
    sizes = monster.sizes
    return f"{sizes[0]}–{sizes[-1]} heads" if len(sizes) > 1 else counted(sizes[0], "head")


def _pair(monster: Monster, wanted: tuple[str, ...]) -> tuple[Pick, ...]:
    if list(monster.sizes) != [2] or len(monster.heads) == 2:
        return ()
    ids = [head.id for head in monster.heads]
    pair = wanted if len(set(wanted).intersection(ids)) == 2 else ids[:2]
    return tuple(
        Pick(head.id, head.name, head.id in pair, emblem=head.emblem or head.powers[0])
        for head in monster.heads
    )


def _sagas(monster: Monster, wanted: str | None, library: Library) -> tuple[Pick, ...]:
    stories, wanted = library.shelf(Adventure), USUAL_SAGA if wanted == "true" else wanted
    sagas = [
        Pick(one.id, f"{one.title}: a saga of {len(one.nights) + 1} nights", one.id == wanted, one.blurb)
        for one in library.shelf(Saga).values()
        if stories[one.finale].monster == monster.id
    ]
    alone = Pick("false", "One story", not any(one.checked for one in sagas), "Told in an evening.")
    return (alone, *sagas) if sagas else ()


def _stories(monster: Monster, wanted: str, library: Library) -> tuple[Pick, ...]:
    stories = [
        one for one in library.shelf(Adventure).values() if one.monster == monster.id and not one.saga_only
    ]
    ids = [*(one.id for one in stories), FREE_PLAY]
    chosen = next(key for key in (wanted, USUAL_STORY, *ids) if key in ids)
    stories.sort(key=lambda one: one.title.lower())
    return (
        *(Pick(one.id, one.title, one.id == chosen, one.blurb) for one in stories),
        Pick(FREE_PLAY, "Free play", chosen == FREE_PLAY, _FREE_PLAY),
    )
