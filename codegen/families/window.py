"""`window:` pools the elements under each window, and `resample:` interpolates between them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen import nodes
from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.host import expect_type, lower_host
from codegen.expression.ir import Expr, Type
from codegen.expression.kernel import Kernel
from codegen.expression.scope import HostFunction
from codegen.expression.steps import Steps, read_steps
from codegen.expression.syntax import parse
from codegen.families import elements
from codegen.families.geometry import shape_of
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import Functor, KernelCost, Let, Perform, Program

_HEADER = "kernels/window/window.h"
_WINDOWS = ir.Name(Type("windows", "kernels::Windows"), "window_geometry")
_RULES = ir.Name(Type("window rules", "kernels::WindowRules"), "window_rules")
_SOURCE = ir.Name(ir.TENSOR, "window_source")

_COMBINES = ("sum", "mean", "max", "min", "argmax", "argmin")
_PLAIN = {"sum": "Blend", "mean": "Blend", "max": "Max", "argmax": "ArgMax"}
"""Those that templates/kernels/window/plain_windows.h has compiled already."""

_SLIDING = {
    "stride": (ir.INTS, "stride"),
    "padding": (ir.INTS, "padding"),
    "dilation": (ir.INTS, "dilation"),
    "ceil_mode": (ir.BOOL, "ceil_mode"),
    "count_padding": (ir.BOOL, "count_include_pad"),
    "divisor": (ir.INT.optional, "divisor_override"),
    "size": (ir.INTS.optional, ""),
}
"""The members of `kernels::Sliding` after `kernel`: their types, and the arguments they take."""

_OPTIONAL_RULES = {"index_dtype": ir.DTYPE, "empty": ir.FLOAT}
"""The last members of `kernels::WindowRules`."""

HOST_FUNCTIONS = tuple(
    HostFunction(name, parameters, result, f"host::{name}", "kernels/window/windows.h")
    for name, parameters, result in (
        ("scaled_size", (ir.INTS, ir.INTS.optional, ir.FLOATS.optional), ir.INTS),
        ("scale_list", (ir.FLOAT.optional, ir.FLOAT.optional), ir.FLOATS),
        ("scale_list", (ir.FLOATS.optional,), ir.FLOATS),
    )
)


@dataclass(frozen=True)
class WindowFunctor(Functor):
    template: ClassVar[str] = "window.j2"
    kind: ClassVar[str] = "window"
    headers: ClassVar[tuple[str, ...]] = ("kernels/window/window_job.h",)
    cuda_header: ClassVar[str] = "kernels/window/window_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=8, per_compute_type=1)
    pooling: str
    map: tuple[Program, ...]
    finish: tuple[Program, ...]

    @property
    def instance(self) -> str:
        parameters = "const WideProblem&, const WindowPlan&, const Scalar*, const GpuLaunch&"
        return f"window_cuda<{self.name}>({parameters})"


class _OverWindows(Skeleton):
    computes = True
    uses_working_dtype = True

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def windows(self, context: Context, shape: Expr, axes: Expr) -> Expr:
        """A call of a function of templates/kernels/window/windows.h."""
        raise NotImplementedError

    def declare(self, context: Context, *, averages: bool = False) -> Expr:
        """Adds the windows and the rules, and gives the source."""
        if promote := context.keys.get("promote"):
            raise promote.error(f"`{self.key}` works in its tensor's dtype", "cast it in `of`")
        context.headers.add(_HEADER)
        source = context.operand(self.fields, "of")
        if isinstance(source, ir.Construct) and not isinstance(source.elements[-1], ir.Name):
            context.statements.append(Let(_SOURCE, source.elements[-1]))
            source = ir.Construct(source.type, (source.elements[0], _SOURCE))
        node = self.fields.require("axes", "say how many of the last axes it spans: `axes: 2`")
        axes = lower_host(parse(node), context.scope, ir.INT)
        shape, model = self._forward_input(context, source)
        context.statements.append(Let(_WINDOWS, self.windows(context, shape, axes)))
        suggested = ir.Call(ir.BOOL, "kernels::has_channels_last", (model, axes))
        rules = {
            "dtypes": ir.dtype_set(context.kernel_dtypes),
            "channels_last": context.option(self.fields, "channels_last", ir.BOOL, suggested),
            "averages": ir.Literal(ir.BOOL, averages),
            "is_gradient": ir.Literal(ir.BOOL, self.fields.get("gradient") is not None),
        }
        for key, target in _OPTIONAL_RULES.items():
            if self.fields.get(key):
                rules[key] = self.required(context, key, target, "")
        context.statements.append(
            Let(_RULES, ir.Construct(_RULES.type, ir.braces(**rules).elements))
        )
        return source

    def _forward_input(self, context: Context, source: Expr) -> tuple[Expr, Expr]:
        """Its shape, and the tensor whose layout the result follows."""
        text = context.source(self.fields, "gradient", "")
        if text is None:
            return shape_of(source), ir.tensor_of(source)
        value = lower_host(text, context.scope)
        if value.type != ir.TENSOR:
            return expect_type(text, value, ir.INTS), ir.tensor_of(source)
        operand = ir.as_operand(value, "the input")
        context.perform(_HEADER, "kernels::expect_gradient_of", source, operand)
        return shape_of(operand), value

    def required(self, context: Context, key: str, target: Type, argument: str) -> Expr:
        source = context.source(self.fields, key, argument)
        if source is None:
            raise self.fields.error(f"'{key}' is missing", f"add it, or an argument '{argument}'")
        return lower_host(source, context.scope, target)

    def expect_results(self, context: Context, count: int) -> None:
        if context.result_types != (ir.TENSOR,) * count:
            results = "Tensor" if count == 1 else "(Tensor values, Tensor indices)"
            cause = f"this {self.key} has {'one result' if count == 1 else 'two results'}"
            raise self.node.error(cause, f"end the signature with `-> {results}`")


class Window(_OverWindows):
    key = name = "window"
    keys = (
        *("combine", "of", "axes", "map", "finish", "kernel", *_SLIDING),
        *("gradient", "indices", "channels_last", "global", "adaptive", *_OPTIONAL_RULES),
    )
    entry_keys = ("numbers", "tuned")
    has_several_results = True

    def windows(self, context: Context, shape: Expr, axes: Expr) -> Expr:
        takes_empty = {"takes_empty": ir.TRUE} if self.fields.get("empty") else {}

        def adaptive(size: Expr) -> Expr:
            arguments = (shape, axes, size, *takes_empty.values())
            return ir.Call(_WINDOWS.type, "kernels::adaptive_windows", arguments)

        has_size = context.source(self.fields, "size", "output_size") is not None
        if has_size and context.source(self.fields, "kernel", "kernel_size") is None:
            for_kernels = [key for key in (*_SLIDING, "adaptive") if key != "size"]
            self._refuse(for_kernels, "adaptive windows")
            return adaptive(self.required(context, "size", ir.INTS, "output_size"))
        members = {"kernel": self.required(context, "kernel", ir.INTS, "kernel_size")}
        for key, (target, argument) in _SLIDING.items():
            if context.source(self.fields, key, argument):
                members[key] = self.required(context, key, target, argument)
        arguments = (shape, axes, ir.braces(**members, **takes_empty))
        sliding = ir.Call(_WINDOWS.type, "kernels::sliding_windows", arguments)
        if self.fields.get("adaptive") is None:
            return sliding
        is_adaptive = self.required(context, "adaptive", ir.BOOL, "")
        return ir.Conditional(_WINDOWS.type, is_adaptive, adaptive(members["kernel"]), sliding)

    def lower(self, context: Context) -> None:
        self.fields.require("combine", suggest("", _COMBINES))
        combine = elements.read_choice(self.fields, "combine", _COMBINES)
        is_indexed = combine.startswith("arg")
        is_gradient = self.fields.get("gradient") is not None
        self.expect_results(context, 2 if is_indexed and not is_gradient else 1)
        source = self.declare(context, averages=combine == "mean")
        if is_gradient:
            context.statements.append(Perform(self._gradient(context, combine, source)))
            return
        self._refuse(["indices"], "a window without `gradient`")
        if is_indexed:
            self._refuse(["global"], combine)
        else:
            self._refuse(["index_dtype"], combine)
        if combine in _PLAIN and not (self.fields.get("map") or self.fields.get("finish")):
            call = _window_call(context, f"{_PLAIN[combine]}Window", [source])
        else:
            name, parameters = self._functor(context, combine)
            call = _window_call(context, name, [source], parameters)
        if node := self.fields.get("global"):
            reduced = lower_host(parse(node), context.scope, ir.TENSOR)
            is_global = ir.Call(ir.BOOL, "kernels::is_global", (_WINDOWS, ir.tensor_of(source)))
            arguments = (context.outputs[0], source, reduced, _WINDOWS, _RULES)
            delivery = ir.Call(ir.VOID, "kernels::deliver_global", arguments)
            call = ir.Conditional(ir.VOID, is_global, delivery, call)
        context.statements.append(Perform(call))

    def _gradient(self, context: Context, combine: str, source: Expr) -> Expr:
        self._refuse(["map", "finish", "global", *_OPTIONAL_RULES], "a gradient")
        if combine in ("sum", "mean"):
            self._refuse(["indices"], f"the gradient of a {combine}")
            return _window_call(context, "BlendWindow", [source])
        if not combine.startswith("arg"):
            raise self.node.error(f"the gradient of {combine} needs indices", f"use arg{combine}")
        indices = ir.as_operand(self.required(context, "indices", ir.TENSOR, "indices"), "indices")
        return _window_call(context, "RouteWindow", [source, indices])

    def _functor(self, context: Context, combine: str) -> tuple[str, Expr]:
        """Its name, and its parameters' values."""
        node = self.fields.get("of") or nodes.Text(self.node.location, context.first_argument())
        name = node.as_text("'of'").text
        element = {name if name.isidentifier() else "element": ir.Name(ir.NUMBER, "in")}
        state = {each: ir.Name(ir.NUMBER, each) for each in ("total", "count")}
        kernel = Kernel(context.scope, context.kernel_dtypes, context.diagnostics, can_fault=False)
        mapped = kernel.lower(self._steps("map", *element), element)
        finished = kernel.lower(self._steps("finish", "total"), {}, state)
        functor = WindowFunctor(
            **elements.functor_fields(kernel),
            pooling="sum" if combine == "mean" else combine,
            map=elements.with_number_results(mapped),
            finish=elements.with_number_results(finished),
        )
        return context.name_functor(functor), elements.parameter_values(context, kernel)

    def _steps(self, key: str, default: str) -> Steps:
        return read_steps(self.fields.get(key) or nodes.Text(self.node.location, default), [None])

    def _refuse(self, keys: list[str], what: str) -> None:
        for key in keys:
            if node := self.fields.get(key):
                raise node.error(f"'{key}' is not for {what}", "remove it")


