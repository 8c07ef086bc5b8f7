"""Checking input against its fields, and saying what is wrong in plain words."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from metanow.base import limits
from metanow.base.errors import MetanowError
from metanow.base.names import fold, quote, suggest
from metanow.base.records import View
from metanow.base.words import count
from metanow.campaign.fields import too_long

M = TypeVar("M", bound=BaseModel)

_NOT_MISSPELT = {"do", "ask", "request", "seen"}
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text in quotes",
    "list": "a list in square brackets",
    "tuple": "a list in square brackets",
    "dict": "a table of keys and values",
    "model": "a table of keys and values",
}
_OUT_OF_BOUNDS = {
    "greater_than_equal": "is too low. The least is {ge:,}.",
    "less_than_equal": "is too high. The most is {le:,}.",
    "greater_than": "is too low. It must be over {gt:,.12g}.",
    "less_than": "is too high. It must be under {lt:,.12g}.",
}


def read_json(text: str | bytes) -> Any:
    """Read one line of the protocol."""
    if len(text) > limits.COMMAND_BYTES:
        raise MetanowError("limit", "A command is at most 1 MB. Send less at a time.")
    try:
        read = json.loads((text if isinstance(text, str) else text.decode()).lstrip("\ufeff"))
    except RecursionError:
        raise _too_deep() from None
    except UnicodeDecodeError:
        raise MetanowError("bad_json", "That line is not UTF-8. Send it as UTF-8.") from None
    except ValueError as fault:
        raise MetanowError(
            "bad_json", f'That is not JSON: {fault}. Send one object, like {{"ask": "state"}}.'
        ) from None
    _check_values(read, limits.COMMAND_DEPTH)
    return read


def checked(shape: type[M], given: object, within: str = "", *, view: View | None = None) -> M:
    """Return the input as that shape, or refuse it with the key and the reason.

    A shape with a `Date` in it needs a `view` of the campaign, for its calendar.
    """
    _check_values(given, limits.COMMAND_DEPTH)
    try:
        return shape.model_validate(given, context=view)
    except ValidationError as faults:
        # A misspelt key is also a missing one, and the misspelling is the better news.
        fault = min(faults.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    if meant := _choice_meant(fault):
        corrected = _with_value(given, fault["loc"], meant)
        if corrected != given:
            return checked(shape, corrected, within, view=view)
    key = _key(within, fault["loc"])
    cause = next(iter(getattr(fault.get("ctx", {}).get("error"), "args", ())), None)
    code = cause.code if isinstance(cause, MetanowError) else "bad_field"
    reason = _reason(shape, fault)
    raise MetanowError(code, f"{key}: {reason}" if key else reason, field=key, reason=reason)


def _choices(fault: ErrorDetails) -> list[str]:
    expected: str = fault["ctx"]["expected"]
    return expected.replace(" or ", ", ").replace("'", "").split(", ")


def _choice_meant(fault: ErrorDetails) -> str | None:
    """Return the choice from which the input differs only as names may: "waves" for "Waves"."""
    if fault["type"] != "literal_error" or not isinstance(typed := fault["input"], str):
        return None
    return fold(typed) if fold(typed) in _choices(fault) else None


def _with_value(given: object, location: Sequence[int | str], value: str) -> object:
    """Return a copy of the input with a value at that location, if the input has such a place."""
    match given, location:
        case _, []:
            return value
        case dict(table), [key, *rest] if key in table:
            return {**table, key: _with_value(table[key], rest, value)}
        case list(items), [int(i), *rest]:
            return [*items[:i], _with_value(items[i], rest, value), *items[i + 1 :]]
    return given


def _check_values(value: object, depth: int) -> None:
    """Refuse deep nesting, and values that could be neither stored nor quoted back."""
    if isinstance(value, dict | list | tuple):
        if depth == 0:
            raise _too_deep()
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_values(inner, depth - 1)
    elif isinstance(value, int) and value.bit_length() > 256:
        raise MetanowError("bad_field", "A number there is far too large. Send a smaller one.")
    elif isinstance(value, str) and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise MetanowError("bad_field", "Some text is not valid Unicode. Send UTF-8.") from None


def _too_deep() -> MetanowError:
    return MetanowError("limit", f"That is nested over {limits.COMMAND_DEPTH} deep. Flatten it.")


def _key(within: str, location: Sequence[int | str]) -> str:
    """Write a location as `travellers[2].at`, counting from 1 as people do."""
    parts = (f"[{p + 1}]" if isinstance(p, int) else f".{quote(p)[1:-1]}" for p in location)
    return (within + "".join(parts)).removeprefix(".")


def _reason(shape: type[BaseModel], fault: ErrorDetails) -> str:
    kind, bounds, typed = fault["type"], fault.get("ctx", {}), quote(fault["input"])
    match kind:
        case "extra_forbidden":
            *outer, last = fault["loc"]
            return f"There is no such key. {suggest(str(last), _keys_at(shape, outer))}"
        case "value_error":
            return str(bounds["error"])
        case "literal_error":
            hint = suggest(str(fault["input"]), _choices(fault))
            return f"{typed} is not one of the choices. {hint}"
        case "list_type" if isinstance(fault["input"], dict):
            return (
                "It must be a list. In a scenario, head each of its tables with [[two]] brackets."
            )
    return plain_reason(fault)


def plain_reason(fault: ErrorDetails) -> str:
    """Say what is wrong with a value's size or type. The validator's own words are never shown."""
    kind, bounds, typed = fault["type"], fault.get("ctx", {}), quote(fault["input"])
    if kind in _OUT_OF_BOUNDS:
        return f"{typed} {_OUT_OF_BOUNDS[kind].format(**bounds)}"
    match kind:
        case "missing":
            return "This is missing. Add it."
        case "string_too_long":
            return too_long(bounds["max_length"])
        case "string_too_short":
            return f"It is too short. Type at least {count(bounds['min_length'], 'character')}."
        case "too_long":
            return f"There are too many. Keep it to {bounds['max_length']:,}."
        case "too_short":
            return f"There are too few. Give at least {bounds['min_length']:,}."
    if kind != "string_pattern_mismatch" and (expected := _EXPECTED.get(kind.split("_")[0])):
        return f"It must be {expected}, and {typed} is not."
    return f"{typed} cannot be used here. Check it against the manual."


def _keys_at(shape: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    for part in location:
        if isinstance(part, str) and part in shape.model_fields:
            shape = next(_models_in(shape.model_fields[part].annotation), shape)
    return [key for key in shape.model_fields if key not in _NOT_MISSPELT]


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
