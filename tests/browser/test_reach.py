"""Distant players behind a real TLS proxy, and a GM with a tablet."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.test_picture import drawn, middle
from tests.browser.test_proxy import needs_nginx, proxy, spare_port
from tests.serving import PHONE_HOST
from tests.support import CENTURY

TABLET = {"viewport": {"width": 1024, "height": 768}, "has_touch": True, "is_mobile": True}
SCORES = {"foresight": 4, "selfhood": 3, "empathy": 3}


def drag(page, x, y, by):
    finger = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        points = [{"x": x + by * share, "y": y}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@needs_nginx
def test_a_distant_player_joins_plays_and_comes_back(server, host, new_page, tmp_path):
    slug = server.create({"game": "dream", "dreamers": [{"name": "Bo", **SCORES}]})
    laptop, port = host(slug, "invite"), spare_port()
    url = f"https://{PHONE_HOST}:{port}/metanow"
    laptop.get_by_role("button", name="Invite over the internet").click()
    expect(laptop.locator("#dialog")).to_contain_text("passes through Cloudflare")
    laptop.get_by_text("I have an address of my own").click()
    laptop.get_by_label("Its address").fill(url)
    laptop.get_by_role("button", name="Use this address").click()
    to = laptop.locator("#internet b code").inner_text().rpartition(":")[2]
    link = laptop.locator(".join-link a").get_attribute("href")

    with proxy(tmp_path, port, to):
        phone = new_page(link, ignore_https_errors=True, **PHONE)
        phone.get_by_label("Your name", exact=True).fill("Pat")
        phone.get_by_label("A secret word").fill("blue heron")
        phone.get_by_role("button", name="Join").click()
        expect(laptop.locator("#room")).to_contain_text("Connected: Pat.")
        assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]
        ana = {"do": "add_dreamer", "name": "Ana", **SCORES}
        phone.evaluate("line => fetch('send', {method: 'POST', body: JSON.stringify(line)})", ana)
        server.do(slug, "dream", who="Bo", attribute="foresight", text="I had a key.")
        expect(phone).to_have_title(re.compile("Your move"))
        expect(laptop.locator("#room")).to_contain_text("Waiting for Ana.")

        assert phone.goto(f"{url}/?token={server.token}").status == 401
        phone.context.clear_cookies()
        phone.goto(link)
        phone.get_by_label("Your secret word").fill("blue heron")
        phone.get_by_role("button", name="Pat (Ana)").click()
        expect(phone).to_have_title(re.compile("Your move"))
    server.post(f"/table/{slug}/leave-internet", {})


def test_a_gm_runs_a_campaign_by_touch_until_it_is_taken_back(server, host, new_page):
    ada = {"name": "Ada", "at": "1946-03-01"}
    slug = server.create({"timescape": CENTURY, "travellers": [ada]})
    server.do(slug, "add_wave", date="1980-01-01", name="the flood", strength=5)
    laptop = host(slug, "invite")
    laptop.get_by_role("button", name="The GM’s link").click()
    laptop.get_by_role("button", name="Make the link").click()
    code = laptop.locator(".gm-link code").inner_text().rpartition("/")[2]

    tablet = new_page(f"{server.url}/gm/{code}", **TABLET)
    drawn(tablet)
    assert tablet.evaluate("document.documentElement.scrollWidth") <= 1024
    tablet.touchscreen.tap(*middle(tablet, "[data-wave=w2] .crest"))
    expect(tablet.get_by_role("dialog").get_by_label("Date")).to_have_value("1 Jan 1980")
    tablet.get_by_role("dialog").get_by_role("button", name="Close").tap()
    drag(tablet, *middle(tablet, "[data-who=Ada] .flag"), by=40)
    tablet.get_by_role("dialog").get_by_role("button", name="Jump", exact=True).tap()
    expect(tablet.locator("main")).to_contain_text("Ada jumped from 1 Mar 1946")
    tablet.get_by_role("button", name="Next day").tap()
    expect(laptop.locator("#meta-day")).to_have_text("Meta day 1")

    laptop.get_by_role("button", name="Take it back").click()
    expect(tablet.locator("main")).to_contain_text("ask the host for a new one")
