"""The structure of spec files: their entries, bindings, cases and overrides."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from codegen import cpp, nodes
from codegen.catalog import Catalog, Kind, Signature, SignatureError, parse_aten_schema
from codegen.diagnostics import Diagnostics, Location, suggest
from codegen.expression import ir, types
from codegen.expression.host_functions import CONSTANTS
from codegen.expression.syntax import Source, names_in, parse, read_name, spelled
from codegen.families import SKELETONS
from codegen.families.skeleton import Skeleton
from codegen.nodes import Node, Text
from codegen.phi import keys as phi_keys

VERSION = 1
USER_NAMESPACE = "ops"

SKELETON_KEYS = {key for skeleton in SKELETONS.values() for key in skeleton.entry_keys}
OVERRIDABLE_KEYS = {"dtypes", "promote", "let", "check", "refuses", *SKELETON_KEYS, *SKELETONS}
ENTRY_KEYS = {
    *("op", "doc", "aten", "phi", "signature", "switch", "cases", "samples", "examples"),
    *OVERRIDABLE_KEYS,
}
BINDING_KEYS = ("with", "ignore")
PHI_BINDING_KEYS = (*BINDING_KEYS, *phi_keys.KEYS)
OPERATOR_NAME = re.compile(r"_*[a-z][a-z0-9_]*")
_NAMESPACES = ("by_name", "detail", "host", "kernels", "number", "phi", "table")
_TAKEN_NAMES = {*cpp.KEYWORDS, *_NAMESPACES, "to_string"}
_SINGLE_RESULTS = (ir.TENSOR, ir.TENSORS, *types.NUMERIC, ir.INTS)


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
        if self.signature.base.startswith("_sparse_coo_tensor"):  # aten calls these Tensor too.
            return (ir.SPARSE_COO,)
        return tuple(types.type_of(result.type) or ir.VOID for result in self.signature.results)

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
        steps = _step_names(self.cases[overrides][0])
        if len(set(names)) < count:
            names = steps[-count:]
        if len(set(names)) < count:
            names = [f"result{position}" for position in range(count)]
        return tuple(names)


def read_entries(
    document: Node, topic: str, catalog: Catalog, diagnostics: Diagnostics
) -> list[EntrySpec]:
    if not isinstance(document, nodes.Mapping):
        hint = f"begin with `version: {VERSION}`, and put the entries under `operators:`"
        raise document.error("a spec file must be a mapping", hint)
    version = document.require("version", f"begin the file with `version: {VERSION}`")
    if (text := version.as_text("'version'").text) != str(VERSION):
        hint = f"this generator reads version {VERSION}; a newer file needs a newer libops"
        raise version.error(f"unknown version '{text}'", hint)
    document.check_keys(("version", "operators"), diagnostics)
    operators = document.require("operators", "list the entries under `operators:`")
    if not isinstance(operators, nodes.Sequence):
        raise operators.error("'operators' must be a list", "begin each entry with `- op: name`")
    entries = []
    for item in operators.items:
        with diagnostics.collect():
            entries.append(_read_entry(item.as_mapping("an entry"), topic, catalog, diagnostics))
    return [entry for entry in entries if entry.bindings]


def _read_entry(
    node: nodes.Mapping, topic: str, catalog: Catalog, diagnostics: Diagnostics
) -> EntrySpec:
    node.check_keys(ENTRY_KEYS, diagnostics)
    name = node.require("op", "name the operator, as in `op: relu`").as_text("'op'")
    if not OPERATOR_NAME.fullmatch(name.text):
        raise name.error(f"'{name.text}' cannot name an operator", "use a-z, digits and _")
    doc = node.get("doc")
    bindings = _read_bindings(node, name.text, catalog, diagnostics)
    variants = dict.fromkeys(binding.overrides for binding in bindings) or [None]
    cases = {overrides: _read_cases(node, overrides, diagnostics) for overrides in variants}
    bindings = [_with_views(each, bindings[0], cases[each.overrides], catalog) for each in bindings]
    computed: dict[nodes.Mapping | None, Computed] = {}
    kept = []
    for binding in bindings:
        first = binding if _has_own_results(binding) else _defining(bindings)
        results = _computed(first, bindings, cases[first.overrides][0])
        computed[binding.overrides] = results
        with diagnostics.collect():
            _check_agreement(binding, first, results, cases[binding.overrides])
        if binding.returns or len(binding.signature.results) == len(results.types):
            kept.append(binding)
    text = doc.as_text("'doc'").text.strip() if doc else ""
    return EntrySpec(name.text, topic, node, text, tuple(kept), cases, computed)


def _with_views(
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


def _has_own_results(binding: BindingSpec) -> bool:
    """Whether it is Paddle's, and replaces what gives the entry's results."""
    replaced = {key.text for key, _ in binding.overrides.pairs} if binding.overrides else set()
    return binding.is_phi and not replaced.isdisjoint({"results", *SKELETONS})


def _defining(bindings: list[BindingSpec]) -> BindingSpec:
    """The one whose results are the entry's."""
    sharing = [each for each in bindings if not _has_own_results(each)]
    return next((each for each in sharing if not each.returns), sharing[0])


