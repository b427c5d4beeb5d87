"""`copy:`, `overwrite:` and `concatenate:` move whole tensors without computing on them."""

from __future__ import annotations

import ast

from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.syntax import parse
from codegen.families.geometry import create_like, reshaped_output, shape_of
from codegen.families.skeleton import Context, Skeleton, dtype_of

_COPY_HEADER = "kernels/layout/copy.h"
_OVERWRITE_HEADER = "kernels/layout/overwrite.h"
_OPTIONS = {"dtype": ir.DTYPE, "device": ir.DEVICE, "pin_memory": ir.BOOL}


class Copy(Skeleton):
    key = name = "copy"
    keys = ("from", "like", *_OPTIONS, "memory_format", "non_blocking", "strides", "reshape")

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("like") is not None

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "from", ir.OPERAND))

    def lower(self, context: Context) -> None:
        non_blocking = context.option(
            self.fields, "non_blocking", ir.BOOL, ir.FALSE, "non_blocking"
        )
        if self.fields.get("like"):
            self.fields.check_keys(("from", "like", "strides", "non_blocking"), context.diagnostics)
            like = context.operand(self.fields, "like")
            create_like(context, self.fields, like, dtype=dtype_of(like))
            source = context.operand(self.fields, "from", ir.OPERAND)
            context.perform(_COPY_HEADER, "kernels::copy", context.outputs[0], source, non_blocking)
            return
        if strides := self.fields.get("strides"):
            raise strides.error("'strides' is only for a copy `like` a tensor", "use memory_format")
        options = [context.optional(self.fields, key, of) for key, of in _OPTIONS.items()]
        source = context.operand(self.fields, "from")
        memory_format = context.optional(self.fields, "memory_format", ir.MEMORY_FORMAT)
        with reshaped_output(context, self.fields, shape_of(source)) as out:
            context.perform(
                _COPY_HEADER,
                "kernels::duplicate",
                out,
                source,
                ir.braces(*map(ir.implicit, options)),
                ir.implicit(memory_format),
                non_blocking,
            )


class Overwrite(Skeleton):
    key = name = "overwrite"
    _COPY_KEYS = ("of", "memory_format", "broadcast")
    _FILL_KEYS = ("shape", "fill")
    keys = ("region", "from", *_COPY_KEYS, *_FILL_KEYS)

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("shape") is None

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "from" if self.fields.get("shape") else "of"))

    def lower(self, context: Context) -> None:
        self.fields.require("from", "name the tensor that replaces the region")
        region = self.fields.require("region", "give a view of `whole`, as in select(whole, 0, 1)")
        whole = ir.Name(ir.TENSOR, "whole")
        view = lower_host(parse(region), context.scope.with_values({"whole": whole}), ir.TENSOR)
        shape = self.fields.get("shape")
        for key, _ in self.fields.pairs:
            if key.text in (self._COPY_KEYS if shape else self._FILL_KEYS):
                hint = "give either a tensor to copy, or a 'shape' and its 'fill'"
                raise key.error(f"'{key.text}' belongs to the other form of `overwrite`", hint)
        replaced = (ir.Lambda(ir.TENSOR, whole, view), context.operand(self.fields, "from"))
        out = context.outputs[0]
        if shape:
            sizes = lower_host(parse(shape), context.scope, ir.INTS)
            fill = ir.implicit(context.option(self.fields, "fill", ir.SCALAR, types.literal(0)))
            context.perform(_OVERWRITE_HEADER, "kernels::embed", out, sizes, fill, *replaced)
            return
        rules = {
            key: context.option(self.fields, key, of, ir.NOTHING)
            for key, of in (("memory_format", ir.MEMORY_FORMAT), ("broadcast", ir.BOOL))
            if self.fields.get(key)
        }
        original = context.operand(self.fields, "of")
        arguments = (out, original, *replaced, *([ir.braces(**rules)] if rules else []))
        context.perform(_OVERWRITE_HEADER, "kernels::overwrite", *arguments)


class Concatenate(Skeleton):
    key = name = "concatenate"
    keys = ("tensors", "axis", "new_axis")

    def common_dtype(self, context: Context) -> Expr:
        return ir.Call(ir.DTYPE, "host::result_dtype", (self._tensors(context)[1],))

    def lower(self, context: Context) -> None:
        name, tensors = self._tensors(context)
        rules = ir.braces(
            name=ir.text(name),
            axis=context.option(self.fields, "axis", ir.INT, types.literal(0), "dim"),
            new_axis=context.option(self.fields, "new_axis", ir.BOOL, ir.FALSE),
        )
        header = "kernels/layout/concatenate.h"
        context.perform(header, "kernels::concatenate", context.outputs[0], tensors, rules)

    def _tensors(self, context: Context) -> tuple[str, Expr]:
        source = context.source(self.fields, "tensors", context.first_argument(ir.TENSORS))
        if source is None:
            raise self.node.error("'tensors' is missing", "name the list, as in `tensors: [a, b]`")
        return ast.unparse(source.tree), lower_host(source, context.scope, ir.TENSORS)
