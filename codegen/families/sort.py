"""`sort:` orders the elements along one axis, and may keep only the first few."""

from __future__ import annotations

from codegen.expression import ir
from codegen.expression.ir import Expr
from codegen.expression.scope import HostFunction
from codegen.families.skeleton import Context, Skeleton, dtype_of

HOST_FUNCTIONS = (
    HostFunction(
        "order_of_rows",
        (ir.TENSOR,),
        ir.TENSOR,
        "kernels::order_of_rows",
        "kernels/sort/search.h",
        is_hand_written=True,
    ),
)


class Sort(Skeleton):
    key = name = "sort"
    keys = ("of", "axis", "descending", "count")
    has_several_results = True

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        if context.result_types != (ir.TENSOR, ir.TENSOR):
            hint = "end the signature with `-> (Tensor values, Tensor indices)`"
            raise self.node.error("a sort has two results", hint)
        rules = ir.braces(
            axis=context.option(self.fields, "axis", ir.INT, ir.Literal(ir.INT, -1), "dim"),
            descending=context.option(self.fields, "descending", ir.BOOL, ir.FALSE, "descending"),
            count=ir.implicit(context.optional(self.fields, "count", ir.INT)),
        )
        source = context.operand(self.fields, "of")
        context.perform("kernels/sort/sort.h", "kernels::sort", *context.outputs, source, rules)
