"""Times a step of Adam and of momentum beside PyTorch's fused ones, and beside the floor."""

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import torch

import libops
from tools.bench import BenchError
from tools.bench.devices import Call, Cpu, Device, Gpu

_RATE, _BETA1, _BETA2, _EPSILON, _MOMENTUM = 2**-7, 0.875, 0.96875, 1e-8, 0.875
_HEADER = (
    "| Step | Parameters | Tensors | Floor, µs | libops | PyTorch fused |\n" + "|---" * 6 + "|"
)

Tensors = list[torch.Tensor]


@dataclass
class Model:
    params: Tensors
    grads: Tensors
    masters: Tensors
    """Empty for f32 parameters."""
    moments: list[Tensors]

    @staticmethod
    def make(sizes: Sequence[int], dtype: torch.dtype, moments: int, device: str) -> "Model":
        torch.manual_seed(0)

        def each(dtype: torch.dtype = torch.float32) -> Tensors:
            return [torch.rand(size, device=device).to(dtype) for size in sizes]

        params = each(dtype)
        masters = [] if dtype == torch.float32 else [param.float() for param in params]
        return Model(params, each(dtype), masters, [each() for _ in range(moments)])

    @property
    def moved_bytes(self) -> int:
        """A parameter with a master copy is only written."""
        state = [self.masters or self.params, *self.moments]
        once = [self.grads, self.params if self.masters else []]
        return sum(tensor.nbytes for tensors in (*state, *state, *once) for tensor in tensors)

    def singles(self, value: float) -> Tensors:
        return [torch.full((1,), value, device=param.device) for param in self.params]


def _ours(name: str, model: Model, tensors: dict[str, Tensors], **numbers: float) -> Call:
    tensors = {"param": model.params, "grad": model.grads, **tensors}
    if model.masters:
        tensors["master_param"] = model.masters
    is_single = len(model.params) == 1
    given = {key: value[0] if is_single else value for key, value in tensors.items()}
    operator = f"phi.{name}_" if is_single else f"phi.merged_{name}_"
    return partial(libops.call, operator, **given, **numbers, multi_precision=bool(model.masters))


def _adam(model: Model) -> Call:
    tensors = {
        "learning_rate": model.singles(_RATE),
        "moment1": model.moments[0],
        "moment2": model.moments[1],
        "beta1_pow": model.singles(_BETA1),
        "beta2_pow": model.singles(_BETA2),
    }
    return _ours("adam", model, tensors, beta1=_BETA1, beta2=_BETA2, epsilon=_EPSILON)


def _momentum(model: Model) -> Call:
    tensors = {"velocity": model.moments[0], "learning_rate": model.singles(_RATE)[:1]}
    return _ours("momentum", model, tensors, mu=_MOMENTUM)


def _fused_adam(model: Model) -> Call:
    tensors = (model.params, model.grads, *model.moments, [], model.singles(1.0))
    numbers = {"lr": _RATE, "beta1": _BETA1, "beta2": _BETA2, "weight_decay": 0, "eps": _EPSILON}
    return partial(torch._fused_adam_, *tensors, **numbers, amsgrad=False, maximize=False)


def _fused_momentum(model: Model) -> Call:
    tensors = (model.params, model.grads, model.moments[0])
    numbers = {"lr": _RATE, "momentum": _MOMENTUM, "weight_decay": 0, "dampening": 0}
    flags = {"nesterov": False, "maximize": False, "is_first_step": False}
    return partial(torch._fused_sgd_, *tensors, **numbers, **flags)


Step = Callable[[Model], Call]
_STEPS: dict[str, tuple[int, Step, Step]] = {
    "Adam": (2, _adam, _fused_adam),
    "momentum": (1, _momentum, _fused_momentum),
}


def _sizes(total: int, count: int) -> list[int]:
    """As in a network: every other tensor is a small bias, and no size is round."""
    biases = [total // count // 400 + at for at in range(count // 2)]
    weights = count - len(biases)
    sizes = [(total - sum(biases)) // weights] * weights
    sizes[0] += total - sum(biases) - sum(sizes)
    return [size for at, weight in enumerate(sizes) for size in (weight, *biases[at : at + 1])]


def _floor_us(device: Device, moved_bytes: int) -> float:
    source = torch.rand(moved_bytes // 32 * 4, device=device.name)
    destination = torch.empty_like(source)
    copies = (partial(destination.copy_, source), partial(torch.neg, source, out=destination))
    return min(map(device.time_us, copies))


def _expect_same_step(name: str, model: Model, theirs: Model) -> None:
    pairs = zip(
        (model.masters or model.params, *model.moments),
        (theirs.params, *theirs.moments),
        strict=True,
    )
    for ours, expected in pairs:
        if not torch.allclose(torch.cat(ours), torch.cat(expected), rtol=1e-5, atol=1e-6):
            raise BenchError(f"{name} differs from PyTorch's after one step")


def _row(device: Device, name: str, dtype: torch.dtype, sizes: Sequence[int]) -> str:
    moments, our_step, their_step = _STEPS[name]
    model, theirs = (Model.make(sizes, dtype, moments, device.name) for _ in range(2))
    if model.masters:
        theirs = Model(theirs.masters, [grad.float() for grad in theirs.grads], [], theirs.moments)
    ours, fused = our_step(model), their_step(theirs)
    ours()
    fused()
    _expect_same_step(name, model, theirs)
    floor = _floor_us(device, model.moved_bytes)
    kind = "bf16, with f32 masters" if model.masters else "f32"
    rival = "" if model.masters else f"{device.time_us(fused) / floor:.2f}"
    ratio = device.time_us(ours) / floor
    return f"| {name} | {kind} | {len(sizes)} | {floor:.0f} | **{ratio:.2f}** | {rival} |"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.optimizers", description=__doc__)
    parser.add_argument("--parameters", type=int, default=100_000_000)
    parser.add_argument("--tensors", type=int, nargs="+", default=[1, 300])
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    options = parser.parse_args(argv)
    if not 0 < min(options.tensors) <= max(options.tensors) ** 2 <= options.parameters:
        parser.error("--tensors must be positive, and at most the square root of --parameters")
    try:
        device: Device = Gpu() if options.device == "cuda" else Cpu()
        print(f"{device.description}, PyTorch {torch.__version__}\n\n{_HEADER}")
        for name in _STEPS:
            for dtype in (torch.float32, torch.bfloat16):
                for count in options.tensors:
                    print(_row(device, name, dtype, _sizes(options.parameters, count)), flush=True)
    except BenchError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
