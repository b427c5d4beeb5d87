"""Compares one random call of libops with the same call of PyTorch."""

import math
import re
import warnings

import torch
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

import libops
from tests.python.random_calls import CASTS, RandomCall, is_written, whole_storage

# Absolute plus relative, for operators that do arithmetic. The others must be exact.
TOLERANCES = {torch.float16: 1e-3, torch.bfloat16: 8e-3, torch.float32: 1e-5, torch.float64: 1e-12}
ARITHMETIC_FAMILIES = ("pointwise", "reduction")
# What PyTorch refuses and libops accepts on purpose (docs/specs.md): operators, and the message.
ACCEPTED = (
    (r"aten\.fill_\.Tensor", "refers to a single memory location"),
    (
        r"aten\.((add|sub|mul|div)\.Scalar(_mode)?_out|sum\.out)",
        "Expected out tensor to have dtype",
    ),
    (r"aten\.empty\.out", "'memory_format' argument is incompatible"),
)


class Mismatch(Exception):  # noqa: N818
    pass


def describe(value):
    if isinstance(value, list):
        return f"[{', '.join(map(describe, value[:6]))}{', ...' * (len(value) > 6)}]"
    if not isinstance(value, torch.Tensor):
        return repr(value)
    values = f", {value.flatten().tolist()}" if 0 < value.numel() <= 4 else ""
    return (
        f"T({list(value.shape)}, {value.dtype}, stride={value.stride()}, "
        f"offset={value.storage_offset()}, {value.device}{values})"
    )


def form(tensor):
    """The strides of an empty tensor mean nothing."""
    return tensor.dtype, tensor.shape, tensor.numel() and tensor.stride()


def overlaps_itself(tensor):
    axes = zip(tensor.shape, tensor.stride(), strict=True)
    return any(size > 1 and stride == 0 for size, stride in axes)


def copy_with_storage(tensor, **conversion):
    memory = whole_storage(tensor).to(copy=True, **conversion)
    return memory.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())


def in_float64(value):
    if isinstance(value, torch.Tensor) and value.is_floating_point():
        return copy_with_storage(value, dtype=torch.float64)
    if isinstance(value, torch.Tensor):
        return copy_with_storage(value)
    return torch.float64 if isinstance(value, torch.dtype) and value.is_floating_point else value


def on_meta(value):
    if isinstance(value, torch.Tensor):
        return copy_with_storage(value, device="meta")
    return torch.device("meta") if isinstance(value, torch.device) else value


