"""Checks that a signature promises what its entry's computation does."""

from __future__ import annotations

from collections.abc import Collection

from codegen.entry_specs import (
    USER_NAMESPACE,
    BindingSpec,
    CaseSpec,
    Computed,
)
from codegen.expression import ir, types
from codegen.families.skeleton import Skeleton
from codegen.nodes import Node


def check_agreement(
    binding: BindingSpec, first: BindingSpec, computed: Computed, cases: tuple[CaseSpec, ...]
) -> None:
    where = Node(binding.location)
    results = computed.types if binding.returns else binding.result_types
    count, expected = len(results), len(computed.types)
    hint = "say what it gives with `returns`" if binding.is_phi else "give each its own entry"
    if count != expected:
        cause = f"{binding.name} has {count} results and {first.name} has {expected}"
        raise where.error(cause, hint)
    for skeleton in (case.skeleton for case in cases):
        if count > 1 and not skeleton.has_several_results:
            raise where.error(f"{binding.name} cannot have {count} results", "return one Tensor")
        result = results[0]
        if result != computed.types[0] and not skeleton.is_inline:
            cause = f"{binding.name} returns {result} and {first.name} {computed.types[0]}"
            raise where.error(cause, hint)
        gives_lists = skeleton.returns_values or skeleton.returns_lists
        if result != ir.TENSOR and not (gives_lists or skeleton.is_inline):
            cause = f"{binding.name} returns {result}, and `{skeleton.key}` gives a tensor"
            raise where.error(cause, "use `compose`")
        if count > 1 and ir.TENSORS in results and not gives_lists:
            cause = f"`{skeleton.key}` cannot give a list among several results"
            raise where.error(cause, "use `compose` or `function`")
        if not binding.places_results:
            _check_aliasing(binding, skeleton)
    if not binding.is_phi:
        _check_written(binding, [case.skeleton.updated_arguments for case in cases])


def _check_written(binding: BindingSpec, updates: list[Collection[str] | None]) -> None:
    """The arguments that the signature says are written must be, and no others."""
    signature = binding.signature
    where = Node(binding.location)
    updated = {name for each in updates for name in each or ()}
    for position, argument in enumerate(signature.arguments):
        of = types.type_of(argument.type)
        if position == 0 and of == ir.TENSOR and signature.is_in_place:
            continue
        is_tensor = of is not None and of.required in (ir.TENSOR, ir.TENSORS)
        may_be_updated = argument.name in updated or None in updates
        is_result = position in map(signature.aliased_argument, signature.results)
        if is_result and binding.places_results:
            continue
        if argument.is_written and (is_result or not (is_tensor and may_be_updated)):
            hint = "only the first tensor of an operator whose name ends in _, or a row's `updates`"
            raise where.error(f"'{argument.name}' cannot be written", hint)
        is_own = signature.namespace == USER_NAMESPACE
        if is_own and argument.name in updated and not argument.is_written:
            hint = f"declare it as `Tensor(a!) {argument.name}`"
            raise where.error(
                f"'{argument.name}' is updated, and the signature does not say so", hint
            )


def _check_aliasing(binding: BindingSpec, skeleton: Skeleton) -> None:
    where = Node(binding.location)
    if binding.signature.is_in_place:
        if not (skeleton.can_write_in_place or skeleton.returns_view):
            cause = f"{binding.name} works in place, which this `{skeleton.key}` cannot"
            raise where.error(cause, "bind the signature that returns a new tensor")
    elif skeleton.returns_view and not binding.is_view:
        hint = "a view's signature is like `name(Tensor(a) self) -> Tensor(a)`"
        raise where.error(f"{binding.name} does not return a view", hint)
    elif binding.is_view and not (skeleton.returns_view or skeleton.returns_values):
        cause = f"{binding.name} returns a view, and `{skeleton.key}` makes a new tensor"
        raise where.error(cause, "use `view`, or `compose` if it may be a copy")
