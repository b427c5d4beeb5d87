version: 1
operators:
  - op: relu
    signature: relu(Tensor self) -> Tensor
    dtypes: f32
    tuned: false
    expr: max(self, 2)
