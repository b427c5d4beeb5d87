"""What Paddle's operators on images promise, beyond the values that its CPU package can confirm."""

import pytest

import libops

pytestmark = pytest.mark.torch

POOL = ([2, 2], [2, 2], [0, 0], False, True, "NHWC", "avg", False, False, "EXPLICIT")


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_channels_last_results_are_contiguous(torch, device, dtype):
    x = torch.randn(2, 6, 8, 4, dtype=getattr(torch, dtype), device=device)
    filters = x.new_ones(4, 4, 3, 3)
    for result in (
        libops.call("phi.conv2d", x, filters, data_format="NHWC"),
        libops.call("phi.conv2d_transpose", x, filters, data_format="NHWC"),
        libops.call("phi.pool2d", x, *POOL),
        libops.call("phi.bilinear_interp", x, data_format="NHWC", out_h=5, out_w=3),
    ):
        assert result.shape[-1] == 4
        assert result.is_contiguous()


def test_the_size_may_stay_on_the_cpu(torch, device):
    x = torch.randn(1, 2, 3, 3, device=device)
    result = libops.call("phi.bilinear_interp", x, torch.tensor([4, 5]))
    expected = torch.nn.functional.interpolate(x, (4, 5), mode="bilinear", align_corners=True)
    torch.testing.assert_close(result, expected)


def test_the_bias_alone_remains_of_an_empty_input(torch, device):
    bias = torch.tensor([1.0, 2.0], device=device)
    operands = bias.new_ones(1, 0, 2, 2), bias.new_ones(0, 2, 3, 3), bias
    result = libops.call("phi.conv2d_transpose_bias", *operands)
    assert torch.equal(result, bias.view(1, 2, 1, 1).expand(1, 2, 4, 4))


def test_a_deformable_convolution_is_cut_to_the_workspace_limit(torch, device):
    x, filters = (
        torch.randn(shape, device=device).double() for shape in ([5, 4, 6, 6], [2, 4, 3, 3])
    )
    # Each tap moves one pixel down.
    offset = x.new_tensor([1, 0]).repeat(9).view(1, 18, 1, 1).expand(5, 18, 4, 4)
    mask = torch.rand(5, 1, 1, 1, device=device).double()
    expected = mask * torch.conv2d(torch.nn.functional.pad(x, (0, 0, -1, 1)), filters)
    limit = libops.workspace_limit()
    libops.set_workspace_limit(2 * 36 * 16 * 8)
    try:
        operands = x, offset, filters, mask.expand(5, 9, 4, 4)
        result = libops.call("phi.deformable_conv", *operands, [1, 1], [0, 0], [1, 1], 1, 1, 1)
    finally:
        libops.set_workspace_limit(limit)
    torch.testing.assert_close(result, expected)


def test_fractional_windows_follow_the_seed(torch, device):
    x = torch.arange(50.0, device=device).view(1, 1, 1, 50)

    def ends(seed):
        libops.manual_seed(seed)
        return tuple(libops.call("phi.fractional_max_pool2d", x, [1, 33])[1].flatten().tolist())

    assert ends(1) == ends(1)
    assert len({ends(seed) for seed in range(8)}) > 1


def test_fractional_maxima_keep_nan_and_infinity(torch, device):
    x = torch.tensor([[[[torch.nan, 1, -torch.inf, -torch.inf]]]], device=device)
    values, indices = libops.call("phi.fractional_max_pool2d", x, [1, 2], [0, 0], 0.5)
    torch.testing.assert_close(values, x[..., ::2], equal_nan=True)
    assert indices.flatten().tolist() == [0, 2]


def test_antialiasing_is_pytorchs(torch, device):
    x = torch.randn(2, 3, 17, 11, dtype=torch.float64, device=device)
    for mode in ("bilinear", "bicubic"):
        for aligns in (False, True):
            options = {"interp_method": mode, "align_corners": aligns, "out_h": 5, "out_w": 14}
            expected = torch.nn.functional.interpolate(
                x.cpu(), (5, 14), mode=mode, align_corners=aligns, antialias=True
            )
            torch.testing.assert_close(
                libops.call("phi.interp_antialias", x, **options).cpu(), expected
            )
