"""Trying every way that the dice can fall on a game's own rules."""

from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import combinations_with_replacement
from math import factorial, prod

from katabasis.engine.dice import Dice
from katabasis.engine.moves import find_move


class _OutOfDice(Exception):
    pass


class _Fallen:
    def __init__(self, rolls):
        self.rolls = iter(rolls)

    def faces(self, count, sides):
        if faces := next(self.rolls, None):
            return faces
        raise _OutOfDice(count, sides)


@cache
def _falls(count, sides, tops):
    """Each handful with its chance. With `tops`, a face stands for those down to the top below it."""
    tops = sorted({*(top for top in tops if top < sides), sides}) if tops else range(1, sides + 1)
    widths = {top: top - below for below, top in zip([0, *tops], tops, strict=False)}
    falls = []
    for faces in combinations_with_replacement(widths, count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        falls.append((faces, Fraction(orders * prod(map(widths.get, faces)), sides**count)))
    return falls


class Position:
    """A game's true state, moved on by its own `legal`, `decide` and `evolve`."""

    def __init__(self, game, state, events=()):
        self.game, self.state, self.events = game, state, events

    def moves(self, seat, verb):
        return [offer.move for offer in self.game.legal(self.state, seat) if offer.move.verb == verb]

    def legal(self, seat, verb, /, **fields):
        offers = self.game.legal(self.state, seat)
        offer = next(o for o in offers if o.move.verb == verb and o.fits({**vars(o.move), **fields}))
        return find_move([offer], {**offer.wire(), **fields})[1]

    def after(self, seat, verb, /, **fields):
        """A move that rolls no dice."""
        return self._decided(seat, self.legal(seat, verb, **fields), ())

    def outcomes(self, seat, move, most_rolls=None, tops=()):
        """Each position that the move can lead to, with its chance.

        A move that wants more than `most_rolls` handfuls is rolling a draw again, so it is left out.
        """
        found, unexplored = [], [((), Fraction(1))]
        while unexplored:
            rolls, chance = unexplored.pop()
            try:
                found.append((self._decided(seat, move, rolls), chance))
            except _OutOfDice as wanted:
                if len(rolls) != most_rolls:
                    falls = _falls(*wanted.args, tuple(tops))
                    unexplored += [((*rolls, faces), chance * share) for faces, share in falls]
        whole = sum(chance for _, chance in found)
        return [(position, chance / whole) for position, chance in found]

    def _decided(self, seat, move, rolls):
        events = [event for event, _ in self.game.decide(self.state, seat, move, Dice(_Fallen(rolls)))]
        return Position(self.game, reduce(self.game.evolve, events, self.state), events)


def chance_that(holds, outcomes):
    return sum(chance for position, chance in outcomes if holds(position))
