"""Every sample of code in the manual compiles.

A C++ sample is a whole program, or functions, or statements that may use the names in GIVEN.
"""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

from codegen.__main__ import main as generate
from tests.docs.samples import ROOT, samples

PRELUDE = """
#include <ops/ops.h>
#include <ops/runtime/by_name.h>

#include <iostream>
#if __has_include(<cuda_runtime_api.h>)
#include <cuda_runtime_api.h>
#endif
"""
GIVEN = """
extern ops::Tensor x, y, a, b, input, other_tensor, weight, bias, out, images, indices, values;
extern struct CUstream_st *stream, *my_cuda_stream, *other;
extern struct CUgraph_st* graph;
extern void* ptr;
"""
INCLUDE = re.compile(r"^#include.*", re.MULTILINE)
FUNCTION = re.compile(r"^(?!for |if |while |switch )\w[^=;\n\[]*\) (try )?\{$", re.MULTILINE)
NVCC = shutil.which("nvcc", path=f"{os.environ['PATH']}:/usr/local/cuda/bin")
CUDA_HEADERS = Path(NVCC).resolve().parents[1] / "include" if NVCC else None
DLPACK = Path(sysconfig.get_path("platlib")) / "torch/include/ATen/dlpack.h"


def is_program(sample):
    return "int main(" in sample.text


def lacking(sample):
    if not CUDA_HEADERS and re.search(r"\bcuda[A-Z]", sample.text):
        return "the CUDA Toolkit"
    return "PyTorch's dlpack.h" if "dlpack.h" in sample.text and not DLPACK.exists() else None


@pytest.fixture(scope="module")
def check(tmp_path_factory):
    folder = tmp_path_factory.mktemp("headers")
    own = ["--quiet", "--namespace=mine", "--name=my_ops", f"--output={folder / 'own'}"]
    assert generate([*own, str(ROOT / "examples/custom_op/my.yaml")]) == 0
    (folder / "dlpack").mkdir()
    (folder / "dlpack/dlpack.h").write_text(f'#include "{DLPACK}"\n')
    folders = [ROOT / "runtime/include", ROOT / "generated/include", folder / "own/include", folder]
    includes = [f"-I{each}" for each in (*folders, CUDA_HEADERS) if each]

    def compile_text(text, *language):
        command = [os.environ.get("CXX", "c++"), *language, "-fsyntax-only", *includes, "-"]
        result = subprocess.run(command, input=text, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr

    return compile_text


def located(sample, text):
    return f'#line {sample.line} "{sample.page}"\n{text}'


@pytest.mark.parametrize("sample", [*filter(is_program, samples("cpp", "c"))], ids=str)
def test_a_program_compiles(check, sample):
    if need := lacking(sample):
        pytest.skip(f"it needs {need}")
    language = ("-xc", "-std=c99") if sample.language == "c" else ("-xc++", "-std=c++20")
    check(located(sample, sample.text), *language)


def test_the_fragments_compile(check):
    """Together, since reading the headers takes most of the time."""
    fragments = [each for each in samples("cpp", "c") if not is_program(each)]
    assert len(fragments) >= 8
    includes, bodies = [], []
    for number, sample in enumerate(each for each in fragments if not lacking(each)):
        includes += INCLUDE.findall(sample.text)
        start = f"namespace sample{number}" if FUNCTION.search(sample.text) else f"void f{number}()"
        bodies.append(f"{start} {{\n{located(sample, INCLUDE.sub('', sample.text))}}}")
    check("\n".join([PRELUDE, *includes, GIVEN, *bodies]), "-xc++", "-std=c++20")
    if left := [f"{each} needs {lacking(each)}" for each in fragments if lacking(each)]:
        pytest.skip(f"the others compile, but {'; '.join(left)}")


@pytest.mark.parametrize("sample", samples("python"), ids=str)
def test_python_compiles(sample):
    compile(sample.text, str(sample), "exec")


@pytest.mark.parametrize("sample", samples("sh"), ids=str)
def test_commands_parse(sample):
    subprocess.run(["bash", "-n"], input=sample.text, text=True, check=True)


@pytest.mark.parametrize("sample", samples("cmake"), ids=str)
def test_cmake_parses(sample, tmp_path):
    (tmp_path / "sample.cmake").write_text(f"if(0)\n{sample.text}endif()\n")
    subprocess.run(["cmake", "-P", tmp_path / "sample.cmake"], check=True)


def test_no_sample_escapes_by_its_language():
    known = ("c", "cmake", "cpp", "python", "sh", "text", "yaml")
    assert [str(each) for each in samples() if each.language not in known] == []


@pytest.mark.parametrize("name", ["CMakeLists.txt", "my.yaml"])
def test_the_manual_shows_the_project_that_is_built(name):
    text = (ROOT / "examples/custom_op" / name).read_text()
    assert text in (ROOT / "docs/own-operators.md").read_text()


def test_the_contributing_page_shows_the_tree_as_it_is():
    [skeleton] = [each for each in samples("python") if each.page == "docs/contributing.md"]
    assert skeleton.text in (ROOT / "codegen/families/sort.py").read_text()
    page = (ROOT / "docs/contributing.md").read_text()
    paths = re.findall(r"`((?:codegen|docs|specs|templates|tests)/[\w/.]+)`", page)
    assert len(paths) > 10
    assert [path for path in paths if not (ROOT / path).exists()] == []
