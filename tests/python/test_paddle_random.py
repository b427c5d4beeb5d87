"""The distributions of Paddle's random operators, and what their seeds promise."""

import math

import pytest

import libops
from libops import call
from tests.python.goodness import assert_follows, assert_frequencies, assert_share

pytestmark = pytest.mark.torch

COUNT = 100_003


def labels(x):
    return (x[0, :5] * 999).long()


# Each operator, as a function of a matrix of weights in (0, 1] and a seed, of which 0 is none.
SEEDED = {
    "gaussian": lambda x, s: call("phi.gaussian", x.shape, 0.3, 1.7, s, x.dtype, x.device),
    "gaussian_inplace": lambda x, s: call("phi.gaussian_inplace", x, seed=s),
    "uniform": lambda x, s: call("phi.uniform", x.shape, x.dtype, -1, 2, s, x.device),
    "uniform_inplace": lambda x, s: call("phi.uniform_inplace", x, seed=s),
    "batch_size_like": lambda x, s: call("phi.uniform_random_batch_size_like", x, [1, 9], seed=s),
    "truncated": lambda x, s: call(
        "phi.truncated_gaussian_random", x.shape, 0.3, 1.7, s, -1, 2, x.dtype, x.device
    ),
    "dropout": lambda x, s: call("phi.dropout", x, seed=s, fix_seed=True)[0],
    "class_center": lambda x, s: call(
        "phi.class_center_sample", labels(x), 999, 99, fix_seed=True, seed=s
    )[1],
    "top_p": lambda x, s: call("phi.top_p_sampling", x / 64, x[:, -1], seed=s or -1)[1],
}
UNSEEDED = {
    "bernoulli": lambda x, _: call("phi.bernoulli", x),
    "binomial": lambda x, _: call("phi.binomial", x * 128, x),
    "poisson": lambda x, _: call("phi.poisson", x * 64),
    "gamma": lambda x, _: call("phi.standard_gamma", x * 4),
    "exponential": lambda x, _: call("phi.exponential_", x.clone(), 2.0),
    "multinomial": lambda x, _: call("phi.multinomial", x, 9),
    "randint": lambda x, _: call("phi.randint", -5, 1000, x.shape, place=x.device),
    "random": lambda x, _: call("phi.random", x, -5, 1000),
    "randperm": lambda x, _: call("phi.randperm", 999, x.dtype, x.device),
    "rrelu": lambda x, _: call("phi.rrelu", -x)[0],
    "dirichlet": lambda x, _: call("phi.dirichlet", x),
    "gumbel_softmax": lambda x, _: call("phi.gumbel_softmax", x),
}
OPERATORS = SEEDED | UNSEEDED
ROUNDED_BY_DEVICE = ("dirichlet", "gumbel_softmax")


@pytest.fixture(autouse=True)
def seeded():
    libops.manual_seed(2011)


@pytest.fixture
def weights(torch):
    return torch.linspace(0.01, 1, 37 * 131).view(37, 131)


@pytest.fixture
def filled(torch, device):
    return lambda value: torch.full([COUNT], value, dtype=torch.float64, device=device)


def assert_counts_follow(torch, values, log_probability):
    """Kolmogorov and Smirnov's bound holds for whole numbers too; then Pearson's test."""
    values = values.long().cpu()
    low, high = max(int(values.min()) - 200, 0), int(values.max()) + 200
    k = torch.arange(low, high + 1, dtype=torch.float64)
    p = log_probability(k).exp().nan_to_num(0)
    assert abs(p.sum() - 1) < 1e-3
    seen = (values - low).bincount(minlength=len(k)) / len(values)
    assert (seen.cumsum(0) - p.cumsum(0)).abs().max() < 2.5 / math.sqrt(len(values))
    often = p * len(values) > 20
    squares = ((seen - p) ** 2 / p)[often].sum() * len(values)
    assert squares < often.sum() + 6 * math.sqrt(2 * often.sum()) + 10


