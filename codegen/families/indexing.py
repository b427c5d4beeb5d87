"""`gather:` reads and `scatter:` writes the elements that indices pick; `nonzero:` finds them."""

from __future__ import annotations

import ast

from codegen import nodes
from codegen.expression import ir, types
from codegen.expression.host import lower_host
from codegen.expression.ir import Expr
from codegen.expression.syntax import parse
from codegen.families.skeleton import Context, Skeleton, dtype_of

_MASKED_HEADER = "kernels/indexing/masked.h"
_SCATTER_HEADER = "kernels/indexing/scatter.h"
_PICKS = ("slices", "elements", "per_axis", "mask")
_COMBINATIONS = ("sum", "prod", "mean", "max", "min")


class _Picking(Skeleton):
    def _kind(self) -> str:
        """Which of the ways to pick the entry uses."""
        given = [key for key in _PICKS if self.fields.get(key)]
        if len(given) != 1:
            raise self.node.error(
                f"`{self.key}` needs one way to pick", f"give exactly one of {', '.join(_PICKS)}"
            )
        axis = self.fields.get("axis")
        if axis and given[0] not in ("slices", "elements"):
            raise axis.error(f"'axis' means nothing with '{given[0]}'", "remove it")
        return given[0]

    def _picks(self, context: Context) -> Expr:
        kind = self._kind()
        if kind == "per_axis":
            source = parse(self.fields.require(kind, "name the list of indices"))
            indices = lower_host(source, context.scope, ir.OPTIONAL_TENSORS)
            name = ir.text(ast.unparse(source.tree))
            return ir.Call(ir.VOID, "kernels::Picks::per_axis", (name, indices))
        index = context.operand(self.fields, kind)
        axis = context.option(self.fields, "axis", ir.INT, types.literal(0), "dim")
        return ir.Call(ir.VOID, f"kernels::Picks::{kind}", (index, axis))


class Gather(_Picking):
    key = name = "gather"
    keys = (*_PICKS, "axis", "of")

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        out, table = context.outputs[0], context.operand(self.fields, "of")
        if self._kind() == "mask":
            mask = context.operand(self.fields, "mask")
            context.perform(_MASKED_HEADER, "kernels::gather_masked", out, table, mask)
        else:
            header = "kernels/indexing/gather.h"
            context.perform(header, "kernels::gather", out, table, self._picks(context))


class Scatter(_Picking):
    key = name = "scatter"
    keys = (
        *("values", *_PICKS, "axis", "into", "shape"),
        *("combine", "include_self", "scale", "skip", "memory_format"),
    )

    @property
    def can_write_in_place(self) -> bool:
        return self.fields.get("shape") is None

    def common_dtype(self, context: Context) -> Expr:
        if self.fields.get("shape"):
            return dtype_of(self._values(context, ir.OPERAND))
        return dtype_of(context.operand(self.fields, "into"))

    def lower(self, context: Context) -> None:
        out = context.outputs[0]
        if self._kind() == "mask":
            self.fields.check_keys(("values", "mask", "into"), context.diagnostics)
            table, mask = (context.operand(self.fields, key) for key in ("into", "mask"))
            values = self._values(context, ir.TENSOR)
            context.perform(_MASKED_HEADER, "kernels::scatter_masked", out, table, mask, values)
            return
        if shape := self.fields.get("shape"):
            if into := self.fields.get("into"):
                raise into.error("`scatter` takes either 'into' or 'shape'", "remove one")
            function, table = "scatter_into_zeros", lower_host(parse(shape), context.scope, ir.INTS)
        else:
            function, table = "scatter", context.operand(self.fields, "into")
        picks, values = self._picks(context), self._values(context, ir.OPERAND)
        rules = self._rules(context)
        context.perform(_SCATTER_HEADER, f"kernels::{function}", out, table, picks, values, rules)

    def _values(self, context: Context, target: ir.Type) -> Expr:
        self.fields.require("values", "name what is written")
        return context.operand(self.fields, "values", target)

    def _rules(self, context: Context) -> Expr:
        rules: dict[str, Expr] = {}
        for key, field, target in (
            ("combine", "combine", ir.STRING.optional),
            ("include_self", "include_self", ir.BOOL),
            ("scale", "scale", ir.SCALAR),
            ("skip", "skip", ir.INT.optional),
            ("memory_format", "format", ir.MEMORY_FORMAT),
        ):
            node = self.fields.get(key)
            if key == "combine" and isinstance(node, nodes.Text) and node.text in _COMBINATIONS:
                rules[field] = ir.text(node.text)
            elif node:
                rules[field] = ir.implicit(lower_host(parse(node), context.scope, target))
        return ir.braces(**rules)


class Nonzero(Skeleton):
    key = name = "nonzero"
    keys = ("of",)

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        tensor = context.operand(self.fields, "of")
        context.perform(_MASKED_HEADER, "kernels::nonzero", context.outputs[0], tensor)
