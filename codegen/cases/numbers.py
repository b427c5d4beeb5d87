"""The cases of operators on plain numbers, such as `aten.add.int`."""

from __future__ import annotations

from itertools import product
from math import inf, nan

from codegen.cases.model import Call, Number, Value
from codegen.catalog import Kind, Signature, Type

# The ordinary values are tried in every combination, and each extreme one beside the first.
_ORDINARY: dict[Kind, tuple[Number, ...]] = {
    Kind.INTEGER: (7, -3, 0, 2),
    Kind.FLOATING: (2.5, -7.0, 0.0, -0.5),
    Kind.SCALAR: (7, -3, 0, 2.5),
    Kind.BOOLEAN: (True, False),
}
_EXTREME: dict[Kind, tuple[Number, ...]] = {
    Kind.INTEGER: (2**31 + 1, 1 - 2**53),
    Kind.FLOATING: (-0.0, 1e15, inf, nan),
    Kind.SCALAR: (-0.5, 2**53 - 1, nan),
    Kind.BOOLEAN: (),
}


def is_on_numbers(signature: Signature) -> bool:
    types = [each.type for each in signature.arguments] + [each.type for each in signature.results]
    return all(type_.kind in _ORDINARY for type_ in types)


def number_calls(signature: Signature) -> list[Call]:
    types = [argument.type for argument in signature.arguments]
    ordinary = [_ordinary(type_) for type_ in types]
    rows = list(product(*ordinary))
    for position, type_ in enumerate(types):
        for value in _extreme(type_):
            rows.append((*rows[0][:position], value, *rows[0][position + 1 :]))
            if len(set(types)) == 1:
                rows.append((value,) * len(types))
    names = [argument.name for argument in signature.arguments]
    return [dict(zip(names, row, strict=True)) for row in rows]


def _ordinary(type_: Type) -> tuple[Value, ...]:
    values = _ORDINARY[type_.kind]
    return (values, (), *((value, value) for value in values)) if type_.is_list else values


def _extreme(type_: Type) -> tuple[Value, ...]:
    values = _EXTREME[type_.kind]
    return tuple((value,) for value in values) if type_.is_list else values
