"""Past a limit comes a quick refusal. Below it, time is in proportion to the input."""

import contextlib
import gc
import resource
import subprocess
import time
from pathlib import Path

import pytest

from codegen.catalog import SignatureError
from codegen.catalog.aten import parse_aten_schema
from codegen.diagnostics import MAX_ERRORS, Diagnostics, InvalidSpecsError, SpecError
from codegen.nodes import read_yaml
from codegen.traces import traced_names
from tests.codegen.support import ROOT, errors_of, generate_beside_shipped, own, write_spec

FLOATING = "dtypes: floating"
ROW = "((T([2, 3], f16), [1]), {})"
# Ten times the work in proportion, and a hundred in a square.
MOST_RATIO = 35


def lines(pattern, count):
    return [pattern.format(n=n) for n in range(count)]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (own("copy: self", "let:", *lines("  x{n}: 1", 2001)), "more than 2000 keys"),
        (own("copy: self", signature=f"({'int a, ' * 3000}) -> Tensor"), "longer than 20000"),
        ("- {op: f, aten: [" + "relu.default, " * 201 + "]}", "more than 200 signatures"),
        (own("copy: self", f"samples: [{{self: {[1] * 65}}}]"), "at most 64"),
    ],
    ids=["keys", "signature", "bindings", "rank"],
)
def test_a_spec_past_a_limit(tmp_path, entry, cause):
    with pytest.raises(InvalidSpecsError, match=cause):
        generate_beside_shipped(write_spec(tmp_path, entry))


def test_a_chain_of_a_hundred_steps_generates(tmp_path):
    steps = [f"  s{n + 1}: s{n} * s{n}" for n in range(100)]
    path = write_spec(tmp_path, own(FLOATING, "expr:", "  s0: self", *steps))
    assert "s99 * s99" in generate_beside_shipped(path)[1]["src/own/topic_functors.h"]


def test_an_endless_file_is_refused():
    with pytest.raises(SpecError, match="larger than 16 MiB"):
        read_yaml(Path("/dev/zero"), "zero", Diagnostics())
    with pytest.raises(OSError, match="larger than 256 MiB"):
        traced_names(Path("/dev/zero"), ())


def test_a_default_that_overflows_pythons_parser():
    with pytest.raises(SignatureError, match="not a valid integer default"):
        parse_aten_schema(f"f(int a={'-' * 10_000}1) -> Tensor")


def test_the_generator_stops_at_the_last_of_many_mistakes(tmp_path):
    write_spec(tmp_path, "- relu\n" * 1000)
    assert len(errors_of(tmp_path)) == MAX_ERRORS


def seconds_to_generate(path):
    gc.disable()  # As the generator runs.
    try:
        start = time.process_time()
        with contextlib.suppress(InvalidSpecsError):
            generate_beside_shipped(path)
        return time.process_time() - start
    finally:
        gc.enable()


SPECS = {
    "entries": lambda n: "".join(own("copy: self", op=f"f{k}") for k in range(30 * n)),
    "words": lambda n: own("copy: self", f"doc: {'word ' * 15_000 * n}"),
    "digits": lambda n: own("copy: self", f"samples: [{{self: {'1' * 2000 * n}x}}]"),
}


@pytest.mark.parametrize("name", SPECS)
def test_a_specs_time_is_in_proportion(tmp_path, name):
    paths = [write_spec(tmp_path / str(n), SPECS[name](n)) for n in (1, 1, 10)]
    _, small, large = map(seconds_to_generate, paths)
    assert large < MOST_RATIO * max(small, 0.01)


def seconds_to_read(path):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = used()
    result = subprocess.run([ROOT / "build/bin/ops", "rows", path], capture_output=True)
    assert result.returncode in (0, 1)
    return used() - start


WORKLOADS = {
    "table": f"aten.sum.x,m,{ROW}\n",
    "trace": f"Operator: aten.sum.x\ncnt: 1, {ROW}\n",
    "json on one line": f'{{"op": "aten.sum.x", "args": "{ROW}"}}',
    "json that never closes": '[\n"a",\n',
    "one long line": "aten.sum.x ((",
}


@pytest.mark.parametrize("name", WORKLOADS)
def test_a_workloads_time_is_in_proportion(tmp_path, name):
    seconds = []
    for count in (1000, 10_000):
        (tmp_path / "rows").write_text(WORKLOADS[name] * count)
        seconds.append(seconds_to_read(tmp_path / "rows"))
    assert seconds[1] < MOST_RATIO * max(seconds[0], 0.01)
