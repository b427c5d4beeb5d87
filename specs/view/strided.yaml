version: 1
operators:
  - op: slice_axes
    doc: >
      A view from starts up to ends along each of axes, without the axes of decrease_axis, which
      must be left with one element. Where infer_flags holds -1, that is the one at the start.
    let:
      single:
        k for k in range(min(len(axes), len(infer_flags)))
        if infer_flags[k] == -1 and axes[k] in decrease_axis
      stops:
        ends[k] if k not in single else int(highest(i64)) if starts[k] == -1 else starts[k] + 1
        for k in range(len(ends))
      part: sliced(input, axes, starts, stops, filled(len(axes), 1))
      kept: d for d in range(input.rank) if d not in decrease_axis
    check:
      len(starts) == len(axes) == len(ends):
        starts {starts} and ends {ends} must each have one number for each of axes {axes}
      all(0 <= d < part.rank and part.shape[d] == 1 for d in decrease_axis):
        decrease_axis {decrease_axis} must name axes of size 1 of the slice {part.shape}
    view:
      shape: part.shape[d] for d in kept
      strides: part.strides[d] for d in kept
      offset: part.offset
    phi: [slice]
    samples:
      - {input: [4, 3, 5], axes: [0, -1], starts: [1, -4], ends: [99, -1], infer_flags: [1, 1],
         decrease_axis: []}
      - {input: [4, 3], axes: [1], starts: [-1], ends: [3], infer_flags: [], decrease_axis: [1]}
      - {input: [4, 3], axes: [0, 1], starts: [2, 1], ends: [3, 2], infer_flags: [1, 1],
         decrease_axis: [1, 0]}
      - {input: [4], axes: [0], starts: [1], ends: [3], infer_flags: [-1], decrease_axis: [0]}
      - {input: [4], axes: [0, 0], starts: [1, 1], ends: [4, 3], infer_flags: [], decrease_axis: []}
      - {input: [4], axes: [0], starts: [3], ends: [1], infer_flags: [], decrease_axis: []}
      - {input: [4], axes: [0], starts: [-9], ends: [-7], infer_flags: [], decrease_axis: []}
      - {input: [], axes: [], starts: [], ends: [], infer_flags: [], decrease_axis: []}
      - {input: [4], axes: [0], starts: [1], ends: [3], infer_flags: [], decrease_axis: [0]}
      - {input: [4], axes: [1], starts: [0], ends: [1], infer_flags: [], decrease_axis: []}
      - {input: [4], axes: [0], starts: [0, 0], ends: [1], infer_flags: [], decrease_axis: []}

  - op: strided_slice
    doc: >
      Python's slice along each of axes: a view, or a copy if a negative stride reverses several
      elements.
    let:
      part: sliced(x, axes, starts, ends, strides)
      flipped: d for d in backward_axes(axes, strides, x.rank) if part.shape[d] > 1
    check:
      all(0 <= d < x.rank for d in axes): axes {axes} are out of range for x {x.shape}
    compose: part if len(flipped) == 0 else flip(part, flipped)
    phi:
      strided_slice: {view_of: {out: x}}
    samples:
      - {x: [5, 2, 7], axes: [0, 2], starts: [1, -99], ends: [99, -1], strides: [2, 3]}
      - {x: [5, 6], axes: [1, 0], starts: [5, 1], ends: [0, 4], strides: [-2, 1]}
      - {x: [6], axes: [0], starts: [-1], ends: [-7], strides: [-1]}
      - {x: [6], axes: [0], starts: [99], ends: [-99], strides: [-4]}
      - {x: [6], axes: [0], starts: [4], ends: [-1], strides: [-1]}
      - {x: [6], axes: [0], starts: [-7], ends: [-99], strides: [-1]}
      - {x: [6], axes: [0, 0], starts: [5, 1], ends: [0, 4], strides: [-1, 2]}
      - {x: [6], axes: [0], starts: [4], ends: [1], strides: [1]}
      - {x: [], axes: [], starts: [], ends: [], strides: []}
      - {x: [6], axes: [0], starts: [1], ends: [4], strides: [0]}
      - {x: [6], axes: [-1], starts: [1], ends: [4], strides: [1]}

  - op: storage_view
    doc: >
      Any view of a tensor's storage. offset counts bytes from the storage's start, and stride
      elements. A negative stride gives a copy.
    let:
      width: element_size(dtype)
      flipped: d for d in range(len(dims)) if stride[d] < 0 and dims[d] > 1 and 0 not in dims
      first: offset // width + sum(stride[d] * (dims[d] - 1) for d in flipped)
      part: as_strided(input, dims, [abs(step) for step in stride], first, dtype)
    check:
      len(dims) == len(stride): dims {dims} and stride {stride} must be equally long
      offset >= 0 and offset % width == 0:
        offset {offset} counts bytes, so it must be a multiple of {width} that is not negative
    compose: part if len(flipped) == 0 else flip(part, flipped)
    phi:
      as_strided:
        dtype: input.dtype
        view_of: {out: input}
        samples:
          - {input: [24], dims: [3, 2], stride: [2, 3], offset: 16}
          - {input: [3, 4], dims: [2, 2], stride: [0, 1]}
          - {input: [12], dims: [2, 3], stride: [1, -2], offset: 16}
          - {input: [4]}
          - {input: [4], dims: [0, 2], stride: [9, 9]}
          - {input: [4], dims: [2], stride: [1], offset: -4}
          - {input: [4], dims: [-1], stride: [1]}
      set:
        input: source
        dtype: x.dtype
        view_of: {out: source}
        samples:
          - {x: [2], source: [24], dims: [3, 2], stride: [2, 3], offset: 16}
          - {x: [0], source: [3, 4], dims: [4, 3], stride: [1, 4]}
          - {x: {shape: [2], dtype: i16}, source: [4], dims: [3], stride: [1], offset: 2}
          - {x: [2], source: [4]}
          - {x: [2], source: [0], dims: [0], stride: [1]}
