"""<ops/runtime/dlpack.h> with NumPy, PyTorch and CuPy."""

import ctypes
import re
import subprocess
import weakref
from pathlib import Path

import numpy as np
import pytest

import libops

pytestmark = pytest.mark.torch

DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64"]
DTYPES += ["complex64", "complex128"]
# About a tenth of a second.
GPU_CYCLES = 200_000_000


@pytest.fixture(params=["numpy", "cupy"])
def xp(request):
    if request.param == "numpy":
        return np
    request.getfixturevalue("cuda")
    return pytest.importorskip("cupy")


def on_host(array):
    return array if isinstance(array, np.ndarray) else array.get()


def views_of(matrix):
    return [matrix, matrix.T, matrix[1:, ::2], matrix[2, 3, ...], matrix[:, :0]]


@pytest.mark.parametrize("dtype", DTYPES)
def test_arrays_go_there_and_back(cpp, xp, dtype):
    for view in views_of(xp.asarray(np.arange(24).reshape(4, 6).astype(dtype))):
        cpp.take("x", view)
        back = xp.from_dlpack(cpp.give("x"))
        assert (back.dtype, back.shape) == (view.dtype, view.shape)
        assert back.size == 0 or back.strides == view.strides


def test_arrays_share_their_memory(cpp, xp):
    array = xp.asarray(np.zeros((2, 3), np.float32))
    cpp.take("x", array[:, 1:])
    back = xp.from_dlpack(cpp.give("x"))
    cpp.call("increment", "x")
    assert on_host(array).tolist() == [[0, 1, 1], [0, 1, 1]]
    assert [float(back[1, 0]), float(back[0, 1])] == [1, 1]


@pytest.mark.filterwarnings("ignore:ComplexHalf")
@pytest.mark.parametrize("dtype", [*DTYPES, "bfloat16", "complex32"])
def test_tensors_go_there_and_back(cpp, torch, device, dtype):
    matrix = torch.arange(24.0).reshape(4, 6).to(getattr(torch, dtype)).to(device)
    for view in [*views_of(matrix), matrix[0].expand(3, 6)]:
        cpp.take("x", view)
        back = torch.from_dlpack(cpp.give("x"))
        assert (back.dtype, back.device, back.shape) == (view.dtype, view.device, view.shape)
        assert view.numel() == 0 or same_elements(back, view)


def same_elements(a, b):
    return (a.data_ptr(), a.stride()) == (b.data_ptr(), b.stride())


@pytest.mark.parametrize("take", ["take", "take_unversioned"])
def test_the_owner_lives_until_the_last_view_goes(cpp, take):
    array = np.arange(3.0)
    alive = weakref.ref(array)
    getattr(cpp, take)("x", array)
    del array
    back = np.from_dlpack(cpp.give("x"))
    cpp.call("forget")
    assert alive() is not None
    assert back.tolist() == [0, 1, 2]
    del back
    assert alive() is None


def test_read_only_is_said_in_both_directions(cpp):
    array = np.arange(3.0)
    array.flags.writeable = False
    with pytest.raises(libops.Error, match="from_dlpack: the tensor is read-only"):
        cpp.take("x", array)
    cpp.take("x", array, read_only=True)
    assert not np.from_dlpack(cpp.give("x", read_only=True)).flags.writeable
    cpp.take("x", array.copy())
    assert np.from_dlpack(cpp.give("x")).flags.writeable


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: np.ones(2, np.uint16), "code 1, 16 bits and 1 lanes"),
        (lambda: np.ones(2)[::-1], "must not be negative"),
        (lambda: np.zeros(9, np.uint8)[1:].view(np.float64), "aligned"),
    ],
)
def test_a_refused_array_stays_with_its_owner(cpp, make, message):
    array = make()
    capsule = array.__dlpack__(max_version=(1, 0))
    alive = weakref.ref(array)
    del array
    with pytest.raises(libops.Error, match=message):
        cpp.take_capsule("x", capsule)
    assert alive() is not None


# Offsets of fields in DLManagedTensorVersioned.
@pytest.mark.parametrize(
    ("offset", "value", "message"),
    [(0, 2, "uses DLPack 2"), (40, 10, "device type 10"), (48, 65, "ndim is 65")],
)
def test_what_libops_cannot_read_is_refused(cpp, offset, value, message):
    capsule = np.ones(2).__dlpack__(max_version=(1, 0))
    ctypes.c_int32.from_address(cpp.address_of(capsule) + offset).value = value
    with pytest.raises(libops.Error, match=message):
        cpp.take_capsule("x", capsule)


def test_an_undefined_tensor_is_not_exported(cpp):
    with pytest.raises(libops.Error, match="to_dlpack: the tensor is undefined"):
        cpp.give("absent")


def test_the_manuals_sample_runs(compile_cpp, tmp_path):
    page = (Path(__file__).parents[3] / "docs/interop.md").read_text()
    include, statements = re.search(r"```cpp\n(#include .*?)\n(.*?)```", page, re.S).groups()
    source = tmp_path / "manual.cpp"
    source.write_text(f"""#include <ATen/dlpack.h>\n{include}
        int main() {{
          const ops::Tensor x = ops::Tensor::allocate({{2}}, ops::DType::f32, ops::Device::cpu());
          {statements}
          return same.data() != x.data();
        }}""")
    subprocess.run([compile_cpp(source)], check=True)


@pytest.fixture
def side_stream(cpp, torch, cuda):
    """With every kernel loaded, since loading one may wait for the GPU."""
    tensor = torch.zeros(8, device=cuda).fill_(1) * 2
    torch.cuda._sleep(1)
    cpp.take("x", tensor)
    cpp.call("increment", "x")
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream):
        torch.empty(8, device=cuda)
    torch.cuda.synchronize()
    return stream


def test_an_import_waits_for_the_givers_stream(cpp, torch, side_stream):
    tensor = torch.zeros(8, device="cuda")
    torch.cuda.synchronize()
    with torch.cuda.stream(side_stream):
        torch.cuda._sleep(GPU_CYCLES)
        tensor.fill_(5)
        cpp.take("x", tensor, stream=side_stream.cuda_stream)
    cpp.call("increment", "x")
    assert not side_stream.query(), "the host must not have waited"
    torch.cuda.synchronize()
    assert tensor.tolist() == [6] * 8


def test_an_import_is_given_back_only_after_its_work(cpp, torch, side_stream):
    cpp.call("synchronize")  # Gives back what earlier tests left.
    before = torch.cuda.memory_allocated()
    with torch.cuda.stream(side_stream):
        cpp.take("y", torch.zeros(8, device="cuda"), stream=side_stream.cuda_stream)
    torch.cuda._sleep(GPU_CYCLES)
    cpp.take("y", np.zeros(1))
    assert torch.cuda.memory_allocated() > before
    cpp.call("synchronize")
    assert torch.cuda.memory_allocated() == before


def test_the_taker_of_an_export_waits_for_ours(cpp, torch, side_stream):
    cpp.take("x", torch.zeros(8, device="cuda"))
    torch.cuda._sleep(GPU_CYCLES)
    cpp.call("increment", "x")
    with torch.cuda.stream(side_stream):
        doubled = torch.from_dlpack(cpp.give("x", stream=side_stream.cuda_stream)) * 2
        assert doubled.tolist() == [2] * 8
    cpp.call("synchronize")
