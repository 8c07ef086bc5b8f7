"""A live region is rendered again when a value that it names differs, and only then."""

import pytest
from jinja2 import DictLoader, TemplateAssertionError

from metanow.screens.pruning import PRUNED
from metanow.screens.regions import Regions
from metanow.screens.templating import environment


def screen(**sources):
    """Return a function that pushes `page` with a context, and returns its regions' HTML."""
    templates, regions = environment([]), Regions()
    templates.loader = DictLoader(sources | {PRUNED + name: it for name, it in sources.items()})

    def push(template="page", **context):
        met = regions.collect(templates.get_template(PRUNED + template), context)
        return {name: region.html for name, region in met.items()}

    return push


def region(body, name="a"):
    return f"{{% call live('{name}') %}}{body}{{% endcall %}}"


def test_only_a_region_whose_values_differ_is_rendered():
    rendered = []

    def noted(value):
        rendered.append(value)
        return value

    push = screen(page=region("{{ noted(x) }}") + region("{{ noted(y) }}", "b"))
    push(noted=noted, x=[1], y="one")
    assert push(noted=noted, x=[1], y="two") == {"a": "[1]", "b": "two"}
    assert rendered == [[1], "one", "two"]


@pytest.mark.parametrize(
    "page",
    [
        region("{{ x }}"),
        region("{% include 'outer' %}"),
        region("{% for x in [x] %}{{ x }}{% endfor %}"),
        region("{% if nothing is not defined %}{{ x }}{% endif %}"),
        "{% set y = x %}" + region("{{ y }}"),
        "{% set inner_x = x %}" + region("{% set x = inner_x %}{% include 'inner' %}"),
        "{% for y in [x] %}" + region("{{ y }}") + "{% endfor %}",
        "{% macro own() %}{{ x }}{% endmacro %}" + region("{{ own() }}"),
        "{% set y = x %}{% block main %}" + region("{{ y }}") + "{% endblock %}",
        "{% if x %}{% include 'framed' %}{% endif %}",
    ],
)
def test_a_value_is_noticed_however_it_reaches_the_region(page):
    push = screen(page=page, outer="{% include 'inner' %}", inner="{{ x }}", framed=region("{{x}}"))
    assert [push(x=x)["a"] for x in (1, 2, 1)] == ["1", "2", "1"]


def test_two_templates_may_use_one_id():
    push = screen(page=region("one"), other=region("two") + region("more", "b"))
    assert push("other") == {"a": "two", "b": "more"}
    assert push() == {"a": "one"}


def test_a_region_that_failed_is_tried_again():
    push = screen(page=region("{{ 6 // x }}"))
    assert push(x=2) == {"a": "3"}
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            push(x=0)


def test_a_block_inside_a_region_is_refused():
    with pytest.raises(TemplateAssertionError, match="may hold no block"):
        screen(page=region("{% block inner %}{% endblock %}"))()
