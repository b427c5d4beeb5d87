version: 1
operators:
  - op: exp
    doc: e to the power of self. Integers give f32.
    dtypes: floating
    promote: floating
    expr: exp(self)
    aten: [exp.default]
    phi: {exp: {self: x}}

  - op: expm1
    doc: exp(self) - 1, accurate near 0. Integers give f32.
    dtypes: floating
    promote: floating
    expr: expm1(self)
    aten: [expm1.default]
    phi: {expm1: {self: x}}

  - op: log
    doc: The natural logarithm. Integers give f32.
    dtypes: floating
    promote: floating
    expr: log(self)
    aten: [log.default]
    phi: {log: {self: x}}

  - op: log2
    doc: The logarithm to base 2. Integers give f32.
    dtypes: floating
    promote: floating
    expr: log2(self)
    aten: [log2.default]
    phi: {log2: {self: x}}

  - op: log10
    doc: The logarithm to base 10. Integers give f32.
    dtypes: floating
    promote: floating
    expr: log10(self)
    aten: [log10.default]
    phi: {log10: {self: x}}

  - op: log1p
    doc: log(1 + self), accurate near 0. Integers give f32.
    dtypes: floating
    promote: floating
    expr: log1p(self)
    aten: [log1p.default]
    phi: {log1p: {self: x}}

  - op: erf
    doc: The error function. Integers give f32.
    dtypes: floating
    promote: floating
    expr: erf(self)
    aten: [erf.default]
    phi: {erf: {self: x}}