@pytest.mark.parametrize("rate", [0.05, 3.0, 9.99, 10.0, 37.5, 1e6])
def test_poisson_counts(torch, filled, rate):
    counts = call("phi.poisson", filled(rate))
    assert_counts_follow(torch, counts, lambda k: k * math.log(rate) - rate - (k + 1).lgamma())


@pytest.mark.parametrize(
    ("n", "p"),
    [(1, 0.3), (19, 0.5), (20, 0.5), (40, 0.9), (500, 0.97), (10**9, 4e-9), (10**6, 0.3)],
)
def test_binomial_counts(torch, filled, n, p):
    def log_probability(k):
        ways = math.lgamma(n + 1) - (k + 1).lgamma() - (n - k + 1).lgamma()
        return ways + k * math.log(p) + (n - k) * math.log1p(-p)

    assert_counts_follow(torch, call("phi.binomial", filled(n), filled(p)), log_probability)


def test_huge_and_degenerate_parameters_end(torch, device):
    x = torch.tensor([0, -1, math.nan, math.inf, 1e30, 1e299], dtype=torch.float64, device=device)
    assert call("phi.poisson", x).tolist() == pytest.approx([0, 0, 0, math.inf, 1e30, 1e299])
    gammas = call("phi.standard_gamma", x).tolist()
    assert gammas == pytest.approx([0, 0, math.nan, math.inf, 1e30, 1e299], nan_ok=True)
    count = x.new_tensor([10.7, 0, -1, 5, 5, 5, math.nan, 1e18])
    p = x.new_tensor([1, 0.5, 0.5, 1.5, -1, math.nan, 0.5, 0.25])
    assert call("phi.binomial", count, p).tolist() == pytest.approx([10, 0, 0, 5, 0, 0, 0, 2.5e17])


@pytest.mark.parametrize("shape", [0.03, 0.5, 1.0, 2.5, 1e4])
def test_gamma_values(torch, filled, shape):
    values = call("phi.standard_gamma", filled(shape))
    assert_follows(torch, values, lambda x: torch.special.gammainc(x.new_tensor(shape), x))


def test_dirichlet_shares(torch, device):
    shares = call("phi.dirichlet", torch.tensor([1, 0.5, 2.0], device=device).expand(COUNT, 3))
    assert (shares.sum(1) - 1).abs().max() < 1e-6
    assert_follows(torch, shares[:, 0], lambda x: 1 - (1 - x) ** 2.5)
    corners = call("phi.dirichlet", torch.tensor([1e-9, 3e-9], device=device).expand(COUNT, 2))
    assert_share(corners[:, 0] > 0.999, 0.25)


@pytest.mark.parametrize("bounds", [(-2, 2), (-0.5, 1), (0, 9), (1, 1.5), (-9, -3), (6, 6.5)])
def test_truncated_normal_values(torch, device, bounds):
    a, b = (1 + 2 * bound for bound in bounds)
    x = call("phi.truncated_gaussian_random", [COUNT], 1, 2, 0, a, b, torch.float64, device)
    assert a <= x.min() and x.max() <= b
    first, last = (math.erfc(bound / math.sqrt(2)) for bound in bounds)
    assert_follows(torch, x, lambda x: (first - ((x - 1) / math.sqrt(8)).erfc()) / (first - last))


def test_normal_uniform_and_exponential_values(torch, device, filled):
    x = filled(7).float()
    for values in (
        call("phi.gaussian", [COUNT], 1, 3, 0, x.dtype, device),
        call("phi.gaussian_inplace", x, 1, -3),
    ):
        assert_follows(torch, values, lambda value: torch.special.ndtr((value - 1) / 3))
    for values in (
        call("phi.uniform", [COUNT], x.dtype, -3, 5, 0, device),
        call("phi.uniform", [COUNT], x.dtype, 5, -3, 0, device),
        call("phi.uniform_inplace", x, -3, 5),
        call("phi.uniform_random_batch_size_like", x, [1], min=-3, max=5),
    ):
        assert_follows(torch, values, lambda value: (value + 3) / 8)
    assert (x == 7).all()
    assert call("phi.exponential_", x, 0.5) is x
    assert_follows(torch, x, lambda value: -torch.expm1(-value / 2))


