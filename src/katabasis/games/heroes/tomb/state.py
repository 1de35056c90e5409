from dataclasses import dataclass


@dataclass(frozen=True)
class TombState:
    pass
