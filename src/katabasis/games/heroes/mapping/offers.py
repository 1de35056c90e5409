"""One offer a verb. Rooms and triggers are named in text, so that the list is as short with ten dungeons."""

from collections.abc import Iterator
from dataclasses import dataclass

from katabasis.engine.blanks import Blank, Value, choice, dice_text, flag, number, text, tidy
from katabasis.engine.events import LONGEST_LINE, LONGEST_NAME, LONGEST_TEXT
from katabasis.engine.frozen import replace
from katabasis.engine.images import image_blank
from katabasis.engine.moves import Offer
from katabasis.engine.refusal import Malformed
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.dungeon import MOST_CORRIDORS, MOST_FLOORS, MOST_POINTS, MOST_SQUARES
from katabasis.games.heroes.mapping import moves as m
from katabasis.games.heroes.mapping.shapes import SIDES
from katabasis.games.heroes.tomb.events import MOST_DUNGEONS

MOST_IDS = 100
LONGEST_ID = 60


@dataclass(frozen=True)
class _Kept(Blank):
    """Left out, it stays as it is. Unlike other optional blanks, it can be emptied."""

    def read(self, given: object) -> Value:
        return None if given is None else Blank.read(replace(self, optional=False), given)


@dataclass(frozen=True)
class _Ids(Blank):
    """A list, or text with commas."""

    def read(self, given: object) -> Value:
        if given is None:
            return None
        ids = given.split(",") if isinstance(given, str) else given
        if not isinstance(ids, list | tuple) or len(ids) > MOST_IDS:
            raise Malformed(f"{self.label} takes a list of at most {MOST_IDS} ids.")
        return tuple(dict.fromkeys(filter(None, (tidy(str(one))[: LONGEST_ID + 1] for one in ids))))


def _kept(blank: Blank) -> Blank:
    return replace(_Kept(**vars(blank)), optional=True)


def _words(name: str, label: str, longest: int = LONGEST_LINE, *, required: bool = False) -> Blank:
    return _kept(text(name, label, longest, required=required))


def _ids(name: str, label: str) -> Blank:
    return _Ids(name, label, "text", 0, LONGEST_TEXT, optional=True)


def _square(name: str, label: str) -> Blank:
    return number(name, label, 0, MOST_SQUARES - 1, optional=True)


def _size(*, optional: bool) -> tuple[Blank, Blank]:
    return (
        number("width", "Squares across", 1, MOST_SQUARES, optional=optional),
        number("height", "Squares down", 1, MOST_SQUARES, optional=optional),
    )


_ROOM = text("room", "Room", LONGEST_ID)
_FLOOR = number("floor", "Floor", 0, MOST_FLOORS - 1)
_AT = _square("x", "Column"), _square("y", "Row")
_BOX = *_AT, *_size(optional=True)
_NAME = _words("name", "Name", LONGEST_NAME, required=True)
_HP = number("hp", "Hit points", 1, MOST_POINTS, optional=True)
_IMAGE = image_blank("Map image")
_DOORS = (
    ("door", "A door"),
    ("arch", "An open arch"),
    ("secret", "A secret door"),
    ("sealed", "A sealed door"),
    ("wall", "Plain wall"),
)
_WHENS = ("asked", "When I say"), ("entering", "When they enter"), ("ready", "As soon as it can")
_TESTS = ("certain", "No roll"), ("check", "A d20 check"), ("chance", "A % chance")
_ERASABLE = "room", "wing", "stairs", "corridor", "trigger", "monster", "floor"

