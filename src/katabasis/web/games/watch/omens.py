"""What is known of the Finale before it comes."""

from dataclasses import dataclass

from katabasis.games.watch.cards import Opponent
from katabasis.games.watch.state import Watch, twist_of
from katabasis.games.watch.text.finale import omen
from katabasis.games.watch.twists import Twist
from katabasis.web.games.watch.night import act_is_opening
from katabasis.web.regions import View


@dataclass(frozen=True)
class Omens(View):
    """The latest omen, which opens the Finale's card."""

    template = "watch/omens.html"
    latest: str
    omens: tuple[str, ...]
    title: str
    foe: Opponent
    twist: Twist
    new: bool


def omens(watch: Watch) -> Omens | None:
    if not (watch.order and (finale := watch.foretold)):
        return None
    return Omens(
        omen(finale, watch.act),
        finale.omens[: watch.act],
        finale.title,
        finale.foe,
        twist_of(finale),
        act_is_opening(watch),
    )
