"""Chromium, made to lack what some phones lack."""

import pytest
from playwright.sync_api import expect

from tests.serving import Server
from tests.support import CENTURY

NO_SOCKET = {
    "refused": "window.WebSocket = class extends WebSocket { constructor(u) { super(u.origin) } }",
    "hanging": "window.WebSocket = class { static CONNECTING = 0; readyState = 0; close() {} }",
}
SAFARI_15 = "delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit"


def reload_with(page, script):
    page.add_init_script(script)
    page.reload()
    page.wait_for_selector("body[data-connected=true]")


@pytest.mark.parametrize("failure", NO_SOCKET)
def test_a_phone_with_no_socket_keeps_up_and_outlasts_a_restart(server, phone, failure):
    slug = server.create({"game": "dream"})
    page = phone(slug, "Ana")
    reload_with(page, NO_SOCKET[failure])
    server.do(slug, "pause")
    expect(page.locator("#paused")).to_contain_text("paused")
    expect(page.locator("#offline")).to_be_hidden()
    server.stop()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    server.do(slug, "resume")
    expect(page.locator("#paused")).not_to_contain_text("paused")
    expect(page.locator("#offline")).to_be_hidden()


def test_safari_15_sends_commands_and_picks_the_address_in_the_invitation(new_page, tmp_path):
    with Server(tmp_path, addresses="127.0.0.2,127.0.0.3") as server:
        slug = server.create({"timescape": CENTURY})
        server.invite(slug)
        page = new_page(server.link)
        page.goto(f"{server.url}/table/{slug}/invite")
        reload_with(page, SAFARI_15)
        expect(page.locator("#old-browser")).to_be_hidden()
        page.locator("[data-do=next_day]").click()
        expect(page.locator("#meta-day")).to_contain_text("1")

        expect(page.locator(".join-link")).to_contain_text("127.0.0.2")
        page.locator("select[name=address]").select_option("127.0.0.3")
        expect(page.locator(".join-link")).to_contain_text("127.0.0.3")
        expect(page.locator("select[name=address]")).to_have_value("127.0.0.3")


def test_an_older_browser_is_told_so(server, host):
    page = host(server.create({"game": "dream"}))
    reload_with(page, "delete window.HTMLDialogElement")
    expect(page.locator("#old-browser")).to_be_visible()


def test_a_tap_before_the_scripts_have_come_counts_once(server, host):
    slug = server.create({"timescape": CENTURY})
    page, held = host(slug), []
    page.route("**/static/main.js", lambda route: held.append(route))
    page.reload(wait_until="commit")
    # Chromium draws nothing yet, so the tap is made as if it had.
    found = "document.querySelector('[data-do=next_day]')"
    page.wait_for_function(f"() => {found} !== null", polling=50)
    page.evaluate(f"{found}.click(); {found}.click()")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    expect(page.locator("#meta-day")).to_contain_text("1")
    assert server.ask(slug, "state")["timescape"]["meta_day"] == 1
