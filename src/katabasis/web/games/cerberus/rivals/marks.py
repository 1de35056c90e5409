"""What an option means to whoever is looking: a head's own marks, or for the Muse, whom it feeds."""

from dataclasses import dataclass

from katabasis.games.cerberus.rivals.marks import marks_for
from katabasis.games.cerberus.rivals.pieces import FOR_A_CRAVING, Appetite, Inkling
from katabasis.games.cerberus.state import State
from katabasis.games.cerberus.text.arithmetic import listed
from katabasis.games.cerberus.text.rivals import inklings_of, wish_or_heart
from katabasis.web.games.cerberus.saga.tracks import track_tags
from katabasis.web.regions import View

_WISHES = {"serves": ("good", "wish", "Serves"), "spoils": ("bad", "spoils", "Spoils")}


@dataclass(frozen=True)
class Marks(View):
    template = "cerberus/rivals/marks.html"
    tags: tuple[tuple[str, str, str], ...]
    """Each is a tone, a token and its words."""
    hints: tuple[Inkling, ...] = ()


def marks(known: State, seat: str, option: int) -> Marks | None:
    tags = list(track_tags(known, seat, known.choice.options[option - 1])) if known.choice else []
    if feeds := known.rivalry.feeds:
        return Marks((*tags, *(("gold", one, _fed(known, one)) for one in feeds[option - 1])))
    if not (mine := marks_for(known, seat)):
        return Marks(tuple(tags)) if tags else None
    mark = mine[option - 1]
    tags += [("gold", "treat", f"Feeds you: +{FOR_A_CRAVING}")] if mark.feeds else []
    if mark.wish:
        (tone, token, verb), called = _WISHES[mark.wish], wish_or_heart(known)
        tags.append((tone, "heart" if called == "Heart" else token, f"{verb} your {called}"))
    return Marks(tuple(tags), inklings_of(known, mark))


def _fed(known: State, craving: Appetite) -> str:
    heads = [known.heads[head].name for head, one in known.rivalry.secrets.items() if one.craving == craving]
    return f"{craving.capitalize()}: {listed(heads) or 'nobody'}"
