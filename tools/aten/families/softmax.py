"""Softmax, log-softmax and their gradients."""

from collections.abc import Iterator
from typing import Any, ClassVar

import torch

from tools.aten.call import Call
from tools.aten.family import Family, Make, Written


class Softmax(Family):
    mixes_precisions = True
    op_infos: ClassVar = {"safe_softmax": "default"}  # Its OpInfo has a dotted name.

    def stand_in(self, call: Call) -> Any:
        """Only PyTorch's CUDA goes from f16 to f32, and back for the gradient.

        Its `out` forms take the output to be contiguous, so the functional ones always stand in.
        """
        if call.is_on_gpu:
            return call.run_pytorch()
        if call.arguments.get("half_to_float") and call["self"].dtype == torch.float16:
            return call.replace(self=call["self"].float(), half_to_float=False).run_pytorch()
        if "input_dtype" in call.arguments and call["input_dtype"] != call["grad_output"].dtype:
            if (call["input_dtype"], call["grad_output"].dtype) != (torch.float16, torch.float32):
                raise RuntimeError("only an f16 input may have a gradient of another dtype, f32")
            return call.replace(input_dtype=torch.float32).run_pytorch().half()
        return call.run_pytorch()

    def written_cases(self, make: Make) -> Iterator[Written]:
        for name in ("_softmax", "_log_softmax"):
            for shape, dim in (((3, 37), 1), ((37, 6), 0), ((2, 5000), -1)):
                yield f"{name}.default", make(*shape), dim, True
                if make().dtype == torch.float32:
                    output = getattr(make(*shape), name.lstrip("_"))(dim)
                    yield f"{name}_backward_data.default", make(*shape), output, dim, torch.float16

    def prepare(self, call: Call) -> None:
        if call.operator.stem.endswith("_backward_data"):
            forward = getattr(torch, call.operator.stem.removesuffix("_backward_data"))
            call["output"].copy_(forward(call["output"], call["dim"]))


FAMILY = Softmax()
