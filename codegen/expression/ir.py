"""The typed IR that both host and kernel expressions lower to."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, reduce
from typing import Any


@dataclass(frozen=True, eq=False)
class Type:
    name: str
    """As errors and the manual call it."""
    cpp: str
    is_small: bool = False
    """Whether C++ passes it by value."""
    is_optional: bool = False
    element: Type | None = None
    fields: tuple[str, ...] = ()
    """The names of an operator's several results."""
    list_fields: tuple[str, ...] = ()
    """Those of them that are lists of tensors."""
    members: tuple[str, ...] = ()
    """Their names in C++."""

    # A run compares types a million times, and nearly always identity or the name decides.
    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Type) and self.name == other.name and self._key == other._key
        )

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return f"{self.name}?" if self.is_optional else self.name

    def member(self, field: str) -> str:
        return self.members[self.fields.index(field)]

    @cached_property
    def _key(self) -> tuple[object, ...]:
        return tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def optional(self) -> Type:
        return replace(self, is_optional=True)

    @cached_property
    def required(self) -> Type:
        return replace(self, is_optional=False) if self.is_optional else self


NONE = Type("None", "std::nullopt_t", is_small=True)
BOOL = Type("bool", "bool", is_small=True)
INT = Type("int", "std::int64_t", is_small=True)
FLOAT = Type("float", "double", is_small=True)
SCALAR = Type("Scalar", "Scalar")
STRING = Type("str", "std::string_view", is_small=True)
DTYPE = Type("dtype", "DType", is_small=True)
DEVICE = Type("device", "Device", is_small=True)
MEMORY_FORMAT = Type("memory format", "MemoryFormat", is_small=True)
GENERATOR = Type("Generator", "Generator")
TENSOR = Type("Tensor", "Tensor")
SPARSE_COO = Type("sparse tensor", "SparseCoo")
OPERAND = Type("Tensor or number", "kernels::Operand")
OUTPUT = Type("output", "kernels::Output")
BRACED = Type("braces", "")
VOID = Type("nothing", "void")
OPTIONS = Type("options", "TensorOptions")
INTS = Type("int[]", "Dims", element=INT)
FLOATS = Type("float[]", "std::vector<double>", element=FLOAT)
BOOLS = Type("bool[]", "std::vector<bool>", element=BOOL)
SCALARS = Type("Scalar[]", "std::vector<Scalar>", element=SCALAR)
STRINGS = Type("str[]", "std::vector<std::string>", element=STRING)
TENSORS = Type("Tensor[]", "TensorList", is_small=True, element=TENSOR)
OPTIONAL_TENSORS = Type("Tensor?[]", "std::vector<std::optional<Tensor>>", element=TENSOR.optional)

NUMBER = Type("number", "T", is_small=True)
"""In a kernel: its compute type."""
POSITION = Type("index", "std::int64_t", is_small=True)
"""In a kernel: the place that a reduction found."""


@dataclass(frozen=True)
class Expr:
    type: Type


@dataclass(frozen=True)
class Literal(Expr):
    """A dtype, device or memory format is its name."""

    value: bool | int | float | str | None


@dataclass(frozen=True)
class Name(Expr):
    """A C++ variable."""

    name: str


@dataclass(frozen=True)
class DerivedName(Name):
    """One of a class that converts both to and from its type, as `Ints` does with `Dims`."""


@dataclass(frozen=True)
class Call(Expr):
    function: str
    arguments: tuple[Expr, ...]


@dataclass(frozen=True)
class Member(Expr):
    """A field, or with `arguments` a method call."""

    owner: Expr
    name: str
    arguments: tuple[Expr, ...] | None = None


@dataclass(frozen=True)
class Unary(Expr):
    operator: str
    operand: Expr


@dataclass(frozen=True)
class Binary(Expr):
    operator: str
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Conditional(Expr):
    condition: Expr
    then: Expr
    otherwise: Expr


@dataclass(frozen=True)
class Convert(Expr):
    value: Expr


@dataclass(frozen=True)
class Construct(Expr):
    """A list or a struct, from its elements."""

    elements: tuple[Expr, ...]


@dataclass(frozen=True)
class Field(Expr):
    """A designated initialiser."""

    name: str
    value: Expr


@dataclass(frozen=True)
class Lambda(Expr):
    """Its type is its body's."""

    parameter: Name
    body: Expr


NOTHING = Literal(NONE, None)
TRUE = Literal(BOOL, True)
FALSE = Literal(BOOL, False)

_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def parts(value: Expr) -> Iterator[Expr]:
    """The expressions directly inside it."""
    for member in vars(value).values():
        for each in member if isinstance(member, tuple) else (member,):
            if isinstance(each, Expr):
                yield each


def with_parts(value: Expr, change: Callable[[Expr], Expr]) -> Expr:
    members: dict[str, Any] = {}
    for name, member in vars(value).items():
        if isinstance(member, tuple):
            members[name] = tuple(map(change, member))
        elif isinstance(member, Expr):
            members[name] = change(member)
    return replace(value, **members)


def text(value: str) -> Literal:
    return Literal(STRING, value)


def braces(*elements: Expr, **fields: Expr) -> Construct:
    designated = (Field(value.type, name, value) for name, value in fields.items())
    return Construct(BRACED, (*elements, *designated))


def dtype_set(names: tuple[str, ...]) -> Construct:
    return braces(*(Literal(DTYPE, name) for name in names))


def implicit(value: Expr) -> Expr:
    """The value without the conversion that C++ makes anyway where the target's type is known."""
    if isinstance(value, Convert) and (value.type.is_optional or value.type == SCALAR):
        return value.value
    if isinstance(value, Construct) and value.type != TENSORS:
        return Construct(BRACED, value.elements)
    return value


def negated(condition: Expr) -> Expr:
    if isinstance(condition, Literal):
        return Literal(BOOL, not condition.value)
    if isinstance(condition, Unary) and condition.operator == "!":
        return condition.operand
    match condition:
        # With NaN, `a < b` and `a >= b` are both false.
        case Binary(operator=symbol, left=left) if symbol in ("==", "!=") or left.type == INT:
            return replace(condition, operator=_OPPOSITES[symbol])
    return Unary(BOOL, "!", condition)


def chain(operator: str, conditions: Sequence[Expr]) -> Expr:
    return reduce(lambda left, right: Binary(BOOL, operator, left, right), conditions)


def tensor_of(operand: Expr) -> Expr:
    """The tensor inside an operand that is never a number."""
    if isinstance(operand, Construct):
        return operand.elements[-1]
    return Unary(TENSOR, "*", Member(OPERAND, operand, "tensor", ()))


def as_operand(value: Expr, name: str) -> Expr:
    """A tensor or number as a skeleton takes it; errors call it `name` unless it has one."""
    match value:
        case Unary(operand=Member(owner=owner, name="tensor")):
            return owner
    if value.type == OPERAND:
        return value
    if value.type == TENSOR.optional:
        return Call(OPERAND, "host::operand_or_false", (text(name), value))
    number_or_tensor = value if value.type in (TENSOR, SCALAR) else Convert(SCALAR, value)
    return Construct(OPERAND, (text(name), number_or_tensor))