def test_a_diagonal_replaces_uniform_values(torch, device):
    like = torch.empty(4, device=device)
    x = call(
        "phi.uniform_random_batch_size_like", like, [1, 4], diag_num=3, diag_step=4, diag_val=9
    )
    assert (x == 9).nonzero().tolist() == [[0, 0], [1, 1], [2, 2]]


def test_integers_are_equally_likely(torch, device, filled):
    small = call("phi.randint", -2, 3, [COUNT], torch.int32, device)
    assert_frequencies((small + 2).bincount().tolist(), [0.2] * 5)
    # A remainder of 63 or 64 random bits would favour the first third.
    wide = call("phi.random", filled(0).long(), -(2**63), 2**62)
    assert_share(wide < -(2**62), 1 / 3)
    assert_frequencies(
        call("phi.random", filled(0), 1, 4).long().bincount().tolist(), [0] + [1 / 3] * 3
    )
    rounded = call("phi.random", filled(0).bfloat16(), -1001, 1000)
    assert (rounded.min().item(), rounded.max().item()) == (-1000, 996)
    order = call("phi.randperm", 999, torch.int32, device)
    assert order.sort().values.tolist() == list(range(999)) != order.tolist()


def test_weighted_choices(torch, device, filled):
    assert_share(call("phi.bernoulli", filled(0.2)) == 1, 0.2)
    p = torch.tensor([0.1, 0, 0.3, 0.6], device=device)
    picks = call("phi.multinomial", p, COUNT, True)
    assert_frequencies(picks.bincount().tolist(), p.tolist())
    logits = p.log().expand(COUNT, 4)
    hard = call("phi.gumbel_softmax", logits, 3.0, True)
    assert_frequencies(hard.sum(0).tolist(), p.tolist())
    # The logit of the first of two is logistic.
    soft = call("phi.gumbel_softmax", logits[:, 2:], 2.0)
    assert_follows(torch, soft[:, 0], lambda x: torch.sigmoid(2 * x.logit() + math.log(2)))


@pytest.mark.parametrize(
    ("mode", "threshold", "expected"),
    [
        ("truncated", None, [0, 0.5 / 0.85, 0.05 / 0.85, 0.3 / 0.85]),
        ("truncated", 0.2, [0, 0.5 / 0.85, 0, 0.35 / 0.85]),
        ("non-truncated", None, [0, 0.5 / 0.95, 0.15 / 0.95, 0.3 / 0.95]),
        ("non-truncated", 0.2, [0, 0.5 / 0.8, 0, 0.3 / 0.8]),
        ("non-truncated", 0.9, [0, 1, 0, 0]),
    ],
)
def test_top_p_sampling(torch, device, filled, mode, threshold, expected):
    x = torch.tensor([0.05, 0.5, 0.15, 0.3], dtype=torch.float64, device=device).expand(COUNT, 4)
    for seeds in (None, torch.arange(COUNT, device=device)):
        least = threshold and filled(threshold)
        scores, ids, _, _ = call("phi.top_p_sampling", x, filled(0.85), least, seeds, mode=mode)
        assert torch.equal(scores, x.gather(1, ids))
        assert_frequencies(ids.flatten().bincount(minlength=4).tolist(), expected)


@pytest.mark.parametrize(("mode", "scale"), [("downgrade_in_infer", 1), ("upscale_in_train", 4)])
def test_dropout(torch, filled, mode, scale):
    x = filled(3).float()
    x[::7] = math.inf
    out, mask = call("phi.dropout", x, None, 0.75, False, mode)
    assert mask.dtype == torch.uint8
    assert_share(mask == 1, 0.25)
    assert torch.equal(out, torch.where(mask == 1, x * scale, 0))
    out, mask = call("phi.dropout", x, None, 0.75, True, mode)
    assert mask is None and torch.equal(out, x * scale / 4)


