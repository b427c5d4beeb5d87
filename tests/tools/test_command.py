"""The `ops` command, run as a user runs it."""

import csv
import gzip
import io
import json
import os
import subprocess
from pathlib import Path

import pytest

from codegen.traces import traced_names

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = Path(__file__).with_name("fixtures")
RELU = "aten.relu.default | m | ((T([4, 5], f32),), {})\n"
UNSUPPORTED = "aten.no_such_operator.default | m | ((T([4], f32),), {})\n"


def ops(*arguments):
    command = [ROOT / "build/bin/ops", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def summary(result):
    return result.stdout.splitlines()[-1]


def rows(path):
    result = ops("rows", path)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def has_gpu():
    return ops("devices").stdout.startswith("cuda")


@pytest.fixture
def saved(tmp_path):
    def save(content, name="my rows.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.mark.parametrize("command", ["list", "describe", "replay", "rows", "devices"])
def test_help(command):
    assert command in ops("--help").stdout
    result = ops(command, "--help")
    assert result.returncode == 0
    assert result.stdout.startswith(f"usage: ops {command}")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["repaly"], "did you mean replay?"),
        (["replay"], "at least one file"),
        (["replay", "x", "--devcie", "cpu"], "did you mean --device?"),
        (["replay", "x", "--device", "tpu"], "cuda, cuda:N, cpu or meta"),
        (["replay", "x", "--json", "--check"], "--json needs a value"),
        (["replay", "x", "--sample", "-3"], "above 0"),
        (["replay", "x", "--time-limit", "nan"], "above 0"),
        (["replay", "x", "--check", "--device", "cpu"], "cannot run on cpu"),
        (["describe"], "one operator's name"),
    ],
)
def test_bad_usage(arguments, message):
    result = ops(*arguments)
    assert result.returncode == 2
    assert message in result.stderr


def test_list():
    table = [line.split() for line in ops("list").stdout.splitlines()]
    assert ["aten.relu.default", "pointwise", "map", "spec"] in table


def test_describe():
    assert "bool keepdim=False" in ops("describe", "aten.mean.dim").stdout
    assert {"aten.mean.dim", "phi.mean"} <= set(ops("describe", "mean").stdout.splitlines())


@pytest.mark.parametrize("name", ["aten.maen.dim", "maen", "aten.mean.nonsense"])
def test_describe_suggests(name):
    result = ops("describe", name)
    assert result.returncode == 1
    assert "did you mean" in result.stderr
    assert "aten.mean." in result.stderr.split("did you mean")[1]


def test_rows_as_json(saved):
    text = "(([T([2], half, stride=(0,))], 2, 2.0, -inf, None, 'a\"b'), {'device': 'cuda'})"
    path = saved(f"Operator: aten.x.y\ncnt: 3, {text}\n")
    (row,) = rows(path)
    tensor = {"tensor": {"shape": [2], "dtype": "f16", "stride": [0]}}
    assert row == {
        "op": "aten.x.y",
        "model": "my rows",
        "file": str(path),
        "line": 2,
        "count": 3,
        "text": text,
        "args": [[tensor], 2, 2.0, {"float": "-inf"}, None, 'a"b'],
        "kwargs": {"device": {"device": "cuda:0"}},
    }
    assert [type(number) for number in row["args"][1:3]] == [int, float]


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "latin-1"])
@pytest.mark.parametrize("name", ["page_table.txt", "page_three_lines.txt", "trace.txt"])
def test_encodings_and_line_ends(saved, name, encoding, newline):
    text = (FIXTURES / name).read_text().replace("TIMM", "Café")
    expected = rows(saved(text))
    assert expected
    assert rows(saved(text.replace("\n", newline).encode(encoding))) == expected


def as_delimited(records, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, records[0], **dialect)
    writer.writeheader()
    writer.writerows(records)
    return f"Calls of some models\r\n\r\n{text.getvalue()}"


EXPORTS = {
    "csv": as_delimited,
    "quoted": lambda records: as_delimited(records, delimiter=";", quoting=csv.QUOTE_ALL),
    "tsv": lambda records: as_delimited(records, delimiter="\t"),
    "json lines": lambda records: "\n".join(map(json.dumps, records)),
    "json": lambda records: json.dumps(records, indent=2),
}
COLUMNS = {"op": "operator name", "model": "used in model", "text": "args", "count": "count"}


