version: 1
operators:
  - op: relu
    doc: Has the name, and the functor's name, of a shipped operator, but another meaning.
    signature: relu(Tensor self) -> Tensor
    dtypes: f32
    expr: max(self, 1)
    examples: [{self: [-1, 3], expect: [1, 3]}]
