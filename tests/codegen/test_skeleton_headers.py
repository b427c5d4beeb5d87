"""A spec file may mix any computations, so all their headers must fit in one source."""

import os
import re
import shutil
import subprocess

import pytest

from tests.codegen.support import ROOT

NVCC = shutil.which("nvcc", path=f"{os.environ['PATH']}:/usr/local/cuda/bin")
FLAGS = ["-std=c++20", "-DOPS_WITH_CUDA=1", f"-I{ROOT}/runtime/include", f"-I{ROOT}/templates"]


def including_all(source, suffix):
    """Each kernel header that the generator or a shipped topic names."""
    files = [*(ROOT / "codegen").rglob("*.py"), *(ROOT / "generated/src").glob("*/*")]
    pattern = re.compile(rf'"(kernels/[\w/]+\.{suffix})"')
    headers = {header for path in files for header in pattern.findall(path.read_text())}
    assert len(headers) > 10
    source.write_text("".join(f'#include "{header}"\n' for header in sorted(headers)))
    return source


def test_the_host_headers(tmp_path):
    source = including_all(tmp_path / "all.cpp", "h")
    subprocess.run([os.environ.get("CXX", "c++"), *FLAGS, "-fsyntax-only", source], check=True)


@pytest.mark.skipif(not NVCC, reason="there is no nvcc")
def test_the_cuda_headers(tmp_path):
    source = including_all(tmp_path / "all.cu", "cuh")
    options = ["--expt-relaxed-constexpr", "-arch=sm_90", "--cuda", "-o", tmp_path / "all.ii"]
    subprocess.run([NVCC, *FLAGS, *options, source], check=True)
