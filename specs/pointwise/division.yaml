version: 1
operators:
  - op: div
    doc: >
      self / other. Integers give f32, unless rounding_mode asks for a whole quotient: "trunc"
      rounds towards zero and "floor" down. An integer division by zero is an error.
    dtypes: [integer, floating]
    switch: rounding_mode
    cases:
      None: {promote: floating, dtypes: floating, expr: self / other}
      trunc:
        expr: trunc_divide(self, other)
      floor:
        expr: self // other
    aten: [div.Tensor, div.Scalar, div.Tensor_mode, div.Scalar_mode]
