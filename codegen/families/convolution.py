"""`convolve:` slides filters over a tensor, and `convolve_backward:` gives its gradients."""

from __future__ import annotations

from codegen.expression import ir
from codegen.expression.ir import Expr
from codegen.families.skeleton import Context, Skeleton, dtype_of

_HEADER = "kernels/convolution/convolution.h"
_RULES = {
    "stride": ir.INTS,
    "padding": ir.INTS,
    "dilation": ir.INTS,
    "transposed": ir.BOOL,
    "output_padding": ir.INTS,
    "groups": ir.INT,
    "axes": ir.INT,
}
"""The first members of `ConvolutionRules`, in order. Each defaults to the argument of its name."""
_FORWARD_RULES = {"padding_after": ir.INTS, "channels_last": ir.BOOL, "takes_empty": ir.BOOL}
"""The others."""


class _Convolution(Skeleton):
    name = "convolution"

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(self._operand(context, "input"))

    def _operand(self, context: Context, key: str) -> Expr:
        if context.source(self.fields, key, key) is None:
            raise self.fields.error(f"'{key}' is missing", f"name a tensor, or call one '{key}'")
        return ir.as_operand(context.option(self.fields, key, ir.TENSOR, ir.NOTHING, key), key)

    def _rules(self, context: Context) -> Expr:
        given = {
            key: context.option(self.fields, key, of, ir.NOTHING, key)
            for key, of in _RULES.items()
            if context.source(self.fields, key, key)
        }
        for key in filter(self.fields.get, _FORWARD_RULES):
            given[key] = context.option(self.fields, key, _FORWARD_RULES[key], ir.NOTHING)
        return ir.braces(**given)


class Convolve(_Convolution):
    key = "convolve"
    keys = ("input", "weight", "bias", *_RULES, *_FORWARD_RULES)

    def lower(self, context: Context) -> None:
        context.perform(
            _HEADER,
            "kernels::convolve",
            context.outputs[0],
            self._operand(context, "input"),
            self._operand(context, "weight"),
            ir.implicit(context.optional(self.fields, "bias", ir.TENSOR)),
            self._rules(context),
        )


class ConvolveBackward(_Convolution):
    key = "convolve_backward"
    keys = ("grad_output", "input", "weight", "output_mask", *_RULES)
    has_several_results = True

    def lower(self, context: Context) -> None:
        if context.result_types != (ir.TENSOR,) * 3:
            hint = "end the signature with `-> (Tensor, Tensor, Tensor)`"
            raise self.node.error("a convolution has three gradients", hint)
        gradient = self._operand(context, "grad_output")
        every = ir.Construct(ir.BOOLS, (ir.TRUE,) * 3)
        axes = ir.Name(ir.INTS, "summed_axes")
        total = context.scope.call_operator("sum", [ir.tensor_of(gradient), axes], {})
        if total is None:
            raise self.node.error("the bias's gradient needs the operator `sum`", "build it too")
        context.perform(
            _HEADER,
            "kernels::convolve_backward",
            *context.outputs,
            gradient,
            self._operand(context, "input"),
            self._operand(context, "weight"),
            self._rules(context),
            context.option(self.fields, "output_mask", ir.BOOLS, every, "output_mask"),
            ir.Lambda(ir.TENSOR, axes, total),
        )
