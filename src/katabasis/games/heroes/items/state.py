from dataclasses import dataclass


@dataclass(frozen=True)
class ItemsState:
    pass
