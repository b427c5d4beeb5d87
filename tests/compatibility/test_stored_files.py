"""The specs, workloads and tensor files of a release go on giving the same results."""

import json
import os
import subprocess

import pytest

from codegen import own
from codegen.__main__ import main as generate
from codegen.traces import traced_names
from tests.codegen.support import ROOT, generate_beside_shipped, shipped
from tests.compatibility import surface
from tests.compatibility.surface import RELEASED, released

PRINTED = """\
f32[2, 2] -4 2 1 8
pt
i64[3] -7 0 5
bool[0]
bf16[] 1.5
f32[2, 2] -2 2 1 8
f64[2, 2] -1 2 1 8
i64[3] -4 0 2
i64[3] 1 0 1
f32[] 24.6667
f32[2, 1] 10 32.5
f32[2, 2] 9 -4 9 1
f32[2, 2] -2 2 1 8
f32[2, 2] -0.5 0.25 0.125 1
leaky_: slope is 2.0
"""


def test_entries_with_every_key_generate():
    path = RELEASED / "entries.yaml"
    library, files = generate_beside_shipped(path)
    assert len(library.topics[0].entries) == path.read_text().count("\n  - op: ")
    assert "named_scan_out(" in files["include/ops/own/topic.h"]


def test_those_entries_have_every_released_key():
    text = (RELEASED / "entries.yaml").read_text()
    kinds = ("entry", "phi binding", "under ")
    keys = {word for kind, word in released(surface.spec_words) if kind.startswith(kinds)}
    written = {word.strip("{,") for word in text.split()}
    assert {key for key in keys if f"{key}:" not in written} == set()


def test_a_program_with_its_own_specs_and_tensor_files(tmp_path, monkeypatch):
    monkeypatch.setattr(own, "declare_library", lambda *_: shipped())
    made = tmp_path / "generated"
    options = ["--quiet", "--namespace=mine", f"--output={made}"]
    assert generate([*options, str(RELEASED / "own.yaml")]) == 0
    folders = ("runtime/include", "templates", "generated/include", made / "include", made / "src")
    flags = ["-std=c++20", "-DOPS_WITH_CUDA=0", *(f"-I{ROOT / each}" for each in folders)]
    sources = ["-include", made / "src/mine/own.cpp", "-xc++", RELEASED / "program.inc"]
    link = [f"-L{ROOT}/build/lib", f"-Wl,-rpath,{ROOT}/build/lib", "-lops"]
    program = tmp_path / "program"
    compiler = os.environ.get("CXX", "c++")
    subprocess.run([compiler, *flags, *sources, "-o", program, *link], check=True)
    assert subprocess.check_output([program], cwd=RELEASED, text=True) == PRINTED


@pytest.fixture
def recorded_rows():
    return [json.loads(line) for line in (RELEASED / "rows.jsonl").read_text().splitlines()]


def ops(*arguments):
    return subprocess.check_output([ROOT / "build/bin/ops", *arguments], cwd=RELEASED, text=True)


def test_a_workload_gives_the_same_rows(recorded_rows):
    rows = map(json.loads, ops("rows", "workload.txt").splitlines())
    pairs = zip(rows, recorded_rows, strict=True)
    assert [{key: row[key] for key in old} for row, old in pairs] == recorded_rows


def test_a_workload_replays_and_selects(recorded_rows):
    last_line = ops("replay", "workload.txt", "--device=cpu").splitlines()[-1]
    assert last_line == "6 rows: 6 ran, 0 unsupported, 0 failed"
    assert traced_names(RELEASED / "workload.txt", ()) == {row["op"] for row in recorded_rows}
