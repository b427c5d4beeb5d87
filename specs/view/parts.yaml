version: 1
operators:
  - op: select
    doc: A view of position index along dim, without that axis.
    let:
      axis: wrap_axis(dim, self.rank)
      length: self.shape[axis]
    check:
      self.rank > 0: cannot select from a tensor with no dimensions
      -length <= index < length: index {index} is out of range for dim {dim} of shape {self.shape}
    view:
      shape: removed(self.shape, axis)
      strides: removed(self.strides, axis)
      offset: self.offset + index % length * self.strides[axis]
    aten: [select.int]
    phi:
      index_select_strided:
        self: x
        dim: axis
        samples:
          - {x: [2, 3, 4], index: 2, axis: 1}
          - {x: [2, 3], index: 0, axis: -1}
          - {x: [5], index: 3}
          - {x: [2, 3], index: 0, axis: 2}
          - {x: [], index: 0}
    samples:
      - {self: [2, 3, 4], dim: 1, index: 2}
      - {self: [5], dim: 0, index: -2}
      - {self: [5], dim: 0, index: 5}
      - {self: [0, 2], dim: 0, index: 0}
      - {self: [], dim: 0, index: 0}

  - op: narrow
    doc: A view of length positions along dim, from start.
    let:
      axis: wrap_axis(dim, self.rank)
      size: self.shape[axis]
      first: slice_bound(start, size)
    check:
      self.rank > 0: cannot narrow a tensor with no dimensions
      -size <= start <= size and 0 <= length <= size - first:
        start {start} and length {length} are out of range for dim {dim} of shape {self.shape}
    view:
      shape: replaced(self.shape, axis, length)
      offset: self.offset + first * self.strides[axis]
    aten: [narrow.default]
    samples:
      - {self: [2, 5, 3], dim: 1, start: 1, length: 3}
      - {self: [5], dim: 0, start: -2, length: 2}
      - {self: [5], dim: 0, start: 5, length: 0}
      - {self: [5], dim: 0, start: 3, length: 3}
      - {self: [5], dim: 0, start: -6, length: 1}
      - {self: [5], dim: 0, start: 1, length: -1}
      - {self: [], dim: 0, start: 0, length: 0}

  - op: diagonal
    doc: >
      A view whose last axis replaces dim1 and dim2, and runs along their diagonal. A positive
      offset is above the main one.
    let:
      axes: wrap_axes([dim1, dim2], self.rank)
      others: d for d in range(self.rank) if d not in axes
      rows: self.shape[axes[0]] + min(offset, 0)
      columns: self.shape[axes[1]] - max(offset, 0)
      length: max(min(rows, columns), 0)
      steps: self.strides[d] for d in axes
      skipped: 0 if length == 0 else offset * steps[1] if offset > 0 else -offset * steps[0]
    view:
      shape: "[self.shape[d] for d in others] + [length]"
      strides: "[self.strides[d] for d in others] + [sum(steps)]"
      offset: self.offset + skipped
    aten: [diagonal.default]
    phi:
      diagonal: {self: x, dim1: axis1, dim2: axis2}
    samples:
      - {self: [3, 4, 2]}
      - {self: [3, 2, 5], offset: 1, dim1: 0, dim2: -1}
      - {self: [3, 2, 5], offset: -3, dim1: 2, dim2: 0}
      - {self: [3, 4], offset: 4}
      - {self: [3, 4], dim1: 1, dim2: -1}
      - {self: [3]}

  - op: split_with_sizes
    doc: Views of consecutive pieces along dim, with these sizes.
    let:
      length: self.shape[wrap_axis(dim, self.rank)]
      starts: sums_before(split_sizes)
    check:
      self.rank > 0: cannot split a tensor with no dimensions
      all(0 <= size <= length for size in split_sizes) and sum(split_sizes) == length:
        split_sizes {split_sizes} do not divide dim {dim} of shape {self.shape}
    compose: narrow(self, dim, starts[k], split_sizes[k]) for k in range(len(split_sizes))
    aten: [split_with_sizes.default, split.default]
    samples:
      - {self: [2, 6], split_sizes: [1, 0, 3, 2], dim: 1}
      - {self: [0, 2], split_sizes: []}
      - {self: [5], split_sizes: [2, 2]}
      - {self: [5], split_sizes: [6, -1]}
      - {self: [], split_sizes: [1]}

  - op: split
    doc: Views of consecutive pieces of split_size along dim. The last may be smaller.
    let:
      length: self.shape[wrap_axis(dim, self.rank)]
      pieces: ceil_divide(length, split_size) if length > 0 else 1
    check:
      self.rank > 0: cannot split a tensor with no dimensions
      split_size > 0 or split_size == length == 0:
        split_size {split_size} cannot divide dim {dim} of shape {self.shape}
    compose:
      narrow(self, dim, k * split_size, min(split_size, length - k * split_size))
      for k in range(pieces)
    aten: [split.Tensor]
    samples:
      - {self: [2, 7], split_size: 3, dim: -1}
      - {self: [4, 2], split_size: 9}
      - {self: [0, 2], split_size: 0}
      - {self: [4], split_size: 0}
      - {self: [], split_size: 1}

  - op: chunk
    doc: Views of at most this many pieces along dim, all of one size but perhaps the last.
    let:
      length: self.shape[wrap_axis(dim, self.rank)]
      size: ceil_divide(length, chunks)
      pieces: ceil_divide(length, size) if length > 0 else chunks
    check:
      self.rank > 0: cannot split a tensor with no dimensions
      chunks > 0: chunks must be positive, not {chunks}
    compose: narrow(self, dim, k * size, min(size, length - k * size)) for k in range(pieces)
    aten: [chunk.default]
    samples:
      - {self: [2, 7], chunks: 3, dim: 1}
      - {self: [6], chunks: 4}
      - {self: [0, 2], chunks: 3}
      - {self: [4], chunks: 0}
      - {self: [], chunks: 1}

  - op: unbind
    doc: A view of each position along dim, without that axis.
    let:
      length: self.shape[wrap_axis(dim, self.rank)]
    check:
      self.rank > 0: cannot unbind a tensor with no dimensions
    compose: select(self, dim, k) for k in range(length)
    aten: [unbind.int]
    phi:
      unbind: {self: input, dim: axis, view_of: {out: input}}
    samples:
      - {self: [2, 3, 4], dim: 1}
      - {self: [3]}
      - {self: [0, 2]}
      - {self: [2], dim: 1}
      - {self: []}

  - op: split_sections
    doc: Views of consecutive pieces along axis, with these sizes. One may be -1, for the rest.
    let:
      length: x.shape[wrap_axis(axis, x.rank)]
      known: n for n in sections if n != -1
      sizes: length - sum(known) if n == -1 else n for n in sections
    check:
      x.rank > 0: cannot split a tensor with no dimensions
      len(sections) <= len(known) + 1: sections {sections} may have only one -1
      -1 not in sections or sum(known) < length or length == 0:
        sections {sections} leave nothing of axis {axis} of shape {x.shape} for the -1
    compose: split_with_sizes(x, sizes, axis)
    phi:
      split: {view_of: {out: x}}
    samples:
      - {x: [2, 6], sections: [1, -1, 2], axis: 1}
      - {x: [2, 6], sections: [2, 0, 4], axis: -1}
      - {x: [0, 2], sections: [-1], axis: 0}
      - {x: [6], sections: [6, -1], axis: 0}
      - {x: [6], sections: [-1, -1], axis: 0}
      - {x: [6], sections: [2, 2], axis: 0}
      - {x: [6], sections: [-2, 8], axis: 0}
      - {x: [], sections: [1], axis: 0}

  - op: split_evenly
    doc: Views of num equal pieces along axis.
    let:
      length: x.shape[wrap_axis(axis, x.rank)]
    check:
      x.rank > 0: cannot split a tensor with no dimensions
      num > 0 and length % num == 0: num {num} does not divide axis {axis} of shape {x.shape}
    compose: chunk(x, num, axis)
    phi:
      split_with_num: {view_of: {out: x}}
    samples:
      - {x: [2, 6], num: 3, axis: 1}
      - {x: [0, 2], num: 2, axis: 0}
      - {x: [6], num: 4, axis: 0}
      - {x: [6], num: 0, axis: 0}
      - {x: [], num: 1, axis: 0}

  - op: view_slice
    doc: A view of the positions from begin_idx up to end_idx along the first axis.
    check:
      input.rank > 0 and 0 <= begin_idx < end_idx <= input.shape[0]:
        begin_idx {begin_idx} and end_idx {end_idx} are no range of the first axis of {input.shape}
    view:
      shape: replaced(input.shape, 0, end_idx - begin_idx)
      offset: input.offset + begin_idx * input.strides[0]
    phi: [view_slice]
    samples:
      - {input: [4, 2], begin_idx: 1, end_idx: 3}
      - {input: [4, 0], begin_idx: 0, end_idx: 4}
      - {input: [4], begin_idx: 1, end_idx: 1}
      - {input: [4], begin_idx: -1, end_idx: 3}
      - {input: [4], begin_idx: 1, end_idx: 5}
      - {input: [], begin_idx: 0, end_idx: 1}

  - op: tensor_unfold
    doc: >
      A view of the windows of size that start step apart along axis. A new last axis runs over each
      window.
    let:
      along: wrap_axis(axis, input.rank)
      length: input.shape[along] if input.rank > 0 else 1
      inner: input.strides[along] if input.rank > 0 else 1
      windows: (length - size) // step + 1
    check:
      step > 0: step must be positive, not {step}
      0 <= size <= length: size {size} is out of range for axis {axis} of shape {input.shape}
    view:
      shape: "[windows if d == along else input.shape[d] for d in range(input.rank)] + [size]"
      strides: >-
        [input.strides[d] * (step if d == along and windows > 1 else 1) for d in range(input.rank)]
        + [inner]
    phi: [tensor_unfold]
    samples:
      - {input: [2, 7, 2], axis: 1, size: 3, step: 2}
      - {input: [5], axis: -1, size: 2, step: 9}
      - {input: [5], axis: 0, size: 0, step: 1}
      - {input: [], axis: 0, size: 1, step: 1}
      - {input: [5], axis: 0, size: 6, step: 1}
      - {input: [5], axis: 0, size: 2, step: 0}
      - {input: [5], axis: 1, size: 1, step: 1}
