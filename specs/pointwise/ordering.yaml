version: 1
operators:
  - op: ne
    doc: Whether self != other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self != other
    aten: [ne.Tensor, ne.Scalar]
    phi:
      not_equal:
        self: x
        other: y
        promotion: arithmetic
        with:
          expr: self != other and not (abs(self - other) < 1e-15 if working.is_floating else False)

  - op: lt
    doc: Whether self < other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self < other
    aten: [lt.Tensor, lt.Scalar]
    phi: {less_than: {self: x, other: y, promotion: arithmetic}}

  - op: le
    doc: Whether self <= other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self <= other
    aten: [le.Tensor, le.Scalar]
    phi: {less_equal: {self: x, other: y, promotion: arithmetic}}

  - op: gt
    doc: Whether self > other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self > other
    aten: [gt.Tensor, gt.Scalar]
    phi: {greater_than: {self: x, other: y, promotion: arithmetic}}

  - op: ge
    doc: Whether self >= other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self >= other
    aten: [ge.Tensor, ge.Scalar]
    phi: {greater_equal: {self: x, other: y, promotion: arithmetic}}
