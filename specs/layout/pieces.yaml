version: 1
operators:
  - op: crop
    doc: A copy of the box of this shape that starts at offsets. A size of -1 takes the rest.
    let:
      room: x.shape[d] - offsets[d] for d in range(x.rank)
      ends: x.shape[d] if shape[d] == -1 else offsets[d] + shape[d] for d in range(x.rank)
      box: sliced(x, range(x.rank), offsets, ends, filled(x.rank, 1))
    check:
      len(shape) == len(offsets) == x.rank > 0:
        shape {shape} and offsets {offsets} must each have one number for each axis of x {x.shape}
      all(0 <= offsets[d] <= x.shape[d] for d in range(x.rank)):
        offsets {offsets} are out of range for x {x.shape}
      all(-1 <= shape[d] <= room[d] for d in range(x.rank)):
        shape {shape} at offsets {offsets} does not fit in x {x.shape}
    copy: {from: box, memory_format: contiguous}
    phi: [crop]
    samples:
      - {x: [3, 4, 5], shape: [1, -1, 2], offsets: [1, 1, 0]}
      - {x: [9, 67], shape: [5, 33], offsets: [2, 31]}
      - {x: [3, 4], shape: [0, -1], offsets: [1, 4]}
      - {x: [3, 4], shape: [3, 2], offsets: [1, 1]}
      - {x: [3, 4], shape: [1, 2], offsets: [-1, 1]}
      - {x: [3, 4], shape: [-2, 2], offsets: [1, 1]}
      - {x: [3, 4], shape: [2, 2]}

  - op: frame
    doc: >
      Copies the frames of frame_length that start hop_length apart: to [..., frame length, frames]
      for axis -1, and to [frames, frame length, ...] for axis 0.
    let:
      windows: phi.tensor_unfold(x, axis, frame_length, hop_length)
      frames: permute(windows, inserted(range(x.rank), 1 if axis == 0 else x.rank - 1, x.rank))
    check:
      axis == 0 or axis == -1: axis must be 0 or -1, not {axis}
      hop_length > 0: hop_length must be positive, not {hop_length}
      x.rank > 0 and 0 <= frame_length <= x.shape[axis]:
        frame_length {frame_length} is out of range for axis {axis} of x {x.shape}
    copy: {from: frames, memory_format: contiguous}
    phi: [frame]
    samples:
      - {x: [2, 7], frame_length: 2, hop_length: 2}
      - {x: [7, 2, 3], frame_length: 3, hop_length: 2, axis: 0}
      - {x: [7], frame_length: 3, hop_length: 1, axis: 0}
      - {x: [400], frame_length: 64, hop_length: 16}
      - {x: [5], frame_length: 6, hop_length: 1}
      - {x: [5], frame_length: 2, hop_length: 0}
      - {x: [2, 5], frame_length: 2, hop_length: 1, axis: 1}

  - op: unstack
    doc: A copy of each of the num positions along axis, without that axis.
    let:
      along: wrap_axis(axis, x.rank)
      order: "[along] + removed(range(x.rank), along)"
    check:
      x.rank > 0 and num == x.shape[along]: num {num} is not the size of axis {axis} of x {x.shape}
    compose: unbind(clone(permute(x, order), memory_format=contiguous), 0)
    phi: [unstack]
    samples:
      - {x: [2, 3, 4], axis: 1, num: 3}
      - {x: [3], axis: -1, num: 3}
      - {x: [0, 2]}
      - {x: [2, 3], num: 3}
      - {x: [2, 3], axis: 2, num: 2}

  - op: meshgrid
    doc: For each vector, a grid with one axis per vector, which holds its elements along its own.
    let:
      shape: t.numel for t in inputs
      axes: range(len(inputs))
    check:
      len(inputs) > 0 and all(t.rank <= 1 for t in inputs):
        inputs must hold vectors or 0-dim tensors
      all(t.dtype == inputs[0].dtype for t in inputs): inputs must have one dtype
    compose:
      clone(expand(view(inputs[k], [shape[k] if d == k else 1 for d in axes]), shape),
      memory_format=contiguous) for k in axes
    phi: [meshgrid]
    samples:
      - {inputs: [[2], [3], [2]]}
      - {inputs: [[], [2]]}
      - {inputs: [[3]]}
      - {inputs: [[0], [2]]}
      - {inputs: [[2, 1], [2]]}
      - {inputs: [[2], {shape: [2], dtype: i64}]}

  - op: repeat_interleave
    doc: Repeats each position along axis. A positive output_size must be the new size.
    let:
      along: wrap_axis(axis, x.rank)
      size: product([x.shape[along], repeats])
      copies:
        as_strided(x, inserted(x.shape, along + 1, repeats), inserted(x.strides, along + 1, 0),
        x.offset)
    check:
      x.rank > 0: a tensor with no dimensions has no axis {axis}
      repeats > 0: repeats must be positive, not {repeats}
      output_size <= 0 or output_size == size:
        output_size is {output_size} but the repeats give {size}
    copy: {from: copies, memory_format: contiguous, reshape: "replaced(x.shape, along, size)"}
    phi: [repeat_interleave]
    samples:
      - {x: [2, 3, 2], repeats: 3, axis: 1}
      - {x: [5, 67], repeats: 2, axis: -1, output_size: 134}
      - {x: [5, 64], repeats: 2, axis: 0}
      - {x: [2], repeats: 0, axis: 0}
      - {x: [2], repeats: 2, axis: 1}
