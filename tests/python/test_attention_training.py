"""attention_forward and attention_backward against PyTorch's autograd in float64."""

import math

import pytest

import libops

pytestmark = pytest.mark.torch

# Batch, heads, key heads, queries, keys, features, value features. A GPU fuses the large ones.
SMALL, SMALL_GROUPED = (2, 3, 3, 5, 7, 4, 6), (2, 4, 2, 9, 600, 8, 3)
LARGE, LARGE_GROUPED = (2, 4, 4, 128, 128, 64, 64), (2, 4, 2, 197, 77, 64, 64)
# Of the norm of the error over that of the value. The fused kernels round the weights too.
ERRORS = {"float64": 1e-14, "float32": 2e-6, "float16": 1e-3, "bfloat16": 8e-3}


def inputs_for(torch, sizes, dtype, device):
    """Query, key, value and the result's gradient, as views of [B, L, H, E]."""
    batch, heads, groups, queries, keys, features, outputs = sizes
    torch.manual_seed(0)
    shapes = [(queries, heads, features), (keys, groups, features), (keys, groups, outputs)]
    shapes.append((queries, heads, outputs))
    return [
        torch.randn(batch, *each).to(device, getattr(torch, dtype)).transpose(1, 2)
        for each in shapes
    ]


def both_passes(query, key, value, gradient, **options):
    results = libops.call("ops.attention_forward", query, key, value, **options)
    return [
        *results,
        *libops.call("ops.attention_backward", gradient, *results, query, key, value, **options),
    ]


def exact(torch, inputs, attn_mask=None, is_causal=False, factors=1.0):
    """As `both_passes`. `factors` multiply the weights."""
    query, key, value, gradient = (each.double().requires_grad_() for each in inputs)
    keys, values = (
        each.repeat_interleave(query.shape[1] // key.shape[1], 1) for each in (key, value)
    )
    scores = query @ keys.mT / math.sqrt(query.shape[-1])
    if attn_mask is not None:
        scores = scores + (attn_mask.double().log() if attn_mask.dtype == torch.bool else attn_mask)
    if is_causal:
        scores = scores + torch.ones_like(scores).tril().log()
    sees_nothing = scores.isneginf().all(-1, keepdim=True)
    out = (scores.masked_fill(sees_nothing, 0).softmax(-1) * ~sees_nothing * factors) @ values
    return [
        out,
        scores.logsumexp(-1),
        *torch.autograd.grad(out, (query, key, value, scores), gradient),
    ]


def assert_close(results, expected, dtype):
    names = ("output", "logsumexp", "query", "key", "value", "mask")
    for name, result, wanted in zip(names, results, expected, strict=True):
        if result is not None:
            is_finite = wanted.isfinite()
            error = (result - wanted)[is_finite].norm() / wanted[is_finite].norm()
            assert error <= ERRORS[dtype], name


@pytest.mark.parametrize(
    ("sizes", "dtype"),
    [
        (SMALL, "float64"),
        (SMALL_GROUPED, "float32"),
        (SMALL_GROUPED, "float16"),
        (LARGE, "bfloat16"),
        (LARGE_GROUPED, "float16"),
    ],
)
@pytest.mark.parametrize("masking", ["none", "causal", "bool", "added", "learnt"])
def test_both_passes_agree_with_autograd(torch, device, sizes, dtype, masking):
    inputs = inputs_for(torch, sizes, dtype, device)
    terms = torch.randn(sizes[0], 1, *sizes[3:5]).to(inputs[0])
    terms[0, 0, 1] = -math.inf
    mask = {"bool": terms > -1, "added": terms, "learnt": terms}.get(masking)
    options = {"attn_mask": mask, "is_causal": masking == "causal"}
    results = both_passes(*inputs, **options, mask_requires_grad=masking == "learnt")
    assert (results[-1] is not None) == (masking == "learnt")
    assert_close(results, exact(torch, inputs, **options), dtype)


@pytest.mark.parametrize(
    ("sizes", "dtype"),
    [((2, 4, 2, 50, 40, 8, 40), "float64"), ((4, 4, 4, 100, 64, 64, 64), "float16")],
)
@pytest.mark.parametrize("is_learnt", [False, True])
def test_the_backward_drops_what_the_forward_did(torch, device, sizes, dtype, is_learnt):
    query, key, value, gradient = inputs = inputs_for(torch, sizes, dtype, device)
    mask = torch.randn(sizes[3:5]).to(query)
    options = {"attn_mask": mask, "dropout_p": 0.25, "mask_requires_grad": is_learnt}

    def kept(seed):
        """With the identity for values, the result is the weights."""
        identity = torch.eye(sizes[4]).to(value).expand_as(value)
        return both_passes(0 * query, key, identity, gradient, seed=seed, **options)[0] != 0

    first = kept(5)
    # Four standard deviations.
    margin = 4 * 0.5 / math.sqrt(first.numel())
    assert abs(first.double().mean() - 0.75) < margin
    assert abs((first & kept(6)).double().mean() - 0.75**2) < margin
    results = both_passes(*inputs, seed=5, **options)
    assert_close(results, exact(torch, inputs, mask, factors=first.double() / 0.75), dtype)
    assert all(map(torch.equal, results[:5], both_passes(*inputs, seed=5, **options)))


def test_a_small_workspace_changes_nothing(torch, device):
    inputs = inputs_for(torch, SMALL_GROUPED, "float64", device)
    options = {"dropout_p": 0.5, "is_causal": True, "mask_requires_grad": True}
    options["attn_mask"] = torch.randn(600).to(inputs[0])
    whole = both_passes(*inputs, **options)
    limit = libops.workspace_limit()
    libops.set_workspace_limit(200_000)
    try:
        assert_close(both_passes(*inputs, **options), whole, "float64")
    finally:
        libops.set_workspace_limit(limit)


def test_mistakes_are_named(torch):
    inputs = inputs_for(torch, SMALL, "float32", "cpu")
    with pytest.raises(libops.Error, match="needs a floating attn_mask"):
        both_passes(*inputs, mask_requires_grad=True)
    with pytest.raises(libops.Error, match="dropout_p must be in"):
        both_passes(*inputs, dropout_p=1.5)
    with pytest.raises(libops.Error, match=r"logsumexp must be f32 of shape \[2, 3, 5\]"):
        libops.call("ops.attention_backward", inputs[3], inputs[3], inputs[3], *inputs[:3])
