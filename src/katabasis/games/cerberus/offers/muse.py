"""The moves open to the Muse: one that is awaited, and the rest at any time."""

from functools import lru_cache

from katabasis.engine.blanks import choice, flag, number, text
from katabasis.engine.events import LONGEST_NAME, LONGEST_TEXT
from katabasis.engine.moves import Offer
from katabasis.games.cerberus import moves as m
from katabasis.games.cerberus.offers.rivals import muses_rivals
from katabasis.games.cerberus.offers.saga import muses_saga
from katabasis.games.cerberus.pieces import HIGHEST_SCORE, MOST_FOES
from katabasis.games.cerberus.rules.muse import usual_psyche
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.odds.powers import POWERS, Power, effect_of

Named = tuple[tuple[str, str], ...]

_take_way = lru_cache(maxsize=32)(m.TakeWay)
_PSYCHE = number("psyche", "Psyche", 1, 30)
_ANY_PSYCHE = number("psyche", "Its Psyche, if it takes a roll", 1, 30, optional=True)
_ARRIVAL = number("count", "How many", 1, 6), flag("hidden", "Keep its numbers hidden")
_READING = (
    flag("lies", "Lies"),
    flag("evil", "Is evil by nature"),
    flag("means_harm", "Means harm"),
    flag("secret", "Keeps a secret"),
    text("vision", "What the seer glimpses"),
)
_TARGETS = ("dynamic", "Dynamic"), ("stamina", "Stamina"), ("cunning", "Cunning")
_NERVES = ("flees", "It flees"), ("cowed", "It is cowed"), ("immune", "It is immune")
_INVENT = Offer(
    m.InventFoe(),
    blanks=(
        text("name", "Name", LONGEST_NAME, required=True),
        _PSYCHE,
        number("dynamic", "Dynamic", 1, 9),
        number("stamina", "Stamina", 1, 40),
        choice("terror", "Against terror", _NERVES),
        *_ARRIVAL,
    ),
)
_NARRATE = Offer(m.Narrate(), blanks=(text("text", "Narration", LONGEST_TEXT, required=True),))
_ANY_TIME = (
    Offer(
        m.SetTask(),
        blanks=(
            text("label", "The task", 120),
            choice("against", "Against", _TARGETS),
            number("need", "Successes needed", 1, 20),
            flag("flame", "Flame helps"),
        ),
    ),
    Offer(m.AttackMind(), blanks=(text("label", "What must be resisted", 120), _PSYCHE)),
    Offer(
        m.PutChoice(),
        blanks=(text("prompt", "The question"), text("options", "Options, one a line", 1500, required=True)),
    ),
    _NARRATE,
    Offer(m.Rest()),
    Offer(
        m.EndGame(),
        blanks=(
            text("title", "The ending’s title", LONGEST_NAME, required=True),
            flag("good", "It ends well"),
            text("text", "Last words", LONGEST_TEXT),
        ),
    ),
)


def muse_offers(s: State) -> list[Offer]:
    if s.ending or s.unchosen:
        return []
    if s.saga and s.saga.stage != "story":
        return [_NARRATE, *muses_saga(s)]
    offers = [
        *_awaited(s),
        *_foes(s),
        *_ANY_TIME,
        *_subjects(tuple([head.power for head in s.heads.values()])),
    ]
    heads = tuple([(head.id, head.name) for head in s.heads.values()])
    foes = tuple([(foe.key, foe.name) for foe in s.foes.values()]) if s.on_trial else ()
    offers.append(_edit(heads, foes, s.stamina or s.full))
    if s.rivals:
        offers += muses_rivals(s)
    if s.on_trial or s.choice or s.request:
        offers.append(Offer(m.CallOff(), question=s.question))
    if s.saga:
        offers += muses_saga(s)
    elif s.free and s.book.shelf:
        stories = choice("story", "Story", ((story.id, story.title) for story in s.book.shelf))
        offers.append(Offer(m.BeginStory(s.book.shelf[-1].id), blanks=(stories,)))
    # A story has no page yet while its first one waits for real dice.
    return offers + _story(s) if s.story is not None and s.page else offers


def _awaited(s: State) -> list[Offer]:
    phase = s.phase
    if phase == "muse":
        return [Offer(m.AsWritten(), True, s.question)]
    if phase == "reading":
        draft = s.draft
        answer = m.AnswerSight(draft.lies, draft.evil, draft.means_harm, draft.secret, draft.vision)
        return [Offer(answer, True, s.question, _READING)]
    if phase == "judge" and s.request:
        usual = usual_psyche(s.request.power)
        fields = (
            () if effect_of(s.request.power).resisted == "never" else (_PSYCHE if usual else _ANY_PSYCHE,)
        )
        return [Offer(m.AllowPower(usual), True, s.question, fields)]
    return []


def _foes(s: State) -> list[Offer]:
    offers = []
    present = s.paused.foes if s.paused else s.foes if s.on_trial else {}
    if len(present) < MOST_FOES:
        if s.book.bestiary:
            offers.append(Offer(m.BringFoe(s.book.bestiary[0].id), blanks=(s.book.foe_blank, *_ARRIVAL)))
        offers.append(_INVENT)
    if hidden := [(foe.key, foe.name) for foe in s.foes.values() if foe.hidden]:
        offers.append(Offer(m.RevealFoe(hidden[0][0]), blanks=(choice("foe", "Foe", hidden),)))
    return offers


def _story(s: State) -> list[Offer]:
    assert s.page
    offers = [Offer(_take_way(n + 1), False, s.question) for n in range(len(ways_of(s.page)))]
    offers.append(Offer(m.JumpTo(s.page.id), blanks=(s.book.scene_blank,)))
    offers.append(Offer(m.StirTrouble() if s.free else m.LeaveStory(), question=s.question))
    return offers


@lru_cache(maxsize=256)
def _subjects(powers: tuple[Power | None, ...]) -> list[Offer]:
    usable = [power for power in dict.fromkeys(powers) if power and POWERS[power].resisted]
    fields = (
        choice("power", "Power", ((power, power.capitalize()) for power in usable)),
        text("subject", "Who or what", LONGEST_NAME, required=True),
        _ANY_PSYCHE,
    )
    return [Offer(m.OfferSubject(usable[-1]), blanks=fields)] if usable else []


@lru_cache(maxsize=1024)
def _edit(heads: Named, foes: Named, stamina: int) -> Offer:
    scores = [("stamina", "Stamina"), ("full", "Stamina when rested"), ("dynamic", "Dynamic")]
    scores += [(f"{key}.{one.lower()}", f"{name}: {one}") for key, name in heads for one in ("Psyche", "Ego")]
    scores += [
        (f"foe.{key}.{one.lower()}", f"{name}: {one}")
        for key, name in foes
        for one in ("Psyche", "Dynamic", "Stamina")
    ]
    fields = choice("score", "Score", scores), number("value", "New value", 0, HIGHEST_SCORE)
    return Offer(m.EditScore("stamina", stamina), blanks=fields)
