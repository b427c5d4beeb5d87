"""Lowering of the expressions that run on the host, once per call."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import reduce

from codegen.cpp import identifier
from codegen.diagnostics import SpecError, suggest
from codegen.expression import ir, types
from codegen.expression.host_functions import (
    ATTRIBUTES,
    FUNCTIONS,
    OPERATORS,
    OTHER_SPELLINGS,
    TENSOR_OPERATORS,
    Overload,
)
from codegen.expression.ir import Expr, Type
from codegen.expression.scope import Scope
from codegen.expression.syntax import SYMBOLS, Source, comparisons

_SPECIAL_FUNCTIONS = ("all", "any", "value_or")
_PHI_HEADER = "kernels/phi/arguments.h"
_LIST_SYNTAX = ast.ListComp | ast.GeneratorExp


def lower_host(source: Source, scope: Scope, target: Type | None = None) -> Expr:
    lowering = _Lowering(source, scope)
    return lowering.expect(source.tree, target) if target else lowering.lower(source.tree)


def lower_result(source: Source, scope: Scope, target: Type) -> Expr:
    """As `lower_host`, but a tensor or a list of them may be None."""
    return _Lowering(source, scope).result(source.tree, target)


def expect_type(source: Source, value: Expr, target: Type) -> Expr:
    converted = types.coerce(value, target)
    if converted is None:
        cause = f"expected {target}, found {value.type}"
        raise source.error(source.tree, cause, _conversion_hint([value.type], target))
    return converted


def _conversion_hint(found: Sequence[Type], target: Type | None = None) -> str:
    if any(each.is_optional for each in found):
        return "say what None means, with value_or(x, default) or `... if x is not None else ...`"
    if target == ir.BOOL:
        return "compare it with something, as in `x != 0`"
    if target in (ir.INT, ir.FLOAT) and found[0] in types.NUMERIC:
        return f"convert it with {target}(x)"
    return "docs/specs.md lists the types that each key, operator and function takes"


def _first_fitting(overloads: Sequence[Overload], values: Sequence[Expr]) -> Expr | None:
    for attempt in (values, [types.as_float(value) for value in values]):
        for overload in overloads:
            if len(overload.parameters) == len(attempt):
                converted = list(map(types.coerce, attempt, overload.parameters))
                if all(converted):
                    return overload.build(*converted)
    return None


def _owned(value: Expr) -> Expr:
    """A list of tensors that does not only refer to them."""
    is_owned = value.type != ir.TENSORS or isinstance(value, ir.Construct)
    return value if is_owned else ir.Call(ir.TENSORS, "host::as_vector", (value,))


class _Lowering:
    def __init__(self, source: Source, scope: Scope) -> None:
        self._source = source
        self._scope = scope

    def expect(self, tree: ast.expr, target: Type) -> Expr:
        return expect_type(self._source.part(tree), self.lower(tree), target)

    def result(self, tree: ast.expr, target: Type) -> Expr:
        if target not in (ir.TENSOR, ir.TENSORS):
            return self.expect(tree, target)
        if isinstance(tree, ast.IfExp):
            condition = self.expect(tree.test, ir.BOOL)
            then = self._assuming(tree.test, True).result(tree.body, target)
            otherwise = self._assuming(tree.test, False).result(tree.orelse, target)
            return ir.Conditional(target, condition, _owned(then), _owned(otherwise))
        value = self.lower(tree)
        if value.type == ir.NONE:
            return ir.Construct(target, ())
        if value.type == target.optional:
            self._scope.headers.add(_PHI_HEADER)
            return ir.Call(target, "host::as_result", (value,))
        return expect_type(self._source.part(tree), value, target)

    def lower(self, tree: ast.expr) -> Expr:
        match tree:
            case ast.Constant(value=bool() | int() | float() | str() | None as value):
                if isinstance(value, int) and value >= 2**63:
                    raise self._error(tree, "the integer does not fit 64 bits", "write a float")
                return types.literal(value)
            case ast.Name():
                return self._name(tree)
            case ast.Attribute():
                return self._attribute(tree)
            case ast.Subscript():
                return self._subscript(tree)
            case ast.UnaryOp(op=ast.Not()):
                return ir.negated(self.expect(tree.operand, ir.BOOL))
            case ast.UnaryOp(op=ast.USub()):
                return self._minus(tree)
            case ast.BinOp() if SYMBOLS.get(type(tree.op)) in OPERATORS:
                return self._operator(tree, SYMBOLS[type(tree.op)], tree.left, tree.right)
            case ast.BoolOp():
                return self._logical(tree)
            case ast.Compare():
                tests = [self._compare(tree, *each) for each in comparisons(tree)]
                if len(tests) > 1:
                    tests = [expect_type(self._source.part(tree), test, ir.BOOL) for test in tests]
                return ir.chain("&&", tests)
            case ast.IfExp():
                return self._conditional(tree)
            case ast.List():
                return self._list(tree)
            case ast.ListComp() | ast.GeneratorExp():
                return self._collect(tree)
            case ast.Call():
                return self._call(tree)
        raise self._error(tree, "host expressions do not have this", "docs/specs.md lists what is")

    def _error(self, tree: ast.AST, cause: str, hint: str) -> SpecError:
        return self._source.error(tree, cause, hint)

    def _name(self, tree: ast.Name) -> Expr:
        if tree.id in self._scope.values:
            return self._scope.values[tree.id]()
        if tree.id in self._scope.constants:
            return self._scope.constants[tree.id]
        if tree.id in OTHER_SPELLINGS:
            return OTHER_SPELLINGS[tree.id]
        hint = suggest(tree.id, self._scope.values)
        raise self._error(self._source.tree, f"unknown name '{tree.id}'", hint)

    def _attribute(self, tree: ast.Attribute) -> Expr:
        owner = self.lower(tree.value)
        if tree.attr in owner.type.fields:
            of = ir.TENSORS if tree.attr in owner.type.list_fields else ir.TENSOR
            return ir.Member(of, owner, owner.type.member(tree.attr))
        attributes = ATTRIBUTES.get(owner.type, {})
        if tree.attr not in attributes:
            known = [*attributes, *owner.type.fields]
            hint = suggest(tree.attr, known) if known else _conversion_hint([owner.type])
            raise self._error(tree, f"{owner.type} has no attribute '{tree.attr}'", hint)
        return attributes[tree.attr](owner)

    def _subscript(self, tree: ast.Subscript) -> Expr:
        if isinstance(tree.slice, ast.Slice):
            parts = (tree.slice.lower, tree.slice.upper, tree.slice.step)
            bounds = [self.expect(part, ir.INT) if part else ir.NOTHING for part in parts]
            return ir.Call(ir.INTS, "host::slice", (self.expect(tree.value, ir.INTS), *bounds))
        items = self.lower(tree.value)
        index = self.expect(tree.slice, ir.INT)
        if items.type == ir.STRINGS:
            self._scope.headers.add(_PHI_HEADER)
            return ir.Call(ir.STRING, "host::text_at", (items, index))
        return ir.Call(self._element_type(tree, items), "host::at", (items, index))

    def _element_type(self, tree: ast.expr, items: Expr) -> Type:
        if items.type.element is None or items.type.is_optional:
            raise self._error(tree, f"{items.type} is not a list", _conversion_hint([items.type]))
        return items.type.element

    def _minus(self, tree: ast.UnaryOp) -> Expr:
        value = self.lower(tree.operand)
        if value.type == ir.SCALAR:
            return ir.Call(ir.SCALAR, "host::negated", (value,))
        if value.type not in (ir.INT, ir.FLOAT):
            raise self._error(tree, f"cannot negate {value.type}", _conversion_hint([value.type]))
        if isinstance(value, ir.Literal) and isinstance(value.value, int | float):
            return ir.Literal(value.type, -value.value)
        return ir.Unary(value.type, "-", value)

    def _operator(self, tree: ast.expr, symbol: str, *operands: ast.expr) -> Expr:
        values = [self.lower(operand) for operand in operands]
        found = [value.type for value in values]
        result = _first_fitting(OPERATORS[symbol], values)
        if result is None and symbol in TENSOR_OPERATORS and {ir.TENSOR, ir.OPERAND} & set(found):
            result = self._scope.call_operator(TENSOR_OPERATORS[symbol], values, {})
        if result is None:
            cause = f"'{symbol}' does not take {found[0]} and {found[1]}"
            raise self._error(tree, cause, _conversion_hint(found))
        return result

    def _compare(self, tree: ast.expr, left: ast.expr, op: ast.cmpop, right: ast.expr) -> Expr:
        if isinstance(op, ast.Is | ast.IsNot):
            if self.lower(right) != ir.NOTHING:
                raise self._error(tree, "`is` compares only with None", "write == or !=")
            value = self.lower(left)
            if not value.type.is_optional:
                raise self._error(tree, f"this {value.type} is never None", "remove the test")
            present = ir.Member(ir.BOOL, value, "has_value", ())
            return present if isinstance(op, ast.IsNot) else ir.negated(present)
        if isinstance(op, ast.In | ast.NotIn):
            found = self._operator(tree, "in", left, right)
            return found if isinstance(op, ast.In) else ir.negated(found)
        return self._operator(tree, SYMBOLS[type(op)], left, right)

    def _assuming(self, test: ast.expr, outcome: bool) -> _Lowering:
        """Where `test` came out so, the optionals that it proves present are plain values."""
        match test:
            case ast.BoolOp(op=op, values=parts) if isinstance(op, ast.And) == outcome:
                return reduce(lambda known, part: known._assuming(part, outcome), parts, self)
            case ast.Compare(left=ast.Name() as name, ops=[ast.Is() | ast.IsNot() as op]):
                value = self._name(name)
                if isinstance(op, ast.IsNot) == outcome and value.type.is_optional:
                    present = ir.Unary(value.type.required, "*", value)
                    return _Lowering(self._source, self._scope.with_values({name.id: present}))
        return self

    def _logical(self, tree: ast.BoolOp) -> Expr:
        parts = []
        lowering = self
        for part in tree.values:
            parts.append(lowering.expect(part, ir.BOOL))
            lowering = lowering._assuming(part, isinstance(tree.op, ast.And))
        return ir.chain(SYMBOLS[type(tree.op)], parts)

    def _conditional(self, tree: ast.IfExp) -> Expr:
        condition = self.expect(tree.test, ir.BOOL)
        then = self._assuming(tree.test, True).lower(tree.body)
        otherwise = self._assuming(tree.test, False).lower(tree.orelse)
        if ir.TENSORS in (then.type, otherwise.type):
            sides = [types.coerce(side, ir.TENSORS) for side in (then, otherwise)]
            if all(sides):
                return ir.Conditional(ir.TENSORS, condition, *map(_owned, filter(None, sides)))
        joined = types.join(then.type, otherwise.type)
        # These two only refer to their tensors, which could be gone when the choice is used.
        if joined is None or joined.required in (ir.OPERAND, ir.TENSORS):
            cause = f"cannot choose between {then.type} and {otherwise.type}"
            raise self._error(tree, cause, "give both sides one type, or use `switch`")
        source = self._source.part(tree)
        then, otherwise = (expect_type(source, side, joined) for side in (then, otherwise))
        then, otherwise = (
            ir.Convert(joined, side) if isinstance(side, ir.DerivedName) else side
            for side in (then, otherwise)
        )
        return ir.Conditional(joined, condition, then, otherwise)

    def _list(self, tree: ast.List) -> Expr:
        items = [self.lower(item) for item in tree.elts]
        of_tensors = bool(items) and items[0].type == ir.TENSOR
        kind, element = (ir.TENSORS, ir.TENSOR) if of_tensors else (ir.INTS, ir.INT)
        if not of_tensors and any(item.type == ir.FLOAT for item in items):
            kind, element = ir.FLOATS, ir.FLOAT
        sources = map(self._source.part, tree.elts)
        checked = (expect_type(at, item, element) for at, item in zip(sources, items, strict=True))
        return ir.Construct(kind, tuple(checked))

    def _collect(self, tree: _LIST_SYNTAX) -> Expr:
        items, each = self._comprehension(tree, ir.TENSOR, ir.INT)
        if each.type == ir.INT:
            return ir.Call(ir.INTS, "host::collect", (items, each))
        self._scope.headers.add("kernels/common/host_tensors.h")
        return ir.Call(ir.TENSORS, "host::collect_tensors", (items, each))

    def _comprehension(self, tree: _LIST_SYNTAX, *accepted: Type) -> tuple[Expr, Expr]:
        """The list, and the function of its items, which gives one of the `accepted` types."""
        loop = tree.generators[0]
        name = loop.target.id if isinstance(loop.target, ast.Name) else ""
        if len(tree.generators) > 1 or loop.is_async or not (name and name.isascii()):
            raise self._error(tree, "too complex a comprehension", "write `f(x) for x in list`")
        items = self.lower(loop.iter)
        variable = ir.Name(self._element_type(loop.iter, items), identifier(name))
        inner = _Lowering(self._source, self._scope.with_values({name: variable}))
        for condition in loop.ifs:
            test = ir.Lambda(ir.BOOL, variable, inner.expect(condition, ir.BOOL))
            items = ir.Call(ir.INTS, "host::filtered", (self._as_ints(loop.iter, items), test))
        value = inner.lower(tree.elt)
        if value.type not in accepted:
            value = expect_type(self._source.part(tree.elt), value, accepted[-1])
        return items, ir.Lambda(value.type, variable, value)

    def _as_ints(self, tree: ast.expr, items: Expr) -> Expr:
        return expect_type(self._source.part(tree), items, ir.INTS)

    def _call(self, tree: ast.Call) -> Expr:
        name = ast.unparse(tree.func)
        match name, tree.args, tree.keywords:
            case "all" | "any", [ast.ListComp() | ast.GeneratorExp() as items], []:
                return ir.Call(ir.BOOL, f"host::{name}_of", self._comprehension(items, ir.BOOL))
            case "value_or", [first, fallback], []:
                optional = self.lower(first)
                if not optional.type.is_optional:
                    raise self._error(tree, f"this {optional.type} is never None", "drop value_or")
                return types.value_or(optional, self.expect(fallback, optional.type.required))
        values = [self.lower(argument) for argument in tree.args]
        keywords = {each.arg or "**": self.lower(each.value) for each in tree.keywords}
        result = None if keywords else _first_fitting(FUNCTIONS.get(name, ()), values)
        result = result or self._scope.call_operator(name, values, keywords)
        if result is None:
            raise self._call_error(tree, name, [*values, *keywords.values()])
        return result

    def _call_error(self, tree: ast.Call, name: str, values: Sequence[Expr]) -> SpecError:
        if name in _SPECIAL_FUNCTIONS:
            forms = ["x, default" if name == "value_or" else "test for x in list"]
        else:
            forms = [", ".join(map(str, each.parameters)) for each in FUNCTIONS.get(name, ())]
        offered = self._scope.functions
        forms += [", ".join(map(str, each.parameters)) for each in offered if each.name == name]
        for callee in self._scope.operators.get(name, ()):
            arguments = (a for each in callee.declaration.parameters for a in each.arguments)
            forms.append(", ".join(f"{each.type} {each.name}" for each in arguments))
        if not forms:
            known = [*FUNCTIONS, *_SPECIAL_FUNCTIONS, *self._scope.operators]
            known += [each.name for each in offered]
            return self._error(tree, f"unknown function '{name}'", suggest(name, known))
        found = [value.type for value in values]
        hint = "it takes " + " or ".join(f"({form})" for form in forms)
        if any(each.is_optional for each in found):
            hint += f"; {_conversion_hint(found)}"
        return self._error(tree, f"{name} does not take ({', '.join(map(str, found))})", hint)
