"""What the editor's address asks for."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.tomb.state import TombState
from katabasis.web.controls import Control
from katabasis.web.look import Look


@dataclass(frozen=True)
class Desk:
    look: Look[Campaign]
    played: TombState
    floor: int

    @property
    def tomb(self) -> Tomb:
        return self.played.key

    def url(self, **args: object) -> str:
        return self.look.url(**{"tab": "mapping", "dungeon": self.tomb.id, "floor": self.floor, **args})

    def move(self, verb: str, /, **fields: object) -> Control:
        control = self.look.moves.filled(verb, dungeon=self.tomb.id, **fields)
        assert control
        return control

    def floor_name(self, floor: int) -> str:
        return self.tomb.storeys[floor].name or f"Floor {floor + 1}"

    def happenings(self) -> tuple[tuple[str, str], ...]:
        """What a trigger or a seal can wait for."""
        named: dict[str, str] = {}
        for room in self.tomb.rooms:
            for one in room.triggers:
                named.setdefault(one.flag, f"{one.label} ({room.name})")
        named |= {f"{one.id}-fallen": f"The last {one.name} falls" for one in self.tomb.monsters}
        return tuple(named.items())


def number_in(look: Look[Campaign], name: str, below: int) -> int | None:
    asked = look.args.get(name, "")
    return int(asked) if asked.isdecimal() and int(asked) < below else None
