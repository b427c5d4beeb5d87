version: 1
operators:
  - op: add
    doc: self + alpha * other
    dtypes: real
    check:
      working.is_floating or not alpha.is_floating:
        alpha must be an integer for {working}, not {alpha}
      working.is_bool or not alpha.is_bool: alpha can be a bool only for bool tensors, not {working}
      not alpha.is_complex: alpha must be real, not {alpha}
    expr: self + alpha * other
    aten: [add.Tensor, add.Scalar]
    phi:
      add:
        self: x
        other: y
        with:
          check:
            phi_promotes(self, other): x is {self.dtype} and y is {other.dtype}; cast one of them

  - op: sub
    doc: self - alpha * other
    dtypes: [integer, floating]
    let:
      minus_alpha: -alpha  # it is this that must fit the dtype
    check:
      not (self.dtype.is_bool or other.dtype.is_bool): cannot subtract with a bool operand
      working.is_floating or not alpha.is_floating:
        alpha must be an integer for {working}, not {alpha}
      alpha.is_integer or alpha.is_floating: alpha must be an integer or a float, not {alpha}
    expr: self + minus_alpha * other
    aten: [sub.Tensor, sub.Scalar]

  - op: mul
    doc: self * other
    dtypes: real
    expr: self * other
    aten: [mul.Tensor, mul.Scalar]
