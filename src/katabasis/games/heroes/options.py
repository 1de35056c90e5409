"""Starting a campaign, and changing its options later. The host game supplies the defaults."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from katabasis.engine.blanks import Blank, choice, flag, text
from katabasis.engine.dispatch import Rules
from katabasis.engine.events import EVERYONE, LONGEST_NAME, Ruling
from katabasis.engine.frozen import replace
from katabasis.engine.library import Library
from katabasis.engine.moves import Move, Offer
from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.events import SettingsChosen
from katabasis.games.heroes.lore import HostGame
from katabasis.games.heroes.settings import Settings

rules = Rules[Campaign]()


@dataclass(frozen=True)
class ChangeSettings(Move):
    title: str = ""
    fates: str | None = None
    secret_checks: bool = False
    death: bool = True
    death_die: str = "8"
    hardening: str = "fibonacci"
    spare: str = "ours"
    blue_takes_flaw: bool = False
    coins: str | None = None


@dataclass(frozen=True)
class Options(ChangeSettings):
    host: str = ""


def _blanks(*, defaulted: bool) -> tuple[Blank, ...]:
    systems = [("levels", "Gained on levelling"), ("birth", "A destiny from birth"), ("none", "No Fates")]
    hardenings = [("fibonacci", "Slowly: 1, 1, 2, 3, 5"), ("additive", "Fast: 1, 3, 6, 10, 15")]
    spares = [("ours", "A quarter, or half if he saves"), ("printed", "Three quarters, or half if he saves")]
    return (
        text("title", "The campaign's name", LONGEST_NAME),
        replace(choice("fates", "Fates", systems), optional=defaulted),
        flag("secret_checks", "Roll level-up checks in secret"),
        flag("death", "Death can be fought"),
        choice("death_die", "Death's hit die", [(str(sides), f"d{sides}") for sides in (4, 6, 8, 10, 12)]),
        choice("hardening", "Death hardens with each win", hardenings),
        choice("spare", "Spare the Dying leaves him", spares),
        flag("blue_takes_flaw", "Losing the Blue soul takes the flaw too"),
        replace(choice("coins", "Coins", [("silver", "Silver"), ("gold", "Gold")]), optional=defaulted),
    )


_LATER = _blanks(defaulted=False)


def opening_offer(library: Library) -> Offer:
    hosts: Iterable[HostGame] = library.shelf(HostGame).values()
    blank = choice("host", "The game you run", [(host.id, host.name) for host in hosts])
    return Offer(Options(host=blank.choices[0][0]), blanks=(blank, *_blanks(defaulted=True)))


def settings_offer(known: Campaign) -> Offer:
    now: dict[str, Any] = vars(known.settings) | {"death_die": str(known.settings.death_die)}
    return Offer(ChangeSettings(**now), blanks=_LATER)


def choose_settings(ruling: Ruling[Campaign], host: HostGame, chosen: ChangeSettings) -> None:
    given: dict[str, Any] = {name: value for name, value in vars(chosen).items() if name != "host"} | {
        "title": chosen.title or f"{host.name} campaign",
        "fates": chosen.fates or host.fates,
        "coins": chosen.coins or host.coins,
        "death_die": int(chosen.death_die),
    }
    ruling.tell(EVERYONE, SettingsChosen(host, Settings(**given)))


@rules.add
def change_settings(ruling: Ruling[Campaign], seat: str, move: ChangeSettings) -> None:
    choose_settings(ruling, ruling.state.host, move)
