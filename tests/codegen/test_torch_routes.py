"""Which operators the PyTorch backend gets as typed calls."""

from codegen.torch_routes import FREQUENT, TorchRoute, find_torch_routes
from tests.codegen.support import ROOT, load, own, write_spec


def test_every_frequent_operator_has_a_route():
    assert len(find_torch_routes(load(ROOT / "specs"))) == len(FREQUENT)


def test_a_partial_library_has_only_its_own_routes(tmp_path):
    relu = "- {op: relu, dtypes: real, expr: 'max(self, 0)', aten: [relu.default]}\n"
    write_spec(tmp_path, relu + own("copy: self"), "pointwise/simple")
    assert find_torch_routes(load(tmp_path)) == [
        TorchRoute("relu", "pointwise/simple", "relu", "ATen/ops/relu_ops.h"),
        TorchRoute("relu_", "pointwise/simple", "relu_", "ATen/ops/relu_ops.h"),
    ]