def _step_names(case: CaseSpec) -> list[str]:
    steps = case.keys.get("results") or case.skeleton.result_steps
    if isinstance(steps, nodes.Sequence) and case.keys.get("results"):
        return [item.text for item in steps.items if isinstance(item, Text)]
    return [key.text for key, _ in steps.pairs] if isinstance(steps, nodes.Mapping) else []


def _computed(first: BindingSpec, bindings: list[BindingSpec], case: CaseSpec) -> Computed:
    """Where no signature gives a body's results, they are those that `returns` speak of."""
    if not first.returns:
        return Computed(tuple(each.name for each in first.signature.results), first.result_types)
    sharing = (
        [first] if _has_own_results(first) else [b for b in bindings if not _has_own_results(b)]
    )
    steps = _step_names(case)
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


def _read_bindings(
    entry: nodes.Mapping, op: str, catalog: Catalog, diagnostics: Diagnostics
) -> list[BindingSpec]:
    listed = [
        (namespace, key, options)
        for namespace in ("aten", "phi", "signature")
        for key, options in _listed_bindings(entry.get(namespace))
    ]
    if not listed:
        hint = f"bind it with `aten:` or `phi:`, or add `signature: {op}(Tensor self) -> Tensor`"
        raise entry.error(f"'{op}' has no signature", hint)
    if (own := entry.get("signature")) and (entry.get("aten") or entry.get("phi")):
        raise own.error("an entry has either bindings or a 'signature'", "remove one of them")
    bindings = []
    for namespace, key, options in listed:
        with diagnostics.collect():
            if namespace == "signature":
                signature = _own_signature(key, op)
                name = signature.name
            else:
                name = f"{namespace}.{key.text}"
                signature = _catalogued_signature(key, name, catalog)
            _check_supported(key, signature)
            bindings.append(_read_binding(name, key, signature, options, diagnostics))
    return bindings


def _listed_bindings(node: Node | None) -> list[tuple[Text, Node | None]]:
    listed: list[tuple[Text, Node | None]] = []
    for item in node.as_items() if node else ():
        if isinstance(item, nodes.Mapping):
            listed += item.pairs
        else:
            listed.append((item.as_text("a binding"), None))
    return listed


def _own_signature(key: Text, op: str) -> Signature:
    try:
        signature = parse_aten_schema(" ".join(key.text.split("\n")), USER_NAMESPACE)
    except SignatureError as error:
        raise key.error(str(error), "write it in aten's schema syntax") from error
    if (signature.namespace, signature.base) != (USER_NAMESPACE, op):
        raise key.error(f"the signature is not that of '{op}'", f"begin it with `{op}(`")
    return replace(signature, overload=None) if signature.overload == "default" else signature


def _catalogued_signature(key: Text, name: str, catalog: Catalog) -> Signature:
    signature = catalog.find(name)
    if signature is None:
        similar = [each.partition(".")[2] for each in catalog.similar_names(name)]
        hint = f"did you mean {' or '.join(similar[:4])}?" if similar else "check its spelling"
        if name.startswith("aten."):
            hint += " (scripts/catalog adds overloads from PyTorch)"
        raise key.error(f"{name} is not in the catalogue", hint)
    return signature


def _check_supported(key: Text, signature: Signature) -> None:
    if signature.base in _TAKEN_NAMES:
        raise key.error(f"'{signature.base}' is taken in C++", "give the operator another name")
    if signature.outs:
        raise key.error("`out` forms are derived", "bind the signature that returns its result")
    for argument in signature.arguments:
        if argument.type.kind != Kind.LAYOUT and types.type_of(argument.type) is None:
            cause = f"the type {argument.type} of '{argument.name}' is not supported"
            raise key.error(cause, "docs/specs.md lists the types")
    results = [types.type_of(result.type) for result in signature.results]
    may_lead = results[:1] == [ir.TENSOR] or signature.namespace == "phi"
    may_lead |= bool(results) and signature.results[0].is_written
    are_tensors = may_lead and set(results) <= {ir.TENSOR, ir.TENSORS}
    if not are_tensors and (len(results) != 1 or results[0] not in _SINGLE_RESULTS):
        hint = f"return several tensors, or one of: {', '.join(map(str, _SINGLE_RESULTS))}"
        raise key.error("these results are not supported", hint)


