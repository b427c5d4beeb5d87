version: 1
operators:
  - op: flip
    doc: A copy of self with the order along each of dims reversed.
    let:
      flipped: wrap_axes(dims, self.rank)
    index:
      axes: d in flipped
      source: n - 1 - i
      memory_format: preserve
    aten: [flip.default]
    phi:
      flip:
        self: x
        dims: axis
        with:
          let:
            flipped: wrap_axis(d, self.rank) for d in dims
          check:
            self.rank > 0 or len(dims) == 0: a tensor with no dimensions has no axis {dims}
            all(dims[k] not in dims[:k] for k in range(len(dims))): axis {dims} repeats a number
        samples:
          - {x: [2, 3, 4], axis: [0, -1]}
          - {x: [3, 1367], axis: [1]}
          - {x: [2, 3], axis: [1, -1]}
          - {x: [0, 3], axis: [1]}
          - {x: [2, 3], axis: [1, 1]}
          - {x: [], axis: []}
          - {x: [], axis: [0]}
          - {x: [2, 3], axis: [2]}
      reverse:
        self: x
        dims: axis
        with:
          let:
            flipped: wrap_axis(d, self.rank) for d in dims
          check:
            self.rank > 0 and len(dims) > 0: axis {dims} must name an axis of x {self.shape}
        samples:
          - {x: [2, 3, 4], axis: [0, -1]}
          - {x: [2, 3], axis: [1, -1]}
          - {x: [0, 3], axis: [1]}
          - {x: [2, 3], axis: [1, 1]}
          - {x: [2, 3], axis: []}
          - {x: [2, 3], axis: [2]}
    samples:
      - {self: [2, 3, 4], dims: [0, -1]}
      - {self: [5, 64], dims: [0]}
      - {self: [3, 1367], dims: [1]}
      - {self: {shape: [2, 8, 3, 3], stride: [72, 1, 24, 8]}, dims: [2, 3]}
      - {self: [2, 3], dims: []}
      - {self: [], dims: [0]}
      - {self: [0, 3], dims: [1]}
      - {self: [2, 3], dims: [1, -1]}
      - {self: [2, 3], dims: [2]}

  - op: constant_pad_nd
    doc: >
      Adds value around self. pad holds the amounts before and after the last axis, then those of
      the axis before it, and so on. A negative amount crops.
    let:
      unpadded: filled(self.rank - len(pad) // 2, 0)
      before: unpadded + reversed(pad[0::2])
      after: unpadded + reversed(pad[1::2])
      kept: self.shape[d] + min(before[d], 0) + min(after[d], 0) for d in range(self.rank)
      skipped: sum(max(-before[d], 0) * self.strides[d] for d in range(self.rank))
      cropped: as_strided(self, kept, self.strides, self.offset + skipped)
      grows: any(amount > 0 for amount in pad)
    check:
      len(pad) % 2 == 0: pad must hold pairs, not {pad}
      len(pad) <= 2 * self.rank: pad {pad} has more pairs than self {self.shape} has axes
      all(n >= 0 for n in kept): pad {pad} crops more than all of self {self.shape}
    index:
      of: cropped
      axes: before[d] > 0 or after[d] > 0
      size: max(before[d], 0) + n + max(after[d], 0)
      start: max(before[d], 0)
      fill: value if grows else 0
      memory_format: suggest_memory_format(self) if grows else preserve
    aten: [constant_pad_nd.default]
    samples:
      - {self: [2, 3, 4], pad: [1, 2, 0, 1]}
      - {self: [5, 64], pad: [8, 16, 1, 0], value: 7}
      - {self: [3, 1367], pad: [3, -2], value: -inf}
      - {self: {shape: [2, 8, 3, 3], stride: [72, 1, 24, 8]}, pad: [1, 1, 1, 1]}
      - {self: [4, 5], pad: [-1, -2, 0, -1]}
      - {self: [], pad: []}
      - {self: [0, 3], pad: [0, 0, 1, 1], value: 7}
      - {self: [2, 3], pad: [1]}
      - {self: [3], pad: [1, 1, 1, 1]}
      - {self: [3], pad: [-4, 2]}

  - op: temporal_shift
    doc: >
      In each run of seg_num images, a share shift_ratio of the channels comes from the image
      before, and the next such share from the image after. Zeros fill the ends.
    let:
      is_last: data_format == "NHWC"
      channels: x.shape[3 if is_last else 1]
      # Paddle multiplies in f32.
      delayed: int(cast_number(channels * shift_ratio, f32))
      shifted: int(cast_number(2 * channels * shift_ratio, f32))
      clips: view(x, [x.shape[0] // seg_num, seg_num] + x.shape[1:])
    check:
      is_last or data_format == "NCHW": data_format must be 'NCHW' or 'NHWC', not {data_format}
      x.rank == 4: x must have 4 axes, not {x.shape}
      seg_num > 0 and x.shape[0] % seg_num == 0:
        seg_num {seg_num} does not divide the first axis of x {x.shape}
      0 < shift_ratio < 0.5: shift_ratio must lie between 0 and 0.5, not {shift_ratio}
    index:
      of: clips
      at: [time, outer, middle, inner]
      source:
        - time + (-1 if (inner if is_last else outer) < delayed else
          1 if (inner if is_last else outer) < shifted else 0)
        - outer
        - middle
        - inner
      reshape: x.shape
    phi: [temporal_shift]
    samples:
      - {x: [6, 4, 2, 1], seg_num: 3}
      - {x: [4, 10, 3, 40], seg_num: 2, shift_ratio: 0.35}
      - {x: [4, 2, 3, 21], seg_num: 4, shift_ratio: 0.3, data_format: NHWC}
      - {x: [2, 3, 1, 1], seg_num: 1}
      - {x: [0, 4, 1, 1], seg_num: 2}
      - {x: [3, 4, 1, 1], seg_num: 2}
      - {x: [2, 4, 1, 1], seg_num: 0}
      - {x: [2, 4, 1], seg_num: 2}
