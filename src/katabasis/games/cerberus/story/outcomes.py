"""What a story does to the heads beyond moving them on: costs and gains, edges and whispers."""

from katabasis.engine.events import LONGEST_LINE, Ruling, only
from katabasis.games.cerberus.events import Whispered
from katabasis.games.cerberus.pieces import MUSE, Footing
from katabasis.games.cerberus.rivals import treats
from katabasis.games.cerberus.rules import scores
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.story.adventure import Scene, Way
from katabasis.games.cerberus.story.conditions import heads_meant, holds, named_in


def pay_for(r: Ruling[State], way: Way) -> None:
    """† A story's costs never take the last of Stamina: only a fight beats the monster."""
    s = r.state
    stamina = min(max(s.stamina + way.stamina, 1), max(s.full, s.stamina))
    if way.stamina and stamina != s.stamina:
        scores.set_stamina(r, stamina, "story")
    for head in heads_meant(s, way.who) if way.ego or way.treats else ():
        scores.change_ego(r, head, way.ego, "story")
        if s.rivals and (way.treats > 0 or (way.treats and s.rivalry.treats[head])):
            treats.give(r, head, way.treats, "story")


def whisper(r: Ruling[State], scene: Scene) -> None:
    s = r.state
    for one in scene.whispers:
        for head in heads_meant(s, one.who):
            if holds(one.when, s, me=head):
                r.tell(only(head, MUSE), Whispered(head, named_in(one.text, s, me=head)))


def footings_in(s: State, scene: Scene) -> tuple[Footing, ...]:
    return tuple(
        Footing(named_in(edge.why, s, LONGEST_LINE), edge.dice, tuple(heads))
        for edge in scene.edges
        if holds(edge.when, s) and (heads := heads_meant(s, edge.who))
    )
