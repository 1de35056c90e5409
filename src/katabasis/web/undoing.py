"""Undo on the screen: the control, a request for consent, and word of what was taken back."""

from dataclasses import dataclass
from typing import Any

from katabasis.engine.manners import TABLE_EVENTS, Redone, Undone
from katabasis.engine.table import Table
from katabasis.play.undoing import move_to_redo, move_to_undo, told_of
from katabasis.web.controls import Control
from katabasis.web.look import Look
from katabasis.web.regions import Regions, View


@dataclass(frozen=True)
class UndoControl(View):
    template = "table/undo.html"
    move: Control
    question: str


@dataclass(frozen=True)
class UndoAsked(View):
    template = "table/undo_asked.html"
    question: str
    agree: Control | None
    decline: Control
    decline_label: str


@dataclass(frozen=True)
class UndoTold(View):
    template = "table/undo_told.html"
    number: int
    news: str
    redo: Control | None


def undo_regions(look: Look[Any], table: Table) -> Regions:
    asked = _asked(look, table)
    return {"undo": _control(look, table), "undo-news": asked or _told(look, table)}


def _control(look: Look[Any], table: Table) -> UndoControl | None:
    move = look.moves.one("undo") or look.moves.one("ask_undo")
    if not move:
        return None
    question = f"{move.label} {move_to_undo(table, look.knower)}?"
    maker = table.undo_reach()[0].seat
    if look.seat == look.game.referee != maker:
        question = f"The last move was not yours. {question}"
    return UndoControl(move, question)


def _asked(look: Look[Any], table: Table) -> UndoAsked | None:
    decline = look.moves.one("answer_undo", agree=False)
    if not decline:
        return None
    move, agreed = move_to_undo(table, look.knower), table.manners.undo_agreed
    if agree := look.moves.one("answer_undo", agree=True):
        question = f"{look.places[agreed[0]].title} would like to undo {move}."
        return UndoAsked(question, agree, decline, decline.label)
    return UndoAsked(f"Waiting for consent to undo {move}.", None, decline, "Never mind")


def _told(look: Look[Any], table: Table) -> UndoTold | None:
    """It stays until this seat sees another move, so its going tells of no secret one."""
    redo = look.moves.one("redo")
    for number, event in table.history(look.knower):
        if not isinstance(event, TABLE_EVENTS):
            break
        if isinstance(event, Undone):
            move = move_to_redo(table, look.knower) if redo else ""
            return UndoTold(number, told_of(table, look.knower, number, event, move), redo)
        if isinstance(event, Redone):
            news = told_of(table, look.knower, number, event)
            more = f" Next to redo is {move_to_redo(table, look.knower)}." if redo else ""
            return UndoTold(number, news + more, redo)
    return None
