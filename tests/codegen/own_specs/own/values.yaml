version: 1
operators:
  - op: either
    signature: either(Tensor(a) self, Tensor? other=None, Generator? generator=None) -> Tensor(a)
    compose: value_or(other, self) if generator is None else self

  - op: twice
    signature: twice(Tensor(a -> *) self) -> Tensor(a)[]
    compose: "[self, self]"

  - op: gaps
    signature: gaps(Tensor?[] tensors) -> int
    compose: sum([1 if each is None else 0 for each in tensors])

  - op: no_gaps
    signature: no_gaps(Tensor[] tensors) -> bool
    compose: gaps(tensors) == 0

  - op: sizes
    signature: sizes(Tensor self) -> int[]
    compose: self.shape
