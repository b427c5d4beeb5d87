"""scripts/bench: its arithmetic, its check of results, and whole runs on small rows."""

import json

import pytest

import libops
from tools.bench.__main__ import main
from tools.bench.report import (
    Measurement,
    Report,
    by_calls,
    geometric_mean,
    speed_up,
    speed_up_by_calls,
)
from tools.bench.rows import read_rows
from tools.bench.tables import render
from tools.bench.variants import Variant

TRACE = """\
Operator: aten.cat.default
cnt: 2, (([T([4, 8], f16), T([4, 8], f16, stride=(16, 1))], 1), {})
cnt: 3, (([T([4, 8], f16), T([4, 8], f16, stride=(16, 1))], 1), {})
cnt: 1, (([T([4, 8], f16), T([5], f16)], 1), {})
Operator: aten.add_.Tensor
cnt: 1, ((T([64, 8], f32), T([64, 8], f32, stride=(0, 1))), {})
Operator: aten.sum.SymInt
cnt: 1, ((T([64, 8], bf16), [0], True), {})
Operator: aten.view.default
cnt: 1, ((T([64, 8], f16), [512]), {})
Operator: aten.no_such_operator.default
cnt: 1, ((T([8], f16),), {})
"""


@pytest.fixture
def trace(tmp_path):
    path = tmp_path / "model.txt"
    path.write_text(TRACE)
    return path


def case_of(tmp_path, op, arguments):
    from tools.bench.case import Case

    path = tmp_path / "row.txt"
    path.write_text(f"Operator: aten.{op}\ncnt: 1, {arguments}\n")
    return Case(read_rows([path])[0], "cpu")


def measurement(calls, floor_us, **times_us):
    return Measurement("aten.cat.default", "layout", "", calls, 0, floor_us, times_us)


def test_means_count_distinct_rows_and_by_calls_counts_calls():
    rows = [measurement(1, 10, libops=40), measurement(9, 10, libops=10), measurement(5, 10)]
    assert geometric_mean(rows, "libops") == pytest.approx(2)
    assert by_calls(rows, "libops") == pytest.approx(1.3)
    assert geometric_mean(rows, "compile") is None


def test_the_speed_up_is_over_eager():
    rows = [measurement(1, 1, libops=1, eager=8), measurement(9, 1, libops=2, eager=1)]
    assert speed_up(rows) == pytest.approx(2)


def test_a_model_counts_its_own_calls():
    rows = [measurement(4, 1, libops=1, eager=8), measurement(9, 1, libops=2, eager=1)]
    rows[0].calls_by_model, rows[1].calls_by_model = {"a": 1, "b": 3}, {"a": 9}
    assert speed_up_by_calls(rows, "a") == pytest.approx(17 / 19)
    assert speed_up_by_calls(rows, "b") == pytest.approx(8)
    assert speed_up_by_calls(rows) == pytest.approx(41 / 22)


def test_a_rival_is_compared_on_its_own_rows():
    rows = [measurement(1, 1, libops=4, eager=8, cudnn=2), measurement(1, 1, libops=1, eager=8)]
    report = Report("", "", {"libops": "", "eager": ""}, [(1, 1.0)], rows, {})
    table = render(report, 0).partition("Against cudnn")[2].splitlines()
    assert table[2].split() == ["aten.cat.default", "1", "4.00", "2.00", "0.50", "1"]


def test_slower_means_beyond_the_noise():
    assert not measurement(1, 1, libops=10.9, eager=10).slower_than_eager()
    assert measurement(1, 1, libops=11.1, eager=10).slower_than_eager()


@pytest.mark.torch
def test_the_floor_is_interpolated(torch):
    from tools.bench.floor import Floor

    floor = Floor([(1000, 4.0), (3000, 5.0), (4000, 8.0)])
    assert [floor.time_us(size) for size in (0, 2000, 3000, 8000)] == [4, 4.5, 5, 16]
    assert [floor.time_us(8000, flops) for flops in (790e6, 790e8)] == [16, 104]


