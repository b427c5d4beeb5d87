# By page: the rest of the entry, for each sample that shows only some of its keys.
docs/specs.md:
  - signature: f(Tensor self, Tensor other, str? rounding_mode=None) -> Tensor
  - signature: f(Tensor self, Tensor other) -> (Tensor quotient, Tensor rest)
    dtypes: real
  - signature: f(Tensor self, int[] flipped) -> Tensor
    samples: [{self: [2, 3], flipped: [0]}]
  - signature: f(Tensor self, int diagonal=0) -> Tensor
  - signature: f(Tensor self) -> Tensor
docs/testing.md:
  - signature: f(Tensor[] tensors, int dim=0) -> Tensor
    concatenate: tensors
  - signature: f(Tensor self, float slope) -> Tensor
    dtypes: floating
    expr: where(self < 0, self * slope, self)
docs/specs/creation.md:
  - signature: f(int n=2, int m=3) -> Tensor
    dtypes: real
docs/specs/indexing.md:
  - signature: f(Tensor weight, Tensor indices) -> Tensor
  - signature: f(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
    dtypes: real
docs/specs/layout.md:
  - signature: f(Tensor self, int axis=0, int length=8, int first=0, int step=2) -> Tensor
  - signature: f(Tensor self, int length=8, int size=2, int step=2) -> Tensor
  - signature: f(Tensor self, Tensor src, int dim=0, int index=0) -> Tensor
  - signature: f(Tensor self, int count=2, int width=2) -> Tensor
docs/specs/loss.md:
  - signature: f(Tensor x1, Tensor x2) -> Tensor
    dtypes: floating
docs/specs/row.md:
  - signature: >
      f(Tensor input, Tensor? weight, Tensor? bias, Tensor(a!)? running_mean, float momentum=0.1,
      float eps=1e-5) -> Tensor
    dtypes: floating
  - signature: f(Tensor input, bool[] output_mask) -> (Tensor, Tensor)
    dtypes: floating
    row: {mean: mean(input), grad_input: input - mean}
    samples: [{input: [2, 3], output_mask: [true]}]
docs/specs/warp.md:
  - signature: f(Tensor self, Tensor grid) -> Tensor
