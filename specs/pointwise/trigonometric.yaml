version: 1
operators:
  - op: sin
    doc: The sine of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: sin(self)
    aten: [sin.default]
    phi: {sin: {self: x}}

  - op: cos
    doc: The cosine of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: cos(self)
    aten: [cos.default]
    phi: {cos: {self: x}}

  - op: tan
    doc: The tangent of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: tan(self)
    aten: [tan.default]
    phi: {tan: {self: x}}

  - op: asin
    doc: The inverse sine, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: asin(self)
    aten: [asin.default]
    phi: {asin: {self: x}}

  - op: acos
    doc: The inverse cosine, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: acos(self)
    aten: [acos.default]
    phi: {acos: {self: x}}

  - op: atan
    doc: The inverse tangent, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: atan(self)
    aten: [atan.default]
    phi: {atan: {self: x}}

  - op: atan2
    doc: The angle of the point (other, self), in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: atan2(self, other)
    aten: [atan2.default]
    phi:
      atan2:
        self: x
        other: y
        promotion: arithmetic
        with:
          promote: common if common.is_floating else f64
          check:
            x.dtype == y.dtype or (x.dtype.is_floating and y.dtype.is_floating):
              x is {x.dtype} and y is {y.dtype}; cast one of them
            x.rank == y.rank: x and y must have one rank, not shapes {x.shape} and {y.shape}
