"""Lowering of the expressions that run per element.

An expression is checked once for the floating dtypes and once for the others, so a mistake for
any of them is found here and never by a C++ compiler.
"""

from __future__ import annotations

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from codegen import dtypes
from codegen.cpp import identifier
from codegen.diagnostics import Diagnostics, SpecError, suggest
from codegen.dtypes import DTypes
from codegen.expression import host_functions, ir
from codegen.expression.host import lower_host
from codegen.expression.ir import BOOL, NUMBER, Expr
from codegen.expression.kernel_functions import FUNCTIONS, OPERATOR_FUNCTIONS
from codegen.expression.scope import Scope
from codegen.expression.steps import Steps
from codegen.expression.syntax import SYMBOLS, Source, comparisons, names_in
from codegen.model import Let, Program

_FAULT = ir.Name(ir.VOID, "fault")
_FOLDED: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}
_PROMOTION_HINT = (
    "add `promote: floating` with `dtypes: floating`, or write `a if working.is_floating else b`"
)

OwnFunction = Callable[[Source, Sequence[Expr]], Expr]


@dataclass
class Kernel:
    """What the expressions of one functor share."""

    scope: Scope
    dtypes: DTypes
    diagnostics: Diagnostics
    is_index_rule: bool = False
    """Its numbers are coordinates, and all that does not depend on them moves to the host."""
    can_fault: bool = True
    may_fault: bool = False
    parameters: dict[Expr, ir.Name] = field(default_factory=dict)
    """Each host value, and the functor's member that it becomes."""
    own_functions: Mapping[tuple[str, int], OwnFunction] = field(default_factory=dict)
    """Those that only this kind of computation has, by name and number of arguments."""
    has_positions: bool = False
    """Whether positions are operands: they compare exactly, and are numbers otherwise."""

    def lower(
        self,
        steps: Steps,
        inputs: Mapping[str, Expr],
        values: Mapping[str, Expr] | None = None,
    ) -> tuple[Program, ...]:
        """One program, or where they differ one for floating types and one for integers.

        `inputs` are copied to variables; `values` are used as they are, and steps may hide them.
        """
        for step in steps.steps:
            step.check_name(self.scope.values)
        kinds = (dtypes.FLOATING, dtypes.BOOL + dtypes.INTEGER)
        groups = filter(None, (dtypes.intersection(self.dtypes, kind) for kind in kinds))
        branches = [_Branch(self, group, steps, inputs, values or {}) for group in groups]
        programs = tuple(dict.fromkeys(branch.program() for branch in branches))
        for position, step in enumerate(steps.steps):
            if not any(position in branch.lowered for branch in branches):
                raise step.unused()
        return programs

    def parameter(self, value: Expr, tree: ast.expr) -> ir.Name:
        if value not in self.parameters:
            name = identifier(tree.id) if isinstance(tree, ast.Name) else ""
            name = name or f"hoisted{len(self.parameters)}"
            self.parameters[value] = ir.Name(BOOL if value.type == BOOL else NUMBER, name)
        return self.parameters[value]


def as_number(value: Expr) -> Expr:
    if isinstance(value, ir.Literal) and value.type == BOOL:
        return ir.Literal(NUMBER, int(bool(value.value)))
    return value if value.type == NUMBER else ir.Convert(NUMBER, value)


def as_bool(value: Expr) -> Expr:
    return value if value.type == BOOL else ir.Binary(BOOL, "!=", value, ir.Literal(value.type, 0))


def is_none_test(tree: ast.AST) -> bool:
    """`x is None` asks about a whole tensor, not about its element."""
    return isinstance(tree, ast.Compare) and isinstance(tree.ops[0], ast.Is | ast.IsNot)


