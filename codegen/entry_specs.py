"""An entry as its spec file gives it, before anything is lowered."""

from __future__ import annotations

from dataclasses import dataclass

from codegen import cpp, nodes
from codegen.catalog import Signature
from codegen.diagnostics import Location
from codegen.expression import ir, types
from codegen.expression.syntax import Source
from codegen.families.skeleton import Skeleton
from codegen.nodes import Node, Text
from codegen.phi import keys as phi_keys

USER_NAMESPACE = "ops"


@dataclass(frozen=True)
class BindingSpec:
    name: str
    location: Location
    signature: Signature
    supplies: dict[str, tuple[Text, Source]]
    """By argument of the entry: its key, and an expression over the signature's parameters."""
    ignored: frozenset[str]
    overrides: nodes.Mapping | None
    returns: tuple[Source, ...] | None = None
    """The signature's results, over the entry's."""
    promotion: phi_keys.Promotion | None = None
    samples: Node | None = None

    @property
    def is_phi(self) -> bool:
        return self.signature.namespace == "phi"

    @property
    def places_results(self) -> bool:
        """Whether each result says which input it goes into, if any, unlike aten's `name_`."""
        results = self.signature.results
        is_own = self.signature.namespace != "aten" and any(each.is_written for each in results)
        return self.is_phi or (is_own and (len(results) > 1 or results[0].type.is_list))

    @property
    def result_types(self) -> tuple[ir.Type, ...]:
        return tuple(
            ir.SPARSE_COO if result.is_sparse else types.type_of(result.type) or ir.VOID
            for result in self.signature.results
        )

    @property
    def is_view(self) -> bool:
        return any(each.alias and not each.alias.is_written for each in self.signature.results)


@dataclass(frozen=True)
class Computed:
    """The results of a body."""

    names: tuple[str | None, ...]
    types: tuple[ir.Type, ...]


@dataclass(frozen=True)
class CaseSpec:
    value: Text | None
    keys: nodes.Mapping
    """The entry's, after the case and the binding have replaced theirs."""
    skeleton: Skeleton


@dataclass(frozen=True)
class EntrySpec:
    name: str
    topic: str
    node: nodes.Mapping
    doc: str
    bindings: tuple[BindingSpec, ...]
    cases: dict[nodes.Mapping | None, tuple[CaseSpec, ...]]
    computed: dict[nodes.Mapping | None, Computed]
    """Both for each binding's `overrides`."""

    @property
    def first_case(self) -> CaseSpec:
        return self.cases[self.bindings[0].overrides][0]

    @property
    def result(self) -> ir.Type:
        """That of its functions outside `phi`, which share a struct."""
        return ir.VOID if self.bindings[0].is_phi else self.result_of(self.bindings[0])

    def skeletons(self, binding: BindingSpec) -> list[Skeleton]:
        return [case.skeleton for case in self.cases[binding.overrides]]

    def result_of(self, binding: BindingSpec) -> ir.Type:
        """One value, or a struct."""
        signature = binding.signature
        if len(signature.results) == 1:
            return binding.result_types[0]
        if binding.is_phi:
            label, struct = binding.name, f"phi::{cpp.camel_case(signature.base)}Result"
            names = tuple(result.name or "out" for result in signature.results)
        else:
            label, struct = self.name, f"{cpp.camel_case(self.name)}Result"
            names = self.field_names(self.bindings[0].overrides)
        typed = zip(names, binding.result_types, strict=False)
        return ir.Type(
            f"the result of {label}",
            struct,
            fields=names,
            list_fields=tuple(name for name, of in typed if of == ir.TENSORS),
            members=tuple(
                each if binding.is_phi and each not in cpp.KEYWORDS else cpp.identifier(each)
                for each in names
            ),
        )

    def field_names(self, overrides: nodes.Mapping | None) -> tuple[str, ...]:
        """Of a body's results: as the signature names them, or else the steps."""
        count = len(self.computed[overrides].names)
        names = [name for name in self.computed[overrides].names if name]
        if count == 1:
            return ((names or ["out"])[0],)
        steps = step_names(self.cases[overrides][0])
        if len(set(names)) < count:
            names = steps[-count:]
        if len(set(names)) < count:
            names = [f"result{position}" for position in range(count)]
        return tuple(names)


def step_names(case: CaseSpec) -> list[str]:
    steps = case.keys.get("results") or case.skeleton.result_steps
    if isinstance(steps, nodes.Sequence) and case.keys.get("results"):
        return [item.text for item in steps.items if isinstance(item, Text)]
    return [key.text for key, _ in steps.pairs] if isinstance(steps, nodes.Mapping) else []
