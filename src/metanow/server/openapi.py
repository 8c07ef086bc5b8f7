"""The OpenAPI description of the routes in `api.py`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from pydantic import BaseModel, Field, TypeAdapter
from pydantic.json_schema import models_json_schema

from metanow import __version__
from metanow.campaign import protocol
from metanow.campaign.command import Fields
from metanow.campaign.fields import KnownName, Name
from metanow.campaign.scenario import Scenario
from metanow.views.feed.following import FeedReply

Schema = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"


class NewSeat(Fields):
    name: Name = Field(description="What the Invite page and the log call it.")
    who: KnownName | None = Field(
        None, description="Its dreamer or traveller. Left out: it knows what the table screen does."
    )


@cache
def description() -> Schema:
    """The routes' bodies and the asks' replies are the protocol's own definitions."""
    commands, asks = dict(protocol.commands()), dict(protocol.asks())
    shapes: list[type[BaseModel]] = [Scenario, NewSeat, *commands.values(), *asks.values()]
    references, found = models_json_schema(
        [(shape, "validation") for shape in shapes], ref_template=_REFERENCE
    )
    replies, found_in_replies = TypeAdapter.json_schemas(
        [(word, "serialization", TypeAdapter(ask.reply_type())) for word, ask in asks.items()],
        ref_template=_REFERENCE,
    )
    feed = TypeAdapter(FeedReply).json_schema(ref_template=_REFERENCE)
    schemas = found["$defs"] | found_in_replies["$defs"] | feed.pop("$defs")
    for word, ask in asks.items():
        schemas[ask.__name__]["x-reply"] = replies[word, "serialization"]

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
                "post": _operation(
                    "Ask, changing nothing.",
                    one_of("ask", asks.values()),
                    anyOf=list(replies.values()),
                ),
            },
            "/api/campaigns/{slug}/seats": {
                "parameters": named,
                "post": _operation(
                    "Seat a program, and give its token.",
                    references[NewSeat, "validation"],
                    allOf=[_object(token={"type": "string"})],
                ),
            },
            "/api/campaigns/{slug}/feed": {
                "parameters": [
                    *named,
                    {"name": "after", "in": "query", "schema": {"type": "string"}},
                ],
                "get": _operation("Read what the seat was told `after` a cursor.", allOf=[feed]),
            },
        },
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(summary: str, body: Schema | None = None, **reply: object) -> Schema:
    error = _object(code={"type": "string"}, message={"type": "string"})
    operation: Schema = {
        "summary": summary,
        "responses": {
            "200": _json(_object(ok={"const": True}) | reply, description="Done."),
            "4XX": _json(_object(ok={"const": False}, error=error), description="Refused."),
        },
    }
    return operation | {"requestBody": _json(body, required=True)} if body else operation


def _object(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _json(schema: Schema, **about: object) -> Schema:
    return {**about, "content": {"application/json": {"schema": schema}}}