_NEW = (text("title", "Title", LONGEST_NAME), _IMAGE, *_size(optional=False))
EDITS = {
    m.WriteDungeon: (
        _words("title", "Title", LONGEST_NAME, required=True),
        _words("hook", "The hook", LONGEST_TEXT),
        _words("about", "Your notes on it", LONGEST_TEXT),
    ),
    m.WriteFloor: (_FLOOR, _words("name", "Name", LONGEST_NAME), _kept(_IMAGE), *_size(optional=True)),
    m.DrawRoom: (_FLOOR, *_AT, *_size(optional=False), flag("round", "Round"), _ROOM),
    m.PlaceRoom: (_ROOM, *_BOX, _kept(flag("round", "Round"))),
    m.DrawCorridor: (_FLOOR, *_AT, _square("to_x", "To column"), _square("to_y", "To row")),
    m.PlaceCorridor: (
        number("corridor", "Corridor", 0, MOST_CORRIDORS - 1, optional=True),
        *_BOX,
    ),
    m.DrawDoor: (
        _FLOOR,
        *_AT,
        choice("side", "Side", ((side, side.title()) for side in SIDES)),
        choice("kind", "Kind", _DOORS),
    ),
    m.DrawStairs: (
        _FLOOR,
        *_AT,
        _kept(choice("way", "They go", [("down", "Down"), ("up", "Up")])),
        _words("to", "To", LONGEST_ID),
    ),
    m.WriteRoom: (
        _ROOM,
        _NAME,
        _words("seen_as", "What players call it", LONGEST_NAME),
        _words("read", "Read aloud", LONGEST_TEXT),
        _words("secrets", "Secrets", LONGEST_TEXT),
        _words("warning", "A warning to yourself"),
        _words("sealed_until", "Sealed until", LONGEST_ID),
    ),
    m.StockMonsters: (
        _ROOM,
        text("name", "Monster", LONGEST_NAME),
        dice_text("count", "How many"),
        _HP,
        text("line", "Its numbers and tricks"),
    ),
    m.StockLoot: (
        _ROOM,
        text("name", "Loot", LONGEST_NAME),
        text("text", "What players learn of it"),
        number("dc", "DC to find", 1, 40, optional=True),
    ),
    m.WriteMonster: (
        text("kind", "Monster", LONGEST_ID),
        _NAME,
        _HP,
        _words("line", "Its numbers and tricks"),
        _kept(flag("spirit", "It is a spirit")),
    ),
    m.WriteLoot: (text("loot", "Loot", LONGEST_ID), _NAME, _words("text", "What players learn of it")),
    m.WriteTrigger: (
        _ROOM,
        text("trigger", "Trigger", LONGEST_ID),
        _words("label", "What it is", LONGEST_NAME, required=True),
        _words("rule", "A note to yourself"),
        _kept(choice("when", "It happens", _WHENS)),
        _ids("needs", "Only after"),
        _kept(choice("test", "It takes", _TESTS)),
        number("target", "The DC, or the chance", 1, 100, optional=True),
        _kept(flag("once", "Only one try")),
        _words("read", "Read aloud if it happens", LONGEST_TEXT),
        _words("otherwise", "Read aloud on a failure", LONGEST_TEXT),
        _words("damage", "Damage on a failure", LONGEST_NAME),
        _words("monster", "Monsters rise", LONGEST_ID),
        _words("count", "How many", LONGEST_NAME),
        _ids("loot", "The party gets"),
        _kept(flag("goal", "This finishes the dungeon")),
    ),
    m.Erase: (
        choice("what", "What", ((one, one.title()) for one in _ERASABLE)),
        text("which", "Which", LONGEST_ID),
        _ROOM,
    ),
}


def mapping_offers(known: Campaign) -> Iterator[Offer]:
    """As it is offered, an edit changes nothing."""
    dungeons = [(one.key.id, one.key.title) for one in known.dungeons]
    if len(known.shelves) < MOST_DUNGEONS:
        yield Offer(m.NewDungeon(), blanks=_NEW)
    which = choice("dungeon", "Dungeon", dungeons)
    for kind, blanks in EDITS.items():
        yield Offer(kind(known.tomb.key.id), blanks=(which, *blanks))
    if others := [one for one in dungeons if one[0] != known.tomb.key.id]:
        yield Offer(m.RemoveDungeon(), blanks=(choice("dungeon", "Dungeon", [("", "None"), *others]),))
