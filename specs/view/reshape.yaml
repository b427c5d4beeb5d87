version: 1
operators:
  - op: unsafe_view
    doc: The same as view. The result shares memory with self, although the signature hides that.
    compose: view(self, size)
    aten: [_unsafe_view.default]
    samples:
      - {self: [2, 3, 4], size: [2, 3, 2, -1]}
      - {self: {shape: [4, 6], stride: [16, 1]}, size: [24]}
      - {self: [1], size: []}

  - op: contiguous
    doc: self if it is dense in memory_format, and otherwise such a copy of it.
    let:
      wanted: contiguous if memory_format == preserve else memory_format
      is_ready: is_contiguous(self, wanted)
    check:
      is_ready or memory_format != preserve: memory_format cannot be preserve
    compose: self if is_ready else clone(self, memory_format=wanted)
    aten: [contiguous.default]
    samples:
      - {self: [2, 8, 3, 3]}
      - {self: {shape: [4, 6], stride: [1, 4]}}
      - {self: {shape: [4, 1], stride: [1, 9]}}
      - {self: {shape: [4, 6], stride: [1, 4]}, memory_format: preserve}
      - {self: [4, 6], memory_format: channels_last}

  - op: reshape
    doc: >
      The same elements in another shape: a view if there is one, and otherwise a copy. One size may
      be -1.
    let:
      sizes: infer_shape(shape, self.numel)
      has_view: view_strides(self, sizes) is not None
    compose: view(self if has_view else clone(self, memory_format=contiguous), sizes)
    aten: [reshape.default]
    samples:
      - {self: [2, 3, 4], shape: [6, -1]}
      - {self: {shape: [4, 6], stride: [16, 1]}, shape: [2, 2, 3, 2]}
      - {self: {shape: [4, 6], stride: [1, 4]}, shape: [24]}
      - {self: [0, 4], shape: [2, 0]}
      - {self: [], shape: [1, 1]}
      - {self: [2, 3], shape: [4]}

  - op: flatten
    doc: Merges the axes from start_dim to end_dim, both included, as reshape does.
    let:
      first: wrap_axis(start_dim, self.rank)
      stop: wrap_axis(end_dim, self.rank) + 1
      sizes: self.shape[:first] + [product(self.shape[first:stop])] + self.shape[stop:]
    check:
      first < stop: start_dim {start_dim} comes after end_dim {end_dim}
    compose: self if sizes == self.shape else reshape(self, sizes)
    aten: [flatten.using_ints]
    samples:
      - {self: [2, 3, 4]}
      - {self: [2, 3, 4, 5], start_dim: 1, end_dim: -2}
      - {self: {shape: [4, 6], stride: [1, 4]}}
      - {self: {shape: [4, 6], stride: [1, 4]}, start_dim: 1}
      - {self: [2, 0, 3], start_dim: 1}
      - {self: []}
      - {self: [2, 3], start_dim: 1, end_dim: 0}
