version: 1
operators:
  - op: grid_sample
    doc: >
      Samples images or volumes at the points of grid, whose coordinates run from -1 to 1. mode is
      bilinear or nearest, and padding_mode zeros, border or reflection.
    dtypes: floating
    let:
      outside: 0 if padding_mode == 'zeros' else 1 if padding_mode == 'border' else 2
      is_nearest: mode == 'nearest'
    check:
      is_nearest or mode == 'bilinear': mode must be bilinear or nearest, not {mode}
      outside < 2 or padding_mode == 'reflection':
        padding_mode must be zeros, border or reflection, not {padding_mode}
      4 <= x.rank <= 5 and grid.rank == x.rank:
        x {x.shape} and grid {grid.shape} must both have 4 or 5 axes
      grid.shape[0] == x.shape[0] and grid.shape[-1] == x.rank - 2 and grid.dtype == x.dtype:
        grid, {grid.dtype} {grid.shape}, does not fit x, {x.dtype} {x.shape}
    compose:
      new_full(x, x.shape[:2] + grid.shape[1:-1], 0) if x.numel == 0
      else sample_volumes(x, grid, is_nearest, outside, align_corners) if x.rank == 5
      else grid_sampler_2d(x, grid, 1 if is_nearest else 0, outside, align_corners)
    phi: [grid_sample]
    samples:
      - {x: [2, 3, 4, 5], grid: {shape: [2, 3, 2, 2], range: [-1.3, 1.3]}}
      - {x: [1, 2, 4, 5], grid: {shape: [1, 3, 3, 2], range: [-3, 3]}, mode: nearest,
         padding_mode: reflection, align_corners: false}
      - {x: [1, 2, 4, 5], grid: {shape: [1, 3, 3, 2], range: [-2, 2]}, padding_mode: border}
      - {x: [2, 2, 3, 4, 5], grid: {shape: [2, 2, 3, 2, 3], range: [-1.3, 1.3]}}
      - {x: [1, 2, 3, 4, 5], grid: {shape: [1, 2, 3, 2, 3], range: [-3, 3]},
         padding_mode: reflection, align_corners: false}
      - {x: [1, 2, 3, 4, 5], grid: {shape: [1, 2, 3, 2, 3], range: [-2, 2]}, mode: nearest,
         padding_mode: border}
      - {x: [1, 2, 0, 3], grid: [1, 2, 2, 2]}
      - {x: [1, 2, 3, 3], grid: [1, 2, 2, 3]}
      - {x: [1, 2, 3, 3], grid: [1, 2, 2, 2], mode: bicubic}

  - op: affine_grid
    doc: >
      The grid for grid_sample that a batch of affine maps [N, 2, 3] or [N, 3, 4] gives. Of
      output_shape, [N, C, ...], only the sizes after the first two matter.
    dtypes: floating
    let:
      sizes: output_shape[2:]
      axes: len(sizes)
      wide: promote_types(input.dtype, f32)
      # For each column of the maps, [N, 1..., axes].
      columns:
        view(select(to(input, wide), 2, k), input.shape[:1] + filled(axes, 1) + [axes])
        for k in range(axes + 1)
      # For x, y and z, the pixels' centres along their own axis.
      centres:
        view(linspace(
          -(1 if align_corners and sizes[-1 - k] > 1 else 1 - 1 / max(sizes[-1 - k], 1)),
          1 if align_corners and sizes[-1 - k] > 1 else 1 - 1 / max(sizes[-1 - k], 1),
          sizes[-1 - k], dtype=wide, device=input.device), [sizes[-1 - k]] + filled(k + 1, 1))
        for k in range(axes)
    check:
      2 <= axes <= 3 and all(n >= 0 for n in sizes):
        output_shape must be 4 or 5 sizes, not {output_shape}
      input.shape[1:] == [axes, axes + 1]:
        input must be a batch of {axes} x {axes + 1} matrices, not {input.shape}
    compose:
      planes: addcmul(columns[3], columns[2], centres[2]) if axes == 3 else columns[2]
      rows: addcmul(planes, columns[1], centres[1])
      output: contiguous(to(addcmul(rows, columns[0], centres[0]), input.dtype))
    phi: [affine_grid]
    samples:
      - {input: [2, 2, 3], output_shape: [2, 1, 3, 4]}
      - {input: [2, 3, 4], output_shape: [2, 1, 2, 3, 2]}
      - {input: [1, 3, 4], output_shape: [1, 1, 1, 2, 3], align_corners: false}
      - {input: [1, 2, 3], output_shape: [1, 1, 1, 3]}
      - {input: [1, 2, 3], output_shape: [1, 1, 0, 3]}
      - {input: [1, 2, 2], output_shape: [1, 1, 2, 3]}
      - {input: [1, 2, 3]}
