from collections.abc import Iterable
from typing import Any

from katabasis.engine.events import Event, Ruling
from katabasis.engine.library import Flaw, Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.character import GM, GM_ONLY
from katabasis.games.heroes.clock import Deadline
from katabasis.games.heroes.fates import events as e
from katabasis.games.heroes.fates import gaining, losses, oracle, text, verdict
from katabasis.games.heroes.fates import moves as m
from katabasis.games.heroes.fates.evolve import evolve
from katabasis.games.heroes.fates.offers import gm_offers, player_offers
from katabasis.games.heroes.lore import FateTables
from katabasis.games.heroes.part import Part

_ROWS = [2, 3, 4, 8, 9, 10, 11, 12]
_RESERVED = (m.ROLL, m.CHANCE, m.FATELESS, m.TO_DIE, m.TO_DO, m.OWN_DEATH, m.OWN_QUEST, "none")


class Fates(Part):
    name = "fates"
    events = e.EVENTS
    moves = m.MOVES

    def set_up(self, ruling: Ruling[Campaign], library: Library) -> None:
        *_, tables = library.shelf(FateTables).values()
        ruling.tell(GM_ONLY, e.FateTablesOpened(tables))

    def offers(self, known: Campaign, seat: str) -> Iterable[Offer]:
        return gm_offers(known) if seat == GM else player_offers(known, seat)

    def decide(self, ruling: Ruling[Campaign], seat: str, move: Move) -> None:
        match move:
            case m.LevelUp():
                gaining.level_up(ruling, move)
            case m.DecideFate():
                gaining.decide_fate(ruling, move)
            case m.ChangeFate():
                gaining.change_fate(ruling, move)
            case m.RewordFate():
                oracle.reword(ruling, move)
            case m.RevealFate(fate):
                oracle.reveal(ruling, fate)
            case m.TickComplication(fate, ticked):
                ruling.tell(GM_ONLY, e.ComplicationTicked(ruling.state.fates.open[fate].who, fate, ticked))
            case m.TakeStance():
                losses.take_stance(ruling, move)
            case m.PursueQuest():
                losses.pursue(ruling, move)
            case m.EndFate(fate, ending, tell):
                verdict.end_fate(ruling, fate, ending, tell=tell)
            case m.StrikeDown():
                verdict.strike_down(ruling, move)
            case m.KeepFates(who):
                ruling.tell(GM_ONLY, e.FatesShaken(who, False))
            case m.TakeLoss():
                losses.take_loss(ruling, move)
            case m.WaiveLoss(who):
                losses.waive_losses(ruling, who)
            case m.EditLadder():
                losses.edit_ladder(ruling, move)
            case m.DeclareNothingLeft(who, declared):
                losses.declare_nothing_left(ruling, who, declared)

    def evolve(self, state: Campaign, event: Event) -> Campaign:
        return evolve(state, event)

    def view(self, known: Campaign, seat: str) -> dict[str, Any]:
        return {"open": list(known.fates.open.values()), "lots": known.fates.lots}

    def describe(self, known: Campaign, event: Event) -> str:
        return text.describe(known, event)

    def deadlines(self, known: Campaign) -> Iterable[Deadline]:
        return losses.deadlines(known)

    def time_passed(self, ruling: Ruling[Campaign]) -> None:
        losses.count_neglect(ruling)

    def flaws(self, item: Any, library: Library) -> Iterable[Flaw]:
        if not isinstance(item, FateTables):
            return
        if [doom.row for doom in item.rows] != _ROWS:
            yield Flaw("", "rows", f"must be the rows {', '.join(map(str, _ROWS))}, in that order")
        ids = [doom.id for doom in item.dooms] + [twist.id for twist in item.twists]
        for key in dict.fromkeys(ids):
            if ids.count(key) > 1 or key in _RESERVED:
                yield Flaw(f'result "{key}"', "id", "is already used in these tables")
