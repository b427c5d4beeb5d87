"""Paddle's losses. Those that span ranks have only GPU kernels."""

from __future__ import annotations

from typing import Any

import torch
from torch.nn import functional

from tools.phi.call import Call
from tools.phi.families.softmax import is_clipped
from tools.phi.family import Difference, Family, refuse

_IGNORED = -100
_INDICES = (torch.int32, torch.int64)


def _require(condition: object, what: str) -> None:
    if not condition:
        raise ValueError(what)


def _softmax_loss(logits: torch.Tensor, label: torch.Tensor, ignored: int | None) -> list[Any]:
    """Along the last axis. `label` has an element for each row."""
    _require(logits.is_floating_point(), "the logits must be floating")
    label = label.long().reshape(*logits.shape[:-1], 1)
    counts = torch.ones_like(label, dtype=torch.bool) if ignored is None else label != ignored
    picked = logits.log_softmax(-1).gather(-1, label * counts)
    return [logits.softmax(-1), torch.where(counts, -picked, 0)]


def _sharded(call: Call) -> list[Any]:
    logits, label = call.logits, call.label
    _require(call.rank == 0 and call.nranks in (0, 1), "one rank")
    _require(logits.dim() > 0 and label.shape == (*logits.shape[:-1], 1), "label does not fit")
    _require(label.dtype in _INDICES, "label must hold indices")
    return _softmax_loss(logits, label, call.ignore_index)


def _margin(call: Call) -> list[Any]:
    logits, label = call.logits, call.label
    rows = logits.shape[:-1]
    _require(call.rank == 0 and call.nranks == 1, "one rank")
    _require(logits.dim() > 0 and label.shape in (rows, (*rows, 1)), "label does not fit")
    _require(label.dtype in _INDICES and logits.is_floating_point(), "other dtypes")
    places = label.long().reshape(*rows, 1)
    cosine = logits.gather(-1, places)
    if (call.margin1, call.margin2) != (1, 0):
        cosine = (call.margin1 * cosine.acos() + call.margin2).cos()
    scores = logits.scatter(-1, places, cosine - call.margin3) * call.scale
    return _softmax_loss(scores, label, None)


def _softmax_loss_gradient(call: Call) -> torch.Tensor:
    softmax = call.softmax
    _require(softmax.dim() > 0 and softmax.is_floating_point(), "softmax must be floating rows")
    _require(call.loss_grad.dtype == softmax.dtype, "loss_grad has another dtype")
    _require(not call.label.is_floating_point(), "label must hold integers")
    label, slope = (each.reshape(*softmax.shape[:-1], 1) for each in (call.label, call.loss_grad))
    is_class = torch.arange(softmax.shape[-1]) == label
    gradient = (softmax.double() - is_class.double()) * slope.double()
    return torch.where(label == _IGNORED, 0, gradient).to(torch.bfloat16)


def _unclipped(call: Call) -> list[Any]:
    call.run_paddle()  # It checks the arguments.
    logits, label = (each.movedim(call.axis, -1) for each in (call.input, call.label))
    if call.soft_label:
        terms = torch.where(label == 0, 0, -label * logits.log_softmax(-1).clamp(min=-1e20))
        results = [logits.softmax(-1), terms.sum(-1, keepdim=True)]
    else:
        results = _softmax_loss(logits, label, call.ignore_index)
    return [each.movedim(-1, call.axis) for each in results]


def _expect_sequences(
    labels: torch.Tensor, counts: tuple[torch.Tensor, torch.Tensor], frames: range, classes: int
) -> None:
    for row, frame_count, label_count in zip(labels, *counts, strict=True):
        _require(int(frame_count) in frames and 0 <= label_count <= len(row), "a bad length")
        _require(all(0 <= each < classes for each in row[:label_count]), "a bad label")


def _is_valid_ctc(call: Call) -> bool:
    counts = (call.logits_length, call.labels_length)
    try:
        _expect_sequences(call.label, counts, range(len(call.logits) + 1), call.logits.shape[2])
    except (ValueError, IndexError, TypeError, RuntimeError):
        return False
    return True


def _is_valid_transducer(call: Call) -> bool:
    counts, shape = (call.input_lengths, call.label_lengths), call.input.shape
    try:
        _expect_sequences(call.label, counts, range(1, shape[1] + 1), shape[3])
    except (ValueError, IndexError, TypeError, RuntimeError):
        return False
    return True


def _ctc(call: Call) -> list[Any]:
    logits = call.logits.double().requires_grad_()
    _require(call.label.dtype == torch.int32 and call.logits.is_floating_point(), "other dtypes")
    lengths = (call.logits_length, call.labels_length)
    _require(all(each.dtype == torch.int64 for each in lengths), "other dtypes")
    loss = functional.ctc_loss(
        logits.log_softmax(-1), call.label, *lengths, call.blank, "none", zero_infinity=True
    )
    (gradient,) = torch.autograd.grad(loss.sum(), logits)
    return [each.to(call.logits.dtype) for each in (loss.unsqueeze(1), gradient)]


def _has_blank_label(call: Call) -> bool:
    counts = call.labels_length if call.op == "warpctc" else call.label_lengths
    return any(call.blank in row[:count] for row, count in zip(call.label, counts, strict=True))


def _has_foreign_class(call: Call) -> bool:
    return call.path is None and bool(((call.label < 0) | (call.label >= call.num_classes)).any())


FAMILY = Family(
    stand_ins={
        "c_softmax_with_cross_entropy": _sharded,
        "margin_cross_entropy": _margin,
        "cross_entropy_with_softmax_bwd_w_downcast": _softmax_loss_gradient,
    },
    amendments={"hsigmoid_loss": lambda _, results: [*results[:2], None]},
    differences=(
        Difference(
            "cross_entropy_with_softmax",
            "Paddle's CPU, unlike its GPU, clips logits at 64 below the largest",
            lambda call: call.use_softmax and is_clipped(call.input),
            _unclipped,
        ),
        Difference(
            "cross_entropy_with_softmax",
            "Paddle does not check the labels of samples without classes",
            lambda call: call.input.numel() == 0 and call.label.numel() > 0,
        ),
        Difference(
            "kldiv_loss",
            "Paddle's sum of no losses is NaN",
            lambda call: call.x.numel() == 0 and call.reduction in ("sum", "batchmean"),
        ),
        Difference(
            "warpctc",
            "Paddle reads out of bounds for a length or a label out of range",
            lambda call: not _is_valid_ctc(call),
            refuse,
        ),
        Difference(
            "warpctc",
            "Paddle crashes on a batch without labels, and overruns a sequence of no frames",
            lambda call: not (call.labels_length.any() and call.logits_length.all()),
            _ctc,
        ),
        Difference(
            "warprnnt",
            "Paddle reads out of bounds for a length or a label out of range",
            lambda call: not _is_valid_transducer(call),
            refuse,
        ),
        Difference(
            "warpctc|warprnnt",
            "A label that is also the blank counts as both; Paddle drops one of the two",
            _has_blank_label,
        ),
        Difference(
            "hsigmoid_loss",
            "Paddle does not check that a label is one of the classes",
            _has_foreign_class,
            refuse,
        ),
    ),
)
