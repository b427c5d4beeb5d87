"""The test suites of a library."""

from __future__ import annotations

from collections.abc import Iterator

from codegen.cases.derive import derive_cases, usual_dtype
from codegen.cases.model import Case, Suite, Values
from codegen.cases.numbers import is_on_numbers
from codegen.cases.samples import read_examples, read_samples
from codegen.catalog import load_catalog
from codegen.diagnostics import Diagnostics, SpecError
from codegen.model import Binding, Entry, Library

_VALUES_OF_SKELETON = {
    "map": Values.ELEMENTWISE,
    "index": Values.COPIED,
    "copy": Values.COPIED,
    "concatenate": Values.COPIED,
    "overwrite": Values.COPIED,
    "create": Values.COPIED,
    "gather": Values.COPIED,
    "sort": Values.COPIED,
    "scan": Values.SCANNED,
}
_FAMILIES_OF_PRODUCTS = ("attention", "convolution", "fft", "linalg", "matmul", "rnn")


def plan_suites(library: Library, diagnostics: Diagnostics) -> dict[str, list[Suite]]:
    """By topic path. Mistakes in samples and examples go to `diagnostics`."""
    return {
        topic.path: [
            suite for entry in topic.entries for suite in _suites(entry, topic.family, diagnostics)
        ]
        for topic in library.topics
    }


def _suites(entry: Entry, family: str, diagnostics: Diagnostics) -> Iterator[Suite]:
    known_errors = len(diagnostics)
    all_samples = read_samples(entry, diagnostics)
    all_examples = read_examples(entry, diagnostics)
    if len(diagnostics) > known_errors:
        return
    for binding, samples, examples in zip(entry.bindings, all_samples, all_examples, strict=True):
        calls = [sample.call for sample in samples], [example.call for example in examples]
        cases = derive_cases(entry, family, binding, *calls)
        cases += [Case(usual_dtype(binding), example.call, example.expect) for example in examples]
        own, *forms = binding.operators
        if not cases:
            cause = f"{own.name} has no test case, since its arguments cannot be guessed"
            hint = "give the entry `samples:` or `examples:` with every required argument"
            diagnostics.add(SpecError(binding.location, cause, hint))
        yield Suite(
            entry=entry.name,
            name=own.name,
            signature=binding.signature,
            forms=tuple(form.name for form in forms),
            values=_values(entry, family, binding),
            cases=tuple(cases),
        )


def _values(entry: Entry, family: str, binding: Binding) -> Values:
    if not entry.is_initialised:
        return Values.UNSPECIFIED
    if binding.signature.namespace == "phi" and family not in _FAMILIES_OF_PRODUCTS:
        listed = load_catalog().family(binding.signature.name)
        family = listed if listed in ("random", *_FAMILIES_OF_PRODUCTS) else family
    if "random" in (family, entry.skeleton):
        # A softmax after the draws rounds differently on each device.
        is_rounded = any(topic.startswith("softmax/") for topic in entry.depends_on)
        return Values.ACCUMULATED if is_rounded else Values.RANDOM
    if is_on_numbers(binding.signature):
        return Values.ELEMENTWISE
    if entry.skeleton == "create" and entry.functors:
        return Values.ACCUMULATED
    is_aliased = all(each.alias and not each.is_written for each in binding.signature.results)
    if is_aliased or family == "sparse" or "view" in (family, entry.skeleton):
        return Values.VIEWED
    if family in _FAMILIES_OF_PRODUCTS:
        return Values.MULTIPLIED
    return _VALUES_OF_SKELETON.get(entry.skeleton, Values.ACCUMULATED)
