"""C++ calls of shipped operators and of those in own_specs/, compiled by plain g++ and run.

Each row is an expression, and what it must print. The operators of own_specs/ are only YAML.
"""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from codegen.expression.kernel_functions import FUNCTIONS
from tests.codegen.support import ROOT, copy_shipped_specs, files_of, own, write_spec

LIBRARY = ROOT / "build" / "lib"
MIN = "-9223372036854775808"

PRELUDE = """
#include <cmath>
#include <cstdio>
#include <ops/ops.h>

#include "own/layouts.cpp"
#include "own/numbers.cpp"
#include "own/numbers_by_name.cpp"
#include "own/functions.cpp"
#include "own/values.cpp"
#include "own/values_by_name.cpp"

using ops::DType;
using ops::Tensor;

Tensor f(std::vector<float> v) { return ops::from_vector(v, {std::int64_t(v.size())}); }
Tensor n(std::vector<std::int64_t> v) { return ops::from_vector(v, {std::int64_t(v.size())}); }

std::string show(const Tensor& t) {
  std::string text = to_string(t.dtype()) + to_string(t.shape());
  if (t.dtype() == DType::i64) {
    for (const auto value : t.to_vector<std::int64_t>()) text += " " + std::to_string(value);
    return text;
  }
  for (const double value : t.to_vector<double>()) {
    char digits[32];
    std::snprintf(digits, sizeof digits, " %.4g", std::isnan(value) ? NAN : value);
    text += digits;
  }
  return text;
}
std::string show(ops::Device device) { return to_string(device); }
std::string show(const ops::Dims& dims) { return to_string(dims); }
std::string show(const ops::Scalar& number) { return to_string(number); }
std::string show(const std::vector<ops::Value>& results) {
  const ops::Value& last = results.back();
  if (const auto* number = std::get_if<ops::Scalar>(&last)) return show(*number);
  const auto* list = std::get_if<std::vector<ops::Value>>(&last);
  if (list == nullptr) return show(std::get<Tensor>(last));
  return std::to_string(list->size()) + " ending in " + show(*list);
}

using List = std::vector<ops::Value>;
List call(const ops::Operator& op, const List& arguments) { return op.call(arguments); }

#define ROW(...) try { \\
    const Tensor x = ops::view(f({1, 2, 3, 4, 5, 6}), {2, 3}); \\
    std::puts(show(__VA_ARGS__).c_str()); \\
  } catch (const ops::Error& error) { std::puts(error.what()); }
"""

