"""A table in the terminal."""

from rich.console import Console

from katabasis.bots import bot_for
from katabasis.engine.blanks import Blank
from katabasis.engine.game import SPECTATOR
from katabasis.engine.moves import Offer, Wire
from katabasis.engine.refusal import Malformed, Refusal
from katabasis.engine.table import Table
from katabasis.engine.turns import offers_for, propose
from katabasis.play.chance import Luck
from katabasis.play.seating import check_seat
from katabasis.play.steps import run_bots, seat_ids
from katabasis.play.text import label
from katabasis.play.views import words_for

REMARK = "says"
_YES_OR_NO = {"y": "yes", "n": "no"}


class Terminal:
    def __init__(self, table: Table, luck: Luck, seat: str | None, auto: bool) -> None:
        game, seats = table.game, seat_ids(table)
        if auto and not game.has_bots:
            raise Malformed(f"{game.title} has no bots, so it cannot play itself.")
        first = next((one for one in seats if one != game.referee), seats[0])
        self.seat = SPECTATOR if auto else check_seat(table, seat or first)
        self.table = table
        self.luck = luck
        self.console = Console(markup=False, highlight=False, emoji=False)
        self._told = 0

    def play(self) -> None:
        table, game = self.table, self.table.game
        bots = {seat: bot_for(game.name) for seat in seat_ids(table) if game.has_bots and seat != self.seat}
        self.console.rule(game.heading(table.known(self.seat)))
        while True:
            humans = frozenset(seat_ids(table)) - bots.keys()
            self._tell()
            for _ in run_bots(table, bots, self.luck, humans):
                self._tell()
            if outcome := game.outcome(table.truth):
                return self.console.rule(f"The end: {outcome.ending}")
            try:
                table.add(propose(table, self.seat, self._ask(humans), humans, self.luck))
            except Refusal as refusal:
                self.console.print(refusal.reason, style="red")
            except EOFError:
                return self.console.print("\nYou leave the table.")

    def _tell(self) -> None:
        game, known = self.table.game, self.table.known(self.seat)
        news = []
        for number, event in self.table.history(self.seat):
            if number <= self._told:
                break
            news.append((number, event))
        self._told = self.table.revision(self.seat)
        for number, event in reversed(news):
            if chapter := game.chapter(known, event):
                self.console.print(f"\n{chapter}", style="bold dark_orange3")
            if words := words_for(self.table, self.seat, number, event):
                self.console.print(words)

    def _ask(self, humans: frozenset[str]) -> Wire:
        game, known = self.table.game, self.table.known(self.seat)
        offers = sorted(offers_for(self.table, self.seat, humans), key=lambda offer: not offer.awaited)
        self.console.print(f"\n{game.situation(known, self.seat)}", style="cyan")
        if roll := self.table.manners.roll_seen_by(self.seat):
            self.console.print(f"Roll {roll.count}d{roll.sides}: {roll.why}")
        for number, offer in enumerate(offers, 1):
            words = label(game, known, self.seat, offer.move)
            self.console.print(f"{number:3}. {words}", style="" if offer.awaited else "dim")
            for note in game.notes_on(known, self.seat, offer.move):
                self.console.print(f"       {note}", style="italic")
        may_speak = any(blank.name == REMARK for offer in offers for blank in offer.blanks)
        prompt = "Your choice, then any remark" if may_speak else "Your choice"
        answer, _, remark = self.console.input(f"{prompt} (q to leave): ").strip().partition(" ")
        answer = answer.lower().rstrip(".,:")
        if answer in ("q", "quit"):
            raise EOFError
        offer = offers[int(str(Blank("", "Your choice", "number", 1, len(offers)).read(answer))) - 1]
        return offer.wire() | {
            blank.name: remark if blank.name == REMARK else self._fill(offer, blank) for blank in offer.blanks
        }

    def _fill(self, offer: Offer, blank: Blank) -> object:
        default = getattr(offer.move, blank.name)
        if blank.kind == "flag":
            answer = self.console.input(f"{blank.label}? [{'Y/n' if default else 'y/N'}]: ").strip().lower()
            return _YES_OR_NO.get(answer, answer) or default
        for value, name in blank.choices:
            self.console.print(f"     {value}: {name}", style="dim")
        shown = "" if default in (None, "", ()) else f" [{default}]"
        return self.console.input(f"{blank.label}{shown}: ").strip() or default
