version: 1
operators:
  - op: logical_and
    doc: Whether both self and other are non-zero.
    dtypes: real
    numbers: rounded
    expr: self and other
    aten: [logical_and.default]
    phi: {logical_and: {self: x, other: y, promotion: floating}}

  - op: logical_or
    doc: Whether self or other is non-zero.
    dtypes: real
    numbers: rounded
    expr: self or other
    aten: [logical_or.default]
    phi: {logical_or: {self: x, other: y, promotion: floating}}

  - op: logical_xor
    doc: Whether exactly one of self and other is non-zero.
    dtypes: real
    numbers: rounded
    expr: (self != 0) != (other != 0)
    aten: [logical_xor.default]
    phi: {logical_xor: {self: x, other: y, promotion: floating}}

  - op: logical_not
    doc: Whether self is zero.
    dtypes: real
    expr: self == 0
    aten: [logical_not.default]
    phi: {logical_not: {self: x}}
