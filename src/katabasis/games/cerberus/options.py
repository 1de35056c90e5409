"""A new table: its options, and its first events."""

from dataclasses import dataclass
from typing import Literal

from katabasis.engine import blanks
from katabasis.engine.events import EVERYONE, LONGEST_NAME, LONGEST_TEXT, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Library
from katabasis.engine.moves import Move, Offer
from katabasis.engine.refusal import Malformed
from katabasis.games.cerberus.events import Bookmarked, MonsterWoke
from katabasis.games.cerberus.monster import MOST_HEADS, Monster
from katabasis.games.cerberus.pieces import FIRST_SCORE, HIGHEST_SCORE, Control, Head
from katabasis.games.cerberus.rules import flow
from katabasis.games.cerberus.rules.throws import THE_MUSE
from katabasis.games.cerberus.saga import nights
from katabasis.games.cerberus.saga.plan import Saga
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story import shelf
from katabasis.games.cerberus.story.adventure import Adventure
from katabasis.games.cerberus.story.opening import opening_at, read_flags

USUAL_MONSTER, USUAL_STORY, FREE_PLAY = "cerberus", "typhon", "none"
USUAL_SAGA = "leash"
_RULES = ("classic", "Classic: the 2004 rules"), ("rivals", "Rivals: treats, secrets and a Best Head")
_CONTROLS = (
    ("agree", "Agree: the heads choose who leads"),
    ("contested", "Contested: Ego decides every roll"),
    ("bid", "Bid: secret bids, with a human Muse"),
)


@dataclass(frozen=True)
class Options(Move):
    """Left empty, `monster` and `adventure` each follow from the other."""

    monster: str = ""
    adventure: str = ""
    control: Control = "agree"
    cap: int | None = None
    heads: int | None = None
    pair: tuple[str, ...] | None = None
    rules: Literal["classic", "rivals"] = "classic"
    saga: str | None = None
    scene: str = ""
    flags: str = ""


def offer(library: Library) -> Offer:
    monsters = library.shelf(Monster).values()
    stories = [story for story in library.shelf(Adventure).values() if not story.saga_only]
    sagas = [(saga.id, saga.title) for saga in library.shelf(Saga).values()]
    usual = [("true", title) for key, title in sagas if key == USUAL_SAGA]
    pairable = {head.id: head.name for one in monsters if _pairs(one) for head in one.heads}
    fields = (
        blanks.choice(
            "monster",
            "Monster",
            [("", "The story’s own, or Cerberus"), *((one.id, one.name) for one in monsters)],
        ),
        blanks.choice(
            "adventure",
            "Story",
            [("", "The monster’s own"), *((one.id, one.title) for one in stories), (FREE_PLAY, "Free play")],
        ),
        blanks.choice("control", "Who leads", _CONTROLS),
        blanks.number("cap", "Cap on Psyche and Ego", FIRST_SCORE, HIGHEST_SCORE, optional=True),
        blanks.number("heads", "The Hydra’s heads", 1, MOST_HEADS, optional=True),
        blanks.Blank("pair", "Orthrus’ two heads", "choices", 2, 2, tuple(pairable.items()), optional=True),
        blanks.choice("rules", "Rules", _RULES),
        blanks.Blank("saga", "Saga", "choice", choices=(("false", "None"), *usual, *sagas), optional=True),
        blanks.text("scene", "Start at the scene with this id", LONGEST_NAME),
        blanks.text("flags", "Start with these flags, with commas between", LONGEST_TEXT),
    )
    return Offer(Options(), blanks=fields)


def _pairs(monster: Monster) -> bool:
    return 2 in monster.sizes and len(monster.heads) > 2


def set_up(r: Ruling[State], options: Options, library: Library) -> None:
    saga = _saga(options, library)
    if saga:
        options = replace(options, adventure=saga.finale, rules="rivals")
    monster, tale = _cast(options, library)
    if (options.scene or options.flags) and (saga or not tale):
        raise Malformed("Only a single story can start at a scene or with flags. Name it as the adventure.")
    if tale and options.scene:
        tale = opening_at(tale, options.scene)
    playing = saga or tale
    r.tell(
        EVERYONE,
        MonsterWoke(
            monster.name,
            monster.called or monster.name,
            _heads(monster, options),
            monster.dynamic,
            monster.stamina,
            options.control,
            options.cap,
            playing.title if playing else None,
            playing.blurb if playing else monster.about,
            monster.picture,
        ),
    )
    rivals = _plays_rivals(r.state, options)
    if saga:
        nights.open_saga(r, saga, library)
    else:
        shelf.open_book(r, tale, library, rivals=rivals)
    if tale and options.flags:
        r.tell(THE_MUSE, Bookmarked(None, read_flags(tale, options.flags)))
    if not r.state.unchosen:
        flow.begin(r)
        flow.carry_on(r)


def _saga(options: Options, library: Library) -> Saga | None:
    if options.saga in (None, "false"):
        return None
    if options.adventure:
        raise Malformed("A saga has its own stories. Leave out the story, or the saga.")
    return library.shelf(Saga)[USUAL_SAGA if options.saga == "true" else options.saga]


def _plays_rivals(s: State, options: Options) -> bool:
    if options.rules == "classic":
        return False
    if s.alone:
        raise Malformed(f"Rivals needs two or more heads, and {s.called} has one. Choose the classic rules.")
    if options.control != "agree":
        raise Malformed(
            f"Under Rivals the heads agree who leads. “{options.control}” needs the classic rules."
        )
    return True


def _cast(options: Options, library: Library) -> tuple[Monster, Adventure | None]:
    stories = library.shelf(Adventure)
    tale = stories.get(options.adventure)
    monster = library.shelf(Monster)[options.monster or (tale.monster if tale else USUAL_MONSTER)]
    if not options.adventure:
        own = [one for one in stories.values() if one.monster == monster.id and not one.saga_only]
        tale = min(own, key=lambda one: one.id != USUAL_STORY, default=None)
    return monster, tale


def _heads(monster: Monster, options: Options) -> tuple[Head, ...]:
    sizes, ids = monster.sizes, [head.id for head in monster.heads]
    count = options.heads or (2 if options.pair else sizes[0])
    if count not in sizes:
        allowed = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise Malformed(f"{monster.name} has {allowed} {'head' if allowed == 1 else 'heads'}, not {count}.")
    seated = options.pair or ids[:count]
    if len(seated) != count or not set(seated) <= set(ids):
        raise Malformed(f"That pair is not {count} of the heads of {monster.name}: {', '.join(ids)}.")
    return tuple(
        Head(
            *(head.id, head.name, head.about, head.emblem or head.powers[0], hue, head.temper, head.powers),
            power=head.powers[0] if len(head.powers) == 1 else None,
        )
        for hue, head in enumerate(monster.heads, 1)
        if head.id in seated
    )
