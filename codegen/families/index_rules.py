"""`index:` takes each element from where a rule says, and `index_sum:` adds several such."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from codegen import nodes
from codegen.cpp import identifier
from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, as_bool, as_number
from codegen.expression.scope import HostFunction, Scope
from codegen.expression.steps import Step, Steps, read_steps
from codegen.expression.syntax import Source, parse
from codegen.families.elements import with_number_results
from codegen.families.geometry import read_coordinates, reshaped_output, shape_of
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import AxisLoop, Functor, KernelCost, Program
from codegen.nodes import Node

_INDEX_HEADER = "kernels/layout/index.h"
_PLACE_HEADER = "kernels/layout/place.h"
_SHAPES_HEADER = "kernels/layout/window_shapes.h"

HOST_FUNCTIONS = (
    HostFunction(
        "padded_shape", (ir.TENSOR, ir.INTS, ir.INT), ir.INTS, "host::padded_shape", _SHAPES_HEADER
    ),
    *(
        HostFunction(name, (ir.INTS,) * 5, ir.INTS, f"host::{name}", _SHAPES_HEADER)
        for name in ("window_counts", "phi_window_counts")
    ),
)


@dataclass(frozen=True)
class EachAxisFunctor(Functor):
    kind: ClassVar[str] = "each_axis"
    cuda_header: ClassVar[str] = "kernels/layout/index_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(fixed=5)
    is_shared_in_topic: ClassVar[bool] = True
    program: Program

    @property
    def instance(self) -> str:
        return f"index_cuda<EachAxis<{self.name}>>(const IndexJob&)"


@dataclass(frozen=True)
class LastAxesFunctor(EachAxisFunctor):
    """Its program gives the input's coordinates."""

    kind: ClassVar[str] = "last_axes"
    output_axes: int
    keep: Expr

    @property
    def instance(self) -> str:
        return f"index_cuda<LastAxes<{self.name}>>(const IndexJob&)"


@dataclass(frozen=True)
class IndexSumFunctor(Functor):
    """Its program gives the input's coordinates."""

    template: ClassVar[str] = "index_sum.j2"
    kind: ClassVar[str] = "index_sum"
    cuda_header: ClassVar[str] = "kernels/layout/index_sum_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=1, per_compute_type=1)
    program: Program
    output_axes: int
    keep: Expr | None
    taps: tuple[str, ...]
    """The program's variables that count from 0 up to their values."""

    @property
    def instance(self) -> str:
        return f"index_sum_cuda<{self.name}>(const IndexSumJob&)"


