"""The OpenAPI document, with each game's `state`."""

from functools import cache
from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from katabasis.games import all_games


def describe_states(app: FastAPI) -> None:
    """Done when the document is first asked for, since making the schemas would slow every start."""
    of_the_routes = app.openapi

    @cache
    def document() -> dict[str, Any]:
        whole = of_the_routes()
        schemas, states = whole["components"]["schemas"], []
        for game in all_games():
            # Two games may have a type of one name.
            place = f"#/components/schemas/{game.name}."
            state = TypeAdapter[Any](game.view_type).json_schema(
                ref_template=place + "{model}", mode="serialization"
            )
            parts = {**state.pop("$defs", {}), "state": state}
            schemas |= {f"{game.name}.{name}": schema for name, schema in parts.items()}
            states.append({"$ref": place + "state"})
        schemas["View"]["properties"]["state"] = {"title": "State", "anyOf": states}
        return whole

    app.openapi = document  # type: ignore[method-assign]
