"""The shapes of the JSON API, for checking requests and for the OpenAPI document."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from katabasis.store.saves import PackText


class Problem(BaseModel):
    code: str
    message: str


class Error(BaseModel):
    error: Problem


class GameInfo(BaseModel):
    name: str
    title: str
    about: str
    options: list[dict[str, Any]]
    bots: bool


class NewTable(BaseModel):
    game: Annotated[str, Field(examples=["cerberus"])]
    options: dict[str, Any] = {}
    bots: list[str] = []
    packs: list[PackText | str] = []


class LatePacks(BaseModel):
    packs: list[PackText | str]


class ImageMade(BaseModel):
    id: str
    url: str
    width: int
    height: int
    bytes: int


class TableMade(BaseModel):
    id: str
    host_token: str
    seats: list[str]
    code: str


class Sitting(BaseModel):
    name: str


class SeatToken(BaseModel):
    token: str


class BotChoice(BaseModel):
    bot: bool


class PostedMove(BaseModel):
    id: Annotated[str, Field(min_length=1, max_length=200)] | int
    move: dict[str, Any]


class ListedMove(BaseModel):
    label: str
    awaited: bool
    move: dict[str, Any]
    fields: list[dict[str, Any]]


class LogEntry(BaseModel):
    number: int
    kind: str
    text: str


class LogPage(BaseModel):
    log: list[LogEntry]


class View(BaseModel):
    revision: int
    over: bool
    state: dict[str, Any]
    log: list[LogEntry]
    moves: list[ListedMove]
    waiting: list[str]
    roll: dict[str, Any] | None
    id: str
    seat: str | None
    seats: list[dict[str, Any]]
