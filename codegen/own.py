"""A user's own library: specs in a namespace of their own, which may call the shipped operators."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from codegen import cpp, nodes
from codegen.catalog import Catalog, load_catalog
from codegen.diagnostics import Diagnostics, Location, SpecError
from codegen.entries import read_entries
from codegen.entry_specs import USER_NAMESPACE, EntrySpec
from codegen.expression.host_functions import TENSOR_OPERATORS
from codegen.expression.scope import Callee
from codegen.load import Loader, declare_library, shown_path
from codegen.model import Entry, Library, Operator, own_namespace
from codegen.render import ROOT

_NAMESPACE = re.compile(r"[A-Za-z]\w*", re.ASCII)
_TAKEN_NAMESPACES = {*cpp.KEYWORDS, "aten", "kernels", "legacy", "ops", "phi", "std", "tests"}
_FILE_STEM = re.compile(r"\w[\w-]*(?<!_by_name)", re.ASCII)
# Symbols such as `+`, and computations, call these without a spec naming them.
_CALLED_UNSEEN = (*TENSOR_OPERATORS.values(), "sum")


def namespace_problem(namespace: str) -> str | None:
    if not _NAMESPACE.fullmatch(namespace):
        return f"'{namespace}' cannot name a namespace: use a letter, then letters, digits and _"
    return f"the namespace '{namespace}' is taken" if namespace in _TAKEN_NAMESPACES else None


def load_own_library(files: Sequence[Path], namespace: str, diagnostics: Diagnostics) -> Library:
    """Each file is a topic of the family `namespace`."""
    catalog = load_catalog()
    shipped = declare_library(ROOT / "specs", diagnostics)
    taken = {entry.topic: "one of libops" for entry in shipped.entries}
    entries: list[EntrySpec] = []
    for path in files:
        with diagnostics.collect():
            entries += _read_file(path, f"{namespace}/{path.stem}", taken, catalog, diagnostics)
    library = _OwnLoader(entries, namespace, shipped, catalog, diagnostics).load()
    paths = frozenset(topic.path for topic in library.topics)
    return Library(
        tuple(
            replace(
                topic,
                entries=tuple(_renamed(entry, namespace) for entry in topic.entries),
                own_topics=paths,
            )
            for topic in library.topics
        )
    )


def _read_file(
    path: Path, topic: str, taken: dict[str, str], catalog: Catalog, diagnostics: Diagnostics
) -> list[EntrySpec]:
    start = Location(shown_path(path), 1)
    if not _FILE_STEM.fullmatch(path.stem):
        hint = "use letters, digits, - and _, and do not end it with _by_name"
        raise SpecError(start, f"a spec cannot be called {path.name}", hint)
    if topic in taken:
        raise SpecError(start, f"the topic {topic} is also {taken[topic]}", "rename the file")
    taken[topic] = f"that of {start.file}"
    known_errors = len(diagnostics)
    document = nodes.read_yaml(path, start.file, diagnostics)
    entries = read_entries(document, topic, catalog, diagnostics)
    if not entries and len(diagnostics) == known_errors:
        raise document.error("there is no operator", "list one under `operators:`")
    for entry in entries:
        if not entry.node.get("signature"):
            hint = f"write `signature: {entry.name}(Tensor self) -> Tensor` in place of the binding"
            raise entry.node.error("a library of your own cannot bind aten's or Paddle's", hint)
    return entries


class _OwnLoader(Loader):
    """A name means the user's operator first, so that one which libops gains changes nothing."""

    def __init__(
        self,
        entries: list[EntrySpec],
        namespace: str,
        shipped: Loader,
        catalog: Catalog,
        diagnostics: Diagnostics,
    ) -> None:
        super().__init__(entries, catalog, diagnostics, f"ops::{own_namespace(namespace)}")
        self.nodes = shipped.nodes | self.nodes
        self._shipped: dict[str, list[Callee]] = {}
        for name, callees in shipped.callees.items():
            marked = [replace(each, entry=f"ops.{each.entry}") for each in callees]
            self._shipped[name] = self._shipped[f"ops.{name}"] = marked
        qualified = {f"{namespace}.{name}": callees for name, callees in self.callees.items()}
        self._operators = self._shipped | self.callees | qualified

    def _operators_for(self, spec: EntrySpec) -> Mapping[str, Sequence[Callee]]:
        unhidden = self._shipped.keys() & {*_CALLED_UNSEEN, spec.name}
        return ChainMap({name: self._shipped[name] for name in unhidden}, self._operators)


def _renamed(entry: Entry, namespace: str) -> Entry:
    """By name, `ops.leaky` becomes `mine.leaky`."""

    def renamed(operator: Operator) -> Operator:
        return replace(operator, name=namespace + operator.name.removeprefix(USER_NAMESPACE))

    bindings = (replace(b, operators=tuple(map(renamed, b.operators))) for b in entry.bindings)
    return replace(entry, bindings=tuple(bindings))
