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
