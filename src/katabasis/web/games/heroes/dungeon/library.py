"""Adding one of our own dungeons to a running campaign. Rules have no library, so it is not a move."""

from fastapi import APIRouter, Request

from katabasis.content import our_library
from katabasis.engine.refusal import Refusal
from katabasis.engine.table import Turn
from katabasis.games.heroes.character import GM
from katabasis.games.heroes.dungeon import Tomb
from katabasis.games.heroes.game import Heroes
from katabasis.games.heroes.tomb.part import shelve_ours
from katabasis.games.heroes.tomb.shelf import dungeon_called
from katabasis.games.heroes.tomb.view import DungeonView
from katabasis.play.live import LiveTable
from katabasis.play.rulings import open_ruling
from katabasis.web.routes.api import ERRORS, Live, Token, seat_for
from katabasis.web.screen import screen_of

router = APIRouter()


@router.post("/t/{table_id}/library/{dungeon}", include_in_schema=False)
async def add_from_the_page(request: Request, dungeon: str) -> dict[str, str]:
    screen = await screen_of(request)
    tomb = await _add(screen.live, screen.knows_all, dungeon)
    return {"say": f"{tomb.title} is added. Players know nothing of it until they enter."}


@router.post("/api/tables/{id}/library/{dungeon}", responses=ERRORS)
async def add_our_dungeon(live: Live, token: Token, dungeon: str) -> DungeonView:
    tomb = await _add(live, seat_for(live, token) == GM, dungeon)
    return DungeonView(tomb.id, tomb.title)


async def _add(live: LiveTable, by_gm: bool, key: str) -> Tomb:
    """A repeat is harmless."""
    game, ours = live.table.game, our_library().shelf(Tomb)
    if not (by_gm and isinstance(game, Heroes)):
        raise Refusal("forbidden", "Only a campaign's GM can add a dungeon.")
    if key not in ours:
        raise Refusal("not_found", f"There is no such dungeon. Ours are: {', '.join(ours)}.")

    async def work_out() -> Turn | None:
        if dungeon_called(live.table.truth, key):
            return None
        ruling = open_ruling(live.table)
        shelve_ours(ruling, ours[key])
        return Turn(GM, tuple(ruling.entries))

    await live.take_turn(GM, work_out)
    return ours[key]
