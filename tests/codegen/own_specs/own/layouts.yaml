version: 1
operators:
  - op: rolled
    signature: rolled(Tensor self, int[1] shifts, int[1] dims) -> Tensor
    let:
      axes: wrap_axis(dim, self.rank) for dim in dims
    check:
      len(shifts) == len(dims): shifts {shifts} and dims {dims} must be equally long
    index:
      axes: d in axes
      source: (i - sum(shifts[k] for k in range(len(axes)) if axes[k] == d)) % max(n, 1)

  - op: lower
    signature: lower(Tensor self, int diagonal=0) -> Tensor
    index:
      at: [row, column]
      keep: column - row <= diagonal

  - op: windows
    signature: windows(Tensor self, int width, Scalar edge=-1) -> Tensor
    index:
      at: [start, k]
      shape: ["self.shape[-1]", width]
      source: start + k
      fill: edge

  - op: every_other
    signature:
      every_other(Tensor self, Tensor spare) -> Tensor: {ignore: spare}
    index: {size: n // 2, source: 2 * i}

  - op: pair
    signature: pair(Tensor first, Tensor second) -> Tensor
    dtypes: floating
    concatenate: {tensors: [first, second], new_axis: true}

  - op: swapped
    signature: swapped(Tensor(a) self) -> Tensor(a)
    compose: permute(self, reversed(range(self.rank)))

  - op: sevens
    signature: sevens(Tensor self, int? rows=None) -> Tensor
    create:
      shape: ([rows] if rows is not None and rows > 0 else []) + self.shape
      fill: 7