@pytest.mark.torch
@pytest.mark.parametrize(
    ("op", "arguments", "size"),
    [
        ("add.Tensor", "((T([10, 4], f16), T([10, 4], f16, stride=(0, 1))), {})", 80 + 8 + 80),
        ("add_.Tensor", "((T([10, 4], f32), T([4], f16)), {})", 160 + 8 + 160),
        ("copy_.default", "((T([10, 4], f32), T([10, 4], f16, stride=(9, 2))), {})", 80 + 160),
        ("mean.dim", "((T([10, 4], f16), [1]), {})", 80 + 20),
        ("constant_pad_nd.default", "((T([10, 4], f16), [-1, 2]), {})", 60 + 100),
        ("full.default", "(([5], 1.0), {'dtype': f64, 'device': 'cuda'})", 40),
        ("embedding.default", "((T([1000, 4], f16), T([3], i64)), {})", 24 + 24 + 24),
        ("index_add_.default", "((T([99], f32), 0, T([3], i64), T([3], f32)), {})", 24 + 3 * 12),
        ("index_add.default", "((T([9], f32), 0, T([3], i64), T([3], f32)), {})", 24 + 12 + 2 * 36),
        ("index_put_.default", "((T([99, 2], f32), [T([3], i64)], T([], f32)), {})", 24 + 4 + 24),
        ("bernoulli_.float", "((T([10], f16), 0.5), {})", 20),
        ("nll_loss_forward.default", "((T([4, 99], f32), T([4], i64), None, 1, -1), {})", 48 + 8),
    ],
)
def test_bytes_are_those_that_a_row_must_move(torch, tmp_path, op, arguments, size):
    assert case_of(tmp_path, op, arguments).bytes_moved() == size


