"""A campaign to play in tests."""

from tests.support.tables import Sitting


class Party(Sitting):
    """Each character's seat is their name in lower case. All start at level 1 with Luck 0."""

    def __init__(self, *names, seed=0, library=None, **options):
        super().__init__("heroes", options, seed, library)
        for name in names:
            self.gm("add_character", name=name)

    def gm(self, verb, /, dice=(), **fields):
        return self.play("gm", verb, dice=dice, **fields)

    def log(self, seat="gm"):
        known, game = self.table.known(seat), self.table.game
        events = [event for _, event in self.table.history(seat) if isinstance(event, game.events)]
        return [line for event in reversed(events) if (line := game.describe(known, event))]

    def deadlines(self, seat="gm"):
        return self.view(seat).campaign.deadlines
