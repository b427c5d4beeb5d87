"""From a folder of specs to the records of `codegen.model`."""

from __future__ import annotations

import graphlib
import re
from collections import Counter, deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from codegen import cpp, dtypes, nodes
from codegen.arguments import (
    binding_scope,
    check_all_used,
    find_arguments,
    find_feeds,
    lower_function,
)
from codegen.bodies import BodyBuilder, case_dtypes, case_refusals
from codegen.by_name import computation_text, describe, find_operators
from codegen.catalog import Catalog, load_catalog
from codegen.diagnostics import Diagnostics, Location, SpecError, suggest
from codegen.entries import read_entries
from codegen.entry_specs import BindingSpec, EntrySpec
from codegen.expression.scope import Callee, Scope
from codegen.families import HOST_FUNCTIONS
from codegen.forms import FormSpec, derive_forms, separate_overloads
from codegen.model import (
    HIDDEN_NAMESPACE,
    Binding,
    Body,
    Entry,
    Form,
    Function,
    Functor,
    Library,
    Topic,
)

_FILE_NAME = re.compile(
    r"(?!(catalog|kernels|ops|runtime|strict|symbols)/)[a-z]\w*/[a-z]\w*(?<!_by_name)", re.ASCII
)


def load_library(specs: Path, diagnostics: Diagnostics) -> Library:
    """Leaves out the entries whose mistakes it adds to `diagnostics`."""
    return _with_sole_users_marked(declare_library(specs, diagnostics).load())


def _with_sole_users_marked(library: Library) -> Library:
    """A family's host function that only one signature needs is that one's hand-written part."""

    def helpers_of(entry: Entry) -> set[str]:
        return {name for body in entry.bodies for name in body.helpers}

    entries = (entry for topic in library.topics for entry in topic.entries)
    users = Counter(name for each in entries for name in helpers_of(each) for _ in each.bindings)

    def marked(entry: Entry) -> Entry:
        is_sole_user = any(users[name] == 1 for name in helpers_of(entry))
        return replace(entry, is_hand_written=entry.is_hand_written or is_sole_user)

    topics = (replace(each, entries=tuple(map(marked, each.entries))) for each in library.topics)
    return Library(tuple(topics))


def declare_library(specs: Path, diagnostics: Diagnostics) -> Loader:
    catalog = load_catalog()
    entries: list[EntrySpec] = []
    for path in sorted(specs.rglob("*.y*ml")):
        relative = path.relative_to(specs)
        if relative.parts[0] != "catalog" and not any(p.startswith(".") for p in relative.parts):
            with diagnostics.collect():
                entries += _read_file(path, relative, catalog, diagnostics)
    return Loader(entries, catalog, diagnostics)


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _read_file(
    path: Path, relative: Path, catalog: Catalog, diagnostics: Diagnostics
) -> list[EntrySpec]:
    shown = shown_path(path)
    topic = relative.with_suffix("").as_posix()
    if path.suffix != ".yaml" or not _FILE_NAME.fullmatch(topic):
        hint = "name it <family>/<topic>.yaml, in lower-case letters, digits and _"
        raise SpecError(Location(shown, 1), f"a spec cannot be called {relative}", hint)
    return read_entries(nodes.read_yaml(path, shown, diagnostics), topic, catalog, diagnostics)


def _without_repeats(entries: Iterable[EntrySpec], diagnostics: Diagnostics) -> list[EntrySpec]:
    seen: dict[str, Location] = {}
    kept = []
    for entry in entries:
        claims = [(f"the operator '{entry.name}'", entry.node.location)]
        claims += [(binding.name, binding.location) for binding in entry.bindings]
        if entry.result.fields:
            claims.append((f"the struct {entry.result.cpp}", entry.node.location))
        with diagnostics.collect():
            for name, location in claims:
                if name in seen:
                    hint = f"it is also at {seen[name]}; keep one"
                    raise SpecError(location, f"{name} is defined twice", hint)
                seen[name] = location
            kept.append(entry)
    return kept


