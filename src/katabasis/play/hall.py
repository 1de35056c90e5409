"""All the tables of one server: making, finding and importing them. Idle ones leave memory."""

import asyncio
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from katabasis.content import library_with
from katabasis.content.packs import MOST_PACKS, MOST_PACKS_A_TABLE, Pack
from katabasis.engine.game import SPECTATOR
from katabasis.engine.images import Image
from katabasis.engine.library import Library
from katabasis.engine.manners import Announced
from katabasis.engine.moves import Move
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table
from katabasis.games import game_named
from katabasis.play.chance import Luck
from katabasis.play.clerk import Clerk
from katabasis.play.darkroom import Darkroom
from katabasis.play.gallery import make_room, unpacked
from katabasis.play.late_packs import packs_of
from katabasis.play.live import LiveTable
from katabasis.play.loading import images_from_save, load_table, save_of, table_from_save
from katabasis.play.reading import read_aside
from katabasis.play.seating import check_seat, note_export
from katabasis.play.steps import new_table, read_options, seat_ids
from katabasis.play.views import place_in
from katabasis.store.codec import write_turn
from katabasis.store.database import StorageFault
from katabasis.store.roster import HOST, Roster, Sitter
from katabasis.store.saves import PackText, Recipe, read_save
from katabasis.store.store import Card, Store

# No vowels, so that no code is a word; no letters that look like digits.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
IDLE_SECONDS = 300
MOST_IDLE_TABLES = 200


