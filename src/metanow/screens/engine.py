"""Jinja, tuned for a push: many small renderings of templates that never change."""

from collections.abc import Callable, MutableMapping
from functools import cache
from typing import Any

from jinja2 import Environment
from jinja2.runtime import Context
from pydantic_core import to_json

from metanow.screens.pruning import PruningCompiler


class _Context(Context):
    def call(
        self,
        function: Callable[..., Any],
        /,
        *given: Any,
        _loop_vars: object = None,
        _block_vars: object = None,
        **named: Any,
    ) -> Any:
        """Jinja's own asks at every call whether the function wants the context. None does."""
        return function(*given, **named)


class Engine(Environment):
    code_generator_class = PruningCompiler
    context_class = _Context

    def __init__(self, **options: Any) -> None:
        super().__init__(auto_reload=False, cache_size=-1, **options)
        # Each screen asks for a dozen templates at every push.
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]
        # Every button carries its line as JSON, and the standard library is slow to start on one.
        self.policies.update({"json.dumps_function": _json, "json.dumps_kwargs": {}})

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of mappings is walked at every import and include, which is slow."""
        return {**self.globals, **(d or {})}


def _json(value: object) -> str:
    return to_json(value).decode()
