"""A JSON Schema for packs, made from the classes that the loader reads them into."""

from functools import cache
from typing import Any

from pydantic import ConfigDict, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from katabasis.content.packs import FORMAT, sections


class _ForToml(GenerateJsonSchema):
    """TOML has no null: a key is left out instead."""

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        written = super().default_schema(schema)
        return {key: value for key, value in written.items() if value is not None}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


@cache
def pack_schema() -> dict[str, Any]:
    keys: dict[str, Any] = {section: (kind, None) for section, (_, kind) in sections().items()}
    pack = create_model("Pack", __config__=ConfigDict(extra="forbid", use_attribute_docstrings=True), **keys)
    schema = pack.model_json_schema(schema_generator=_ForToml)
    # [[foe]] or [foe]. With anyOf, an editor would underline the whole section for one typo.
    schema["properties"] = {
        section: {"type": ["array", "object"], "items": one, "if": {"type": "object"}, "then": one}
        for section, one in schema["properties"].items()
    }
    schema["properties"]["format"] = {"const": FORMAT, "description": "It may be left out."}
    return {"$schema": _ForToml.schema_dialect, **schema, "title": "A Katabasis pack"}
