"""Which names of the catalogues a library implements, wholly or in part."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from codegen.cases.recording import STAND_IN, recorded_from
from codegen.catalog import Catalog
from codegen.model import Library

_ATEN_SOURCES = {"list": "the target list", "core": "the core set", "traces": "the model traces"}


@dataclass(frozen=True)
class Tally:
    label: str
    implemented: tuple[str, ...]
    partial: tuple[str, ...]
    missing: tuple[str, ...]


@dataclass(frozen=True)
class Proof:
    """The implemented names of one of Paddle's families."""

    label: str
    against_paddle: tuple[str, ...]
    against_stand_in: tuple[str, ...]
    hand_written: tuple[str, ...]


@dataclass(frozen=True)
class Coverage:
    totals: tuple[Tally, ...]
    families: Mapping[str, tuple[Tally, ...]]
    """By catalogue."""
    refusals: Mapping[str, tuple[str, ...]]
    """By the name of each partial binding."""
    proofs: tuple[Proof, ...]


def measure_coverage(library: Library, catalog: Catalog) -> Coverage:
    bindings = [binding for topic in library.topics for binding in topic.bindings]
    is_partial = {each.name: bool(b.refusals) for b in bindings for each in b.operators}

    def tally(label: str, names: Iterable[str]) -> Tally:
        states = [(name, is_partial.get(name)) for name in sorted(names)]
        implemented, partial, missing = (
            tuple(name for name, state in states if state is wanted)
            for wanted in (False, True, None)
        )
        return Tally(label, implemented, partial, missing)

    def by_family(names: Iterable[str]) -> tuple[Tally, ...]:
        families: dict[str, list[str]] = {}
        for name in names:
            families.setdefault(catalog.family(name) or "other", []).append(name)
        return tuple(tally(family, families[family]) for family in sorted(families))

    sources = {name: row.sources.split() for name, row in catalog.aten_rows.items()}
    catalogues = {
        "aten": [name for name, its in sources.items() if _ATEN_SOURCES.keys() & its],
        "phi": [name for name in catalog.names() if name.startswith("phi.")],
        "legacy": [name for name in catalog.names() if name.startswith("legacy.")],
    }
    parts_of_aten = (
        tally(f"aten: {label}", (name for name, its in sources.items() if source in its))
        for source, label in _ATEN_SOURCES.items()
    )
    return Coverage(
        totals=(*parts_of_aten, *(tally(label, names) for label, names in catalogues.items())),
        families={label: by_family(names) for label, names in catalogues.items()},
        refusals={b.operators[0].name: b.refusals for b in bindings if b.refusals},
        proofs=_proofs(library, by_family(catalogues["phi"])),
    )


def _proofs(library: Library, families: Iterable[Tally]) -> tuple[Proof, ...]:
    entries = (each for topic in library.topics for each in topic.entries if each.is_hand_written)
    hand_written = {binding.signature.name for each in entries for binding in each.bindings}
    proofs = []
    for family in families:
        if names := sorted(family.implemented + family.partial):
            sources = {name: recorded_from(name) for name in names}
            paddle = tuple(name for name in names if sources[name].startswith("Paddle"))
            stand_in = tuple(name for name in names if sources[name] == STAND_IN)
            own = tuple(name for name in names if name in hand_written)
            proofs.append(Proof(family.label, paddle, stand_in, own))
    return tuple(proofs)
