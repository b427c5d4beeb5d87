"""Writing a program's aten calls as a trace, which `ops replay` and the benchmark read."""

import contextlib
import os
import re
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from libops import _abi, _torch

_DTYPE_NAMES = {theirs: ours.name for theirs, ours in zip(_torch.DTYPES, _abi.DTYPES, strict=True)}
# They tell autograd or the allocator something, and are nothing to replay.
_BOOKKEEPING = ("detach", "detach_", "lift_fresh", "record_stream", "is_pinned", "set_")
_FUSED_ATTENTION = re.compile(
    r"aten\._scaled_dot_product_(flash|efficient|cudnn)_attention(_for_cpu)?(_backward)?\.default"
)


class _UnwritableError(Exception):
    """The format has no notation for a value."""


def _tensor_text(tensor: torch.Tensor) -> str:
    if tensor.layout != torch.strided or tensor.is_nested:
        raise _UnwritableError("a sparse or nested tensor")
    stride = "" if tensor.is_contiguous() else f", stride={tensor.stride()}"
    return f"T({list(tensor.shape)}, {_text(tensor.dtype)}{stride})"


def _text(value: Any) -> str:
    match value:
        case torch.Tensor():
            return _tensor_text(value)
        case list() | tuple():
            return f"[{', '.join(map(_text, value))}]"
        case torch.dtype() if value in _DTYPE_NAMES:
            return _DTYPE_NAMES[value]
        case torch.device():
            return "'cuda'"  # Which a replay takes as its own device.
        case torch.Generator():
            return "None"
        case None | int() | float() | str() | torch.layout() | torch.memory_format():
            return repr(value)
    raise _UnwritableError(str(value) if isinstance(value, torch.dtype) else type(value).__name__)


def _as_attention(
    func: Any, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[str, list[Any]]:
    given = {each.name: each.default_value for each in func._schema.arguments}
    given |= {**dict(zip(given, args, strict=False)), **kwargs}
    query, mask = given["query"], given.get("attn_mask", given.get("attn_bias"))
    shared = [query, given["key"], given["value"], mask]
    shared += [given[name] for name in ("dropout_p", "is_causal", "scale")]
    if "logsumexp" not in given:
        return "ops.attention_forward", shared
    rows = torch.empty(query.shape[:3], dtype=given["logsumexp"].dtype, device="meta")
    wants_mask = mask is not None and given.get("grad_input_mask", [False])[-1]
    return "ops.attention_backward", [args[0], given["out"], rows, *shared, 0, wants_mask]


def _as_libops_is_called(
    func: Any, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[str, Sequence[Any], Mapping[str, Any]]:
    name = str(func)
    if _FUSED_ATTENTION.fullmatch(name):
        return *_as_attention(func, args, kwargs), {}
    if name == "aten.cudnn_batch_norm.default":
        return "aten.native_batch_norm.default", args, kwargs
    if name == "aten.cudnn_batch_norm_backward.default":
        source, gradient, *statistics, eps, _ = args
        native = (gradient, source, *statistics, True, eps, [True] * 3)
        return "aten.native_batch_norm_backward.default", native, kwargs
    return name, args, kwargs


class _Recorder(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self._rows: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._unwritable: Counter[str] = Counter()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func.namespace != "aten" or func.overloadpacket.__name__ in _BOOKKEEPING:
            return func(*args, **kwargs)
        name, given, named = _as_libops_is_called(func, args, kwargs)
        try:
            positional = ", ".join(map(_text, given)) + "," * (len(given) == 1)
            keywords = ", ".join(f"{key!r}: {_text(value)}" for key, value in named.items())
        except _UnwritableError as error:
            self._unwritable[f"{func} with {error}"] += 1
            return func(*args, **kwargs)
        result = func(*args, **kwargs)
        self._rows[name][f"(({positional}), {{{keywords}}})"] += 1
        return result

    def lines(self) -> Iterator[str]:
        for kind, count in self._unwritable.items():
            yield f"# Not recorded: {count} calls of {kind}\n"
        for name, rows in sorted(self._rows.items()):
            yield f"Operator: {name}\n"
            yield from (f"cnt: {count}, {row}\n" for row, count in rows.items())


@contextlib.contextmanager
def record(path: str | os.PathLike[str]) -> Iterator[None]:
    """Writes the calls that the block makes, backward passes included, when it ends.

    If the block raises, the file stays as it was.
    """
    target = Path(path).resolve()
    if target.is_dir():
        raise IsADirectoryError(f"{path} is a folder")
    # Made first, so that a bad path is found before the model runs.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".record") as folder:
        with _Recorder() as recorder:
            yield
        draft = Path(folder) / target.name
        draft.write_text("".join(recorder.lines()), encoding="utf-8")
        draft.replace(target)
