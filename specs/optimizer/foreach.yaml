version: 1
operators:
  - op: foreach_add_
    doc: Adds alpha times each of other to the tensor of self at its place in the list.
    signature: foreach_add_(Tensor(a!)[] self, Tensor[] other, *, float alpha=1) -> Tensor(a!)[]
    dtypes: floating
    update:
      writes:
        self: self + alpha * other
    samples:
      - {self: [[2, 3], [2051]], other: [[2, 3], [2051]]}
    examples:
      - {self: [[1, -2], [3]], other: [[1, 1], [4]], alpha: 0.5,
         expect: [[1.5, -1.5], [5]]}

  - op: foreach_shift_
    doc: Adds a number to each tensor of a list. There is one number for all, or one for each.
    signature: foreach_shift_(Tensor(a!)[] self, float[] by) -> Tensor(a!)[]
    dtypes: floating
    update:
      scalars: [by]
      writes:
        self: self + by
    samples:
      - {self: [[2, 3], [2051]], by: [0.75]}
    examples:
      - {self: [[1, -2], [3]], by: [1, -2],
         expect: [[2, -1], [1]]}

  - op: foreach_mul_
    doc: Multiplies each tensor of a list by a number. There is one for all, or one for each.
    signature: foreach_mul_(Tensor(a!)[] self, float[] by) -> Tensor(a!)[]
    dtypes: floating
    update:
      scalars: [by]
      writes:
        self: self * by
    samples:
      - {self: [[2, 3], [2051]], by: [0.75, -3]}
    examples:
      - {self: [[1, -2], [3]], by: [2],
         expect: [[2, -4], [6]]}

  - op: foreach_div_
    doc: Divides each tensor of a list by a number. There is one for all, or one for each.
    signature: foreach_div_(Tensor(a!)[] self, float[] by) -> Tensor(a!)[]
    dtypes: floating
    update:
      scalars: [by]
      writes:
        self: self / by
    samples:
      - {self: [[2, 3], [2051]], by: [0.75, -3]}
    examples:
      - {self: [[1, -2], [3]], by: [2, 4],
         expect: [[0.5, -1], [0.75]]}

  - op: foreach_lerp_
    doc: Moves each tensor of self towards that of end, by the share weight of their distance.
    signature: foreach_lerp_(Tensor(a!)[] self, Tensor[] end, float weight) -> Tensor(a!)[]
    dtypes: floating
    update:
      writes:
        self: self + weight * (end - self) if abs(weight) < 0.5 else end - (end - self) * (1 - weight)
    samples:
      - {self: [[2, 3], [2051]], end: [[2, 3], [2051]], weight: 0.75}
    examples:
      - {self: [[1, -2], [3]], end: [[5, 2], [-1]], weight: 0.25,
         expect: [[2, -1], [2]]}

  - op: foreach_addcmul_
    doc: Adds value times the product of two lists. There is one value for all, or one for each.
    signature: >
      foreach_addcmul_(Tensor(a!)[] self, Tensor[] first, Tensor[] second, float[] value)
      -> Tensor(a!)[]
    dtypes: floating
    update:
      scalars: [value]
      writes:
        self: self + value * (first * second)
    samples:
      - {self: [[2, 3], [2051]], first: [[2, 3], [2051]], second: [[2, 3], [2051]], value: [0.75]}
    examples:
      - {self: [[1, -2], [3]], first: [[1, 2], [3]], second: [[2, 2], [-1]], value: [0.5],
         expect: [[2, 0], [1.5]]}

  - op: foreach_addcdiv_
    doc: Adds value times the quotient of two lists. There is one value for all, or one for each.
    signature: >
      foreach_addcdiv_(Tensor(a!)[] self, Tensor[] first, Tensor[] second, float[] value)
      -> Tensor(a!)[]
    dtypes: floating
    update:
      scalars: [value]
      writes:
        self: self + value * (first / second)
    samples:
      - {self: [[2, 3], [2051]], first: [[2, 3], [2051]], value: [0.75, -3],
         second: [{shape: [2, 3], range: [1, 4]}, {shape: [2051], range: [1, 4]}]}
    examples:
      - {self: [[1, -2], [3]], first: [[1, 2], [3]], second: [[2, 4], [-1]], value: [2, 1],
         expect: [[2, -1], [0]]}
