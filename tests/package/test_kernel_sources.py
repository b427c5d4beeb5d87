"""The kernel sources that a selection takes, against the symbols of the full build's objects."""

import subprocess
from pathlib import Path

import pytest

from codegen.kernel_sources import needed_kernel_sources

ROOT = Path(__file__).resolve().parents[2]
KERNELS = ROOT / "templates/kernels"
GENERATED = ROOT / "generated/src"
KERNEL_OBJECTS = ROOT / "build/templates/kernels/CMakeFiles/ops_kernels.dir"
TOPIC_OBJECTS = ROOT / "build/CMakeFiles/ops_operators.dir/generated/src"


def read_symbols(objects, sources):
    """By source: the symbols that its object defines, and those that it needs."""
    built = {
        str(path): name
        for path in objects.glob("*/*.o")
        if (sources / (name := path.relative_to(objects).with_suffix("").as_posix())).exists()
    }
    symbols = {name: (set(), set()) for name in built.values()}
    command = ["nm", "--extern-only", "--print-file-name", "--portability", *built]
    for line in subprocess.check_output(command, text=True).splitlines():
        path, _, rest = line.rpartition(": ")
        symbol, kind = rest.split()[:2]
        symbols[built[path]][kind == "U"].add(symbol)
    return symbols


def topic_text(topic):
    paths = (GENERATED / f"{topic}{ending}" for ending in (".cpp", ".cu", "_functors.h"))
    return [path.read_text() for path in paths if path.exists()]


def test_every_topic_gets_all_that_it_links():
    if not KERNEL_OBJECTS.exists():
        pytest.skip("build/ has no objects")
    kernels = read_symbols(KERNEL_OBJECTS, KERNELS)
    generated = read_symbols(TOPIC_OBJECTS, GENERATED)
    providers = {}
    for source, (defined, _) in kernels.items():
        for symbol in defined:
            providers.setdefault(symbol, set()).add(source)
    topics = {name.rpartition(".")[0] for name in generated if "_by_name" not in name}
    assert len(topics) > 50
    lacking = set()
    for topic in topics:
        taken = set(needed_kernel_sources(topic_text(topic)))
        objects = [generated.get(topic + ending) for ending in (".cpp", ".cu")]
        objects = list(filter(None, [*objects, *map(kernels.get, taken)]))
        defined, needed = (set().union(*column) for column in zip(*objects, strict=True))
        lacking |= {(topic, *providers[symbol]) for symbol in needed - defined & providers.keys()}
    assert not lacking


def test_a_pointwise_topic_gets_no_other_skeleton():
    folders = {
        name.partition("/")[0] for name in needed_kernel_sources(topic_text("pointwise/root"))
    }
    assert "pointwise" in folders
    assert folders <= {"common", "layout", "pointwise"}
