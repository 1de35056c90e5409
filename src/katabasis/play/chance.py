from random import Random, SystemRandom


class Luck:
    """Digital dice: the system's random source, or a generator that repeats for a seed."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.rng: Random = SystemRandom() if seed is None else Random(str(seed))

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        random = self.rng.random
        return tuple([int(random() * sides) + 1 for _ in range(count)])

    def order(self, count: int) -> tuple[int, ...]:
        return tuple(self.rng.sample(range(count), count))
