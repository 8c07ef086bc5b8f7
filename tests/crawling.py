"""Finding a campaign's screens as a visitor would: by following every link and dialog."""

from collections import Counter, deque
from html.parser import HTMLParser

from metanow.screens.parts import PARTS

SCREENS = [screen for part in PARTS for screen in part.screens]
_NAMES = {screen.name for screen in SCREENS}


class Tags(HTMLParser):
    """Each tag of a page, with its attributes."""

    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.found.append((tag, dict(attrs)))


def name_of(address):
    return address.partition("?")[0].partition("#")[0]


def crawl(client, door, each=1):
    """Return the response at each address found behind a door, with at most `each` a screen."""
    first = client.get(door).url.path.removeprefix(door)
    waiting, seen, counts, pages = deque([first]), {first}, Counter([first]), {}
    while waiting:
        address = waiting.popleft()
        pages[address] = response = client.get(door + address)
        for _, attributes in Tags(response.text).found:
            link = attributes.get("data-dialog") or attributes.get("href") or ""
            if name_of(link) in _NAMES and link not in seen and counts[name_of(link)] < each:
                seen.add(link)
                counts[name_of(link)] += 1
                waiting.append(link)
    return pages