class Index(Skeleton):
    key = name = "index"
    _SHARED_KEYS = ("source", "of", "fill", "memory_format", "reshape")
    _EACH_AXIS_KEYS = ("axes", "size", "start", "step")
    _LAST_AXES_KEYS = ("at", "shape", "keep")
    keys = (*_SHARED_KEYS, *_EACH_AXIS_KEYS, *_LAST_AXES_KEYS)
    reads_after_writing = True

    @property
    def can_write_in_place(self) -> bool:
        """Where no key changes the shape."""
        return not any(map(self.fields.get, ("size", "shape", "reshape")))

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        coordinates = self.fields.get("at")
        for key, _ in self.fields.pairs:
            if key.text in (self._EACH_AXIS_KEYS if coordinates else self._LAST_AXES_KEYS):
                hint = (
                    "a rule for each axis has axes and size; one for the last has at, shape, keep"
                )
                raise key.error(f"'{key.text}' belongs to the other form of `index`", hint)
        if coordinates:
            self._last_axes(context, coordinates)
        else:
            self._each_axis(context)

    def _rules(self, context: Context) -> Expr:
        contiguous = ir.Literal(ir.MEMORY_FORMAT, "contiguous")
        return ir.braces(
            fill=ir.implicit(context.option(self.fields, "fill", ir.SCALAR, types.literal(0))),
            format=context.option(self.fields, "memory_format", ir.MEMORY_FORMAT, contiguous),
        )

    def _each_axis(self, context: Context) -> None:
        operand = context.operand(self.fields, "of")
        axis = ir.Name(ir.INT, "each")
        size = _size(operand, axis)
        on_axis = replace(context, scope=context.scope.with_values({"d": axis, "n": size}))
        condition = on_axis.option(self.fields, "axes", ir.BOOL, ir.TRUE)
        new_size = on_axis.option(self.fields, "size", ir.INT, size)
        if self.fields.get("start") or self.fields.get("step"):
            header, function = _PLACE_HEADER, "kernels::place"
            parameters = self._placement(on_axis)
        else:
            functor, parameters = self._axis_rule(on_axis)
            header = _INDEX_HEADER
            function = f"kernels::index_each_axis<kernels::{context.name_functor(functor)}>"
        rules = self._rules(context)
        ruled = ir.braces(axis, new_size, ir.braces(*parameters))
        rank = ir.Member(ir.INT, ir.tensor_of(operand), "rank", ())
        context.statements.append(
            AxisLoop(rank, None if condition == ir.TRUE else condition, ruled)
        )
        axes = ir.Name(ir.VOID, "ruled_axes")
        shape = ir.Call(ir.INTS, "kernels::ruled_shape", (shape_of(operand), axes))
        with reshaped_output(context, self.fields, shape) as out:
            context.perform(header, function, out, operand, axes, rules)

    def _placement(self, on_axis: Context) -> list[Expr]:
        if source := self.fields.get("source"):
            hint = "'start' and 'step' are a whole rule; leave out either them or 'source'"
            raise source.error("the rule is given twice", hint)
        return [
            on_axis.option(self.fields, "start", ir.INT, types.literal(0)),
            on_axis.option(self.fields, "step", ir.INT, types.literal(1)),
        ]

    def _axis_rule(self, on_axis: Context) -> tuple[EachAxisFunctor, list[Expr]]:
        source = self.fields.require("source", "give the input's coordinate for the output's `i`")
        kernel = _rule_kernel(on_axis, on_axis.scope)
        programs = kernel.lower(read_steps(source, [None]), {}, {"i": ir.Name(ir.NUMBER, "at")})
        functor = EachAxisFunctor(
            name="",
            dtypes=(),
            parameters=tuple(kernel.parameters.values()),
            may_fault=kernel.may_fault,
            program=with_number_results(programs)[0],
        )
        return functor, list(kernel.parameters)

    def _last_axes(self, context: Context, at: Node) -> None:
        rule = _lower_last_axes(context, self.fields, at, ())
        functor = LastAxesFunctor(
            name="",
            dtypes=(),
            parameters=tuple(rule.kernel.parameters.values()),
            may_fault=rule.kernel.may_fault,
            program=rule.program,
            output_axes=len(rule.sizes.elements),
            keep=rule.keep,
        )
        function = f"kernels::index_last_axes<kernels::{context.name_functor(functor)}>"
        parameters = ir.braces(*rule.kernel.parameters)
        arguments = (rule.operand, rule.sizes, parameters, self._rules(context))
        bounds = (ir.NOTHING, types.literal(-len(rule.program.results)), ir.NOTHING)
        leading = ir.Call(ir.INTS, "host::slice", (shape_of(rule.operand), *bounds))
        shape = ir.Call(ir.INTS, "host::joined", (leading, rule.sizes))
        with reshaped_output(context, self.fields, shape) as out:
            context.perform(_INDEX_HEADER, function, out, *arguments)


