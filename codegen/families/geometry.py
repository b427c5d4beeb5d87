"""The keys about an output's shape, strides and coordinates, which several computations share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from codegen import nodes
from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.host_functions import ATTRIBUTES
from codegen.expression.ir import Expr
from codegen.expression.scope import HostFunction
from codegen.expression.syntax import parse, read_name
from codegen.families.skeleton import Context
from codegen.model import Let
from codegen.nodes import Node

CREATE_HEADER = "kernels/creation/create.h"
_RESHAPED_HEADER = "kernels/layout/reshaped.h"

HOST_FUNCTIONS = (
    HostFunction(
        "distinct_strides",
        (ir.TENSOR,),
        ir.INTS,
        "host::distinct_strides",
        "kernels/common/host_tensors.h",
    ),
)


def shape_of(operand: Expr) -> Expr:
    return ATTRIBUTES[ir.TENSOR]["shape"](ir.tensor_of(operand))


def read_coordinates(context: Context, at: Node) -> dict[str, Expr]:
    """The names that `at` gives the output's last coordinates, and their values in a functor."""
    names = [read_name(item) for item in at.as_items()]
    if not names or len(set(names)) < len(names) or set(names) & context.scope.values.keys():
        hint = "name the output's last coordinates with new names, as in `at: [row, column]`"
        raise at.error("'at' must list names that are not taken", hint)
    return {name: ir.Name(ir.NUMBER, f"at[{k}]") for k, name in enumerate(names)}


def create(context: Context, keys: nodes.Mapping, shape: Expr, **rules: Expr) -> None:
    """Allocates the output, with the key `strides` if that is given."""
    out = context.outputs[0]
    if node := keys.get("strides"):
        strides = lower_host(parse(node), context.scope, ir.INTS)
        arguments = (out, shape, strides, ir.braces(**rules))
        context.perform(CREATE_HEADER, "kernels::create_strided", *arguments)
    else:
        context.perform(CREATE_HEADER, "kernels::create", out, shape, ir.braces(**rules))


def create_like(context: Context, keys: nodes.Mapping, like: Expr, **rules: Expr) -> None:
    if keys.get("strides"):
        device = ATTRIBUTES[ir.TENSOR]["device"](ir.tensor_of(like))
        ordered = {"dtype": rules["dtype"], "device": device, **rules}
        ordered["device"] = types.value_or(ordered["device"], device)
        create(context, keys, shape_of(like), **ordered)
    else:
        arguments = (context.outputs[0], like, ir.braces(**rules))
        context.perform(CREATE_HEADER, "kernels::create_like", *arguments)


@contextmanager
def reshaped_output(context: Context, keys: nodes.Mapping, working_shape: Expr) -> Iterator[Expr]:
    """The output for a skeleton to write in `working_shape`; `reshape` gives the result's."""
    out = context.outputs[0]
    node = keys.get("reshape")
    if node is None:
        yield out
        return
    shape = lower_host(parse(node), context.scope, ir.INTS)
    working = ir.Name(ir.OUTPUT, "working_out")
    view = ir.Call(ir.OUTPUT, "kernels::reshaped_output", (out, shape, working_shape))
    context.statements.append(Let(working, ir.braces(view), is_const=False))
    yield working
    context.perform(_RESHAPED_HEADER, "kernels::deliver_reshaped", out, shape, working)
