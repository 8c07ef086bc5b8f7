"""Requests made from the OpenAPI description get the replies that it promises, and never a 500."""

import httpx
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from metanow.campaign.scenario_file import load_example
from tests.fuzzing import EFFORT

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


def test_the_api_keeps_to_its_description(server, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    description = httpx.get(f"{server.url}/api/openapi.json", trust_env=False).json()
    name, statuses = server.create(load_example("chase")), set()

    def try_out(operation, mode):
        fixed = {"path_parameters": {"slug": name}} if "{slug}" in operation.path else {}

        @settings(max_examples=EFFORT * 10, phases=[Phase.generate])
        @given(operation.as_strategy(mode, **fixed))
        def send(case):
            headers = {"Authorization": f"Bearer {server.token}"}
            response = case.call(server.url, headers=headers, timeout=60)
            case.validate_response(response, checks=CHECKS)
            statuses.add(response.status_code)

        send()

    for found in schemathesis.openapi.from_dict(description).get_all_operations():
        operation = found.ok()
        try_out(operation, GenerationMode.POSITIVE)
        if operation.method == "post":
            try_out(operation, GenerationMode.NEGATIVE)
    assert {200, 400} <= statuses