ROWS = {
    # Overloads that C++ could confuse.
    "ops::sum(x)": "f32[] 21",
    "ops::sum(x, {0})": "f32[3] 5 7 9",
    "ops::sum(x, 0)": "f32[3] 5 7 9",
    "ops::sum(x, {})": "f32[] 21",
    "ops::sum(x, DType::i32)": "i32[] 21",
    "ops::mean(x, {0, 1}, true)": "f32[1, 1] 3.5",
    "ops::amax(x, 1)": "f32[2] 3 6",
    "ops::var_mean(x).var": "f32[] 3.5",
    "ops::var_mean(x, false).var": "f32[] 2.917",
    "ops::var_mean(x, {0}).var": "f32[3] 4.5 4.5 4.5",
    "ops::var_mean(x, {1}, 0).mean": "f32[2] 2 5",
    "ops::var_mean(x, 1).var": "f32[2] 1 1",
    "ops::var(x, {0}, true)": "f32[3] 4.5 4.5 4.5",
    "ops::var(x, {1}, 2)": "f32[2] 2 2",
    "ops::var(x, {1}, 0.5, true)": "f32[2, 1] 0.8 0.8",
    "ops::var(x, {1}, std::nullopt)": "f32[2] 1 1",
    "ops::var(x, {1}, {}, true)": "f32[2, 1] 1 1",
    "ops::std(x, {1})": "f32[2] 1 1",
    "ops::std(x, 1)": "f32[2] 1 1",
    "ops::std(x)": "f32[] 1.871",
    "ops::max(x)": "f32[] 6",
    "ops::max(x, 1).values": "f32[2] 3 6",
    "ops::min(x, 0, true).indices": "i64[1, 3] 0 0 0",
    "ops::any(x, 1)": "bool[2] 1 1",
    "ops::any(x, {0, 1})": "bool[] 1",
    "ops::clamp(x, 0, 2)": "f32[2, 3] 1 2 2 2 2 2",
    "ops::clamp(f({1, 5}), {}, 2)": "f32[2] 1 2",
    "ops::clamp(f({1, 5}), f({3}))": "f32[2] 3 5",
    "ops::sort(x, 0, true).indices": "i64[2, 3] 1 1 1 0 0 0",
    "ops::sort(x, true, 0).indices": "i64[2, 3] 0 0 0 1 1 1",
    "ops::argsort(f({2, 1}), 0)": "i64[2] 1 0",
    "ops::split(x, 2, 1).back()": "f32[2, 1] 3 6",
    "ops::split(x, {1, 2}, 1).front()": "f32[2, 1] 1 4",
    "ops::slice(x, 1, 2)": "f32[2, 1] 3 6",
    "ops::squeeze(f({1}), 0)": "f32[] 1",
    "ops::to(f({1}), DType::i32)": "i32[1] 1",
    "ops::to(x, ops::Device::meta()).device()": "meta",
    "ops::arange(3)": "i64[3] 0 1 2",
    "ops::arange(0, 3, DType::f32)": "f32[3] 0 1 2",
    "ops::arange(0, 3, 2)": "i64[2] 0 2",
    "ops::eye(1)": "f32[1, 1] 1",
    "ops::randperm(1)": "i64[1] 0",
    "ops::randperm(1, DType::f32)": "f32[1] 0",
    "ops::add(1, 2)": "3",
    "ops::add(1, 2.5)": "3.5",
    "ops::add(f({1}), 2)": "f32[1] 3",
    "ops::add(f({1}), 0)": "f32[1] 1",
    'ops::div(n({-7}), 2, "floor")': "i64[1] -4",
    "ops::cat_out(ops::empty({3}), {f({1}), f({2, 3})}, 0)": "f32[3] 1 2 3",
    "ops::copy_(f({1, 2}), n({7}))": "f32[2] 7 7",
    "ops::copy_(f({1}), 3)": "f32[1] 3",
    "ops::copy_(f({1}), 0.5F)": "f32[1] 0.5",
    "ops::full({}, 1.5)": "f32[] 1.5",
    "ops::full({1}, 2, DType::f16)": "f16[1] 2",
    "ops::empty({0})": "f32[0]",
    "ops::view(f({4}), {})": "f32[] 4",
    "ops::_to_copy(n({1}), DType::f32)": "f32[1] 1",
    # Destinations decide what their forms cannot say.
    "ops::_to_copy_out(n({0}), f({2.5}))": "i64[1] 2",
    "ops::full_out(n({0}), {1}, 1.5)": "i64[1] 1",
    "ops::sum_out(ops::empty({}, DType::i32), f({1.5, 1.5}))": "i32[] 2",
    # Forms that change their argument.
    "[&] { Tensor y = x; ops::unsqueeze_(y, 1); return y.shape(); }()": "[2, 1, 3]",
    "(ops::tril_(x), x)": "f32[2, 3] 1 0 0 4 5 0",
    "ops::tril_(Tensor())": "tril_: self is an undefined tensor",
    # Paddle's meaning.
    "ops::phi::add(n({1}), f({1}))": "phi.add: x is i64 and y is f32; cast one of them",
    "ops::phi::add(n({1}), ops::full({}, 0.5))": "f32[1] 1.5",
    "ops::phi::mean(n({-4, -7}))": "i64[] -5",
    "ops::phi::concat({n({1}), f({1})})": "phi.concat: x must have one dtype",
    # Refusals name the function and the argument.
    "ops::relu(Tensor())": "relu: self is an undefined tensor",
    "ops::add_out(Tensor(), x, x)": "add_out: out is an undefined tensor",
    "ops::phi::mean(Tensor())": "phi.mean: x is an undefined tensor",
    'ops::gelu(x, "fast")': "gelu: approximate must be one of 'none', 'tanh', not 'fast'",
    # Layout operators.
    "ops::rolled(x, 1, -1)": "f32[2, 3] 3 1 2 6 4 5",
    "ops::rolled(x, {1, 4, -2}, {0, 1, 1})": "f32[2, 3] 5 6 4 2 3 1",
    "ops::rolled(x, {1, 2}, 0)": "rolled: shifts [1, 2] and dims [0] must be equally long",
    "ops::lower(x)": "f32[2, 3] 1 0 0 4 5 0",
    "ops::lower(ops::swapped(x), -1)": "f32[3, 2] 0 0 2 0 3 6",
    "ops::lower(f({1}))": "lower: self needs at least 2 dimensions, but has shape [1]",
    "ops::windows(n({1, 2, 3}), 2)": "i64[3, 2] 1 2 2 3 3 -1",
    "ops::every_other(f({1, 2, 3, 4, 5}), x)": "f32[2] 1 3",
    "ops::pair(f({1}), f({2}))": "f32[2, 1] 1 2",
    "ops::pair(n({1}), n({2}))": "pair: cannot work in i64; it takes f16, bf16, f32, f64",
    "ops::swapped(x).strides()": "[1, 3]",
    "ops::sevens(f({0, 0}))": "i64[2] 7 7",
    "ops::sevens(f({0}), 2)": "i64[2, 1] 7 7",
    "ops::sevens(ops::empty({1}, ops::Device::meta())).device()": "meta",
    "ops::every_other(x, Tensor())": "every_other: spare is an undefined tensor",
    # Names and text that C++ would read otherwise.
    "ops::awkward(f({2}), 1.5, 1, true)": "f32[1] -2",
    "ops::awkward(x, -0.5)": "awkward: \"-0.5\" \\n ??/ ü {%s} 'a\\b'",
    'ops::table::kOpsAwkward.call({}, {{"T", f({2})}, {"lambda", ops::Scalar(2)}})': "f32[1] 5",
    # Arguments and results that are not one tensor.
    "ops::either(f({1}))": "f32[1] 1",
    "ops::either(f({1}), n({2}))": "i64[1] 2",
    "ops::either(x, Tensor())": "either: other is an undefined tensor",
    "call(ops::table::kOpsEither, {f({1}), n({2}), ops::Generator(3)})": "f32[1] 1",
    "call(ops::table::kOpsEither, {x, x, x})": (
        "ops.either: argument 'generator' must be a generator, but got a tensor of f32[2, 3]"
    ),
    "ops::twice(f({4})).at(1)": "f32[1] 4",
    "call(ops::table::kOpsTwice, {f({4})})": "2 ending in f32[1] 4",
    "ops::gaps({x, std::nullopt, {}})": "2",
    "call(ops::table::kOpsGaps, {ops::Value(List{x, ops::Value()})})": "1",
    "call(ops::table::kOpsNoGaps, {ops::Value(List{x, x})})": "true",
    "call(ops::table::kOpsNoGaps, {ops::Value(List{x, ops::Value()})})": (
        "ops.no_gaps: element 1 of argument 'tensors' must be a tensor, but got None"
    ),
    "call(ops::table::kOpsSizes, {x})": "2 ending in 3",
    # Arithmetic as PyTorch does it.
    "ops::divide(n({13, -13, 13, -12}), n({4, 4, -4, 4})).quotient": "i64[4] 3 -4 -4 -3",
    "ops::divide(n({13, -13, 13, -12}), n({4, 4, -4, 4})).rest": "i64[4] 1 3 -3 0",
    "ops::divide(n({INT64_MIN}), n({-1})).quotient": f"i64[1] {MIN}",
    "ops::divide(n({INT64_MIN}), n({-1})).rest": "i64[1] 0",
    "ops::divide(n({1}), n({0})).rest": "divide: integer division by zero",
    "ops::divide(f({1, 5, -5, -0.0}), f({0.1, 0, INFINITY, 1})).quotient": "f32[4] 9 inf -1 -0",
    "ops::divide(f({-7.5, 5, -5}), f({2, 0, INFINITY})).rest": "f32[3] 0.5 nan inf",
    "ops::one_of(f({NAN, 1, 1}), f({0, NAN, 2}), 0)": "f32[3] nan nan 1",
    "ops::one_of(f({NAN, 1, 1}), f({0, NAN, 2}), 1)": "f32[3] nan nan 2",
    "ops::one_of(n({-7}), n({4}), 2)": "i64[1] -3",
    "ops::one_of(f({2.5, -3.5, 9}), f({5}), 3)": "f32[3] 12 -14 15",
    "ops::one_of(f({NAN, 1, 1}), f({0, INFINITY, 2}), 4)": "bool[3] 1 1 0",
    "ops::one_of(n({-6}), n({3}), 5)": "i64[1] -5",
    "ops::one_of_(f({2}), f({3}), 6)": "f32[1] -5",
    "ops::one_of(x, x, 7)": "one_of: which must be one of 0, 1, 2, 3, 4, 5, 6, not 7",
    # Reductions and compositions.
    "ops::length(n({3, 4}))": "f32[] 5",
    "ops::length_out(ops::empty({1}), f({3, 4}), 0, true)": "f32[1] 5",
    "ops::smallest(f({3, 1, 1}), 0).values": "f32[] 1",
    "ops::smallest(f({3, 1, 1}), 0).indices": "i64[] 1",
    "ops::standardized(f({1, 5}))": "f32[2] -0.5 0.5",
    "ops::standardized_out(n({0, 0}), f({1, 5}))": (
        "standardized_out: out has dtype i64 and cannot take a result of dtype f32"
    ),
    "ops::standardized(n({1}))": "standardized: cannot work in i64 (self [1] i64); "
    "it takes f16, bf16, f32, f64",
}


