version: 1
operators:
  - op: pow
    doc: self to the power of exponent. An integer to a negative power is truncated.
    dtypes: [integer, floating]
    numbers: rounded
    expr: self ** exponent
    aten:
      pow.Tensor_Tensor:
      pow.Scalar:
        with: {memory_format: contiguous}
    phi: {elementwise_pow: {self: x, exponent: y, promotion: arithmetic}}

  - op: pow_by_number
    doc: >
      self to the power of exponent, which for integers cannot be negative. The powers 0.5 and -0.5
      are sqrt and rsqrt, also of -0 and -inf.
    dtypes: real
    promote: result_dtype(self, exponent)
    numbers: rounded
    check:
      not (exponent.is_integer and exponent < 0) or self.dtype.is_floating:
        cannot raise {self.dtype} to the negative integer power {exponent}
    switch: method
    cases:
      product:  # the usual powers get a kernel without branches
        expr: self * where(exponent >= 2, self, 1) * where(exponent == 3, self, 1)
      general:
        expr: >
          self ** exponent if not working.is_floating
          else sqrt(self) if exponent == 0.5
          else rsqrt(self) if exponent == -0.5
          else 1 / self if exponent == -1
          else 1 / (self * self) if exponent == -2
          else self ** exponent
    aten:
      pow.Tensor_Scalar:
        method: ("product" if exponent == 1 or exponent == 2 or exponent == 3 else "general")
    phi:
      pow:
        self: x
        exponent: y if x.dtype.is_floating else cast_number(y, bool if x.dtype.is_bool else i64)
        method: ("product" if y == 1 or y == 2 or y == 3 else "general")
        samples: [{y: 2}, {y: 0}, {y: 3}, {y: -1}, {y: -2.0}, {y: -0.5}, {y: 2.5}]
      square:
        self: x
        exponent: True if x.dtype.is_bool else 2
        method: ("product")
        samples: [{}]
    samples:
      - {exponent: 2}
      - {exponent: 0}
      - {exponent: 1}
      - {exponent: 3}
      - {exponent: -1}
      - {exponent: -2.0}
      - {exponent: -0.5}
      - {exponent: 2.5}
