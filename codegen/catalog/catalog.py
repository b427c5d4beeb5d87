"""Look-up in specs/catalog/. A file is read, and a signature parsed, when first needed."""

from __future__ import annotations

import csv
import difflib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from codegen.catalog.aten import find_in_place, find_out, parse_aten_schema
from codegen.catalog.phi import parse_phi_signature
from codegen.catalog.signature import Alias, Signature

CATALOG_DIRECTORY = Path(__file__).resolve().parents[2] / "specs" / "catalog"

# Their schemas do not say so.
_UPDATE_RUNNING_STATISTICS = ("batch_norm", "instance_norm", "native_batch_norm")
_GIVE_SPARSE_TENSORS = ("_sparse_coo_tensor_with_dims_and_tensors",)
# op_map has these attributes only by their old names.
_RENAMED_SINCE_OP_MAP = {"legacy.one_hot_v2": {"depth": "num_classes"}}


class CatalogError(Exception):
    """A request that the catalogue cannot meet. The message says why."""


@dataclass(frozen=True)
class AtenRow:
    """One line of aten.csv."""

    overload: str
    sources: str
    family: str
    current_name: str
    schema: str


@dataclass(frozen=True)
class TensorAttribute:
    """How a number or a list of an old Paddle operator may be given as tensors."""

    takes_tensor: bool
    inputs: tuple[str, ...]
    """Further inputs that stand for it, the weakest first."""


@dataclass(frozen=True)
class LegacyMapping:
    """One entry of op_map: an old Paddle name, and the old names of a phi operator's arguments."""

    name: str
    phi_name: str
    arguments: Mapping[str, str]
    results: Mapping[str, str]
    tensor_attributes: Mapping[str, TensorAttribute]

    def renamed(self, current: Signature) -> Signature:
        return replace(
            current,
            namespace="legacy",
            base=self.name.removeprefix("legacy."),
            arguments=tuple(
                replace(argument, name=self.arguments.get(argument.name, argument.name))
                for argument in current.arguments
            ),
            results=tuple(
                replace(result, name=self.results.get(result.name or "out", result.name))
                for result in current.results
            ),
        )


