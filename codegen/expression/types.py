"""Which host types convert to which, and how signatures' types and defaults enter the IR."""

from __future__ import annotations

from codegen import catalog
from codegen.catalog import Kind
from codegen.expression import ir
from codegen.expression.ir import Expr, Type

NUMERIC = (ir.BOOL, ir.INT, ir.FLOAT, ir.SCALAR)

_SINGLE = {
    Kind.TENSOR: ir.TENSOR,
    Kind.SCALAR: ir.SCALAR,
    Kind.INTEGER: ir.INT,
    Kind.FLOATING: ir.FLOAT,
    Kind.BOOLEAN: ir.BOOL,
    Kind.STRING: ir.STRING,
    Kind.DTYPE: ir.DTYPE,
    Kind.DEVICE: ir.DEVICE,
    Kind.MEMORY_FORMAT: ir.MEMORY_FORMAT,
    Kind.GENERATOR: ir.GENERATOR,
}
_LISTS = {
    each.element: each
    for each in (
        ir.INTS,
        ir.FLOATS,
        ir.BOOLS,
        ir.SCALARS,
        ir.STRINGS,
        ir.TENSORS,
        ir.OPTIONAL_TENSORS,
    )
}
_LITERALS: dict[type, Type] = {bool: ir.BOOL, int: ir.INT, float: ir.FLOAT, str: ir.STRING}


def type_of(declared: catalog.Type) -> Type | None:
    """None for a type that the generator does not handle."""
    found = _SINGLE.get(declared.kind)
    if found and declared.is_list:
        found = _LISTS.get(found.optional if declared.has_optional_elements else found)
    return found.optional if found and declared.is_optional else found


def literal(value: bool | int | float | str | None) -> ir.Literal:
    return ir.NOTHING if value is None else ir.Literal(_LITERALS[type(value)], value)


def constant(value: catalog.Constant, target: Type) -> Expr:
    """A default that the catalogue has checked against its type."""
    if value is None:
        return ir.Convert(target, ir.NOTHING)
    if target.is_optional:
        return ir.Convert(target, constant(value, target.required))
    if isinstance(value, tuple) or target.element:
        items = value if isinstance(value, tuple) else (value,)
        return ir.Construct(
            target, tuple(constant(item, target.element or target) for item in items)
        )
    if target == ir.SCALAR:
        return ir.Convert(target, literal(value))
    return ir.Literal(target, float(value) if target == ir.FLOAT else value)


def coerce(value: Expr, target: Type) -> Expr | None:
    """`value` as a `target`, where nothing is lost."""
    if value.type == target:
        return value
    if target.is_optional:
        inner = value if value.type == ir.NONE else coerce(value, target.required)
        return ir.Convert(target, inner) if inner else None
    if target == ir.FLOAT and value.type == ir.INT:
        if isinstance(value, ir.Literal) and isinstance(value.value, int):
            return ir.Literal(target, float(value.value))
        return ir.Convert(target, value)
    if target == ir.SCALAR and value.type in NUMERIC:
        return ir.Convert(target, value)
    if target == ir.OPERAND and value.type in (ir.TENSOR, *NUMERIC):
        return ir.as_operand(value, "a value")
    if isinstance(value, ir.Construct) and value.type in (ir.INTS, ir.FLOATS) and target.element:
        items = tuple(filter(None, (coerce(item, target.element) for item in value.elements)))
        return ir.Construct(target, items) if len(items) == len(value.elements) else None
    if target == ir.OPTIONAL_TENSORS and value.type == ir.TENSORS:
        return ir.Call(target, "host::as_optionals", (value,))
    return None


def join(first: Type, second: Type) -> Type | None:
    """The narrowest type that both convert to."""
    if first == second:
        return first
    if ir.NONE in (first, second):
        return (second if first == ir.NONE else first).optional
    if first.is_optional or second.is_optional:
        # One optional does not convert to another, so only a plain side may widen.
        inner = join(first.required, second.required)
        keeps = all(each.required == inner for each in (first, second) if each.is_optional)
        return inner.optional if inner and keeps else None
    if {first, second} == {ir.INT, ir.FLOAT}:
        return ir.FLOAT
    if first in NUMERIC and second in NUMERIC:
        return ir.SCALAR
    return ir.OPERAND if {first, second} <= {ir.TENSOR, ir.OPERAND, *NUMERIC} else None


def as_float(value: Expr) -> Expr:
    """A Scalar's value as a float; anything else unchanged."""
    return ir.Member(ir.FLOAT, value, "to<double>", ()) if value.type == ir.SCALAR else value


def value_or(optional: Expr, fallback: Expr) -> Expr:
    """Both have one type, but for being optional."""
    if not optional.type.is_optional:
        return optional
    return ir.Member(optional.type.required, optional, "value_or", (fallback,))
