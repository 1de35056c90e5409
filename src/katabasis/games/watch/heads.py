"""The six heads, and the numbers that the rules give them."""

from katabasis.engine.game import Seat
from katabasis.games.watch.events import Head
from katabasis.games.watch.powers import FLAME, SIGHT, TERROR

DYNAMIC = 5
STAMINA = {"normal": 5, "gentle": 8}
START = {"psyche": 3, "ego": 4, "influence": 1, "ready": 3}
HIGHEST_SCORE = 6
DOMINATING_EGO = 5
BREATH = 2
SCENES_AN_ACT = 3
LARGEST_HAND = 4
FINALE = 4
ORDER_HEALS = 2
FELLING_BONES = 2
USUAL_HEADS = 3
CROWDED_EGO = 5
CORNERING_LOSSES = 3
CORNERED_WOUND = 3

HEADS: tuple[Head, ...] = ("ena", "dio", "tria", "tessera", "pente", "exi")
POWERS = dict(zip(HEADS, (FLAME, TERROR, SIGHT) * 2, strict=True))
_TEMPERS = (
    "Hot-headed. Breathes flame.",
    "Cruel and strange. Spreads terror.",
    "Wise and calm. Has the sight.",
    "Loud and loyal. Breathes flame.",
    "Never blinks. Spreads terror.",
    "Mostly asleep. Has the sight.",
)
SEATS = {
    head: Seat(head, head.title(), temper, POWERS[head].name, hue)
    for hue, (head, temper) in enumerate(zip(HEADS, _TEMPERS, strict=True), 1)
}
