"""How `row:` sorts its steps into passes, and how it explains mistakes."""

import pytest

from codegen import cpp
from tests.codegen.support import ROOT, errors_of, load, own, write_spec

SIGNATURE = "(Tensor x, Tensor? w, Tensor t, int skip) -> Tensor"
UPDATING = "(Tensor x, Tensor(a!) r) -> Tensor"


def functor_of(specs, *lines, signature="(Tensor x) -> Tensor"):
    write_spec(specs, own("dtypes: floating", *lines, signature=signature))
    [functor] = load(specs).topics[0].functors
    return functor


@pytest.mark.parametrize(
    ("expression", "passes"),
    [
        ("x * count", []),
        ("x / sum(x) + mean(x) + max(x)", [("Sum", "Max")]),
        ("(x - mean(x)) * rsqrt(var(x))", [("Moments",)]),
        ("x / mean((x - mean(x)) ** 2)", [("Sum",), ("Sum",)]),
        ("x - log(sum(exp(x - max(x))))", [("Exponentials<Precision>",)]),
        ("x - log(sum(exp(x - max(-x))))", [("Max",), ("Sum",)]),
        ("x + max(x - min(x - sum(x))) + min(x)", [("Sum", "Min"), ("Min",), ("Max",)]),
    ],
)
def test_totals_take_the_earliest_pass(tmp_path, expression, passes):
    functor = functor_of(tmp_path, f"row: {expression}")
    assert [each.kinds for each in functor.passes] == passes


def test_what_the_row_shares_is_computed_once(tmp_path):
    functor = functor_of(tmp_path, "row: x / sqrt(sum(x)) + log(max(x))")
    [result] = functor.elements.results
    assert cpp.expression(result) == "x * row.inverse1 + row.shared1"


def test_a_product_that_meets_its_own_total_is_rounded_alike(tmp_path):
    functor = functor_of(tmp_path, "row: x * 3 - max(x * 3) + sum(x * x)")
    terms = map(cpp.expression, functor.passes[0].terms.results)
    assert list(terms) == ["rounded_product(x, T(3))", "x * x"]
    assert cpp.expression(functor.elements.results[0]).startswith("rounded_product(x, T(3)) -")


def test_a_result_of_totals_alone_has_one_value_for_the_row(tmp_path):
    form = cpp.expression(functor_of(tmp_path, "row: max(x) - min(x)").form)
    assert form == "{.inputs = 1, .row_outputs = 1, .passes = 1}"


def test_positions_compare_as_integers(tmp_path):
    steps = "  steps: sum(x * value_or(w, 1) if position == t and t != skip else 0)"
    functor = functor_of(tmp_path, "row:", "  indices: [t]", steps, signature=SIGNATURE)
    [term] = functor.passes[0].terms.results
    assert cpp.expression(term).startswith("position == row.t && row.shared1 ?")
    assert cpp.expression(functor.begin[-1].value) == "row.t != hoisted0"
    assert [each.type.cpp for each in functor.parameters] == ["std::int64_t"]


def test_names_that_the_functor_uses_stay_free(tmp_path):
    lines = ("row:", "  totals: sum(row)", "  out: row * totals * begin")
    functor = functor_of(tmp_path, *lines, signature="(Tensor row, float begin) -> Tensor")
    assert cpp.expression(functor.elements.lets[-1].value) == "row_ * row.totals_ * begin_"


MISTAKES = [
    (["row: sun(x)"], "(Tensor x) -> Tensor", "unknown function 'sun'"),
    (["row: sum(x, x)"], "(Tensor x) -> Tensor", "sum got 2 arguments"),
    (["row: {a: sum(x), out: x}"], "(Tensor x) -> Tensor", "'a' is never used"),
    (["row: {steps: x, axis: 1}"], "(Tensor x) -> Tensor", "unknown key 'axis'"),
    (["row: {steps: x, per_row: [x]}"], "(Tensor x) -> Tensor", "no tensor to take the rows"),
    (["row: {steps: x, require: x > 0}"], "(Tensor x) -> Tensor", "one value for the row"),
    (["row: {steps: x, views: {y: '[1]'}}"], "(Tensor x) -> Tensor", "no tensor 'y'"),
    (["row: value_or(x, 1)"], "(Tensor x) -> Tensor", "takes a Tensor?"),
    (["row: x * value_or(w, 1) + value_or(w, 2)"], "(Tensor x, Tensor? w) -> Tensor", "another"),
    (["row: {out: x}", "results: {out: {}, more: {}}"], "(Tensor x) -> Tensor", "expected 1"),
    (["row: {out: x}", "results: {uot: {when: 'True'}}"], "(Tensor x) -> Tensor", "0 steps"),
    (["row: {steps: x * r, updates: {r: sum(x)}}"], UPDATING, "while it is updated"),
    (["row: {steps: x, updates: {r: x}}"], UPDATING, "one value for the row"),
    (["row: x * r"], UPDATING, "'r' cannot be written"),
    (["row: {steps: x, updates: {r: sum(x)}}"], "(Tensor x, Tensor r) -> Tensor", "does not say"),
]


@pytest.mark.parametrize(("lines", "signature", "cause"), MISTAKES)
def test_a_mistake_names_its_cause(tmp_path, lines, signature, cause):
    write_spec(tmp_path, own("dtypes: floating", *lines, signature=signature))
    [error] = errors_of(tmp_path)
    assert cause in str(error)


def test_integer_dtypes_are_refused(tmp_path):
    write_spec(tmp_path, own("dtypes: real", "row: x - max(x)", signature="(Tensor x) -> Tensor"))
    [error] = errors_of(tmp_path)
    assert "only for floating dtypes" in str(error)


def test_the_manual_shows_the_example_that_is_built():
    example = (ROOT / "examples/row_programs/specs/fused/rows.yaml").read_text()
    assert example in (ROOT / "docs/specs/row.md").read_text()


def test_paddles_norms_run_the_kernels_of_atens():
    topics = {topic.path: topic for topic in load(ROOT / "specs").topics}
    assert len(topics["normalization/layer_norm"].functors) == 1
    assert len(topics["normalization/rms_norm"].functors) == 1
    assert sum(each.is_tuned for each in topics["normalization/batch_norm"].functors) == 2