def test_rrelu(torch, filled):
    x = filled(-2)
    x[::2] = 5
    out, noise = call("phi.rrelu", x, 0.25, 0.75)
    assert torch.equal(out, x * noise) and (noise[::2] == 1).all()
    assert_follows(torch, noise[1::2], lambda slope: 2 * slope - 0.5)
    out, noise = call("phi.rrelu", x, 0.25, 0.75, True)
    assert (out[:2].tolist(), noise[:2].tolist()) == ([5, -1], [1, 0.5])


def test_class_centres_are_the_labels_and_then_any(torch, device):
    label = torch.tensor([4, 1, 4], device=device)
    thirds = []
    for _ in range(400):
        remapped, sampled = call("phi.class_center_sample", label, 6, 3)
        assert remapped.tolist() == [1, 0, 1] and sampled[:2].tolist() == [1, 4]
        thirds.append(sampled[2].item())
    assert_frequencies([thirds.count(n) for n in range(6)], [0.25, 0, 0.25, 0.25, 0, 0.25])
    assert call("phi.class_center_sample", label, 6, 1)[1].tolist() == [1, 4]


def test_a_shuffle_follows_its_seed_and_hands_on_the_next(torch, device):
    x, seed = torch.rand(3, 2, device=device), torch.tensor([5], device=device)
    first = call("phi.shuffle_batch", x, seed[:0], 5)
    assert all(map(torch.equal, first, call("phi.shuffle_batch", x, seed)))
    assert first[2].tolist() == [84035]
    orders = []
    for _ in range(600):
        out, places, seed = call("phi.shuffle_batch", x, seed)
        assert torch.equal(out[places], x)
        orders.append(places)
    assert_frequencies(
        torch.stack(orders).unique(dim=0, return_counts=True)[1].tolist(), [1 / 6] * 6
    )


def test_seeds_in_tensors(torch, device, weights):
    x = weights.to(device)
    seed = torch.tensor([7], dtype=torch.int32, device=device)
    assert torch.equal(call("phi.dropout", x, seed)[0], SEEDED["dropout"](x, 7))
    rows, seeds = x[20].expand(37, -1) / 64, torch.arange(37, device=device)
    ids = call("phi.top_p_sampling", rows, rows.sum(1), None, seeds)[1]
    flipped = call("phi.top_p_sampling", rows, rows.sum(1), None, seeds.flip(0))[1]
    assert torch.equal(flipped, ids.flip(0)) and len(ids.unique()) > 20


@pytest.mark.parametrize("name", OPERATORS)
def test_without_a_seed_the_generator_decides(torch, device, weights, name):
    x, operator = weights.to(device), OPERATORS[name]
    first = operator(x, 0)
    assert not torch.equal(operator(x, 0), first)
    libops.manual_seed(2011)
    assert torch.equal(operator(x, 0), first)


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_repeats_and_leaves_the_generator_alone(torch, device, weights, name):
    x, operator = weights.to(device), SEEDED[name]
    first, unseeded = operator(x, 7), operator(x, 0)
    assert torch.equal(operator(x, 7), first) and not torch.equal(operator(x, 8), first)
    libops.manual_seed(2011)
    assert torch.equal(operator(x, 0), unseeded)


@pytest.mark.parametrize("name", [name for name in OPERATORS if name not in ROUNDED_BY_DEVICE])
def test_the_gpu_draws_what_the_cpu_does(torch, cuda, weights, name):
    for x in (weights, weights.double()):
        libops.manual_seed(2011)
        expected = OPERATORS[name](x, 0)
        libops.manual_seed(2011)
        assert torch.equal(OPERATORS[name](x.to(cuda), 0).cpu(), expected)


@pytest.mark.parametrize(
    ("name", "seed"), [*((n, 0) for n in OPERATORS), *((n, 7) for n in SEEDED)]
)
def test_replays_of_a_graph_repeat_only_with_a_seed(torch, cuda, weights, name, seed):
    x = weights.to(cuda)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = OPERATORS[name](x, seed)
    graph.replay()
    first = result.clone()
    graph.replay()
    assert torch.equal(result, first) == (seed != 0)
    libops.manual_seed(2011)
    assert torch.equal(OPERATORS[name](x, seed), first)
