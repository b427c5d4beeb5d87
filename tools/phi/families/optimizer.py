"""Paddle's optimizers. Its CPU kernels ignore some attributes that its GPU kernels honour."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

import torch

from codegen.cases.frameworks import flattened
from codegen.catalog import Kind
from tools.phi.call import Call
from tools.phi.family import Difference, Family, Make, refuse

_HALF = (torch.float16, torch.bfloat16)
_WITH_MASTERS = (
    *("adadelta_", "adagrad_", "adam_", "adamax_", "adamw_", "asgd_", "fused_adam_", "lamb_"),
    *("merged_adam_", "merged_momentum_", "momentum_", "nadam_", "radam_", "rmsprop_", "rprop_"),
    "sgd_",
)
_SINGLES = (
    *("learning_rate", "beta1_pow", "beta2_pow", "beta1_pows", "beta2_pows", "skip_update", "n"),
    *("in_num_accumulates", "in_old_num_accumulates", "in_num_updates"),
)
_NOT_SINGLE = {
    "rprop_": ("learning_rate",),
    "nadam_": ("beta2_pow",),
    "radam_": ("beta1_pow", "beta2_pow"),
}
_ALL_WITH_MASTERS = "|".join(_WITH_MASTERS)


def _each(value: Any, change: Any) -> Any:
    return [change(item) for item in value] if isinstance(value, list) else change(value)


def _name(call: Call, singular: str) -> str:
    return singular if call.signature.argument(singular) else f"{singular}s"


def _tensors(call: Call, singular: str) -> list[torch.Tensor]:
    return flattened(call[_name(call, singular)])


def _is_half(call: Call) -> bool:
    first = call.tensors[0] if call.tensors else None
    return first is not None and first.dtype in _HALF


def _step(call: Call) -> list[Any]:
    """Paddle's CPU step, with the attributes that it ignores folded into its inputs."""
    if call.signature.argument("rescale_grad") and call.rescale_grad != 1:
        scaled = _each(call.grad, lambda grad: grad * call.rescale_grad)
        call = call.replacing(grad=scaled, rescale_grad=1.0)
    if call.signature.argument("lr_ratio") and call.lr_ratio != 1:
        call = call.replacing(learning_rate=call.learning_rate * call.lr_ratio, lr_ratio=1.0)
    if call.signature.argument("multi_precision"):
        call = call.replacing(multi_precision=False)
    results = call.run_paddle()
    if call.op == "check_finite_and_unscale_":
        results[0] = [each * (1 / call.scale.reshape(())) for each in call.x]
        results[1] = torch.tensor([not all(each.isfinite().all() for each in results[0])])
    return results


def _half_step(call: Call) -> list[Any]:
    """The step in f64, from the master copy if there is one, rounded to each tensor's dtype."""
    half = call.tensors[0].dtype
    if any(t.is_floating_point() and t.dtype not in (half, torch.float32) for t in call.tensors):
        raise ValueError("state is f32, or has the parameter's dtype")
    wide = call.mapping(lambda v: v.double() if torch.is_tensor(v) and v.is_floating_point() else v)
    has_master = call.op in _WITH_MASTERS and call.multi_precision
    if has_master:
        masters = _tensors(call, "master_param")
        if any(each.dtype != torch.float32 for each in masters):
            raise ValueError("each parameter needs a master copy in f32")
        wide = wide.replacing(**{_name(call, "param"): wide[_name(call, "master_param")]})
    results = _step(wide)
    if has_master:
        results[-1] = results[0]
    for position, result in enumerate(call.signature.results):
        at = call.signature.aliased_argument(result)
        given = None if at is None else call[call.signature.arguments[at].name]
        if isinstance(given, list) and given:
            results[position] = [
                r.to(g.dtype) for r, g in zip(results[position], given, strict=True)
            ]
        elif isinstance(given, torch.Tensor):
            results[position] = results[position].to(given.dtype)
    return results


def _is_misshapen(call: Call) -> bool:
    """Whether a tensor that the step uses has another shape than it should."""
    if call.op == "check_finite_and_unscale_":
        return bool(call.scale.numel() != 1)
    singles = set(_SINGLES) - set(_NOT_SINGLE.get(call.op, ()))
    shapes = [each.shape for each in _tensors(call, "param")]
    for argument in call.signature.arguments:
        name = argument.name
        if argument.type.kind is not Kind.TENSOR or not _is_used(call, name):
            continue
        given = [each.shape for each in flattened(call[name])]
        if name in ("learning_rate_range", "etas"):
            fits = given == [(2,)]
        elif name in singles:
            fits = all(shape.numel() == 1 for shape in given)
        else:
            fits = given == shapes
        if not fits:
            return True
    return False


