"""Drives the C++ interface from Python, through bridge.cpp."""

import ctypes
import importlib.util
import os
import subprocess
from pathlib import Path

import pytest

import libops

ROOT = Path(__file__).parents[3]
BUILD = Path(libops.__file__).parents[2]
VERSIONED, USED = b"dltensor_versioned", b"used_dltensor_versioned"
UNVERSIONED, USED_UNVERSIONED = b"dltensor", b"used_dltensor"


def python_function(name, *types):
    return ctypes.PYFUNCTYPE(*types)((name, ctypes.pythonapi))


Pointer = ctypes.c_void_p
open_capsule = python_function("PyCapsule_GetPointer", Pointer, ctypes.py_object, ctypes.c_char_p)
rename_capsule = python_function("PyCapsule_SetName", ctypes.c_int, ctypes.py_object, Pointer)
new_capsule = python_function("PyCapsule_New", ctypes.py_object, Pointer, Pointer, Pointer)


class Offer:
    """A capsule, for a library's `from_dlpack`."""

    def __init__(self, managed):
        self.capsule = new_capsule(managed, VERSIONED, None)
        self.device = tuple((ctypes.c_int32 * 2).from_address(managed.value + 40))

    def __dlpack__(self, **options):
        return self.capsule

    def __dlpack_device__(self):
        return self.device


class Bridge:
    """Holds named tensors in C++."""

    def __init__(self, path):
        self.library = ctypes.PyDLL(path)

    def call(self, name, *arguments):
        function = getattr(self.library, name)
        function.restype = ctypes.c_char_p
        error = function(*(os.fsencode(a) if isinstance(a, str | Path) else a for a in arguments))
        if error is not None:
            raise libops.Error(error.decode())

    def take(self, name, array, *, stream=None, read_only=False):
        # -1 asks the library not to order streams, which is then libops' work.
        options = {"stream": -1} if stream else {}
        self.take_capsule(name, array.__dlpack__(max_version=(1, 0), **options), stream, read_only)

    def address_of(self, capsule):
        return open_capsule(capsule, VERSIONED)

    def take_capsule(self, name, capsule, stream=None, read_only=False):
        self.call("take", name, Pointer(self.address_of(capsule)), Pointer(stream), read_only)
        rename_capsule(capsule, USED)

    def take_unversioned(self, name, array):
        capsule = array.__dlpack__()
        self.call("take_unversioned", name, Pointer(open_capsule(capsule, UNVERSIONED)))
        rename_capsule(capsule, USED_UNVERSIONED)

    def give(self, name, *, stream=None, read_only=False):
        managed = Pointer()
        self.call("give", name, ctypes.byref(managed), Pointer(stream), read_only)
        return Offer(managed)


@pytest.fixture(scope="session")
def compile_cpp(tmp_path_factory):
    """Compiles against libops.so and the DLPack header that PyTorch ships."""
    found = importlib.util.find_spec("torch")
    if found is None:
        pytest.skip("no PyTorch")
    folders = [ROOT / "runtime/include", ROOT / "generated/include"]
    includes = [*(f"-I{f}" for f in folders), "-isystem", Path(found.origin).parent / "include"]
    libraries = [f"-L{BUILD / 'lib'}", f"-Wl,-rpath,{BUILD / 'lib'}", "-lops"]

    def compile_source(source, *flags):
        output = tmp_path_factory.mktemp("cpp") / source.stem
        command = ["c++", "-std=c++20", "-Wall", "-Wextra", "-Werror", *flags, *includes]
        subprocess.run([*command, source, "-o", output, *libraries], check=True)
        return output

    return compile_source


@pytest.fixture(scope="session")
def shared_bridge(compile_cpp):
    return Bridge(compile_cpp(Path(__file__).with_name("bridge.cpp"), "-shared", "-fPIC"))


@pytest.fixture
def cpp(shared_bridge):
    yield shared_bridge
    shared_bridge.call("forget")
