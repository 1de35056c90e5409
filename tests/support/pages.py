"""People with a browser each, on the pages of a site that runs in this process."""

import html
import re

from katabasis.engine.turns import offers_for
from katabasis.store.roster import new_token


class Browser:
    def __init__(self, client, url=""):
        self.client = client
        self.url = url
        self.cookie = new_token()

    def come_forward(self):
        self.client.cookies.clear()
        self.client.cookies.set("katabasis", self.cookie)

    def request(self, method, path, **data):
        self.come_forward()
        whole = (
            path if path.startswith(("/", "http")) else f"{self.url}{'/' if path[:1].isalpha() else ''}{path}"
        )
        return self.client.request(method, whole, data=data or None)

    def page(self, path=""):
        return html.unescape(self.request("GET", path).text)

    def post(self, path, /, **data):
        answer = self.request("POST", path, **data)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def start(self, path, /, **data):
        self.url = self.post(path, **data)["go"]
        return self

    def sit(self, seat, name="Zoë"):
        self.post("sit", seat=seat, name=name)
        return self

    def friend(self):
        return Browser(self.client, self.url)

    def link_for(self, seat):
        return html.unescape(re.search(r'data-copy="([^"]+)"', self.post(f"seats/{seat}/link")["html"])[1])

    def seat(self, path=""):
        return re.search(r'id="screen"\s+data-seat="([\w-]*)"', self.page(path))[1]

    def banner(self, path=""):
        found = re.search(r'id="seat-banner".*?</ul>', self.page(path), re.DOTALL)
        return " ".join(re.findall(r"<li>(.*?)</li>", found[0])) if found else ""

    @property
    def live(self):
        return self.client.site.hall.live[self.url.removeprefix("/t/")]

    def play(self, seat, verb, /, **fields):
        offers = offers_for(self.live.table, seat, self.live.humans)
        self.move(seat, next(one for one in offers if one.move.verb == verb).wire() | fields)

    def move(self, seat, move):
        self.come_forward()
        answer = self.client.post(f"{self.url}/moves/{seat}", json={"id": new_token(), "move": move})
        assert answer.status_code == 204, answer.text
