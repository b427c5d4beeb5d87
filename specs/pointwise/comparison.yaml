version: 1
operators:
  - op: eq
    doc: Whether self equals other, once both are cast to their common dtype.
    dtypes: real
    numbers: rounded
    expr: self == other
    aten: [eq.Tensor, eq.Scalar]
    phi:
      equal:
        self: x
        other: y
        promotion: arithmetic
        with:
          expr: self == other or (abs(self - other) < 1e-15 if working.is_floating else False)

  - op: where
    doc: self where condition holds, and other elsewhere.
    dtypes: real
    masks: [condition]
    casting: exact
    expr: where(condition, self, other)
    aten: [where.self, where.Scalar]
    phi:
      where:
        self: x
        other: y
        promotion: {floating: [x, y]}
        with:
          check:
            condition.dtype.is_bool: condition must be bool, not {condition.dtype}
            x.shape == condition.shape and y.shape == condition.shape:
              condition, x and y must have one shape, not {condition.shape}, {x.shape} and {y.shape}
