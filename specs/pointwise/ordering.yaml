version: 1
operators:
  - op: ne
    doc: Whether self != other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self != other
    aten: [ne.Tensor, ne.Scalar]

  - op: lt
    doc: Whether self < other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self < other
    aten: [lt.Tensor, lt.Scalar]

  - op: le
    doc: Whether self <= other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self <= other
    aten: [le.Tensor, le.Scalar]

  - op: gt
    doc: Whether self > other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self > other
    aten: [gt.Tensor, gt.Scalar]

  - op: ge
    doc: Whether self >= other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self >= other
    aten: [ge.Tensor, ge.Scalar]
