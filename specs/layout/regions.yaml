version: 1
operators:
  - op: diag
    doc: >
      A copy of a matrix's diagonal; or from a vector, a matrix with that on a diagonal and
      padding_value elsewhere. A positive offset is above the main diagonal.
    check:
      x.rank <= 2: x must have at most 2 axes, not {x.shape}
    switch: x.rank == 2
    cases:
      false:
        overwrite:
          shape: filled(2, x.numel + abs(offset))
          fill: cast_number(padding_value, x.dtype)
          region: diagonal(whole, offset)
          from: view(x, [x.numel])
      true:
        copy: {from: "diagonal(x, offset)", memory_format: contiguous}
    phi: [diag]
    samples:
      - {x: [3], offset: 1, padding_value: 7}
      - {x: [67], offset: -3}
      - {x: [3, 5], offset: 1}
      - {x: [5, 3], offset: -3}
      - {x: [2, 3], offset: 5}
      - {x: [], offset: 1, padding_value: 3}
      - {x: [0], offset: 1, padding_value: 3}
      - {x: [2, 2, 2]}

  - op: diag_embed
    doc: Zeros, with the last axis of input on a diagonal of the new axes dim1 and dim2.
    let:
      axes: wrap_axes([dim1, dim2], input.rank + 1)
      in_order: "[min(axes[0], axes[1]), max(axes)]"
    check:
      input.rank > 0: input must have an axis
    overwrite:
      shape: inserted_each(input.shape[:-1], in_order, input.shape[-1] + abs(offset))
      region: diagonal(whole, offset, dim1, dim2)
      from: input
    phi: [diag_embed]
    samples:
      - {input: [2, 3]}
      - {input: [2, 3, 2], offset: -1, dim1: 0, dim2: 2}
      - {input: [2, 3], offset: 2, dim1: -1, dim2: 0}
      - {input: [0], offset: 1}
      - {input: [2], dim1: 0, dim2: -2}
      - {input: [2], dim1: 0, dim2: 2}
      - {input: []}

  - op: fill_diagonal_tensor
    doc: A copy of x with y on a diagonal of dim1 and dim2. The last axis of y runs along that.
    let:
      shape: diagonal(x, offset, dim1, dim2).shape
      elements: reshape(y, shape)
    check:
      y.dtype == x.dtype and y.device == x.device:
        y is {y.dtype} on {y.device} but x is {x.dtype} on {x.device}
      y.shape[-1:] == shape[-1:] and y.numel == product(shape):
        y has shape {y.shape} but the diagonal has {shape}
    overwrite:
      region: diagonal(whole, offset, dim1, dim2)
      from: elements
      memory_format: contiguous
    phi: [fill_diagonal_tensor]
    samples:
      - {x: [3, 4, 2], y: [2, 3]}
      - {x: [3, 2, 5], y: [2, 2], offset: 3, dim1: 0, dim2: 2}
      - {x: [2, 3], y: [1, 2], offset: -1, dim1: 1, dim2: 0}
      - {x: [2, 3], y: [1]}
      - {x: [2, 2, 3], y: [4], dim2: 2}

  - op: set_slice
    doc: >
      A copy of x with values, broadcast, in Python's slice along each of axes. To them the slice
      lacks decrease_axes, and has an axis of size 1 before each of none_axes.
    let:
      part: sliced(x, axes, starts, ends, steps)
      kept: d for d in range(x.rank) if d not in decrease_axes
      added: k + len([d for d in kept if d < none_axes[k]]) for k in range(len(none_axes))
      seen: inserted_each([part.shape[d] for d in kept], added, 1)
      target: filled(values.rank - len(seen), 1) + seen
      spread: values if values.rank == 0 else view(expand(values, target), part.shape)
      flipped:
        d for d in backward_axes(axes, steps, x.rank)
        if values.rank > 0 and part.shape[d] > 1 and spread.strides[d] != 0
      elements: spread if len(flipped) == 0 else flip(spread, flipped)
    check:
      values.dtype == x.dtype: values is {values.dtype} but x is {x.dtype}
      values.device == x.device or values.rank == 0 and values.device == cpu_device():
        values is on {values.device} but x is on {x.device}
      all(0 <= d < x.rank and part.shape[d] == 1 for d in decrease_axes):
        decrease_axes {decrease_axes} must name axes of size 1 of the slice {part.shape}
      broadcasts_to(values.shape, target):
        values of shape {values.shape} do not broadcast to the slice {seen}
    overwrite:
      region: sliced(whole, axes, starts, ends, steps)
      from: elements
      broadcast: true
      memory_format: contiguous
    phi: [set_value_with_tensor]
    samples:
      - {x: [3, 5, 2], values: [2, 1], starts: [1], ends: [9], steps: [2], axes: [1],
         decrease_axes: [], none_axes: []}
      - {x: [5, 6], values: [2, 3], starts: [4, -1], ends: [0, -7], steps: [-2, -2], axes: [0, 1],
         decrease_axes: [], none_axes: []}
      - {x: [2, 3], values: [2], starts: [1], ends: [2], steps: [1], axes: [1], decrease_axes: [1],
         none_axes: []}
      - {x: [2, 3], values: [2, 1, 3, 1], starts: [], ends: [], steps: [], axes: [],
         decrease_axes: [], none_axes: [1, 2]}
      - {x: [2, 3], values: [3, 1], starts: [0], ends: [1], steps: [1], axes: [0],
         decrease_axes: [0], none_axes: [2]}
      - {x: [6], values: [1, 1, 1], starts: [4], ends: [1], steps: [-1], axes: [0],
         decrease_axes: [], none_axes: []}
      - {x: [6], values: [], starts: [4], ends: [1], steps: [1], axes: [0], decrease_axes: [],
         none_axes: []}
      - {x: [2, 3], values: [2, 1], starts: [1], ends: [2], steps: [1], axes: [1],
         decrease_axes: [1], none_axes: []}
      - {x: [6], values: [1], starts: [1], ends: [4], steps: [0], axes: [0], decrease_axes: [],
         none_axes: []}

  - op: set_slice_to_numbers
    doc: As set_value_with_tensor, with the values and their shape as lists.
    let:
      # One number goes to the kernel as an argument.
      is_single: len(values) == 1 and product(shape) == 1
      elements:
        from_values(values, [] if is_single else shape, x.dtype,
        cpu_device() if is_single else x.device)
    compose:
      phi.set_value_with_tensor(x, elements, starts, ends, steps, axes, decrease_axes, none_axes)
    phi: [set_value]
    samples:
      - {x: [3, 5], starts: [1], ends: [9], steps: [2], axes: [1], decrease_axes: [], none_axes: [],
         shape: [1], values: [7]}
      - {x: [2, 6], starts: [4], ends: [0], steps: [-2], axes: [1], decrease_axes: [],
         none_axes: [], shape: [2, 2], values: [1.5, 2, 3, -4]}
      - {x: [2, 3], starts: [1], ends: [2], steps: [1], axes: [1], decrease_axes: [1],
         none_axes: [1], shape: [2, 1], values: [8, 9]}
      - {x: [], starts: [], ends: [], steps: [], axes: [], decrease_axes: [], none_axes: [],
         shape: [1], values: [9]}
      - {x: [2, 3], starts: [1], ends: [2], steps: [1], axes: [1], decrease_axes: [], none_axes: [],
         shape: [2], values: [8, 9]}
