version: 1
operators:
  - op: alias
    doc: Another view of exactly the same elements.
    view: {of: self}
    aten: [alias.default]
    samples:
      - {self: {shape: [2, 3], stride: [1, 4]}}
      - {self: []}

  - op: as_strided
    doc: >
      Any view of self's storage. storage_offset counts from the storage's start, and is by default
      that of self.
    view:
      shape: size
      strides: stride
      offset: value_or(storage_offset, self.offset)
    aten: [as_strided.default]
    samples:
      - {self: [12], size: [3, 2], stride: [2, 3], storage_offset: 1}
      - {self: [3, 4], size: [2, 2], stride: [0, 1]}
      - {self: [4], size: [], stride: []}
      - {self: [4], size: [0, 2], stride: [9, 9]}
      - {self: [4], size: [2], stride: [1, 1]}
      - {self: [4], size: [2], stride: [-1], storage_offset: 2}
      - {self: [4], size: [2], stride: [1], storage_offset: -1}
      - {self: [4], size: [2], stride: [1000000]}

  - op: transpose
    doc: A view with two axes swapped.
    let:
      first: wrap_axis(dim0, self.rank)
      second: wrap_axis(dim1, self.rank)
      order: second if d == first else first if d == second else d for d in range(self.rank)
    view:
      shape: self.shape[d] for d in order
      strides: self.strides[d] for d in order
    aten: [transpose.int]
    samples:
      - {self: [2, 3, 4], dim0: 0, dim1: -1}
      - {self: [2, 3], dim0: 1, dim1: 1}
      - {self: [], dim0: 0, dim1: -1}
      - {self: [2, 3], dim0: 0, dim1: 2}

  - op: squeeze
    doc: A view without the axes of size 1, or without those of them that dim names.
    let:
      named: wrap_axes(dim, self.rank)
      kept: d for d in range(self.rank) if self.shape[d] != 1 or d not in named
    view:
      shape: self.shape[d] for d in kept
      strides: self.strides[d] for d in kept
    aten:
      squeeze.default: {dim: range(self.rank)}
      squeeze.dim: {dim: "[dim]"}
      squeeze.dims:
    samples:
      - {self: [1, 3, 1, 2]}
      - {self: [1, 3, 1, 2], dim: -2}
      - {self: [1, 3, 1, 2], dim: [0, 1]}
      - {self: [1, 3], dim: 1}
      - {self: [], dim: 0}
      - {self: [1, 3], dim: 2}
      - {self: [1, 3], dim: []}
      - {self: [1, 3], dim: [0, -2]}

  - op: unsqueeze
    doc: A view with a new axis of size 1 at dim.
    let:
      axis: wrap_axis(dim, self.rank + 1)
      stride: self.shape[axis] * self.strides[axis] if axis < self.rank else 1
    view:
      shape: inserted(self.shape, axis, 1)
      strides: inserted(self.strides, axis, stride)
    aten: [unsqueeze.default]
    samples:
      - {self: [2, 3], dim: 1}
      - {self: {shape: [2, 3], stride: [1, 4]}, dim: -1}
      - {self: [0, 3], dim: 0}
      - {self: [], dim: 0}
      - {self: [2, 3], dim: 3}
