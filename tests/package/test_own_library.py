"""The libraries of own/, built against the installed package in a subfolder of a project."""

import shutil
import sys

import pytest

from tests.package.support import HERE, attempt, build, configure, run, write_project

PROGRAM = """
#include <ops/pointwise/activation.h>
#include <own_ops.h>
#include <theirs.h>

#include <iostream>

int main() {
  const auto device = ops::cuda_device_count() > 0 ? ops::Device::cuda() : ops::Device::cpu();
  const ops::Tensor x = ops::from_vector<float>({-1}, {1}, device);
  const mine::BothResult both = mine::both(x);
  for (const auto& y : {ops::relu(x), mine::relu(x), theirs::relu(x), both.own, both.shipped}) {
    std::cout << y.to_vector<float>()[0] << ' ';
  }
  try {
    mine::relu(ops::from_vector<double>({1}, {1}, device));
  } catch (const ops::Error& error) {
    std::cout << error.what();
  }
}
"""

SCRIPT = """
import sys, libops, numpy
mine = libops.Library(sys.argv[1])
x = numpy.array([-1, 3], numpy.float32)
own, shipped = mine.call("mine.both", x)
print(*mine.operators())
print(numpy.from_dlpack(libops.call("aten.add.Tensor", own, shipped)))
print(numpy.from_dlpack(own, copy=True), mine.call("mine.relu_", x))
"""


@pytest.fixture(scope="module")
def built(prefix, tmp_path_factory):
    source = write_project(
        tmp_path_factory.mktemp("own"),
        "find_package(ops REQUIRED)",
        "enable_testing()",
        "add_subdirectory(own)",
        "add_executable(main main.cpp)",
        "target_link_libraries(main own_ops theirs)",
    )
    shutil.copytree(HERE / "own", source / "own")
    (source / "main.cpp").write_text(PROGRAM)
    options = (f"-DCMAKE_PREFIX_PATH={prefix}", f"-DOPS_PYTHON={sys.executable}")
    configure(source, source / "build", *options)
    build(source / "build")
    return source / "build"


def test_equal_names_in_other_namespaces_stay_apart(built):
    output = run(built / "main")
    assert output.startswith("0 1 2 2 0 relu: ")
    assert "f64" in output


def test_python_calls_by_name(built, prefix):
    path = {"PYTHONPATH": str(prefix / "share/ops/python")}
    output = run(sys.executable, "-c", SCRIPT, built / "own/libown_ops.so", env=path)
    names = "mine.both mine.both_out mine.relu mine.relu_ mine.relu_out"
    assert output.splitlines() == [names, "[2. 9.]", "[2. 6.] [1. 3.]"]


def test_describe_shows_what_an_entry_became(built, prefix):
    output = run(prefix / "bin/ops", "describe", "--library", built / "own/libown_ops.so", "relu")
    assert "C++: Tensor mine::relu_out(const Tensor& out, const Tensor& self)" in output
    assert "functor: ReluFunctor, in 3 GPU kernels, tuned for f32" in output
    assert "aten" not in output


@pytest.mark.parametrize(
    ("file", "message"), [("nowhere.so", "cannot load"), ("libops.so", "was not built by")]
)
def test_describe_refuses_another_file(prefix, file, message):
    [folder] = prefix.rglob("pkgconfig")
    result = attempt(prefix / "bin/ops", "describe", "--library", folder.parent / file, "relu")
    assert result.returncode == 1
    assert message in result.stdout


def test_the_generated_tests_pass_until_an_example_is_wrong(built):
    output = run("ctest", "--test-dir", built, "--verbose", "--tests-regex", "^own_ops$")
    assert "[  PASSED  ] 4 tests" in output

    spec = built.parent / "own/elements.yaml"
    spec.write_text(spec.read_text().replace("expect: [1, 3]", "expect: [0, 3]"))
    build(built, "own_ops_tests")
    result = attempt("ctest", "--test-dir", built, "--output-on-failure")
    assert result.returncode != 0
    assert "[  FAILED  ] relu.mine.relu/cpu" in result.stdout
