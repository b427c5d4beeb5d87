version: 1
operators:
  - op: div
    doc: self / other. Integers give f32.
    dtypes: floating
    promote: floating
    switch: method
    cases:
      exact: {expr: self / other}
      by_inverse:  # dividing costs a half-precision kernel more than its loads do
        dtypes: [f16, bf16]
        operands: [self, other]  # other still takes part in promotion
        let:
          inverse: divisor_inverse(self, other)
        expr: self * inverse
    aten:
      div.Tensor:
        method: ("by_inverse" if divisor_inverse(self, other) != 0 else "exact")
      div.Scalar:
        method: ("by_inverse" if divisor_inverse(self, other) != 0 else "exact")
    phi:
      divide:
        self: x
        other: y
        method: ("by_inverse" if divisor_inverse(x, y) != 0 else "exact")
        promotion: arithmetic

  - op: div_with_rounding
    doc: >
      self / other as a whole quotient: rounding_mode "trunc" rounds towards zero and "floor" down.
      None is the plain division. An integer division by zero is an error.
    dtypes: [integer, floating]
    switch: rounding_mode
    cases:
      floor:
        expr: self // other
      trunc:
        # PyTorch rounds the quotient of two half tensors first, so that 3 / 0.3 gives 10.
        let:
          rounds_first: other.rank > 0
        expr: >
          trunc_divide(self, other) if not working.is_floating
          else trunc(stored(self / other) if rounds_first else self / other)
      None: {dtypes: real, compose: self / other}
    aten: [div.Tensor_mode, div.Scalar_mode]
    phi:
      trunc_divide:
        self: x
        other: y
        rounding_mode: ("trunc")
        promotion: arithmetic
        with:
          let: {rounds_first: False}
        samples:
          - {}
          - {x: {values: [3], dtype: f16}, y: {values: [0.3], dtype: f16}}