@pytest.mark.parametrize("order", ["op model text count", "count text file model op"])
@pytest.mark.parametrize("form", EXPORTS)
def test_an_exported_table(saved, form, order):
    original = rows(FIXTURES / "trace.txt") + rows(FIXTURES / "page_table.txt")
    records = [{COLUMNS.get(key, key): row[key] for key in order.split()} for row in original]
    path = saved(EXPORTS[form](records).encode("utf-16"))
    elsewhere = {"file": "", "line": 0}
    assert [row | elsewhere for row in rows(path)] == [row | elsewhere for row in original]
    assert traced_names(path, ()) == {row["op"] for row in original}


def test_the_printed_rows_are_a_workload(saved):
    path = saved(ops("rows", FIXTURES / "trace.txt").stdout)
    assert summary(ops("replay", path, "--device=meta")) == "6 rows: 6 ran, 0 unsupported, 0 failed"


def test_bundled_rows_on_meta():
    result = ops("replay", ROOT / "workloads", "--device", "meta")
    assert summary(result) == "300 rows: 300 ran, 0 unsupported, 0 failed"
    assert result.returncode == 0


@pytest.mark.parametrize("device", ["cpu", "meta"])
def test_trace_runs(device):
    result = ops("replay", FIXTURES / "trace.txt", "--device", device)
    assert summary(result) == "6 rows: 6 ran, 0 unsupported, 0 failed"
    assert result.returncode == 0


def test_bad_rows_are_reported_and_the_rest_run(saved):
    unreadable = "aten.relu.default | m | ((T([4, \0\n"
    refused = "aten.add.Tensor | m | ((T([4], f32), T([5], f32)), {})\n"
    too_large = "aten.relu.default | m | ((T([1000000, 1000000, 100], f32),), {})\n"
    path = saved(unreadable + refused + too_large + UNSUPPORTED + RELU)
    result = ops("replay", path, "--device", "cpu", "--allow-unsupported")
    assert summary(result) == "5 rows: 1 ran, 1 unsupported, 3 failed"
    assert result.returncode == 1
    places = [line.split(": ")[0] for line in result.stderr.splitlines()]
    assert places == [f"{path}:{line}" for line in (1, 2, 3)]


def test_unsupported_rows_fail_unless_allowed(saved):
    sparse = "aten._to_copy.default | m | ((T([4], f32),), {'layout': torch.sparse_coo})\n"
    path = saved(RELU + UNSUPPORTED + sparse)
    assert ops("replay", path, "--device=cpu").returncode == 1
    result = ops("replay", path, "--device=cpu", "--allow-unsupported")
    assert (result.returncode, summary(result)) == (0, "3 rows: 1 ran, 2 unsupported, 0 failed")


def test_folder_passes_over_licences_but_not_other_files(saved, tmp_path):
    saved(RELU)
    saved("Some terms.", "LICENSE")
    saved(UNSUPPORTED, "README.md")
    assert ops("replay", tmp_path, "--device", "cpu").returncode == 0

    saved("", "empty.txt")
    saved(gzip.compress((FIXTURES / "trace.txt").read_bytes(), mtime=0), "trace.gz")
    result = ops("replay", tmp_path, "--device", "cpu")
    assert (result.returncode, summary(result)) == (1, "1 rows: 1 ran, 0 unsupported, 0 failed")
    assert "empty.txt: the file has no rows" in result.stderr
    assert "trace.gz: the file is not text" in result.stderr


def test_missing_path(tmp_path):
    result = ops("replay", tmp_path / "absent.txt")
    assert result.returncode == 1
    assert "absent.txt: No such file" in result.stderr


def test_op_selects_rows():
    replay = ["replay", FIXTURES / "trace.txt", "--device", "meta"]
    assert summary(ops(*replay, "--op", "aten.add.Tensor")).startswith("2 rows: 2 ran")
    assert summary(ops(*replay, "--op", "add", "--op", "var_mean")).startswith("3 rows: 3 ran")
    result = ops(*replay, "--op", "ad")
    assert result.returncode == 1
    assert "did you mean aten.add.Tensor?" in result.stderr