def _is_used(call: Call, name: str) -> bool:
    if name.startswith("master_param"):
        return bool(call.multi_precision) and (_is_half(call) or bool(flattened(call[name])))
    if name.endswith("2_max"):
        return bool(call.amsgrad)
    return name != "mean_grad" or bool(call.centered)


def _ignores_attribute(call: Call) -> bool:
    names = [name for name in ("rescale_grad", "lr_ratio") if call.signature.argument(name)]
    is_needed = call.op in ("adadelta_", "lamb_", "merged_momentum_")
    wants_master = call.multi_precision and (is_needed or not _tensors(call, "master_param"))
    return wants_master or any(call[name] != 1 for name in names)


def _finds_infinity(call: Call) -> bool:
    if call.scale.numel() != 1:
        return False
    return not all((each / call.scale.reshape(())).isfinite().all() for each in call.x)


def _has_uneven_rho(call: Call) -> bool:
    return any(each.unique().numel() > 1 for each in (call.rho, call.beta2_pow))


def _radam_by_element(call: Call) -> list[Any]:
    names = ["param", "grad", "beta1_pow", "beta2_pow", "rho", "moment1", "moment2"]
    step = _half_step if _is_half(call) else _step
    if call.master_param is not None:
        names.append("master_param")
    parts = [
        step(call.replacing(**{name: call[name].flatten()[at : at + 1] for name in names}))
        for at in range(call.param.numel())
    ]
    columns = zip(*parts, strict=True)
    return [None if c[0] is None else torch.cat(c).reshape(call.param.shape) for c in columns]


def _expect_alike(tensors: list[torch.Tensor], singles: list[torch.Tensor]) -> None:
    first = tensors[0]
    if first.dtype not in (torch.float32, torch.float64):
        raise ValueError("it takes f32 and f64")
    if any(each.shape != first.shape or each.dtype != first.dtype for each in tensors):
        raise ValueError("the tensors differ")
    if any(each.numel() != 1 or each.dtype != first.dtype for each in singles):
        raise ValueError("a scalar has one element")


def _is_before_rampup(call: Call) -> bool:
    begin, step = int(call.rampup_begin_step), call.current_step
    return step.numel() == 1 and not 0 <= begin <= step.double().trunc().item()


def _unclipped(call: Call) -> torch.Tensor:
    if not call.x.is_floating_point() or call.current_step.dtype != call.x.dtype:
        raise ValueError("both tensors have one floating dtype")
    if not call.max_norm > 0:
        raise ValueError("max_norm is positive")
    x: torch.Tensor = call.x
    return x


def _dgc_momentum(call: Call) -> list[Any]:

    _expect_alike([call.param, call.grad, call.velocity], [call.learning_rate])
    step, ranks = call.current_step_tensor.item(), call.nranks_tensor.reshape(()).double().trunc()
    begin = int(call.rampup_begin_step)
    if begin < 0:
        return [call.param, call.velocity, None, call.grad]
    grad = (call.grad / ranks).to(call.grad.dtype)
    is_early = bool(torch.tensor(step).trunc() < begin)
    decay = call.regularization_coeff if call.regularization_method == "l2_decay" else 0
    if not is_early:
        return [call.param - call.learning_rate.item() * grad, call.velocity, None, grad]
    gradient = (
        torch.add(grad * call.rescale_grad, call.param, alpha=decay)
        if decay
        else grad * call.rescale_grad
    )
    velocity = call.velocity * call.mu + gradient
    push = gradient + velocity * call.mu if call.use_nesterov else velocity
    return [call.param - call.learning_rate.item() * push, velocity, None, grad]


def _dgc(call: Call) -> list[Any]:
    _expect_alike([call.u, call.v, call.grad, call.param], [call.current_step, call.nranks])
    ranks, step = int(call.nranks), call.current_step.item()
    if call.grad.dtype != torch.float32 or ranks < 1 or call.regular_type not in (0, 1, 2):
        raise ValueError("it takes f32, a rank or more, and three kinds of penalty")
    penalty = (torch.zeros(()), call.param.sign(), call.param)[call.regular_type]
    gradient = ranks * call.grad.double() + call.regular_coeff * penalty.double()
    u, v, kept = call.u.double(), call.v.double(), 0
    if int(step) >= int(call.rampup_begin_step):
        elapsed, stages = max(step - call.rampup_begin_step, 0), len(call.sparsity)
        stage = int(elapsed * stages / call.rampup_step) if elapsed < call.rampup_step else -1
        share = 1 - call.sparsity[stage]
        if not 0 <= share < 1:
            raise ValueError("a sparsity lies in (0, 1]")
        kept = int(torch.tensor(share, dtype=torch.float32) * u.numel())
        u = call.m * (u + gradient) if call.use_nesterov else call.m * u + gradient
        v = v + u + gradient if call.use_nesterov else v + u
        gradient = torch.zeros_like(gradient)
    picked = v.flatten().abs().argsort(descending=True, stable=True)[:kept].sort().values
    encoded = torch.cat([picked.int().view(torch.float32), v.flatten()[picked].float()])
    u, v = (each.flatten().index_fill(0, picked, 0).reshape(u.shape).float() for each in (u, v))
    return [
        u,
        v,
        encoded,
        gradient.float(),
        torch.tensor([float(kept)]),
        torch.zeros(2 * kept * ranks),
    ]


