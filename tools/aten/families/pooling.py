"""Max and average pooling, and their gradients."""

from typing import Any, ClassVar

import torch

from tools.aten.call import Call, tensors_in
from tools.aten.family import Family

_WINDOW = ("kernel_size", "stride", "padding", "dilation", "ceil_mode")


def _contiguous(value: Any) -> Any:
    is_tensor = isinstance(value, torch.Tensor)
    return value.clone(memory_format=torch.contiguous_format) if is_tensor else value


def _forward(call: Call) -> Any:
    """The max pooling that a call is the gradient of."""
    forward = getattr(torch.ops.aten, call.operator.stem.removesuffix("_backward"))
    return forward(_contiguous(call["self"]), *(call[name] for name in _WINDOW))


class Pooling(Family):
    strides_differ = "max_pool1d"
    op_infos: ClassVar = {f"max_pool{rank}d_with_indices.*": f"max_pool{rank}d" for rank in "123"}

    def in_pytorch(self, call: Call) -> Call:
        """A new call is run in its functional form: some `out` kernels overrun a strided output."""
        return call.replace()

    def stand_in(self, call: Call) -> Any:
        """Some of PyTorch's kernels go wrong over channels-last tensors, so they get others.

        Its CUDA misplaces the padding in the gradient of `avg_pool2d`. Without a batch axis, its
        CUDA adds one to the gradient of `max_pool3d`, and its CPU refuses some layouts.
        """
        stem, source = call.operator.stem, call["self"]
        if any(size < 0 for size in call.arguments.get("output_size", ())):
            raise RuntimeError("PyTorch gives an empty tensor with a negative size")
        if stem == "avg_pool2d_backward" and source.dim() == 4 and call.is_on_gpu:
            form = call.run_pytorch()
            return form.copy_(call.map(_contiguous).run_pytorch())
        if (
            stem == "max_pool3d_with_indices_backward"
            and _forward(call)[1].shape != call["indices"].shape
        ):
            raise RuntimeError("PyTorch does not check that the windows fit")
        if stem.startswith("max_pool3d") and source.dim() == 4:
            results = call.map(_contiguous).run_pytorch()
            if source.is_contiguous() or not source.movedim(0, 3).is_contiguous():
                return results
            relaid = [each.movedim(0, 3).contiguous().movedim(3, 0) for each in tensors_in(results)]
            return relaid[0] if len(relaid) == 1 else relaid
        return None

    def prepare(self, call: Call) -> None:
        if "indices" in call.arguments and call.operator.stem.endswith("_backward"):
            call["indices"].copy_(_forward(call)[1])

    def bytes_read(self, call: Call) -> dict[str, int]:
        """A gradient uses only the shape of the input."""
        is_backward = call.operator.stem.endswith("_backward")
        return super().bytes_read(call) | ({"self": 0} if is_backward else {})


FAMILY = Pooling()
