"""A table in play. There is one way in: check the move, commit it, then answer and push."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from katabasis.bots import at_random, bot_for
from katabasis.engine.events import EVERYONE, Entry
from katabasis.engine.game import SPECTATOR
from katabasis.engine.images import FIELD, Image
from katabasis.engine.knowledge import TRUTH, known_by
from katabasis.engine.manners import Announced, AnswerUndo
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table, Turn
from katabasis.engine.turns import propose
from katabasis.play.chance import Luck
from katabasis.play.clerk import Clerk
from katabasis.play.finding import Finding, credit_ending
from katabasis.play.gallery import make_room
from katabasis.play.labelling import card_after
from katabasis.play.news import is_revealing
from katabasis.play.pace import Allowance
from katabasis.play.steps import bot_turn, next_bot, seat_ids
from katabasis.store.codec import write_turn
from katabasis.store.database import StorageFault
from katabasis.store.roster import Roster
from katabasis.store.store import Card, SavedTurn

MOVES_A_SECOND = 500
MOST_SCREENS = 100
SECONDS_BEFORE_A_BOT_RETRIES = 2
# Bots linger over dice and news, and are brisk when there is nothing to look at.
LINGER, BRISK = 2.0, 0.5

Reseated = tuple[Roster, Sequence[Announced]]

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watcher:
    """A screen. Each redraws at its own pace, so one that stops reading delays nobody."""

    token: str
    stale: asyncio.Event = field(default_factory=asyncio.Event)


class LiveTable:
    def __init__(self, card: Card, table: Table, roster: Roster, clerk: Clerk, bot_delay: float) -> None:
        self.card = card
        self.table = table
        self.roster = roster.within(seat_ids(table))
        self.passing: Sequence[Announced] = ()
        """The latest news that is shown and not saved. `passed` counts how often there has been some."""
        self.passed = 0
        self.move_ids: set[str] = set()
        self.watchers: set[Watcher] = set()
        self.online: frozenset[str] = frozenset()
        self.trouble = ""
        self.finding: Finding | None = None
        self._unsaved_news: tuple[Entry, ...] = ()
        self.used = time.monotonic()
        self.lock = asyncio.Lock()
        self._clerk = clerk
        self._bot_delay = bot_delay
        self._bots: asyncio.Task[None] | None = None
        self._luck = Luck()
        self._pace = Allowance(MOVES_A_SECOND, 1, "moves at one table")
        self._count_the_seats()

    @property
    def busy(self) -> bool:
        thinking = self._bots and not self._bots.done()
        return bool(self.watchers or self.lock.locked() or thinking or self._unsaved_news)

    async def move(self, seat: str, move_id: str, wire: Mapping[str, object]) -> None:
        async def work_out() -> Turn:
            turn = propose(self.table, seat, wire, self.humans, self._luck)
            if isinstance(image := wire.get(FIELD), str) and image.strip():
                await self._check_held(image.strip())
            return turn

        await self.take_turn(seat, work_out, f"{seat} {move_id}", wire.get("verb") == AnswerUndo.verb)

    async def take_turn(
        self,
        seat: str,
        work_out: Callable[[], Awaitable[Turn | None]],
        move_id: str | None = None,
        even_if_away: bool = False,
    ) -> None:
        self._pace.spend()
        async with self.lock:
            if move_id in self.move_ids:
                return
            if self.roster.sitter(seat).bot and not even_if_away:
                raise Refusal("bot_seat", "A bot is minding this seat. Take it back first.")
            with self._contained():
                turn = await work_out()
            if turn:
                await self._commit(turn, move_id)

    async def hang(self, image: Image) -> None:
        async with self.lock:
            await self.store_images([image])

    async def store_images(self, images: Collection[Image]) -> None:
        """The caller holds the lock."""
        store, in_use = self._clerk.store, self.table.game.images(self.table.truth)
        gone = make_room(await self._clerk.do(store.image_sizes, self.card.id), images, in_use)
        await self._clerk.do(store.add_images, self.card.id, images, gone)

    async def image(self, image_id: str) -> Image | None:
        return next(iter(await self._clerk.do(self._clerk.store.images, self.card.id, [image_id])), None)

    async def _check_held(self, image_id: str) -> None:
        held = await self._clerk.do(self._clerk.store.image_sizes, self.card.id)
        if image_id not in held and image_id not in self.table.game.images(self.table.truth):
            raise Malformed("This table has no such image. Choose the picture again.", "bad_image")

    async def reseat(self, change: Callable[[Roster], Reseated]) -> None:
        """The one way to change who can see a seat. A change comes with its news, for every screen."""
        async with self.lock:
            before = await self._stored_roster()
            roster, news = change(before)
            saved = tuple((one, EVERYONE) for one in news if is_revealing(one))
            # A newcomer is not told of their own coming, or of what came before.
            known = {key[:2] for key in before.keys}
            fresh = [key for key in roster.keys if key[:2] not in known]
            roster = roster.having_heard(fresh, len(self.table.manners.announced) + len(saved))
            if roster != before or saved:
                await self._commit(Turn(SPECTATOR, table_entries=saved) if saved else None, roster=roster)
            elif roster != self.roster:
                self.roster = roster
                self._count_the_seats()
                self._count_who_is_online()
            if passing := [one for one in news if not is_revealing(one)]:
                self.passing, self.passed = passing, self.passed + 1
                self.push()

    async def _stored_roster(self) -> Roster:
        """`katabasis tables` may have issued a key from another process."""
        return (await self._clerk.do(self._clerk.store.roster, self.card.id)).within(self.seats)

    async def tell_unsaved(self, news: Announced, words: str) -> None:
        """For when the disk refuses: the words are shown now, and the news is saved with the next turn."""
        async with self.lock:
            self._unsaved_news, self.trouble = ((news, EVERYONE),), words
            self.push()

    async def relabel(self, card: Card) -> None:
        """Change what the list of tables says. The caller holds the lock."""
        await self._commit(None, card=card)

    async def credit_ending(self) -> None:
        self.finding = await credit_ending(self._clerk, self.card.id, self.table, self.roster, self.finding)

    @contextmanager
    def watched_by(self, token: str) -> Iterator[Watcher]:
        if len(self.watchers) >= MOST_SCREENS:
            raise Refusal("too_fast", f"A table takes at most {MOST_SCREENS} screens.")
        watcher = Watcher(token)
        watcher.stale.set()
        self.watchers.add(watcher)
        self._count_who_is_online()
        try:
            yield watcher
        finally:
            self.watchers.discard(watcher)
            self.used = time.monotonic()
            self._count_who_is_online()

    def push(self) -> None:
        for watcher in self.watchers:
            watcher.stale.set()

    def wake_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and self._next_bot():
            self._bots = asyncio.create_task(self._run_bots())

    def close(self) -> None:
        if self._bots:
            self._bots.cancel()

    def _count_the_seats(self) -> None:
        self.seats = seat_ids(self.table)
        self.humans = frozenset([seat for seat in self.seats if not self.roster.sitter(seat).bot])
        held = {key.seat for key in self.roster.keys if not key.stand_in}
        self.table.away = frozenset(held.intersection(self.seats) - self.humans)

    def _count_who_is_online(self) -> None:
        self.online = frozenset(seat for one in self.watchers for seat in self.roster.opened_by(one.token))
        self.push()

    @contextmanager
    def _contained(self) -> Iterator[None]:
        try:
            yield
        except Refusal:
            raise
        except Exception as error:
            log.exception("The rules failed at table %s", self.card.id)
            raise Refusal(
                "damaged", "The rules could not work that out here. Nothing was changed."
            ) from error

    async def _commit(
        self,
        turn: Turn | None,
        move_id: str | None = None,
        *,
        roster: Roster | None = None,
        card: Card | None = None,
    ) -> None:
        """The disk first, and memory only once the disk has it."""
        saved, rehearsed, game, card = None, None, self.table.game, card or self.card
        if turn:
            turn = turn._replace(table_entries=turn.table_entries + self._unsaved_news)
            with self._contained():
                rehearsed = self.table.rehearse(turn)
            public = known_by(rehearsed, SPECTATOR)
            saved = SavedTurn(len(self.table.turns), move_id, write_turn(game, turn))
            card = card_after(card, self.table, turn, public)
            if (seats := [seat.id for seat in game.seats(known_by(rehearsed, TRUTH))]) != self.seats:
                roster = (await self._stored_roster()).within(seats)
        changed = card if card is not self.card else None
        await self._clerk.do(self._clerk.store.change, card.id, saved, changed, roster)
        self.card, self.trouble, self.used = card, "", time.monotonic()
        if turn:
            self.table.add(turn, rehearsed)
            self._unsaved_news = ()
        if move_id:
            self.move_ids.add(move_id)
        if roster:
            self.roster = roster
            self._count_who_is_online()
        self._count_the_seats()
        await self.credit_ending()
        self.push()
        self.wake_bots()

    def _next_bot(self) -> str | None:
        return None if self.card.deleted else next_bot(self.table, self.humans)

    async def _run_bots(self) -> None:
        while self._next_bot():
            seen = len(self.table.turns)
            await asyncio.sleep(self._bot_delay * (LINGER if self.table.turns[-1].sealed else BRISK))
            try:
                async with self.lock:
                    if len(self.table.turns) == seen or not self._bot_delay:
                        await self._move_a_bot()
            except Refusal as refusal:
                self.trouble = refusal.reason
                self.push()
                if not (isinstance(refusal, StorageFault) and self.watchers):
                    return
                await asyncio.sleep(SECONDS_BEFORE_A_BOT_RETRIES)

    async def _move_a_bot(self) -> None:
        if not (seat := self._next_bot()):
            return
        try:
            with self._contained():
                turn = bot_turn(self.table, seat, bot_for(self.card.game), self.humans, self._luck)
        except Refusal:
            # Any legal move is better than a stalled table.
            with self._contained():
                turn = bot_turn(self.table, seat, at_random, self.humans, self._luck)
        await self._commit(turn)
