"""`reduce:` maps each element, combines them along some axes, and finishes each result."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen import nodes
from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.host import expect_type, lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel
from codegen.expression.scope import HostFunction
from codegen.expression.steps import read_steps
from codegen.families import elements
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Functor, KernelCost, Program
from codegen.nodes import Node

_TALLY = "kernels/reduction/tally.h"
HOST_FUNCTIONS = (
    HostFunction("tally", (ir.TENSOR, ir.INT, ir.INT), ir.TENSOR, "kernels::tally", _TALLY),
)


@dataclass(frozen=True)
class _Combine:
    """One of templates/kernels/reduction/combine.h."""

    cpp: str
    state: tuple[str, ...]
    """What `finish` can read. The first is the result where there is no `finish`."""
    takes_integers: bool = True


_COMBINES = {
    "sum": _Combine("Sum", ("total",)),
    "prod": _Combine("Prod", ("total",)),
    "max": _Combine("Max", ("total",)),
    "min": _Combine("Min", ("total",)),
    "argmax": _Combine("ArgMax", ("index", "total")),
    "argmin": _Combine("ArgMin", ("index", "total")),
    "welford": _Combine("Welford", ("mean", "m2"), takes_integers=False),
    "sum_exp": _Combine("SumExp", ("total", "peak"), takes_integers=False),
}
_NO_AXES = ir.Construct(ir.INTS, ())


@dataclass(frozen=True)
class ReduceFunctor(Functor):
    kind: ClassVar[str] = "reduce"
    headers: ClassVar[tuple[str, ...]] = ("kernels/reduction/combine.h",)
    cuda_header: ClassVar[str] = "kernels/reduction/reduce_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=3, per_compute_type=2)
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    combine: str
    map: tuple[Program, ...]
    finish: tuple[Program, ...]

    @property
    def instance(self) -> str:
        return f"reduce_cuda<{self.name}>(const ReduceJob&)"


class FoldFunctor(ReduceFunctor):
    """Its state is one number, for which there is a further column kernel."""

    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=4, per_compute_type=2)


class SumFunctor(ReduceFunctor):
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=7, per_compute_type=2)


_FUNCTORS = {"Sum": SumFunctor, "Prod": FoldFunctor, "Max": FoldFunctor, "Min": FoldFunctor}


class Reduce(Skeleton):
    key = name = "reduce"
    keys = ("combine", "map", "finish", "axes", "keepdim", "dtype", "empty_is_all")
    entry_keys = elements.ENTRY_KEYS
    computes = True
    uses_working_dtype = True
    has_several_results = True

    @property
    def result_steps(self) -> Node | None:
        return self.fields.get("finish")

    def common_dtype(self, context: Context) -> Expr:
        return elements.find_inputs(context, elements.read_map(context, self.fields)).common_dtype(
            context
        )

    def requested_dtypes(self, context: Context) -> list[Expr]:
        return elements.requested_dtypes(context, self.fields)

    def lower(self, context: Context) -> None:
        rules: dict[str, Expr] = {}
        with context.diagnostics.collect():
            rules = self._rules(context)
        inputs = elements.find_inputs(context, elements.read_map(context, self.fields))
        kernel = Kernel(context.scope, context.kernel_dtypes, context.diagnostics, can_fault=False)
        mapped: tuple[Program, ...] = ()
        with context.diagnostics.collect():
            mapped = kernel.lower(elements.read_map(context, self.fields), inputs.elements)
        combine = self._combine(context)
        finish = self.fields.get("finish") or nodes.Text(self.node.location, combine.state[0])
        finished = kernel.lower(read_steps(finish, context.result_names), {}, _state(combine))
        functor = _FUNCTORS.get(combine.cpp, ReduceFunctor)(
            **elements.functor_fields(kernel),
            inputs=inputs.roles,
            outputs=elements.output_roles(finished),
            combine=combine.cpp,
            map=elements.with_number_results(mapped),
            finish=finished,
        )
        context.perform(
            "kernels/reduction/reduce.h",
            f"kernels::reduce<kernels::{context.name_functor(functor)}>",
            ir.braces(*inputs.operands(context)),
            elements.parameter_values(context, kernel),
            elements.output_addresses(context),
            ir.braces(**rules),
        )

    def _combine(self, context: Context) -> _Combine:
        node = self.fields.require("combine", suggest("", _COMBINES)).as_text("'combine'")
        if node.text not in _COMBINES:
            raise node.error(f"unknown combine '{node.text}'", suggest(node.text, _COMBINES))
        combine = _COMBINES[node.text]
        if not combine.takes_integers:
            context.require_floating(node, node.text)
        return combine

    def _rules(self, context: Context) -> dict[str, Expr]:
        rules = {
            "dtype": context.value("working"),
            "axes": self._axes(context),
            "keepdim": context.option(self.fields, "keepdim", ir.BOOL, ir.FALSE, "keepdim"),
        }
        if self.fields.get("empty_is_all"):
            rules["empty_is_all"] = context.option(self.fields, "empty_is_all", ir.BOOL, ir.TRUE)
        return rules

    def _axes(self, context: Context) -> Expr:
        source = context.source(self.fields, "axes", "dim")
        if source is None:
            return _NO_AXES
        axes = lower_host(source, context.scope)
        if axes.type.required == ir.INT or axes.type == ir.INTS.optional:
            return ir.Call(ir.INTS, "host::as_list", (axes,))
        return expect_type(source, axes, ir.INTS)


def _state(combine: _Combine) -> dict[str, Expr]:
    state = ir.Name(ir.VOID, "state")
    fields = {
        name: ir.Member(ir.POSITION if name == "index" else ir.NUMBER, state, name)
        for name in combine.state
    }
    return {**fields, "count": ir.Name(ir.NUMBER, "count")}