@pytest.mark.torch
@pytest.mark.parametrize(
    ("weight", "groups", "group", "flops"),
    [
        ([6, 1, 3, 3], 6, "depthwise", 2 * 300 * 9),
        ([6, 6, 1, 1], 1, "1x1", 2 * 300 * 6),
        ([6, 2, 3, 3], 3, "grouped", 2 * 300 * 18),
        ([6, 6, 3, 3], 1, "other dense", 2 * 300 * 54),
    ],
)
def test_convolutions_have_groups_and_flops(torch, tmp_path, weight, groups, group, flops):
    image, padding = "T([2, 6, 5, 5], f32)", [weight[-1] // 2] * 2
    window = f"[1, 1], {padding}, [1, 1], False, [0, 0], {groups}"
    forward = f"(({image}, T({weight}, f32), None, {window}), {{}})"
    backward = f"(({image}, {image}, T({weight}, f32), [0], {window}, [True, True, False]), {{}})"
    case = case_of(tmp_path, "convolution.default", forward)
    assert (case.family.group(case.call), case.flops()) == (f"convolution: {group}", flops)
    assert case_of(tmp_path, "convolution_backward.default", backward).flops() == 2 * flops


@pytest.mark.torch
def test_running_statistics_are_checked(torch, tmp_path):
    vectors = ", ".join(["T([3], f32)"] * 4)
    row = f"((T([8, 3, 5], f32), {vectors}, True, 0.1, 1e-05), {{}})"
    case = case_of(tmp_path, "native_batch_norm.default", row)

    def forgets_the_variance(*args):
        return torch.native_batch_norm(*args[:4], args[4].clone(), *args[5:])

    assert case.check(torch.native_batch_norm, same_strides=True) is None
    assert "3 of 3 elements differ" in case.check(forgets_the_variance, same_strides=True)


@pytest.mark.torch
def test_the_check_finds_wrong_results(torch, tmp_path):
    case = case_of(tmp_path, "mean.dim", "((T([30, 20, 49], f16), [2]), {})")

    def last_is_off(x, dims):
        result = x.mean(dims)
        result[-1, -1] += 0.01
        return result

    def verdict(contender):
        return case.check(contender, same_strides=True)

    assert verdict(lambda x, dims: x.double().mean(dims).half()) is None
    assert "1 of 600 elements differ; element 599" in verdict(last_is_off)
    assert "float32" in verdict(lambda x, dims: x.float().mean(dims))
    assert "strides" in verdict(lambda x, dims: x.mean(dims).T.contiguous().T)


@pytest.mark.torch
def test_indices_cover_their_range(torch, tmp_path):
    row = "((T([300, 2], f32), T([5000], i64), T([4], i64)), {})"
    _, indices, offsets = case_of(tmp_path, "_embedding_bag.default", row).args
    assert indices.unique().tolist() == list(range(300))
    assert offsets.tolist() == [0, 1250, 2500, 3750]


@pytest.mark.torch
def test_random_and_sorted_results_are_checked(torch, tmp_path):
    draws = case_of(tmp_path, "bernoulli_.float", "((T([20000], f16), 0.9), {})")
    assert draws.check(torch.Tensor.bernoulli_, same_strides=True) is None
    assert "distribution" in draws.check(lambda x, _: x.fill_(1), same_strides=True)

    top = case_of(tmp_path, "topk.default", "((T([5000], i64), 200), {})")

    def first_of_equals(x, k, shift=0):
        values, indices = x.sort(descending=True, stable=True)
        return values[:k].clone(), indices[shift : k + shift].clone()

    assert top.check(first_of_equals, same_strides=True) is None
    assert "differ" in top.check(lambda x, k: first_of_equals(x, k, 1), same_strides=True)


def test_a_variant_changes_f16_and_4d_tensors(tmp_path):
    path = tmp_path / "rows.txt"
    path.write_text(
        "Operator: aten.add.Tensor\n"
        "cnt: 1, ((T([2, 3, 4, 5], f16), T([2, 3, 4, 5], i64, stride=(3, 1, 0, 0))), {})\n"
        "cnt: 1, ((T([2, 3], f32), 1), {})\n"
    )
    changed, unchanged = read_rows([path], Variant("bf16", channels_last=True))
    assert [(each["tensor"]["dtype"], each["tensor"]["stride"]) for each in changed.args] == [
        ("bf16", [60, 1, 15, 3]),
        ("i64", [3, 1, 0, 0]),
    ]
    assert (changed.is_unchanged, unchanged.is_unchanged) == (False, True)


@pytest.mark.torch
def test_a_run_is_reported_saved_and_drawn_again(torch, device, trace, tmp_path, capsys):
    saved, chart = tmp_path / "run.json", tmp_path / "run.svg"
    assert main([str(trace), "--device", device, "--json", str(saved)]) == 0
    printed = capsys.readouterr().out
    assert printed.endswith("3 distinct rows: 3 timed, 0 failed\n")
    figures = json.loads(saved.read_text())
    assert [row["calls"] for row in figures["rows"]] == [5, 1, 1]
    assert all(set(row["times_us"]) == {"libops", "eager"} for row in figures["rows"])
    assert figures["left_out"] == {
        "not implemented": {"aten.no_such_operator.default": 1},
        "views or uninitialised": {"aten.view.default": 1},
        "refused by PyTorch": {"aten.cat.default": 1},
    }
    if device == "cuda":
        assert [row["extra_bytes"]["libops"] for row in figures["rows"][:2]] == [0, 0]

    assert main(["--load", str(saved), "--chart", str(chart)]) == 0
    assert capsys.readouterr().out == printed
    assert "PyTorch eager" in chart.read_text()
    assert main(["--load", str(saved), "--chart", str(chart), "--by-model"]) == 0
    assert "Speed-up of the model" in chart.read_text()


@pytest.mark.torch
def test_processes_share_the_rows(torch, device, trace, tmp_path):
    saved = tmp_path / "run.json"
    assert main([str(trace), "--device", device, "--jobs", "2", "--json", str(saved)]) == 0
    figures = json.loads(saved.read_text())
    assert [row["calls"] for row in figures["rows"]] == [5, 1, 1]
    assert all(row["floor_us"] > 0 and len(row["times_us"]) == 2 for row in figures["rows"])
    assert figures["left_out"]["refused by PyTorch"] == {"aten.cat.default": 1}


@pytest.mark.torch
def test_the_run_goes_on_past_a_row_that_only_a_stand_in_takes(torch, tmp_path):
    # PyTorch's CPU takes no f32 statistics beside f16 weights, as its CUDA does.
    rows, statistics, weights = "T([2, 8], f16)", "T([2, 1], f32)", "T([8], f16)"
    trace, saved = tmp_path / "model.txt", tmp_path / "run.json"
    trace.write_text(
        "Operator: aten.native_layer_norm_backward.default\n"
        f"cnt: 1, (({rows}, {rows}, [8], {statistics}, {statistics}, {weights}, {weights}, "
        "[True, True, True]), {})\n"
        f"Operator: aten.relu.default\ncnt: 1, (({rows},), {{}})\n"
    )
    assert main([str(trace), "--device", "cpu", "--json", str(saved)]) == 0
    figures = json.loads(saved.read_text())
    assert [row["op"] for row in figures["rows"]] == ["aten.relu.default"]
    refused = {"aten.native_layer_norm_backward.default": 1}
    assert figures["left_out"] == {"refused by PyTorch": refused}


@pytest.mark.torch
def test_a_wrong_row_has_no_time_and_fails_the_run(torch, trace, monkeypatch, capsys):
    monkeypatch.setattr(libops.Library, "call", lambda _, name, x, other: x.sub_(other))
    assert main([str(trace), "--device", "cpu", "--op", "add_"]) == 1
    assert capsys.readouterr().out.endswith("1 distinct rows: 0 timed, 1 failed\n")


@pytest.mark.torch
@pytest.mark.parametrize(
    ("option", "message"),
    [
        (["--op", "cta"], "no row calls cta"),
        (["--family", "matmul"], "no row is of the family matmul"),
        (["--group", "depthwise"], "no row is in a group"),
        (["--library", "missing.so"], "cannot load"),
        (["--load", __file__], "was not saved by scripts/bench"),
    ],
)
def test_bad_options_get_a_message(torch, trace, capsys, option, message):
    assert main([str(trace), "--device", "cpu", *option]) == 2
    assert message in capsys.readouterr().err
