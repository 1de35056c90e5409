"""The part of the view that only the Muse has.

scene     the id of the story's scene, or None in free play
note      its author's note
ways      [{way, label, to, title, next}]: where it can lead; `way` is for `take_way`
next      the title of the scene that "as written" enters, or None
scenes    [{id, title, seen}]
flags     those that hold, in order
culprit   a name, or None; `clues` are the texts drawn, in the order that they turn up
troubles  {met, night}: the everyday troubles so far, and how many bring dawn
bestiary  [{id, name, about, terror, psyche, dynamic, stamina, chance}]. `chance` is that of winning the whole
          fight if the head with most Psyche leads throughout, with no power, cap or bids. It is None
          where the numbers are too large to work out while the table waits.
"""

from functools import lru_cache
from typing import Any

from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.troubles import A_NIGHT
from katabasis.games.cerberus.story.ways import ways_of
from katabasis.odds.fights import lone_fight

LARGEST_FIGHT = 3000


def muse_view(s: State) -> dict[str, Any]:
    page, scenes = s.page, s.book.scenes
    cue = s.cue and (s.cue.to, s.cue.text)
    champion = max(s.heads.values(), key=lambda head: (head.psyche, head.ego))
    body = champion.psyche, champion.ego, s.dynamic, s.stamina or s.full
    return {
        "scene": s.bookmark,
        "note": page.note if page else "",
        "ways": [
            {
                "way": n,
                "label": name,
                "to": way.to,
                "title": scenes[way.to].title,
                "next": (way.to, way.text) == cue,
            }
            for n, (_, name, way) in enumerate(ways_of(page) if page else (), 1)
        ],
        "next": scenes[s.cue.to].title if s.cue else None,
        "scenes": [
            {"id": key, "title": one.title, "seen": f"seen-{key}" in s.flags} for key, one in scenes.items()
        ],
        "flags": sorted(flag for flag in s.flags if not flag.startswith(("seen-", "has-", "chose "))),
        "culprit": s.mystery.culprit.name if s.mystery else None,
        "clues": [clue.text for clue in s.mystery.clues] if s.mystery else [],
        "troubles": {"met": len(s.troubles), "night": A_NIGHT},
        "bestiary": [
            {**vars(foe), "chance": _fight(*body, (foe.psyche, foe.dynamic, foe.stamina))}
            for foe in s.book.bestiary
        ],
    }


@lru_cache(maxsize=8192)
def _fight(psyche: int, ego: int, dynamic: int, stamina: int, foe: tuple[int, int, int]) -> float | None:
    if (psyche + foe[0]) * stamina * foe[2] > LARGEST_FIGHT:
        return None
    return float(lone_fight(psyche, ego, dynamic, stamina, foe))
