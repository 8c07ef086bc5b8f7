"""Well-formed lines for every word of the protocol, made from the words' own schemas."""

from functools import cache

from metanow.base.errors import MetanowError
from metanow.base.records import Blank
from metanow.campaign import protocol

_ENVELOPE = {"do", "ask", "request", "seen"}
# What a schema cannot say: fields that are needed because of another field.
_NEEDED_TOGETHER = {
    "set_beginning": {"bond_questions": ["Who?", "Why?"]},
    "odds": {"of": "drift", "strength": 1, "inertia": 1},
    "set_plan": {"steps": [{"wait": 1}]},
}


@cache
def shapes():
    """Return the start of each line, such as {"do": "jump"}, with its schema."""
    kinds = (("do", protocol.commands()), ("ask", protocol.asks()))
    return [({key: word}, it.model_json_schema()) for key, words in kinds for word, it in words]


def plain_line(start, schema, who):
    """Return the least that the word takes, naming `who` and fixing the die wherever it can."""
    line = start | _sample(schema, schema, "1950")
    line |= _NEEDED_TOGETHER.get(line.get("ask") or line["do"], {})
    fixed = {"who": who, "dice": [2]}
    return line | {name: it for name, it in fixed.items() if name in schema["properties"]}


def variations(line, schema, texts):
    """Yield the line with each text in each field that can hold one."""
    for name, field in schema["properties"].items():
        for text in texts if name not in _ENVELOPE else ():
            value = _sample(field, schema, text)
            if value in (text, [text]) and _is_well_formed(varied := line | {name: value}):
                yield varied


def _is_well_formed(line):
    try:
        protocol.read_line(line, view=Blank())
    except MetanowError:
        return False
    return True


def _sample(field, schema, text):
    if "$ref" in field:
        field = schema["$defs"][field["$ref"].rpartition("/")[2]]
    if choices := field.get("anyOf") or field.get("oneOf"):
        return _sample(choices[0], schema, text)
    if "enum" in field or "const" in field:
        return field.get("enum", [field.get("const")])[0]
    match field.get("type"):
        case "object" if "examples" in field:
            return field["examples"][0]
        case "object":
            needed = field.get("required", ())
            return {name: _sample(field["properties"][name], schema, text) for name in needed}
        case "array":
            return [_sample(field.get("items", {}), schema, text)]
        case "integer":
            return max(1, field.get("minimum", 1))
        case "boolean":
            return True
        case _:
            return text
