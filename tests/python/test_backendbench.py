"""The export, read by a loader that follows the rule of BackendBench's directory backend."""

import runpy

import numpy

import libops
from libops.backendbench import export


def load(root, name):
    folder = name.removeprefix("aten.").replace(".", "__")
    module = runpy.run_path(root / folder / f"{folder}_implementation_v1.py")
    return module[f"{folder}_kernel_impl"]


def test_every_aten_overload_has_a_folder_that_loads(tmp_path):
    names = [name for name in libops.operators() if name.startswith("aten.")]
    assert len(set(export(tmp_path))) == len(names)
    assert all(callable(load(tmp_path, name)) for name in names)
    assert {"add__Tensor", "add___Tensor", "relu__default"} <= {f.name for f in tmp_path.iterdir()}


def test_an_exported_kernel_takes_the_operators_arguments(tmp_path):
    export(tmp_path)
    x = numpy.array([-1.0, 2.0])
    assert numpy.from_dlpack(load(tmp_path, "aten.relu.default")(x)).tolist() == [0, 2]
    assert load(tmp_path, "aten.add_.Tensor")(x, numpy.ones(2), alpha=3) is x
    assert x.tolist() == [2, 5]
