"""The generated operator reference and coverage table."""

import pytest

from codegen.__main__ import main
from codegen.catalog import load_catalog
from codegen.coverage import measure_coverage
from tests.codegen.support import load, write_spec

ENTRIES = """
- op: relu
  doc: Zeroes the negative elements.
  dtypes: [integer, f32]
  expr: max(self, 0)
  aten: [relu.default]
  phi: {relu: {self: x}}
- op: tanh
  dtypes: floating
  expr: tanh(self)
  aten: [tanh.default]
  phi: {tanh: {self: x, with: {refuses: a | b}}}
"""


@pytest.fixture
def specs(tmp_path):
    write_spec(tmp_path / "specs", ENTRIES, "pointwise/some")
    return tmp_path / "specs"


@pytest.fixture
def run(specs, tmp_path):
    folders = {"specs": specs, "output": tmp_path / "out", "reference": tmp_path / "docs"}
    return lambda *more: main([*(f"--{key}={path}" for key, path in folders.items()), *more])


def test_each_name_is_implemented_partial_or_missing(specs):
    coverage = measure_coverage(load(specs), load_catalog())
    totals = {tally.label: tally for tally in coverage.totals}
    expected = ("aten.relu.default", "aten.relu_.default", "aten.tanh.default")
    assert totals["aten"].implemented == expected
    assert totals["aten"].partial == ()
    assert len(totals["aten: the target list"].missing) == 244 - 3
    assert (totals["phi"].implemented, totals["phi"].partial) == (("phi.relu",), ("phi.tanh",))
    assert totals["legacy"].partial == ("legacy.tanh",)
    for catalogue, families in coverage.families.items():
        missing = sorted(name for family in families for name in family.missing)
        assert tuple(missing) == totals[catalogue].missing


def test_the_pages_give_declarations_names_and_refusals(run, tmp_path):
    assert run() == 0
    page = (tmp_path / "docs/pointwise.md").read_text()
    assert "## relu\n\nZeroes the negative elements.\n\n```cpp\nTensor relu(const Tensor& s" in page
    assert "| `phi.relu` | `legacy.relu` | integer, f32 |" in page
    assert "`phi.tanh` refuses a | b." in page
    assert "| `phi.tanh` | a \\| b |" in (tmp_path / "docs/coverage.md").read_text()
    assert "(pointwise.md#tanh)" in (tmp_path / "docs/README.md").read_text()


def test_check_finds_a_stale_page(run, tmp_path, capsys):
    assert run() == run("--check") == 0
    (tmp_path / "docs/coverage.md").unlink()
    assert run("--check") == 1
    assert "out of date: coverage.md" in capsys.readouterr().err