def _is_ill_conditioned(call: Call) -> bool:
    return not 0 <= call.beta2 <= 1 or call.epsilon < 0


def _lamb_on_nothing(call: Call) -> list[Any]:
    results = _half_step(call) if _is_half(call) else _step(call)
    if call.skip_update is None or not call.skip_update.item():
        results[3:5] = call.beta1_pow * call.beta1, call.beta2_pow * call.beta2
    return results


def _draws_anew(call: Call) -> torch.Tensor:
    noise = torch.randn((), dtype=torch.float64) * call.sigma / call.batch_size
    plain: torch.Tensor = call.replacing(sigma=0.0).run_paddle()[0]
    return (plain - call.learning_rate.reshape(()) * noise).to(plain.dtype)


def _takes_numbers(call: Call) -> bool:
    given = [call[a.name] for a in call.signature.arguments if a.type.kind is Kind.TENSOR]
    return not all(map(torch.is_tensor, flattened(given)))


def _cases(make: Make) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """More parameters than one launch takes."""
    sizes = [1 + 7 * at % 23 for at in range(120)]

    def each(low: float = -4, high: float = 4) -> list[torch.Tensor]:
        return [make(size, low=low, high=high) for size in sizes]

    def singles() -> list[torch.Tensor]:
        return [make(1, low=0.1, high=0.6) for _ in sizes]

    step = {"param": each(), "grad": each(), "learning_rate": singles()}
    yield "merged_momentum_", {**step, "velocity": each(), "mu": 0.875}
    moments = {"moment1": each(), "moment2": each(0.5), "beta1_pow": singles()}
    yield "merged_adam_", {**step, **moments, "beta2_pow": singles()}


FAMILY = Family(
    stand_ins={"dgc": _dgc, "dgc_momentum": _dgc_momentum},
    differences=(
        Difference(".*", "Paddle takes no number for a tensor", _takes_numbers),
        Difference(
            f"{_ALL_WITH_MASTERS}|check_finite_and_unscale_|dpsgd|ftrl|average_accumulates_",
            "a tensor that is missing or has the wrong shape is an error; Paddle checks only some",
            _is_misshapen,
            refuse,
        ),
        Difference(
            "adam_|adamw_|merged_adam_|fused_adam_",
            "rounding decides once a beta2 outside [0, 1] or a negative epsilon cancels",
            _is_ill_conditioned,
        ),
        Difference(
            "ftrl",
            "rounding decides once a positive lr_power makes the divisor vanish",
            lambda call: call.lr_power > 0,
        ),
        Difference(
            "lamb_",
            "the powers move on for an empty parameter too",
            lambda call: call.param.numel() == 0,
            _lamb_on_nothing,
        ),
        Difference(
            "dpsgd",
            "with no seed the noise comes from the generator, not from the clock",
            lambda call: call.seed == 0 and call.sigma != 0,
            _draws_anew,
        ),
        Difference(
            "radam_",
            "each element has its own rho, as on Paddle's GPU",
            _has_uneven_rho,
            _radam_by_element,
        ),
        Difference(
            f"{_ALL_WITH_MASTERS}|check_finite_and_unscale_|update_loss_scaling_",
            "half parameters, which only Paddle's GPU takes, step in f32 from any master copy",
            _is_half,
            _half_step,
        ),
        Difference(
            _ALL_WITH_MASTERS,
            "rescale_grad and lr_ratio count, as on Paddle's GPU, and f32 needs no master copy",
            _ignores_attribute,
            _step,
        ),
        Difference(
            "check_finite_and_unscale_",
            "every tensor is unscaled even if one is not finite, as on Paddle's GPU",
            _finds_infinity,
            _step,
        ),
        Difference(
            "dgc_clip_by_norm",
            "before the ramp-up the result is a copy, where Paddle leaves it unset",
            _is_before_rampup,
            _unclipped,
        ),
    ),
    tied_to_dtype=("update_loss_scaling_",),
    draws={"dpsgd": lambda call: call.sigma != 0},
    cases=_cases,
)
