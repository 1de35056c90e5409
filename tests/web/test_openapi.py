"""Schemathesis against our own OpenAPI document, on a server that the test starts."""

import json
import subprocess
import sys

import httpx
import jsonschema_rs
import pytest

from tests.formats.test_released_formats import TABLES, unzipped
from tests.support.api import Remote
from tests.support.server import Served

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.sweep
@pytest.mark.parametrize("who", ["seat", "host"])
def test_no_request_gets_a_server_error_or_an_undocumented_answer(tmp_path, who):
    with Served(tmp_path / "data") as server, httpx.Client(base_url=server.url) as client:
        table = Remote(client, "watch")
        token = table.host if who == "host" else table.tokens["ena"]
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{table.id}"\n')
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
            *(
                "--checks",
                CHECKS,
                "--phases",
                "examples,coverage,fuzzing",
                "--max-examples",
                "15",
                "--seed",
                "1",
            ),
            *("--header", f"Authorization: Bearer {token}", "--exclude-method", "DELETE"),
            *("--suppress-health-check", "all"),
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
    assert "passed" in run.stdout


@pytest.mark.parametrize(("version", "name", "facts"), TABLES)
def test_the_document_describes_each_seats_state(client, version, name, facts):
    save = unzipped(version / f"{name}.json.gz")
    table = Remote(client, made=client.post("/api/tables/import", content=save))
    components = client.get("/openapi.json").json()["components"]
    place = f"{json.loads(save)['game']}.state"
    for view in table.views().values():
        jsonschema_rs.validate(
            {"$ref": f"#/components/schemas/{place}", "components": components}, view["state"]
        )
        assert set(view["state"]) <= keys_of(components["schemas"], place)


def keys_of(schemas, name):
    """A state may be one of several shapes, such as a player's and the referee's."""
    shapes = [one["$ref"].rpartition("/")[2] for one in schemas[name].get("anyOf", ())]
    return set(schemas[name].get("properties", ())).union(*(keys_of(schemas, one) for one in shapes))