def every_function():
    """Entries that call each kernel function in each type that it is allowed."""

    def calls(names):
        terms = [f"{name}({', '.join(['self'] * FUNCTIONS[name].arity)})" for name in names]
        # One chain of them all would pass the limit on depth.
        return " + ".join(f"({' + '.join(terms[i : i + 16])})" for i in range(0, len(terms), 16))

    for_integers = [name for name, function in FUNCTIONS.items() if function.takes_integers]
    for_floats = [name for name, function in FUNCTIONS.items() if function.takes_floats]
    floats = own("dtypes: floating", f"expr: {calls(for_floats)}", op="on_floats")
    return floats + own("dtypes: integer", f"expr: {calls(for_integers)}", op="on_integers")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("compiled")
    copy_shipped_specs(made / "specs")
    shutil.copytree(Path(__file__).parent / "own_specs", made / "specs", dirs_exist_ok=True)
    write_spec(made / "specs", every_function(), "own/functions")
    for name, text in files_of(made / "specs").items():
        (made / name).parent.mkdir(parents=True, exist_ok=True)
        (made / name).write_text(text, encoding="utf-8")
    return made


def include_flags(folder):
    roots = (ROOT / "runtime/include", ROOT / "templates", folder / "include", folder / "src")
    return ["-std=c++20", *(f"-I{root}" for root in roots)]


