"""Pictures and packs to test with."""

from io import BytesIO
from random import Random

from PIL import Image

from katabasis.content.images import data_url
from tests.support.api import Remote, bearer


def saved(picture, kind="PNG", **how):
    out = BytesIO()
    picture.save(out, kind, **how)
    return out.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


def noise(size, seed=0):
    return Image.frombytes("RGB", size, Random(seed).randbytes(size[0] * size[1] * 3))


def plain(colour="red", size=(40, 30)):
    return saved(Image.new("RGB", size, colour))


def upload(table, data, seat="gm"):
    return table.client.post(f"{table.url}/images", content=data, headers=bearer(table.tokens[seat]))


def cellar(image, name="cellar"):
    """20 by 10 squares. A hall, a round room down a corridor, and a vault behind the hall's secret door."""
    return f"""
[[tomb]]
id = "{name}"
title = "The Cellar"
about = ""
hook = ""
width = 20
height = 10
floors = [{{ name = "Below", width = 20, height = 10, image = "{data_url(image)}" }}]
corridors = [{{ box = {{ x = 7, y = 2, width = 3, height = 1 }}, joins = ["hall", "well"] }}]

[[tomb.rooms]]
id = "hall"
name = "Hall"
secrets = ""
[tomb.rooms.sight]
name = "A hall"
read = "Dust."
box = {{ x = 1, y = 1, width = 6, height = 4 }}
wings = [{{ x = 1, y = 5, width = 1, height = 2 }}]
doors = [{{ x1 = 7, y1 = 2, x2 = 7, y2 = 3 }}, {{ x1 = 4, y1 = 5, x2 = 5, y2 = 5, secret = true }}]

[[tomb.rooms]]
id = "well"
name = "Well"
secrets = ""
[tomb.rooms.sight]
name = "A well"
read = "Water."
round = true
box = {{ x = 10, y = 0, width = 5, height = 5 }}
doors = [{{ x1 = 10, y1 = 2, x2 = 10, y2 = 3 }}]

[[tomb.rooms]]
id = "vault"
name = "Vault"
secrets = ""
[tomb.rooms.sight]
name = "A vault"
read = "Gold."
box = {{ x = 2, y = 5, width = 5, height = 3 }}
"""


def party(client, *packs):
    table = Remote(client, "heroes", packs=list(packs))
    for name in ("Ana", "Bo"):
        table.play("gm", "add_character", name=name)
        table.sit(name.lower())
    return table
