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
    phi:
      view_shape:
        self: input
        size: dims
        samples:
          - {input: [24], dims: [2, -1, 4]}
          - {input: [2, 3, 4], dims: [6, 4]}
          - {input: [0, 3], dims: [-1, 3]}
          - {input: [1]}
          - {input: [2, 3], dims: [0, 3]}
          - {input: [2, 3], dims: [4]}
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
    phi:
      transpose:
        self: x
        dims: perm
        samples:
          - {x: [2, 3, 4], perm: [2, 0, -2]}
          - {x: [0, 3], perm: [1, 0]}
          - {x: [], perm: []}
          - {x: [2, 3], perm: [0, 0]}
          - {x: [2, 3], perm: [0, 2]}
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
    phi:
      expand: {self: x, size: shape}
    samples:
      - {self: [3, 1], size: [2, -1, 4]}
      - {self: [3, 2], size: [1, 1, 3, 2]}
      - {self: [], size: [2, 0]}
      - {self: [3], size: [4]}
      - {self: [3], size: [-1, 3]}
      - {self: [2, 3], size: [3]}

  - op: expand_as
    doc: A view that repeats x to the shape of y, or without y to target_shape.
    let:
      shape: y.shape if y is not None else target_shape
    check:
      y is not None or len(target_shape) > 0: y or target_shape must be given
      all(n >= 0 for n in shape): target_shape {shape} must not be negative
    compose: expand(x, shape)
    phi:
      expand_as: {optional: [y], view_of: {out: x}}
    samples:
      - {x: [3, 1], y: [2, 3, 2]}
      - {x: [3], y: null, target_shape: [2, 3]}
      - {x: [3], y: [2, 3], target_shape: [1, 3]}
      - {x: [], y: [2, 0]}
      - {x: [], y: []}
      - {x: [3], y: null, target_shape: [2, -1]}
      - {x: [3], y: [2, 4]}

  - op: broadcast_tensors
    doc: A view of each tensor in the shape that they all broadcast to.
    let:
      rank: max([t.rank for t in input])
      # A 0 wins over a 1, as any other size does.
      shape:
        0 if any(t.rank >= rank - d and t.shape[d - rank] == 0 for t in input)
        else max([t.shape[d - rank] if t.rank >= rank - d else 1 for t in input])
        for d in range(rank)
    check:
      len(input) > 0: input must hold a tensor
      all(t.dtype == input[0].dtype for t in input): input must have one dtype
      all(broadcasts_to(t.shape, shape) for t in input):
        input does not broadcast to one shape, which would be {shape}
    compose: expand(t, shape) for t in input
    phi:
      broadcast_tensors: {view_of: {out: input}}
    samples:
      - {input: [[2, 1, 2], [3, 1], []]}
      - {input: [[2]]}
      - {input: [[], []]}
      - {input: [[0], [2, 1]]}
      - {input: [[2], [3]]}
      - {input: [[2], {shape: [2], dtype: i64}]}
