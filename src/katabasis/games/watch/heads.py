"""The six heads, and the numbers that the rules give them."""

from katabasis.engine.game import Seat
from katabasis.games.watch.events import Head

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

HEADS: tuple[Head, ...] = ("ena", "dio", "tria", "tessera", "pente", "exi")
POWER = dict(zip(HEADS, ("flame", "terror", "sight") * 2, strict=True))
POWER_DICE = {"flame": 3, "terror": 2, "sight": 2}
POWER_TEXT = {
    "flame": "3 more dice for your side.",
    "terror": "2 more dice. A win wounds a foe twice and takes two bones, if it has 2 Stamina to lose.",
    "sight": "2 more dice, and you may change your bid once you have seen the others.",
}
_TEMPERS = (
    "Hot-headed. Breathes flame.",
    "Cruel and strange. Spreads terror.",
    "Wise and calm. Has the sight.",
    "Loud and loyal. Breathes flame.",
    "Never blinks. Spreads terror.",
    "Mostly asleep. Has the sight.",
)
SEATS = {
    head: Seat(head, head.title(), temper, POWER[head], hue)
    for hue, (head, temper) in enumerate(zip(HEADS, _TEMPERS, strict=True), 1)
}
