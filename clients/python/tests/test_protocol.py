"""Runs the protocol cases that the TypeScript client also runs."""

import asyncio
import inspect
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
import yaml
from support import API_KEY, REPOSITORY_ROOT, answer_approval, start_http_server

from tracewarden import AsyncTracewarden, Tracewarden

CASES = yaml.safe_load((REPOSITORY_ROOT / "test/client/protocol-cases.yaml").read_text())["cases"]


class Proxy:
    def __init__(self, api):
        self.api = api
        self.faults = []
        self.stored_steps = {}

    def forward(self, path, body, key):
        headers = {"content-type": "application/json", **({"idempotency-key": key} if key else {})}
        return self.api.post(path, content=body, headers=headers) if body else self.api.get(path)

    def handle_request(self, request, body):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "stall":
            request.rfile.read(1)
            return None
        if isinstance(fault, int):
            return fault, b""
        key = request.headers["idempotency-key"]
        response = self.forward(request.path, body, key)
        if key and response.is_success:
            self.stored_steps[key] = body
        return None if fault == "drop_response" else (response.status_code, response.content)


def assert_subset(actual, expected):
    for key, value in expected.items():
        if isinstance(value, dict):
            assert_subset(actual[key], value)
        else:
            assert actual[key] == value, actual


def authorize_call(api, run, step, resolve):
    def answer_as_operator():
        if "operator" in step:
            answer_approval(api, run.id, step["operator"])

    def confirm(_):
        answer_as_operator()
        return step["confirm"]

    if "confirm" in step:
        return resolve(run.authorize(**step["authorize"], confirm=confirm))
    with ThreadPoolExecutor() as pool:
        answered = pool.submit(answer_as_operator)
        ruling = resolve(run.authorize(**step["authorize"]))
        answered.result()
        return ruling


@pytest.mark.parametrize("client_class", [Tracewarden, AsyncTracewarden])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_protocol_case(api, case, client_class):
    proxy = Proxy(api)
    run_id = f"a/{uuid.uuid4()}"
    run_path = f"/v1/runs/{quote(run_id, safe='')}"
    handles = {}
    with start_http_server(proxy.handle_request) as url, asyncio.Runner() as runner:

        def resolve(value):
            return runner.run(value) if inspect.iscoroutine(value) else value

        client = client_class(url, API_KEY, **case.get("options", {}))
        for step in case["steps"]:
            name, options = step.get("handle", "a"), step.get("open", {})
            if name not in handles:
                offset = handles[options["offset"]].offset if "offset" in options else 0
                handles[name] = client.run(run_id, **{**options, "offset": offset})
            run = handles[name]
            if "record" in step:
                run.record(step["record"])
            elif "faults" in step:
                proxy.faults += step["faults"]
            elif "end" in step:
                resolve(run.end(step["end"]))
            elif "stored" in step:
                assert_subset(api.get(run_path).json(), step["stored"])
            elif "keep_steps" in step:
                api.delete(run_path).raise_for_status()
                for key, body in list(proxy.stored_steps.items())[: step["keep_steps"]]:
                    proxy.forward(f"{run_path}/steps", body, key).raise_for_status()
            elif "open" not in step:
                is_reply = "reply" in step
                ruling = (
                    resolve(run.authorize_reply(step["reply"]))
                    if is_reply
                    else authorize_call(api, run, step, resolve)
                )
                assert step["expect"].get("reason", "") in ruling.reason
                actual = {**vars(ruling), "status": ruling.error and ruling.error.status}
                assert_subset(actual, {**step["expect"], "reason": ruling.reason})
