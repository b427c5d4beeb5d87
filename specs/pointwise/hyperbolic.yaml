version: 1
operators:
  - op: sinh
    doc: The hyperbolic sine. Integers give f32.
    dtypes: floating
    promote: floating
    expr: sinh(self)
    aten: [sinh.default]
    phi: {sinh: {self: x}}

  - op: cosh
    doc: The hyperbolic cosine. Integers give f32.
    dtypes: floating
    promote: floating
    expr: cosh(self)
    aten: [cosh.default]
    phi: {cosh: {self: x}}

  - op: asinh
    doc: The inverse hyperbolic sine. Integers give f32.
    dtypes: floating
    promote: floating
    expr: asinh(self)
    aten: [asinh.default]
    phi: {asinh: {self: x}}

  - op: acosh
    doc: The inverse hyperbolic cosine. Integers give f32.
    dtypes: floating
    promote: floating
    expr: acosh(self)
    aten: [acosh.default]
    phi: {acosh: {self: x}}

  - op: atanh
    doc: The inverse hyperbolic tangent. Integers give f32.
    dtypes: floating
    promote: floating
    expr: atanh(self)
    aten: [atanh.default]
    phi: {atanh: {self: x}}
