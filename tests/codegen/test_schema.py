"""The JSON Schema takes what the generator takes, and refuses mistakes of structure as it does."""

import json

import jsonschema
import pytest
import yaml

from codegen.entries import ENTRY_KEYS
from codegen.families import SKELETONS
from codegen.schema import spec_schema
from tests.codegen.support import HEADER, ROOT, errors_of, own

SCHEMA = json.loads((ROOT / "generated/spec.schema.json").read_text())
FOLDERS = ("specs", "examples", "tests/codegen/own_specs", "tests/package/own")
SPECS = sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.yaml"))
FLOATING = "dtypes: floating"


def mistakes(text, schema=SCHEMA):
    document = json.loads(
        json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    )
    return [error.message for error in jsonschema.Draft7Validator(schema).iter_errors(document)]


def test_it_is_a_schema_with_every_key():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    assert SCHEMA["definitions"]["entry"]["properties"].keys() == ENTRY_KEYS


def test_every_spec_is_valid():
    assert len(SPECS) > 90
    assert {str(path): found for path in SPECS if (found := mistakes(path.read_text()))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "operators: []",
        "version: 2\noperators: []",
        "version: 1\noperators: {}",
        "version: 1\noperators: []\nother: 1",
        HEADER + "- {signature: f() -> Tensor, compose: 1}",
        HEADER + "- {op: f, dtypes: floating, expr: self}",
        HEADER + own(FLOATING, "expr: self", op="F"),
        HEADER + own(FLOATING, "expr: self", "aten: relu.default"),
        HEADER + own(FLOATING, "expr: self", "dtype: f32"),
        HEADER + own("dtypes: [float]", "expr: self"),
        HEADER + own("expr: self"),
        HEADER + own(FLOATING),
        HEADER + own(FLOATING, "expr: self", "reduce: sum"),
        HEADER + own(FLOATING, "reduce: {combine: sum, axis: 0}"),
        HEADER + own(FLOATING, "reduce: sum", "casting: exact"),
        HEADER + own(FLOATING, "expr: self", "check: [a]"),
        HEADER + own(FLOATING, "expr: self", "switch: self"),
        HEADER + own(FLOATING, "switch: self", "cases: {a: {expr: self, doc: x}}"),
        HEADER + "- {op: f, dtypes: f32, expr: self, aten: {relu.default: {with: {nope: 1}}}}",
    ],
)
def test_both_refuse(text, tmp_path):
    assert mistakes(text)
    (tmp_path / "own").mkdir()
    (tmp_path / "own/topic.yaml").write_text(text)
    assert errors_of(tmp_path)


def test_it_follows_a_new_key(monkeypatch):
    text = HEADER + own(FLOATING, "reduce: {combine: sum, stride: 2}")
    assert mistakes(text, spec_schema())
    reduce = SKELETONS["reduce"]
    monkeypatch.setattr(reduce, "keys", (*reduce.keys, "stride"))
    assert not mistakes(text, spec_schema())
