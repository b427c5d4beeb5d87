version: 1
operators:
  - op: fractional_max_pool
    doc: >
      The largest element of each of output_size pseudo-random windows, and its i32 position in its
      plane. random_u shifts the windows; 0 draws it. A kernel_size of 0 keeps them from overlapping.
    dtypes: floating
    let:
      shift: random_u if random_u != 0 else float(item(rand([])))
    function:
      header: kernels/window/fractional.h
      call: fractional_max_pool(x, output_size, kernel_size, shift)
    phi:
      fractional_max_pool2d:
        ignore: return_mask
        samples:
          - {x: [2, 3, 7, 10], output_size: [3, 4], random_u: 0.3}
          - {x: [1, 2, 9, 8], output_size: [4, 1], kernel_size: [3, 2], random_u: 0.9}
          - {x: [0, 2, 4, 4], output_size: [2, 2], random_u: 0.5}
          - {x: [1, 2, 3, 7], output_size: [2, 7], kernel_size: [2, 2], random_u: 0.5}
      fractional_max_pool3d:
        ignore: return_mask
        samples:
          - {x: [1, 2, 5, 7, 6], output_size: [2, 3, 4], random_u: 0.7}
          - {x: [1, 2, 5, 7, 6], output_size: [2, 3, 4], kernel_size: [2, 3, 2], random_u: 0.2}
          - {x: [1, 2, 5, 7, 6], output_size: [2, 3], random_u: 0.5}

  - op: maxout
    doc: The largest of each groups neighbouring channels, which lie along axis 1 or 3.
    dtypes: [integer, floating]
    let:
      channels: wrap_axis(axis, 4)
      split: x.shape[:channels] + [x.shape[channels] // groups, groups] + x.shape[channels + 1:]
    check:
      x.rank == 4: x must have 4 axes, not shape {x.shape}
      axis in [1, 3, -1]: axis must be 1, 3 or -1, not {axis}
      groups > 1 and x.shape[axis] % groups == 0:
        groups {groups} must be above 1, and divide axis {axis} of x {x.shape}
    compose: amax(view(x, split), [channels + 1])
    phi: [maxout]
    samples:
      - {x: [2, 6, 3, 2], groups: 2}
      - {x: [2, 3, 2, 6], groups: 3, axis: -1}
      - {x: [0, 4, 2, 2], groups: 2}
      - {x: [1, 4, 2, 2], groups: 3}
      - {x: [1, 4, 2, 2], groups: 2, axis: 2}

  - op: unpool
    doc: >
      Planes of zeros of output_size, with each element of x at its position in indices. The windows
      and data_format change nothing: x is always [N, C, ...].
    dtypes: [integer, floating]
    let:
      lines: x.shape[:2] + [product(x.shape[2:])]
    check:
      4 <= x.rank <= 5 and indices.shape == x.shape:
        x {x.shape} and indices {indices.shape} must have one shape of 4 or 5 axes
      len(ksize) == x.rank - 2: ksize must have {x.rank - 2} entries, not {ksize}
      len(output_size) == x.rank - 2 and all(n >= 0 for n in output_size):
        output_size must be {x.rank - 2} sizes, not {output_size}
    scatter:
      values: reshape(x, lines)
      elements: reshape(indices, lines)
      axis: 2
      shape: x.shape[:2] + [product(output_size)]
    phi:
      unpool:
        ignore: [strides, padding, data_format]
        returns: ["view(out, x.shape[:2] + output_size)"]
        samples:
          - {x: [2, 3, 2, 2], indices: {shape: [2, 3, 2, 2], dtype: i64, range: [0, 20]},
             ksize: [2, 2], strides: [2, 2], padding: [0, 0], output_size: [4, 5], data_format: NCHW}
          - {x: [1, 1, 1, 2], indices: {values: [[[[1, 8]]]], dtype: i32}, ksize: [2, 2],
             strides: [2, 2], padding: [0, 0], output_size: [2, 4], data_format: NCHW}
          - {x: [1, 1, 2, 2], indices: {values: [[[[1, 3]]]], dtype: i32}, ksize: [2, 2],
             strides: [2, 2], padding: [0, 0], output_size: [2, 4], data_format: NCHW}
      unpool3d:
        ignore: [strides, paddings, data_format]
        returns: ["view(out, x.shape[:2] + output_size)"]
        samples:
          - {x: [2, 2, 1, 2, 2], indices: {shape: [2, 2, 1, 2, 2], dtype: i64, range: [0, 32]},
             ksize: [2, 2, 2], strides: [2, 2, 2], output_size: [2, 4, 4]}
          - {x: [1, 1, 1, 1, 2], indices: {values: [[[[[0, -1]]]]], dtype: i32}, ksize: [2, 2, 2],
             output_size: [2, 2, 4]}
