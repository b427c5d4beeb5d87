version: 1
operators:
  - op: sqrt
    doc: The square root. Integers give f32.
    dtypes: floating
    promote: floating
    expr: sqrt(self)
    aten: [sqrt.default]
    phi: {sqrt: {self: x}}

  - op: rsqrt
    doc: 1 / sqrt(self). Integers give f32.
    dtypes: floating
    promote: floating
    expr: rsqrt(self)
    aten: [rsqrt.default]
    phi: {rsqrt: {self: x}}

  - op: reciprocal
    doc: 1 / self. Integers give f32.
    dtypes: floating
    promote: floating
    expr: 1 / self
    aten: [reciprocal.default]
    phi: {reciprocal: {self: x}}
