version: 1
operators:
  - op: div
    doc: >
      self / other. Integers give f32, unless rounding_mode asks for a whole quotient: "trunc"
      rounds towards zero and "floor" down. An integer division by zero is an error.
    dtypes: [integer, floating]
    switch: rounding_mode
    cases:
      None:
        promote: floating
        dtypes: floating
        let:
          inverse: inverse_for(other, working)  # dividing costs a half kernel more than its loads
        expr: self * inverse if inverse != 0 else self / other
      trunc:
        # PyTorch rounds the quotient of two half tensors first, so that 3 / 0.3 gives 10.
        expr: >
          trunc_divide(self, other) if not working.is_floating
          else trunc(stored(self / other) if other.rank > 0 else self / other)
      floor:
        expr: self // other
    aten: [div.Tensor, div.Scalar, div.Tensor_mode, div.Scalar_mode]
