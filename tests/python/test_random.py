"""The random operators' distributions, and what generators promise about them."""

import math

import pytest

import libops
from libops import call
from tests.python.goodness import assert_follows, assert_frequencies, assert_share

pytestmark = pytest.mark.torch

COUNT = 200_003
FLOATING = ["float16", "bfloat16", "float32", "float64"]
# Each operator, as a function of a tensor of weights in (0, 1] and the generator.
OPERATORS = {
    "rand": lambda x, g: call(
        "aten.rand.generator", x.shape, generator=g, dtype=x.dtype, device=x.device
    ),
    "randn": lambda x, g: call(
        "aten.randn.generator", x.shape, generator=g, dtype=x.dtype, device=x.device
    ),
    "randperm": lambda x, g: call("aten.randperm.generator", 5000, generator=g, device=x.device),
    "uniform_": lambda x, g: call("aten.uniform_.default", x.clone(), -0.3, 1.7, generator=g),
    "normal_": lambda x, g: call("aten.normal_.default", x.clone(), 0.3, 1.7, generator=g),
    "exponential": lambda x, g: call("aten.exponential.default", x, 0.3, generator=g),
    "bernoulli_": lambda x, g: call("aten.bernoulli_.float", x.clone(), 0.3, generator=g),
    "bernoulli_each": lambda x, g: call("aten.bernoulli_.Tensor", x.clone(), x, generator=g),
    "multinomial": lambda x, g: call("aten.multinomial.default", x, 9, generator=g),
    "replacing": lambda x, g: call("aten.multinomial.default", x, 999, True, generator=g),
    "dropout": lambda x, _: call("aten.native_dropout.default", x, 0.3, True)[0],
}


@pytest.fixture(autouse=True)
def seeded():
    libops.manual_seed(2011)


@pytest.fixture(params=FLOATING)
def dtype(torch, request):
    return getattr(torch, request.param)


@pytest.fixture(params=OPERATORS)
def operator(request):
    return OPERATORS[request.param]


def weights(torch, dtype=None):
    return torch.linspace(0.01, 1, 37 * 131, dtype=dtype).view(37, 131)


def test_uniform_values(torch, device, dtype):
    x = call("aten.rand.default", [COUNT], dtype=dtype, device=device)
    assert_follows(torch, x, lambda value: value)
    call("aten.uniform_.default", x, -3.0, 5.0)
    assert_follows(torch, x, lambda value: (value + 3) / 8)


@pytest.mark.parametrize("bounds", [(0.0, 1.0), (-2.0, -1.0), (0.0, 0.1), (-1.0, 0.0)])
def test_uniform_values_stay_below_the_upper_bound(torch, device, dtype, bounds):
    x = torch.empty(COUNT, dtype=dtype, device=device)
    call("aten.uniform_.default", x, *bounds)
    assert bounds[0] <= x.min().item() and x.max().item() < bounds[1]
    assert call("aten.rand.out", [COUNT], out=x).max() < 1
    step = torch.finfo(dtype).eps
    assert (call("aten.uniform_.default", x, 1.0, 1 + step) == 1).all()


def test_normal_and_exponential_values(torch, device, dtype):
    x = call("aten.randn.default", [COUNT], dtype=dtype, device=device)
    assert_follows(torch, x, torch.special.ndtr)
    assert_share(x.abs() > 3, math.erfc(3 / math.sqrt(2)))
    call("aten.normal_.default", x, 1.0, 3.0)
    assert_follows(torch, x, lambda value: torch.special.ndtr((value - 1) / 3))
    call("aten.exponential_.default", x, 0.5)
    assert_follows(torch, x, lambda value: -torch.expm1(-value / 2))


def test_neighbours_calls_and_seeds_are_uncorrelated(torch, device):
    first, second = (call("aten.randn.default", [COUNT], device=device) for _ in range(2))
    libops.manual_seed(2012)
    reseeded = call("aten.randn.default", [COUNT], device=device)
    series = torch.stack([second, reseeded, *(first.roll(lag) for lag in range(5))]).cpu()
    for values in (series, series.square()):
        assert (values.corrcoef() - torch.eye(7)).abs().max() < 5 / math.sqrt(COUNT)


