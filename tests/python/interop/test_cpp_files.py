"""Files that the safetensors and NumPy packages write are read, and the other way round."""

import numpy as np
import pytest

import libops

pytestmark = pytest.mark.torch

NUMPY_DTYPES = ["?", "u1", "i1", "i2", "i4", "i8", "f2", "f4", "f8", "c8", "c16"]
SAFETENSORS_DTYPES = ["bool", "uint8", "int8", "int16", "int32", "int64", "float16", "bfloat16"]
SAFETENSORS_DTYPES += ["float32", "float64", "complex64"]
METADATA = {"format": "pt", 'a "note"\n': "\\ \x01 é € 😀"}


def arrays_of(dtype):
    random = np.random.default_rng(0)
    values = random.integers(0, 3, (3, 4, 5)) * random.uniform(1, 60, (3, 4, 5))
    if np.dtype(dtype).kind == "c":
        values = values + 1j * values[::-1]
    dense = values.astype(dtype)
    deepest = dense[0, 0, :2].reshape([1] * 63 + [2])
    return [
        dense,
        dense.T,
        dense[1:, ::2, 1],
        dense[0, 0],
        dense[1, 2, 3, ...],
        dense[:, :0],
        deepest,
    ]


@pytest.mark.parametrize("version", [(1, 0), (2, 0), (3, 0)])
@pytest.mark.parametrize("order", "<>")
def test_npy_files_are_read(cpp, torch, device, tmp_path, version, order):
    for dtype in NUMPY_DTYPES:
        for array in arrays_of(dtype):
            with (tmp_path / "x.npy").open("wb") as file:
                np.lib.format.write_array(file, array.astype(order + dtype), version)
            cpp.call("load_npy", "x", tmp_path / "x.npy", device)
            loaded = torch.from_dlpack(cpp.give("x"))
            assert loaded.device.type == device
            assert loaded.is_contiguous() == np.load(tmp_path / "x.npy").flags.c_contiguous
            np.testing.assert_array_equal(loaded.cpu().numpy(), array, strict=True)


@pytest.mark.parametrize("dtype", NUMPY_DTYPES)
def test_npy_files_are_written(cpp, torch, device, tmp_path, dtype):
    for array in arrays_of(dtype):
        cpp.take("x", torch.from_numpy(array).to(device))
        cpp.call("save_npy", "x", tmp_path / "x.npy")
        np.testing.assert_array_equal(np.load(tmp_path / "x.npy"), array, strict=True)
        assert ((tmp_path / "x.npy").stat().st_size - array.nbytes) % 64 == 0


@pytest.mark.parametrize("dtype", ["u2", "U3", "O", "M8[s]", "i4,f4"])
def test_other_numpy_dtypes_are_refused(cpp, tmp_path, dtype):
    np.save(tmp_path / "x.npy", np.zeros(2, dtype))
    with pytest.raises(libops.Error, match=r"load_npy: .*x\.npy: .* which libops lacks"):
        cpp.call("load_npy", "x", tmp_path / "x.npy", "cpu")


@pytest.fixture
def safetensors(torch):
    pytest.importorskip("safetensors.torch")
    return pytest.importorskip("safetensors")


def tensors_of(torch, device):
    tensors = {}
    for dtype in SAFETENSORS_DTYPES:
        source = arrays_of("c8" if dtype == "complex64" else "f4")[0]
        dense = torch.from_numpy(source).to(getattr(torch, dtype)).to(device)
        views = [dense, dense.mT, dense[1:, ::2, 1], dense[0, :1].expand(3, 5), dense[1, 2, 3]]
        for number, view in enumerate([*views, dense[:, :0]]):
            tensors[f'{dtype}."é\t{number}'] = view
    return tensors


def assert_same(torch, actual, expected):
    assert actual.keys() == expected.keys()
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


def test_safetensors_files_are_read(cpp, torch, safetensors, device, tmp_path):
    tensors = tensors_of(torch, device)
    packed = {name: tensor.contiguous().clone() for name, tensor in tensors.items()}
    safetensors.torch.save_file(packed, tmp_path / "theirs", METADATA)
    cpp.call("load_safetensors", tmp_path / "theirs", device)
    assert_same(torch, {name: torch.from_dlpack(cpp.give(name)) for name in tensors}, tensors)

    cpp.call("save_safetensors", tmp_path / "ours")
    with safetensors.safe_open(tmp_path / "ours", "pt") as file:
        assert file.metadata() == METADATA


def test_safetensors_files_are_written(cpp, torch, safetensors, device, tmp_path):
    cpp.call("save_safetensors", tmp_path / "empty")
    assert safetensors.torch.load_file(tmp_path / "empty") == {}

    tensors = tensors_of(torch, device)
    for name, tensor in tensors.items():
        cpp.take(name, tensor)
    cpp.call("save_safetensors", tmp_path / "ours")
    assert_same(torch, safetensors.torch.load_file(tmp_path / "ours", device), tensors)


@pytest.mark.parametrize("dtype", ["uint16", "uint64", "float8_e4m3fn", "float8_e5m2"])
def test_other_safetensors_dtypes_are_refused(cpp, torch, safetensors, tmp_path, dtype):
    safetensors.torch.save_file({"x": torch.zeros(3, dtype=getattr(torch, dtype))}, tmp_path / "x")
    with pytest.raises(libops.Error, match=r"'x' has the dtype '\w+', which libops lacks"):
        cpp.call("load_safetensors", tmp_path / "x", "cpu")
