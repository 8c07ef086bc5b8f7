"""What a dreamer does on a page, in Dream and in Joined."""

from functools import partial

from playwright.sync_api import expect

from tests.browser import acting

# Dream's buttons go on to give their odds or their cost.
button = partial(acting.button, exact=False)


def make_dreamer(page, foresight=4, selfhood=3, empathy=3):
    for name, score in (("Foresight", foresight), ("Selfhood", selfhood), ("Empathy", empathy)):
        page.get_by_label(f"{name} {score}:").check()
    expect(page.locator(".points")).to_have_text("Every point is spent.")
    button(page, "Enter the dream").click()


def propose(page, attribute, text=None):
    if text:
        page.get_by_label("Dream a new dream").fill(text)
    page.get_by_role("radio", name=attribute).check()
    button(page, "Put it to the table").click()


def back(*pages):
    for page in pages:
        button(page, "Sounds possible").click()


def roll(page, face, name="Roll Needs"):
    page.get_by_label("My dice").check()
    button(page, name).click()
    page.locator(f"#die-faces [data-die='{face}']").click()
    page.locator("#die-done").click()


def write(page, opener, text, submit):
    button(page, opener).click()
    page.locator("#dialog").get_by_role("textbox").fill(text)
    page.locator("#dialog").get_by_role("button", name=submit).click()
