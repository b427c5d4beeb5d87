version: 1
operators:
  - op: im2col
    doc: >
      Lays out each sliding window of an image [N,] C, H, W as a column. The result is [N,] C times
      the kernel's size, windows.
    dtypes: [bool, floating, complex]
    let:
      windows: window_counts(self.shape[-2:], kernel_size, dilation, padding, stride)
      shape: self.shape[:-3] + [self.shape[-3] * product(kernel_size), product(windows)]
    check:
      3 <= self.rank <= 4 and product(self.shape[-3:]) > 0:
        self must have 3 or 4 axes, of which only the batch may be empty, not {self.shape}
    index:
      at: [kernel_y, kernel_x, window_y, window_x]
      shape: ["kernel_size[0]", "kernel_size[1]", "windows[0]", "windows[1]"]
      source:
        - window_y * stride[0] + kernel_y * dilation[0] - padding[0]
        - window_x * stride[1] + kernel_x * dilation[1] - padding[1]
      reshape: shape
    aten: [im2col.default]
    phi:
      unfold:
        self: x
        kernel_size: kernel_sizes
        stride: strides
        padding: paddings
        dilation: dilations
        with:
          dtypes: all
          let:
            windows: phi_window_counts(self.shape[2:], kernel_size, dilation, padding, stride)
            shape: "[self.shape[0], product([self.shape[1]] + kernel_size), product(windows)]"
          check:
            self.rank == 4: x must have 4 axes, not {self.shape}
        samples:
          - {x: [2, 2, 5, 6], kernel_sizes: [2, 3], strides: [1, 2], paddings: [1, 0, 0, 2],
             dilations: [2, 1]}
          - {x: [1, 3, 28, 28], kernel_sizes: [3, 3], strides: [2, 2], paddings: [1, 1, 1, 1],
             dilations: [1, 1]}
          - {x: [1, 1, 4, 4], kernel_sizes: [2, 2], strides: [1, 1], paddings: [-1, 0, 0, -1],
             dilations: [1, 1]}
          - {x: [1, 1, 2, 2], kernel_sizes: [3, 2], strides: [2, 1], paddings: [0, 0, 0, 0],
             dilations: [1, 1]}
          - {x: [0, 1, 2, 2], kernel_sizes: [2, 2], strides: [1, 1], paddings: [0, 0, 0, 0],
             dilations: [1, 1]}
          - {x: [1, 1, 2, 2], kernel_sizes: [3, 2], strides: [1, 1], paddings: [0, 0, 0, 0],
             dilations: [1, 1]}
          - {x: [1, 1, 2, 2], kernel_sizes: [1, 1], strides: [1, 1], paddings: [0, 0],
             dilations: [1, 1]}
          - {x: [1, 2, 2], kernel_sizes: [1, 1], strides: [1, 1], paddings: [0, 0, 0, 0],
             dilations: [1, 1]}
    samples:
      - {self: [2, 2, 5, 6], kernel_size: [2, 3], dilation: [2, 1], padding: [1, 0], stride: [1, 2]}
      - {self: [3, 28, 28], kernel_size: [3, 3], dilation: [1, 1], padding: [1, 1], stride: [2, 2]}
      - {self: [4, 32, 1], kernel_size: [9, 1], dilation: [1, 1], padding: [4, 0], stride: [1, 1]}
      - {self: [0, 1, 2, 2], kernel_size: [2, 2], dilation: [1, 1], padding: [0, 0], stride: [1, 1]}
      - {self: [1, 2, 2], kernel_size: [3, 2], dilation: [1, 1], padding: [0, 0], stride: [2, 1]}
      - {self: [1, 2, 2], kernel_size: [1, 1], dilation: [1, 1], padding: [0, 0], stride: [0, 1]}
      - {self: [2, 2], kernel_size: [1, 1], dilation: [1, 1], padding: [0, 0], stride: [1, 1]}

  - op: col2im
    doc: Adds columns, laid out as im2col gives them, into an image [N,] C of output_size.
    dtypes: [bool, floating]
    let:
      windows: window_counts(output_size, kernel_size, dilation, padding, stride)
      columns: view(self, self.shape[:-2] + [self.shape[-2] // area] + kernel_size + windows)
      area: product(kernel_size)
      # The most windows that can cover one pixel.
      covering:
        min(dilation[d] * (kernel_size[d] - 1) // stride[d] + 1, windows[d]) for d in range(2)
    check:
      2 <= self.rank <= 3 and product(self.shape[-2:]) > 0:
        self must have 2 or 3 axes, of which only the batch may be empty, not {self.shape}
      self.shape[-1] == product(windows) and self.shape[-2] % area == 0:
        self of shape {self.shape} does not hold {windows} windows of kernel_size {kernel_size}
    index_sum:
      of: columns
      at: [row, column]
      shape: ["output_size[0]", "output_size[1]"]
      taps:
        last_y: min((row + padding[0]) // max(stride[0], 1), windows[0] - 1)
        last_x: min((column + padding[1]) // max(stride[1], 1), windows[1] - 1)
        up: range(covering[0])
        down: row + padding[0] - (last_y - up) * stride[0]
        kernel_y: down if dilation[0] == 1 else down // max(dilation[0], 1)
        back: range(covering[1] if kernel_y * dilation[0] == down else 0)
        across: column + padding[1] - (last_x - back) * stride[1]
        kernel_x: across if dilation[1] == 1 else across // max(dilation[1], 1)
      source: [kernel_y, kernel_x, last_y - up, last_x - back]
      keep: kernel_x * dilation[1] == across
    aten: [col2im.default]
    phi:
      fold:
        self: x
        output_size: output_sizes
        kernel_size: kernel_sizes
        stride: strides
        padding: paddings
        dilation: dilations
        with:
          let:
            windows: phi_window_counts(output_size, kernel_size, dilation, padding, stride)
            columns: view(self, [self.shape[0], self.shape[1] // area] + kernel_size + windows)
            area: product(kernel_size)
            covering:
              min(dilation[d] * (kernel_size[d] - 1) // stride[d] + 1, windows[d]) for d in range(2)
          check:
            self.rank == 3 and (self.shape[1] > 0 or self.shape[0] == 0):
              x must have 3 axes and a channel, not {self.shape}
            self.shape[2] == product(windows) and self.shape[1] % area == 0:
              x of shape {self.shape} does not hold {windows} windows of kernel_sizes {kernel_size}
        samples:
          - {x: [2, 12, 10], output_sizes: [5, 6], kernel_sizes: [2, 3], strides: [1, 2],
             paddings: [1, 0, 1, 0], dilations: [2, 1]}
          - {x: [1, 18, 196], output_sizes: [28, 28], kernel_sizes: [3, 3], strides: [2, 2],
             paddings: [1, 1, 1, 1], dilations: [1, 1]}
          - {x: [1, 4, 4], output_sizes: [3, 3], kernel_sizes: [2, 2], strides: [2, 2],
             paddings: [1, 1, 0, 0], dilations: [1, 1]}
          - {x: [1, 4, 4], output_sizes: [5, 5], kernel_sizes: [2, 2], strides: [1, 1],
             paddings: [-1, -1, -1, -1], dilations: [1, 1]}
          - {x: [0, 4, 1], output_sizes: [2, 2], kernel_sizes: [2, 2], strides: [1, 1],
             paddings: [0, 0, 0, 0], dilations: [1, 1]}
          - {x: [1, 4, 2], output_sizes: [2, 2], kernel_sizes: [2, 2], strides: [1, 1],
             paddings: [0, 0, 0, 0], dilations: [1, 1]}
          - {x: [1, 0, 1], output_sizes: [2, 2], kernel_sizes: [2, 2], strides: [1, 1],
             paddings: [0, 0, 0, 0], dilations: [1, 1]}
          - {x: [1, 5, 1], output_sizes: [2, 2], kernel_sizes: [2, 2], strides: [1, 1],
             paddings: [0, 0, 0, 0], dilations: [1, 1]}
    samples:
      - {self: [2, 12, 10], output_size: [5, 6], kernel_size: [2, 3], dilation: [2, 1],
         padding: [1, 0], stride: [1, 2]}
      - {self: [90, 196], output_size: [28, 28], kernel_size: [3, 3], dilation: [1, 1],
         padding: [1, 1], stride: [2, 2]}
      - {self: [1, 6, 6], output_size: [9, 11], kernel_size: [2, 3], dilation: [1, 3],
         padding: [0, 1], stride: [5, 3]}
      - {self: [0, 4, 1], output_size: [2, 2], kernel_size: [2, 2], dilation: [1, 1],
         padding: [0, 0], stride: [1, 1]}
      - {self: [4, 2], output_size: [2, 2], kernel_size: [2, 2], dilation: [1, 1],
         padding: [0, 0], stride: [1, 1]}
      - {self: [5, 1], output_size: [2, 2], kernel_size: [2, 2], dilation: [1, 1],
         padding: [0, 0], stride: [1, 1]}

  - op: unfold_backward
    doc: >
      Adds windows of size, step apart along dim, into a tensor of shape input_sizes. grad_in has
      one window at each position along dim, and their elements along its last axis.
    dtypes: real
    let:
      rank: len(input_sizes)
      axis: wrap_axis(dim, rank)
      length: input_sizes[axis] if rank > 0 else 1
      count: (length - size) // step + 1
      unfolded: (replaced(input_sizes, axis, count) if rank > 0 else []) + [size]
      order: "[d for d in range(rank) if d != axis] + [axis, rank]"
      windows: permute(grad_in, order) if rank > 0 else unsqueeze(grad_in, 0)
    check:
      step > 0: step must be positive, not {step}
      0 <= size <= length: size {size} is out of range for dim {dim} of shape {input_sizes}
      grad_in.shape == unfolded: grad_in has shape {grad_in.shape} but the windows have {unfolded}
    index_sum:
      of: windows
      at: [i]
      axis: axis
      shape: [length]
      taps:
        last: min(i // max(step, 1), count - 1)
        back: range(min(ceil_divide(size, step), count))
      source: [last - back, i - (last - back) * step]
      reshape: input_sizes
    aten: [unfold_backward.default]
    samples:
      - {grad_in: [2, 3, 3, 4], input_sizes: [2, 9, 3], dim: 1, size: 4, step: 2}
      - {grad_in: [19, 2, 12], input_sizes: [19, 20], dim: -1, size: 12, step: 8}
      - {grad_in: [3, 17, 2], input_sizes: [9, 17], dim: 0, size: 2, step: 3}
      - {grad_in: [4, 0], input_sizes: [3], dim: 0, size: 0, step: 1}
      - {grad_in: [1], input_sizes: [], dim: 0, size: 1, step: 1}
      - {grad_in: [2, 2], input_sizes: [3], dim: 0, size: 2, step: 0}

  - op: overlap_add
    doc: >
      Adds frames that start hop_length apart. x is [..., frame length, frames] for axis -1, and
      [frames, frame length, ...] for axis 0.
    dtypes: real
    let:
      size: x.shape[1 if axis == 0 else -2]
      frames: x.shape[axis]
      length: (frames - 1) * hop_length + size
      shape: "[length] + x.shape[2:] if axis == 0 else x.shape[:-2] + [length]"
      order: removed(range(x.rank), 1 if axis == 0 else -2) + [1 if axis == 0 else x.rank - 2]
    check:
      axis == 0 or axis == -1: axis must be 0 or -1, not {axis}
      x.rank >= 2: x must have at least 2 axes, not {x.shape}
      0 < hop_length <= size: hop_length must be from 1 to the frame length {size}, not {hop_length}
    compose:
      unfold_backward(permute(x, order), shape, axis, size, hop_length) if frames > 0
      else new_zeros(x, shape)
    phi: [overlap_add]
    samples:
      - {x: [2, 4, 3], hop_length: 2}
      - {x: [3, 4, 2, 2], hop_length: 3, axis: 0}
      - {x: [64, 19], hop_length: 16}
      - {x: [3, 2], hop_length: 1, axis: 0}
      - {x: [3, 0], hop_length: 1}
      - {x: [0, 3, 2], hop_length: 1}
      - {x: [2, 2], hop_length: 3}
      - {x: [3, 2], hop_length: 0}
      - {x: [3, 2], hop_length: 1, axis: 1}
      - {x: [3], hop_length: 1}
