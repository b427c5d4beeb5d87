"""The environment variables of the plan log and of NVTX ranges."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import libops

PROGRAM = """
import contextlib, libops
x = libops.call("aten.full.default", [2, 3], 1.5, dtype="f32")
with contextlib.suppress(libops.Error):
    libops.call("aten.mean.dim", x, [7])
"""


def printed_with(**variables):
    environment = os.environ | {"PYTHONPATH": str(Path(libops.__file__).parents[1])} | variables
    command = [sys.executable, "-c", PROGRAM]
    finished = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    return finished.stderr.splitlines()


def test_plans_are_logged_on_request():
    assert printed_with(OPS_LOG_PLANS="0") == []
    assert printed_with(OPS_LOG_PLANS="1")[0].startswith("#1 aten.full.default: ")


def test_a_profiler_sees_one_range_for_each_call(tmp_path):
    library = Path(libops.__file__).parents[2] / "lib/libops.so"
    if shutil.which("nvcc") is None or b"NVTX_INJECTION" not in library.read_bytes():
        pytest.skip("no CUDA Toolkit, or a build without it")
    tool = tmp_path / "tool.so"
    source = Path(__file__).with_name("nvtx_tool.c")
    flags = ["-shared", "-Xcompiler=-fPIC", "-cudart=none", "--no-device-link"]
    subprocess.run(["nvcc", *flags, source, "-o", tool], check=True)
    assert printed_with(NVTX_INJECTION64_PATH=str(tool)) == []
    ranges = printed_with(NVTX_INJECTION64_PATH=str(tool), OPS_NVTX="1")
    assert ranges == ["push aten.full.default", "pop", "push aten.mean.dim", "pop"]
