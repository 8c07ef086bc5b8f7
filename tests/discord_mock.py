"""A Discord on loopback, which notes a fault for any request that the real one would not take."""

import json
import os
import re
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx

TOKEN = "t0ken-of_the-mock"
ADDRESS = f"https://discord.com/api/webhooks/42/{TOKEN}"

# From Discord's description of its API, for executing a webhook.
_LONGEST_CONTENT = 2000
_FIELDS = {"content": str, "allowed_mentions": dict, "flags": int}
_QUERY = {"GET": set(), "POST": {"wait", "thread_id"}, "DELETE": {"thread_id"}}
_PATH = re.compile(rf"/api/v10/webhooks/42/{TOKEN}(?:/messages/([1-9][0-9]*))?")


@cache
def described_post():
    """Return a validator from the description itself, if there is a copy of it."""
    beside = Path(__file__).parents[2] / "shared" / "samples" / "discord_openapi.json"
    if not (path := Path(os.environ.get("DISCORD_OPENAPI", beside))).exists():
        return None
    import jsonschema_rs

    components = json.loads(path.read_text(encoding="utf-8"))["components"]
    request = "#/components/schemas/IncomingWebhookRequestPartial"
    return jsonschema_rs.Draft202012Validator({"$ref": request, "components": components})


def faults_of(post):
    faults = [name for name, it in post.items() if not isinstance(it, _FIELDS.get(name, ()))]
    if not 0 < len(post["content"].strip().encode("utf-16-le")) // 2 <= _LONGEST_CONTENT:
        faults.append("length")
    if post.get("allowed_mentions") != {"parse": []}:
        faults.append("mentions")
    if validator := described_post():
        faults += [it.message for it in validator.iter_errors(post)]
    return faults


class MockDiscord(ThreadingHTTPServer):
    """`script` has the next answers: (status, body, headers), or "hang up" after taking a post."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.messages, self.requests, self.script, self.faults = {}, [], [], []
        self.reachable = True
        self.asked, self.answering = threading.Event(), threading.Event()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def channel(self):
        """What a reader sees, after the greeting."""
        return list(self.messages.values())[1:]

    def transport(self):
        return _ToMock(self)

    def stop(self):
        self.answering.set()
        self.shutdown()
        self.server_close()


class _ToMock(httpx.HTTPTransport):
    def __init__(self, mock):
        super().__init__(verify=False)
        self._mock = mock

    def handle_request(self, request):
        if (request.url.scheme, request.url.netloc) != ("https", b"discord.com"):
            self._mock.faults.append(request.url.host)
        if not self._mock.reachable:
            raise httpx.ConnectError("no network")
        port = self._mock.server_port
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=port)
        return super().handle_request(request)


class _Handler(BaseHTTPRequestHandler):
    def _answer(self):
        mock, url = self.server, urlsplit(self.path)
        query, path = dict(parse_qsl(url.query)), _PATH.fullmatch(url.path)
        sent = self.rfile.read(int(self.headers.get("content-length", 0)))
        mock.requests.append((self.command, query, sent))
        if not path or query.keys() - _QUERY[self.command]:
            mock.faults.append(self.path)
        mock.asked.set()
        mock.answering.wait(30)
        scripted = mock.script.pop(0) if mock.script else (200, None, {})
        if scripted == "hang up":
            self._carry_out(path, sent)
            return
        status, body, headers = scripted
        if status == 200:
            status, body = self._carry_out(path, sent)
        content = b"" if body is None else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_DELETE = _answer  # noqa: N815

    def _carry_out(self, path, sent):
        mock = self.server
        if self.command == "POST":
            post, number = json.loads(sent), str(len(mock.requests))
            mock.faults += faults_of(post)
            mock.messages[number] = post["content"]
            return 200, {"id": number}
        if self.command == "GET":
            return 200, {"id": "42"}
        if mock.messages.pop(path[1], None) is None:
            return 404, {"code": 10008, "message": "Unknown Message"}
        return 204, None

    def log_message(self, *_):
        pass
