"""Taking, leaving and lending seats. Each is a change and its news, and goes through `LiveTable.reseat`."""

from katabasis.engine import blanks
from katabasis.engine.game import SPECTATOR
from katabasis.engine.manners import Announced
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Table
from katabasis.play.live import LiveTable, Reseated
from katabasis.play.steps import seat_ids
from katabasis.store.roster import HOST, Roster, Sitter, new_token

LONGEST_NAME = 40
_NAME = blanks.text("name", "Your name", LONGEST_NAME, required=True)


def check_seat(table: Table, seat: str) -> str:
    seats = seat_ids(table)
    if (wanted := seat.strip().lower()) not in seats:
        raise Refusal("no_seat", f"There is no seat “{seat[:40]}”. There are: {', '.join(seats)}.")
    return wanted


def read_name(typed: str) -> str:
    return " ".join(str(_NAME.read(typed)).split())


def has_secrets(table: Table, seat: str) -> bool:
    return table.known(seat) is not table.known(SPECTATOR)


def _was_confided_in(table: Table, seat: str) -> bool:
    """In more than the move that made the seat, which tells a character only its own numbers."""
    told = [turn for turn in table.standing_turns() if any(to and seat in to for _, to in turn.entries)]
    return len(told) > 1


def knows_all(live: LiveTable, token: str) -> bool:
    """A GM has nothing to learn from any seat. A Muse has: the heads keep bids and pulls from her."""
    game = live.table.game
    return game.referee_knows_all and game.referee in live.roster.opened_by(token)


def _may_see(live: LiveTable, roster: Roster, token: str, seat: str) -> bool:
    key = roster.opened_by(token).get(seat)
    return (key is not None and not key.stand_in) or knows_all(live, token)


def _holds_another(roster: Roster, token: str, seat: str) -> bool:
    return bool(roster.opened_by(token).keys() - {HOST, seat})


async def take(live: LiveTable, seat: str, name: str, token: str, *, asker: str, host: bool) -> None:
    """Let `token` sit in a free seat, or in a bot's. `asker` is the key that the request came with."""
    game = live.table.game

    def sit(roster: Roster) -> Reseated:
        if seat == game.referee and not host:
            raise Refusal("forbidden", "Only the host can give out that seat.")
        if roster.is_taken(seat):
            raise Refusal("taken", "That seat is taken. Use its rejoin link, or ask the host to free it.")
        if (
            game.referee_knows_all
            and not (host or knows_all(live, asker))
            and _was_confided_in(live.table, seat)
        ):
            raise Refusal("forbidden", "Only the GM can give out that character. Ask for its link.")
        before = roster.sitter(seat)
        from_bot = before.bot or before.from_bot
        if knows_all(live, asker) or live.table.over:
            news = Announced("arrived", seat, name)
        elif from_bot:
            news = Announced("bot_relieved", seat, name)
        elif before.was is not None:
            news = Announced("seat_taken", seat, name, before.was)
        else:
            news = Announced("seat_shared" if _holds_another(roster, asker, seat) else "arrived", seat, name)
        return roster.with_sitter(seat, Sitter(name, from_bot=from_bot)).with_keys(seat, token), [news]

    await live.reseat(sit)


async def rename(live: LiveTable, seat: str, name: str) -> None:
    def name_it(roster: Roster) -> Reseated:
        renamed = roster.with_sitter(seat, roster.sitter(seat)._replace(name=name))
        return renamed, [Announced("renamed", seat, name)]

    await live.reseat(name_it)


async def rejoin(live: LiveTable, link_token: str, token: str) -> list[str]:
    """Let `token` open whatever the token of a link opens, which may be nothing."""
    opened: list[str] = []

    def admit(roster: Roster) -> Reseated:
        opened.extend(seat for seat, key in roster.opened_by(link_token).items() if not key.stand_in)
        news = []
        for seat in opened:
            if (key := roster.opened_by(token).get(seat)) and not key.stand_in:
                continue
            if seat == HOST:
                news.append(Announced("host_rejoined"))
            elif _holds_another(roster, token, seat) and not (knows_all(live, token) or live.table.over):
                news.append(Announced("seat_shared", seat))
            else:
                news.append(Announced("rejoined", seat))
            roster = roster.with_keys(seat, link_token, token)
        return roster, news

    await live.reseat(admit)
    return opened


