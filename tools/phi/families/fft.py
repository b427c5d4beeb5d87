"""Fourier transforms."""

from __future__ import annotations

from typing import Any

import torch

from tools.phi.call import Call
from tools.phi.families._images import need, need_one_dtype
from tools.phi.family import Difference, Family, refuse


def _axes(call: Call) -> list[int]:
    return [axis + call.x.dim() if -call.x.dim() <= axis < 0 else axis for axis in call.axes]


def _paddle_arguments(call: Call) -> list[Any]:
    """Paddle's operators abort on a negative axis, which its Python functions wrap."""
    names = (argument.name for argument in call.signature.arguments)
    return [_axes(call) if name == "axes" else call[name] for name in names]


def _has_bad_axes(call: Call) -> bool:
    return len(set(_axes(call)) & set(range(call.x.dim()))) < len(call.axes)


def _lacks_points(call: Call) -> bool:
    sizes = [call.x.shape[axis] for axis in call.axes]
    if call.op == "fft_r2c" or not sizes:
        return 0 in sizes
    length = call.last_dim_size or 2 * (sizes[-1] - 1)
    return 0 in sizes or length < 1 or length // 2 >= sizes[-1]


def _stft(call: Call) -> torch.Tensor:
    need_one_dtype(call.x, call.window)
    need(call.x.dim() == 2 and call.x.is_floating_point() and call.window.shape == (call.n_fft,))
    wide = torch.promote_types(call.x.dtype, torch.float32)
    frames = call.x.to(wide).unfold(1, call.n_fft, call.hop_length) * call.window
    if not frames.numel():  # PyTorch's CPU refuses an empty batch.
        return torch.complex(frames, frames).mT
    spectra: torch.Tensor = torch.fft.fft(frames, norm="ortho" if call.normalized else None)
    return spectra.mT


FAMILY = Family(
    arguments=dict.fromkeys(("fft_c2c", "fft_r2c", "fft_c2r"), _paddle_arguments),
    differences=(
        Difference("fft_...", "A repeated or absent axis is an error", _has_bad_axes, refuse),
        Difference(
            "fft_c2c",
            "No axes give a copy; Paddle gives zeros",
            lambda call: not call.axes,
            lambda call: call.x,
        ),
        Difference(
            "fft_r2c|fft_c2r",
            "A transform of no points, or of too few frequencies, is an error",
            _lacks_points,
            refuse,
        ),
        Difference(
            "stft",
            "onesided may be false, on which Paddle's CPU kernel fails",
            lambda call: not call.onesided,
            _stft,
        ),
    ),
)
