"""One `cmake --build` brings generated/ up to date, in a copy of the tree."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PARTS = ["cmake", "codegen", "generated", "runtime", "specs", "templates", "tests/recorded"]
SPEC = """\
version: 1
operators:
  - op: twice
    doc: Doubles each element.
    signature: twice(Tensor self) -> Tensor
    dtypes: floating
    expr: {}
"""


def cmake(*arguments):
    command = ["cmake", *map(str, arguments)]
    return subprocess.run(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def configure(source, *options):
    result = cmake("-S", source, "-B", source / "build", "-G", "Ninja", "-DOPS_CUDA=OFF", *options)
    assert result.returncode == 0, result.stdout


@pytest.fixture
def tree(tmp_path):
    copy = tmp_path / "lib ops"
    for part in PARTS:
        shutil.copytree(ROOT / part, copy / part)
    shutil.copy(ROOT / "CMakeLists.txt", copy)
    return copy


def test_a_build_follows_the_content_of_the_specs(tree):
    configure(
        tree, "-DOPS_BUILD_TOOLS=OFF", "-DOPS_BUILD_TESTS=OFF", f"-DOPS_PYTHON={sys.executable}"
    )
    spec = tree / "specs/pointwise/mine.yaml"
    header = tree / "build/include/ops/pointwise/mine.h"
    functors = tree / "generated/src/pointwise/mine_functors.h"

    def build():
        return cmake("--build", tree / "build", "--target", "ops_headers")

    spec.write_text(SPEC.format("self * 2"))
    assert build().returncode == 0
    assert "twice(" in header.read_text()
    assert "src/pointwise/mine.cpp" in (tree / "build/build.ninja").read_text()

    spec.touch()
    assert "Configuring" not in build().stdout

    spec.write_text(SPEC.format("self * 12345"))
    os.utime(spec, (0, 0))
    assert build().returncode == 0
    assert "12345" in functors.read_text()

    spec.write_text(SPEC.format("slef * 2"))
    for result in (build(), build()):
        assert result.returncode != 0
        assert "mine.yaml:7" in result.stdout

    spec.unlink()
    assert build().returncode == 0
    assert not header.exists()


def test_a_consumer_needs_no_generator(tree):
    shutil.rmtree(tree / "codegen")
    consumer = tree.parent
    shutil.copy(ROOT / "examples/first_program/main.cpp", consumer)
    (consumer / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\n"
        "project(consumer CXX)\n"
        'add_subdirectory("lib ops")\n'
        "add_executable(main main.cpp)\n"
        "target_link_libraries(main ops::ops)\n"
    )
    configure(consumer)
    result = cmake("--build", consumer / "build", "--target", "CMakeFiles/main.dir/main.cpp.o")
    assert result.returncode == 0, result.stdout