async def let_in(live: LiveTable, seat: str, token: str, asker: str) -> None:
    """Give `token` a key to a seat that is already someone's, at the word of `asker`."""

    def admit(roster: Roster) -> Reseated:
        if not roster.is_taken(seat):
            raise Refusal("illegal", "That seat has been freed, so they can simply take it.")
        if _holds_another(roster, token, seat):
            news = Announced("seat_shared", seat)
        else:
            news = Announced("came_back" if _may_see(live, roster, asker, seat) else "let_in", seat)
        return roster.with_keys(seat, token), [news]

    await live.reseat(admit)


async def free(live: LiveTable, seat: str) -> None:
    def leave(roster: Roster) -> Reseated:
        freed = roster.freed(seat)
        return freed, [Announced("bot_minding" if freed.sitter(seat).bot else "left", seat)]

    await live.reseat(leave)


def _without_bot(roster: Roster, seat: str) -> Roster:
    sitter = roster.sitter(seat)
    from_bot = sitter.from_bot or (sitter.bot and not roster.is_taken(seat))
    return roster.with_sitter(seat, sitter._replace(bot=False, from_bot=from_bot))


async def set_bot(live: LiveTable, seats: list[str], bot: bool) -> None:
    """Hand seats to bots, or back. Their people keep their keys meanwhile."""
    if bot and not live.table.game.has_bots:
        raise Refusal("no_bots", f"{live.table.game.title} has no bots.")

    def hand(roster: Roster) -> Reseated:
        changing = [seat for seat in seats if roster.sitter(seat).bot != bot]
        for seat in changing:
            minded = roster.sitter(seat)._replace(bot=True)
            roster = roster.with_sitter(seat, minded) if bot else _without_bot(roster, seat)
        return roster, [Announced("bot_minding" if bot else "bot_gone", seat) for seat in changing]

    await live.reseat(hand)


async def act_for(live: LiveTable, seat: str, token: str) -> None:
    def stand_in(roster: Roster) -> Reseated:
        if seat in roster.opened_by(token):
            return roster, []
        return _without_bot(roster, seat).with_keys(seat, token, stand_in=True), [
            Announced("acted_for", seat)
        ]

    await live.reseat(stand_in)


async def stop_acting(live: LiveTable, seat: str, token: str) -> None:
    def step_back(roster: Roster) -> Reseated:
        if not ((key := roster.opened_by(token).get(seat)) and key.stand_in):
            return roster, []
        return roster.without_key(seat, token), [Announced("stopped_acting", seat)]

    await live.reseat(step_back)


def with_link(roster: Roster, seat: str, token: str) -> Roster:
    """A link reserves its seat, and takes it from a bot."""
    if seat != HOST and not roster.is_taken(seat):
        roster = _without_bot(roster, seat)
        roster = roster.with_sitter(seat, roster.sitter(seat)._replace(invited=True))
    return roster.with_keys(seat, token)


async def issue_link(live: LiveTable, seat: str, asker: str) -> str:
    token = new_token()

    def issue(roster: Roster) -> Reseated:
        if seat == HOST:
            news = Announced("host_link_made")
        else:
            news = Announced("link_made" if _may_see(live, roster, asker, seat) else "link_issued", seat)
        return with_link(roster, seat, token), [news]

    await live.reseat(issue)
    return token


async def note_export(live: LiveTable, by_gm: bool) -> None:
    def tell(roster: Roster) -> Reseated:
        told = any(event == Announced("exported") for event, _ in live.table.turns[-1].table_entries)
        return roster, [Announced("backed_up" if by_gm or told or live.table.over else "exported")]

    await live.reseat(tell)


async def mark_heard(live: LiveTable, token: str, count: int) -> None:
    count = min(count, len(live.table.manners.announced))
    await live.reseat(lambda roster: (roster.having_heard(roster.opened_by(token).values(), count), []))
