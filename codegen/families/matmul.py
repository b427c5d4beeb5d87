"""`gemm:` multiplies matrices, and may scale the product and add a tensor to it.

`einsum:` contracts any number of tensors by an equation.
"""

from __future__ import annotations

import ast

from codegen.expression import ir
from codegen.expression.ir import Expr, Type
from codegen.expression.syntax import parse
from codegen.families.skeleton import Context, Skeleton, dtype_of
from codegen.nodes import Text

_ONE = ir.Literal(ir.INT, 1)


class Gemm(Skeleton):
    key = name = "gemm"
    keys = ("right", "left", "transpose_right", "addend", "alpha", "beta")

    @property
    def can_write_in_place(self) -> bool:
        addend = self.fields.get("addend")
        return isinstance(addend, Text) and addend.text == "self"

    def common_dtype(self, context: Context) -> Expr:
        return dtype_of(context.operand(self.fields, "left"))

    def lower(self, context: Context) -> None:
        self.fields.require("right", "name the second factor, as in `gemm: mat2`")
        factors = [context.operand(self.fields, side) for side in ("left", "right")]
        rules: dict[str, Expr] = {}
        if self.fields.get("transpose_right"):
            flag = context.option(self.fields, "transpose_right", ir.BOOL, ir.FALSE)
            rules["transposes_right"] = flag
        if addend := context.source(self.fields, "addend", ""):
            rules["addend"] = ir.implicit(context.optional(self.fields, "addend", ir.TENSOR))
            rules["addend_name"] = ir.text(ast.unparse(addend.tree))
        for name in ("alpha", "beta"):
            if context.source(self.fields, name, name):
                rules[name] = ir.implicit(context.option(self.fields, name, ir.SCALAR, _ONE, name))
        call = (*context.outputs, *factors, ir.braces(**rules))
        context.perform("kernels/matmul/multiply.h", "kernels::multiply", *call)


class Einsum(Skeleton):
    key = name = "einsum"
    keys = ("equation", "tensors")
    writes_outputs = False

    @property
    def is_hand_written(self) -> bool:
        """An entry that writes its equation out says what it computes."""
        equation = self.fields.get("equation")
        return equation is not None and isinstance(parse(equation).tree, ast.Name)

    def common_dtype(self, context: Context) -> Expr:
        return ir.Call(ir.DTYPE, "host::result_dtype", (self._tensors(context),))

    def lower(self, context: Context) -> None:
        self.fields.require("equation", "give it as in `einsum: \"'ij,jk->ik'\"`")
        equation = context.option(self.fields, "equation", ir.STRING, ir.NOTHING)
        summation = ir.Name(Type("summation", "kernels::Summation"), "summation")
        terms = ir.Member(ir.TENSOR, summation, "terms")
        axes = ir.Member(ir.INTS, summation, "axes")
        pair = ir.Name(Type("factor pair", "kernels::FactorPair"), "factors")
        factors = [ir.Member(ir.TENSOR, pair, side) for side in ("left", "right")]
        total = context.scope.call_operator(
            "sum", [terms, axes, ir.TRUE], {"dtype": dtype_of(terms)}
        )
        product = context.scope.call_operator("mul", factors, {})
        if total is None or product is None:
            raise self.node.error("`einsum` needs the operators `sum` and `mul`", "build them too")
        steps = ir.braces(
            sum=ir.Lambda(ir.TENSOR, summation, total), multiply=ir.Lambda(ir.TENSOR, pair, product)
        )
        call = (context.outputs[0], self._tensors(context), equation, steps)
        context.perform("kernels/matmul/einsum.h", "kernels::einsum", *call)

    def _tensors(self, context: Context) -> Expr:
        first = context.first_argument(ir.TENSORS)
        if context.source(self.fields, "tensors", first) is None:
            raise self.fields.error("'tensors' is missing", "list them, as in `tensors: '[x, y]'`")
        return context.option(self.fields, "tensors", ir.TENSORS, ir.NOTHING, first)
