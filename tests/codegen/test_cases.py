"""Deriving test cases, reading `samples` and `examples`, and recording results."""

import shutil

import pytest

from codegen.cases.draw import tensor_values
from codegen.cases.model import Tensor, Values, tensors_in
from codegen.cases.recording import RECORDED_DIRECTORY, recording_path, unrecorded_entries
from codegen.cases.suites import plan_suites
from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.generate import generate
from tests.codegen.support import ROOT, load, own, write_spec
from tools.record.recorder import record

LEAKY = "(Tensor self, float slope=0.1) -> Tensor"
HARDSHRINK = """
    - op: hardshrink
      dtypes: floating
      expr: where(abs(self) <= lambd, 0, self)
      aten: [hardshrink.default]
    """


def suites_of(specs):
    diagnostics = Diagnostics()
    topics = plan_suites(load(specs), diagnostics)
    diagnostics.raise_if_any()
    return {suite.name: suite for suites in topics.values() for suite in suites}


def leaky(*lines):
    return own("dtypes: floating", "expr: max(self, self * slope)", *lines, signature=LEAKY)


@pytest.fixture(scope="module")
def shipped():
    return suites_of(ROOT / "specs")


def test_an_own_operator_gets_cases_and_needs_no_recording(tmp_path):
    write_spec(tmp_path, leaky())
    suite = suites_of(tmp_path)["ops.f"]
    shapes = {tensor.shape for case in suite.cases for tensor in tensors_in(case.call)}
    assert {(), (0, 3), (3, 1367)} <= shapes
    assert any("slope" in case.call for case in suite.cases)
    assert suite.forms == ("ops.f_out", "ops.f_")
    assert not suite.needs_recording


def test_an_example_becomes_a_case_with_its_results(tmp_path):
    write_spec(
        tmp_path, leaky("examples: [{self: [[-2, .inf]], slope: 5e-1, expect: [[-1, inf]]}]")
    )
    example = suites_of(tmp_path)["ops.f"].cases[-1]
    assert example.dtypes == ("f32",)
    assert example.text == "self: !T {shape: [1, 2], data: [-2, inf]}, slope: 0.5"
    assert example.expect_text == "[{shape: [1, 2], data: [-1, inf]}]"


def test_the_first_samples_range_holds_in_derived_cases(tmp_path):
    write_spec(tmp_path, leaky("samples: [{self: {shape: [2], range: [1, 2]}}]"))
    cases = suites_of(tmp_path)["ops.f"].cases
    assert {tensor.range for case in cases for tensor in tensors_in(case.call)} == {(1.0, 2.0)}


def test_a_string_stays_text_in_the_generated_test(tmp_path):
    signature = "(Tensor self, str mode) -> Tensor"
    lines = ("dtypes: floating", "check: {mode != 'x': bad}", "expr: self")
    write_spec(tmp_path, own(*lines, """samples: [{mode: 'a"},\\'}]""", signature=signature))
    assert r"mode: \"a\\\"},\\\\\", self" in generate(tmp_path)[1]["tests/own/topic_test.cpp"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("samples: [{slop: 1}]", "unknown argument 'slop'.*did you mean 'slope'"),
        ("samples: [3]", "must be a mapping"),
        ("samples: [{slope: steep}]", "'steep' is not a number"),
        ("samples: [{slope: [1]}]", "a single value"),
        ("samples: [{slope: null}]", "cannot be null"),
        ("samples: [{self: [2, -1]}]", "not a list of sizes"),
        ("samples: [{self: [2.5]}]", "not an integer"),
        ("samples: [{self: [9999, 9999]}]", "more than 1048576 elements"),
        ("samples: [{self: {shap: [2]}}]", "did you mean 'shape'"),
        ("samples: [{self: {shape: [2], dtype: f33}}]", "unknown dtype 'f33'"),
        ("samples: [{self: {shape: [2], range: [2, 1]}}]", "not a range"),
        ("samples: [{self: {shape: [2], stride: [1, 1]}}]", "differ in length"),
        ("samples: [{self: {shape: [2], range: [0, 2], distinct: 1}}]", "has no axis 1"),
        ("samples: [{self: {shape: [3], range: [0, 2], distinct: 0}}]", "3 whole numbers"),
        ("samples: [{self: {values: [0.5], dtype: i32}}]", "i32 cannot hold"),
        ("examples: [{self: [1]}]", "'expect' is missing"),
        ("examples: [{expect: [1]}]", "lacks 'self'"),
        ("examples: [{self: [[1], [1, 2]], expect: 1}]", "rows differ"),
        ("examples: [{self: [1], expect: [one]}]", "'one' is not a number"),
    ],
)
def test_a_mistake_is_located(tmp_path, line, cause):
    write_spec(tmp_path, leaky(line))
    with pytest.raises(InvalidSpecsError, match=f"(?s)topic.yaml:7: error: .*{cause}"):
        generate(tmp_path)


