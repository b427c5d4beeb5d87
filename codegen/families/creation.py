"""`create:` makes a tensor of a shape, or like another, and may fill it."""

from __future__ import annotations

from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.host_functions import ATTRIBUTES
from codegen.expression.ir import Expr
from codegen.expression.syntax import parse
from codegen.families.skeleton import Context, Skeleton, dtype_of

_HEADER = "kernels/creation/create.h"
_OPTIONS = {"device": ir.DEVICE, "pin_memory": ir.BOOL, "memory_format": ir.MEMORY_FORMAT}


class Create(Skeleton):
    key = name = "create"
    keys = ("shape", "like", "fill", "dtype", *_OPTIONS)
    uses_working_dtype = True

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("like") is not None

    @property
    def initialises(self) -> bool:
        return self.fields.get("fill") is not None

    def common_dtype(self, context: Context) -> Expr:
        if self.fields.get("like"):
            return dtype_of(context.operand(self.fields, "like"))
        if self.fields.get("fill"):
            fill = context.operand(self.fields, "fill", ir.OPERAND)
            return ir.Call(ir.DTYPE, "kernels::result_dtype", (ir.braces(fill),))
        return ir.Literal(ir.DTYPE, "f32")

    def requested_dtypes(self, context: Context) -> list[Expr]:
        if context.source(self.fields, "dtype", "dtype") is None:
            return []
        return [context.optional(self.fields, "dtype", ir.DTYPE)]

    def lower(self, context: Context) -> None:
        out = context.outputs[0]
        shape = self.fields.get("shape")
        if (shape is None) == (self.fields.get("like") is None):
            raise self.node.error("`create` needs either 'shape' or 'like'", "give exactly one")
        options = {key: context.optional(self.fields, key, of) for key, of in _OPTIONS.items()}
        if shape and (tensor := context.first_argument()):
            beside = ATTRIBUTES[ir.TENSOR]["device"](context.value(tensor))
            options["device"] = types.value_or(options["device"], beside)
        given = {key: ir.implicit(value) for key, value in options.items()}
        rules = ir.braces(
            dtype=context.value("working"),
            **{key: value for key, value in given.items() if value != ir.NOTHING},
        )
        if shape:
            sizes = lower_host(parse(shape), context.scope, ir.INTS)
            context.perform(_HEADER, "kernels::create", out, sizes, rules)
        else:
            like = context.operand(self.fields, "like")
            context.perform(_HEADER, "kernels::create_like", out, like, rules)
        if self.fields.get("fill"):
            fill = context.operand(self.fields, "fill", ir.OPERAND)
            context.perform("kernels/layout/copy.h", "kernels::fill", out, fill)
