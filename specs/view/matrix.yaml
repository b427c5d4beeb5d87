version: 1
operators:
  - op: t
    doc: The transpose of a matrix, as a view. A vector or a number stays as it is.
    check:
      self.rank <= 2: self must have at most 2 axes, but has the shape {self.shape}
    view:
      shape: reversed(self.shape)
      strides: reversed(self.strides)
    aten: [t.default]
    samples:
      - {self: [2, 3]}
      - {self: {shape: [2, 3], stride: [1, 4]}}
      - {self: [4]}
      - {self: []}
      - {self: [2, 3, 4]}
