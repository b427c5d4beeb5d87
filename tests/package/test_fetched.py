"""FetchContent of a selection, on a machine that seems to have neither nvcc nor Python."""

import shutil
import sys

import pytest

from tests.package.support import (
    CONSUMER_OPERATORS,
    CONSUMER_OUTPUT,
    HERE,
    ROOT,
    attempt,
    build,
    configure,
    run,
    write_project,
)

CALLS = {
    "left_out": "ops::sigmoid(x)",
    "wide": "ops::relu(ops::from_vector<double>({1}, {1}))",
}
PROGRAM = """
#include <ops/ops.h>

#include <iostream>

int main() try {{
  const ops::Tensor x = ops::from_vector<float>({{1}}, {{1}});
  {};
}} catch (const ops::Error& error) {{
  std::cout << error.what();
}}
"""


@pytest.fixture(scope="module")
def built(repository, tmp_path_factory):
    source = write_project(
        tmp_path_factory.mktemp("fetching"),
        "include(FetchContent)",
        "set(OPS_SELECT selection)",
        f'FetchContent_Declare(ops GIT_REPOSITORY "file://{repository}" GIT_TAG tested)',
        "FetchContent_MakeAvailable(ops)",
        f"foreach(name main {' '.join(CALLS)})",
        "  add_executable(${name} ${name}.cpp)",
        "  target_link_libraries(${name} ops::ops)",
        "endforeach()",
    )
    shutil.copy(HERE / "consumer/main.cpp", source)
    for name, call in CALLS.items():
        (source / f"{name}.cpp").write_text(PROGRAM.format(call))
    selection = ("--select", CONSUMER_OPERATORS, "--dtypes", "f32")
    run(sys.executable, "-m", "codegen", *selection, "--output", source / "selection", cwd=ROOT)
    # The build type None compiles fastest.
    options = ("-DOPS_NVCC=OFF", "-DOPS_PYTHON=/no/python", "-DCMAKE_BUILD_TYPE=None")
    assert "building without CUDA" in configure(source, source / "build", *options)
    build(source / "build", "main", "wide")
    return source / "build"


def test_the_selected_operators_run(built):
    assert run(built / "main") == CONSUMER_OUTPUT


def test_nothing_else_is_compiled(built):
    members = run("ar", "t", built / "_deps/ops-build/lib/libops.a").split()
    assert "sum.cpp.o" in members
    assert not {"trigonometric.cpp.o", "gemm.cpp.o", "row.cpp.o"} & set(members)


def test_an_operator_that_was_left_out_fails_to_compile_by_name(built):
    result = attempt("cmake", "--build", built, "--target", "left_out")
    assert result.returncode != 0
    assert [line for line in result.stdout.splitlines() if "error" in line and "sigmoid" in line]


def test_a_dtype_that_was_left_out_is_an_error(built):
    output = run(built / "wide")
    assert output.startswith("relu: ")
    assert "f64" in output


def test_the_fetched_tree_is_left_as_it_was(built):
    assert run("git", "-C", built / "_deps/ops-src", "status", "--porcelain") == ""
