"""`label_loss:` and `label_gradient:` work on each sample's class; `pairs:` on each two rows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen import nodes
from codegen.diagnostics import suggest
from codegen.expression import ir, types
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel
from codegen.expression.steps import Steps, read_steps
from codegen.families import elements
from codegen.families.pointwise import MapFunctor
from codegen.families.reduction import ReduceFunctor
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import KernelCost

_MAX_LABEL_INPUTS = 6
"""`kMaxLabelInputs` of templates/kernels/loss/label_job.h."""
_FOLDS = {"sum": "Sum", "prod": "Prod", "max": "Max", "min": "Min"}


@dataclass(frozen=True)
class LabelLossFunctor(MapFunctor):
    cuda_header: ClassVar[str] = "kernels/loss/labels_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_compute_type=1)

    @property
    def instance(self) -> str:
        parameters = "const LabelJob&, const Scalar*, const LossLaunch&, const GpuLaunch&"
        return f"label_loss_cuda<{self.name}>({parameters})"


@dataclass(frozen=True)
class LabelGradientFunctor(LabelLossFunctor):
    @property
    def instance(self) -> str:
        parameters = "const LabelJob&, const Scalar*, bool, const GpuLaunch&"
        return f"label_gradient_cuda<{self.name}>({parameters})"


@dataclass(frozen=True)
class PairFunctor(ReduceFunctor):
    cuda_header: ClassVar[str] = "kernels/loss/pairs_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_compute_type=2)

    @property
    def instance(self) -> str:
        return f"pairs_cuda<{self.name}>(const PairJob&, const Scalar*, PairPlan, const GpuLaunch&)"


class OnFloats(Skeleton):
    """A computation in the floating dtype of its tensor `of`."""

    computes = True

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def new_kernel(self, context: Context) -> Kernel:
        context.require_floating(self.node, f"`{self.key}`")
        return Kernel(context.scope, context.kernel_dtypes, context.diagnostics, can_fault=False)


class _OnLabels(OnFloats):
    def _call(
        self,
        context: Context,
        functor_type: type[LabelLossFunctor],
        steps: Steps,
        outputs: Expr,
        **more_rules: Expr,
    ) -> None:
        inputs = elements.find_inputs(context, steps)
        if len(inputs.names) > _MAX_LABEL_INPUTS:
            cause = f"`{self.key}` reads at most {_MAX_LABEL_INPUTS} tensors"
            raise self.node.error(cause, "combine some of them first")
        kernel = self.new_kernel(context)
        programs = elements.with_number_results(kernel.lower(steps, inputs.elements))
        functor = functor_type(
            **elements.functor_fields(kernel),
            inputs=inputs.roles,
            outputs=elements.output_roles(programs),
            programs=programs,
        )
        self.fields.require("labels", "name the tensor of classes")
        rules = ir.braces(
            scores=context.operand(self.fields, "of"),
            labels=context.operand(self.fields, "labels"),
            kinds=ir.braces(*(self._kind(context, name) for name in inputs.names)),
            skip=ir.implicit(context.optional(self.fields, "skip", ir.INT)),
            **more_rules,
        )
        context.perform(
            "kernels/loss/labels.h",
            f"kernels::{self.key}<kernels::{context.name_functor(functor)}>",
            ir.braces(*inputs.operands(context)),
            elements.parameter_values(context, kernel),
            outputs,
            rules,
        )

    def _kind(self, context: Context, name: str) -> Expr:
        of, per_class = self.fields.get("of"), self.fields.get("per_class")
        if name == (of.as_text("'of'").text if of else context.first_argument()):
            kind = "score"
        elif per_class and name in context.argument_names(per_class, context.arguments):
            kind = "label"
        else:
            kind = "sample"
        return ir.Name(ir.VOID, f"kernels::Per::{kind}")


class LabelLoss(_OnLabels):
    key = name = "label_loss"
    keys = ("terms", "of", "labels", "per_class", "skip", "reduction", "spare_zero_mass")
    has_several_results = True

    def lower(self, context: Context) -> None:
        if len(context.outputs) > 2:
            raise self.node.error("`label_loss` has at most two results", "return fewer")
        terms = self.fields.require("terms", "give the steps `loss` and `mass`")
        reduction = context.option(self.fields, "reduction", ir.INT, types.literal(1), "reduction")
        steps, outputs = read_steps(terms, ["loss", "mass"]), elements.output_addresses(context)
        rules = {"reduction": reduction}
        if self.fields.get("spare_zero_mass"):
            spares = context.option(self.fields, "spare_zero_mass", ir.BOOL, ir.FALSE)
            rules["spares_zero_mass"] = spares
        self._call(context, LabelLossFunctor, steps, outputs, **rules)


class LabelGradient(_OnLabels):
    key = name = "label_gradient"
    keys = ("value", "of", "labels", "per_class", "skip")

    def lower(self, context: Context) -> None:
        value = self.fields.require("value", "give the gradient of the labelled element")
        self._call(context, LabelGradientFunctor, read_steps(value, [None]), context.outputs[0])


class Pairs(OnFloats):
    key = name = "pairs"
    keys = ("map", "combine", "finish", "of", "against")

    def lower(self, context: Context) -> None:
        combine = self.fields.require("combine", suggest("", _FOLDS)).as_text("'combine'")
        if combine.text not in _FOLDS:
            raise combine.error(f"`pairs` cannot '{combine.text}'", suggest(combine.text, _FOLDS))
        kernel = self.new_kernel(context)
        term = self.fields.require("map", "give an expression over the elements `a` and `b`")
        pair = {name: ir.Name(ir.NUMBER, f"in[{at}]") for at, name in enumerate("ab")}
        mapped = kernel.lower(read_steps(term, [None]), pair)
        finish = self.fields.get("finish") or nodes.Text(self.node.location, "total")
        totals = {
            "total": ir.Member(ir.NUMBER, ir.Name(ir.VOID, "state"), "total"),
            "count": ir.Name(ir.NUMBER, "count"),
        }
        finished = kernel.lower(read_steps(finish, [None]), {}, totals)
        functor = PairFunctor(
            **elements.functor_fields(kernel),
            inputs=("common", "common"),
            outputs=("common",),
            combine=_FOLDS[combine.text],
            map=elements.with_number_results(mapped),
            finish=elements.with_number_results(finished),
        )
        context.perform(
            "kernels/loss/pairs.h",
            f"kernels::pairs<kernels::{context.name_functor(functor)}>",
            context.outputs[0],
            context.operand(self.fields, "of"),
            ir.as_operand(context.optional(self.fields, "against", ir.TENSOR), self._other_name),
            elements.parameter_values(context, kernel),
        )

    @property
    def _other_name(self) -> str:
        node = self.fields.get("against")
        return node.as_text("'against'").text if node else "against"