class Loader:
    """Declares every entry's functions first, so that any expression can call any operator."""

    def __init__(
        self,
        entries: list[EntrySpec],
        catalog: Catalog,
        diagnostics: Diagnostics,
        root: str = "ops",
    ) -> None:
        self.entries = entries = _without_repeats(entries, diagnostics)
        self.nodes = {entry.name: entry.node for entry in entries}
        self._catalog = catalog
        self._diagnostics = diagnostics
        self._names = cpp.UniqueNames()
        self._calls: dict[str, list[Callee]] = {}
        self._functors_by_topic: dict[str, dict[Functor, str]] = {}
        bindings = [(entry, binding) for entry in entries for binding in entry.bindings]
        self._bound = {binding.name for _, binding in bindings}
        self._forms = {b.name: derive_forms(e, b, catalog, self._bound) for e, b in bindings}
        for form in (each for forms in self._forms.values() for each in forms):
            form.declaration = replace(form.declaration, root=root)
        # Catalogued overloads come first, so that a user's own never displaces one.
        ranked = sorted(bindings, key=lambda pair: pair[1].signature.namespace)
        separate_overloads(((b, f) for _, b in ranked for f in self._forms[b.name]), diagnostics)
        self.callees: dict[str, list[Callee]] = {}
        for entry, binding in bindings:
            declaration = self._forms[binding.name][0].declaration
            if declaration.form == Form.PLAIN and declaration.namespace in ("", "phi"):
                name = declaration.local_name.replace("::", ".")
                callee = Callee(declaration, entry.name, entry.topic)
                self.callees.setdefault(name, []).append(callee)

    def forms_of(self, binding: BindingSpec) -> list[FormSpec]:
        return self._forms[binding.name]

    def load(self, only: Collection[str] | None = None) -> Library:
        """`only` names entries, which bring those that they call."""
        specs = {spec.name: spec for spec in self.entries}
        waiting = deque(name for name in specs if only is None or name in only)
        loaded: dict[str, Entry | None] = {}
        while waiting:
            if (name := waiting.popleft()) not in loaded:
                loaded[name] = self._checked_entry(specs[name])
                waiting += (each.entry for each in self._calls[name] if each.entry in specs)
        self._check_no_cycle()
        topics: dict[str, list[Entry]] = {}
        for spec in self.entries:
            if entry := loaded.get(spec.name):
                topics.setdefault(spec.topic, []).append(entry)
        parts = ((path.partition("/"), entries) for path, entries in topics.items())
        return Library(tuple(Topic(path[0], path[2], tuple(entries)) for path, entries in parts))

    def _operators_for(self, spec: EntrySpec) -> Mapping[str, Sequence[Callee]]:
        """Those that the entry's expressions can call."""
        return self.callees

    def _checked_entry(self, spec: EntrySpec) -> Entry | None:
        with self._diagnostics.collect():
            try:
                return self._entry(spec)
            except RecursionError:
                cause = "too long a chain of values that need each other"
                raise spec.node.error(cause, "split the operator in two") from None
        return None

    def _entry(self, spec: EntrySpec) -> Entry | None:
        errors_before = len(self._diagnostics)
        called = self._calls.setdefault(spec.name, [])
        outer = Scope({}, self._operators_for(spec), called, functions=HOST_FUNCTIONS)
        scopes = {
            binding.name: binding_scope(binding, self._forms[binding.name][0].declaration, outer)
            for binding in spec.bindings
        }
        arguments = find_arguments(spec, scopes, self._diagnostics)
        shared = self._functors_by_topic.setdefault(spec.topic, {})
        builder = BodyBuilder(
            spec, arguments, outer, self._names, self._diagnostics, self._find_entry, shared
        )
        bodies: dict[nodes.Mapping | None, tuple[Body, list[str]]] = {}
        inline: dict[str, Function] = {}
        used: dict[str, list[str]] = {}
        for binding in spec.bindings:
            declaration = self._forms[binding.name][0].declaration
            if declaration.is_inline:
                function, used[binding.name] = builder.build_inline(binding, declaration)
                inline[binding.name] = function
                continue
            if binding.overrides not in bodies:
                name = binding.name.replace(".", "_").lower() if binding.overrides else spec.name
                bodies[binding.overrides] = builder.build(name, spec.cases[binding.overrides])
            used[binding.name] = bodies[binding.overrides][1]
        # What seems unused after a mistake may only be so because of it.
        if len(self._diagnostics) == errors_before:
            builder.check_lets_used()
            for binding in spec.bindings:
                check_all_used(binding, scopes[binding.name], used[binding.name], self._diagnostics)
        bindings = []
        for binding in spec.bindings:
            with self._diagnostics.collect():
                if binding.name in inline:
                    functions = [inline[binding.name]]
                else:
                    functions = self._functions(binding, builder, *bodies[binding.overrides])
                feeds = find_feeds(binding, scopes[binding.name], used[binding.name])
                bindings.append(self._binding(spec, binding, functions, feeds))
        if len(self._diagnostics) > errors_before:
            return None
        switch, masks = spec.node.get("switch"), spec.first_case.keys.get("masks")
        skeletons = [case.skeleton for cases in spec.cases.values() for case in cases]
        helpers = [each for each in outer.functions if each.name in outer.helpers]
        return Entry(
            name=spec.name,
            location=spec.node.location,
            doc=spec.doc,
            skeleton=spec.first_case.skeleton.name,
            result=spec.result,
            bindings=tuple(bindings),
            bodies=tuple(body for body, _ in bodies.values()),
            functors=builder.functors,
            headers=tuple(sorted(outer.headers)),
            depends_on=tuple(sorted({callee.topic for callee in outer.called})),
            masks=tuple(each.as_text("a mask").text for each in masks.as_items()) if masks else (),
            is_hand_written=any(each.is_hand_written for each in skeletons)
            or any(each.is_hand_written for each in helpers),
            is_initialised=spec.first_case.skeleton.initialises,
            switch=switch.as_text("'switch'").text if switch else None,
            case_values=tuple(builder.case_values),
            samples=spec.node.get("samples"),
            examples=spec.node.get("examples"),
        )

    def _find_entry(self, name: nodes.Text) -> nodes.Mapping:
        if name.text not in self.nodes:
            raise name.error(f"there is no entry '{name.text}'", suggest(name.text, self.nodes))
        return self.nodes[name.text]

    def _reachable_forms(self, binding: BindingSpec) -> list[FormSpec]:
        forms = self._forms[binding.name]
        return [f for f in forms if f.signature or f.declaration.namespace != HIDDEN_NAMESPACE]

    def _functions(
        self, binding: BindingSpec, builder: BodyBuilder, body: Body, used: list[str]
    ) -> list[Function]:
        copies = any(each.reads_after_writing for each in builder.entry.skeletons(binding))
        functions = []
        for declaration in (form.declaration for form in self._reachable_forms(binding)):
            scope = binding_scope(binding, declaration, builder.outer)
            functions.append(
                lower_function(binding, declaration, scope, builder.arguments, body, used, copies)
            )
        return functions

    def _binding(
        self,
        spec: EntrySpec,
        binding: BindingSpec,
        functions: list[Function],
        feeds: dict[str, str],
    ) -> Binding:
        forms = self._reachable_forms(binding)
        own, *derived = find_operators(binding, forms, self._catalog, self._names)
        cases = spec.cases[binding.overrides]
        accepted = dtypes.union(*map(case_dtypes, cases))
        computations = tuple(map(computation_text, cases))
        refusals = tuple(dict.fromkeys(text for case in cases for text in case_refusals(case)))
        return Binding(
            signature=binding.signature,
            location=binding.location,
            dtypes=accepted,
            feeds=feeds,
            description=describe(spec, computations, accepted, refusals),
            computations=computations,
            refusals=refusals,
            functions=tuple(functions),
            samples=binding.samples,
            operators=(own, *(each for each in derived if each.name not in self._bound)),
        )

    def _check_no_cycle(self) -> None:
        graph = {name: [callee.entry for callee in called] for name, called in self._calls.items()}
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            cycle: list[str] = error.args[1][::-1]
            node = self.nodes[cycle[0]]
            cause = f"'{cycle[0]}' calls itself: {' -> '.join(cycle)}"
            self._diagnostics.add(node.error(cause, "compute one of them with a skeleton"))
