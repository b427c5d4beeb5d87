"""What an entry computes, where Paddle's signatures do not all return just that."""

from __future__ import annotations

import ast
from dataclasses import replace

from codegen.catalog import Catalog
from codegen.entry_specs import (
    BindingSpec,
    CaseSpec,
    Computed,
    step_names,
)
from codegen.expression import ir
from codegen.expression.host_functions import CONSTANTS
from codegen.expression.syntax import names_in, spelled
from codegen.families import SKELETONS
from codegen.phi import keys as phi_keys


def with_views(
    binding: BindingSpec, first: BindingSpec, cases: tuple[CaseSpec, ...], catalog: Catalog
) -> BindingSpec:
    """op_info does not mark its views."""
    if not binding.is_phi:
        return binding
    is_like_view = first.is_view or catalog.family(binding.name) == "view"
    skeletons = [case.skeleton for case in cases]
    if any(each.returns_view or (each.returns_values and is_like_view) for each in skeletons):
        return replace(binding, signature=phi_keys.as_view(binding.signature))
    return binding


def has_own_results(binding: BindingSpec) -> bool:
    """Whether it is Paddle's, and replaces what gives the entry's results."""
    replaced = {key.text for key, _ in binding.overrides.pairs} if binding.overrides else set()
    return binding.is_phi and not replaced.isdisjoint({"results", *SKELETONS})


def defining_binding(bindings: list[BindingSpec]) -> BindingSpec:
    """The one whose results are the entry's."""
    sharing = [each for each in bindings if not has_own_results(each)]
    return next((each for each in sharing if not each.returns), sharing[0])


def find_computed(first: BindingSpec, bindings: list[BindingSpec], case: CaseSpec) -> Computed:
    """Where no signature gives a body's results, they are those that `returns` speak of."""
    if not first.returns:
        return Computed(tuple(each.name for each in first.signature.results), first.result_types)
    sharing = [first] if has_own_results(first) else [b for b in bindings if not has_own_results(b)]
    steps = step_names(case)
    found: dict[str, ir.Type] = {}
    for binding in sharing:
        known = {*CONSTANTS, *(spelled(each.name) for each in binding.signature.arguments)}
        for source, of in zip(binding.returns or (), binding.result_types, strict=False):
            names = sorted(names_in(source.tree))
            for name in (n for n in names if (n in steps if steps else n not in known)):
                is_whole = isinstance(source.tree, ast.Name)
                found.setdefault(name, of if is_whole else ir.TENSOR)
    ordered = steps if case.keys.get("results") else [n for n in steps or found if n in found]
    result_types = tuple(found.get(name, ir.TENSOR) for name in ordered)
    return Computed(tuple(ordered) or (None,), result_types or (ir.TENSOR,))
