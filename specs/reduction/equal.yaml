version: 1
operators:
  - op: equal
    doc: Whether two tensors have one shape and equal elements, after promotion. A host read.
    dtypes: real
    check:
      self.device == other.device: self is on {self.device} but other is on {other.device}
    compose: self.shape == other.shape and int(item(all(self == other))) == 1
    aten: [equal.default]
    samples:
      - {self: {values: [[1, 0], [1, 1]]}, other: {values: [[1, 0], [1, 1]]}}
      - {self: {values: [1, 2, 3]}, other: {values: [1, 2, 4]}}
      - {self: {values: [1, 2]}, other: {values: [1, 2], dtype: f64}}
      - {self: {values: [1, 1]}, other: {values: [1]}}
      - {self: {values: [nan, 1]}, other: {values: [nan, 1]}}
      - {self: [0, 2], other: [0, 2]}

  - op: equal_all
    doc: Whether two tensors have one shape and equal elements, as a bool tensor.
    dtypes: real
    check:
      x.device == y.device: x is on {x.device} but y is on {y.device}
    compose: all(x == y) if x.shape == y.shape else new_zeros(x, [], dtype=bool)
    phi: {equal_all: {promotion: none}}
    samples:
      - {x: {values: [[1, 0], [1, 1]]}, y: {values: [[1, 0], [1, 1]]}}
      - {x: {values: [1, 2, 3]}, y: {values: [1, 2, 4]}}
      - {x: {values: [1, 2]}, y: {values: [1, 2], dtype: f64}}
      - {x: {values: [1, 1]}, y: {values: [1]}}
      - {x: {values: [nan, 1]}, y: {values: [nan, 1]}}
      - {x: {values: [1.0e-9], dtype: f32}, y: {values: [0], dtype: f32}}
      - {x: [0, 2], y: [0, 2]}

  - op: all_within
    doc: >
      Whether each element of x equals that of y, or differs from it by a finite amount of at most
      atol + rtol * |y|, as a bool tensor.
    dtypes: real
    check:
      x.shape == y.shape: x has shape {x.shape} but y has shape {y.shape}
    switch: rtol >= 0 and atol >= 0
    cases:
      true:
        compose: all(isclose(x, y, float(rtol), float(atol), equal_nan))
      false:
        compose:
          wide: to(y, f64)
          is_near: le(abs(x - wide) - abs(wide) * rtol, atol)
          out: all(logical_or(is_near, isclose(x, y, 0.0, 0.0, equal_nan)))
    phi: {allclose: {promotion: none}}
    samples:
      - {x: [2, 3], y: [2, 3], atol: 20.0}
      - {x: {values: [1, 2]}, y: {values: [1, 3]}, rtol: 0.5}
      - {x: {values: [1, 3]}, y: {values: [1, 2]}, rtol: 0.4}
      - {x: {values: [1, 9]}, y: {values: [1, 8]}, rtol: 0.5, atol: -1.0}
      - {x: {values: [2, 9]}, y: {values: [1, 8]}, rtol: 0.5, atol: -1.0}
      - {x: {values: [1, nan, inf]}, y: {values: [1, nan, inf]}, equal_nan: true}
      - {x: {values: [1, nan]}, y: {values: [1, nan]}}
      - {x: {values: [1]}, y: {values: [inf]}}
      - {x: [0], y: [0]}
      - {x: [2, 3], y: [3]}
