"""The tables on the front page."""

from dataclasses import dataclass

from katabasis.games import all_games
from katabasis.store.roster import digest
from katabasis.store.store import Store

MOST_TO_CARRY_ON = 3


@dataclass(frozen=True)
class Listed:
    url: str
    heading: str
    game: str
    place: str
    players: tuple[str, ...]
    code: str
    played: float
    over: bool
    restore_url: str


@dataclass(frozen=True)
class TableList:
    carry_on: list[Listed]
    """Unfinished, the latest played first."""
    earlier: list[Listed]
    deleted: list[Listed]
    """Only those that this browser can restore."""

    @property
    def latest(self) -> Listed | None:
        return self.carry_on[0] if self.carry_on else None


def tables_of(store: Store, browser: str, owner: bool) -> TableList:
    titles = {game.name: game.title for game in all_games()}
    key = None if owner else digest(browser)
    players, hosted = store.players(key), store.hosted_by(digest(browser))
    tables = TableList([], [], [])
    for card in sorted(store.cards(key), key=lambda card: -card.last_used):
        listed = Listed(
            url=f"/t/{card.id}",
            heading=card.heading,
            game=titles.get(card.game, card.game),
            place="" if card.over else card.place,
            players=tuple(dict.fromkeys(players.get(card.id, ()))),
            code=card.code,
            played=card.last_used,
            over=card.over,
            restore_url=f"/t/{card.id}/deleted/false" if card.deleted else "",
        )
        if card.deleted:
            if owner or card.id in hosted:
                tables.deleted.append(listed)
        elif card.over or card.sequel or len(tables.carry_on) == MOST_TO_CARRY_ON:
            tables.earlier.append(listed)
        else:
            tables.carry_on.append(listed)
    return tables
