"""The keys of `update:`, and the kernel functions with headers of their own."""

import re
import textwrap

import pytest

from tests.codegen.support import ROOT, errors_of, files_of, load, own, write_spec

SIGNATURE = "(Tensor(a!) p, Tensor g, Tensor rate, str mode) -> Tensor(a!)"
USES_ALL = "check: {mode == 'a' and rate.rank == g.rank: no}"

MISTAKES = [
    ("{of: p}", "'writes'"),
    ("{writes: {p: p - h}}", "unknown name 'h'"),
    ("{writes: {p: p - g}, scalars: [speed]}", "'speed' is no argument"),
    ("{writes: {p: p - g}, scalars: [mode]}", "cannot take 'mode'"),
    ("{writes: {p: p - g}, scalars: [p]}", "'p' is a scalar"),
    ("{writes: {p: p - g}, skip: g > 0}", "'skip' depends on elements"),
    ("{writes: {p: p - g}, keeps: {g: True}}", "'keeps' cannot name 'g'"),
    ("{writes: {p: p}, steps: {idle: g}}", "'idle' is never used"),
    ("{writes: {p: probability(p)}}", "cannot report"),
    ("{like: other}", "no entry 'other'"),
    ("{like: f_}", "no update of its own"),
]


@pytest.mark.parametrize(("rule", "cause"), MISTAKES)
def test_a_mistake_names_its_cause(tmp_path, rule, cause):
    write_spec(
        tmp_path, own(f"update: {rule}", "dtypes: floating", USES_ALL, op="f_", signature=SIGNATURE)
    )
    assert cause in "".join(map(str, errors_of(tmp_path)))


def test_a_written_scalar_cannot_depend_on_elements(tmp_path):
    signature = "(Tensor(a!) p, Tensor(b!) total) -> (Tensor(a!), Tensor(b!))"
    rule = "update: {scalars: [total], steps: {sum: total + p}, writes: {p: 0, total: sum}}"
    write_spec(tmp_path, own(rule, "dtypes: floating", signature=signature))
    [error] = errors_of(tmp_path)
    assert "'total' depends on elements" in str(error)


def test_a_step_on_lists_shares_the_kernels_of_the_one_that_it_is_like(tmp_path):
    rule = "update: {scalars: [rate], writes: {p: p - rate * g * scale}}"
    single = "(Tensor(a!) p, Tensor g, Tensor rate, float scale) -> Tensor(a!)"
    lists = "(float scale, float[] rate, Tensor[] g, Tensor(a!)[] p) -> Tensor(a!)[]"
    entries = own(rule, "dtypes: floating", op="f_", signature=single)
    entries += own("update: {like: f_}", "dtypes: floating", op="many", signature=lists)
    write_spec(tmp_path, entries)
    [topic] = load(tmp_path).topics
    assert len(topic.functors) == 1


def test_the_manuals_optimizer_writes_two_of_three_lists(tmp_path):
    page = (ROOT / "docs/specs/update.md").read_text(encoding="utf-8")
    write_spec(tmp_path, textwrap.dedent(re.findall(r"```yaml\n(- op.*?)```", page, re.DOTALL)[0]))
    source = " ".join("".join(files_of(tmp_path).values()).split())
    assert ".elements = 3, .scalars = 1, .written_elements = 5," in source


def test_only_a_topic_that_calls_a_special_function_includes_it(tmp_path):
    write_spec(tmp_path, own("expr: digamma(self)", "dtypes: floating"), "own/special")
    write_spec(tmp_path, own("expr: exp(self)", "dtypes: floating", op="g"), "own/plain")
    headers = {topic.name: topic.functor_headers for topic in load(tmp_path).topics}
    assert headers == {"plain": [], "special": ["kernels/math/gamma.h"]}


def test_a_shift_is_not_for_floats(tmp_path):
    write_spec(tmp_path, own("expr: shift_left(self, 1)", "dtypes: floating"))
    [error] = errors_of(tmp_path)
    assert "shift_left is not for f16" in str(error)


def test_a_let_among_the_operands_must_be_a_tensor(tmp_path):
    keys = ("let: {n: self.numel}", "operands: [n]", "expr: self * n", "dtypes: floating")
    write_spec(tmp_path, own(*keys))
    [error] = errors_of(tmp_path)
    assert "'n' is int, not a tensor" in str(error)
