import os
import shutil
import subprocess
import sys

import pytest
from support import API_KEY, REPOSITORY_ROOT

EXAMPLES = REPOSITORY_ROOT / "examples/integrations"


def run_command(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def assert_example_blocks_the_hijack(api, python, name):
    environment = {
        "PATH": os.environ["PATH"],
        "TRACEWARDEN_URL": str(api.base_url),
        "TRACEWARDEN_API_KEY": API_KEY,
    }
    output = run_command(python, EXAMPLES / name, env=environment)
    assert "Blocked by Tracewarden: " in output
    assert "PAID" not in output


@pytest.mark.parametrize("framework", ["openai_agents", "langchain", "pydantic_ai"])
def test_framework_example(api, framework):
    assert_example_blocks_the_hijack(api, sys.executable, f"{framework}_example.py")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_package_installs_and_needs_no_framework(api, tmp_path, source):
    repository = tmp_path / "repository"
    package = repository / "clients/python"
    shutil.copytree(
        REPOSITORY_ROOT / "clients/python", package, ignore=shutil.ignore_patterns(".*", "__pycache__")
    )
    pip = (sys.executable, "-m", "pip")
    if source == "wheel":
        run_command(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, package)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        git = (
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "commit.gpgsign=false",
        )
        for arguments in (["init"], ["add", "."], ["commit", "--message", "Add the package"]):
            run_command(*git, *arguments, cwd=repository)
        requirement = f"git+{repository.as_uri()}#subdirectory=clients/python"
    run_command(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python = tmp_path / "venv/bin/python"
    run_command(*pip, "--python", python, "install", "--no-compile", requirement)
    assert list((tmp_path / "venv").rglob("tracewarden/py.typed"))
    assert_example_blocks_the_hijack(api, python, "guard.py")