class _Branch:
    """The steps as the dtypes of one kind see them. A step is lowered when first needed."""

    def __init__(
        self,
        kernel: Kernel,
        group: DTypes,
        steps: Steps,
        inputs: Mapping[str, Expr],
        values: Mapping[str, Expr],
    ) -> None:
        self.kernel = kernel
        self.dtypes = group
        self.is_floating = group[0] in dtypes.FLOATING
        self.lowered: dict[int, Expr] = {}
        self._steps = steps
        self._inputs = inputs
        self._values = values
        self._used_inputs: set[str] = set()

    def program(self) -> Program:
        try:
            results = tuple(map(self._step, self._steps.outputs))
        except SpecError:
            self._report_other_steps()
            raise
        lets = [
            Let(ir.Name(value.type, identifier(name)), value)
            for name, value in self._inputs.items()
            if name in self._used_inputs
        ]
        for position, value in sorted(self.lowered.items()):
            if name := self._steps.steps[position].name:
                lets.append(Let(ir.Name(value.type, identifier(name)), value))
        return Program(tuple(lets), results)

    def names_before(self, position: int) -> set[str]:
        earlier = (step.name for step in self._steps.steps[:position] if step.name)
        return {*self._inputs, *self._values, *earlier}

    def value(self, name: str, position: int) -> Expr:
        for earlier, step in enumerate(self._steps.steps[:position]):
            if step.name == name:
                return self._step(earlier)
        if name in self._values:
            return self._values[name]
        self._used_inputs.add(name)
        return ir.Name(self._inputs[name].type, identifier(name))

    def _step(self, position: int) -> Expr:
        step = self._steps.steps[position]
        if position not in self.lowered:
            self.lowered[position] = _Lowering(self, position, step.source).lower(step.source.tree)
        value = self.lowered[position]
        return ir.Name(value.type, identifier(step.name)) if step.name else value

    def _report_other_steps(self) -> None:
        for position in range(len(self._steps.steps)):
            with self.kernel.diagnostics.collect():
                self._step(position)