def test_a_signature_with_no_case_fails_generation(tmp_path):
    lines = ("dtypes: floating", "check: {mode != 'x': bad}", "expr: self")
    write_spec(tmp_path, own(*lines, signature="(Tensor self, str mode) -> Tensor"))
    with pytest.raises(InvalidSpecsError, match=r"topic\.yaml:4: error: ops\.f has no test case"):
        generate(tmp_path)


def test_samples_reach_each_binding_under_its_own_names(shipped):
    assert any(case.call.get("dim") == -1 for case in shipped["aten.cat.default"].cases)
    assert all("x" in case.call and "dim" not in case.call for case in shipped["phi.concat"].cases)


def test_cases_follow_the_entry(shipped):
    assert {case.call["condition"].dtype for case in shipped["aten.where.self"].cases} == {"bool"}
    modes = {case.call["rounding_mode"] for case in shipped["aten.div.Tensor_mode"].cases}
    assert modes == {None, "trunc", "floor"}
    assert shipped["aten.empty.memory_format"].values is Values.UNSPECIFIED
    assert shipped["aten.slice.Tensor"].values is Values.VIEWED


def test_missing_and_stale_recordings_are_found(tmp_path):
    specs, recorded = tmp_path / "specs", tmp_path / "tests" / "recorded"
    recorded.mkdir(parents=True)
    relu = (
        "- op: relu\n  dtypes: [integer, floating]\n  expr: max(self, 0)\n  aten: [relu.default]\n"
    )

    def unrecorded(entry):
        write_spec(specs, entry)
        return unrecorded_entries(load(specs), specs)

    assert unrecorded(relu) == ["relu"]
    assert unrecorded(relu + "  examples: [{self: [-1], expect: [0]}]\n") == []
    shutil.copy(RECORDED_DIRECTORY / "aten.relu.default.yaml", recorded)
    assert unrecorded(relu) == []
    assert unrecorded(relu + "  samples: [{self: [11]}]\n") == ["relu"]


def test_recordings_keep_within_their_share_of_5_mb_for_700_operators(shipped):
    files = list(RECORDED_DIRECTORY.iterdir())
    assert {path.name for path in files} <= {recording_path(s).name for s in shipped.values()}
    entries = {suite.entry for suite in shipped.values()}
    assert sum(path.stat().st_size for path in files) <= len(entries) * 5_000_000 // 700


def test_draws_the_published_splitmix64_sequence():
    values = tensor_values(Tensor((2,), range=(0, 2.0**53)), "f64", seed=0)
    assert values == [0xE220A8397B1DCDAF >> 11, 0x6E789E6AA1B965F4 >> 11]


@pytest.mark.parametrize("width", range(1, 13))
def test_distinct_values_do_not_repeat_along_their_axis(width):
    tensor = Tensor((width, 3), range=(-2, width - 2), distinct=0)
    values = tensor_values(tensor, "i64", seed=width)
    for column in range(3):
        assert sorted(values[column::3]) == list(range(-2, width - 2))


@pytest.mark.torch
def test_a_recording_does_not_depend_on_the_expression(tmp_path):
    pytest.importorskip("torch")
    recordings = []
    for entry in (HARDSHRINK, HARDSHRINK.replace("<=", ">")):
        write_spec(tmp_path, entry)
        recordings.append(record(suites_of(tmp_path)["aten.hardshrink.default"]))
    assert recordings[0] == recordings[1]
    assert ": raises\n" in recordings[0] and ": [bf16 2x3x2 c " in recordings[0]


# These involve no sums or library functions, so every CPU gives the same bits.
@pytest.mark.parametrize(
    "name",
    [
        pytest.param("aten.mul.Tensor", marks=pytest.mark.torch),
        pytest.param("aten.cat.default", marks=pytest.mark.torch),
        pytest.param("phi.add", marks=pytest.mark.paddle),
    ],
)
def test_recording_again_gives_the_committed_file(shipped, name):
    pytest.importorskip("paddle" if name.startswith("phi.") else "torch")
    assert record(shipped[name]) == recording_path(shipped[name]).read_text()
