version: 1
operators:
  - op: rsub
    doc: other - alpha * self
    dtypes: [integer, floating]
    compose: sub(other, self, alpha=alpha)
    aten: [rsub.Tensor, rsub.Scalar]

  - op: addcmul
    doc: self + value * tensor1 * tensor2
    dtypes: [integer, floating]
    expr: self + value * tensor1 * tensor2
    aten: [addcmul.default]

  - op: addcdiv
    doc: self + value * tensor1 / tensor2
    dtypes: floating
    check:
      tensor1.dtype.is_floating or tensor2.dtype.is_floating:
        tensor1 or tensor2 must be floating, not {tensor1.dtype} and {tensor2.dtype}
    expr: self + value * (tensor1 / tensor2)
    aten: [addcdiv.default]

  - op: lerp
    doc: self + weight * (end - self), which is exactly end for a weight of 1.
    dtypes: floating
    check:
      end.dtype == self.dtype: end must be {self.dtype} like self, not {end.dtype}
      weight.dtype == self.dtype or weight.rank == 0:
        weight must be {self.dtype} like self, not {weight.dtype}
    expr:
      span: end - self
      blend: self + weight * span if abs(weight) < 0.5 else end - (1 - weight) * span
    aten:
      lerp.Tensor:
      lerp.Scalar:
        with: {promote: self.dtype}
    phi: {lerp: {self: x, end: y, promotion: {none: [x, y, weight]}}}
