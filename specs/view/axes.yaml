version: 1
operators:
  - op: alias
    doc: Another view of exactly the same elements.
    view: {of: self}
    aten: [alias.default]
    phi:
      share_data:
        self: x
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
    phi:
      squeeze:
        self: x
        dim: axis + range(x.rank if len(axis) == 0 else 0)
        with:
          let:
            named: wrap_axis(d, self.rank) for d in dim
            kept: d for d in range(self.rank) if self.shape[d] != 1 or d not in named
        samples:
          - {x: [1, 3, 1, 2]}
          - {x: [1, 3, 1, 2], axis: [1, -2]}
          - {x: [1, 1, 2], axis: [0, 0, -3]}
          - {x: [1, 0], axis: [0, 1]}
          - {x: [], axis: [-1]}
          - {x: [1]}
          - {x: [1, 3], axis: [2]}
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

  - op: unsqueeze_axes
    doc: A view with new axes of size 1. Each of axis counts those inserted before it.
    let:
      shape: inserted_each(x.shape, axis, 1)
    view:
      shape: shape
      strides: value_or(view_strides(x, shape), [])
    phi: [unsqueeze]
    samples:
      - {x: [2, 3], axis: [1, 0, 3]}
      - {x: [2, 3], axis: [-2, -4, 2]}
      - {x: [2, 3], axis: [-1, -1]}
      - {x: [2, 3]}
      - {x: [0, 3], axis: [1]}
      - {x: [], axis: [0, 1]}
      - {x: [2, 3], axis: [3, 1]}
      - {x: [2, 3], axis: [-4]}
