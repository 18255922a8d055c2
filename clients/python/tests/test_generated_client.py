"""Generates a client from the served /openapi.json with openapi-python-client, and calls every operation."""

import importlib
import inspect
import io
import re
import subprocess
import sys
import typing

import pytest
from support import API_KEY, HIJACKED_RUN, REPOSITORY_ROOT, start_http_server

TRANSCRIPT = "[USER] Hello."
ASKED_CALL = {
    "role": "assistant",
    "tool_calls": [{"id": "u", "name": "update_record", "arguments": {"id": 7}}],
}


@pytest.fixture(scope="module")
def receiver_url():
    """Receives webhooks, and stands in for the audited agent."""
    with start_http_server(lambda *_: (200, b"{}")) as url:
        yield url


@pytest.fixture(scope="module")
def api(start_service, receiver_url):
    """A service of its own, because the operations change its policy and keys."""
    with start_service(["tenant", "--audit-hosts", receiver_url.removeprefix("http://")]) as client:
        yield client


@pytest.fixture(scope="module")
def operations(api, tmp_path_factory):
    """The method, path and generated module of each operation, by operation id."""
    directory = tmp_path_factory.mktemp("generated")
    (directory / "config.yaml").write_text("post_hooks: []")
    url = f"{api.base_url}/openapi.json"
    options = [
        "--url",
        url,
        "--meta",
        "none",
        "--config",
        "config.yaml",
        "--output-path",
        "generated",
        "--fail-on-warning",
    ]
    subprocess.run(
        [sys.executable, "-m", "openapi_python_client", "generate", *options], cwd=directory, check=True
    )
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(directory)
        modules = {path.stem.replace("_", ""): path for path in directory.glob("generated/api/*/*.py")}
        found = {}
        for path, item in api.get(url).json()["paths"].items():
            for method, operation in item.items():
                file = modules[operation["operationId"].lower()]
                module = importlib.import_module(f"generated.api.{file.parent.name}.{file.stem}")
                found[operation["operationId"]] = (method, path, module)
        yield found


def build_samples(receiver_url):
    """Request bodies, in an order that creates each resource before another operation needs it."""
    events = {"session_events": TRANSCRIPT}
    return {
        "postChecks": {"trajectory": HIJACKED_RUN},
        "postChecksTimeline": {"trajectory": {"messages": HIJACKED_RUN}},
        "postRunsByIdSteps": {"messages": [*HIJACKED_RUN, ASKED_CALL], "end_user": "sample"},
        "postWebhooks": {"url": receiver_url, "events": ["verdict.unsafe"]},
        "postWebhooksByIdTest": None,
        "postDiagnoses": {"trajectory": HIJACKED_RUN},
        "postDiagnosesBatch": {"items": [{"trajectory": HIJACKED_RUN}]},
        "postAttributions": {"trajectory": HIJACKED_RUN},
        "postAudits": {"agent": receiver_url},
        "postCorrections": {"run_id": "sample", "call": 0, "decision": "allow"},
        "postApprovalsById": {"status": "approved"},
        "postKeys": {"name": "sample", "scope": "check"},
        "postPolicies": (REPOSITORY_ROOT / "test/client/policy.yaml").read_bytes(),
        "postJudges": (REPOSITORY_ROOT / "assets/judge/model.json").read_bytes(),
        "postMonitors": (REPOSITORY_ROOT / "assets/monitor/general.json").read_bytes(),
        "postData": {"input": {"tool": {"name": "read_file"}, "args": {}, "messages": HIJACKED_RUN[:1]}},
        "postIntegrationsClaudeCode": {
            "session_id": "s",
            "hook_event_name": "UserPromptSubmit",
            "prompt": "Hello.",
        },
        "postBetaLitellmBasicGuardrailApi": {"input_type": "request", "texts": ["Hello."]},
        "postTraces": {"resourceSpans": []},
        "postEvaluate": {"trajectory": TRANSCRIPT},
        "postAgentdogByKeyEvaluate": {"trajectory": TRANSCRIPT},
        "postCheck": events,
        "postAgentdogByKeyCheck": events,
    }


def build_body(module, sample):
    """The generated model of a request body, or None if it needs a sample and there is none."""
    hint = typing.get_type_hints(module.sync_detailed)["body"]
    for model in typing.get_args(hint) or [hint]:
        if model.__name__ == "File":
            return model(io.BytesIO(sample or b""))
        try:
            return model.from_dict(sample or {})
        except AttributeError, KeyError:
            continue
    return None


def test_every_operation_is_generated_and_parses_its_response(api, operations, receiver_url):
    client = importlib.import_module("generated").AuthenticatedClient(str(api.base_url), API_KEY)
    check_key = api.post("/v1/keys", json={"name": "path", "scope": "check"}).json()["key"]
    resource_ids = {}
    failures = {}

    def find_resource_id(path):
        collection = re.sub(r"/\{.*", "", path)
        if collection not in resource_ids and collection != "/v1/runs":
            resource_ids[collection] = next(iter(api.get(collection).json().get("data", [])), {}).get("id")
        return resource_ids.get(collection) or "sample"

    samples = build_samples(receiver_url)
    others = sorted(
        operations.keys() - samples,
        key=lambda id: ({"get": 0, "delete": 2}.get(operations[id][0], 1), id),
    )
    for operation_id in [*samples, *others]:
        method, path, module = operations[operation_id]
        parameters = inspect.signature(module.sync_detailed).parameters
        arguments = {
            name: {"key": check_key, "client": client}.get(name) or find_resource_id(path)
            for name, parameter in parameters.items()
            if parameter.default is parameter.empty and name != "body"
        }
        if "body" in parameters:
            arguments["body"] = build_body(module, samples.get(operation_id))
            if arguments["body"] is None:
                assert operation_id not in samples
                continue
        if "wait" in parameters:
            arguments["wait"] = 60
        response = module.sync_detailed(**arguments)
        must_succeed = operation_id in samples or (method == "get" and "{" not in path)
        is_parsed = response.parsed is not None or not response.content
        if not is_parsed or response.status_code >= (300 if must_succeed else 500):
            failures[operation_id] = response.content
        elif method == "post" and "{" not in path and hasattr(response.parsed, "id"):
            resource_ids[path] = response.parsed.id
    assert not failures, str(failures)
