"""Checking a page with axe, in both themes."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

_RUN = """async ([within, options]) => {
  const { violations } = await axe.run(within, { ...options, resultTypes: ["violations"] });
  return violations
    .filter((fault) => fault.impact !== "minor")
    .map((fault) => `${fault.id}: ${fault.nodes[0].html.slice(0, 200)}`);
}"""
_QUICKLY = {"selectors": False, "preload": False, "iframes": False}


@cache
def _script():
    return Axe().axe_script


def faults_of(page, within="html"):
    """Check everything in the dark theme, and in the light one all that a theme can change."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script())
    faults = []
    for theme, options in (
        ("dark", {}),
        ("light", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ):
        page.emulate_media(color_scheme=theme)
        faults += page.evaluate(_RUN, [within, options | _QUICKLY])
    return faults


def assert_accessible(page, within="html"):
    """For a state that test_accessibility.py does not reach by opening each screen."""
    assert faults_of(page, within) == []
