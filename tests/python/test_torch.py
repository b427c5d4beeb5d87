"""What PyTorch's tensors need beyond their values: objects, storage, streams and memory."""

import gc

import numpy as np
import pytest

import libops

pytestmark = pytest.mark.torch


def test_a_new_result_is_an_ordinary_tensor(torch, device):
    result = libops.call("aten.add.Tensor", torch.ones(3, device=device), 1)
    assert type(result) is torch.Tensor
    assert result._base is None
    assert result.resize_(100)[:3].tolist() == [2, 2, 2]  # Only PyTorch's own memory can grow.


def test_a_view_shares_storage_and_version_with_its_argument(torch, device):
    x = torch.arange(12.0, device=device)[2:]
    view = libops.call("aten.slice.Tensor", x, 0, 3, 7, 2)
    assert view.storage_offset() == 5
    libops.call("aten.fill_.Scalar", view, -1)
    assert x.tolist() == [2, 3, 4, -1, 6, -1, 8, 9, 10, 11]
    assert x._version == 1


def test_restriding_changes_the_callers_tensor(torch, device):
    weight = torch.nn.Parameter(torch.ones(3, device=device))
    assert libops.call("aten.unsqueeze_.default", weight, 0) is weight
    assert weight.shape == (1, 3) and weight.is_leaf


def test_autograd_notices_a_write_but_records_nothing(torch):
    weight = torch.nn.Parameter(torch.ones(3))
    assert not libops.call("aten.view.default", weight, [1, 3]).requires_grad
    result = weight.exp()
    assert libops.call("aten.relu_.default", result) is result
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        result.sum().backward()


def test_inference_tensors_are_written(torch):
    with torch.inference_mode():
        x = torch.ones(2)
        assert libops.call("aten.add_.Tensor", x, x).tolist() == [2, 2]


def test_lazy_conjugation_and_negation_are_resolved(torch, device):
    z = torch.tensor([1 + 2j, 3 - 4j], device=device)
    assert libops.call("aten.clone.default", z.conj()).tolist() == [1 - 2j, 3 + 4j]
    negated = z.conj().imag
    assert negated.is_neg()
    assert libops.call("aten.add.Tensor", negated, 1).tolist() == [-1, 5]
    assert libops.call("aten.add_.Tensor", negated, 1) is negated
    assert z.tolist() == [1 + 1j, 3 - 5j]


def test_creation_gives_pytorch_tensors_unless_the_dtype_is_another_librarys(torch):
    def full(**options):
        return libops.call("aten.full.default", torch.Size([2]), 1.5, **options)

    assert full().tolist() == [1.5, 1.5]
    assert full(dtype=torch.bfloat16, layout=torch.strided).dtype == torch.bfloat16
    assert full(device=torch.device("meta")).is_meta
    assert full(dtype="f16", device=torch.device("cpu")).dtype == torch.float16
    assert type(full(dtype=np.float16)) is libops.Tensor


def test_meta_views_share_storage(torch):
    x = torch.empty(4, 6, device="meta")
    view = libops.call("aten.slice.Tensor", x, 1, 2)
    assert view.untyped_storage() is x.untyped_storage()
    assert (view.shape, view.storage_offset()) == ((4, 4), 2)


def test_other_arrays_mix_with_tensors(torch):
    array = np.ones(3, np.float32)
    assert libops.call("aten.add.Tensor", array, torch.ones(3)).tolist() == [2, 2, 2]
    assert libops.call("aten.add_.Tensor", array, torch.ones(3)) is array
    assert torch.from_dlpack(libops.call("aten.mul.Tensor", array, 2)).tolist() == [4, 4, 4]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda torch: torch.eye(2).to_sparse(), "layout torch.sparse_coo"),
        (lambda torch: torch.nested.nested_tensor([torch.ones(2), torch.ones(3)]), "plain strided"),
        (lambda torch: torch.ones(2, dtype=torch.float8_e5m2), "no torch.float8_e5m2"),
        (lambda torch: torch._efficientzerotensor(2), "no memory|plain strided"),
    ],
)
def test_tensors_without_plain_memory_are_refused(torch, make, message):
    with pytest.raises(libops.Error, match=message):
        libops.call("aten.clone.default", make(torch))


def test_pytorchs_failure_to_allocate_is_the_cause_of_the_error(torch, device):
    with pytest.raises(libops.Error, match="out of memory") as raised:
        libops.call("aten.empty.memory_format", [2**50], device=torch.device(device))
    assert isinstance(raised.value.__cause__, RuntimeError)
    assert libops.call("aten.full.default", [], 3, device=torch.device(device)).item() == 3


def test_on_cuda_memory_is_pytorchs_and_none_is_kept(torch, cuda):
    x = torch.ones(1 << 24, device=cuda)
    gc.collect()
    before = torch.cuda.memory_allocated()
    total = libops.call("aten.sum.default", x)
    assert torch.cuda.memory_allocated() > before
    assert total.item() == 1 << 24
    del total
    assert torch.cuda.memory_allocated() == before


def test_on_cuda_calls_follow_the_current_stream(torch, cuda):
    x = torch.zeros(1 << 20, device=cuda)
    x.fill_(0)
    libops.call("aten.sum.default", x)  # Loading a kernel waits for the whole GPU.
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda._sleep(100_000_000)
        x.fill_(1)
        assert libops.call("aten.sum.default", x).item() == 1 << 20


def test_on_cuda_calls_are_captured_in_a_graph(torch, cuda):
    x = torch.zeros(1 << 22, device=cuda)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        joined = libops.call("aten.cat.default", [x, libops.call("aten.add.Tensor", x, 1)])
        total = libops.call("aten.sum.default", joined)
    for value in (0, 1):
        x.fill_(value)
        graph.replay()
        assert total.item() == (2 * value + 1) << 22


def test_on_cuda_synchronize_raises_what_a_kernel_reported(torch, cuda):
    x = torch.arange(4, device=cuda)
    with torch.cuda.stream(torch.cuda.Stream()):
        torch.cuda.synchronize()
        libops.call("aten.div.Tensor_mode", x, x, rounding_mode="floor")
        with pytest.raises(libops.Error, match="by zero"):
            libops.synchronize()
        assert libops.call("aten.sum.default", x).item() == 6


def test_on_cuda_pinned_results_are_pinned(torch, cuda):
    result = libops.call("aten.full.default", [3], 2.0, dtype=torch.float32, pin_memory=True)
    assert result.is_pinned()
    assert result.to(cuda).tolist() == [2, 2, 2]
