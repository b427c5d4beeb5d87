"""The parts of a `phi` function around its entry's body: promotion, and the results."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace

from codegen import cpp
from codegen.catalog import Argument
from codegen.entry_specs import BindingSpec
from codegen.expression import ir
from codegen.expression.host import lower_result
from codegen.expression.ir import Expr
from codegen.expression.scope import Scope
from codegen.expression.syntax import spelled
from codegen.model import Body, Let, Perform, Statement
from codegen.phi.keys import is_single_precision

HEADER = "kernels/phi/arguments.h"


def received(argument: Argument, variable: Expr, scope: Scope) -> Expr:
    """A parameter as Paddle's kernels get it."""
    if is_single_precision(argument):
        scope.headers.add(HEADER)
        return ir.Call(variable.type, "host::single_precision", (variable,))
    if variable.type == ir.TENSORS.optional:
        scope.headers.add(HEADER)
        return ir.Call(variable.type, "host::unless_empty", (variable,))
    if isinstance(variable, ir.Name) and variable.type == ir.INTS and argument.type.list_size:
        return ir.DerivedName(variable.type, variable.name)
    return variable


def promote(binding: BindingSpec, scope: Scope) -> tuple[list[Statement], Scope]:
    """The check of the binding's `promotion`, and the parameters as the entry is to see them."""
    promotion = binding.promotion
    if promotion is None:
        return [], scope
    scope.headers.add(HEADER)
    values = {name: scope.values[spelled(name)]() for name in promotion.tensors}
    named = [part for name, value in values.items() for part in (ir.text(name), value)]
    if promotion.rule == "none":
        return [Perform(ir.Call(ir.VOID, "host::expect_one_dtype", tuple(named)))], scope
    check = Perform(ir.Call(ir.VOID, f"host::expect_{promotion.rule}_promotion", tuple(named)))
    if promotion.rule == "arithmetic":
        return [check], scope
    (x, first), (y, second) = values.items()
    ranked = {
        spelled(x): ir.Call(ir.TENSOR, "host::ranked_with", (first, second)),
        spelled(y): ir.Call(ir.TENSOR, "host::ranked_with", (second, first)),
    }
    return [check], scope.with_values(ranked)


@dataclass(frozen=True)
class Results:
    empty: tuple[ir.Name, ...]
    """The body's outputs that start empty."""
    before: tuple[Statement, ...]
    after: tuple[Statement, ...]
    value: Expr


def lower_results(
    binding: BindingSpec, scope: Scope, body: Body, outputs: tuple[ir.Name, ...], is_direct: bool
) -> Results:
    """With `is_direct`, the body writes an in-place result straight into its input."""
    signature = binding.signature
    computed: dict[str, Expr] = {
        name: ir.Member(ir.TENSOR, output, "tensor") if output.type == ir.OUTPUT else output
        for at, output in enumerate(outputs)
        for name in (f"result{at}", spelled(body.result_names[at]))
    }
    by_position = [computed[f"result{at}"] for at in range(len(outputs))]
    empty, before, after, values = list(outputs), list[Statement](), list[Statement](), []
    for position, result in enumerate(signature.results):
        of = binding.result_types[position]
        at = signature.aliased_argument(result)
        written = signature.arguments[at] if at is not None and result.is_written else None
        source = binding.returns[position] if binding.returns else None
        if written and source and _is_name(source.tree, spelled(written.name)):
            scope.headers.add(HEADER)
            values.append(_as_result(scope.values[spelled(written.name)](), of))
            continue
        if source is None:
            value = by_position[position]
        else:
            value = lower_result(source, scope.with_values(computed), of)
        if written is None:
            is_moved = source is None and (of == ir.TENSOR or len(outputs) > 1)
            values.append(ir.Call(of, "std::move", (value,)) if is_moved else value)
            continue
        scope.headers.add(HEADER)
        target = (ir.text(written.name), scope.values[spelled(written.name)]())
        if is_direct and value in by_position and outputs[by_position.index(value)] in empty:
            output = outputs[by_position.index(value)]
            empty.remove(output)
            variable = replace(output, type=_owning(output.type))
            given = ir.braces(ir.Call(output.type, "host::written_output", target))
            before.append(Let(variable, given, is_const=False))
        after.append(Perform(ir.Call(ir.VOID, "host::write_back", (*target, value))))
        values.append(_as_result(target[1], of))
    value = values[0] if len(values) == 1 else ir.braces(*values)
    return Results(tuple(empty), tuple(before), tuple(after), value)


def _is_name(tree: ast.expr, name: str) -> bool:
    return isinstance(tree, ast.Name) and tree.id == name


def _as_result(argument: Expr, of: ir.Type) -> Expr:
    return argument if argument.type == ir.TENSOR else ir.Call(of, "host::as_result", (argument,))


def _owning(of: ir.Type) -> ir.Type:
    return replace(of, cpp=cpp.owning_type(of))
