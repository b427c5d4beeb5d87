"""PyTorch's OpInfo database: its inputs, and the aten calls that they lead to."""

import contextlib
import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._python_dispatch import TorchDispatchMode

from tools.aten.call import COMPLEX, DTYPES, Call, tensors_in
from tools.aten.family import all_families, family_of
from tools.aten.operator import Operator
from tools.conformance.operators import implemented

OP_INFOS = {info.full_name: info for info in op_db}

_INPUTS_OF_A_REFUSED_DTYPE = 3
_COMPOSITE = torch._C.DispatchKey.CompositeImplicitAutograd


@functools.cache
def is_about(info_name: str, stem: str) -> bool:
    """Whether the OpInfo is a test of this operator, and does not merely use it."""
    info = OP_INFOS[info_name]
    names = [info.name, *(alias.name for alias in info.aliases)]
    names = [name.rpartition(".")[2] for name in names] + [info.aten_name]
    known = (pair for family in all_families().values() for pair in family.op_infos.items())
    patterns = [tests for stems, tests in known if re.fullmatch(stems, stem)]
    pattern = "|".join([stem, re.sub("_backward(_data)?$", "", stem), *patterns])
    return any(re.fullmatch(pattern, name) for name in names)


def supported_dtypes(info: Any, device: str) -> list[torch.dtype]:
    """Complex ones only for the transforms and linear algebra, which alone compute in them."""
    dtypes = DTYPES + COMPLEX * info.name.startswith(("fft.", "linalg.", "cholesky", "lu"))
    return [dtype for dtype in dtypes if dtype in info.supported_dtypes(device)]


def samples(info: Any, device: str, dtype: torch.dtype, with_reference: bool) -> list[Any]:
    differentiable = info.supports_autograd and dtype in info.supported_backward_dtypes(device)
    makers = [info.sample_inputs_func, info.reference_inputs_func if with_reference else None]
    inputs: list[Any] = []
    for make in filter(None, makers):
        try:
            inputs += list(make(info, device, dtype, differentiable and dtype.is_floating_point))
        except ValueError:  # A few ask for the gradient of a mask.
            inputs += make(info, device, dtype, False)
    return inputs


def error_samples(info: Any, device: str) -> list[Any]:
    """Its error inputs, and a few samples in each dtype that neither of PyTorch's devices takes."""
    errors = info.error_inputs_func(info, device) if info.error_inputs_func else ()
    inputs = [error.sample_input for error in errors or ()]
    supported = supported_dtypes(info, "cpu") + supported_dtypes(info, "cuda")
    for dtype in (dtype for dtype in DTYPES if dtype not in supported):
        with contextlib.suppress(Exception):  # It may be unable to make the inputs, too.
            refused = info.sample_inputs_func(info, device, dtype, False)
            inputs += itertools.islice(refused, _INPUTS_OF_A_REFUSED_DTYPE)
    return inputs


class _Catcher(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, wants: Callable[[Operator], bool]) -> None:
        super().__init__()
        self.calls: list[Call] = []
        self._wants = wants

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        operator = implemented().get(str(func))
        if operator and self._wants(operator):
            call, family = Call.of(operator, *args, **kwargs), family_of(operator)
            if call.is_in_scope(family.dtypes(operator)):
                call = call.copy()
                self.calls.append(call if call.is_on_gpu else family.as_cuda_calls_it(call))
                if family.crashes_pytorch(call) and (results := family.stand_in(call)) is not None:
                    return results
        # Its own method also counts Python's decompositions, which `_op_dk` cannot call.
        if torch._C._dispatch_has_kernel_for_dispatch_key(func.name(), _COMPOSITE):
            with self:  # To catch the calls that it makes in turn.
                return func._op_dk(_COMPOSITE, *args, **kwargs)
        return func(*args, **kwargs)


def caught_calls(
    info: Any, inputs: Iterable[Any], wants: Callable[[Operator], bool]
) -> Iterator[Call]:
    """The calls of implemented operators that the samples make, forward and backward."""
    for sample in inputs:
        catcher = _Catcher(wants)
        run = functools.partial(info.op, sample.input, *sample.args, **sample.kwargs)
        # An error is judged when the call that raised it is checked.
        with contextlib.suppress(Exception):
            # Autograd would take composite operators apart before the catcher saw them.
            with torch._C._AutoDispatchBelowAutograd(), catcher:
                run()
            given = tensors_in([sample.input, sample.args, sample.kwargs])
            if variables := [tensor for tensor in given if tensor.requires_grad]:
                results = [result for result in tensors_in(run()) if result.requires_grad]
                gradients = [torch.randn_like(result) for result in results]
                with catcher:
                    torch.autograd.grad(results, variables, gradients, allow_unused=True)
        yield from catcher.calls