@pytest.mark.parametrize("name", [*FLOATING, "bool", "uint8", "int64"])
def test_bernoulli_values(torch, device, name):
    x = torch.empty(4, COUNT // 4, dtype=getattr(torch, name), device=device)
    probabilities = [0, 0.2, 0.9997, 1]
    for p in probabilities:
        assert_share(call("aten.bernoulli_.float", x, p) == 1, p)
    call("aten.bernoulli_.Tensor", x, torch.tensor(probabilities, device=device)[:, None])
    for row, p in zip(x, probabilities, strict=True):
        assert_frequencies([int((row == 1).sum()), int((row == 0).sum())], [p, 1 - p])


@pytest.mark.parametrize("p", [0.0, 0.25, 1.0])
def test_dropout_scales_what_its_mask_keeps(torch, device, dtype, p):
    x = torch.linspace(1, 9, COUNT, device=device).to(dtype)
    output, mask = call("aten.native_dropout.default", x, p, True)
    assert_share(mask, 1 - p)
    assert torch.equal(output, x * mask * (1 / (1 - p) if p < 1 else 0))
    output, mask = call("aten.native_dropout.default", x, p, False)
    assert torch.equal(output, x) and mask.all()


def test_every_permutation_is_as_likely(torch, device):
    order = call("aten.randperm.default", COUNT, device=device)
    assert torch.equal(order.sort().values, torch.arange(COUNT, device=device))
    orders = torch.stack([call("aten.randperm.default", 3, device=device) for _ in range(900)])
    assert_frequencies(orders.unique(dim=0, return_counts=True)[1].tolist(), [1 / 6] * 6)


def test_multinomial_with_replacement(torch, device, dtype):
    rows = torch.tensor([[0, 1, 0, 3, 4, 0], [6e4, 6e4, 0, 0, 0, 6e4]], dtype=dtype, device=device)
    picks = call("aten.multinomial.default", rows, COUNT, True)
    for row, picked in zip(rows.double(), picks, strict=True):
        assert_frequencies(picked.bincount(minlength=6).tolist(), (row / row.sum()).tolist())


def test_multinomial_without_replacement(torch, device):
    p = [0.1, 0, 0.3, 0.6]
    picks = call("aten.multinomial.default", torch.tensor(p, device=device).expand(20_000, 4), 2)
    pairs = [p[i] * p[j] / (1 - p[i]) * (i != j) for i in range(4) for j in range(4)]
    assert_frequencies((picks[:, 0] * 4 + picks[:, 1]).bincount(minlength=16).tolist(), pairs)
    tiny = torch.tensor([0, 1e-30, 1e8], device=device)
    assert call("aten.multinomial.default", tiny, 3).tolist() == [2, 1, 0]


@pytest.mark.parametrize("row", [[1, -1], [0, 0], [1, math.nan], [1, math.inf]])
def test_bad_probabilities_are_reported(torch, device, row):
    p = torch.tensor([[0.5, 0.5], row], device=device)
    calls = [("aten.multinomial.default", p, 1, replacement) for replacement in (False, True)]
    if any(row):
        calls.append(("aten.bernoulli_.Tensor", p.clone(), p))
    for arguments in calls:
        with pytest.raises(libops.Error, match="out of range"):
            call(*arguments)
            libops.synchronize()


def test_a_seed_repeats_its_values(torch, device, operator):
    x = weights(torch).to(device)
    first, second = operator(x, None), operator(x, None)
    assert not torch.equal(first, second)
    libops.manual_seed(2011)
    assert torch.equal(operator(x.t().contiguous().t(), None), first)


def test_the_gpu_draws_what_the_cpu_does(torch, cuda, dtype, operator):
    x = weights(torch, dtype)
    expected = operator(x, None)
    libops.manual_seed(2011)
    assert torch.equal(operator(x.to(cuda), None).cpu(), expected)


def test_every_replay_of_a_graph_draws_afresh(torch, cuda, operator):
    x = weights(torch).to(cuda)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = operator(x, None)
    drawn = []
    for _ in range(3):
        graph.replay()
        drawn += [result.clone(), operator(x, None)]
    assert len(torch.stack(drawn).cpu().unique(dim=0)) == len(drawn)
    libops.manual_seed(2011)
    assert torch.equal(operator(x, None), drawn[0])


def test_a_generator_has_a_state_of_its_own(torch):
    x, normal = weights(torch), OPERATORS["normal_"]
    generator = libops.Generator(2011)
    first = normal(x, generator)
    assert generator.state == (2011, 1)
    assert torch.equal(normal(x, None), first)
    second = normal(x, generator)
    generator.state = (2011, 1)
    assert torch.equal(normal(x, generator), second)
    assert generator.manual_seed(-1).state == (2**64 - 1, 0)
    with pytest.raises(libops.Error, match="64 bits"):
        libops.Generator(2**64)


def test_a_torch_generator_is_followed_and_advanced(torch, device):
    x, normal = weights(torch).to(device), OPERATORS["normal_"]
    generator = torch.Generator(device).manual_seed(3)
    first = normal(x, generator)
    assert not torch.equal(normal(x, generator), first)
    assert torch.equal(normal(x, generator.manual_seed(3)), first)
    assert not torch.equal(normal(x, generator.manual_seed(4)), first)
