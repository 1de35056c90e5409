"""Gaining, using and losing items."""

from collections.abc import Iterator

from katabasis.engine.dicetext import read_dice
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.clock import DAY, Deadline
from katabasis.games.heroes.dungeon import Loot
from katabasis.games.heroes.items import events as e
from katabasis.games.heroes.items import moves as m
from katabasis.games.heroes.items.state import Curse

MOST_SPELLS = 20

rules = Rules[Campaign]()


def roll_secretly(ruling: Ruling[Campaign], dice: str, why: str) -> int:
    asked = read_dice(dice)
    rolls = [ruling.dice.roll(*kind, who=GM, why=why, audience=GM_ONLY) for kind in asked.kinds]
    return max(0, sum(map(sum, rolls)) + asked.bonus)


def find_loot(ruling: Ruling[Campaign], loot: Loot) -> str:
    """The party has it, and nobody holds it yet. Returns the item's id."""
    name = loot.name.replace("{coins}", ruling.state.settings.coins)[:LONGEST_NAME]
    item = _next_id(ruling.state)
    spells = _two_spells(ruling, name, loot.spells) if loot.spells else ()
    ruling.tell(EVERYONE, e.ItemGained(item, name, loot.text, "", loot.talisman, spells))
    if loot.days:
        days = roll_secretly(ruling, loot.days, f"{name}: how many days it lasts")
        ruling.tell(GM_ONLY, e.ItemTimed(item, name, ruling.state.now + days * DAY, loot.faded))
    if loot.curses:
        ruling.tell(GM_ONLY, e.ItemCursed(item, name, "", loot.curses))
    return item


def _next_id(state: Campaign) -> str:
    return f"item-{state.items.made + 1}"


def _two_spells(ruling: Ruling[Campaign], name: str, spells: tuple[str, ...]) -> tuple[str, ...]:
    """A repeat is rolled again, so that one real die serves for both."""
    faces: list[int] = []
    while len(faces) < 2:
        why = f"{name}: a different spell" if faces else f"{name}: its first spell"
        (face,) = ruling.dice.roll(1, len(spells), who=GM, why=why, audience=GM_ONLY)
        if face not in faces:
            faces.append(face)
    return tuple(spells[face - 1] for face in faces)


@rules.add
def give_item(ruling: Ruling[Campaign], seat: str, move: m.GiveItem) -> None:
    if len(ruling.state.items.all) >= m.MOST_ITEMS:
        raise Refusal("too_many", f"A campaign holds at most {m.MOST_ITEMS} items. Remove one first.")
    ruling.tell(
        EVERYONE, e.ItemGained(_next_id(ruling.state), move.name, move.text, move.holder, move.talisman, ())
    )


@rules.add
def hand_item(ruling: Ruling[Campaign], seat: str, move: m.HandItem) -> None:
    if move.holder != ruling.state.items.all[move.item].holder:
        ruling.tell(EVERYONE, e.ItemHanded(*_named(ruling, move), move.holder))


@rules.add
def time_item(ruling: Ruling[Campaign], seat: str, move: m.TimeItem) -> None:
    until = None if move.days is None else ruling.state.now + move.days * DAY
    ruling.tell(GM_ONLY, e.ItemTimed(*_named(ruling, move), until, move.faded))


@rules.add
def fade_item(ruling: Ruling[Campaign], seat: str, move: m.FadeItem) -> None:
    ruling.tell(EVERYONE, e.ItemFaded(*_named(ruling, move), ruling.state.items.clocks[move.item].faded))


@rules.add
def remove_item(ruling: Ruling[Campaign], seat: str, move: m.RemoveItem) -> None:
    ruling.tell(EVERYONE, e.ItemLost(*_named(ruling, move)))


@rules.add
def curse_item(ruling: Ruling[Campaign], seat: str, move: m.CurseItem) -> None:
    """New words are a new secret, even where the old ones were known."""
    ideas = ruling.state.items.curses.get(move.item, Curse()).ideas
    ruling.tell(GM_ONLY, e.ItemCursed(*_named(ruling, move), move.curse, ideas))


@rules.add
def reveal_curse(ruling: Ruling[Campaign], seat: str, move: m.RevealCurse) -> None:
    ruling.tell(EVERYONE, e.CurseRevealed(*_named(ruling, move), ruling.state.items.curses[move.item].text))


@rules.add
def lift_curse(ruling: Ruling[Campaign], seat: str, move: m.LiftCurse) -> None:
    told = ruling.state.items.curses[move.item].told
    ruling.tell(EVERYONE if told else GM_ONLY, e.CurseLifted(*_named(ruling, move)))


@rules.add
def cast_from_book(ruling: Ruling[Campaign], seat: str, move: m.CastFromBook) -> None:
    item = ruling.state.items.all[move.item]
    if move.spell not in item.spells or move.spell in item.paid:
        raise Refusal("no_first_casting", f"{item.name} has no first casting of {move.spell} left.")
    ruling.tell(EVERYONE, e.WisdomPaid(item.id, item.name, item.holder, move.spell))


@rules.add
def edit_item(ruling: Ruling[Campaign], seat: str, move: m.EditItem) -> None:
    item = ruling.state.items.all[move.item]
    spells = tuple(dict.fromkeys(filter(None, map(str.strip, move.spells.split(","))))) or item.spells
    if len(spells) > MOST_SPELLS:
        raise Malformed(f"An item holds at most {MOST_SPELLS} spells.")
    talisman = item.talisman if move.talisman is None else move.talisman
    edited = move.name or item.name, move.text or item.text, talisman, spells
    if edited != (item.name, item.text, item.talisman, item.spells):
        ruling.tell(EVERYONE, e.ItemRewritten(item.id, *edited))


def _named(ruling: Ruling[Campaign], move: m.ItemMove) -> tuple[str, str]:
    return move.item, ruling.state.items.all[move.item].name


def deadlines(known: Campaign) -> Iterator[Deadline]:
    for key, clock in known.items.clocks.items():
        item = known.items.all[key]
        yield Deadline(clock.until, f"{item.name} loses its power.", item.holder)
