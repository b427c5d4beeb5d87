"""`view:` gives another shape, strides or offset to a tensor's own storage."""

from __future__ import annotations

from codegen.expression import ir
from codegen.expression.host_functions import ATTRIBUTES, as_strided
from codegen.expression.ir import Expr
from codegen.families.skeleton import Context, Skeleton, dtype_of

_GEOMETRY = {"shape": ir.INTS, "strides": ir.INTS, "offset": ir.INT}


class View(Skeleton):
    key = name = "view"
    keys = (*_GEOMETRY, "of")
    returns_view = True

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        base = ir.tensor_of(context.operand(self.fields, "of"))
        geometry = []
        for key, of in _GEOMETRY.items():
            with context.diagnostics.collect():
                geometry.append(
                    context.option(self.fields, key, of, ATTRIBUTES[ir.TENSOR][key](base))
                )
        view = as_strided(base, *geometry)
        context.perform("kernels/common/host.h", "host::deliver", context.outputs[0], view)
