"""The shape of everything that is stored, and what differs between two such shapes.

A shape is a JSON Schema with its references written out, and without its titles and descriptions.
"""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from metanow.base.happenings import SHAPES
from metanow.base.records import KINDS
from metanow.dice import Roll
from metanow.exchange.soundness import meet_every_kind

Shape = dict[str, Any]
Field = tuple[str, tuple[str, ...]]
"""A name, and the names beside it. So a field of a class is one, wherever that class is nested."""

_PROSE = ("title", "description", "examples", "$defs", "discriminator")
_LISTS = ("anyOf", "oneOf", "prefixItems")
_NESTED = ("items", "additionalProperties", "propertyNames")
_UNDERSTOOD = ("type", "default", "enum", "properties", "required", "prefixItems", *_NESTED)


def stored_shapes() -> dict[str, Shape]:
    meet_every_kind()
    shapes = {"die": shape_of(Roll)}
    for name, kind in KINDS.items():
        if kind.shape.__module__.startswith("metanow."):
            shapes[f"record {name}"] = shape_of(kind.shape) | {"logged": kind.logged}
    for what, happening in SHAPES.items():
        if happening.__module__.startswith("metanow."):
            shapes[f"happening {what}"] = shape_of(happening)
    return dict(sorted(shapes.items()))


def shape_of(annotation: Any) -> Shape:
    schema = TypeAdapter(annotation).json_schema()

    def plain(node: Any, within: tuple[str, ...]) -> Any:
        if not isinstance(node, dict):
            return node
        shape = {key: value for key, value in node.items() if key not in _PROSE}
        if name := shape.pop("$ref", "").rpartition("/")[2]:
            if name in within:
                return shape | {"levels_up": within[::-1].index(name)}
            return plain(schema["$defs"][name] | shape, (*within, name))
        if "const" in shape:
            shape["enum"] = [shape.pop("const")]
        shape |= {key: sorted(shape[key], key=str) for key in ("enum", "required") if key in shape}
        shape |= {key: [plain(it, within) for it in shape[key]] for key in _LISTS if key in shape}
        shape |= {key: plain(shape[key], within) for key in _NESTED if key in shape}
        if "properties" in shape:
            shape["properties"] = {
                key: plain(it, within) for key, it in shape["properties"].items()
            }
        return shape

    return dict(json.loads(json.dumps(plain(schema, ()))))


def differences(old: Any, new: Any, place: str = "") -> Iterator[str]:
    """Yield each place where anything at all has changed."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted({*old, *new}):
            inner = place if key == "properties" else f"{place}.{key}".lstrip(".")
            yield from differences(old.get(key, ...), new.get(key, ...), inner)
    elif old != new:
        yield place


def losses(old: dict[str, Shape], new: dict[str, Shape]) -> Iterator[str]:
    """Yield each way in which what was stored in the old shapes would no longer load whole."""
    for name, shape in old.items():
        yield from _losses(shape, new[name], name) if name in new else [f"{name} has gone"]


def _losses(old: Any, new: Any, place: str) -> Iterator[str]:
    for form in _forms(old):
        tries = [list(_losses_of_form(form, it, place)) for it in _forms(new) if _fits(form, it)]
        yield from min(tries, key=len, default=[f"{place} no longer takes {_named(form)}"])


def _forms(shape: Any) -> Iterator[Shape]:
    """Yield each alternative of a union, and each choice, apart."""
    if not isinstance(shape, dict):
        yield {}
    elif union := shape.get("anyOf") or shape.get("oneOf"):
        yield from (form for it in union for form in _forms(it))
    elif "enum" in shape:
        yield from (shape | {"enum": [choice]} for choice in shape["enum"])
    else:
        yield shape


def _named(form: Shape) -> str:
    return json.dumps(form["enum"][0]) if "enum" in form else str(form.get("type", "everything"))


def _fits(old: Shape, new: Shape) -> bool:
    return all(new[key] == old.get(key) for key in ("type", "enum") if key in new)


def _losses_of_form(old: Shape, new: Shape, place: str) -> Iterator[str]:
    for key in new.keys() - _UNDERSTOOD:
        if new[key] != old.get(key):
            yield f"{place} has another {key}"
    before, after = old.get("properties", {}), new.get("properties", {})
    for field in new.get("required", ()):
        if field not in before:
            yield f"{place}.{field} is new, and has no default"
    yield from losses(*({f"{place}.{key}": it[key] for key in it} for it in (before, after)))
    for key in new.keys() & _NESTED:
        yield from _losses(old.get(key), new[key], f"{place}[]")
    # A tuple's length is among the keys that were compared above.
    for pair in zip(old.get("prefixItems", ()), new.get("prefixItems", ()), strict=False):
        yield from _losses(*pair, f"{place}[]")


def fields_of(shape: Any, place: str) -> Iterator[tuple[Field, str]]:
    """Yield each field that can vary, at every depth, with its place."""
    for form in _forms(shape):
        for name, inner in form.get("properties", {}).items():
            if len(inner.get("enum", ())) != 1:
                yield _field(form, name), f"{place}.{name}"
            yield from fields_of(inner, f"{place}.{name}")
        for inner in _members(form):
            yield from fields_of(inner, f"{place}[]")


def fields_in_use(shape: Any, stored: Any) -> Iterator[Field]:
    """Yield each field that is stored here with neither its default nor nothing."""
    if not isinstance(stored, dict | list):
        return
    for form in _forms(shape):
        for name, inner in form.get("properties", {}).items():
            value = stored.get(name) if isinstance(stored, dict) else None
            if value not in (None, [], {}, inner.get("default")):
                yield _field(form, name)
                yield from fields_in_use(inner, value)
        for inner in _members(form):
            for value in stored.values() if isinstance(stored, dict) else stored:
                yield from fields_in_use(inner, value)


def _field(form: Shape, name: str) -> Field:
    return name, tuple(form["properties"])


def _members(form: Shape) -> list[Any]:
    """Return the shapes of what a list, a tuple or a mapping holds."""
    nested = [form[key] for key in ("items", "additionalProperties") if key in form]
    return [*nested, *form.get("prefixItems", ())]
