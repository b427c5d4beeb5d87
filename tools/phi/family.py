"""What the tools must know about a family of Paddle's operators beyond its signatures."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, NoReturn

import torch

from codegen.catalog import load_catalog
from tools.phi.call import Call

StandIn = Callable[[Call], Any]
"""Gives the signature's results: tensors or arrays, lists of them, or None. It raises ValueError to
refuse the call. It runs in the call's dtypes for the results' dtypes, and again in f64 for their
values. It may change the call's tensors."""

Make = Callable[..., torch.Tensor]
"""`make(2, 3)` is random, in the dtype under test. It takes `low`, `high` and `dtype`."""


def refuse(call: Call) -> NoReturn:
    raise ValueError("libops refuses this call")


@dataclass(frozen=True)
class Difference:
    """Calls for which Paddle's CPU package is no reference."""

    operators: str
    """A pattern for the whole name, without `phi.`."""
    reason: str
    applies: Callable[[Call], object] = lambda _: True
    instead: StandIn | None = None
    """What libops gives, or `refuse`. With None, the results are not compared."""

    def covers(self, call: Call) -> bool:
        return bool(re.fullmatch(self.operators, call.op) and self.applies(call))


@dataclass(frozen=True, eq=False)
class Family:
    """Tables go by the operator's name, without `phi.`."""

    stand_ins: Mapping[str, StandIn] = field(default_factory=dict)
    """For the operators that Paddle's CPU package cannot run."""
    amendments: Mapping[str, Callable[[Call, list[Any]], Any]] = field(default_factory=dict)
    """From what `_C_ops` returns to the signature's results, of which it hides some."""
    arguments: Mapping[str, Callable[[Call], list[Any]]] = field(default_factory=dict)
    """What `_C_ops` takes, where that is not what op_info lists."""
    differences: tuple[Difference, ...] = ()
    """The first that covers a call counts."""

    open_results: Mapping[str, Callable[[Call], Collection[int]]] = field(default_factory=dict)
    """The results, by position in the signature, of which only dtype and shape are settled."""
    draws: Mapping[str, Callable[[Call], object]] = field(default_factory=dict)
    """Whether a call draws random values. By default, those of the family `random` do."""

    # Paddle's CPU has few half kernels, so such calls run in f32 and the results are rounded.
    wide_results: Mapping[str, Collection[int]] = field(default_factory=dict)
    """The results, by position, that stay in f32 for half inputs."""
    mixes_precisions: Collection[str] = ()
    """Those for which several floating dtypes only say how each tensor is stored."""
    tied_to_dtype: Collection[str] = ()
    """Those that speak of a dtype's own bits or range, so that no other dtype stands in."""
    reads_storage: Collection[str] = ()
    """Those that address memory, and are given their tensors' strides. Others get dense copies."""

    setting: Callable[[str], AbstractContextManager[object]] = lambda _: nullcontext()
    """What libops needs around a call on this device."""

    cases: Callable[[Make], Iterable[tuple[str, Mapping[str, Any]]]] = lambda _: ()
    """More calls for conformance: an operator's name, and its arguments."""


@functools.cache
def family_of(op: str) -> Family:
    module = f"tools.phi.families.{load_catalog().family(f'phi.{op}')}"
    if importlib.util.find_spec(module) is None:
        return Family()
    family: Family = importlib.import_module(module).FAMILY
    return family
