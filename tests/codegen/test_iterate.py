"""The keys of `iterate:`."""

import pytest

from tests.codegen.support import errors_of, own, write_spec

MISTAKES = [
    ("(Tensor x, int n)", "{start: x, next: previous}", "'times'"),
    ("(Tensor x, int n)", "{times: n, next: previous}", "'start'"),
    ("(Tensor x, int n)", "{times: n, start: x}", "'next'"),
    ("(Tensor x, int n)", "{times: n, start: previous, next: x}", "unknown name 'previous'"),
    ("(Tensor x, int n)", "{times: n, start: x, next: n}", "expected Tensor"),
    ("(Tensor previous)", "{times: 2, start: previous, next: previous}", "is taken"),
]


@pytest.mark.parametrize(("parameters", "keys", "cause"), MISTAKES)
def test_a_mistake_names_its_line_and_cause(tmp_path, parameters, keys, cause):
    write_spec(tmp_path, own(f"iterate: {keys}", signature=f"{parameters} -> Tensor"))
    [error] = errors_of(tmp_path)
    assert error.location.line == 5
    assert cause in str(error)
