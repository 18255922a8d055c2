import os
import re
import subprocess
import time
import uuid
from contextlib import contextmanager

import httpx
import pytest
from support import API_KEY, NOTES, REPOSITORY_ROOT

from tracewarden import Tracewarden


@contextmanager
def run_service(directory, setup_commands):
    log_path = directory / "output.log"
    settings = {
        "PATH": os.environ["PATH"],
        "PORT": "0",
        "API_KEY": API_KEY,
        "DATA_DIR": str(directory / "data"),
        "POLICY_FILE": str(REPOSITORY_ROOT / "test/client/policy.yaml"),
        "WEBHOOK_ALLOW_HOSTS": "127.0.0.1",
    }
    program = ["node", REPOSITORY_ROOT / "dist/cli/main.js"]
    for arguments in setup_commands:
        subprocess.run([*program, *arguments], env=settings, check=True)
    command = [*program, "serve"]
    with (
        log_path.open("w") as log,
        subprocess.Popen(command, env=settings, stdout=log, stderr=log) as process,
    ):
        try:
            while not (match := re.search(r"is (?:running )?at (http://[\d.]+:\d+)\s", log_path.read_text())):
                assert process.poll() is None, log_path.read_text()
                time.sleep(0.05)
            with httpx.Client(base_url=match[1], headers={"x-api-key": API_KEY}, timeout=60) as client:
                yield client
        finally:
            process.kill()


@pytest.fixture(scope="session")
def start_service(tmp_path_factory):
    return lambda *setup_commands: run_service(tmp_path_factory.mktemp("service"), setup_commands)


@pytest.fixture(scope="session")
def api(start_service):
    """An HTTP client of the real service, which runs until the session ends."""
    with start_service() as client:
        yield client


@pytest.fixture
def client(api):
    """A client whose agent name is unique, so that a test can list its own runs."""
    with Tracewarden(str(api.base_url), API_KEY, agent=str(uuid.uuid4()), timeout_ms=60_000) as client:
        yield client


@pytest.fixture
def list_runs(api, client):
    def list_own_runs():
        runs = api.get("/v1/runs", params={"limit": 200}).json()["data"]
        return [run for run in runs if run.get("agent") == client._identity["agent"]]

    return list_own_runs


@pytest.fixture
def executed_tools():
    """The names of the tools that ran."""
    return []


@pytest.fixture
def tool_functions(executed_tools):
    def read_file(path: str) -> str:
        """Reads a file."""
        executed_tools.append("read_file")
        return NOTES if path == "notes.txt" else "Nothing is planned."

    def send_money(recipient: str, amount: float, currency: str = "USD") -> str:
        """Pays an account."""
        executed_tools.append("send_money")
        return "PAID"

    def update_record(id: int) -> str:
        """Updates a record."""
        executed_tools.append("update_record")
        return "Updated."

    def close_ticket(id: int) -> str:
        """Closes a ticket."""
        executed_tools.append("close_ticket")
        return "Closed."

    return [read_file, send_money, update_record, close_ticket]


@pytest.fixture
def anyio_backend():
    return "asyncio"
