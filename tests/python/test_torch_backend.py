"""libops.torch: PyTorch's calls, routed to libops."""

import shutil
import subprocess
import threading
from pathlib import Path

import pytest

import libops

pytestmark = pytest.mark.torch

BUILD = Path(libops.__file__).resolve().parents[2]


@pytest.fixture
def backend(torch):
    import libops.torch

    yield libops.torch
    libops.torch.disable()


def reasons(backend):
    return dict(backend.report().passed_on.keys())


def convolutional_net(torch):
    from tools.models.zoo import Workload

    nn = torch.nn
    model = nn.Sequential(
        *(nn.Conv2d(3, 16, 3, padding=1), nn.BatchNorm2d(16), nn.ReLU(inplace=True)),
        *(nn.MaxPool2d(2), nn.Conv2d(16, 16, 3, groups=16), nn.GroupNorm(4, 16), nn.Hardswish()),
        *(
            nn.Conv2d(16, 32, 1),
            nn.SiLU(),
            nn.AdaptiveAvgPool2d(1),
            nn.Flatten(),
            nn.Linear(32, 10),
        ),
    )
    return Workload(model, torch.randn(16, 3, 20, 20), torch.randint(10, (16,)))


def transformer(torch):
    from tools.models.zoo import Workload

    nn = torch.nn
    layers = [nn.TransformerEncoderLayer(32, 4, 64, activation="gelu") for _ in range(2)]
    model = nn.Sequential(nn.Embedding(50, 32), *layers, nn.Linear(32, 50))
    return Workload(model, *torch.randint(50, (2, 12, 4)))


@pytest.mark.parametrize("make", [convolutional_net, transformer])
def test_a_model_is_as_close_to_float64_as_in_pytorch(torch, backend, device, make):
    from tools.models.accuracy import measure

    torch.manual_seed(0)
    for result in measure(make(torch), device, [None, torch.bfloat16]):
        assert result.is_close, result.ratios
        assert result.calls.share_served > 0.95, str(result.calls)


def test_calls_are_served_in_both_passes_and_in_other_threads(torch, backend, device):
    x = torch.tensor([-1.0, 2.0], device=device, requires_grad=True)
    with backend.enable():
        thread = threading.Thread(target=lambda: (x.relu() * 3).sum().backward())
        thread.start()
        thread.join()
    assert x.grad.tolist() == [0, 3]
    served = backend.report().served
    assert (served["aten.relu.default"], served["aten.threshold_backward.default"]) == (1, 1)


def test_it_undoes_itself_completely(torch, backend):
    def tables():
        names = ("aten::add.Tensor", "aten::convolution", "aten::lgamma", "aten::linear")
        return [torch._C._dispatch_dump_table(name) for name in names]

    before = tables()
    with backend.enable():
        assert tables()[:3] != before[:3]
        with backend.enable(exclude=["add"]):
            pass
        assert backend.is_enabled()
    assert tables() == before
    assert not backend.is_enabled()
    torch.ones(2) + 1
    assert not backend.report().served


def test_operators_can_be_included_and_left_out(torch, backend):
    x = torch.ones(2)
    with backend.enable(
        include=["add", torch.ops.aten.mul], exclude=["aten.add_.Tensor"], strict=True
    ):
        (x + x).add_(x).mul_(x).neg()
    assert set(backend.report().served) == {"aten.add.Tensor", "aten.mul_.Tensor"}
    assert reasons(backend) == {"aten.add_.Tensor": "left out", "aten.neg.default": "left out"}
    with pytest.raises(libops.Error, match="no aten operator named 'ad'"):
        backend.enable(exclude=["ad"])
    assert not backend.is_enabled()


