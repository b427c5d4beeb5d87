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
    phi:
      reshape:
        self: x
        view_of: {out: x}
        with:
          # A 0 copies the size of that axis, unless there are no elements. Then it is a size, and
          # a -1 beside it takes what is left of the sizes that are not 0.
          let:
            copied:
              self.shape[d] if shape[d] == 0 and self.numel > 0 else shape[d]
              for d in range(len(shape))
            others: n for n in shape if n != 0
            held: n for n in self.shape if n != 0
            is_open: self.numel == 0 and 0 in shape and -1 in shape
            rest: product(held) // -product(others) if is_open else -1
            sizes: infer_shape([rest if n == -1 else n for n in copied], self.numel)
            has_view: view_strides(self, sizes) is not None
          check:
            self.numel == 0 or 0 not in shape[self.rank:]:
              a 0 in shape {shape} has no axis of x {self.shape} to copy
            len([n for n in shape if n == -1]) <= 1: shape {shape} may have only one -1
            not is_open or len(shape) - len(others) == self.rank - len(held):
              the -1 of shape {shape} could be any size, since x {self.shape} has no elements
            not is_open or product(held) % product(others) == 0:
              shape {shape} does not divide the sizes of x {self.shape}
        samples:
          - {x: [2, 3, 4], shape: [0, -1, 2]}
          - {x: [2, 3], shape: [1, 0, 2]}
          - {x: [1], shape: []}
          - {x: [], shape: [-1]}
          - {x: [2, 0], shape: [0, 5]}
          - {x: [0, 3], shape: [5, -1]}
          - {x: [0, 3, 4], shape: [2, 0, -1]}
          - {x: [0, 3, 4], shape: [0, 5, -1]}
          - {x: [0, 3, 4], shape: [0, 0, -1]}
          - {x: [2, 3], shape: [0, 0, 0]}
          - {x: [2, 3], shape: [-1, -1]}
          - {x: [2, 3], shape: [4]}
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
    phi:
      flatten: {self: x, start_dim: start_axis, end_dim: stop_axis, view_of: {out: x}}
    samples:
      - {self: [2, 3, 4]}
      - {self: [2, 3, 4, 5], start_dim: 1, end_dim: -2}
      - {self: {shape: [4, 6], stride: [1, 4]}}
      - {self: {shape: [4, 6], stride: [1, 4]}, start_dim: 1}
      - {self: [2, 0, 3], start_dim: 1}
      - {self: []}
      - {self: [2, 3], start_dim: 1, end_dim: 0}
