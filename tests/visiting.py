"""The site in this process, with no server and no browser."""

from jinja2 import BytecodeCache
from starlette.testclient import TestClient

from metanow.hosting.internet import Internet
from metanow.server.app import make_app
from metanow.server.gateway import from_the_internet
from tests.support import CENTURY

ADDRESS = "http://127.0.0.1:8642"
FAR = "far.test"


class _Compiled(BytecodeCache):
    """Compiling the templates costs more than most tests do, so every site shares the result."""

    def __init__(self):
        self._code = {}

    def load_bytecode(self, bucket):
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket):
        self._code[bucket.key] = bucket.code


_COMPILED = _Compiled()


class Visitors:
    """A site, and clients for it that each keep their own cookies."""

    def __init__(self, site):
        self.site = site
        self.app = make_app(site)
        self.app.state.templates.bytecode_cache = _COMPILED
        self.host = self.stranger()
        self.host.get("/", params={"token": site.keys.mint_host_token()})

    def stranger(self, address="127.0.0.9"):
        return TestClient(self.app, ADDRESS, client=(address, 1))

    def go_public(self, name=FAR, admitted="players"):
        self.site.reach.internet = Internet("open", f"https://{name}", 8742, True, admitted)

    def distant(self, address="203.0.113.9", name=FAR, tunnelled=True):
        """A visitor at the internet's own listener."""
        app = from_the_internet(self.app, tunnelled=tunnelled)
        return TestClient(app, f"https://{name}", headers={"cf-connecting-ip": address})

    def gm_link(self, slug):
        return f"/gm/{self.site.gm_links.make(self.site.registry.hosted(slug))}"

    def create(self, **keys):
        if keys.get("game") != "dream":
            keys.setdefault("timescape", CENTURY)
        return self.host.post("/api/campaigns", json=keys).json()["name"]

    def do(self, slug, verb, /, **fields):
        return self.host.post(f"/api/campaigns/{slug}/do", json={"do": verb, **fields}).json()

    def state(self, slug):
        return self.host.post(f"/api/campaigns/{slug}/ask", json={"ask": "state"}).json()

    def invitation(self, slug):
        table = self.site.registry.hosted(slug)
        self.site.invitations.open(table)
        return f"/j/{self.site.invitations.code(table)}"

    def join(self, slug, name, **fields):
        phone = self.stranger()
        assert phone.post(self.invitation(slug), json={"name": name, **fields}).json()["ok"]
        return phone

    def seating(self, slug):
        return self.site.registry.hosted(slug).seating
