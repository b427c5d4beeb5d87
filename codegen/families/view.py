"""`view:` gives another shape, strides, offset or dtype to a tensor's own storage."""

from __future__ import annotations

from codegen.expression import ir
from codegen.expression.host_functions import ATTRIBUTES, as_strided
from codegen.expression.ir import Expr
from codegen.expression.scope import HostFunction
from codegen.families.skeleton import Context, Skeleton, dtype_of

_GEOMETRY = {"shape": ir.INTS, "strides": ir.INTS, "offset": ir.INT}
_SLICES = "kernels/view/slices.h"
_REINTERPRET = "kernels/view/reinterpret.h"
_REINTERPRETED = HostFunction(
    "as_strided",
    (ir.TENSOR, *_GEOMETRY.values(), ir.DTYPE),
    ir.TENSOR,
    "host::reinterpreted",
    _REINTERPRET,
)

HOST_FUNCTIONS = (
    _REINTERPRETED,
    HostFunction("max", (ir.INTS,), ir.INT, "host::largest", _SLICES),
    *(
        HostFunction(name, parameters, result, f"host::{name}", header)
        for name, parameters, result, header in (
            ("sliced", (ir.TENSOR, ir.INTS, ir.INTS, ir.INTS, ir.INTS), ir.TENSOR, _SLICES),
            ("backward_axes", (ir.INTS, ir.INTS, ir.INT), ir.INTS, _SLICES),
            ("inserted_each", (ir.INTS, ir.INTS, ir.INT), ir.INTS, _SLICES),
            ("element_size", (ir.DTYPE,), ir.INT, _REINTERPRET),
            ("to_real", (ir.DTYPE,), ir.DTYPE, _REINTERPRET),
            ("to_complex", (ir.DTYPE,), ir.DTYPE, _REINTERPRET),
        )
    ),
)


class View(Skeleton):
    key = name = "view"
    keys = (*_GEOMETRY, "of", "dtype")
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
        if self.fields.get("dtype"):
            dtype = context.option(self.fields, "dtype", ir.DTYPE, dtype_of(base))
            context.headers.add(_REINTERPRET)
            view = ir.Call(ir.TENSOR, _REINTERPRETED.cpp, (base, *geometry, dtype))
        context.perform("kernels/common/host.h", "host::deliver", context.outputs[0], view)
