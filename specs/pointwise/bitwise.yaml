version: 1
operators:
  - op: bitwise_and
    doc: The bits that are set in both self and other.
    dtypes: [bool, integer]
    expr: self & other
    aten: [bitwise_and.Tensor, bitwise_and.Scalar]
    phi: {bitwise_and: {self: x, other: y, promotion: none}}

  - op: bitwise_or
    doc: The bits that are set in self or other.
    dtypes: [bool, integer]
    expr: self | other
    aten: [bitwise_or.Tensor, bitwise_or.Scalar]
    phi: {bitwise_or: {self: x, other: y, promotion: none}}

  - op: bitwise_xor
    doc: The bits that are set in exactly one of self and other.
    dtypes: [bool, integer]
    expr: self ^ other
    aten: [bitwise_xor.Tensor, bitwise_xor.Scalar]
    phi: {bitwise_xor: {self: x, other: y, promotion: none}}

  - op: bitwise_not
    doc: Flips every bit; a bool has only one.
    dtypes: [bool, integer]
    casting: exact
    let:
      every_bit: 1 if working.is_bool else -1
    expr: self ^ every_bit
    aten: [bitwise_not.default]
    phi: {bitwise_not: {self: x}}
