version: 1
operators:
  - op: padded_pool
    doc: >
      The max, avg or lp norm of each window of images in data_format, padded as for conv2d. A last
      window may start in the padding. With adaptive, kernel_size is the result's size.
    dtypes: floating
    let:
      planes: channels_first(x, data_format)
      sizes: planes.shape[2:]
      pairs: padding_pairs(padding_algorithm, paddings, sizes, kernel_size, strides)
      windows: (sizes if adaptive else filled(len(sizes), 1)) if global_pooling else kernel_size
      # Paddle's maxima start from f32's lowest, which the half types round to an infinity.
      lowest: -3.4028234663852886e38 if x.dtype == f32 or x.dtype == f64 else -inf
    check:
      4 <= x.rank <= 5: x must have 4 or 5 axes, not shape {x.shape}
      pooling_type == 'max' or pooling_type == 'avg' or norm_type != 0:
        pooling_type must be max or avg, or lp with a norm_type other than 0, not {pooling_type}
    switch: "'max' if norm_type == inf else 'lp' if pooling_type == '' else pooling_type"
    cases:
      max:
        window:
          combine: max
          of: planes
          axes: x.rank - 2
          kernel: windows
          adaptive: adaptive or global_pooling
          stride: strides
          padding: pairs[0::2]
          size: pooled_size(sizes, kernel_size, strides, pairs, ceil_mode)
          channels_last: is_channels_last(data_format)
          empty: lowest if x.numel > 0 else 0
          global: amax(planes, range(x.rank)[2:], True)
      avg:
        window:
          combine: mean
          of: planes
          axes: x.rank - 2
          kernel: windows
          adaptive: adaptive or global_pooling
          stride: strides
          padding: pairs[0::2]
          size: pooled_size(sizes, kernel_size, strides, pairs, ceil_mode)
          channels_last: is_channels_last(data_format)
          count_padding: not exclusive
          empty: (nan if exclusive else 0) if x.numel > 0 else nan if x.rank == 4 or adaptive else 0
          global: mean(planes, range(x.rank)[2:], True)
      lp:
        tuned: false
        window:
          combine: sum
          map: planes ** norm_type
          finish: total ** (1 / norm_type)
          of: planes
          axes: x.rank - 2
          kernel: windows
          adaptive: adaptive or global_pooling
          stride: strides
          padding: pairs[0::2]
          size: pooled_size(sizes, kernel_size, strides, pairs, ceil_mode)
          channels_last: is_channels_last(data_format)
          empty: 0
    phi:
      lp_pool2d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: {shape: [2, 3, 6, 7], range: [0, 4]}, kernel_size: [3, 2], strides: [2, 2],
             pooling_type: lp, norm_type: 3.0}
          - {x: [2, 6, 5, 4], kernel_size: [2, 2], paddings: [1, 0, 0, 1], data_format: NHWC,
             norm_type: 2.0}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], norm_type: 1.0, padding_algorithm: SAME}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], pooling_type: lp, norm_type: .inf}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], pooling_type: lp}
      pool2d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 3, 6, 7], kernel_size: [3, 2], strides: [2, 2], paddings: [1, 1],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [2, 6, 8, 4], kernel_size: [3, 3], strides: [2, 2], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NHWC, pooling_type: max,
             global_pooling: false, adaptive: false, padding_algorithm: SAME}
          - {x: [1, 2, 5, 6], kernel_size: [3, 3], strides: [3, 2], paddings: [2, 0, 0, 1],
             ceil_mode: true, exclusive: false, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 5, 5], kernel_size: [2, 2], strides: [2, 2], paddings: [1, 1],
             ceil_mode: true, exclusive: true, data_format: NCHW, pooling_type: max,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 5, 5], kernel_size: [2, 2], strides: [2, 2], paddings: [1, 1],
             ceil_mode: true, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [2, 7, 5, 3], kernel_size: [3, 4], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NHWC, pooling_type: avg,
             global_pooling: false, adaptive: true, padding_algorithm: EXPLICIT}
          - {x: [2, 7, 7, 8], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NHWC, pooling_type: avg,
             global_pooling: true, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [2, 3, 4, 5], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: max,
             global_pooling: true, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], strides: [1, 1], paddings: [3, 3],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: max,
             global_pooling: false, adaptive: false, padding_algorithm: VALID}
          - {x: [0, 2, 4, 4], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 0, 4], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: true, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], strides: [1, 0], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [2, 4, 4], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], strides: [1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: min,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
      pool3d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 2, 4, 5, 6], kernel_size: [2, 3, 3], strides: [1, 2, 2], paddings: [1, 0, 1],
             ceil_mode: false, exclusive: true, data_format: NCDHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 4, 5, 4, 3], kernel_size: [2, 2, 2], strides: [2, 2, 1], paddings: [0, 0, 0],
             ceil_mode: false, exclusive: true, data_format: NDHWC, pooling_type: max,
             global_pooling: false, adaptive: false, padding_algorithm: SAME}
          - {x: [1, 2, 5, 4, 7], kernel_size: [2, 3, 3], strides: [1, 1, 1], paddings: [0, 0, 0],
             ceil_mode: false, exclusive: true, data_format: NCDHW, pooling_type: avg,
             global_pooling: false, adaptive: true, padding_algorithm: EXPLICIT}
          - {x: [2, 3, 3, 3, 4], kernel_size: [2, 2, 2], strides: [1, 1, 1], paddings: [0, 0, 0],
             ceil_mode: false, exclusive: true, data_format: NDHWC, pooling_type: avg,
             global_pooling: true, adaptive: false, padding_algorithm: EXPLICIT}
          - {x: [1, 2, 4, 4, 4], kernel_size: [2, 2, 2], strides: [1, 1, 1], paddings: [0, 0],
             ceil_mode: false, exclusive: true, data_format: NCDHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}

  - op: max_pool_with_index
    doc: >
      The largest element of each window of [N, C, ...], and its i32 position in its plane. With
      adaptive, kernel_size is the result's size.
    dtypes: floating
    let:
      sizes: x.shape[2:]
      pairs: padding_pairs('EXPLICIT', paddings, sizes, kernel_size, strides)
      lowest: -3.4028234663852886e38 if x.dtype == f32 or x.dtype == f64 else -inf
    check:
      4 <= x.rank <= 5: x must have 4 or 5 axes, not shape {x.shape}
      len(paddings) == len(sizes): paddings must have {len(sizes)} entries, not {paddings}
    window:
      combine: argmax
      axes: x.rank - 2
      kernel: (sizes if adaptive else filled(len(sizes), 1)) if global_pooling else kernel_size
      adaptive: adaptive or global_pooling
      stride: strides
      padding: paddings
      size: pooled_size(sizes, kernel_size, strides, pairs, ceil_mode)
      index_dtype: i32
      empty: lowest if x.numel > 0 else nan
    phi:
      max_pool2d_with_index:
        samples:
          - {x: [2, 3, 6, 7], kernel_size: [3, 2], strides: [2, 2], paddings: [1, 0]}
          - {x: [1, 2, 5, 5], kernel_size: [2, 2], strides: [2, 2], paddings: [1, 1],
             ceil_mode: true}
          - {x: [2, 36, 45, 45], kernel_size: [3, 3], strides: [2, 2]}
          - {x: [2, 36, 45, 45], kernel_size: [3, 3]}
          - {x: [0, 3, 4, 4], kernel_size: [2, 2]}
          - {x: [1, 2, 4, 4], kernel_size: [2, 2], paddings: [0, 0, 0, 1]}
          - {x: [1, 2, 4, 4], kernel_size: [2]}
      max_pool3d_with_index:
        samples:
          - {x: [2, 2, 4, 5, 6], kernel_size: [2, 3, 3], strides: [1, 2, 2], paddings: [1, 0, 1]}
          - {x: [2, 4, 4, 4], kernel_size: [2, 2, 2]}
