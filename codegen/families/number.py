"""`number:` runs a tensor operator's expression on plain numbers, in an inline host function."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from codegen import nodes
from codegen.expression import ir, types
from codegen.expression.ir import Expr, Type
from codegen.expression.kernel import Kernel
from codegen.expression.steps import Steps, read_steps
from codegen.families.elements import read_choice
from codegen.families.skeleton import Context, Skeleton

_HEADER = "ops/runtime/detail/number.h"
_DTYPES = {ir.INT: ("i64",), ir.FLOAT: ("f64",)}
_SCALAR_RESULTS = {"same": ir.SCALAR, "int": ir.INT, "float": ir.FLOAT}
_WRAPPED = {"+": "wrapped_sum", "-": "wrapped_difference", "*": "wrapped_product"}
_ITEM = "item"


class Number(Skeleton):
    key = name = "number"
    keys = ("of", "expr", "sum", "operands", "result", "precision")
    is_inline = True

    def common_dtype(self, context: Context) -> Expr:
        raise self.node.error("plain numbers have no dtype", "ask a Scalar's `.is_floating`")

    def lower(self, context: Context) -> None:
        context.headers.add(_HEADER)
        given = {name: context.value(name) for name in context.arguments}
        kinds = {value.type.element or value.type for value in given.values()}
        if not kinds <= {ir.INT, ir.FLOAT, ir.SCALAR}:
            raise self.node.error("`number` takes only int, float and Scalar", "use `expr`")
        scalars = {name: value for name, value in given.items() if value.type == ir.SCALAR}
        for name, value in scalars.items():
            context.perform(_HEADER, "detail::expect_number", ir.text(name), value)

        declared = context.result_types[0]
        choice = read_choice(self.fields, "result", tuple(_SCALAR_RESULTS))
        result = _SCALAR_RESULTS[choice] if declared == ir.SCALAR else declared
        precision = read_choice(self.fields, "precision", ("f64", "f32"))
        operands = self._operands(given)

        def computed_in(working: Type) -> Expr:
            value = self._compute(context, operands, working)
            if (declared, value.type, precision) == (ir.SCALAR, ir.FLOAT, "f32"):
                value = ir.Call(ir.FLOAT, "static_cast<float>", (value,))
            return _converted(value, result)

        if ir.FLOAT in (result, *kinds):
            value = computed_in(ir.FLOAT)
        elif scalars:
            tests = [ir.Member(ir.BOOL, each, "is_floating", ()) for each in scalars.values()]
            sides = computed_in(ir.FLOAT), computed_in(ir.INT)
            value = ir.Conditional(result, ir.chain("||", tests), *sides)
        else:
            value = computed_in(ir.INT)
        context.deliver(0, value)

    def _operands(self, given: Mapping[str, Expr]) -> dict[str, Expr]:
        """The arguments, by the names that the expression has for them."""
        node = self.fields.get("operands")
        listed = [item.as_text("an operand").text for item in node.as_items()] if node else None
        names = listed or ["self", "other"][: len(given)]
        if len(names) != len(given):
            raise self.node.error(f"there are {len(given)} arguments", "name each in `operands`")
        return dict(zip(names, given.values(), strict=True))

    def _compute(self, context: Context, operands: Mapping[str, Expr], working: Type) -> Expr:
        lists = [value for value in operands.values() if value.type.element]
        if len(lists) != bool(self.fields.get("sum")):
            raise self.node.error("`sum` and one list argument go together", "give both or neither")
        kernel = Kernel(context.scope, _DTYPES[working], context.diagnostics)
        names = {name: ir.Name(ir.NUMBER, f"@{name}") for name in operands}
        (program,) = kernel.lower(self._steps(context), {}, names)
        known = {names[name]: _converted(_single(each), working) for name, each in operands.items()}
        for value, member in kernel.parameters.items():
            known[member] = value if member.type == ir.BOOL else _converted(value, working)
        host = _OnHost(working, known)
        for let in program.lets:
            known[let.variable] = host.translate(let.value)
        value = host.translate(program.results[0])
        if not lists:
            return value
        item = ir.Name(lists[0].type.element or working, _ITEM)
        term = ir.Lambda(value.type, item, value)
        return ir.Call(working, f"detail::sum_over<{working.cpp}>", (lists[0], term))

    def _steps(self, context: Context) -> Steps:
        node = self.fields.get("expr") or self.fields.get("sum")
        if node is None:
            name = self.fields.require("of", "name the entry whose `expr` it runs").as_text("'of'")
            node = _first_expression(context.find_entry(name))
            if node is None:
                raise name.error(f"'{name.text}' has no `expr`", "write the expression here")
        return read_steps(node, context.result_names)


def _first_expression(entry: nodes.Mapping) -> nodes.Node | None:
    cases = entry.get("cases")
    first = [case for _, case in cases.as_mapping("'cases'").pairs[:1]] if cases else []
    return next(filter(None, (e.as_mapping("a case").get("expr") for e in (*first, entry))), None)


def _single(value: Expr) -> Expr:
    return ir.Name(value.type.element, _ITEM) if value.type.element else value


def _converted(value: Expr, target: Type) -> Expr:
    if value.type == target:
        return value
    if value.type == ir.SCALAR:
        return ir.Member(target, value, f"to<{target.cpp}>", ())
    if (value.type, target) == (ir.FLOAT, ir.INT):
        return ir.Call(target, "detail::checked_integer", (value,))
    if target == ir.BOOL:
        return ir.Binary(target, "!=", value, types.literal(0))
    return ir.Convert(target, value)


@dataclass(frozen=True)
class _OnHost:
    """Turns a kernel's expression into one that needs neither its `T` nor its variables."""

    working: Type
    known: Mapping[ir.Name, Expr]

    def translate(self, value: Expr) -> Expr:
        of = self.working if value.type == ir.NUMBER else value.type
        match value:
            case ir.Name():
                return self.known[value]
            case ir.Literal(value=int() | float() as number) if of == ir.FLOAT:
                return types.literal(float(number))
            case ir.Literal(value=int(number)) if of == ir.INT:
                return ir.Convert(of, types.literal(number))
            case ir.Convert(value=inner):
                return ir.Convert(of, self.translate(inner))
            case ir.Conditional(condition=condition, then=then, otherwise=otherwise):
                return ir.Conditional(of, *map(self.translate, (condition, then, otherwise)))
            case ir.Unary(operator="-", operand=operand) if of == ir.INT:
                return self._call(of, "math::negated", operand)
            case ir.Unary(operand=operand):
                return replace(value, type=of, operand=self.translate(operand))
            case ir.Binary(operator=symbol) if of == ir.INT and symbol in _WRAPPED:
                return self._call(of, _WRAPPED[symbol], value.left, value.right)
            case ir.Binary(operator=symbol, left=left, right=right):
                return ir.Binary(of, symbol, self.translate(left), self.translate(right))
            case ir.Call(function="math::divisor", arguments=(divisor, _)):
                return self._call(of, "checked_divisor", divisor)
            case ir.Call(function=function, arguments=arguments):
                return self._call(of, function, *arguments)
        return value

    def _call(self, result: Type, function: str, *arguments: Expr) -> Expr:
        name = function if function.startswith("std::") else f"detail::{function}"
        return ir.Call(result, name, tuple(map(self.translate, arguments)))
