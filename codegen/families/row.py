"""`row:` runs a program on each row: totals along it, then results for it and for its elements."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from codegen import nodes
from codegen.cpp import identifier
from codegen.diagnostics import suggest
from codegen.expression import ir
from codegen.expression.host import expect_type, lower_host
from codegen.expression.ir import Expr
from codegen.expression.kernel import Kernel, as_bool
from codegen.expression.scope import HostFunction
from codegen.expression.steps import Step, Steps, read_steps
from codegen.expression.syntax import Source, parse
from codegen.families import elements
from codegen.families.row_stages import COUNT, POSITION, TOTAL_FUNCTIONS, RowPass, Stages
from codegen.families.skeleton import Context, Skeleton
from codegen.model import Functor, KernelCost, Let, Program
from codegen.nodes import Node

_PROGRAM_KEYS = (
    "steps",
    "axes",
    "keepdim",
    "per_row",
    "indices",
    "views",
    "updates",
    "require",
    "segmented",
)
_RESULT_KEYS = ("dtype", "when", "shape")
_TAKEN = {"row", "Row", "totals", "terms", "begin", "settle", "elements", "results", "indices"}
_TAKEN |= {"Pass", "Precision", "Totals", "rounded_product"}
"""What templates/emit/row.j2 itself names."""

_PAIR = (ir.TENSOR.optional, ir.TENSOR.optional)
HOST_FUNCTIONS = tuple(
    HostFunction(name, parameters, result, f"host::{name}", "kernels/row/parameters.h")
    for name, parameters, result in (
        ("have_shape", (*_PAIR, ir.INTS), ir.BOOL),
        ("parameter_dtype", (ir.TENSOR, *_PAIR), ir.DTYPE),
        ("suit_input", (ir.TENSOR, *_PAIR), ir.BOOL),
    )
)


@dataclass(frozen=True)
class RowFunctor(Functor):
    template: ClassVar[str] = "row.j2"
    kind: ClassVar[str] = "row"
    headers: ClassVar[tuple[str, ...]] = ("kernels/row/program.h",)
    cuda_header: ClassVar[str] = "kernels/row/row_cuda.cuh"
    cost: ClassVar[KernelCost] = KernelCost(per_tuned_dtype=5, fixed=2)
    is_shared_in_topic: ClassVar[bool] = True
    inputs: tuple[str, ...]
    form: Expr
    state: tuple[ir.Name, ...]
    begin: tuple[Let, ...]
    passes: tuple[RowPass, ...]
    elements: Program
    results: Program
    requirement: Expr

    @property
    def instance(self) -> str:
        return f"row_cuda<{self.name}>(const RowJob&)"


@dataclass(frozen=True)
class _Result:
    output: ir.Name
    name: str | None
    options: nodes.Mapping


class Row(Skeleton):
    key = name = "row"
    entry_keys = ("operands", "masks", "memory_format", "results", "tuned")
    computes = True
    uses_working_dtype = True
    has_several_results = True

    @property
    def can_write_in_place(self) -> bool:
        return True

    @property
    def result_steps(self) -> Node | None:
        return self._programs()[-1].get("steps")

    @property
    def updated_arguments(self) -> Collection[str]:
        return [key.text for keys in self._programs() for key, _ in keys.pairs_under("updates")]

    def common_dtype(self, context: Context) -> Expr:
        return _RowProgram(context, self._programs()[0], []).inputs.common_dtype(context)

    def lower(self, context: Context) -> None:
        context.require_floating(self.node, f"`{self.key}`")
        programs = self._programs()
        shares = _share_out(_read_results(context), programs)
        calls = []
        for keys, results in zip(programs, shares, strict=True):
            keys.check_keys(_PROGRAM_KEYS, context.diagnostics)
            calls.append(_RowProgram(context, keys, results).lower())
        context.perform("kernels/row/row.h", "kernels::run_rows", ir.braces(*calls))

    def _programs(self) -> list[nodes.Mapping]:
        """Each in its long form, with `steps`."""
        if not self.node.as_items():
            raise self.node.error("'row' is empty", "write its steps")
        return [
            item
            if isinstance(item, nodes.Mapping) and item.get("steps")
            else nodes.Mapping(item.location, ((nodes.Text(item.location, "steps"), item),))
            for item in self.node.as_items()
        ]


def _read_results(context: Context) -> list[_Result]:
    nothing = nodes.Mapping(context.keys.location, ())
    node = context.keys.get("results")
    if node is None:
        pairs = zip(context.outputs, context.result_names, strict=True)
        return [_Result(output, name, nothing) for output, name in pairs]
    listed = node.as_mapping("'results'").pairs
    if len(listed) != len(context.outputs):
        cause = f"expected {len(context.outputs)} results, found {len(listed)}"
        raise node.error(cause, "write one `step: {}` line for each, in the signature's order")
    results = []
    for output, (name, options) in zip(context.outputs, listed, strict=True):
        keys = options.as_mapping("a result")
        keys.check_keys(_RESULT_KEYS, context.diagnostics)
        results.append(_Result(output, name.text, keys))
    return results


def _share_out(results: list[_Result], programs: list[nodes.Mapping]) -> list[list[_Result]]:
    """Gives each result to the program that has a step of its name."""
    named = [
        {step.name for step in read_steps(keys.require("steps", ""), []).steps} for keys in programs
    ]
    for result in results:
        count = sum(result.name in names for names in named)
        is_listed = bool(result.options.pairs) or len(programs) > 1
        if count != 1 and is_listed:
            cause = (
                f"{count} steps are named '{result.name}'"
                if result.name
                else "a result has no name"
            )
            raise result.options.error(cause, "name each result's one step under `results`")
    if len(programs) == 1:
        return [results]
    return [[result for result in results if result.name in names] for names in named]


@dataclass
class _RowProgram:
    context: Context
    keys: nodes.Mapping
    results: list[_Result]
    absent: dict[str, Expr] = field(default_factory=dict)
    """What `value_or` says that a tensor holds when it is None."""

    def __post_init__(self) -> None:
        context, keys = self.context, self.keys
        own = read_steps(keys.require("steps", ""), [result.name for result in self.results])
        self.updates = keys.pairs_under("updates")
        self.require = keys.get("require")
        extra = [node for _, node in self.updates] + ([self.require] if self.require else [])
        self.steps = Steps(
            (*own.steps, *(Step(None, parse(node)) for node in extra)),
            (*own.outputs, *range(len(own.steps), len(own.steps) + len(extra))),
        )
        every = elements.find_inputs(context, self.steps)
        tensors = [name for name, of in context.arguments.items() if of.required == ir.TENSOR]
        self.updated = [
            name for key, _ in self.updates for name in context.argument_names(key, tensors)
        ]
        self.indices = self._listed("indices", every.names)
        per_row = {*self._listed("per_row", every.names), *self.updated} - {*self.indices}
        self.per_row = [name for name in every.names if name in per_row]
        names = [name for name in every.names if name not in (*per_row, *self.indices)]
        # The kernels follow the first input, so it is one that every call has.
        first = next(
            (n for n in names if context.arguments[n] == ir.TENSOR and n not in every.masks), ""
        )
        if not first:
            hint = "read a Tensor that is not optional, a mask or one value per row"
            raise keys.error("there is no tensor to take the rows from", hint)
        self.inputs = elements.Inputs(tuple(dict.fromkeys([first, *names])), every.masks)

    def lower(self) -> Expr:
        context = self.context
        kernel = Kernel(
            context.scope, context.kernel_dtypes, context.diagnostics, has_positions=True
        )
        kernel.own_functions = {**TOTAL_FUNCTIONS, ("value_or", 2): self._value_or}
        program = self._lower_steps(kernel)
        stages = Stages(program, [_renamed(identifier(name)) for name in self.inputs.names])
        of_results = list(zip(self.results, stages.results, strict=False))
        outputs = [(result, value) for result, value in of_results if stages.is_element(value)]
        row_outputs = [pair for pair in of_results if pair not in outputs]
        behind = stages.names_behind([*stages.terms, *(value for _, value in outputs)])
        self._check(stages, behind)
        extra = list(stages.results[len(self.results) :])
        requirement = as_bool(stages.in_state(extra.pop())) if self.require else ir.TRUE
        row_values = [*(value for _, value in row_outputs), *extra]
        form = {
            "inputs": len(self.inputs.names),
            "outputs": len(outputs),
            "row_inputs": len(self.per_row),
            "indices": len(self.indices),
            "row_outputs": len(row_values),
            "passes": len(stages.passes),
            "has_position": POSITION.name in behind,
            "may_fault": self.require is not None,
            "may_cast": any(result.options.get("dtype") for result, _ in outputs),
            "is_segmented": self.keys.flag("segmented", default=False),
        }
        functor = RowFunctor(
            name="",
            dtypes=kernel.dtypes,
            parameters=tuple(replace(p, name=_renamed(p.name)) for p in kernel.parameters.values()),
            may_fault=self.require is not None,
            inputs=self.inputs.roles,
            form=ir.braces(
                **{key: ir.Literal(ir.INT, value) for key, value in form.items() if value}
            ),
            state=stages.state,
            begin=stages.begin,
            passes=stages.passes,
            elements=stages.program([value for _, value in outputs]),
            results=stages.program(row_values),
            requirement=requirement,
        )
        arguments = self._arguments(kernel, [result for result, _ in (*outputs, *row_outputs)])
        function = f"kernels::row_program<kernels::{context.name_functor(functor)}>"
        return ir.Call(ir.VOID, function, (arguments,))

    def _check(self, stages: Stages, behind_elements: Collection[str]) -> None:
        lowered = list(zip(self.steps.outputs, stages.results, strict=True))
        for position, value in lowered[len(self.results) :]:
            if stages.is_element(value):
                source = self.steps.steps[position].source
                hint = "take a total of it, or list its tensors under `per_row`"
                raise source.error(source.tree, "this must be one value for the row", hint)
        for (key, _), name in zip(self.updates, self.updated, strict=True):
            if _renamed(identifier(name)) in behind_elements:
                hint = "only results for the whole row may read it"
                raise key.error(f"'{name}' is read for each element while it is updated", hint)
        operands = (*self.inputs.names, *self.per_row, *self.indices, *stages.results)
        if len(operands) > elements.MAX_OPERANDS:
            cause = f"more than {elements.MAX_OPERANDS} inputs and outputs"
            raise self.keys.error(cause, "split the program in two")

    def _lower_steps(self, kernel: Kernel) -> Program:
        loads = dict(self.inputs.elements)
        loads |= {name: ir.Name(ir.NUMBER, f"in[{at}]") for at, name in enumerate(self.per_row)}
        loads |= {
            name: ir.Name(ir.POSITION, f"indices[{at}]") for at, name in enumerate(self.indices)
        }
        # These stand for the functor's own variables until the spec's names are out of their way.
        own = {each.name: replace(each, name=f"${each.name}") for each in (COUNT, POSITION)}
        values = {
            name: value for name, value in own.items() if name not in self.context.scope.values
        }
        (program,) = kernel.lower(self.steps, loads, values)
        return Program(
            tuple(
                Let(replace(let.variable, name=_renamed(let.variable.name)), _adapted(let.value))
                for let in program.lets
            ),
            tuple(map(_adapted, program.results)),
        )

    def _listed(self, key: str, among: Collection[str]) -> list[str]:
        node = self.keys.get(key)
        return self.context.argument_names(node, among) if node else []

    def _value_or(self, source: Source, arguments: Sequence[Expr]) -> Expr:
        tensor, default = arguments
        optional = (n for n, of in self.context.arguments.items() if of == ir.TENSOR.optional)
        names = {ir.Name(ir.NUMBER, identifier(name)): name for name in optional}
        if not (
            isinstance(tensor, ir.Name) and tensor in names and isinstance(default, ir.Literal)
        ):
            hint = "write `value_or(weight, 1)`, or `weight if weight is not None else ...`"
            raise source.error(source.tree, "value_or takes a Tensor? and a plain number", hint)
        literal = replace(default, type=ir.FLOAT)
        if self.absent.setdefault(names[tensor], literal) != literal:
            cause = f"'{names[tensor]}' has another default in an earlier step"
            raise source.error(source.tree, cause, "give it one")
        return tensor

    def _arguments(self, kernel: Kernel, results: Sequence[_Result]) -> Expr:
        """The members of `RowArguments`."""
        context = self.context
        views = {key.text: node for key, node in self.keys.pairs_under("views")}
        known = (*self.inputs.names, *self.per_row, *self.indices)
        for key, _ in self.keys.pairs_under("views"):
            if key.text not in known:
                raise key.error(f"the steps read no tensor '{key.text}'", suggest(key.text, known))

        def operand(name: str) -> Expr:
            return ir.as_operand(context.value(name), name)

        def described(name: str) -> Expr:
            members = {"operand": operand(name)}
            if name in views:
                members["view"] = self._host(views[name], ir.INTS)
            if name in self.absent:
                members["absent"] = self.absent[name]
            return ir.braces(**members)

        members: dict[str, Expr] = {
            "inputs": ir.braces(*map(described, self.inputs.names)),
            "per_row": ir.braces(*map(described, (*self.per_row, *self.indices))),
            "parameters": elements.parameter_values(context, kernel),
            "results": ir.braces(*map(self._described_result, results)),
            "updated": ir.braces(*map(operand, self.updated)),
            "dtype": context.value("working"),
            "axes": self._axes(),
            "keepdim": context.option(self.keys, "keepdim", ir.BOOL, ir.FALSE, "keepdim"),
        }
        formats = ("preserve", "contiguous")
        if elements.read_choice(context.keys, "memory_format", formats) == "contiguous":
            members["is_contiguous"] = ir.TRUE
        defaults = (ir.braces(), ir.FALSE)
        return ir.braces(**{key: value for key, value in members.items() if value not in defaults})

    def _described_result(self, result: _Result) -> Expr:
        options = result.options
        members = {
            "out": ir.Unary(ir.OUTPUT, "&", result.output),
            "dtype": self.context.option(options, "dtype", ir.DTYPE, self.context.value("working")),
        }
        if when := options.get("when"):
            members["is_wanted"] = self._host(when, ir.BOOL)
        if shape := options.get("shape"):
            members["shape"] = self._host(shape, ir.INTS)
        return ir.braces(**members)

    def _host(self, node: Node, target: ir.Type) -> Expr:
        return lower_host(parse(node), self.context.scope, target)

    def _axes(self) -> Expr:
        source = self.context.source(self.keys, "axes", "dim")
        if source is None:
            return ir.Construct(ir.INTS, (ir.Literal(ir.INT, -1),))
        axes = lower_host(source, self.context.scope)
        return (
            ir.Construct(ir.INTS, (axes,))
            if axes.type == ir.INT
            else expect_type(source, axes, ir.INTS)
        )


def _renamed(name: str) -> str:
    if name.startswith("$"):
        return name[1:]
    return f"{name}_" if name.rstrip("_") in (*_TAKEN, POSITION.name) else name


def _adapted(value: Expr) -> Expr:
    """With names that the functor leaves free, and the `exp` that suits the elements' dtype."""
    if isinstance(value, ir.Name):
        return replace(value, name=_renamed(value.name))
    if isinstance(value, ir.Call) and value.function == "std::exp":
        value = replace(value, function="Precision::exp")
    return ir.with_parts(value, _adapted)
