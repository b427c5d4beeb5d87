"""`copy:`, `concatenate:` and `index:` move elements without computing on them."""

from __future__ import annotations

import ast
from dataclasses import dataclass, replace
from typing import ClassVar

from codegen import nodes
from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, as_bool, as_number
from codegen.expression.scope import Scope
from codegen.expression.steps import read_steps, unnamed_steps
from codegen.expression.syntax import Source, parse, read_name
from codegen.families.elements import with_number_results
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import AxisLoop, Functor, Program
from codegen.nodes import Node

_COPY_HEADER = "kernels/layout/copy.h"
_INDEX_HEADER = "kernels/layout/index.h"
_OPTIONS = {"dtype": ir.DTYPE, "device": ir.DEVICE, "pin_memory": ir.BOOL}


class Copy(Skeleton):
    key = name = "copy"
    keys = ("from", "like", *_OPTIONS, "memory_format", "non_blocking")

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("like") is not None

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "from", ir.OPERAND))

    def lower(self, context: Context) -> None:
        out = context.outputs[0]
        non_blocking = context.option(
            self.fields, "non_blocking", ir.BOOL, ir.FALSE, "non_blocking"
        )
        if self.fields.get("like"):
            self.fields.check_keys(("from", "like", "non_blocking"), context.diagnostics)
            like = context.operand(self.fields, "like")
            rules = ir.braces(dtype=dtype_of(like))
            context.perform("kernels/creation/create.h", "kernels::create_like", out, like, rules)
            source = context.operand(self.fields, "from", ir.OPERAND)
            context.perform(_COPY_HEADER, "kernels::copy", out, source, non_blocking)
            return
        options = [context.optional(self.fields, key, of) for key, of in _OPTIONS.items()]
        context.perform(
            _COPY_HEADER,
            "kernels::duplicate",
            out,
            context.operand(self.fields, "from"),
            ir.braces(*map(ir.implicit, options)),
            ir.implicit(context.optional(self.fields, "memory_format", ir.MEMORY_FORMAT)),
            non_blocking,
        )


class Concatenate(Skeleton):
    key = name = "concatenate"
    keys = ("tensors", "axis", "new_axis")

    def common_dtype(self, context: Context) -> Expr:
        return ir.Call(ir.DTYPE, "host::result_dtype", (self._tensors(context)[1],))

    def lower(self, context: Context) -> None:
        name, tensors = self._tensors(context)
        rules = ir.braces(
            name=ir.text(name),
            axis=context.option(self.fields, "axis", ir.INT, types.literal(0), "dim"),
            new_axis=context.option(self.fields, "new_axis", ir.BOOL, ir.FALSE),
        )
        header = "kernels/layout/concatenate.h"
        context.perform(header, "kernels::concatenate", context.outputs[0], tensors, rules)

    def _tensors(self, context: Context) -> tuple[str, Expr]:
        source = context.source(self.fields, "tensors", context.first_argument(ir.TENSORS))
        if source is None:
            raise self.node.error("'tensors' is missing", "name the list, as in `tensors: [a, b]`")
        return ast.unparse(source.tree), lower_host(source, context.scope, ir.TENSORS)


@dataclass(frozen=True)
class EachAxisFunctor(Functor):
    kind: ClassVar[str] = "each_axis"
    headers: ClassVar[tuple[str, ...]] = ()
    cuda_header: ClassVar[str] = "kernels/layout/index_cuda.cuh"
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


class Index(Skeleton):
    key = name = "index"
    _SHARED_KEYS = ("source", "of", "fill", "memory_format")
    _EACH_AXIS_KEYS = ("axes", "size")
    _LAST_AXES_KEYS = ("at", "shape", "keep")
    keys = (*_SHARED_KEYS, *_EACH_AXIS_KEYS, *_LAST_AXES_KEYS)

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
        source = self.fields.require("source", "give the input's coordinate for the output's `i`")
        kernel = _rule_kernel(context, on_axis.scope)
        programs = kernel.lower(read_steps(source, [None]), {}, {"i": ir.Name(ir.NUMBER, "at")})
        functor = EachAxisFunctor(
            name="",
            dtypes=(),
            parameters=tuple(kernel.parameters.values()),
            may_fault=kernel.may_fault,
            program=with_number_results(programs)[0],
        )
        rules = self._rules(context)
        ruled = ir.braces(axis, new_size, ir.braces(*kernel.parameters))
        rank = ir.Member(ir.INT, ir.tensor_of(operand), "rank", ())
        context.statements.append(
            AxisLoop(rank, None if condition == ir.TRUE else condition, ruled)
        )
        function = f"kernels::index_each_axis<kernels::{context.name_functor(functor)}>"
        axes = ir.Name(ir.VOID, "ruled_axes")
        context.perform(_INDEX_HEADER, function, context.outputs[0], operand, axes, rules)

    def _last_axes(self, context: Context, at: Node) -> None:
        names = [read_name(item) for item in at.as_items()]
        if not names or len(set(names)) < len(names) or set(names) & context.scope.values.keys():
            hint = "name the output's last coordinates with new names, as in `at: [row, column]`"
            raise at.error("'at' must list names that are not taken", hint)
        operand = context.operand(self.fields, "of")
        sources = _items(parse(self.fields.get("source") or at))
        rank = types.literal(len(sources))
        context.perform(_INDEX_HEADER, "kernels::expect_rank_at_least", operand, rank)
        sizes = self._sizes(context, operand, len(names), len(sources))
        keep = parse(self.fields.get("keep") or nodes.Text(at.location, "True"))
        kernel = _rule_kernel(context, context.scope)
        loads = {name: ir.Name(ir.NUMBER, f"at[{k}]") for k, name in enumerate(names)}
        [program] = kernel.lower(unnamed_steps([*sources, keep]), loads)
        functor = LastAxesFunctor(
            name="",
            dtypes=(),
            parameters=tuple(kernel.parameters.values()),
            may_fault=kernel.may_fault,
            program=Program(program.lets, tuple(map(as_number, program.results[:-1]))),
            output_axes=len(names),
            keep=as_bool(program.results[-1]),
        )
        context.perform(
            _INDEX_HEADER,
            f"kernels::index_last_axes<kernels::{context.name_functor(functor)}>",
            context.outputs[0],
            operand,
            ir.braces(*sizes),
            ir.braces(*kernel.parameters),
            self._rules(context),
        )

    def _sizes(self, context: Context, operand: Expr, outputs: int, inputs: int) -> list[Expr]:
        shape = self.fields.get("shape")
        if shape is None and outputs == inputs:
            return [_size(operand, types.literal(axis)) for axis in range(-outputs, 0)]
        sizes = _items(parse(shape)) if shape else []
        if len(sizes) != outputs:
            cause = f"'shape' must list {outputs} sizes, one for each name of 'at'"
            raise (shape or self.node).error(cause, "write it as `shape: [size, ...]`")
        return [lower_host(size, context.scope, ir.INT) for size in sizes]


def _rule_kernel(context: Context, scope: Scope) -> Kernel:
    return Kernel(scope, ("i64",), context.diagnostics, is_index_rule=True)


def _size(operand: Expr, axis: Expr) -> Expr:
    return ir.Member(ir.INT, ir.tensor_of(operand), "size", (axis,))


def _items(source: Source) -> list[Source]:
    if isinstance(source.tree, ast.List):
        return [source.part(item) for item in source.tree.elts]
    return [source]
