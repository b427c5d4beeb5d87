"""A user's own pooling needs only YAML, and mistakes in it are located and explained."""

import os
import subprocess

import pytest

from tests.codegen.support import ROOT, errors_of, files_of, own, write_spec

LIBRARY = ROOT / "build" / "lib"
SIGNATURE = "(Tensor self, int[2] kernel_size) -> Tensor"

MISTAKES = [
    ("window: {axes: 2}", "'combine'"),
    ("window: {combine: median, axes: 2}", "median"),
    ("window: max", "'axes'"),
    ("window: {combine: argmax, axes: 2}", "two results"),
    ("window: {combine: max, axes: 2, gradient: self}", "needs indices"),
    ("window: {combine: argmax, axes: 2, gradient: self}", "'indices' is missing"),
    ("window: {combine: sum, axes: 2, gradient: self, map: self}", "'map' is not for a gradient"),
    ("window: {combine: sum, axes: 2, finish: self}", "cannot use this Tensor"),
    ("window: {combine: max, axes: 2, index_dtype: i32}", "'index_dtype' is not for max"),
    ("window: {combine: sum, axes: 2, gradient: self, empty: 0}", "'empty' is not for a gradient"),
    ("resample: {filter: lanczos, axes: 2, size: kernel_size}", "lanczos"),
    ("resample: {filter: linear, axes: 2}", "'size' is missing"),
]

# Padding after the row only, as Paddle may ask; and a tensor that is not an argument.
OVERHANGING = own(
    "dtypes: real",
    "window:",
    "  {combine: sum, axes: 1, of: 'as_strided(self, [1, 6], [6, 1], 0)', kernel: '[3]',",
    "   stride: '[2]', padding: '[0, 2]', size: '[3]', count_padding: false,",
    "   map: element * 10, finish: total + count}",
    op="overhanging",
)

PROGRAM = """
#include <cstdio>
#include "own/topic.cpp"

void show(const ops::Tensor& tensor) {
  for (const double value : tensor.to_vector<double>()) std::printf("%g ", value);
  std::puts("");
}

int main() {
  const ops::Tensor x = ops::from_vector<float>({3, -4, 5, 0, 12, -2}, {1, 2, 3});
  show(ops::lp_pool2d(x, 2, {1, 2}, {1, 1}));
  show(ops::min_pool2d(x, {2, 1}).values);
  show(ops::min_pool2d(x, {2, 1}).indices);
  show(ops::overhanging(x));
}
"""


@pytest.mark.parametrize(("computation", "cause"), MISTAKES)
def test_a_mistake_names_its_line_and_cause(tmp_path, computation, cause):
    write_spec(tmp_path, own(computation, "dtypes: floating", signature=SIGNATURE))
    [error] = errors_of(tmp_path)
    assert error.location.line == 5
    assert cause in str(error)


def test_the_manuals_poolings_run(tmp_path):
    if not (LIBRARY / "libops.so").exists():
        pytest.skip("build/lib/libops.so is not built")
    manual = (ROOT / "docs/specs/window.md").read_text(encoding="utf-8")
    write_spec(tmp_path / "specs", manual.split("```yaml")[1].split("```")[0] + OVERHANGING)
    for name, text in files_of(tmp_path / "specs").items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / "main.cpp").write_text(PROGRAM, encoding="utf-8")
    roots = (ROOT / "runtime/include", ROOT / "templates", "include", "src")
    flags = ["-std=c++20", "-DOPS_WITH_CUDA=0", "-Wall", "-Wextra", "-Werror"]
    flags += [f"-I{root}" for root in roots]
    link = [f"-L{LIBRARY}", f"-Wl,-rpath,{LIBRARY}", "-lops"]
    compiler = os.environ.get("CXX", "g++")
    subprocess.run([compiler, *flags, "main.cpp", *link], cwd=tmp_path, check=True)
    run = subprocess.run([tmp_path / "a.out"], capture_output=True, encoding="utf-8", check=True)
    assert [line.strip() for line in run.stdout.splitlines()] == [
        "5 6.40312 12 12.1655",
        "0 -4 -2",
        "3 1 5",
        "43 173 102",
    ]
