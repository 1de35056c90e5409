"""Reading PDFs back, and packs to print."""

import json
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader

from katabasis.content import library_with
from katabasis.content.packs import Pack

SIZES = {"a4": (595.3, 841.9), "letter": (612, 792)}
MARKUP = """#panic("no") *Κέρβερος* $x$ <b> @a \\ "Zoë's" // [x] `y`"""


class Run(NamedTuple):
    text: str
    x: float
    y: float


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def squeezed(text):
    """Lines break and letters are spaced wherever the layout likes."""
    return "".join(text.split())


def text_of(*pages):
    return squeezed("".join(page.extract_text() for page in pages))


def placed(matrix, x, y):
    a, b, c, d, e, f = matrix
    return round(a * x + c * y + e, 2), round(b * x + d * y + f, 2)


def runs_on(page):
    """Each stretch of text, and where it starts in points from the bottom left."""
    runs = []

    def note(text, matrix, text_matrix, *_):
        if text.strip():
            runs.append(Run(squeezed(text), *placed(matrix, *text_matrix[4:])))

    page.extract_text(visitor_text=note)
    return runs


def mission_pack(**fields):
    fields = {
        "id": "mine",
        "title": "A Mission of Mine",
        "scene": "Something stirs.",
        "plan": "Fetch.",
    } | fields
    quoted = {name: json.dumps(value, ensure_ascii=False) for name, value in fields.items()}
    return (
        "[[mission]]\nid = {id}\ntitle = {title}\nscene = {scene}\nact = 2\nobey.plan = {plan}\n"
        "spare.plan = {plan}\nfoe = {{ name = {title}, psyche = 12, dynamic = 6, stamina = 2 }}\n"
    ).format(**quoted)


def library_of(text):
    return library_with([Pack("mine.toml", text)])