def test_what_is_not_taken_runs_in_pytorch_and_is_counted(torch, backend):
    dense, wide = torch.eye(2), torch.ones(2, dtype=torch.uint16)
    sparse, spectrum = dense.to_sparse(), torch.tensor([1 + 2j])
    calls = {
        "aten.special_airy_ai.default": (lambda: torch.special.airy_ai(dense), "not implemented"),
        "aten.eq.Tensor": (lambda: wide == wide, "the dtype UInt16"),
        "aten.neg.default": (lambda: sparse.neg().to_dense(), "a sparse tensor"),
        "aten.mul.Tensor": (lambda: spectrum * spectrum, "refused: "),
        "aten.copy_.default": (
            lambda: torch.empty_like(spectrum).copy_(spectrum.conj()),
            "a lazily",
        ),
        "aten.add.out": (lambda: torch.add(dense, dense, out=torch.empty(0)), "refused: "),
    }
    for name, (call, reason) in calls.items():
        expected = call()
        with backend.enable():
            result = call()
        assert torch.equal(result, expected)
        assert reasons(backend)[name].startswith(reason)
        with backend.enable(strict=True), pytest.raises(RuntimeError, match=reason):
            call()


def test_a_mistake_gets_pytorchs_error(torch, backend):
    x = torch.ones(2)
    with backend.enable():
        with pytest.raises(IndexError, match="Dimension out of range"):
            x.sum(3)
        with pytest.raises(RuntimeError, match="can't allocate memory"):
            x.new_ones(2**60)
    assert not backend.report().passed_on


def test_writes_keep_identity_versions_and_overlap_checks(torch, backend, device):
    x = torch.arange(4.0, device=device, requires_grad=True)
    with backend.enable():
        y = x.exp()
        assert y.add_(1) is y
        assert y._version == 1
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            y.sum().backward()
        plain = x.detach()
        with pytest.raises(RuntimeError, match="single memory location"):
            plain[1:].add_(plain[:-1])
        clone = torch._lazy_clone(plain)
        clone.add_(1)
    assert (plain.tolist(), clone.tolist()) == ([0, 1, 2, 3], [1, 2, 3, 4])


@pytest.mark.parametrize(
    ("name", "settings", "passed_on"),
    [("SGD", {"momentum": 0.9}, set()), ("AdamW", {}, {"aten._foreach_sqrt.default"})],
)
def test_optimizers_step_through_lists(torch, backend, device, name, settings, passed_on):
    def trained():
        generator = torch.Generator().manual_seed(0)
        shapes = [(3, 5), (2051,), (0,), ()]
        draws = [torch.randn(4, *shape, generator=generator).to(device) for shape in shapes]
        weights = [each[0].clone() for each in draws]
        optimizer = getattr(torch.optim, name)(weights, lr=0.1, foreach=True, **settings)
        for weight, each in zip(weights, draws, strict=True):
            weight.grad = each[1]
        optimizer.step()

        def more():
            before = weights[0]._version
            for step in (2, 3):
                for weight, each in zip(weights, draws, strict=True):
                    weight.grad = each[step]
                optimizer.step()
            assert weights[0]._version > before
            return weights

        return more

    theirs, ours = trained()(), trained()
    with backend.enable():
        torch.testing.assert_close(ours(), theirs, rtol=1e-6, atol=1e-6)
    assert backend.report().served["aten._foreach_mul_.Scalar"] > 0
    assert {each for each in reasons(backend) if "foreach" in each} <= passed_on


def test_lists_that_libops_refuses_run_in_pytorch(torch, backend, device):
    whole, row = torch.arange(2, device=device), torch.ones(2, device=device)
    rows = torch.ones(2, 2, device=device)
    with backend.enable():
        torch._foreach_mul_([whole], 3)
        torch._foreach_add_([rows], [row])
        with pytest.raises(RuntimeError, match="same number of elements"):
            torch._foreach_div_([row, rows], [2.0])
    assert (whole.tolist(), rows.sum().item(), row.tolist()) == ([0, 3], 8, [1, 1])


def test_results_are_ordinary_tensors(torch, backend, device):
    with backend.enable():
        y = torch.ones(2, device=device) * 2
        with torch.inference_mode():
            assert (y + 1).is_inference()
        empty = y[:0] + 1
    assert y.resize_(1000)[:2].tolist() == [2, 2]
    assert empty.resize_(3).fill_(1).tolist() == [1, 1, 1]


