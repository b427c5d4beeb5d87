"""scripts/catalog."""

import pytest
import yaml

from codegen.catalog import load_catalog
from codegen.catalog.__main__ import main
from codegen.catalog.starter import starting_entry
from tests.codegen.support import errors_of, load, write_spec

CATALOG = load_catalog()


def test_every_name_with_a_signature_has_a_starting_entry():
    for name in filter(CATALOG.find, CATALOG.names()):
        [entry] = yaml.safe_load(starting_entry(CATALOG, name))
        namespace = "aten" if name.startswith("aten.") else "phi"
        assert not CATALOG.find(f"{namespace}.{entry[namespace][0]}").outs


@pytest.mark.parametrize(
    ("name", "binding"),
    [
        ("aten.add_.Tensor", "aten: [add.Tensor]"),
        ("aten.mean.out", "aten: [mean.dim]"),
        ("aten.sum.SymInt", "aten: [sum.dim_IntList]"),
        ("legacy.sum", "phi: [add_n]"),
    ],
)
def test_a_derived_name_gives_the_binding_that_it_comes_from(name, binding):
    assert binding in starting_entry(CATALOG, name)


def test_a_starting_entry_lacks_only_its_computation(tmp_path):
    entry = starting_entry(CATALOG, "aten.hardshrink.default")
    write_spec(tmp_path, entry)
    assert "is empty" in str(errors_of(tmp_path)[0])
    write_spec(tmp_path, entry.replace("expr:", "expr: where(abs(self) <= lambd, 0, self)"))
    assert "aten.hardshrink.out" in [operator.name for operator in load(tmp_path).operators]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["entry", "aten.relu"], "try aten.relu.default"),
        (["entry", "legacy.add_grad_nothing"], "not in the catalogue"),
        (["entry", "legacy.fc"], "op_info has no signature"),
        (["check", "--specs", "no/such/folder"], "not a folder"),
    ],
)
def test_bad_requests_are_explained(capsys, arguments, message):
    assert main(arguments) == 1
    assert message in capsys.readouterr().err


def test_check_passes_the_shipped_specs(capsys):
    assert main(["check"]) == 0
    assert "of 552 phi" in capsys.readouterr().out


def test_check_locates_a_binding_that_is_not_catalogued(tmp_path, capsys):
    write_spec(tmp_path, "- op: f\n  dtypes: floating\n  expr: self\n  aten: [relu.Tensor]\n")
    assert main(["check", "--specs", str(tmp_path)]) == 1
    assert (
        "topic.yaml:6: error: aten.relu.Tensor is not in the catalogue" in capsys.readouterr().err
    )
