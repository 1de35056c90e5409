"""Gaining, using and losing items."""

from katabasis.engine.dicetext import read_dice
from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.clock import DAY
from katabasis.games.heroes.dungeon import Loot
from katabasis.games.heroes.items import events as e
from katabasis.games.heroes.items import moves as m
from katabasis.games.heroes.items.state import Curse, Item

MOST_SPELLS = 20


def spend_talisman(ruling: Ruling[Campaign], holder: str) -> None:
    item = next(item for item in ruling.state.items.talismans if item.holder == holder)
    ruling.tell(EVERYONE, e.TalismanBroke(item.id, item.name))


def roll_secretly(ruling: Ruling[Campaign], dice: str, why: str) -> int:
    asked = read_dice(dice)
    return max(
        0, sum(ruling.dice.roll(asked.count, asked.sides, who=GM, why=why, audience=GM_ONLY)) + asked.bonus
    )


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


def give_item(ruling: Ruling[Campaign], move: m.GiveItem) -> None:
    ruling.tell(
        EVERYONE, e.ItemGained(_next_id(ruling.state), move.name, move.text, move.holder, move.talisman, ())
    )


def decide_item(ruling: Ruling[Campaign], move: m.ItemMove) -> None:
    mine = ruling.state.items
    item = mine.all[move.item]
    it = item.id, item.name
    curse = mine.curses.get(item.id, Curse())
    match move:
        case m.HandItem(_, holder) if holder != item.holder:
            ruling.tell(EVERYONE, e.ItemHanded(*it, holder))
        case m.EditItem():
            _edit(ruling, item, move)
        case m.TimeItem(_, days, faded):
            ruling.tell(
                GM_ONLY, e.ItemTimed(*it, None if days is None else ruling.state.now + days * DAY, faded)
            )
        case m.FadeItem():
            ruling.tell(EVERYONE, e.ItemFaded(*it, mine.clocks[item.id].faded))
        case m.RemoveItem():
            ruling.tell(EVERYONE, e.ItemLost(*it))
        case m.BreakTalisman():
            ruling.tell(EVERYONE, e.TalismanBroke(*it))
        case m.CurseItem(_, words):
            # New words are a new secret, even where the old ones were known.
            ruling.tell(GM_ONLY, e.ItemCursed(*it, words, curse.ideas))
        case m.RevealCurse():
            ruling.tell(EVERYONE, e.CurseRevealed(*it, curse.text))
        case m.LiftCurse():
            ruling.tell(EVERYONE if curse.told else GM_ONLY, e.CurseLifted(*it))
        case m.CastFromBook(_, spell):
            if spell not in item.spells or spell in item.paid:
                raise Refusal("no_first_casting", f"{item.name} has no first casting of {spell} left.")
            ruling.tell(EVERYONE, e.WisdomPaid(*it, item.holder, spell))


def _edit(ruling: Ruling[Campaign], item: Item, move: m.EditItem) -> None:
    spells = tuple(dict.fromkeys(filter(None, map(str.strip, move.spells.split(","))))) or item.spells
    if len(spells) > MOST_SPELLS:
        raise Malformed(f"An item holds at most {MOST_SPELLS} spells.")
    talisman = item.talisman if move.talisman is None else move.talisman
    edited = move.name or item.name, move.text or item.text, talisman, spells
    if edited != (item.name, item.text, item.talisman, item.spells):
        ruling.tell(EVERYONE, e.ItemRewritten(item.id, *edited))
