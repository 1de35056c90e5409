"""A page's moves. They come over its socket, or by post while that does not answer."""

from typing import TypeVar

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from pydantic_core import to_json

from katabasis.engine.manners import AnswerUndo, AskUndo
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.undo import undo_offers
from katabasis.web.errors import error_body
from katabasis.web.routes.models import PostedMove
from katabasis.web.screen import Screen, screen_of

router = APIRouter(prefix="/t/{table_id}", include_in_schema=False)

Shape = TypeVar("Shape", bound=PostedMove)


class SentMove(PostedMove):
    seat: str


@router.post("/moves/{seat}")
async def post_move(request: Request) -> Response:
    screen, seat = await screen_of(request), request.path_params["seat"]
    _check_held(screen, seat)
    await _play(screen, seat, _read(PostedMove, await request.body()))
    return Response(status_code=204)


async def answer_move(screen: Screen, text: str) -> str:
    """What the socket sends back once the move is saved, or refused."""
    answer: dict[str, object] = {}
    try:
        sent = _read(SentMove, text)
        answer["id"] = sent.id
        await screen.site.hall.open(screen.live.card.id)
        _check_held(screen, sent.seat)
        await _play(screen, sent.seat, sent)
    except Refusal as refusal:
        answer |= error_body(refusal)
    return f"answer {to_json(answer).decode()}"


def _read(shape: type[Shape], text: str | bytes) -> Shape:
    try:
        return shape.model_validate_json(text)
    except ValidationError:
        raise Malformed("A move needs an id and a move.") from None


def _check_held(screen: Screen, seat: str) -> None:
    if seat not in screen.held:
        raise Refusal("forbidden", "This browser no longer holds that seat.")


async def _play(screen: Screen, seat: str, posted: PostedMove) -> None:
    await screen.live.move(seat, str(posted.id), posted.move)
    if posted.move.get("verb") in (AskUndo.verb, AnswerUndo.verb):
        await _agree_for_other_seats(screen, str(posted.id))


async def _agree_for_other_seats(screen: Screen, move_id: str) -> None:
    """One person need not consent once for each seat that they hold."""
    live = screen.live
    for seat in screen.held:
        for offer in undo_offers(live.table, seat, live.humans):
            if offer.move == AnswerUndo(agree=True):
                await live.move(seat, move_id, offer.wire())
