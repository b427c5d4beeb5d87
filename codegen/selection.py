"""A library of only some operators, those that they call, and only some dtypes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from codegen import dtypes, nodes
from codegen.catalog import load_catalog
from codegen.diagnostics import Diagnostics, Location, SpecError, suggest
from codegen.dtypes import DTypes
from codegen.load import Loader, declare_library
from codegen.model import Binding, Entry, Functor, Library
from codegen.traces import traced_names

# These skeletons refuse a dtype that their functor lacks; others would not notice.
_NARROWABLE = {
    f"{skeleton}_cuda.cuh"
    for skeleton in (
        "index_sum",
        "labels",
        "map",
        "pairs",
        "random",
        "reduce",
        "row",
        "scan",
        "warp",
    )
}


class SelectionError(Exception):
    """An item that selects nothing."""


@dataclass(frozen=True)
class Selection:
    library: Library
    unimplemented: tuple[str, ...]
    """Names that a trace calls and libops lacks."""


def select(
    specs: Path, items: Sequence[str], dtype_names: Sequence[str], diagnostics: Diagnostics
) -> Selection:
    wanted_dtypes = _read_dtypes(dtype_names)
    loader = declare_library(specs, diagnostics)
    known = _entries_by_name(loader)
    chosen: set[str] = set()
    unimplemented: set[str] = set()
    for item in items:
        if (name := item.removeprefix("ops::").replace("::", ".")) in known:
            chosen |= known[name]
        elif Path(item).exists():
            traced = traced_names(Path(item), known)
            if not traced & known.keys():
                raise SelectionError(f"{item} calls no operator that libops has")
            chosen.update(*(known[each] for each in traced & known.keys()))
            unimplemented |= traced - known.keys()
        else:
            raise SelectionError(
                f"'{item}' is no operator, family or trace file; {suggest(name, known)}"
            )
    library = loader.load(only=chosen)
    topics = (
        replace(topic, entries=tuple(_narrowed(each, wanted_dtypes) for each in topic.entries))
        for topic in library.topics
    )
    return Selection(Library(tuple(topics)), tuple(sorted(unimplemented)))


def _read_dtypes(names: Iterable[str]) -> DTypes:
    try:
        sets = [dtypes.read_dtypes(nodes.Text(Location("--dtypes", 1), name)) for name in names]
    except SpecError as error:
        raise SelectionError(str(error).partition("error: ")[2]) from None
    return dtypes.union(*sets) if sets else dtypes.ALL


def _entries_by_name(loader: Loader) -> dict[str, set[str]]:
    """Where one word has several meanings, an operator on tensors wins, and a family loses."""
    groups: dict[str, set[str]] = {}
    on_numbers: dict[str, set[str]] = {}
    on_tensors: dict[str, set[str]] = {}
    for entry in loader.entries:
        family = entry.topic.partition("/")[0]
        for name in (family, f"{family}/", entry.topic, entry.name):
            groups.setdefault(name, set()).add(entry.name)
        names = on_numbers if entry.first_case.skeleton.is_inline else on_tensors
        for binding in entry.bindings:
            for form in loader.forms_of(binding):
                spelled = form.declaration.local_name.replace("::", ".")
                for name in (spelled, *_names_of(form.name)):
                    names.setdefault(name, set()).add(entry.name)
    return groups | on_numbers | on_tensors


def _names_of(name: str) -> Iterator[str]:
    """A by-name row's own, the same without its overload, and its former and legacy ones."""
    if name:
        catalog = load_catalog()
        yield from (name, ".".join(name.split(".")[:2]))
        yield from (*catalog.former_names(name), *catalog.legacy_names(name))


def _narrowed(entry: Entry, wanted: DTypes) -> Entry:
    """A computation that has none of the wanted dtypes, such as one on masks, keeps its own."""

    def functor_in_wanted(functor: Functor) -> Functor:
        if Path(functor.cuda_header).name not in _NARROWABLE:
            return functor
        return replace(
            functor, dtypes=dtypes.intersection(functor.dtypes, wanted) or functor.dtypes
        )

    functors = tuple(map(functor_in_wanted, entry.functors))
    before, after = (dtypes.union(*(f.dtypes for f in of)) for of in (entry.functors, functors))

    def described(binding: Binding) -> Binding:
        kept = tuple(each for each in binding.dtypes if each in after or each not in before)
        old, new = (f"dtypes: {', '.join(each)}\n" for each in (binding.dtypes, kept))
        return replace(binding, dtypes=kept, description=binding.description.replace(old, new))

    return replace(entry, functors=functors, bindings=tuple(map(described, entry.bindings)))
