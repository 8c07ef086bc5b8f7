"""What a person does on a page, for the browser tests to share."""

from playwright.sync_api import expect

STILL = {"reduced_motion": "reduce"}


def button(within, name, *, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def submit(page, name, /, **typed):
    """Fill in the open dialog's fields by name, press its button, and wait for it to close."""
    dialog = page.locator("#dialog")
    for field, value in typed.items():
        dialog.locator(f"[name={field}]").fill(str(value))
    button(dialog, name).click()
    expect(dialog).to_be_hidden()


def on_day(page, number):
    expect(page.locator("#meta-day")).to_have_text(f"Meta day {number}")


def type_dice(page, faces):
    button(page, "Next day").click()
    expect(page.locator("#real-dice")).to_be_visible()
    page.keyboard.type("".join(str(face or 10) for face in faces) + "\n")


def jump(page, line, *, allowed):
    button(page.get_by_role("region", name=line["who"], exact=True), "Jump…").click()
    if allowed:
        submit(page, "Jump", to=line["to"])
        return
    page.locator("#dialog [name=to]").fill(line["to"])
    button(page.locator("#dialog"), "Jump").click()
    expect(page.locator("#dialog [data-error]")).to_contain_text("force the jump")
    page.keyboard.press("Escape")