def test_sample_spreads_over_operators_and_keeps_unsupported_rows(saved, tmp_path):
    path = saved(RELU * 50 + UNSUPPORTED + RELU.replace("relu", "tanh"))
    report = tmp_path / "report.json"
    result = ops("replay", path, "--device", "cpu", "--sample", 2, "--json", report)
    assert summary(result) == "3 rows: 2 ran, 1 unsupported, 0 failed"
    assert "leaves out 49 rows" in result.stdout
    assert json.loads(report.read_text())["operators"]["aten.tanh.default"]["ran"] == 1


INDEXING_ROWS = """\
Operator: aten.gather.default
cnt: 1, ((T([3, 2], f16), -1, T([3, 50], i64)), {})
Operator: aten.index.Tensor
cnt: 1, ((T([7, 4, 5, 3], f16), [None, T([4, 5], b8), T([1], i64)]), {})
Operator: aten._embedding_bag.default
cnt: 1, ((T([2, 8], f16), T([40], i64), T([4], i64)), {})
Operator: aten.embedding_dense_backward.default
cnt: 1, ((T([40, 8], f16), T([40], i64), 1, -1, False), {})
Operator: aten.nonzero.default
cnt: 1, ((T([50], b8),), {})
"""


def test_rows_give_the_range_of_indices(saved):
    gather, index, bag, backward, _ = (row["args"] for row in rows(saved(INDEXING_ROWS)))
    assert gather[2]["tensor"]["indices"] == 2
    assert [each["tensor"].get("indices") for each in index[1][1:]] == [None, 3]
    assert (bag[1]["tensor"]["indices"], bag[2]["tensor"]["ascending"]) == (2, 40)
    assert backward[1]["tensor"]["indices"] == 1


@pytest.mark.parametrize("device", ["cpu", "meta"])
def test_indexing_rows_run(saved, device):
    result = ops("replay", saved(INDEXING_ROWS), "--device", device)
    assert summary(result) == "5 rows: 5 ran, 0 unsupported, 0 failed"


def test_a_row_that_needs_data_is_still_checked_on_meta(saved):
    row = "aten.masked_select.default | m | ((T([4], f32), T([3], b8)), {})\n"
    assert summary(ops("replay", saved(row), "--device", "meta")).endswith("1 failed")


def test_time_limit(saved):
    result = ops("replay", saved(RELU * 5), "--device", "cpu", "--time-limit", 1e-9)
    assert summary(result) == "1 rows: 1 ran, 0 unsupported, 0 failed"


@pytest.mark.parametrize(
    ("op", "arguments", "expected_bytes"),
    [
        ("add.Tensor", "T([8, 10], f32), T([8, 10], f16, stride=(0, 1))", 320 + 20 + 320),
        ("add_.Tensor", "T([10], f32), 1", 40 + 40),
        ("copy_.default", "T([10], f32), T([10], f16)", 20 + 40),
    ],
)
def test_json_report(saved, tmp_path, op, arguments, expected_bytes):
    path = saved(f"aten.{op} | m | (({arguments}), {{}})\n{UNSUPPORTED}")
    ops("replay", path, "--device", "cpu", "--json", tmp_path / "report.json")
    report = json.loads((tmp_path / "report.json").read_text())
    assert report["summary"] == {"rows": 2, "ran": 1, "unsupported": 1, "failed": 0, "left_out": 0}
    ran, unsupported = report["rows"]
    assert (unsupported["status"], unsupported["microseconds"]) == ("unsupported", None)
    moved = ran["gigabytes_per_second"] * ran["microseconds"] * 1000
    assert moved == pytest.approx(expected_bytes)


def test_json_path_is_checked_before_running(saved, tmp_path):
    path = saved(RELU)
    assert "would overwrite" in ops("replay", path, "--json", path).stderr
    assert path.read_text() == RELU
    result = ops("replay", path, "--json", tmp_path / "absent/report.json")
    assert (result.returncode, result.stdout) == (1, "")
    assert "cannot write" in result.stderr


@pytest.mark.parametrize("option", ["--check", "--device=cuda"])
def test_no_gpu_is_a_clear_error(monkeypatch, option):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    result = ops("replay", FIXTURES / "trace.txt", option)
    assert result.returncode == 1
    assert "needs a GPU" in result.stderr


def test_check_on_cuda():
    if not has_gpu() and os.environ.get("OPS_REQUIRE_GPU") != "1":
        pytest.skip("no GPU")
    result = ops("replay", FIXTURES, "--check")
    assert summary(result) == "11 rows: 10 ran, 1 unsupported, 0 failed"
