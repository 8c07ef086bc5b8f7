"""Browser profiles that are wiped and used again, so that each fetches the scripts only once."""

from collections import defaultdict
from contextlib import contextmanager
from urllib.parse import urljoin


class Profiles:
    def __init__(self, browser):
        self._browser, self._spare = browser, defaultdict(list)

    @contextmanager
    def page(self, address, *, viewport=None, reduced_motion=None, spent=False, **device):
        """Lend a blank page that is to visit `address`. A `spent` profile is not lent again."""
        spare = self._spare[tuple(sorted(device.items()))]
        context = spare.pop() if spare else self._browser.new_context(**device)
        page = context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        if reduced_motion:
            page.emulate_media(reduced_motion=reduced_motion)
        stored = {"origin": urljoin(address, "/").rstrip("/"), "storageTypes": "local_storage"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
        yield page
        if spent:
            context.close()
            return
        for opened in context.pages:
            opened.close()
        context.clear_cookies()
        context.set_offline(False)
        spare.append(context)