@pytest.fixture(scope="module")
def printed(folder):
    if not (LIBRARY / "libops.so").exists():
        pytest.skip("build/lib/libops.so is not built")
    rows = "".join(f"  ROW({expression})\n" for expression in ROWS)
    (folder / "main.cpp").write_text(f"{PRELUDE}\nint main() {{\n{rows}}}\n", encoding="utf-8")
    flags = ["-DOPS_WITH_CUDA=0", "-fwrapv", "-Wall", "-Wextra", "-Werror", *include_flags(folder)]
    link = [f"-L{LIBRARY}", f"-Wl,-rpath,{LIBRARY}", "-lops"]
    subprocess.run(
        [os.environ.get("CXX", "g++"), *flags, "main.cpp", *link], cwd=folder, check=True
    )
    run = subprocess.run([folder / "a.out"], capture_output=True, encoding="utf-8", check=True)
    return dict(zip(ROWS, run.stdout.splitlines(), strict=True))


@pytest.mark.parametrize("expression", ROWS)
def test_a_call_prints(printed, expression):
    assert printed[expression] == ROWS[expression]


def test_nvcc_accepts_every_kernel_function_and_both_forms_of_index_rule(folder):
    nvcc = shutil.which("nvcc") or shutil.which("nvcc", path="/usr/local/cuda/bin")
    if nvcc is None:
        pytest.skip("nvcc is not installed")
    (folder / "all.cu").write_text('#include "own/functions.cu"\n#include "own/layouts.cu"\n')
    flags = [
        "-DOPS_WITH_CUDA=1",
        "-arch=sm_90",
        "--expt-relaxed-constexpr",
        "--Werror=all-warnings",
    ]
    flags += include_flags(folder)
    subprocess.run([nvcc, *flags, "-ptx", "all.cu"], cwd=folder, check=True)
    assert (folder / "all.ptx").read_text().count(".entry") >= 9 + 4 * 5
