"""The OpenAPI description of the routes in `api.py`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from metanow import __version__
from metanow.campaign import protocol
from metanow.campaign.scenario import Scenario

Schema = dict[str, Any]


@cache
def description() -> Schema:
    """The routes' bodies are the protocol's own definitions."""
    commands, asks = dict(protocol.commands()), dict(protocol.asks())
    shapes: list[type[BaseModel]] = [Scenario, *commands.values(), *asks.values()]
    references, found = models_json_schema(
        [(shape, "validation") for shape in shapes], ref_template="#/components/schemas/{model}"
    )
    schemas = found["$defs"]

    def one_of(key: str, lines: Iterable[type[BaseModel]]) -> Schema:
        choices = [references[shape, "validation"] for shape in lines]
        for choice in choices:
            schema = schemas[choice["$ref"].rpartition("/")[2]]
            schema["required"] = [key, *schema.get("required", ())]
        return {"oneOf": choices}

    named = [{"name": "slug", "in": "path", "required": True, "schema": {"type": "string"}}]
    return {
        "openapi": "3.1.0",
        "info": {"title": "Metanow", "version": __version__},
        "security": [{"token": []}],
        "paths": {
            "/api/campaigns": {
                "get": _operation("List the campaigns, each with the name for its address."),
                "post": _operation("Make a campaign.", references[Scenario, "validation"]),
            },
            "/api/campaigns/{slug}/do": {
                "parameters": named,
                "post": _operation("Carry out a command.", one_of("do", commands.values())),
            },
            "/api/campaigns/{slug}/ask": {
                "parameters": named,
                "post": _operation("Ask, changing nothing.", one_of("ask", asks.values())),
            },
        },
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(summary: str, body: Schema | None = None) -> Schema:
    error = _object(code={"type": "string"}, message={"type": "string"})
    operation: Schema = {
        "summary": summary,
        "responses": {
            "200": _json(_object(ok={"const": True}), description="Done."),
            "4XX": _json(_object(ok={"const": False}, error=error), description="Refused."),
        },
    }
    return operation | {"requestBody": _json(body, required=True)} if body else operation


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _json(schema: Schema, **about: object) -> Schema:
    return {**about, "content": {"application/json": {"schema": schema}}}
