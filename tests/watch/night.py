"""A Watch in a chosen position, with scripted dice."""

from katabasis.engine.dice import Dice
from katabasis.engine.frozen import replace
from katabasis.engine.moves import find_move
from katabasis.games.watch.cards import Aim, Mission, Opponent, Trial
from katabasis.games.watch.game import GAME
from tests.support.tables import Loaded, Sitting

HIT, MISS = 1, 9
_AIMS = {"obey": Aim("Fetch.", "Fetched."), "devour": Aim("Eat.", "Eaten.")}


def foe(stamina=2, psyche=2):
    return Mission("foe", "A foe", 1, "Here.", "Ouch.", foe=Opponent("Foe", psyche, 6, stamina), **_AIMS)


def trial(hits=1, score="dynamic"):
    return Mission("trial", "A trial", 1, "Here.", "Ouch.", trial=Trial(score, hits), **_AIMS)


class Night:
    """Ena has introduced `card` and is about to call. A dict in `position` changes only its own heads."""

    def __init__(self, card=None, options=None, **position):
        self.watch = Sitting("watch", {"finale": "heracles", **(options or {})}).truth
        self.set(card=card or foe(), foe_stamina=0, collar="ena", introducer="ena", waiting=("ena",))
        self.set(influence=dict.fromkeys(self.watch.heads, 0))
        self.set(foe_stamina=self.watch.card.foe.stamina if self.watch.card.foe else 0)
        self.set(**position)
        self.events = []

    def __getattr__(self, name):
        return getattr(self.watch, name)

    def set(self, **position):
        for name, value in position.items():
            merged = {**getattr(self.watch, name), **value} if isinstance(value, dict) else value
            self.watch = replace(self.watch, **{name: merged})

    def offers(self, seat, verb):
        return [offer for offer in GAME.legal(self.watch, seat) if offer.move.verb == verb]

    def play(self, seat, verb, faces=(), **fields):
        wire = {"verb": verb, "question": self.watch.question, **fields}
        if verb == "bid":
            wire = {"power": False, "dominate": False, **wire}
        _, move = find_move(GAME.legal(self.watch, seat), wire)
        luck = Loaded()
        luck.script = list(faces)
        dice = Dice(luck)
        for event, _ in GAME.decide(self.watch, seat, move, dice):
            self.watch = GAME.evolve(self.watch, event)
            self.events.append(event)
        assert sum(map(len, dice.answers)) == len(faces), f"rolled {dice.answers}"
        return self

    def bid(self, call="obey", **bids):
        """Each bid is such as "devour 2 power dominate". The other heads back with 1 die."""
        self.play(self.collar, "call", goal=call)
        for head in self.heads:
            goal, dice, *flags = bids.get(head, f"{call} 1").split()
            self.play(head, "bid", goal=goal, dice=int(dice), **dict.fromkeys(flags, True))
        return self

    def roll(self, *pools):
        """Each pool is such as "2/3", for 2 hits on 3 dice: leftward from the leader, then the foe's."""
        return self.play(self.waiting[0], self.phase, faces(*pools))

    def settle(self, score="ego"):
        while self.phase == "points":
            self.play(self.waiting[0], "take_point", score=score)
        return self

    def win(self, goal="obey"):
        """A round that three heads all back and win, against no hits."""
        opposition = [f"0/{self.card.foe.psyche}"] if self.card.foe else []
        return self.bid(goal).roll("2/2", "1/1", "1/1", *opposition).settle()

    def last(self, kind):
        return [event for event in self.events if isinstance(event, kind)][-1]

    def held(self, goal):
        return [self.bones[head][goal] for head in self.heads]


def faces(*pools):
    counts = [map(int, pool.split("/")) for pool in pools]
    return [face for hits, dice in counts for face in [HIT] * hits + [MISS] * (dice - hits)]
