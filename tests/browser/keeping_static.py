"""Metanow, but letting browsers keep its scripts and styles. Run this file in its place.

As shipped it has a browser ask after each at every page, which is half the cost of loading one.
"""

from metanow.server.static_files import TypedStaticFiles

_as_shipped = TypedStaticFiles.get_response


async def get_response(self, path, scope):
    response = await _as_shipped(self, path, scope)
    response.headers["Cache-Control"] = "max-age=3600"
    return response


if __name__ == "__main__":
    import runpy

    TypedStaticFiles.get_response = get_response
    runpy.run_module("metanow", run_name="__main__")