class Catalog:
    """Every name is qualified: `aten.add.Tensor`, `phi.add`, `legacy.elementwise_add`."""

    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._signatures: dict[str, Signature | None] = {}

    def names(self) -> list[str]:
        return [*self.aten_rows, *self._phi, *self._legacy]

    def find(self, name: str) -> Signature | None:
        """A legacy name gives its phi signature in the old names, or None if op_info has none."""
        if name not in self._signatures:
            self._signatures[name] = self._parse(name)
        return self._signatures[name]

    def similar_names(self, name: str) -> list[str]:
        """What a name that `find` does not know may have meant, best first."""
        namespace = name.partition(".")[0]
        known = [other for other in self.names() if other.startswith(f"{namespace}.")]
        overloads = [other for other in known if other.startswith(f"{name}.")]
        return overloads or difflib.get_close_matches(name, known or self.names())

    def family(self, name: str) -> str | None:
        if name in self.aten_rows:
            return self.aten_rows[name].family
        mapping = self.legacy(name)
        return self._phi_families.get(mapping.phi_name if mapping else name)

    def current_name(self, name: str) -> str:
        """Today's name of an overload that PyTorch has dropped; any other name unchanged."""
        row = self.aten_rows.get(name)
        return row.current_name if row and row.current_name else name

    def former_names(self, name: str) -> list[str]:
        """The dropped names that take exactly the arguments of the overload `name`."""
        return [
            row.overload
            for row in self.aten_rows.values()
            if row.current_name == name and row.schema == self.aten_rows[name].schema
        ]

    def in_place_sibling(self, plain: Signature) -> Signature | None:
        return find_in_place(plain, self.overloads(plain.base + "_"))

    def out_sibling(self, plain: Signature) -> Signature | None:
        return find_out(plain, self.overloads(plain.base))

    def overloads(self, base: str) -> list[Signature]:
        """The current aten overloads of one operator."""
        found = (self.find(name) for name in self._overload_names.get(base, []))
        return [signature for signature in found if signature]

    def legacy(self, name: str) -> LegacyMapping | None:
        entry = self._legacy.get(name)
        if entry is None:
            return None
        # op_map and op_info disagree about a few trailing underscores.
        target = f"phi.{entry['phi_name']}"
        spellings = (target, f"{target}_", target.removesuffix("_"))
        renamed = _RENAMED_SINCE_OP_MAP.get(name, {})
        old_names = {new: old for old, new in renamed.items()}
        return LegacyMapping(
            name=name,
            phi_name=next((spelling for spelling in spellings if spelling in self._phi), target),
            arguments={**entry.get("inputs", {}), **entry.get("attrs", {}), **old_names},
            results=entry.get("outputs", {}),
            tensor_attributes={
                renamed.get(attribute, attribute): TensorAttribute(
                    takes_tensor=ways.get("support_tensor") == "True",
                    inputs=tuple(ways[k] for k in ("tensors_name", "tensor_name") if k in ways),
                )
                for kind in ("scalar", "int_array")
                for attribute, ways in entry.get(kind, {}).items()
            },
        )

    def legacy_names(self, phi_name: str) -> list[str]:
        return self._legacy_names.get(phi_name, [])

    @cached_property
    def aten_rows(self) -> dict[str, AtenRow]:
        return {row["overload"]: AtenRow(**row) for row in self._read_csv("aten.csv")}

    @cached_property
    def _overload_names(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for row in self.aten_rows.values():
            if not row.current_name:
                names.setdefault(row.overload.split(".")[1], []).append(row.overload)
        return names

    @cached_property
    def _phi(self) -> dict[str, Any]:
        return self._read_json("op_info.json", "phi")

    @cached_property
    def _phi_families(self) -> dict[str, str]:
        return {f"phi.{row['op']}": row["family"] for row in self._read_csv("phi_families.csv")}

    @cached_property
    def _legacy(self) -> dict[str, Any]:
        return self._read_json("op_map.json", "legacy")

    @cached_property
    def _legacy_names(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for mapping in filter(None, map(self.legacy, self._legacy)):
            names.setdefault(mapping.phi_name, []).append(mapping.name)
        return names

    def _parse(self, name: str) -> Signature | None:
        namespace, _, base = name.partition(".")
        if namespace == "aten" and name in self.aten_rows:
            return _with_what_is_undeclared(parse_aten_schema(self.aten_rows[name].schema))
        if namespace == "phi" and name in self._phi:
            return parse_phi_signature(base, self._phi[name]["args"], self._phi[name]["output"])
        if namespace == "legacy" and (mapping := self.legacy(name)):
            current = self.find(mapping.phi_name)
            return mapping.renamed(current) if current else None
        return None

    def _read_csv(self, file: str) -> list[dict[str, str]]:
        with (self.directory / file).open(encoding="utf-8", newline="") as stream:
            return list(csv.DictReader(stream))

    def _read_json(self, file: str, namespace: str) -> dict[str, Any]:
        entries = json.loads((self.directory / file).read_text(encoding="utf-8"))
        return {f"{namespace}.{name}": entry for name, entry in entries.items()}


def _with_what_is_undeclared(signature: Signature) -> Signature:
    if signature.base in _GIVE_SPARSE_TENSORS:
        results = (replace(each, is_sparse=True) for each in signature.results)
        return replace(signature, results=tuple(results))
    if signature.base not in _UPDATE_RUNNING_STATISTICS:
        return signature
    aliases = {"running_mean": Alias("x", True), "running_var": Alias("y", True)}
    arguments = (replace(a, alias=aliases.get(a.name, a.alias)) for a in signature.arguments)
    return replace(signature, arguments=tuple(arguments))


@cache
def load_catalog(directory: Path = CATALOG_DIRECTORY) -> Catalog:
    return Catalog(directory)