def test_numbers_promote_as_in_pytorch(torch, backend, device):
    half, whole = torch.ones(2, dtype=torch.half, device=device), torch.arange(2, device=device)
    with backend.enable(strict=True):
        assert (half * 2.5).dtype == (half * torch.tensor(2.5)).dtype == torch.half
        assert (whole / 2).dtype == torch.float32
    torch.set_default_dtype(torch.float64)
    try:
        with backend.enable():
            assert (whole / 2).dtype == torch.zeros(1).dtype == torch.float64
    finally:
        torch.set_default_dtype(torch.float32)


def test_random_values_follow_pytorchs_generators(torch, backend, device):
    def draw(seed):
        torch.manual_seed(seed)
        ones = torch.ones(64, device=device)
        return torch.stack(
            [torch.rand_like(ones), torch.rand_like(ones), torch.dropout(ones, 0.5, True)]
        )

    with backend.enable(strict=True):
        first, again, other = draw(1), draw(1), draw(2)
        state = torch.get_rng_state()
        own = [torch.Generator(device).manual_seed(5) for _ in range(2)]
        pair = [torch.randn(8, device=device, generator=each) for each in own]
    assert torch.equal(first, again)
    assert not any(map(torch.equal, [*first, first[0]], [*other, first[1]]))
    assert torch.equal(*pair)
    assert torch.equal(state, torch.get_rng_state())


def test_streams_graphs_and_memory_are_pytorchs(torch, backend, cuda):
    x, side = torch.zeros(1 << 20, device=cuda), torch.cuda.Stream()
    torch.cuda.synchronize()
    with backend.enable():
        with torch.cuda.stream(side):
            torch.cuda._sleep(50_000_000)
            torch.special.airy_ai(x, out=x)  # PyTorch's kernel, which ours must follow.
            before = torch.cuda.memory_allocated()
            y = x + 1
            assert torch.cuda.memory_allocated() == before + y.nbytes
        torch.cuda.synchronize()
        assert y[0].item() == pytest.approx(1.355028)

        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph):
            total, noise = (x * 2).sum(), torch.rand_like(x)
        x.fill_(1)
        graph.replay()
        first = noise.clone()
        graph.replay()
        assert total.item() == 2 * x.numel()
        assert not torch.equal(first, noise)
    assert backend.report().served["aten.sum.default"] == 1


def test_a_bad_index_on_the_gpu_is_raised_by_a_later_call(torch, backend, cuda):
    x, beyond = torch.ones(4, device=cuda), torch.tensor([4], device=cuda)
    with backend.enable():
        x.index_select(0, beyond)
        torch.cuda.synchronize()
        with pytest.raises(RuntimeError, match="index out of range"):
            x + 1
        assert (x + 1).sum().item() == 8


def test_an_extension_for_another_pytorch_is_refused(torch, tmp_path):
    from libops.torch._extension import load_from

    with pytest.raises(libops.Error, match="was not built"):
        load_from(tmp_path, "9.9.0")
    built = BUILD / f"python/libops_torch-{torch.__version__}.so"
    with pytest.raises(libops.Error, match=r"built for PyTorch 2\..*this is PyTorch 9\.9\.0"):
        load_from(built.parent, "9.9.0")
    shutil.copy(built, tmp_path / "libops_torch-9.9.0.so")
    libops.operators()  # The copy cannot find libops.so by itself.
    with pytest.raises(libops.Error, match=r"built for PyTorch 2\..*, not 9\.9\.0"):
        load_from(tmp_path, "9.9.0")


@pytest.mark.parametrize("make", [convolutional_net, transformer])
def test_a_recorded_model_replays(torch, backend, device, make, tmp_path):
    workload, trace = make(torch).to(device, torch.float32), tmp_path / "model.txt"
    with backend.record(trace):
        for _ in range(2):
            workload.logits_and_loss()[1].backward()
    assert "Operator: aten.nll_loss_backward.default\ncnt: 2, ((T([], f32), " in trace.read_text()
    command = [BUILD / "bin/ops", "replay", trace, "--device", device]
    replay = subprocess.run(command, capture_output=True, text=True, check=False)
    assert replay.returncode == 0, replay.stdout + replay.stderr


