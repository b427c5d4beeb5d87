"""`iterate:` applies a composition of other operators to its own result, a number of times."""

from __future__ import annotations

from codegen.expression import ir
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.syntax import parse
from codegen.families.skeleton import Context, Skeleton, dtype_of

_PREVIOUS = ir.Name(ir.TENSOR, "previous")


class Iterate(Skeleton):
    key = name = "iterate"
    keys = ("next", "start", "times")
    writes_outputs = False

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "start"))

    def lower(self, context: Context) -> None:
        if _PREVIOUS.name in context.scope.values:
            raise self.node.error(f"the name '{_PREVIOUS.name}' is taken", "rename that value")
        times = parse(self.fields.require("times", "give the number of iterations"))
        start = parse(self.fields.require("start", "give the first value of `previous`"))
        step = parse(self.fields.require("next", "give an expression over `previous`"))
        inner = context.scope.with_values({_PREVIOUS.name: _PREVIOUS})
        arguments = (
            lower_host(times, context.scope, ir.INT),
            lower_host(start, context.scope, ir.TENSOR),
            ir.Lambda(ir.TENSOR, _PREVIOUS, lower_host(step, inner, ir.TENSOR)),
        )
        context.headers.add("kernels/composite/iterate.h")
        context.deliver(0, ir.Call(ir.TENSOR, "host::iterated", arguments))
