"""Taking, leaving and lending seats. Whatever shows one person a second seat's secrets is announced."""

from katabasis.engine import blanks
from katabasis.engine.manners import Announced
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.play.live import LiveTable
from katabasis.play.steps import seat_ids
from katabasis.store.roster import HOST, Roster, Sitter, new_token

LONGEST_NAME = 40
_NAME = blanks.text("name", "Your name", LONGEST_NAME, required=True)


def check_seat(table: Table, seat: str) -> str:
    seats = seat_ids(table)
    if (wanted := seat.strip().lower()) not in seats:
        raise Refusal("no_seat", f"There is no seat “{seat[:40]}”. There are: {', '.join(seats)}.")
    return wanted


def is_taken(roster: Roster, seat: str) -> bool:
    return any(key.seat == seat and not key.stand_in for key in roster.keys)


def _in_play(live: LiveTable) -> bool:
    return any(turn.entries for turn in live.table.turns[1:]) and not live.table.over


def _holds_a_seat(live: LiveTable, token: str) -> bool:
    return any(seat != HOST for seat in live.roster.opened_by(token))


async def take(live: LiveTable, seat: str, name: str, token: str, *more_tokens: str, host: bool) -> None:
    """Sit in a free seat, or in a bot's."""
    referee = seat == live.table.game.referee
    if referee and not host:
        raise Refusal("forbidden", "Only the host can give out that seat.")
    sitter = Sitter(" ".join(str(_NAME.read(name)).split()))

    def sit(roster: Roster) -> Roster:
        if is_taken(roster, seat):
            raise Refusal("taken", "That seat is taken. Use its rejoin link, or ask the host to free it.")
        return roster.with_sitter(seat, sitter).with_keys(seat, token, *more_tokens)

    second = _holds_a_seat(live, token) or (referee and live.roster.sitter(seat).bot)
    await live.reseat(sit, Announced("seat_taken", seat) if second and _in_play(live) else None)


async def rejoin(live: LiveTable, link_token: str, *tokens: str) -> list[str]:
    """Let `tokens` open whatever the token of a link opens."""
    opened: list[str] = []

    def admit(roster: Roster) -> Roster:
        opened.extend(roster.opened_by(link_token))
        if not opened:
            raise Refusal("unknown_token", "This link no longer opens a seat. Ask the host for a new one.")
        for seat in opened:
            roster = roster.with_keys(seat, link_token, *tokens)
        return roster

    await live.reseat(admit)
    return opened


async def free(live: LiveTable, seat: str) -> None:
    await live.reseat(lambda roster: roster.freed(seat))


async def set_bot(live: LiveTable, seats: list[str], bot: bool) -> None:
    """Hand seats to bots, or back. Their people keep their keys meanwhile."""
    if bot and not live.table.game.has_bots:
        raise Refusal("no_bots", f"{live.table.game.title} has no bots.")

    def hand(roster: Roster) -> Roster:
        for seat in seats:
            roster = roster.with_sitter(seat, roster.sitter(seat)._replace(bot=bot))
        return roster

    await live.reseat(hand)


async def act_for(live: LiveTable, seat: str, token: str) -> None:
    def stand_in(roster: Roster) -> Roster:
        if seat in roster.opened_by(token):
            return roster
        sitter = roster.sitter(seat)._replace(bot=False)
        return roster.with_sitter(seat, sitter).with_keys(seat, token, stand_in=True)

    await live.reseat(stand_in, Announced("acted_for", seat))


async def stop_acting(live: LiveTable, seat: str, token: str) -> None:
    await live.reseat(lambda roster: roster.without_key(seat, token))


def with_link(roster: Roster, seat: str, token: str) -> Roster:
    """A link reserves its seat, and takes it from a bot."""
    if seat != HOST and not is_taken(roster, seat):
        roster = roster.with_sitter(seat, roster.sitter(seat)._replace(bot=False))
    return roster.with_keys(seat, token)


async def issue_link(live: LiveTable, seat: str, knows_all: bool) -> str:
    token = new_token()
    news = None if knows_all else Announced("link_issued", seat)
    await live.reseat(lambda roster: with_link(roster, seat, token), news)
    return token