def _read_binding(
    name: str, key: Text, signature: Signature, options: Node | None, diagnostics: Diagnostics
) -> BindingSpec:
    if options is None or (isinstance(options, Text) and not options.text):
        options = nodes.Mapping(key.location, ())
    options = options.as_mapping("a binding")
    is_phi = signature.namespace == "phi"
    supplies = {}
    for argument, value in options.pairs:
        if argument.text not in (PHI_BINDING_KEYS if is_phi else BINDING_KEYS):
            target = read_name(replace(argument, text=spelled(argument.text)))
            supplies[target] = (argument, parse(value))
    parameters = [argument.name for argument in signature.arguments]
    ignore = options.get("ignore")
    ignored = [item.as_text("a parameter") for item in (ignore.as_items() if ignore else ())]
    for item in ignored:
        if item.text not in parameters:
            cause = f"{name} has no parameter '{item.text}'"
            diagnostics.add(item.error(cause, suggest(item.text, parameters)))
    overrides = options.get("with")
    binding = BindingSpec(
        name=name,
        location=key.location,
        signature=signature,
        supplies=supplies,
        ignored=frozenset(spelled(item.text) for item in ignored),
        overrides=overrides.as_mapping("'with'") if overrides else None,
    )
    if not is_phi:
        return binding
    signature = phi_keys.completed_signature(signature, options)
    return replace(
        binding,
        signature=signature,
        returns=phi_keys.read_returns(signature, options),
        promotion=phi_keys.read_promotion(signature, options),
        samples=options.get("samples"),
    )


def _read_cases(
    entry: nodes.Mapping, overrides: nodes.Mapping | None, diagnostics: Diagnostics
) -> tuple[CaseSpec, ...]:
    listed: list[tuple[Text | None, nodes.Mapping | None]] = [(None, None)]
    if entry.get("switch") or entry.get("cases"):
        entry.require("switch", "name the argument that picks one of the `cases`")
        cases = entry.require("cases", "list the values of `switch`").as_mapping("'cases'")
        if not cases.pairs:
            raise cases.error("'cases' is empty", "list the values of `switch`")
        listed = [(value, keys.as_mapping("a case")) for value, keys in cases.pairs]
    specs = []
    for value, case in listed:
        keys = entry
        for layer in filter(None, (case, overrides)):
            layer.check_keys(OVERRIDABLE_KEYS, diagnostics)
            keys = _overridden(keys, layer)
        specs.append(CaseSpec(value, keys, _find_skeleton(keys, diagnostics)))
    return tuple(specs)


def _overridden(base: nodes.Mapping, layer: nodes.Mapping) -> nodes.Mapping:
    replaced = {key.text for key, _ in layer.pairs}
    if replaced & SKELETONS.keys():
        replaced |= SKELETONS.keys()
    kept = (pair for pair in base.pairs if pair[0].text not in replaced)
    return nodes.Mapping(layer.location, (*kept, *layer.pairs))


def _find_skeleton(keys: nodes.Mapping, diagnostics: Diagnostics) -> Skeleton:
    found = [(key, node) for key, node in keys.pairs if key.text in SKELETONS]
    if not found:
        raise keys.error("there is no computation", f"add one of: {', '.join(SKELETONS)}")
    if len(found) > 1:
        cause = f"both '{found[0][0].text}' and '{found[1][0].text}' are given"
        raise found[1][0].error(cause, "an entry has one computation")
    skeleton = SKELETONS[found[0][0].text](found[0][1])
    if skeleton.keys:
        skeleton.fields.check_keys(skeleton.keys, diagnostics)
    for key, _ in keys.pairs:
        if key.text in SKELETON_KEYS and key.text not in skeleton.entry_keys:
            diagnostics.add(key.error(f"`{skeleton.key}` has no use for '{key.text}'", "remove it"))
    return skeleton


def _check_agreement(
    binding: BindingSpec, first: BindingSpec, computed: Computed, cases: tuple[CaseSpec, ...]
) -> None:
    """The signature must promise what the computation does."""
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