class IndexSum(Skeleton):
    key = name = "index_sum"
    keys = ("taps", "at", "shape", "source", "keep", "of", "axis", "reshape")
    computes = True

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        at = self.fields.require("at", "name the output's coordinates, as in `at: [row, column]`")
        steps, taps = self._taps()
        rule = _lower_last_axes(context, self.fields, at, steps)
        functor = IndexSumFunctor(
            name="",
            dtypes=context.kernel_dtypes,
            parameters=tuple(rule.kernel.parameters.values()),
            may_fault=rule.kernel.may_fault,
            program=rule.program,
            output_axes=len(rule.sizes.elements),
            keep=None if rule.keep == ir.TRUE else rule.keep,
            taps=taps,
        )
        rules: dict[str, Expr] = {"sizes": rule.sizes}
        if axis := self.fields.get("axis"):
            rules["axis"] = lower_host(parse(axis), context.scope, ir.INT)
        function = f"kernels::index_sum<kernels::{context.name_functor(functor)}>"
        arguments = (rule.operand, ir.braces(*rule.kernel.parameters), ir.braces(**rules))
        input_axes = types.literal(len(rule.program.results))
        shape = ir.Call(
            ir.INTS, "kernels::index_sum_shape", (rule.operand, input_axes, ir.braces(**rules))
        )
        with reshaped_output(context, self.fields, shape) as out:
            context.perform("kernels/layout/index_sum.h", function, out, *arguments)

    def _taps(self) -> tuple[list[Step], tuple[str, ...]]:
        """The steps, with each `range(count)` as its count, and the names of those."""
        hint = "list named steps, at least one of them like `tap: range(3)`"
        node = self.fields.require("taps", hint)
        steps, taps = [], []
        for step in read_steps(node.as_mapping("'taps'"), ()).steps:
            match step.source.tree:
                case ast.Call(func=ast.Name(id="range"), args=[count], keywords=[]) if step.name:
                    steps.append(Step(step.name, step.source.part(count)))
                    taps.append(identifier(step.name))
                case _:
                    steps.append(step)
        if not taps:
            raise node.error("'taps' has no range to sum over", hint)
        return steps, tuple(taps)


@dataclass(frozen=True)
class _LastAxesRule:
    operand: Expr
    sizes: ir.Construct
    kernel: Kernel
    program: Program
    keep: Expr


def _lower_last_axes(
    context: Context, keys: nodes.Mapping, at: Node, steps: Sequence[Step]
) -> _LastAxesRule:
    """`source` and `keep` may use the names of `at` and of the steps."""
    coordinates = read_coordinates(context, at)
    operand = context.operand(keys, "of")
    sources = _items(parse(keys.get("source") or at))
    rank = types.literal(len(sources))
    context.perform(_INDEX_HEADER, "kernels::expect_rank_at_least", operand, rank)
    sizes = _sizes(context, keys, operand, len(coordinates), len(sources))
    keep = parse(keys.get("keep") or nodes.Text(at.location, "True"))
    every = (*steps, *(Step(None, source) for source in (*sources, keep)))
    kernel = _rule_kernel(context, context.scope)
    [program] = kernel.lower(Steps(every, tuple(range(len(steps), len(every)))), coordinates)
    located = Program(program.lets, tuple(map(as_number, program.results[:-1])))
    return _LastAxesRule(operand, ir.braces(*sizes), kernel, located, as_bool(program.results[-1]))


def _sizes(
    context: Context, keys: nodes.Mapping, operand: Expr, outputs: int, inputs: int
) -> list[Expr]:
    shape = keys.get("shape")
    if shape is None and outputs == inputs:
        return [_size(operand, types.literal(axis)) for axis in range(-outputs, 0)]
    sizes = _items(parse(shape)) if shape else []
    if len(sizes) != outputs:
        cause = f"'shape' must list {outputs} sizes, one for each name of 'at'"
        raise (shape or keys).error(cause, "write it as `shape: [size, ...]`")
    return [lower_host(size, context.scope, ir.INT) for size in sizes]


def _rule_kernel(context: Context, scope: Scope) -> Kernel:
    return Kernel(scope, ("i64",), context.diagnostics, is_index_rule=True)


def _size(operand: Expr, axis: Expr) -> Expr:
    return ir.Member(ir.INT, ir.tensor_of(operand), "size", (axis,))


def _items(source: Source) -> list[Source]:
    if isinstance(source.tree, ast.List):
        return [source.part(item) for item in source.tree.elts]
    return [source]
