"""Sharing memory with other libraries' arrays, in both directions."""

import os
import weakref

import numpy as np
import pytest

import libops
from libops import _dlpack

DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64"]


class BeforeVersions:
    """Speaks DLPack as libraries did before 1.0."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


def matrix():
    return np.arange(24, dtype=np.float32).reshape(4, 6)


@pytest.mark.parametrize("dtype", [*DTYPES, "complex64", "complex128"])
def test_every_dtype_goes_there_and_back(dtype):
    array = matrix().astype(dtype)[1:, ::2].T
    np.testing.assert_array_equal(libops.call("aten.clone.default", array), array, strict=True)


@pytest.mark.parametrize(
    "array",
    [np.array(2.0), np.ones((3, 0)), np.broadcast_to(matrix()[1], (5, 6)), matrix()[:1][::-1]],
    ids=["0-dim", "empty", "broadcast", "negative stride that is never stepped"],
)
def test_unusual_arrays_are_read(array):
    result = np.from_dlpack(libops.call("aten.add.Tensor", array, 1))
    np.testing.assert_array_equal(result, array + 1)


def test_an_empty_tensor_is_lent_without_an_address():
    empty = libops.call("aten.slice.Tensor", matrix(), 0, 1, 1)
    assert _dlpack.borrow(empty).region.base == 0
    assert np.from_dlpack(empty).shape == (0, 6)


@pytest.mark.parametrize("wrap", [np.asarray, BeforeVersions])
def test_a_write_lands_in_the_callers_array_and_returns_it(wrap):
    array, expected = matrix(), matrix()
    expected[1:3, ::2] *= 2
    part = wrap(array[1:3, ::2])
    assert libops.call("aten.mul_.Tensor", part, 2) is part
    np.testing.assert_array_equal(array, expected)
    out = wrap(array[0, :4])
    assert libops.call("aten.amax.out", matrix(), [1], out=out) is out
    assert array[0].tolist() == [5, 11, 17, 23, 4, 5]


@pytest.mark.parametrize("wrap", [lambda tensor: tensor, BeforeVersions])
def test_a_view_shares_memory_and_keeps_it_alive(wrap):
    array = matrix().copy()
    alive = weakref.ref(array)
    rows = libops.call("aten.slice.Tensor", array, 0, 1, 3)
    view = np.from_dlpack(wrap(libops.call("aten.slice.Tensor", rows, 1, 2, None, 3)))
    array[2, 5] = -1
    del array, rows
    assert alive() is not None
    assert view.tolist() == [[8, 11], [14, -1]]
    del view
    assert alive() is None


@pytest.mark.parametrize("max_version", [None, (1, 0)])
def test_an_unused_capsule_lets_go(max_version):
    array = np.ones(4)
    alive = weakref.ref(array)
    capsule = libops.call("aten.view.default", array, [2, 2]).__dlpack__(max_version=max_version)
    del array
    assert alive() is not None
    del capsule
    assert alive() is None


def test_letting_go_does_not_swallow_an_exception():
    with pytest.raises(IndexError):
        np.from_dlpack(libops.call("aten.relu.default", matrix()))[99]


def test_a_copy_is_exported_on_request():
    array = matrix()
    view = libops.call("aten.view.default", array, [-1])
    assert not np.shares_memory(np.from_dlpack(view, copy=True), array)
    assert not np.shares_memory(np.array(view), array)
    assert np.shares_memory(np.asarray(view), array)
    with pytest.raises(BufferError, match="is on cpu"):
        view.__dlpack__(dl_device=(2, 0))


def test_read_only_arrays_and_their_views_are_never_written():
    array = matrix()
    array.flags.writeable = False
    view = libops.call("aten.permute.default", array, [1, 0])
    for target in (array, view):
        with pytest.raises(libops.Error, match="argument self: the array is read-only"):
            libops.call("aten.fill_.Scalar", target, 0)
    assert not np.from_dlpack(view).flags.writeable
    with pytest.raises(BufferError, match="read-only"):
        view.__dlpack__()
    np.testing.assert_array_equal(array, matrix())


@pytest.mark.parametrize(
    ("array", "message"),
    [
        (matrix()[::-1], "negative strides"),
        (np.ones(2, np.uint32), "dtype .* is not one of"),
        (np.ones(2, ">f4"), "does not share its memory"),
        (np.array(["text"]), "does not share its memory"),
        (np.ones(9, np.uint8)[1:].view(np.float32), "not aligned"),
    ],
)
def test_arrays_that_cannot_be_shared_are_refused(array, message):
    with pytest.raises(libops.Error, match=message):
        libops.call("aten.clone.default", array)


def test_overlap_between_separate_arrays_is_seen():
    array = matrix()
    with pytest.raises(libops.Error, match="overlap"):
        libops.call("aten.copy_.default", array[1:], array[:-1])
    np.testing.assert_array_equal(array, matrix())


@pytest.mark.paddle
def test_paddle_tensors_are_shared():
    paddle = pytest.importorskip("paddle")
    x = paddle.to_tensor(matrix())
    assert libops.call("aten.mul_.Tensor", x, 2) is x
    result = paddle.from_dlpack(libops.call("phi.add", x, x))
    np.testing.assert_array_equal(result.numpy(), 4 * matrix())


@pytest.fixture
def cupy():
    cupy = pytest.importorskip("cupy")
    if not cupy.cuda.is_available():
        (pytest.fail if os.environ.get("OPS_REQUIRE_GPU") == "1" else pytest.skip)("no GPU")
    return cupy


@pytest.mark.parametrize("own_stream", [False, True])
def test_cupy_arrays_on_cuda_are_ordered_with_their_stream(cupy, own_stream):
    with cupy.cuda.Stream(non_blocking=True) if own_stream else cupy.cuda.Stream.null:
        x = cupy.zeros(1 << 26, cupy.float32)
        for _ in range(10):
            x += 1
            assert libops.call("aten.add_.Tensor", x, 1) is x
        result = libops.call("aten.mul.Tensor", x[1:], 2)
        assert result.device == "cuda:0"
        values = cupy.from_dlpack(result)
        assert (values[0].item(), values[-1].item()) == (40, 40)


def test_a_result_on_cuda_comes_back_to_numpy(cupy):
    on_gpu = libops.call("aten._to_copy.default", matrix(), device="cuda")
    assert cupy.from_dlpack(on_gpu).get().tolist() == matrix().tolist()
    np.testing.assert_array_equal(
        libops.call("aten._to_copy.default", on_gpu, device="cpu"), matrix()
    )
