"""The aten operators that libops implements, each beside its counterpart in PyTorch."""

import csv
import functools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch

import libops

_CATALOG = Path(__file__).resolve().parents[2] / "specs/catalog/aten.csv"


@dataclass(frozen=True)
class Operator:
    name: str
    family: str
    reference: Any
    """The overload of torch.ops.aten. For a name that PyTorch has dropped, its successor."""

    @functools.cached_property
    def stem(self) -> str:
        """What `add.Tensor`, `add.out` and `add_.Scalar` have in common."""
        return str(self.reference).split(".")[1].strip("_")

    @functools.cached_property
    def parameters(self) -> list[Any]:
        return list(self.reference._schema.arguments)

    @functools.cached_property
    def written(self) -> set[str]:
        return {p.name for p in self.parameters if p.alias_info and p.alias_info.is_write}

    @functools.cached_property
    def outputs(self) -> list[str]:
        return [p.name for p in self.parameters if p.kwarg_only and p.name in self.written]

    @functools.cached_property
    def inputs(self) -> list[Any]:
        return [p for p in self.parameters if p.name not in self.outputs]


@functools.cache
def implemented() -> dict[str, Operator]:
    """Leaves out the overloads that the installed PyTorch lacks."""
    with _CATALOG.open(encoding="utf-8", newline="") as file:
        catalog = {row["overload"]: row for row in csv.DictReader(file)}
    operators = {}
    for name in filter(catalog.__contains__, libops.operators()):
        _, packet, overload = (catalog[name]["current_name"] or name).split(".")
        if reference := getattr(getattr(torch.ops.aten, packet, None), overload, None):
            operators[name] = Operator(name, catalog[name]["family"], reference)
    return operators


@functools.cache
def with_stem(stem: str) -> list[Operator]:
    return [operator for operator in implemented().values() if operator.stem == stem]
