"""The structure of spec files: their entries, bindings, cases and overrides."""

from __future__ import annotations

import re
from dataclasses import replace

from codegen import cpp, nodes
from codegen.agreement import check_agreement
from codegen.catalog import Catalog, Kind, Signature, SignatureError, parse_aten_schema
from codegen.diagnostics import Diagnostics, suggest
from codegen.entry_specs import (
    USER_NAMESPACE,
    BindingSpec,
    CaseSpec,
    Computed,
    EntrySpec,
)
from codegen.expression import ir, types
from codegen.expression.syntax import parse, read_name, spelled
from codegen.families import SKELETONS
from codegen.families.skeleton import Skeleton
from codegen.nodes import Node, Text
from codegen.phi import keys as phi_keys
from codegen.phi.results import defining_binding, find_computed, has_own_results, with_views

VERSION = 1
MAX_BINDINGS = 200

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
    bindings = [with_views(each, bindings[0], cases[each.overrides], catalog) for each in bindings]
    computed: dict[nodes.Mapping | None, Computed] = {}
    kept = []
    for binding in bindings:
        first = binding if has_own_results(binding) else defining_binding(bindings)
        results = find_computed(first, bindings, cases[first.overrides][0])
        computed[binding.overrides] = results
        with diagnostics.collect():
            check_agreement(binding, first, results, cases[binding.overrides])
        if binding.returns or len(binding.signature.results) == len(results.types):
            kept.append(binding)
    text = doc.as_text("'doc'").text.strip() if doc else ""
    return EntrySpec(name.text, topic, node, text, tuple(kept), cases, computed)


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
    if len(listed) > MAX_BINDINGS:
        raise entry.error(f"more than {MAX_BINDINGS} signatures", "split the operator in two")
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
