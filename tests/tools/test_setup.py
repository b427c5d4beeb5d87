"""scripts/lib/setup.sh, with stand-ins for the programs that install things."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def setup(tmp_path):
    """Runs shell code with a PATH on which apt-get only prints its arguments."""
    programs = tmp_path / "a folder"
    programs.mkdir()
    scripts = {"apt-get": 'echo apt-get "$@" >&2', "sudo": 'exec "$@"', "cmake": ""}
    for name, body in scripts.items():
        (programs / name).write_text(f"#!/bin/sh\n{body}\n")
        (programs / name).chmod(0o755)
    (programs / "env").symlink_to(shutil.which("env"))

    def run(code, without=None):
        if without:
            (programs / without).unlink()
        variables = {"PATH": str(programs), "root": str(programs), "OPS_PYTHON": sys.executable}
        command = f'set -euo pipefail; source "$0"; {code}'
        return subprocess.run(
            [shutil.which("bash"), "-c", command, ROOT / "scripts/lib/setup.sh"],
            env=os.environ | variables,
            capture_output=True,
            text=True,
            check=False,
        )

    return run


def test_nothing_is_installed_when_nothing_is_missing(setup):
    result = setup("ensure_system_packages cmake; ensure_python_packages pytest PyYAML")
    assert (result.returncode, result.stderr) == (0, "")


def test_only_missing_packages_are_installed(setup):
    result = setup("ensure_system_packages cmake ninja-build")
    assert "Installing with apt: ninja-build\n" in result.stderr
    assert result.stderr.endswith("install -y --no-install-recommends ninja-build\n")


def test_without_apt_the_packages_are_named(setup):
    result = setup("ensure_system_packages ninja-build", without="apt-get")
    assert result.returncode == 1
    assert "Debian packages ninja-build" in result.stderr


def test_a_chosen_python_is_never_changed(setup):
    result = setup("ensure_python_packages pytest not-installed")
    assert result.returncode == 1
    assert "which lacks not-installed;" in result.stderr
