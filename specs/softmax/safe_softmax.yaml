version: 1
operators:
  - op: _safe_softmax
    doc: The softmax along dim, but 0 in a row that is all minus infinity, as attention masks leave.
    dtypes: floating
    promote: value_or(dtype, self.dtype)
    compose: masked_fill(softmax(self, dim, dtype), all(self == -inf, dim, True), 0)
    aten: [_safe_softmax.default]
    samples:
      - {self: [3, 37], dim: 1}
      - {self: {values: [[-inf, -inf], [-inf, 1]]}, dim: -1}
      - {self: [], dim: 0}
      - {self: [3, 0], dim: 1}
      - {self: [3, 4], dim: 2}
