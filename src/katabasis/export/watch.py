"""The Long Watch as a print-and-play game."""

from dataclasses import asdict

from katabasis.content.pictures import composed
from katabasis.engine.library import Library
from katabasis.export.prose import rules_tree
from katabasis.export.typeset import Data, typeset
from katabasis.games.watch import cards, heads
from katabasis.games.watch.events import Head
from katabasis.games.watch.twists import TWISTS

_NOT_NEEDED_TO_PLAY = ("Cards", "Balance")


def print_and_play(library: Library, paper: str) -> bytes:
    return typeset("watch", box_contents(library) | {"paper": paper})


def box_contents(library: Library) -> dict[str, object]:
    deck = cards.deck(library)
    pile: list[cards.Mission | cards.Order | cards.Desire | cards.Finale | cards.Ending] = [
        *sorted(deck.missions, key=lambda mission: mission.act),
        # On one sheet, so that a printer's drift cannot tell their backs apart.
        *deck.desires,
        *deck.orders,
        *deck.finales,
        *deck.endings,
    ]
    return {
        "cards": [
            {"kind": type(card).__name__.lower(), **asdict(card), "picture": _drawn(card.picture)}
            for card in pile
        ]
        + [{"kind": "collar", "id": "collar"}],
        "twists": {name: asdict(twist) for name, twist in TWISTS.items()},
        "heads": [_head(head) for head in heads.HEADS],
        "rules": rules_tree("watch", _NOT_NEEDED_TO_PLAY),
        "acts": cards.ACT_NAMES,
        "worth": cards.WORTH,
        "stamina": heads.STAMINA,
        "dynamic": heads.DYNAMIC,
        "highest": heads.HIGHEST_SCORE,
        "dominating": heads.DOMINATING_EGO,
        "heals": heads.ORDER_HEALS,
        "felling": heads.FELLING_BONES,
        "start": heads.START,
    }


def _drawn(picture: str) -> str | None:
    return composed(picture) if picture else None


def _head(head: Head) -> Data:
    seat, power = heads.SEATS[head], heads.POWERS[head]
    return {
        "name": seat.title,
        "about": seat.about,
        "hue": seat.hue,
        "power": power.name,
        "effect": power.text,
    }
