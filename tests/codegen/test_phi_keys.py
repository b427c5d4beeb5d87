"""The keys that only `phi` bindings have."""

import pytest

from codegen.cases.suites import plan_suites
from codegen.diagnostics import Diagnostics
from tests.codegen.support import errors_of, files_of, load, write_spec

STEP = """
- op: step
  dtypes: floating
  expr: {next: param - learning_rate * grad, master: master_param - grad}
  phi:
    sgd_:
      optional: [master_param]
      in_place: {param_out: param, master_param_out: master_param}
      ignore: [multi_precision]
"""

HUBER = """
- op: maximum
  dtypes: floating
  expr: max(self, other)
  aten: [maximum.default]
  samples: [{self: [3], other: [3]}]
  phi:
    huber_loss:
      self: input
      other: label
      returns: [out, None]
      with: {check: {delta > 0: delta must be positive}}
      samples: [{input: [7], label: [7], delta: 0.1}]
"""


def generated(tmp_path, entries):
    write_spec(tmp_path, entries)
    return {name: " ".join(text.split()) for name, text in files_of(tmp_path).items()}


def test_in_place_results_are_written_straight_into_their_inputs(tmp_path):
    files = generated(tmp_path, STEP)
    header, source = files["include/ops/own/topic.h"], files["src/own/topic.cpp"]
    assert "struct SgdResult { Tensor param_out; Tensor master_param_out; };" in header
    assert "const std::optional<Tensor>& master_param = std::nullopt" in header
    assert 'kernels::Output result0{host::written_output("param", param)};' in source
    assert "return {param, host::as_result(master_param)};" in source
    assert '{{"param_out", 0}, {"master_param_out", 3}}' in files["src/own/topic_by_name.cpp"]


def test_a_binding_adds_results_and_checks_to_the_same_kernel(tmp_path):
    source = generated(tmp_path, HUBER)["src/own/topic.cpp"]
    assert "return {result.tensor, Tensor{}};" in source
    assert "host::single_precision(delta)" in source
    assert len(load(tmp_path).topics[0].functors) == 1


def test_a_bindings_samples_replace_those_of_its_entry(tmp_path):
    write_spec(tmp_path, HUBER)
    aten, phi = plan_suites(load(tmp_path), Diagnostics())["own/topic"]
    assert any("input: !T [7], label: !T [7], delta: 0.1" in case.text for case in phi.cases)
    assert not any("!T [7]" in case.text for case in aten.cases)


def test_without_a_signature_the_results_are_the_steps_that_are_returned(tmp_path):
    entry = """
    - op: pair
      dtypes: floating
      expr: {a: x + 1, b: x + 2}
      phi: {accuracy: {returns: [b, a, None], ignore: [indices, label]}}
    """
    source = generated(tmp_path, entry)["src/own/topic.cpp"]
    assert "return {result1.tensor, result0.tensor, Tensor{}};" in source


def test_a_view_is_known_to_share_its_input(tmp_path):
    write_spec(tmp_path, "- {op: flat, view: {shape: shape}, phi: [reshape]}")
    assert [each.results for each in load(tmp_path).operators] == [(("Out", 0),), (("out", 0),)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("optional: [master_param]", "optional: [master]", "there is no parameter 'master'"),
        ("{param_out: param,", "{out: param,", "there is no result 'out'"),
        ("param_out: param,", "param_out: multi_precision,", "there is no tensor"),
        ("ignore:", "view_of: {param_out: grad}\n      ignore:", "'param_out' is listed twice"),
        ("ignore:", "returns: [next]\n      ignore:", "has 2 results, and 'returns' lists 1"),
        ("ignore:", "promotion: loose\n      ignore:", "there is no rule 'loose'"),
        ("ignore:", "promotion: {floating: [grad]}\n      ignore:", "a rule on two tensors"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    write_spec(tmp_path, STEP.replace(old, new))
    assert cause in str(errors_of(tmp_path)[0])


def test_another_number_of_results_needs_returns(tmp_path):
    write_spec(tmp_path, HUBER.replace("      returns: [out, None]\n", ""))
    assert "say what it gives with `returns`" in str(errors_of(tmp_path)[0])
