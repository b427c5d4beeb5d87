"""What recordings cannot tell of Paddle's shape operators: shared memory, devices, refusals."""

import pytest

import libops

pytestmark = pytest.mark.torch

VIEWS = [
    ("reshape", ([0, 2, -1],)),
    ("flatten", (0, 1)),
    ("split", ([2, -1], -1)),
    ("split_with_num", (2, 0)),
    ("unbind", (1,)),
    ("expand_as", (None, [3, 4, 2])),
    ("strided_slice", ([0], [1], [4], [2])),
    ("strided_slice", ([0], [2], [1], [-1])),
    ("as_strided", ([2], [3], 4)),
    ("as_complex", ()),
]
COPIES = [
    ("assign", ()),
    ("crop", ([-1, -1], [0, 0])),
    ("unstack", (0, 4)),
    ("trans_layout", ([0, 1],)),
    ("frame", (2, 2)),
    ("diag", ()),
    ("strided_slice", ([0], [3], [0], [-1])),
]


@pytest.mark.parametrize(
    ("op", "arguments", "is_view"),
    [(*each, True) for each in VIEWS] + [(*each, False) for each in COPIES],
)
def test_only_views_follow_their_input(torch, device, op, arguments, is_view):
    x = torch.ones(4, 6 if op == "split" else 2, device=device)
    results = libops.call(f"phi.{op}", x, *arguments)
    x.fill_(2)
    for result in results if isinstance(results, list) else [results]:
        assert result.numel() > 0
        assert (result.real == (2 if is_view else 1)).all()


def test_writing_to_imag_changes_only_those_parts(torch, device):
    x = torch.tensor([1 + 2j, 3 + 4j, 5 + 6j], device=device)
    libops.call("phi.imag", x[1:]).zero_()
    assert x.tolist() == [1 + 2j, 3, 5]


def test_results_cross_devices_where_paddle_says(torch, cuda):
    x = torch.arange(6.0, device=cuda).view(2, 3)
    for op in ("shape", "shape64", "is_empty"):
        assert libops.call(f"phi.{op}", x).device.type == "cpu"
    assert libops.call("phi.numel", x).device == x.device
    on_host = libops.call("phi.memcpy_d2h", x, 0)
    assert on_host.device.type == "cpu"
    assert torch.equal(libops.call("phi.memcpy_h2d", on_host, 1), x)


def test_an_output_that_does_not_fit_stays_as_it_is(torch, device):
    output = torch.zeros(3, device=device)
    calls = [
        ("full_", output, [2], 1.0, torch.float32, output.device),
        ("full_", output, [3], 1.0, torch.int32, output.device),
        ("assign_value_", output, [1], torch.float32, [1.0]),
        ("assign_out_", torch.ones(1, device=device), output),
    ]
    for op, *arguments in calls:
        with pytest.raises(libops.Error, match=r"output is f32 of shape \[3\]"):
            libops.call(f"phi.{op}", *arguments)
    assert not output.any()


def test_shape_refuses_a_size_that_only_shape64_holds(torch):
    x = torch.zeros(1).expand(2**31)
    assert libops.call("phi.shape64", x).tolist() == [2**31]
    with pytest.raises(libops.Error, match="does not fit i32"):
        libops.call("phi.shape", x)
