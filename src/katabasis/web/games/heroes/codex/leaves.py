"""A leaf or a handout, as its reader sees it."""

from dataclasses import dataclass

from katabasis.games.heroes.campaign import Campaign
from katabasis.games.heroes.pictures.showing import handout_name
from katabasis.web.images import image_url
from katabasis.web.look import Look


@dataclass(frozen=True)
class Parchment:
    id: str
    title: str
    paragraphs: tuple[tuple[str, ...], ...]
    """Each is the pieces between its gaps."""
    picture: str = ""


def parchment(leaf: str, title: str, text: str, picture: str = "") -> Parchment:
    paragraphs = tuple(tuple(one.split("[…]")) for one in text.split("\n\n") if one)
    return Parchment(leaf, title, paragraphs, picture)


def picture_url(look: Look[Campaign], image: str) -> str:
    return image_url(look.card.id, handout_name(image)) if image else ""


def handed(look: Look[Campaign], leaf: str) -> Parchment:
    held, image = look.known.codex.handouts[leaf], look.known.pictures.leaves.get(leaf, "")
    return parchment(leaf, held.title, held.text, picture_url(look, image))
