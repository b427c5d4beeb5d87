"""A JSON Schema of spec files, from the tables that the generator checks them against.

It knows the keys, where each may stand, and the dtypes. Expressions and signatures are only text
to it: the generator checks those.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from codegen import dtypes, entries
from codegen.families import SKELETONS
from codegen.families.skeleton import Skeleton

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string", "minLength": 1}
# YAML reads `1` and `true` as other types; the generator reads every scalar as text.
_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_ANYTHING: Schema = {}


def schema_text(notice: str) -> str:
    return json.dumps({"$comment": notice, **spec_schema()}, indent=1) + "\n"


def spec_schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Operator specs of libops",
        **_mapping(
            {
                "version": {"enum": [entries.VERSION, str(entries.VERSION)]},
                "operators": {"type": "array", "items": _reference("entry")},
            }
        ),
        "required": ["version", "operators"],
        "definitions": {
            "entry": _entry(),
            "overrides": _keys(entries.OVERRIDABLE_KEYS),
            "dtypes": _one_or_many({"enum": list(dtypes.WORDS)}),
            **{key: _computation(skeleton) for key, skeleton in sorted(SKELETONS.items())},
        },
    }


def _entry() -> Schema:
    return {
        **_keys(entries.ENTRY_KEYS),
        "required": ["op"],
        "oneOf": [_has("signature"), {"anyOf": [_has("aten"), _has("phi")]}],
        "dependencies": {"switch": ["cases"], "cases": ["switch"]},
        # Otherwise a case or a binding may give the computation, or replace its keys.
        "if": {**_has("signature"), "not": _has("cases")},
        "then": {"oneOf": [_computed_by(skeleton) for _, skeleton in sorted(SKELETONS.items())]},
    }


def _computed_by(skeleton: type[Skeleton]) -> Schema:
    """An entry that has this computation, and no key that only others take."""
    needed = ["dtypes"] if skeleton.computes is True else []
    foreign = sorted({*entries.SKELETON_KEYS, *SKELETONS} - {*skeleton.entry_keys, skeleton.key})
    return {
        "required": [skeleton.key, *needed],
        "propertyNames": {"not": {"pattern": f"^({'|'.join(foreign)})$"}},
    }


def _computation(skeleton: type[Skeleton]) -> Schema:
    if not skeleton.keys:  # Its keys are the names of the spec's own steps.
        return {"description": f"Computes with the {skeleton.name} skeleton."}
    return {
        "description": f"Computes with the {skeleton.name} skeleton. "
        f"A value that is no mapping is its `{skeleton.keys[0]}`.",
        "properties": dict.fromkeys(skeleton.keys, _ANYTHING),
        "additionalProperties": False,
    }


def _keys(names: Iterable[str]) -> Schema:
    return _mapping({name: _value_of(name) for name in sorted(names)})


def _value_of(key: str) -> Schema:
    """A key that is not listed here takes anything."""
    if key in SKELETONS or key == "dtypes":
        return _reference(key)
    match key:
        case "op":
            return {"type": "string", "pattern": f"^{entries.OPERATOR_NAME.pattern}$"}
        case "doc" | "switch" | "promote":
            return _TEXT
        case "aten" | "signature":
            return _bindings(entries.BINDING_KEYS)
        case "phi":
            return _bindings(entries.PHI_BINDING_KEYS)
        case "with":
            return _reference("overrides")
        case "cases":
            return {**_mapping_of(_reference("overrides")), "minProperties": 1}
        case "check":
            return _mapping_of(_SCALAR)
        case "let":
            return _mapping_of(_ANYTHING)
        case "refuses":
            return _one_or_many(_TEXT)
        case "samples":
            return _one_or_many({"type": "object"})
        case "examples":
            return _one_or_many({"type": "object", **_has("expect")})
    return _ANYTHING


def _bindings(keys: Iterable[str]) -> Schema:
    """Any other key of a binding is an argument that it supplies."""
    binding = {"type": ["object", "null"], "properties": {key: _value_of(key) for key in keys}}
    return _one_or_many({"anyOf": [_TEXT, _mapping_of(binding)]})


def _mapping(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _mapping_of(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _has(key: str) -> Schema:
    return {"required": [key]}


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
