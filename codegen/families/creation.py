"""`create:` makes a tensor of a shape, or like another, and may set its elements."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.host_functions import ATTRIBUTES
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel
from codegen.expression.scope import HostFunction
from codegen.expression.steps import read_steps
from codegen.expression.syntax import parse
from codegen.families import elements
from codegen.families.geometry import create, create_like, read_coordinates
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.model import Functor, KernelCost, Program
from codegen.nodes import Node

_OPTIONS = {"device": ir.DEVICE, "pin_memory": ir.BOOL, "memory_format": ir.MEMORY_FORMAT}
_ARITHMETIC = {"working": ("i64", "f64"), "floating": ("f64",)}
_HOST = "kernels/common/host.h"
_VALUES = "kernels/creation/values.h"

HOST_FUNCTIONS = (
    HostFunction("ceil", (ir.FLOAT,), ir.FLOAT, "std::ceil", _HOST),
    HostFunction("cpu_device", (), ir.DEVICE, "Device::cpu", _HOST),
    HostFunction("meta_device", (), ir.DEVICE, "Device::meta", _HOST),
    HostFunction("cuda_device", (ir.INT,), ir.DEVICE, "Device::cuda", _HOST),
    HostFunction("cuda_device_count", (), ir.INT, "ops::cuda_device_count", _HOST),
    HostFunction("cast_number", (ir.SCALAR, ir.DTYPE), ir.SCALAR, "host::cast_number", _VALUES),
    *(
        HostFunction(
            "from_values",
            (of, ir.INTS, ir.DTYPE, ir.DEVICE),
            ir.TENSOR,
            "host::from_values",
            _VALUES,
        )
        for of in (ir.INTS, ir.SCALARS)
    ),
)


@dataclass(frozen=True)
class PositionFunctor(Functor):
    template: ClassVar[str] = "creation.j2"
    kind: ClassVar[str] = "position"
    cuda_header: ClassVar[str] = "kernels/creation/position_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_compute_type=1)
    axes: int
    programs: tuple[Program, ...]

    @property
    def instance(self) -> str:
        return f"position_cuda<{self.name}>(const PositionJob&)"


class Create(Skeleton):
    key = name = "create"
    keys = ("shape", "like", "strides", "fill", "element", "at", "arithmetic", "dtype", *_OPTIONS)
    uses_working_dtype = True

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("like") is not None

    @property
    def initialises(self) -> bool:
        return any(map(self.fields.get, ("fill", "element")))

    def common_dtype(self, context: Context) -> Expr:
        if self.fields.get("like"):
            return dtype_of(context.operand(self.fields, "like"))
        if self.fields.get("fill"):
            fill = context.operand(self.fields, "fill", ir.OPERAND)
            return ir.Call(ir.DTYPE, "kernels::result_dtype", (ir.braces(fill),))
        return ir.Literal(ir.DTYPE, "f32")

    def requested_dtypes(self, context: Context) -> list[Expr]:
        if context.source(self.fields, "dtype", "dtype") is None:
            return []
        return [context.optional(self.fields, "dtype", ir.DTYPE)]

    def lower(self, context: Context) -> None:
        self._allocate(context)
        if element := self.fields.get("element"):
            self._fill_by_position(context, element)
        elif stray := self.fields.get("at") or self.fields.get("arithmetic"):
            raise stray.error("this is only for 'element'", "add 'element', or remove it")
        elif self.fields.get("fill"):
            fill = context.operand(self.fields, "fill", ir.OPERAND)
            context.perform("kernels/layout/copy.h", "kernels::fill", context.outputs[0], fill)

    def _allocate(self, context: Context) -> None:
        shape = self.fields.get("shape")
        if (shape is None) == (self.fields.get("like") is None):
            raise self.node.error("`create` needs either 'shape' or 'like'", "give exactly one")
        options = {key: context.optional(self.fields, key, of) for key, of in _OPTIONS.items()}
        if shape and (tensor := context.first_argument()):
            beside = ATTRIBUTES[ir.TENSOR]["device"](context.value(tensor))
            options["device"] = types.value_or(options["device"], beside)
        values = {"dtype": context.value("working"), **options}
        given = {key: ir.implicit(value) for key, value in values.items()}
        rules = {key: value for key, value in given.items() if value != ir.NOTHING}
        if shape:
            create(context, self.fields, lower_host(parse(shape), context.scope, ir.INTS), **rules)
        else:
            create_like(context, self.fields, context.operand(self.fields, "like"), **rules)

    def _fill_by_position(self, context: Context, element: Node) -> None:
        if self.fields.get("fill"):
            raise element.error("both 'fill' and 'element' are given", "keep one")
        at = self.fields.require("at", "name the last coordinates, as in `at: [row, column]`")
        coordinates = read_coordinates(context, at)
        choice = elements.read_choice(self.fields, "arithmetic", tuple(_ARITHMETIC))
        kernel = Kernel(context.scope, _ARITHMETIC[choice], context.diagnostics)
        programs = kernel.lower(read_steps(element, [None]), coordinates)
        functor = PositionFunctor(
            **elements.functor_fields(kernel),
            axes=len(coordinates),
            programs=elements.with_number_results(programs),
        )
        context.perform(
            "kernels/creation/position.h",
            f"kernels::fill_by_position<kernels::{context.name_functor(functor)}>",
            context.outputs[0],
            ir.braces(*kernel.parameters),
        )
