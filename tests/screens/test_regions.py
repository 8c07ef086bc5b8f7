"""Live regions and `reuse`, on Jinja as it comes."""

import subprocess
import sys

import pytest
from jinja2 import DictLoader

from metanow.screens.regions import regions_of
from metanow.screens.reuse import Renderings
from metanow.screens.templating import environment


def templates(**sources):
    made = environment([])
    made.loader = DictLoader(sources)
    return made


def pushed(template, **given):
    return {name: region.html for name, region in regions_of(template, given).items()}


def test_a_push_finds_regions_in_the_page_its_frame_its_includes_and_its_macros():
    page = templates(
        frame="<p>{% call live('a') %}{{ x }}{% endcall %}{% block main %}{% endblock %}",
        inner="{% call live('b') %}{{ x + 1 }}{% endcall %}",
        parts="{% macro part(y) %}{% call live('c') %}{{ y }}{% endcall %}{% endmacro %}",
        page="{% extends 'frame' %}{% import 'parts' as parts %}"
        "{% block main %}{% include 'inner' %}{{ parts.part(x + 2) }}{% endblock %}",
    ).get_template("page")
    assert pushed(page, x=1) == {"a": "1", "b": "2", "c": "3"}
    assert page.render(x=1).count("data-live") == 3


def test_a_push_that_fails_leaves_whole_pages_whole():
    page = templates().from_string("{% call live('a') %}{{ 6 // x }}{% endcall %}")
    with pytest.raises(ZeroDivisionError):
        pushed(page, x=0)
    assert ">3</div>" in page.render(x=2)


def test_a_reused_macro_is_rendered_only_for_new_arguments():
    made, rendered = templates(parts="{% macro part(x) %}{{ noted(x) }}{% endmacro %}"), []
    made.globals["noted"] = lambda value: rendered.append(value) or value
    page = made.from_string("{% import 'parts' as parts %}{{ reuse(parts.part, x) }}")
    with Renderings().reused():
        assert [page.render(x=x) for x in (1, 1, 2, 1)] == ["1", "1", "2", "1"]
    assert rendered == [1, 2]


def test_jinja_s_translation_extension_works_in_a_region():
    made = templates()
    made.add_extension("jinja2.ext.i18n")
    made.install_gettext_callables(str.upper, lambda one, many, count: many, newstyle=True)
    page = made.from_string("{% call live('a') %}{% trans %}wave{% endtrans %}{% endcall %}")
    assert pushed(page) == {"a": "WAVE"}


def test_the_library_draws_without_loading_the_server():
    code = (
        "import metanow, sys; campaign = metanow.create('a.metanow', example='chase');"
        "assert '<svg' in campaign.draw(sheet=True);"
        "print(*{'fastapi', 'starlette', 'uvicorn', 'metanow.server'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
