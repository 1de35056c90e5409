"""Tables of Cerberus for tests, with the small pack beside this file."""

from functools import cache
from pathlib import Path

from katabasis.bots import bot_for
from katabasis.content import library_with
from katabasis.content.packs import Pack
from katabasis.games.cerberus.text.prompts import option_label
from katabasis.play.steps import run_bots, seat_ids
from katabasis.play.views import log_of
from tests.support.tables import Sitting

PACK = Pack.from_file(Path(__file__).with_name("pack.toml"))
HIT, MISS = 1, 9


@cache
def library():
    return library_with([PACK])


def dice(hits, of):
    return [HIT] * hits + [MISS] * (of - hits)


class Dog(Sitting):
    def __init__(self, adventure="none", seed=0, content=None, **options):
        super().__init__("cerberus", {"adventure": adventure, **options}, seed, content or library())

    @property
    def waiting(self):
        return set(self.truth.waiting)

    @property
    def phase(self):
        return self.truth.phase

    def scores(self, head):
        return self.truth.heads[head].psyche, self.truth.heads[head].ego

    def muse(self, verb="as_written", /, **fields):
        return self.play("muse", verb, **fields)

    def edit(self, **scores):
        for score, value in scores.items():
            self.muse("edit_score", score=score.replace("_", "."), value=value)
        return self

    def foe(self, psyche, dynamic, stamina, **more):
        self.muse("invent_foe", psyche=psyche, dynamic=dynamic, stamina=stamina, **more)
        return self

    def all_pick(self, leader):
        for head in self.truth.waiting:
            self.play(head, "pick", head=leader)

    def all_vote(self, label, dice=()):
        option = self.labels().index(label) + 1
        *others, last = self.truth.heads
        for head in others:
            self.play(head, "vote", option=option)
        self.play(last, "vote", option=option, dice=dice)

    def verbs(self, seat):
        return {offer.move.verb for offer in self.offers(seat)}

    def powers(self, seat):
        return {offer.move.power for offer in self.offers(seat, "roll")}

    def labels(self):
        return [option_label(option) for option in self.truth.choice.options]

    def passages(self, seat=""):
        return [passage.text for passage in self.view(seat).passages]

    def log(self, seat=""):
        return "\n".join(line.text for line in log_of(self.table, seat, most=None))

    def bot_turns(self, *humans, kind="sensible"):
        bots = dict.fromkeys(seat_ids(self.table), bot_for("cerberus", kind))
        return run_bots(self.table, bots, self.luck, frozenset(humans))

    def run_bots(self, *humans, kind="sensible"):
        for count, _ in enumerate(self.bot_turns(*humans, kind=kind)):
            assert count < 5000, "the bots are going round in circles"
        return self.table.game.outcome(self.truth)
