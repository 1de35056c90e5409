from dataclasses import dataclass


@dataclass(frozen=True)
class FatesState:
    pass
