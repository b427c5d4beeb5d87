version: 1
operators:
  - op: both
    signature: both(Tensor self) -> (Tensor own, Tensor shipped)
    dtypes: f32
    compose:
      own: relu(self) * 2
      shipped: ops.relu(self)
    examples: [{self: [-1, 3], expect: [[2, 6], [0, 3]]}]
