"""`warp:` samples images at the points of a grid, and `warp_gradient:` is its derivative."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen.expression import ir, types
from codegen.expression.ir import Expr
from codegen.expression.scope import HostFunction
from codegen.expression.steps import read_steps
from codegen.families import elements
from codegen.families.loss import OnFloats
from codegen.families.pointwise import MapFunctor
from codegen.families.skeleton import Context
from codegen.model import KernelCost

_MOST_TAPS = 8
_KEYS = ("filter", "taps", "of", "grid", "padding", "align_corners")

HOST_FUNCTIONS = (
    HostFunction(
        "sample_volumes",
        (ir.TENSOR, ir.TENSOR, ir.BOOL, ir.INT, ir.BOOL),
        ir.TENSOR,
        "kernels::sample_volumes",
        "kernels/resample/volume.h",
        is_hand_written=True,
    ),
)


@dataclass(frozen=True)
class WarpFunctor(MapFunctor):
    template: ClassVar[str] = "warp.j2"
    kind: ClassVar[str] = "warp"
    cuda_header: ClassVar[str] = "kernels/resample/warp_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=1, fixed=1)
    taps: int

    @property
    def instance(self) -> str:
        return f"warp_cuda<{self.name}>(const WarpJob&, WarpTask, const Scalar*, const GpuLaunch&)"


@dataclass(frozen=True)
class WarpGradientFunctor(WarpFunctor):
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=1, per_compute_type=1, fixed=1)


class _Warping(OnFloats):
    functor_type: ClassVar[type[WarpFunctor]]
    filter_results: ClassVar[tuple[str, ...]]

    def _call(self, context: Context, *gradient: Expr, **more_rules: Expr) -> None:
        kernel = self.new_kernel(context)
        node = self.fields.require("filter", f"give {' and '.join(self.filter_results)}")
        given = {"fraction": ir.Name(ir.NUMBER, "in[0]"), "tap": ir.Name(ir.NUMBER, "in[1]")}
        steps = read_steps(node, self.filter_results)
        programs = elements.with_number_results(kernel.lower(steps, given))
        functor = self.functor_type(
            **elements.functor_fields(kernel),
            inputs=("common", "common"),
            outputs=elements.output_roles(programs),
            programs=programs,
            taps=self._taps(),
        )
        rules = ir.braces(
            padding=context.option(
                self.fields, "padding", ir.INT, types.literal(0), "padding_mode"
            ),
            align_corners=context.option(
                self.fields, "align_corners", ir.BOOL, ir.FALSE, "align_corners"
            ),
            **more_rules,
        )
        self.fields.require("grid", "name the tensor of points")
        context.perform(
            "kernels/resample/warp.h",
            f"kernels::{self.key}<kernels::{context.name_functor(functor)}>",
            *context.outputs,
            *gradient,
            context.operand(self.fields, "of"),
            context.operand(self.fields, "grid"),
            elements.parameter_values(context, kernel),
            rules,
        )

    def _taps(self) -> int:
        node = self.fields.require("taps", "say how many pixels the filter covers along an axis")
        text = node.as_text("'taps'").text
        if text not in map(str, range(1, _MOST_TAPS + 1)):
            raise node.error(f"'taps' cannot be '{text}'", f"give a number from 1 to {_MOST_TAPS}")
        return int(text)


class Warp(_Warping):
    key = name = "warp"
    keys = _KEYS
    functor_type = WarpFunctor
    filter_results = ("weight",)

    def lower(self, context: Context) -> None:
        self._call(context)


class WarpGradient(_Warping):
    key = name = "warp_gradient"
    keys = (*_KEYS, "gradient", "wants_image")
    has_several_results = True
    functor_type = WarpGradientFunctor
    filter_results = ("weight", "slope")

    def lower(self, context: Context) -> None:
        if len(context.outputs) != 2:
            hint = "return the image's gradient and the grid's"
            raise self.node.error("`warp_gradient` has two results", hint)
        wants_image = context.option(self.fields, "wants_image", ir.BOOL, ir.TRUE)
        self._call(context, context.operand(self.fields, "gradient"), wants_image=wants_image)
