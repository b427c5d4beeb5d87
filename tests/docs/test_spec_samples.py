"""Every YAML sample in the manual goes through the generator.

A sample is a whole file, whole entries, or some keys of an entry. Those are either a shipped
entry's, word for word, or complete one of their page's entries in fragment_entries.yaml.
"""

import itertools
import re
from pathlib import Path

import pytest
import yaml

from codegen import nodes, own
from codegen.cases.suites import plan_suites
from codegen.catalog import load_catalog
from codegen.diagnostics import Diagnostics, InvalidSpecsError
from codegen.entries import read_entries
from codegen.families import SKELETONS
from codegen.generate import generate_own
from codegen.load import Loader, declare_library
from codegen.render import render
from tests.codegen.support import HEADER
from tests.docs.samples import ROOT, samples


def parse(text):
    return yaml.load(text, yaml.BaseLoader)


ENTRIES_BY_PAGE = parse(Path(__file__).with_name("fragment_entries.yaml").read_text())


@pytest.fixture(scope="module")
def shipped():
    return declare_library(ROOT / "specs", Diagnostics())


@pytest.fixture
def generate(shipped, monkeypatch, tmp_path):
    monkeypatch.setattr(own, "declare_library", lambda *_: shipped)

    def generate_text(text):
        path = tmp_path / "sample.yaml"
        path.write_text(text, encoding="utf-8")
        if all("signature" in entry for entry in parse(text)["operators"]):
            generate_own([path], "mine", "mine")
        else:
            generate_in_place_of_shipped(path, shipped)

    return generate_text


def generate_in_place_of_shipped(path, shipped):
    diagnostics, catalog = Diagnostics(), load_catalog()
    document = nodes.read_yaml(path, path.name, diagnostics)
    entries = read_entries(document, "own/sample", catalog, diagnostics)

    def names(entry):
        return {entry.name, *(binding.name for binding in entry.bindings)}

    taken = set().union(*map(names, entries))
    others = [entry for entry in shipped.entries if not names(entry) & taken]
    library = Loader(entries + others, catalog, diagnostics).load(only=taken)
    plan_suites(library, diagnostics)
    diagnostics.raise_if_any()
    render(library, {})


def alternatives(text):
    """A sample may show several computations, one after the other."""
    starts = [found.start() for found in re.finditer(rf"^({'|'.join(SKELETONS)}):", text, re.M)]
    cuts = [0, *starts[1:], len(text)]
    return [text[start:end] for start, end in itertools.pairwise(cuts)]


def plain(node):
    if isinstance(node, nodes.Mapping):
        return {key.text: plain(value) for key, value in node.pairs}
    return node.text if isinstance(node, nodes.Text) else list(map(plain, node.items))


def has_keys(whole, keys):
    """Whether they stand together anywhere in it: in an entry, a case or a binding."""
    if isinstance(whole, dict):
        return all(whole.get(key) == value for key, value in keys.items()) or has_keys(
            list(whole.values()), keys
        )
    return isinstance(whole, list) and any(has_keys(each, keys) for each in whole)


@pytest.mark.parametrize("sample", samples("yaml"), ids=str)
def test_a_sample_generates(sample, generate, shipped):
    document = parse(sample.text)
    if isinstance(document, list) or "operators" in document:
        generate(HEADER * isinstance(document, list) + sample.text)
        return
    for keys in map(parse, alternatives(sample.text)):
        if any(has_keys(plain(entry.node), keys) for entry in shipped.entries):
            continue
        errors = []
        for entry in ENTRIES_BY_PAGE.get(sample.page, []):
            try:
                generate(HEADER + yaml.dump([{"op": "f", **entry, **keys}], sort_keys=False))
                break
            except InvalidSpecsError as error:
                errors.append(str(error))
        else:
            pytest.fail("\n".join([f"no entry takes {keys}; see fragment_entries.yaml", *errors]))
