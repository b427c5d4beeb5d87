version: 1
operators:
  - op: eq
    doc: Whether self equals other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self == other
    aten: [eq.Tensor, eq.Scalar]

  - op: where
    doc: self where condition holds, and other elsewhere.
    dtypes: real
    masks: [condition]
    casting: exact
    expr: where(condition, self, other)
    aten: [where.self, where.Scalar]
