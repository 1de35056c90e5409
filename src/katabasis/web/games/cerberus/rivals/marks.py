"""What an option means to whoever is looking: a head's own marks, or for the Muse, whom it feeds."""

from dataclasses import dataclass

from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, Appetite, Inkling
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import listed
from katabasis.games.cerberus.text.rivals import inklings_of
from katabasis.web.regions import View

_WISHES = {"serves": ("good", "wish", "Serves your Wish"), "spoils": ("bad", "spoils", "Spoils your Wish")}


@dataclass(frozen=True)
class Marks(View):
    template = "cerberus/rivals/marks.html"
    tags: tuple[tuple[str, str, str], ...]
    """Each is a tone, a token and its words."""
    hints: tuple[Inkling, ...] = ()


def marks(known: State, seat: str, option: int) -> Marks | None:
    if feeds := known.rivalry.feeds:
        return Marks(tuple(("gold", one, _fed(known, one)) for one in feeds[option - 1]))
    if not (mine := marks_for(known, seat)):
        return None
    mark = mine[option - 1]
    tags = [("gold", "treat", f"Feeds you: +{FOR_A_CRAVING}")] if mark.feeds else []
    tags += [_WISHES[mark.wish]] if mark.wish else []
    return Marks(tuple(tags), inklings_of(known, mark))


def _fed(known: State, craving: Appetite) -> str:
    heads = [known.heads[head].name for head, one in known.rivalry.secrets.items() if one.craving == craving]
    return f"{craving.capitalize()}: {listed(heads) or 'nobody'}"
