"""`compose:` calls other operators, and `function:` a hand-written function."""

from __future__ import annotations

import ast
import re
from dataclasses import replace

from codegen.cpp import KEYWORDS, identifier
from codegen.expression import ir
from codegen.expression.host import lower_host, lower_result
from codegen.expression.ir import Expr
from codegen.expression.steps import read_steps
from codegen.expression.syntax import names_in, parse
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Let
from codegen.nodes import Node, Text


class _OverAllTensors(Skeleton):
    has_several_results = True
    uses_working_dtype = True
    returns_values = True

    def common_dtype(self, context: Context) -> Expr:
        tensors = (name for name, of in context.arguments.items() if of in (ir.TENSOR, ir.OPERAND))
        operands = [ir.as_operand(context.value(name), name) for name in tensors]
        if not operands and (tensor_list := context.first_argument(ir.TENSORS)):
            return ir.Call(ir.DTYPE, "host::result_dtype", (context.value(tensor_list),))
        return ir.Call(ir.DTYPE, "kernels::result_dtype", (ir.braces(*operands),))


class Compose(_OverAllTensors):
    key = name = "compose"
    writes_outputs = False

    @property
    def can_write_in_place(self) -> bool:
        return True

    @property
    def result_steps(self) -> Node:
        return self.node

    def lower(self, context: Context) -> None:
        if len(context.outputs) > 1 and isinstance(self.node, Text):
            self._forward(context)
        else:
            self._run_steps(context)

    def _run_steps(self, context: Context) -> None:
        steps = read_steps(self.node, context.result_names)
        mentioned = {name for step in steps.steps for name in names_in(step.source.tree)}
        targets = dict(zip(steps.outputs, context.result_types, strict=True))
        values: list[Expr] = []
        for position, step in enumerate(steps.steps):
            if position in targets:
                value = lower_result(step.source, context.scope, targets[position])
            else:
                value = lower_host(step.source, context.scope)
            if step.name:
                step.check_name(context.scope.values)
                if position not in targets and step.name not in mentioned:
                    raise step.unused()
                variable = ir.Name(value.type, identifier(step.name))
                context.statements.append(Let(variable, value))
                context = replace(context, scope=context.scope.with_values({step.name: variable}))
                value = variable
            values.append(value)
        for result, position in enumerate(steps.outputs):
            context.deliver(result, values[position])

    def _forward(self, context: Context) -> None:
        """The results are those of one call."""
        source = parse(self.node)
        value = lower_host(source, context.scope)
        of = value.type
        found = tuple(ir.TENSORS if each in of.list_fields else ir.TENSOR for each in of.fields)
        if found != context.result_types:
            cause = f"expected {len(context.outputs)} results, found {len(found) or 1}"
            raise self.node.error(cause, "write one `name: expression` line for each result")
        variable = ir.Name(of, "result")
        context.statements.append(Let(variable, value))
        for at, field in enumerate(of.fields):
            context.deliver(at, ir.Member(found[at], variable, of.member(field)))


class Function(_OverAllTensors):
    key = name = "function"
    keys = ("call", "header")

    @property
    def is_hand_written(self) -> bool:
        return True

    def lower(self, context: Context) -> None:
        header = self.fields.require("header", "name the header that declares the function")
        path = header.as_text("'header'").text
        if not re.fullmatch(r"[\w/.-]+", path, re.ASCII):
            raise header.error(f"'{path}' is not a header's path", "write it as in an #include")
        source = parse(self.fields.require("call", "write it as `call: name(self, dim)`"))
        match source.tree:
            case ast.Call(func=ast.Name(id=name), args=given, keywords=[]) if (
                name.isascii() and name not in KEYWORDS
            ):
                values = [lower_host(source.part(each), context.scope) for each in given]
            case _:
                hint = "write it as `call: name(self, dim)`"
                raise source.error(source.tree, "'call' must be one call", hint)
        arguments = (
            ir.as_operand(value, "a tensor") if value.type == ir.TENSOR else value
            for value in values
        )
        context.perform(path, f"kernels::{name}", *context.outputs, *arguments)