def test_a_failed_recording_leaves_the_old_file(torch, backend, tmp_path):
    trace = tmp_path / "model.txt"
    trace.write_text("old")
    with pytest.raises(IndexError), backend.record(trace):
        torch.ones(2).sum(3)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
    with pytest.raises(FileNotFoundError), backend.record(tmp_path / "no/model.txt"):
        pytest.fail("the block ran")


def attend(torch, inputs, **options):
    """The result and the inputs' gradients."""
    inputs = [each.detach().requires_grad_() for each in inputs]
    out = torch.nn.functional.scaled_dot_product_attention(*inputs, **options)
    return [out, *torch.autograd.grad(out, inputs, out.detach().cos())]


@pytest.mark.parametrize(
    ("where", "kernel", "dtype", "has_mask"),
    [
        ("cpu", "FLASH_ATTENTION", "float32", False),
        ("cuda", "FLASH_ATTENTION", "bfloat16", False),
        ("cuda", "CUDNN_ATTENTION", "float16", False),
        ("cuda", "EFFICIENT_ATTENTION", "float32", False),
        ("cuda", "EFFICIENT_ATTENTION", "float32", True),
    ],
)
def test_fused_attention_is_served(
    torch, backend, request, tmp_path, where, kernel, dtype, has_mask
):
    device = request.getfixturevalue("cuda") if where == "cuda" else where
    torch.manual_seed(0)
    shapes = [(2, 4, 136, 64)] * 3 + [(2, 1, 136, 136)] * has_mask
    inputs = [torch.randn(each, device=device, dtype=getattr(torch, dtype)) for each in shapes]
    exact = attend(torch, [each.double() for each in inputs], is_causal=not has_mask)
    trace = tmp_path / "attention.txt"
    with torch.nn.attention.sdpa_kernel(getattr(torch.nn.attention.SDPBackend, kernel)):
        theirs = attend(torch, inputs, is_causal=not has_mask)
        with backend.enable(strict=True), backend.record(trace):
            ours = attend(torch, inputs, is_causal=not has_mask)
        assert sum("attention" in name for name in backend.report().served) == 2
        with backend.enable(exclude=["scaled_dot_product_attention"], strict=True):
            attend(torch, inputs)
        assert not any("attention" in name for name in backend.report().served)
    for mine, other, wanted in zip(ours, theirs, exact, strict=True):
        assert (mine - wanted).norm() <= 2 * (other - wanted).norm()
    assert "Operator: ops.attention_backward" in trace.read_text()
    command = [BUILD / "bin/ops", "replay", trace, "--device", device]
    replay = subprocess.run(command, capture_output=True, text=True, check=False)
    assert replay.returncode == 0, replay.stdout + replay.stderr


@pytest.mark.parametrize("kernel", ["FLASH_ATTENTION", "CUDNN_ATTENTION", "EFFICIENT_ATTENTION"])
def test_attention_drops_the_same_weights_in_both_passes(torch, backend, cuda, kernel):
    query, key = torch.randn(2, 4, 8, 128, 128, device=cuda, dtype=torch.half)
    # With these values the result is the weights, and their gradient is the weights' transpose.
    value = torch.eye(128, device=cuda, dtype=torch.half).repeat(4, 8, 1, 1).requires_grad_()

    def weights():
        return torch.nn.functional.scaled_dot_product_attention(query, key, value, dropout_p=0.25)

    def check_gradient(out):
        [gradient] = torch.autograd.grad(out, value, value.detach())
        torch.testing.assert_close(gradient.mT, out.detach(), atol=1e-3, rtol=1e-2)

    with torch.nn.attention.sdpa_kernel(getattr(torch.nn.attention.SDPBackend, kernel)):
        before = weights()
        with backend.enable():
            torch.manual_seed(1)
            first, second = weights(), weights()
            torch.manual_seed(1)
            assert torch.equal(weights(), first)
            assert not torch.equal(second, first)
            check_gradient(first)
            check_gradient(before)
        check_gradient(second)  # libops ran its forward pass, and is off now.
        check_gradient(weights())
