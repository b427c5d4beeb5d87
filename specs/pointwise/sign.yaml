version: 1
operators:
  - op: abs
    doc: The absolute value.
    dtypes: real
    casting: exact
    expr: abs(self)
    aten: [abs.default]

  - op: neg
    doc: The negation.
    dtypes: [integer, floating]
    casting: exact
    expr: -self
    aten: [neg.default]

  - op: sign
    doc: 1 for a positive element, -1 for a negative one, and otherwise 0, also for NaN.
    dtypes: real
    casting: exact
    expr: sign(self)
    aten: [sign.default, sgn.default]
    phi:
      sign:
        self: x
        with:
          expr: self if is_nan(self) else sign(self)
