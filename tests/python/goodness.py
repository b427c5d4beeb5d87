"""Whether a sample fits a distribution."""

import math


def assert_follows(torch, values, cdf):
    """Kolmogorov and Smirnov's test, which a true sample fails once in 10^5 times."""
    levels = cdf(values.double().flatten().cpu().sort().values)
    distance = (levels - torch.linspace(0, 1, len(levels), dtype=torch.float64)).abs().max()
    rounding = torch.finfo(values.dtype).eps / 2
    assert distance < 2.5 / math.sqrt(len(levels)) + rounding


def assert_frequencies(counts, probabilities):
    """Each within five standard deviations, so exact for a probability of 0 or 1."""
    total = sum(counts)
    for count, p in zip(counts, probabilities, strict=True):
        assert abs(count - total * p) <= 5 * math.sqrt(total * p * (1 - p)), (counts, probabilities)


def assert_share(mask, p):
    assert_frequencies([int(mask.sum()), int((~mask).sum())], [p, 1 - p])
