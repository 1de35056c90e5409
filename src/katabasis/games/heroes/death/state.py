from dataclasses import dataclass


@dataclass(frozen=True)
class DeathState:
    pass
