"""Who sits where, and which keys open which seats. Keys are kept only as digests."""

import hashlib
import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

HOST = "host"
MOST_KEYS_A_SEAT = 40


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Sitter(NamedTuple):
    """A seat's player keeps it while a bot minds it."""

    name: str = ""
    bot: bool = False
    was: str | None = None
    """The name of the last person to leave the seat, if anyone has."""
    from_bot: bool = False
    """A bot gave way, and comes back when the seat is left."""
    invited: bool = False
    """The seat was given out by a link."""


class Key(NamedTuple):
    seat: str
    digest: str
    stand_in: bool = False
    heard: int = 0
    """How many of the table's announcements its holder has read, or came too late for."""


@dataclass(frozen=True)
class Roster:
    sitters: Mapping[str, Sitter] = field(default_factory=dict)
    keys: tuple[Key, ...] = ()

    def sitter(self, seat: str) -> Sitter:
        return self.sitters.get(seat, Sitter())

    def opened_by(self, token: str) -> dict[str, Key]:
        wanted = digest(token)
        return {key.seat: key for key in self.keys if key.digest == wanted}

    def is_taken(self, seat: str) -> bool:
        return any(key.seat == seat and not key.stand_in for key in self.keys)

    def with_sitter(self, seat: str, sitter: Sitter) -> "Roster":
        return replace(self, sitters={**self.sitters, seat: sitter})

    def with_keys(self, seat: str, *tokens: str, stand_in: bool = False) -> "Roster":
        new = [Key(seat, digest(token), stand_in) for token in tokens]
        others = [key for key in self.keys if key.seat != seat]
        kept = [key for key in self.keys if key.seat == seat and all(key.digest != one.digest for one in new)]
        own = [*kept, *new]
        # The first keys stay too, so that no run of new ones can lock out the seat's own player.
        del own[MOST_KEYS_A_SEAT // 2 : -(MOST_KEYS_A_SEAT // 2)]
        return replace(self, keys=(*others, *own))

    def without_key(self, seat: str, token: str) -> "Roster":
        return replace(self, keys=tuple(key for key in self.keys if key[:2] != (seat, digest(token))))

    def having_heard(self, keys: Collection[Key], count: int) -> "Roster":
        told = (key._replace(heard=max(key.heard, count)) if key in keys else key for key in self.keys)
        return replace(self, keys=tuple(told))

    def within(self, seats: Collection[str]) -> "Roster":
        """A key dies with its seat."""
        sitters = {seat: sitter for seat, sitter in self.sitters.items() if seat in seats}
        return Roster(sitters, tuple(key for key in self.keys if key.seat == HOST or key.seat in seats))

    def freed(self, seat: str) -> "Roster":
        left = self.sitter(seat)
        if self.is_taken(seat):
            sitter = Sitter(bot=left.bot or left.from_bot, was=left.name)
        else:
            sitter = Sitter(was=left.was, from_bot=left.bot or left.from_bot)
        return Roster({**self.sitters, seat: sitter}, tuple(key for key in self.keys if key.seat != seat))

    def carried_to(self, seats: Mapping[str, str]) -> "Roster":
        """For the next game, given each old seat's new one. Acting for someone ends with the game."""
        moved = {HOST: HOST, **seats}
        return Roster(
            {new: self.sitter(old)._replace(was=None) for old, new in seats.items()},
            tuple(
                Key(moved[key.seat], key.digest)
                for key in self.keys
                if key.seat in moved and not key.stand_in
            ),
        )
