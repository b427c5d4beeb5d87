version: 1
operators:
  - op: sin
    doc: The sine of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: sin(self)
    aten: [sin.default]

  - op: cos
    doc: The cosine of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: cos(self)
    aten: [cos.default]

  - op: tan
    doc: The tangent of an angle in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: tan(self)
    aten: [tan.default]

  - op: asin
    doc: The inverse sine, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: asin(self)
    aten: [asin.default]

  - op: acos
    doc: The inverse cosine, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: acos(self)
    aten: [acos.default]

  - op: atan
    doc: The inverse tangent, in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: atan(self)
    aten: [atan.default]

  - op: atan2
    doc: The angle of the point (other, self), in radians. Integers give f32.
    dtypes: floating
    promote: floating
    expr: atan2(self, other)
    aten: [atan2.default]
