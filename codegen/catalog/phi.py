"""Reading Paddle's signatures, which are C++ fragments."""

from __future__ import annotations

import re
from dataclasses import replace

from codegen.catalog.literals import (
    Symbols,
    check_distinct_names,
    read_default,
    split_outside_brackets,
)
from codegen.catalog.signature import Argument, Kind, Result, Signature, SignatureError, Type

_KINDS = {
    "Tensor": Kind.TENSOR,
    "Scalar": Kind.SCALAR,
    "int": Kind.INTEGER,
    "int64_t": Kind.INTEGER,
    "IntArray": Kind.INTEGER,
    "float": Kind.FLOATING,
    "double": Kind.FLOATING,
    "bool": Kind.BOOLEAN,
    "str": Kind.STRING,
    "DataType": Kind.DTYPE,
    "Place": Kind.DEVICE,
    "Scalar(double)": Kind.SCALAR,
    # Paddle converts these to the inner type on entry.
    "Scalar(int)": Kind.INTEGER,
    "Scalar(int64_t)": Kind.INTEGER,
    "Scalar(float)": Kind.FLOATING,
}

_TRUTH = {"true": True, "false": False}
_SYMBOLS: Symbols = {
    Kind.BOOLEAN: _TRUTH,
    Kind.SCALAR: _TRUTH,
    Kind.INTEGER: {"INT64_MAX": 2**63 - 1},
    Kind.DTYPE: {
        "DataType::UNDEFINED": None,
        "DataType::UINT8": "u8",
        "DataType::INT32": "i32",
        "DataType::INT64": "i64",
        "DataType::FLOAT32": "f32",
    },
    Kind.DEVICE: {"{}": None, "CPUPlace()": "cpu"},
}

_ARGUMENT = re.compile(r"(\w+(?:\(\w+\))?)(\[\])?\s+(\w+)(?:\s*=\s*(.+))?")
_RESULT = re.compile(r"Tensor(\[\])?\s*(?:\((\w+)\))?\s*(?:\{.*\})?")


def parse_phi_signature(name: str, arguments: str, results: str) -> Signature:
    """Reads the `args` and `output` of one op_info entry, or raises SignatureError."""
    parsed = tuple(_parse_argument(item) for item in split_outside_brackets(arguments))
    check_distinct_names(parsed)
    return Signature(
        namespace="phi",
        base=name,
        overload=None,
        arguments=parsed,
        results=tuple(_parse_result(item) for item in split_outside_brackets(results)),
        text=f"{name}({arguments.strip()}) -> {results.strip()}",
    )


def _parse_argument(text: str) -> Argument:
    found = _ARGUMENT.fullmatch(text)
    if found is None or found[1] not in _KINDS:
        raise SignatureError(f"'{text}' is not a Paddle type followed by a name")
    element, brackets, name, default_text = found.groups()
    is_list = brackets is not None or element == "IntArray"
    list_size = int(element == "IntArray")
    type_ = Type(_KINDS[element], is_list, list_size, spelling=element + (brackets or ""))
    if default_text is None:
        return Argument(name, type_)
    default = read_default(default_text, type_, _SYMBOLS)
    return Argument(name, replace(type_, is_optional=default is None), True, default)


def _parse_result(text: str) -> Result:
    found = _RESULT.fullmatch(text)
    if found is None:
        raise SignatureError(f"'{text}' is not a Paddle output")
    spelling = "Tensor" + (found[1] or "")
    return Result(found[2], Type(Kind.TENSOR, is_list=found[1] is not None, spelling=spelling))