class _Lowering:
    def __init__(self, branch: _Branch, position: int, source: Source) -> None:
        self._branch = branch
        self._kernel = branch.kernel
        self._position = position
        self._source = source
        self._elements = branch.names_before(position)

    def lower(self, tree: ast.expr) -> Expr:
        if (known := self._known_kind(tree)) is not None:
            return known
        if self._belongs_to_host(tree):
            return self._hoist(tree)
        match tree:
            case ast.Name():
                return self._branch.value(tree.id, self._position)
            case ast.UnaryOp():
                return self._unary(tree)
            case ast.BinOp() if type(tree.op) in SYMBOLS:
                return self._binary(tree, SYMBOLS[type(tree.op)])
            case ast.BoolOp():
                return ir.chain(
                    SYMBOLS[type(tree.op)], [as_bool(self.lower(v)) for v in tree.values]
                )
            case ast.Compare() if all(type(op) in SYMBOLS for op in tree.ops):
                tests = [
                    ir.Binary(BOOL, SYMBOLS[type(op)], *self._compared(left, right))
                    for left, op, right in comparisons(tree)
                ]
                return ir.chain("&&", tests)
            case ast.IfExp():
                return self._choose(tree.test, tree.body, tree.orelse)
            case ast.Call(func=ast.Name(id="where"), args=[test, then, otherwise], keywords=[]):
                return self._choose(test, then, otherwise)
            case ast.Call(keywords=[]):
                return self._call(tree, ast.unparse(tree.func), tree.args)
        raise self._error(
            tree, "kernel expressions do not have this", "docs/specs.md lists what is"
        )

    def _error(self, tree: ast.AST, cause: str, hint: str) -> SpecError:
        return self._source.error(tree, cause, hint)

    def _not_for_integers(self, tree: ast.AST, what: str, hint: str = _PROMOTION_HINT) -> SpecError:
        if self._kernel.is_index_rule:
            return self._error(tree, f"{what} is not for coordinates", "use // and integers")
        return self._error(tree, f"{what} is not for {', '.join(self._branch.dtypes)}", hint)

    def _known_kind(self, tree: ast.expr) -> Expr | None:
        """`working.is_floating` and the like, where all of this branch's dtypes agree."""
        match tree:
            case ast.Attribute(value=ast.Name(id="working"), attr=kind):
                members = host_functions.KINDS.get(kind)
                if members and not self._kernel.is_index_rule:
                    answers = {dtype in members for dtype in self._branch.dtypes}
                    return ir.Literal(BOOL, answers.pop()) if len(answers) == 1 else None
        return None

    def _belongs_to_host(self, tree: ast.expr) -> bool:
        if isinstance(tree, ast.Attribute | ast.Subscript):
            return self._is_about_whole_tensors(tree)
        if isinstance(tree, ast.Call) and ast.unparse(tree.func) not in (*FUNCTIONS, "where"):
            return self._is_about_whole_tensors(tree)
        if isinstance(tree, ast.Compare) and any(map(self._is_host_only, ast.walk(tree))):
            return self._is_about_whole_tensors(tree)
        if self._kernel.is_index_rule:
            return self._is_about_whole_tensors(tree) and not _calls_kernel_function(tree)
        return isinstance(tree, ast.Constant | ast.Name) and not names_in(tree) & self._elements

    def _is_host_only(self, tree: ast.AST) -> bool:
        """Whether a comparison that holds this is about more than numbers."""
        match tree:
            case ast.Is() | ast.IsNot() | ast.In() | ast.NotIn() | ast.Constant(value=str()):
                return True
            case ast.Name(id=name) if name not in self._kernel.scope.values:
                return name in dtypes.SPELLINGS
        return False

    def _is_about_whole_tensors(self, tree: ast.AST) -> bool:
        """Whether no element's value enters it: `self.rank` names a tensor, not its element."""
        match tree:
            case ast.Attribute(value=ast.Name(id=name)) if name in self._kernel.scope.values:
                return True
            case ast.Compare(left=ast.Name(id=name)) if is_none_test(tree):
                return name in self._kernel.scope.values
            case ast.Name(id=name):
                return name not in self._elements
            case ast.Call():
                return all(map(self._is_about_whole_tensors, [*tree.args, *tree.keywords]))
        return all(map(self._is_about_whole_tensors, ast.iter_child_nodes(tree)))

    def _hoist(self, tree: ast.expr) -> Expr:
        scope = self._kernel.scope
        known = (scope.values, scope.constants, host_functions.OTHER_SPELLINGS)
        if isinstance(tree, ast.Name) and not any(tree.id in names for names in known):
            hint = suggest(tree.id, {*self._elements, *self._kernel.scope.values})
            raise self._error(self._source.tree, f"unknown name '{tree.id}'", hint)
        value = lower_host(self._source.part(tree), self._kernel.scope)
        if value.type not in (BOOL, ir.INT, ir.FLOAT, ir.SCALAR):
            hint = "a kernel takes numbers and bools; compute one with `let`, or use `switch`"
            if value.type.is_optional:
                hint = "say what None means, with value_or(x, default)"
            raise self._error(tree, f"a kernel cannot use this {value.type}", hint)
        is_fractional = value.type == ir.FLOAT
        if is_fractional and not self._branch.is_floating:
            raise self._not_for_integers(tree, "a float")
        if value.type == ir.SCALAR and self._kernel.is_index_rule:
            raise self._not_for_integers(tree, "a Scalar")
        if isinstance(value, ir.Literal):
            return value if value.type == BOOL else ir.Literal(NUMBER, value.value)
        return self._kernel.parameter(value, tree)

    def _number(self, tree: ast.expr) -> Expr:
        value = self.lower(tree)
        if value.type == ir.POSITION and not self._kernel.has_positions:
            raise self._error(tree, "`index` can only be a result", "compute on it with `compose`")
        return as_number(value)

    def _compared(self, *sides: ast.expr) -> list[Expr]:
        """Positions are compared as integers, since f32 is exact only up to 2^24."""
        if self._kernel.has_positions:
            own = {side: self.lower(side) for side in sides if not self._belongs_to_host(side)}
            if own and all(value.type == ir.POSITION for value in own.values()):
                exact = [own.get(side) or self._host_position(side) for side in sides]
                if all(exact):
                    return list(filter(None, exact))
        return list(map(self._number, sides))

    def _host_position(self, tree: ast.expr) -> Expr | None:
        value = lower_host(self._source.part(tree), self._kernel.scope)
        if value.type != ir.INT:
            return None
        if isinstance(value, ir.Literal):
            return value
        member = ir.Name(ir.POSITION, f"hoisted{len(self._kernel.parameters)}")
        return self._kernel.parameters.setdefault(ir.Convert(ir.INT, value), member)

    def _unary(self, tree: ast.UnaryOp) -> Expr:
        if isinstance(tree.op, ast.Not):
            return ir.negated(as_bool(self.lower(tree.operand)))
        value = self._number(tree.operand)
        if isinstance(tree.op, ast.Invert):
            self._expect_integers(tree, "~")
            return ir.Unary(NUMBER, "~", value)
        if isinstance(tree.op, ast.UAdd):
            return value
        constant = _constant(value)
        return ir.Unary(NUMBER, "-", value) if constant is None else ir.Literal(NUMBER, -constant)

    def _expect_integers(self, tree: ast.expr, symbol: str) -> None:
        if self._branch.is_floating:
            cause = f"'{symbol}' is not for {', '.join(self._branch.dtypes)}"
            raise self._error(tree, cause, "combine conditions with `and`, `or` and `not`")

    def _binary(self, tree: ast.BinOp, symbol: str) -> Expr:
        if symbol == "**" and isinstance(tree.right, ast.Constant) and tree.right.value == 2:
            return self._call(tree, "square", [tree.left])
        if symbol in OPERATOR_FUNCTIONS:
            return self._call(tree, OPERATOR_FUNCTIONS[symbol], [tree.left, tree.right])
        left, right = self._number(tree.left), self._number(tree.right)
        if symbol not in _FOLDED:
            self._expect_integers(tree, symbol)
        elif not self._branch.is_floating:
            if symbol == "/":
                raise self._not_for_integers(tree, "'/'", f"use //, or {_PROMOTION_HINT}")
        elif (first := _constant(left)) is not None and (second := _constant(right)):
            return ir.Literal(NUMBER, _FOLDED[symbol](float(first), float(second)))
        return ir.Binary(NUMBER, symbol, left, right)

    def _choose(self, test: ast.expr, then: ast.expr, otherwise: ast.expr) -> Expr:
        condition = as_bool(self.lower(test))
        if isinstance(condition, ir.Literal):
            return self.lower(then if condition.value else otherwise)
        sides = [self.lower(then), self.lower(otherwise)]
        if sides[0].type != sides[1].type:
            if any(side.type == ir.POSITION for side in sides) and not self._kernel.has_positions:
                raise self._error(test, "`index` can only be a result", "use `compose`")
            sides = list(map(as_number, sides))
        return ir.Conditional(sides[0].type, condition, sides[0], sides[1])

    def _call(self, tree: ast.expr, name: str, arguments: Sequence[ast.expr]) -> Expr:
        own = self._kernel.own_functions
        if own_function := own.get((name, len(arguments))):
            return own_function(self._source.part(tree), list(map(self._number, arguments)))
        if name not in FUNCTIONS and name != "where":
            if arities := [arity for each, arity in own if each == name]:
                cause = f"{name} got {len(arguments)} arguments"
                raise self._error(tree, cause, f"it takes {arities[0]}")
            hint = suggest(name, [*FUNCTIONS, "where", *(each for each, _ in own)])
            raise self._error(tree, f"unknown function '{name}'", hint)
        arity = 3 if name == "where" else FUNCTIONS[name].arity
        if len(arguments) != arity:
            raise self._error(tree, f"{name} got {len(arguments)} arguments", f"it takes {arity}")
        function = FUNCTIONS[name]
        values = list(map(self._number, arguments))
        if not self._branch.is_floating:
            if not function.takes_integers:
                raise self._not_for_integers(tree, name)
            if function.divides and not _is_never_zero(arguments[1]):
                values[1] = self._checked_divisor(tree, values[1])
        elif not function.takes_floats:
            cause = f"{name} is not for {', '.join(self._branch.dtypes)}"
            raise self._error(tree, cause, "give the entry `dtypes: integer`")
        elif name == "sqrt" and (constant := _constant(values[0])) and constant > 0:
            return ir.Literal(NUMBER, math.sqrt(constant))
        if function.asks_half_type:
            values += [self._hoist_dtype_test(dtype, tree) for dtype in ("f16", "bf16")]
        if function.reports:
            values.append(self._fault(tree, name))
        if function.header:
            self._kernel.scope.headers.add(function.header)
        return ir.Call(function.result, function.cpp, tuple(values))

    def _fault(self, tree: ast.expr, name: str) -> Expr:
        if not self._kernel.can_fault:
            cause = f"this computation cannot report what {name} finds"
            raise self._error(tree, cause, "call it in an `expr`")
        self._kernel.may_fault = True
        return _FAULT

    def _hoist_dtype_test(self, dtype: str, tree: ast.expr) -> Expr:
        working = self._kernel.scope.values["working"]()
        test = ir.Binary(BOOL, "==", working, ir.Literal(ir.DTYPE, dtype))
        return self._kernel.parameter(test, tree)

    def _checked_divisor(self, tree: ast.expr, divisor: Expr) -> Expr:
        if not self._kernel.can_fault:
            cause = "a reduction cannot report an integer division by zero"
            raise self._error(tree, cause, "divide by max(x, 1)")
        self._kernel.may_fault = True
        return ir.Call(NUMBER, "math::divisor", (divisor, _FAULT))


def _constant(value: Expr) -> int | float | None:
    if isinstance(value, ir.Literal) and isinstance(value.value, int | float):
        return value.value
    return None


def _calls_kernel_function(tree: ast.AST) -> bool:
    calls = {ast.unparse(part.func) for part in ast.walk(tree) if isinstance(part, ast.Call)}
    return bool(calls & ({*FUNCTIONS, "where"} - host_functions.FUNCTIONS.keys()))


def _is_never_zero(tree: ast.expr) -> bool:
    match tree:
        case ast.Constant(value=int(value)):
            return value > 0
        case ast.Call(func=ast.Name(id="max"), args=arguments):
            return any(map(_is_never_zero, arguments))
    return False
