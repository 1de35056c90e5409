from collections import Counter
from collections.abc import Collection, Iterator

from katabasis.engine.blanks import Blank, choice, flag, long_choice, number, text
from katabasis.engine.events import LONGEST_TEXT
from katabasis.engine.frozen import replace
from katabasis.engine.moves import Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import HIGHEST_LEVEL
from katabasis.games.heroes.fates import moves as m
from katabasis.games.heroes.fates.state import MOST_OPEN
from katabasis.games.heroes.fates.text import ENDINGS
from katabasis.games.heroes.roster import luck_blank, who_blank

_CHECK = choice("check", "The check", [("roll", "Roll it"), ("fated", "Fated"), ("free", "No Fate")])
_SECRET = flag("secret", "Keep the check secret")
_RIDDLING = flag("riddling", "Word it as a riddle")
_TRUTH = text("truth", "The truth")
_OWN = ((m.OWN_DEATH, "A death in my own words"), (m.OWN_QUEST, "A quest in my own words"))
_AT_BIRTH = ((m.CHANCE, "Leave it to a d4"), (m.FATELESS, "Fateless"))
_STANCE = choice(
    "stance", "Stance", [(one, one.capitalize()) for one in ("accepting", "avoiding", "drastic")]
)
_ENDING = choice("ending", "How it ends", [(ending, words.capitalize()) for ending, words in ENDINGS.items()])
_TELL = flag("tell", "Tell the player")
_REWORDING = (_TRUTH, text("speaker", "Who speaks"), text("oracle", "The oracle's words", LONGEST_TEXT))
_LOSS = (text("what", "What they lose"), flag("level", "Lower their level by one"), _TELL)


def player_offers(known: Campaign, seat: str) -> Iterator[Offer]:
    """Open to the fated and the free alike, or the offer would tell them which they are."""
    playing = seat in known.characters and known.characters[seat].active
    if playing and known.settings.fates == "levels" and not known.fates.lot(seat).nothing_left:
        yield Offer(m.DeclareNothingLeft(seat))


def gm_offers(known: Campaign) -> Iterator[Offer]:
    party, settings = known.party_ids, known.settings
    picks = _picks(known)
    if rising := [who for who in party if known.characters[who].level < HIGHEST_LEVEL]:
        blanks = (who_blank(known, party), luck_blank(known, optional=True))
        checks = (_CHECK, _SECRET, picks[0]) if settings.fates == "levels" else ()
        yield Offer(m.LevelUp(rising[0], secret=settings.secret_checks), blanks=blanks + checks)
    open_fates = Counter([fate.who for fate in known.fates.open.values()])
    if settings.fates != "none" and (free := [who for who in party if open_fates.get(who, 0) < MOST_OPEN]):
        birth = settings.fates == "birth"
        result = replace(picks[0], choices=(*picks[0].choices, *(_AT_BIRTH if birth else ())))
        keep_back = flag("keep_back", "Keep it back from the player")
        deciding = m.DecideFate(free[0], keep_back=not birth)
        yield Offer(deciding, blanks=(who_blank(known, party), result, *picks[1:], keep_back))
    yield from _about_fates(known, picks)
    yield from _about_losses(known, party)


def _picks(known: Campaign) -> tuple[Blank, ...]:
    tables = known.fates.lore
    if known.settings.fates == "birth":
        rolls = [(m.ROLL, "Roll: to die or to do"), (m.TO_DIE, "Roll: to die"), (m.TO_DO, "Roll: to do")]
        dooms, twists = tables.to_die + tables.to_do, tables.to_do_twists
    else:
        rolls = [(m.ROLL, "Roll on the table")]
        dooms, twists = tables.by_luck, tables.complications
    return (
        choice("result", "The Fate", [*rolls, *((doom.id, doom.wordings[0]) for doom in dooms), *_OWN]),
        _RIDDLING,
        replace(choice("twist", "Complication", [(one.id, one.text) for one in twists]), optional=True),
        _TRUTH,
    )


def _which(known: Campaign, among: Collection[str]) -> Blank:
    fates = known.fates.open
    return long_choice("fate", "Fate", among, lambda key: f"{known.name(fates[key].who)}: {fates[key].truth}")


def _about_fates(known: Campaign, picks: tuple[Blank, ...]) -> Iterator[Offer]:
    if fates := known.fates.open:
        first, which = next(iter(fates)), _which(known, fates)
        yield Offer(m.RewordFate(first), blanks=(which, *_REWORDING))
        yield Offer(m.RevealFate(first), blanks=(which,))
        yield Offer(m.ChangeFate(first), blanks=(which, *picks))
        yield Offer(m.EndFate(first), blanks=(which, _ENDING, _TELL))
    if ticking := [key for key, fate in fates.items() if fate.twist and fate.twist.ticks]:
        ticked = flag("ticked", "It has come to pass")
        yield Offer(m.TickComplication(ticking[0]), blanks=(_which(known, ticking), ticked))
    if quests := [key for key, fate in fates.items() if fate.kind == "quest"]:
        days_ago = number("days_ago", "Days ago", 0, 9999)
        yield Offer(m.PursueQuest(quests[0]), blanks=(_which(known, quests), days_ago))
    if deaths := [key for key, fate in fates.items() if fate.kind == "death"]:
        which = _which(known, deaths)
        yield Offer(m.TakeStance(deaths[0]), blanks=(which, _STANCE))
        blow = (text("how", "How it arrives"), flag("dies", "They die, with no fight"))
        yield Offer(m.StrikeDown(deaths[0]), blanks=(which, *blow))


def _about_losses(known: Campaign, party: list[str]) -> Iterator[Offer]:
    lots = known.fates.lots
    if party and (known.settings.fates != "none" or lots):
        first, who = party[0], who_blank(known, party)
        yield Offer(m.TakeLoss(first), blanks=(who, *_LOSS))
        yield Offer(m.EditLadder(first), blanks=(who, text("ladder", "One loss a line", LONGEST_TEXT)))
        yield Offer(m.DeclareNothingLeft(first), blanks=(who, flag("declared", "Nothing left to lose")))
    if owing := [one for one in party if one in lots and lots[one].owed]:
        yield Offer(
            m.WaiveLoss(owing[0]), blanks=(who_blank(known, owing), flag("every", "All that they owe"))
        )
    if shaken := [one for one in party if one in lots and lots[one].shaken]:
        yield Offer(m.KeepFates(shaken[0]), blanks=(who_blank(known, shaken),))