class Comparison:
    def __init__(self, name, operator, family, device, seed):
        self.name, self.family = name, family
        with warnings.catch_warnings(action="ignore"):
            self.call = RandomCall(operator, device, seed)
        self.is_exact = family not in ARITHMETIC_FAMILIES or self.call.name in CASTS
        self.given = (self.call.args, self.call.kwargs)
        self.size = sum(t.numel() + t.dim() for t in self.tensors(self.given))

    def __str__(self):
        keywords = [f"{name}={describe(value)}" for name, value in self.call.kwargs.items()]
        return f"{self.name}({', '.join([*map(describe, self.call.args), *keywords])})"

    @staticmethod
    def tensors(values):
        return [value for value in tree_leaves(values) if isinstance(value, torch.Tensor)]

    def run_pytorch(self, arguments):
        with warnings.catch_warnings(action="ignore"):
            return self.call.operator(*arguments[0], **arguments[1])

    def run_libops(self, arguments):
        results = libops.call(self.name, *arguments[0], **arguments[1])
        libops.synchronize(self.call.target)
        return results

    def check(self):
        """Raises Mismatch, or tells whether the call was valid."""
        theirs = tree_map_only(torch.Tensor, copy_with_storage, self.given)
        ours = tree_map_only(torch.Tensor, copy_with_storage, self.given)
        try:
            expected = self.run_pytorch(theirs)
            if [t.shape for t in self.tensors(theirs)] != [t.shape for t in self.tensors(ours)]:
                raise ValueError("it resized an output, which libops never does")
        except (RuntimeError, IndexError, TypeError, ValueError) as refusal:
            try:
                self.run_libops(ours)
            except libops.Error:
                return False
            if any(re.fullmatch(op, self.name) and why in str(refusal) for op, why in ACCEPTED):
                return False
            raise Mismatch(f"no error, but PyTorch says: {str(refusal)[:200]}") from None
        has_negative_size = any(size < 0 for t in self.tensors(expected) for size in t.shape)
        if has_negative_size or any(map(overlaps_itself, self.tensors(self.call.kwargs))):
            return False  # PyTorch let a meaningless call through, which libops refuses.
        try:
            results = self.run_libops(ours)
            inferred = self.run_libops(tree_map(on_meta, self.given))
        except libops.Error as error:
            raise Mismatch(f"PyTorch takes it, but libops says: {error}") from None

        if type(results) is not type(expected):
            raise Mismatch(f"a {type(results)}, but PyTorch gives a {type(expected)}")
        triples = zip(*map(tree_leaves, (results, inferred, expected)), strict=True)
        for index, (result, meta, reference) in enumerate(triples):
            self.check_form(result, meta, reference)
            if self.relation(result, ours) != self.relation(reference, theirs):
                relations = self.relation(result, ours), self.relation(reference, theirs)
                raise Mismatch("the result is {}, but PyTorch's is {}".format(*relations))
            if "empty" not in self.name:
                self.check_values(index, result, reference)
        self.check_arguments(ours, results)
        return True

    def with_one_dtype(self):
        """PyTorch's CPU copies operands to promote them, which changes the result's strides.

        Its CUDA, which libops follows, does not. Nor does its CPU, once they have the same dtype.
        """
        names = [parameter.name for parameter in self.call.schema.arguments]
        args = [
            copy_with_storage(value, dtype=torch.float64)
            if isinstance(value, torch.Tensor) and name != "condition"
            else value
            for name, value in zip(names, self.call.args, strict=False)
        ]
        return args, self.call.kwargs

    def check_form(self, result, meta, reference):
        is_promoted = self.family == "pointwise" and not self.is_exact and reference.is_cpu
        if is_promoted and result.stride() != reference.stride():
            strides = self.run_pytorch(self.with_one_dtype()).stride()
            reference = reference.new_empty_strided(reference.shape, strides)
        if (form(result), result.device) != (form(reference), reference.device):
            raise Mismatch(f"{describe(result)}, but PyTorch gives {describe(reference)}")
        if form(meta) != form(result):
            raise Mismatch(f"{form(meta)} on meta, but {form(result)} on {result.device}")

    def relation(self, result, arguments):
        for index, argument in enumerate(self.tensors(arguments)):
            if result is argument and any(map(is_written, self.call.schema.arguments)):
                return f"tensor argument {index}"
            if result.untyped_storage() is argument.untyped_storage():
                return f"a view of tensor argument {index} at offset {result.storage_offset()}"
        return "new"

    def check_values(self, index, result, reference):
        wrong = self.differing(result, reference)
        if wrong.any() and not self.is_exact and result.is_floating_point():
            # Where the two round differently, float64 decides.
            args, kwargs = self.given
            if self.family == "reduction":  # Its input is first cast to the result's dtype.
                args = [args[0].to(result.dtype), *args[1:]]
            precise = tree_leaves(self.run_pytorch(tree_map(in_float64, (args, kwargs))))[index]
            wrong &= self.differing(result, precise.to(result.dtype))
        if self.call.name == "var_mean":
            # A running mean of an infinity is NaN or infinite, by the order of the elements.
            wrong &= result.isfinite() | reference.isfinite()
        if wrong.any():
            where = tuple(wrong.nonzero()[0].tolist())
            raise Mismatch(
                f"{int(wrong.sum())} of {wrong.numel()} elements of result {index} differ: at "
                f"{where} {result[where].item()}, but PyTorch gives {reference[where].item()}"
            )

    def differing(self, result, reference):
        if result.is_complex():
            return ~torch.isclose(result, reference, 0, 0, equal_nan=True)
        if not result.is_floating_point():
            return result != reference
        if self.is_exact:
            same = (result == reference) & (result.signbit() == reference.signbit())
            return ~(same | result.isnan() & reference.isnan())
        # An output wider than the operands is no more precise than they are.
        floats = [t.dtype for t in self.tensors(self.given) if t.is_floating_point()]
        is_widened = "out" in self.call.kwargs or self.call.name.endswith("_")
        dtypes = [result.dtype, *(floats or [torch.float32] if is_widened else [])]
        relative = max(TOLERANCES[dtype] for dtype in dtypes)
        terms = self.call.args[0].numel() / max(result.numel(), 1) if self.call.name == "sum" else 1
        absolute = relative * math.sqrt(max(terms, 1))
        return ~torch.isclose(result.double(), reference.double(), relative, absolute, True)

    def check_arguments(self, ours, results):
        """Nothing changed in the arguments' storage but the elements of a written tensor."""
        for after, before in zip(self.tensors(ours), self.tensors(self.given), strict=True):
            before = copy_with_storage(before)
            is_result = any(after is result for result in tree_leaves(results))
            if is_result and overlaps_itself(after):
                continue
            if is_result:
                before.copy_(after)
            memories = (whole_storage(tensor).view(torch.uint8) for tensor in (after, before))
            if not torch.equal(*memories):
                raise Mismatch(f"memory around or in {describe(after)} was overwritten")
