version: 1
operators:
  - op: view
    doc: The same elements in another shape, without copying. One size may be -1.
    let:
      shape: infer_shape(size, self.numel)
      strides: view_strides(self, shape)
    check:
      strides is not None:
        self of shape {self.shape} and strides {self.strides} has no view of shape {shape}
    view:
      shape: shape
      strides: value_or(strides, [])
    aten: [view.default]
    samples:
      - {self: [2, 3, 4], size: [6, -1]}
      - {self: {shape: [4, 6], stride: [16, 1]}, size: [2, 2, 3, 2]}
      - {self: {shape: [4, 6], stride: [16, 1]}, size: [24]}
      - {self: [1, 1], size: []}
      - {self: [0, 4], size: [2, 0, 3]}
      - {self: [0, 4], size: [0, -1]}
      - {self: [2, 3], size: [4]}

  - op: permute
    doc: A view whose axis k is axis dims[k] of self.
    let:
      order: wrap_axes(dims, self.rank)
    check:
      len(dims) == self.rank: dims {dims} must list each axis of self {self.shape}
    view:
      shape: self.shape[d] for d in order
      strides: self.strides[d] for d in order
    aten: [permute.default]
    samples:
      - {self: [2, 3, 4], dims: [2, 0, -2]}
      - {self: [], dims: []}
      - {self: [2, 3], dims: [0, 0]}
      - {self: [2, 3], dims: [0]}

  - op: slice
    doc: A view of every step-th element along dim, from start up to end, as Python slices a list.
    let:
      axis: wrap_axis(dim, self.rank)
      length: self.shape[axis]
      first: slice_bound(value_or(start, 0), length)
      last: max(first, slice_bound(value_or(end, length), length))
    check:
      self.rank > 0: cannot slice a tensor with no dimensions
      step > 0: step must be positive, not {step}
    view:
      shape: replaced(self.shape, axis, ceil_divide(last - first, step))
      strides: replaced(self.strides, axis, self.strides[axis] * step)
      offset: self.offset + first * self.strides[axis]
    aten: [slice.Tensor]
    samples:
      - {self: [2, 7, 3], dim: 1, start: 1, end: -1, step: 2}
      - {self: [5, 2]}
      - {self: [5], start: -99, end: 99, step: 3}
      - {self: [5], start: 4, end: 2}
      - {self: [5], step: 0}
      - {self: []}

  - op: expand
    doc: A view that repeats self along its axes of size 1 and new leading axes. -1 keeps a size.
    let:
      added: len(size) - self.rank
      shape:
        self.shape[d - added] if d >= added and size[d] == -1 else size[d]
        for d in range(len(size))
      kept: self.strides[d] if self.shape[d] == shape[added + d] else 0 for d in range(self.rank)
      # A new axis that repeats nothing steps over the whole tensor, as unsqueeze's does.
      whole: shape[added] * kept[0] if self.rank > 0 else 0
      leading: whole if product(shape[d:added]) == 1 else 0 for d in range(added)
    check:
      added >= 0: size {size} has fewer axes than self {self.shape}
      broadcasts_to(self.shape, shape) and all(n >= 0 for n in shape):
        cannot expand self {self.shape} to size {size}
    view:
      shape: shape
      strides: leading + kept
    aten:
      expand.default: {ignore: [implicit]}
    samples:
      - {self: [3, 1], size: [2, -1, 4]}
      - {self: [3, 2], size: [1, 1, 3, 2]}
      - {self: [], size: [2, 0]}
      - {self: [3], size: [4]}
      - {self: [3], size: [-1, 3]}
      - {self: [2, 3], size: [3]}
