"""`scan:` maps each element, and gives the running combination along one axis."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel
from codegen.families import elements
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Functor, KernelCost, Program

_OPERATIONS = {
    "sum": "Plus",
    "prod": "Times",
    "max": "Extreme<true>",
    "min": "Extreme<false>",
    "log_sum_exp": "LogAddExp",
}
"""Those of templates/kernels/scan/operations.h."""


@dataclass(frozen=True)
class ScanFunctor(Functor):
    template: ClassVar[str] = "scan.j2"
    kind: ClassVar[str] = "scan"
    headers: ClassVar[tuple[str, ...]] = ("kernels/scan/operations.h",)
    cuda_header: ClassVar[str] = "kernels/scan/scan_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_compute_type=2)
    inputs: tuple[str, ...]
    operation: str
    map: tuple[Program, ...]

    @property
    def instance(self) -> str:
        parameters = "const ScanJob&, const Iteration&, const ScanPlan&, void*, const GpuLaunch&"
        return f"scan_cuda<{self.name}>({parameters})"


class Scan(Skeleton):
    key = name = "scan"
    keys = ("combine", "map", "axis", "exclusive", "reverse", "dtype")
    entry_keys = ("numbers",)
    computes = True
    uses_working_dtype = True

    @property
    def can_write_in_place(self) -> bool:
        return True

    def common_dtype(self, context: Context) -> Expr:
        return elements.find_inputs(context, elements.read_map(context, self.fields)).common_dtype(
            context
        )

    def requested_dtypes(self, context: Context) -> list[Expr]:
        return elements.requested_dtypes(context, self.fields)

    def lower(self, context: Context) -> None:
        steps = elements.read_map(context, self.fields)
        inputs = elements.find_inputs(context, steps)
        kernel = Kernel(context.scope, context.kernel_dtypes, context.diagnostics, can_fault=False)
        mapped = elements.with_number_results(kernel.lower(steps, inputs.elements))
        functor = ScanFunctor(
            **elements.functor_fields(kernel),
            inputs=inputs.roles,
            operation=self._operation(context),
            map=mapped,
        )
        rules = ir.braces(
            dtype=context.value("working"),
            axis=context.option(self.fields, "axis", ir.INT, ir.Literal(ir.INT, -1), "dim"),
            exclusive=context.option(self.fields, "exclusive", ir.BOOL, ir.FALSE, "exclusive"),
            reverse=context.option(self.fields, "reverse", ir.BOOL, ir.FALSE, "reverse"),
        )
        context.perform(
            "kernels/scan/scan.h",
            f"kernels::scan<kernels::{context.name_functor(functor)}>",
            ir.braces(*inputs.operands(context)),
            elements.parameter_values(context, kernel),
            context.outputs[0],
            rules,
        )

    def _operation(self, context: Context) -> str:
        node = self.fields.require("combine", suggest("", _OPERATIONS)).as_text("'combine'")
        if node.text not in _OPERATIONS:
            raise node.error(f"a scan cannot '{node.text}'", suggest(node.text, _OPERATIONS))
        if node.text == "log_sum_exp":
            context.require_floating(node, node.text)
        return _OPERATIONS[node.text]
