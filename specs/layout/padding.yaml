version: 1
operators:
  - op: reflection_pad
    doc: >
      Pads the last axes with their mirror images, which leave out the edge itself. padding holds
      the amounts before and after the last axis, then those of the axis before it, and so on.
    dtypes: [integer, floating, complex]
    let:
      unpadded: filled(self.rank - padded_axes, 0)
      before: unpadded + reversed(padding[0::2])
      after: unpadded + reversed(padding[1::2])
      shape: padded_shape(self, padding, padded_axes)
    check:
      all(max(before[d], after[d]) < max(self.shape[d], 1) for d in range(len(shape))):
        padding {padding} must be smaller than the axes of self {self.shape}
    index:
      axes: before[d] != 0 or after[d] != 0
      size: shape[d]
      source: n - 1 - abs(n - 1 - abs(i - before[d]))
    aten:
      reflection_pad1d.default: {padded_axes: 1}
      reflection_pad2d.default: {padded_axes: 2}
      reflection_pad3d.default: {padded_axes: 3}
    samples:
      - {self: [2, 4, 5], padding: [1, 2, 3, 0]}
      - {self: [2, 3, 9, 40], padding: [3, 3, 1, 1]}
      - {self: [0, 2, 3, 4], padding: [1, -1, -1, 2]}
      - {self: [2, 3, 4], padding: [-1, 3, 2, -2]}
      - {self: [2, 3, 4], padding: [4, 0, 0, 0]}
      - {self: [2, 0, 4], padding: [1, 1, 0, 0]}
      - {self: [3, 1367], padding: [9, 2]}
      - {self: [2, 3, 4], padding: [-2, -2]}
      - {self: [2, 3, 4, 5], padding: [1, 2, 3, 0, 2, 1]}

  - op: replication_pad
    doc: >
      Pads the last axes by repeating their edges. padding holds the amounts before and after the
      last axis, then those of the axis before it, and so on.
    dtypes: [integer, floating, complex]
    let:
      shape: padded_shape(self, padding, padded_axes)
      before: filled(self.rank - padded_axes, 0) + reversed(padding[0::2])
    index:
      axes: shape[d] != n or before[d] != 0
      size: shape[d]
      source: clamp(i - before[d], 0, n - 1)
    aten:
      replication_pad1d.default: {padded_axes: 1}
      replication_pad2d.default: {padded_axes: 2}
      replication_pad3d.default: {padded_axes: 3}
    samples:
      - {self: [2, 4, 5], padding: [1, 7, 3, 0]}
      - {self: [2, 3, 9, 40], padding: [3, 3, 1, 1]}
      - {self: [0, 2, 3, 4], padding: [1, -1, -1, 2]}
      - {self: [2, 3, 4], padding: [-1, 3, 2, -2]}
      - {self: [2, 0, 4], padding: [1, 1, 0, 0]}
      - {self: [3, 1367], padding: [9, 2]}
      - {self: [2, 3, 4], padding: [-2, -2]}
      - {self: [2, 3, 4, 5], padding: [1, 2, 3, 0, 2, 1]}

  - op: reflection_pad2d_backward
    doc: The gradient of reflection_pad2d. Each element of self gets the sum over its images.
    dtypes: floating
    let:
      padded: padded_shape(self, padding, 2)
      left: padding[0]
      top: padding[2]
      height: self.shape[-2]
      width: self.shape[-1]
    check:
      grad_output.shape == padded:
        grad_output has shape {grad_output.shape} but self, padded, has {padded}
      grad_output.dtype == self.dtype: grad_output is {grad_output.dtype} but self is {self.dtype}
      grad_output.device == self.device:
        grad_output is on {grad_output.device} but self is on {self.device}
      max(left, padding[1]) < width and max(top, padding[3]) < height:
        padding {padding} must be smaller than the axes of self {self.shape}
    index_sum:
      at: [y, x]
      shape: [height, width]
      # Along each axis, image 0 is the element itself; 1 and 2 are those before and after it.
      taps:
        images_y: 1 if top < y < height - 1 - padding[3] else 3
        images_x: 1 if left < x < width - 1 - padding[1] else 3
        image_y: range(images_y)
        row: y if image_y == 0 else -y if image_y == 1 else 2 * (height - 1) - y
        image_x: range(images_x)
        column: x if image_x == 0 else -x if image_x == 1 else 2 * (width - 1) - x
      source: [top + row, left + column]
      keep: (image_y == 0 or row != y) and (image_x == 0 or column != x)
    aten: [reflection_pad2d_backward.default]
    samples:
      - {grad_output: [2, 7, 8], self: [2, 4, 5], padding: [1, 2, 3, 0]}
      - {grad_output: [2, 9, 11, 46], self: [2, 9, 9, 40], padding: [3, 3, 1, 1]}
      - {grad_output: [1, 7, 7], self: [1, 3, 3], padding: [2, 2, 2, 2]}
      - {grad_output: [2, 3, 6], self: [2, 3, 4], padding: [-1, 3, 2, -2]}
      - {grad_output: [2, 1, 4], self: [2, 1, 2], padding: [1, 1, 0, 0]}
      - {grad_output: [0, 2, 5, 5], self: [0, 2, 3, 3], padding: [1, 1, 1, 1]}
      - {grad_output: [2, 5, 4], self: [2, 3, 3], padding: [1, 1, 1, 1]}

  - op: pad_each_axis
    doc: >
      Adds pad_value around x. paddings holds the amounts before and after the first axis, then
      those of the second, and so on.
    check:
      len(paddings) == 2 * x.rank: paddings {paddings} must hold a pair for each axis of x {x.shape}
      all(0 <= amount < 2 ** 31 for amount in paddings): paddings {paddings} are out of range
    index:
      axes: paddings[2 * d] > 0 or paddings[2 * d + 1] > 0
      size: paddings[2 * d] + n + paddings[2 * d + 1]
      start: paddings[2 * d]
      fill: cast_number(pad_value, x.dtype)
    phi: [pad]
    samples:
      - {x: [2, 3, 4], paddings: [1, 0, 0, 0, 2, 3], pad_value: 7}
      - {x: [5, 64], paddings: [1, 0, 8, 16], pad_value: 1.5}
      - {x: [2, 3], paddings: [0, 0, 0, 0], pad_value: 0}
      - {x: [0, 3], paddings: [1, 1, 0, 0], pad_value: 7}
      - {x: [2, 3], paddings: [1, 1], pad_value: 0}
      - {x: [3], paddings: [-1, 1], pad_value: 0}

  - op: pad3d
    doc: >
      Pads volumes. paddings holds the amounts before and after the width, then the height, then the
      depth. A negative amount crops.
    let:
      leading: filled(2 if data_format == "NCDHW" else 1, 0)
      before: (leading + reversed(paddings[0::2]) + [0])[:5]
      after: (leading + reversed(paddings[1::2]) + [0])[:5]
      shape: before[d] + x.shape[d] + after[d] for d in range(5)
      value: cast_number(pad_value, x.dtype)
      is_within: all(max(before[d], after[d]) < x.shape[d] for d in range(5))
      starts: max(-amount, 0) for amount in before
      ends: max(x.shape[d] + min(after[d], 0), 0) for d in range(5)
    check:
      data_format == "NCDHW" or data_format == "NDHWC":
        data_format must be 'NCDHW' or 'NDHWC', not {data_format}
      x.rank == 5: x must have 5 axes, not {x.shape}
      len(paddings) == 6 and all(-(2 ** 61) < amount < 2 ** 61 for amount in paddings):
        paddings must hold 6 amounts, not {paddings}
      mode != "reflect" or x.numel == 0 or is_within:
        paddings {paddings} must be smaller than the axes of x {x.shape}
    switch: mode
    cases:
      constant:
        index:
          of: sliced(x, range(5), starts, ends, filled(5, 1))
          axes: shape[d] != n
          size: shape[d]
          start: max(before[d], 0)
          fill: value
      reflect:
        index:
          axes: before[d] != 0 or after[d] != 0
          size: shape[d]
          source: n - 1 - abs(n - 1 - abs(i - before[d]))
          fill: value
      replicate:
        index:
          axes: before[d] != 0 or after[d] != 0
          size: shape[d]
          source: clamp(i - before[d], 0, n - 1)
          fill: value
      circular:
        index:
          axes: before[d] != 0 or after[d] != 0
          size: shape[d]
          source: i - before[d] if 0 <= i - before[d] < n else (i - before[d]) % max(n, 1)
          fill: value
    phi: [pad3d]
    samples:
      - {x: [2, 1, 2, 3, 4], paddings: [1, 2, 2, 0, 0, 1], pad_value: 7}
      - {x: [1, 2, 3, 4, 8], paddings: [1, 2, 2, 0, 0, 1], pad_value: 7, data_format: NDHWC}
      - {x: [1, 2, 3, 4, 8], paddings: [1, 2, 2, 0, 0, 1], mode: reflect, data_format: NDHWC}
      - {x: [1, 2, 3, 4, 3], paddings: [1, 2, 2, 0, 0, 1], mode: replicate, data_format: NDHWC}
      - {x: [1, 2, 3, 4, 8], paddings: [1, 2, 2, 0, 0, 1], mode: circular, data_format: NDHWC}
      - {x: [1, 2, 1, 2, 40], paddings: [45, 83, 0, 3, 0, 0], mode: circular}
      - {x: [1, 1, 2, 3, 4], paddings: [-1, 2, 1, -1, 0, 0], pad_value: 7}
      - {x: [1, 1, 2, 3, 4], paddings: [-1, 2, 1, -1, 0, 0], mode: reflect}
      - {x: [1, 1, 1, 1, 3], paddings: [-4, 2, 0, 0, 0, 0], pad_value: 7}
      - {x: [1, 1, 1, 2, 0], paddings: [1, 8, 0, 0, 0, 0], mode: replicate, pad_value: 7}
      - {x: [0, 1, 1, 2, 3], paddings: [1, 1, 0, 0, 0, 0], mode: reflect}
      - {x: [1, 1, 1, 1, 3], paddings: [3, 0, 0, 0, 0, 0], mode: reflect}
      - {x: [1, 1, 1, 1, 3], paddings: [-4, 0, 0, 0, 0, 0]}
      - {x: [1, 1, 1, 3], paddings: [1, 1, 0, 0, 0, 0]}
      - {x: [1, 1, 1, 1, 3], paddings: [1, 1]}
