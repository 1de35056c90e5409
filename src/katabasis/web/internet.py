"""“Play over the internet”, as the machine's owner sees it."""

from dataclasses import dataclass

from katabasis.web.regions import View
from katabasis.web.site import Site
from katabasis.web.tunnel import State


@dataclass(frozen=True)
class Internet(View):
    template = "internet.html"
    state: State
    origin: str
    last_words: str


@dataclass(frozen=True)
class CutOff(View):
    template = "table/cut_off.html"
    may_come_back: bool


def internet(site: Site, browser: str) -> Internet | None:
    if not (site.door and site.is_owner(browser)):
        return None
    tunnel = site.tunnel
    return Internet(tunnel.state, tunnel.origin, tunnel.last_words if tunnel.state == "died" else "")


def cut_off(site: Site, browser: str) -> CutOff | None:
    state = site.tunnel.state
    return CutOff(state == "lost") if state in ("lost", "died") and site.is_owner(browser) else None
