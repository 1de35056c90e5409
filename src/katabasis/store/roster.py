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
    """A seat with a name is taken, even while a bot minds it."""

    name: str = ""
    bot: bool = False


class Key(NamedTuple):
    seat: str
    digest: str
    stand_in: bool = False


@dataclass(frozen=True)
class Roster:
    sitters: Mapping[str, Sitter] = field(default_factory=dict)
    keys: tuple[Key, ...] = ()

    def sitter(self, seat: str) -> Sitter:
        return self.sitters.get(seat, Sitter())

    def opened_by(self, token: str) -> dict[str, Key]:
        wanted = digest(token)
        return {key.seat: key for key in self.keys if key.digest == wanted}

    def with_sitter(self, seat: str, sitter: Sitter) -> "Roster":
        return replace(self, sitters={**self.sitters, seat: sitter})

    def with_keys(self, seat: str, *tokens: str, stand_in: bool = False) -> "Roster":
        new = [Key(seat, digest(token), stand_in) for token in tokens]
        others = [key for key in self.keys if key.seat != seat]
        kept = [key for key in self.keys if key.seat == seat and all(key.digest != one.digest for one in new)]
        return replace(self, keys=(*others, *[*kept, *new][-MOST_KEYS_A_SEAT:]))

    def without_key(self, seat: str, token: str) -> "Roster":
        return replace(self, keys=tuple(key for key in self.keys if key[:2] != (seat, digest(token))))

    def within(self, seats: Collection[str]) -> "Roster":
        sitters = {seat: sitter for seat, sitter in self.sitters.items() if seat in seats}
        return Roster(sitters, tuple(key for key in self.keys if key.seat in seats))

    def freed(self, seat: str) -> "Roster":
        return Roster({**self.sitters, seat: Sitter()}, tuple(key for key in self.keys if key.seat != seat))
