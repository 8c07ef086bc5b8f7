"""Firefox and WebKit, which Playwright cannot drive as Debian builds them, so Selenium does."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver

from scripts.ensure_platforms import GECKODRIVER
from tests.platforms.driving import Page
from tests.serving import PHONE_HOST


def _firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.localDomains", PHONE_HOST)
    return webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER))), PHONE_HOST


def _webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # The virtual screen has no desktop, whose services it would wait for.
    plain = {"NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | plain)
    return webdriver.WebKitGTK(options, service), "127.0.0.2"


@pytest.fixture(params=[_firefox, _webkit], ids=["firefox", "webkit"])
def page(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    driver, phone_host = request.param()
    with driver:
        driver.set_window_size(1366, 900)
        yield Page(driver, phone_host)