class Resample(_OverWindows):
    key = name = "resample"
    keys = (
        *("filter", "of", "axes", "size", "align", "scales", "gradient", "channels_last"),
        *("always_scale", "takes_empty"),
    )

    def windows(self, context: Context, shape: Expr, axes: Expr) -> Expr:
        filters = ("nearest", "linear", "cubic")
        self.fields.require("filter", suggest("", filters))
        members = {
            "filter": ir.text(elements.read_choice(self.fields, "filter", filters)),
            "size": self.required(context, "size", ir.INTS, "output_size"),
            "align": context.option(self.fields, "align", ir.STRING, ir.text("edges")),
        }
        if context.source(self.fields, "scales", "scales"):
            members["scales"] = self.required(context, "scales", ir.FLOATS, "scales")
        for key in filter(self.fields.get, ("always_scale", "takes_empty")):
            members[key] = self.required(context, key, ir.BOOL, "")
        arguments = (shape, axes, context.value("working"), ir.braces(**members))
        return ir.Call(_WINDOWS.type, "kernels::resampling_windows", arguments)

    def lower(self, context: Context) -> None:
        self.expect_results(context, 1)
        call = _window_call(context, "BlendWindow", [self.declare(context)])
        context.statements.append(Perform(call))


def _window_call(
    context: Context, functor: str, inputs: list[Expr], parameters: Expr | None = None
) -> Expr:
    operands = (ir.braces(*inputs), parameters or ir.braces(), elements.output_addresses(context))
    return ir.Call(ir.VOID, f"kernels::window<kernels::{functor}>", (*operands, _WINDOWS, _RULES))
