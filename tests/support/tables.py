"""A table to play in tests, with dice that can be scripted."""

from katabasis.content import our_library
from katabasis.engine.table import Table
from katabasis.engine.turns import offers_for, propose
from katabasis.games import game_named
from katabasis.play.chance import Luck
from katabasis.play.steps import new_table, seat_ids
from katabasis.play.views import view_bytes


class Loaded(Luck):
    """Rolls the scripted faces first, and then seeded ones. Shuffles are always seeded."""

    def __init__(self, seed=0):
        super().__init__(seed)
        self.script = []

    def faces(self, count, sides):
        if not self.script:
            return super().faces(count, sides)
        faces, self.script = tuple(self.script[:count]), self.script[count:]
        assert len(faces) == count and max(faces) <= sides, f"asked for {count}d{sides}, scripted {faces}"
        return faces


class Sitting:
    """Humans in every seat but those added to `bots`."""

    def __init__(self, game, options=None, seed=0, library=None):
        self.luck = Loaded(seed)
        self.bots = set()
        game = game_named(game) if isinstance(game, str) else game
        self.table = new_table(game, options or {}, library or our_library(), self.luck)

    @property
    def humans(self):
        return frozenset(seat_ids(self.table)) - self.bots

    @property
    def truth(self):
        return self.table.truth

    def offers(self, seat, verb=None):
        offers = offers_for(self.table, seat, self.humans)
        return [offer for offer in offers if verb in (None, offer.move.verb)]

    def post(self, seat, wire):
        turn = propose(self.table, seat, wire, self.humans, self.luck)
        self.table.add(turn)
        return [event for event, _ in turn.entries]

    def play(self, seat, verb, /, dice=(), **fields):
        """Make the offered move with this verb and these fields, and return its events."""
        offers = self.offers(seat, verb)
        fitting = [offer for offer in offers if offer.fits({**vars(offer.move), **fields})]
        base = fitting[0].wire() if fitting else {"verb": verb}
        self.luck.script = list(dice)
        events = self.post(seat, {**base, **fields})
        assert not self.luck.script, f"dice left over: {self.luck.script}"
        return events

    def view(self, seat):
        return self.table.game.view(self.table.known(seat), seat)

    def bytes_for(self, seat):
        """All that the API would send this seat; "" is a spectator."""
        return view_bytes(self.table, seat, self.humans)

    def reloaded(self):
        return Table(self.table.game, self.table.turns)
