"""What the names in a host expression stand for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from codegen.expression import ir, types
from codegen.expression.host_functions import CONSTANTS
from codegen.expression.ir import Expr
from codegen.expression.syntax import spelled
from codegen.model import Declaration, Parameter


@dataclass(frozen=True)
class Callee:
    """An operator that expressions can call."""

    declaration: Declaration
    entry: str
    topic: str


@dataclass(frozen=True)
class HostFunction:
    """One overload of a C++ function that a family offers to host expressions."""

    name: str
    parameters: tuple[ir.Type, ...]
    result: ir.Type
    cpp: str
    """Its name as seen from namespace `ops`."""
    header: str
    is_hand_written: bool = False
    """Whether it is a kernel that serves one operator, which then counts as hand-written."""


@dataclass(frozen=True)
class Scope:
    values: Mapping[str, Callable[[], Expr]]
    """Asked only when an expression uses the name, so that unused ones cost no code."""
    operators: Mapping[str, Sequence[Callee]]
    called: list[Callee]
    constants: Mapping[str, Expr] = field(default_factory=lambda: CONSTANTS)
    """Unlike `values`, a spec may hide these with its own names."""
    functions: Sequence[HostFunction] = ()
    headers: set[str] = field(default_factory=set)
    """Those that the entry's code needs so far."""
    helpers: set[str] = field(default_factory=set)
    """The `functions` that it calls."""

    def with_values(self, values: Mapping[str, Expr]) -> Scope:
        added = {name: fixed(value) for name, value in values.items()}
        return replace(self, values={**self.values, **added})

    def call_operator(
        self, name: str, positional: Sequence[Expr], keywords: Mapping[str, Expr]
    ) -> Expr | None:
        """Takes the first overload that fits; numbers stand for tensors only when none does."""
        if not keywords and (call := self._call_function(name, positional)):
            return call
        for wrap_numbers in (False, True):
            for callee in self.operators.get(name, ()):
                declaration = callee.declaration
                values = _match(declaration.parameters, positional, keywords, wrap_numbers)
                if values is not None:
                    self.called.append(callee)
                    return ir.Call(declaration.result, declaration.qualified_name, values)
        return None

    def _call_function(self, name: str, given: Sequence[Expr]) -> Expr | None:
        for function in self.functions:
            if function.name == name and len(function.parameters) == len(given):
                values = tuple(filter(None, map(types.coerce, given, function.parameters)))
                if len(values) == len(given):
                    self.headers.add(function.header)
                    self.helpers.add(function.name)
                    return ir.Call(function.result, function.cpp, values)
        return None


def fixed(value: Expr) -> Callable[[], Expr]:
    return lambda: value


def pack(parameter: Parameter, values: Sequence[Expr]) -> Expr:
    """A C++ argument from the values of the signature's arguments that it stands for."""
    if parameter.variable.type == ir.OPTIONS:
        return ir.Construct(ir.OPTIONS, tuple(values))
    return values[0]


def _match(
    parameters: Sequence[Parameter],
    positional: Sequence[Expr],
    keywords: Mapping[str, Expr],
    wrap_numbers: bool,
) -> tuple[Expr, ...] | None:
    arguments = [argument for parameter in parameters for argument in parameter.arguments]
    by_position = [spelled(argument.name) for argument in arguments if not argument.keyword_only]
    given = dict(zip(by_position, positional, strict=False))
    if len(given) < len(positional) or given.keys() & keywords.keys():
        return None
    given.update(keywords)
    values: dict[str, Expr] = {}
    for argument in arguments:
        target = types.type_of(argument.type) or ir.VOID
        value = given.pop(spelled(argument.name), None)
        if value is None and argument.has_default:
            value = types.constant(argument.default, target)
        elif value and value.type == ir.INT and argument.type.list_size == 1:
            value = ir.Construct(ir.INTS, (value,))
        elif value and wrap_numbers and target == ir.TENSOR and value.type != target:
            operand = types.coerce(value, ir.OPERAND)
            value = operand and ir.Call(target, "host::as_tensor", (operand,))
        converted = value and types.coerce(value, target)
        if converted is None:
            return None
        values[argument.name] = converted
    if given:
        return None
    return tuple(pack(each, [values[a.name] for a in each.arguments]) for each in parameters)
