import json
import re
import tomllib
from pathlib import Path

import jsonschema_rs
import pytest

from katabasis.cli.check import schema
from katabasis.content import our_packs
from katabasis.content.schema import pack_schema
from katabasis.desk.starts import example

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def validator():
    jsonschema_rs.meta.validate(pack_schema())
    return jsonschema_rs.validator_for(pack_schema())


def test_all_our_packs_fit_it(validator):
    for text in (f"format = 1\n{example()}", *(pack.text for pack in our_packs())):
        validator.validate(tomllib.loads(text))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("[[foe]]", "[[foes]]"),
        ("blurb", "blub"),
        ("temper", "tempre"),
        ('"wise"', '"wize"'),
        ("stamina = 4", "stamina = 41"),
        ("stamina = 4", ""),
        ('{ to = "shame" }', '"shame"'),
    ],
)
def test_typos_do_not(validator, old, new):
    assert not validator.is_valid(tomllib.loads(example().replace(old, new)))


def test_it_is_served_and_printed_alike(client, capsys):
    schema()
    assert client.get("/pack.schema.json").json() == json.loads(capsys.readouterr().out) == pack_schema()


def test_every_key_is_in_the_manual():
    pages = DOCS.glob("*.md")
    manual = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    written = set(re.findall(r"\w+", " ".join(re.findall(r"```.*?```|`[^`]+`", manual, re.DOTALL))))
    tables = [pack_schema(), *pack_schema()["$defs"].values()]
    assert not {key for table in tables for key in table["properties"]} - written
