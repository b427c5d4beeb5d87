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
_PICKS = ("slices", "elements", "per_axis", "last_axes", "mask")
_COMBINATIONS = ("sum", "prod", "mean", "max", "min")


class _Picking(Skeleton):
    def _kind(self) -> str:
        """Which of the ways to pick the entry uses."""
        given = [key for key in _PICKS if self.fields.get(key)]
        if len(given) != 1:
            raise self.node.error(
                f"`{self.key}` needs one way to pick", f"give exactly one of {', '.join(_PICKS)}"
            )
        for key in ("axis", "wrap", "shard_start"):
            if (node := self.fields.get(key)) and given[0] not in ("slices", "elements"):
                raise node.error(f"'{key}' means nothing with '{given[0]}'", "remove it")
        return given[0]

    def _picks(self, context: Context) -> Expr:
        kind = self._kind()
        if kind in ("per_axis", "last_axes"):
            source = parse(self.fields.require(kind, "name the list of indices"))
            indices = lower_host(source, context.scope, ir.OPTIONAL_TENSORS)
            name = ir.text(ast.unparse(source.tree))
            return ir.Call(ir.VOID, f"kernels::Picks::{kind}", (name, indices))
        index = context.operand(self.fields, kind)
        axis = context.option(self.fields, "axis", ir.INT, types.literal(0), "dim")
        wraps = self._given(context, wrap=ir.BOOL).values()
        return ir.Call(ir.VOID, f"kernels::Picks::{kind}", (index, axis, *wraps))

    def _given(self, context: Context, **targets: ir.Type) -> dict[str, Expr]:
        """The values of those of these keys that the entry has."""
        return {
            key: ir.implicit(lower_host(parse(node), context.scope, target))
            for key, target in targets.items()
            if (node := self.fields.get(key))
        }


class Gather(_Picking):
    key = name = "gather"
    keys = (*_PICKS, "axis", "wrap", "of", "skip", "shard_start")

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        out, table = context.outputs[0], context.operand(self.fields, "of")
        if self._kind() == "mask":
            self.fields.check_keys(("mask", "of"), context.diagnostics)
            mask = context.operand(self.fields, "mask")
            context.perform(_MASKED_HEADER, "kernels::gather_masked", out, table, mask)
        else:
            arguments = [out, table, self._picks(context)]
            if rules := self._given(context, skip=ir.INT.optional, shard_start=ir.INT.optional):
                arguments.append(ir.braces(**rules))
            context.perform("kernels/indexing/gather.h", "kernels::gather", *arguments)


class Scatter(_Picking):
    key = name = "scatter"
    keys = (
        *("values", *_PICKS, "axis", "wrap", "into", "region", "shape", "dtype"),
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
        function, target = self._table(context)
        picks, values = self._picks(context), self._values(context, ir.OPERAND)
        rules = self._rules(context)
        context.perform(_SCATTER_HEADER, f"kernels::{function}", out, *target, picks, values, rules)

    def _table(self, context: Context) -> tuple[str, list[Expr]]:
        """The function to call, and its arguments that say what is written to."""
        if shape := self.fields.get("shape"):
            for key in ("into", "region"):
                if node := self.fields.get(key):
                    raise node.error(f"`scatter` takes either '{key}' or 'shape'", "remove one")
            return "scatter_into_zeros", [lower_host(parse(shape), context.scope, ir.INTS)]
        if dtype := self.fields.get("dtype"):
            raise dtype.error("'dtype' is only for 'shape'", "remove it")
        into = context.operand(self.fields, "into")
        if region := self.fields.get("region"):
            whole = ir.Name(ir.TENSOR, "whole")
            view = lower_host(parse(region), context.scope.with_values({"whole": whole}), ir.TENSOR)
            return "scatter_into_region", [into, ir.Lambda(ir.TENSOR, whole, view)]
        return "scatter", [into]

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
            ("dtype", "dtype", ir.DTYPE.optional),
        ):
            node = self.fields.get(key)
            if key == "combine" and isinstance(node, nodes.Text) and node.text in _COMBINATIONS:
                rules[field] = ir.text(node.text)
            elif node:
                rules[field] = ir.implicit(lower_host(parse(node), context.scope, target))
        return ir.braces(**rules)


class Nonzero(Skeleton):
    key = name = "nonzero"
    keys = ("of", "rows")

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "of"))

    def lower(self, context: Context) -> None:
        arguments = [context.outputs[0], context.operand(self.fields, "of")]
        if rows := self.fields.get("rows"):
            arguments.append(ir.implicit(lower_host(parse(rows), context.scope, ir.INT.optional)))
        context.perform(_MASKED_HEADER, "kernels::nonzero", *arguments)
