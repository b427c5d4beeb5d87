version: 1
operators:
  - op: isnan
    doc: Whether self is NaN.
    dtypes: real
    casting: exact
    expr: is_nan(self)
    aten: [isnan.default]
    phi: {isnan: {self: x}}

  - op: isinf
    doc: Whether self is inf or -inf.
    dtypes: real
    casting: exact
    expr: is_inf(self)
    aten: [isinf.default]
    phi: {isinf: {self: x}}
