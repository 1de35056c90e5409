"""A picture on a page. Its address says all that is in it, so it is drawn from no table's secrets."""

from dataclasses import dataclass
from urllib.parse import quote

from katabasis.content.pictures import described
from katabasis.web.regions import View


@dataclass(frozen=True)
class Frieze(View):
    template = "frieze.html"
    url: str
    alt: str


def frieze(picture: str) -> Frieze | None:
    return Frieze(f"/pictures/{quote(picture, safe='')}.svg", described(picture)) if picture else None