class Hall:
    def __init__(self, store: Store, bot_delay: float = 0, packs: Sequence[Pack] = ()) -> None:
        self.store = store
        self.clerk = Clerk(store)
        self.darkroom = Darkroom()
        lifted, self._own_images = unpacked(
            [PackText(name=pack.name[-200:], text=pack.text) for pack in packs]
        )
        self.packs = [Pack(pack.name, one.text) for pack, one in zip(packs, lifted, strict=True)]
        self.library = library_with(self.packs)
        self.live: dict[str, LiveTable] = {}
        self._bot_delay = bot_delay
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}

    def close(self) -> None:
        for live in self.live.values():
            live.close()
        self.clerk.close()

    async def create(
        self, game_name: str, recipe: Recipe, bots: Sequence[str], *host_tokens: str
    ) -> LiveTable:
        game = game_named(game_name)
        packs, images = await read_aside(unpacked, recipe.packs) if recipe.packs else ([], {})
        recipe = self.with_own_packs(Recipe(options=recipe.options, packs=packs))
        library = await self.library_for(recipe)
        options = read_options(game, recipe.options, library)
        recipe.options = dict(vars(options))
        table = new_table(game, recipe.options, library, Luck())
        seats = _check_bots(table, bots, options)
        roster = Roster({seat: Sitter(bot=True) for seat in seats}).with_keys(HOST, *host_tokens)
        images |= self._own_images
        return await self._add(
            table, recipe, roster, [images[one] for one in images.keys() & game.images(table.truth)]
        )

    def with_own_packs(self, recipe: Recipe) -> Recipe:
        """The server's packs become part of a recipe, so that its table does not depend on them."""
        ours = [PackText(name=pack.name[-200:], text=pack.text) for pack in self.packs]
        packs = ours + [pack for pack in recipe.packs if all(pack.text != one.text for one in ours)]
        return Recipe(options=recipe.options, packs=packs)

    async def library_for(self, recipe: Recipe, most: int = MOST_PACKS) -> Library:
        if [pack.text for pack in recipe.packs] == [pack.text for pack in self.packs]:
            return self.library
        packs = [Pack(pack.name, pack.text) for pack in recipe.packs]
        return await read_aside(library_with, packs, most)

    async def recipe_of(self, live: LiveTable) -> Recipe:
        return Recipe.model_validate_json(await self.clerk.do(self.store.recipe, live.card.id))

    async def recipe_again(self, live: LiveTable) -> tuple[Recipe, Library]:
        recipe = await self.recipe_of(live)
        recipe.packs = packs_of(live.table, recipe)
        return recipe, await self.library_for(recipe, MOST_PACKS_A_TABLE)

    async def play_again(
        self, live: LiveTable, changes: Mapping[str, str], afresh: bool = False
    ) -> LiveTable:
        """The same people, packs and options, but for `changes`. Everyone who asks gets the same table."""
        async with live.lock:
            if sequel := await self.sequel_of(live):
                return sequel
            if not (live.table.over or changes):
                raise Refusal("not_over", "This game is not over yet.")
            game, (recipe, library) = live.table.game, await self.recipe_again(live)
            options = read_options(game, changes if afresh else {**recipe.options, **changes}, library)
            recipe.options = dict(vars(options))
            table = new_table(game, recipe.options, library, Luck())
            roster = live.roster.carried_to(_new_seats(live, seat_ids(table)))
            if (
                game.referee
                and roster.sitter(game.referee).bot
                and (why := game.needs_human_referee(options))
            ):
                raise Malformed(why)
            images = await self.clerk.do(self.store.images, live.card.id, game.images(table.truth))
            sequel = await self._add(table, recipe, roster, images)
            await live.relabel(replace(live.card, sequel=sequel.card.id))
        await live.reseat(lambda roster: (roster, [Announced("next_game")]))
        return sequel

    async def sequel_of(self, live: LiveTable) -> LiveTable | None:
        sequel = await self.open(live.card.sequel, even_if_deleted=True) if live.card.sequel else None
        return sequel if sequel and not sequel.card.deleted else None

    async def import_save(self, data: bytes, *host_tokens: str) -> LiveTable:
        """People take their seats afresh, since a save holds no keys."""
        save = await read_aside(read_save, data)
        table = await read_aside(table_from_save, save)
        images = await read_aside(images_from_save, save)
        roster = Roster({seat: Sitter(one.name, one.bot) for seat, one in save.seats.items()})
        return await self._add(
            table, save.recipe, roster.within(seat_ids(table)).with_keys(HOST, *host_tokens), images
        )

    async def export(self, live: LiveTable, by_gm: bool) -> bytes:
        try:
            await note_export(live, by_gm)
        except StorageFault:
            await live.tell_unsaved(Announced("exported"), "The host exported this table, with its secrets.")
        recipe = await self.clerk.do(self.store.recipe, live.card.id)
        turns, images = list(live.table.turns), await self.clerk.do(self.store.images, live.card.id)
        return await asyncio.to_thread(save_of, live.card.game, turns, recipe, live.roster, images)

    async def set_deleted(self, live: LiveTable, deleted: bool) -> None:
        async with live.lock:
            await live.relabel(replace(live.card, deleted=deleted))

    async def open(self, table_id: str, even_if_deleted: bool = False) -> LiveTable:
        live = self.live.get(table_id)
        if live is None:
            if table_id not in self._opening:
                self._opening[table_id] = task = asyncio.create_task(self._load(table_id))
                task.add_done_callback(lambda _: self._opening.pop(table_id))
            live = await asyncio.shield(self._opening[table_id])
        if live.card.deleted and not even_if_deleted:
            raise Refusal("no_table", "This table was deleted. Its host can restore it from the front page.")
        live.used = time.monotonic()
        if live.trouble:
            live.wake_bots()
        return live

    def forget_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        now = time.monotonic()
        idle = sorted((live for live in self.live.values() if not live.busy), key=lambda live: -live.used)
        for place, live in enumerate(idle):
            # The few seconds' grace are for a request that has the table in hand.
            if now - live.used >= (idle_seconds if place < MOST_IDLE_TABLES else 10):
                del self.live[live.card.id]

    async def _load(self, table_id: str) -> LiveTable:
        card = await self.clerk.do(self.store.card, table_id)
        if card is None:
            raise Refusal("no_table", "There is no such table here. Check the link.")
        saved = await self.clerk.do(self.store.turns, table_id)
        table = await asyncio.to_thread(load_table, card.game, saved)
        live = self._seat(card, table, await self.clerk.do(self.store.roster, table_id))
        live.move_ids.update(turn.move_id for turn in saved if turn.move_id)
        async with live.lock:
            await live.credit_ending()
        return live

    async def _add(
        self, table: Table, recipe: Recipe, roster: Roster, images: Collection[Image] = ()
    ) -> LiveTable:
        game = table.game
        make_room({}, images)
        bodies = await asyncio.to_thread(lambda: [write_turn(game, turn) for turn in table.turns])
        while await self.clerk.do(self.store.card_with_code, code := _new_code()):
            continue
        public = table.known(SPECTATOR)
        place = place_in(game, public, (event for _, event in table.history(SPECTATOR)))
        card = Card(
            secrets.token_hex(10), code, game.name, game.heading(public), time.time(), table.over, place=place
        )
        await self.clerk.do(self.store.create, card, recipe.model_dump_json(), roster, bodies, images)
        return self._seat(card, table, roster)

    def _seat(self, card: Card, table: Table, roster: Roster) -> LiveTable:
        live = self.live[card.id] = LiveTable(card, table, roster, self.clerk, self._bot_delay)
        live.wake_bots()
        return live


def _new_seats(live: LiveTable, seats: Sequence[str]) -> dict[str, str]:
    """Each keeps their seat if the next game has it. The rest move to the new ones, people before bots."""
    gone = [seat for seat in live.seats if seat not in seats]
    gone.sort(key=lambda seat: not live.roster.is_taken(seat))
    new = [seat for seat in seats if seat not in live.seats]
    return {seat: seat for seat in live.seats if seat in seats} | dict(zip(gone, new, strict=False))


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _check_bots(table: Table, bots: Sequence[str], options: Move) -> list[str]:
    game = table.game
    if bots and not game.has_bots:
        raise Malformed(f"{game.title} has no bots.")
    try:
        seats = [check_seat(table, seat) for seat in bots]
    except Refusal as refusal:
        raise Malformed(refusal.reason) from None
    if game.referee in seats and (reason := game.needs_human_referee(options)):
        raise Malformed(reason)
    return seats
