# Entries of release 0.1, chosen so that together they use every key of version 1.
version: 1
operators:
  - op: convolution_backward
    dtypes: [i64, floating]
    convolve_backward: grad_output
    aten:
      convolution_backward.default: {ignore: [bias_sizes]}
    samples:
      - {grad_output: [2, 6, 4, 5], input: [2, 4, 7, 6], weight: [6, 4, 3, 2], bias_sizes: [6],
         stride: [2, 1], padding: [1, 0], dilation: [1], transposed: false, output_padding: [0],
         groups: 1, output_mask: [true, true, true]}

  - op: conv_transpose2d
    dtypes: [integer, floating]
    convolve: {axes: 2, transposed: True}
    aten: [conv_transpose2d.input]
    samples:
      - {input: [2, 4, 5, 6], weight: [4, 3, 3, 2], bias: [3]}

  - op: padded_convolution_transpose
    dtypes: [integer, floating]
    let:
      planes: channels_first(x, data_format)
      axes: x.rank - 2
      pairs: padding_pairs(padding_algorithm, paddings, planes.shape[2:], filter.shape[2:], strides)
      spacing: filled(axes, 1) if padding_algorithm == 'SAME' else dilations
      shortest:
        (planes.shape[d + 2] - 1) * strides[d] + (filter.shape[d + 2] - 1) * spacing[d] + 1
        - pairs[2 * d] - pairs[2 * d + 1] for d in range(axes)
      added:
        "[output_size[d] - shortest[d] for d in range(axes)] if len(output_size) > 0
        else output_padding if len(output_padding) > 0 else [0]"
    check:
      4 <= x.rank <= 5 and filter.rank == x.rank:
        x {x.shape} and filter {filter.shape} must both have 4 or 5 axes
      len(dilations) == axes and all(0 < d < 2 ** 31 for d in dilations):
        dilations must be {axes} positive numbers, not {dilations}
      len(output_size) in [0, axes] and len(output_padding) in [0, axes]:
        output_size {output_size} and output_padding {output_padding} must have 0 or {axes} entries
      all(shortest[d] <= output_size[d] < shortest[d] + strides[d] for d in range(len(output_size))):
        output_size {output_size} must be {shortest}, or less than strides {strides} more
    convolve:
      input: planes
      weight: filter
      transposed: true
      stride: strides
      padding: pairs[0::2]
      padding_after: pairs[1::2]
      output_padding: added
      dilation: spacing
      channels_last: is_channels_last(data_format)
      takes_empty: true
    phi:
      conv2d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 2]}
      conv2d_transpose_bias:
        optional: bias
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 4], filter: [4, 3, 3, 2], bias: [3]}
      depthwise_conv2d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 5, 4, 4], filter: [5, 1, 3, 3], paddings: [1, 1], groups: 5}
      conv3d_transpose:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 4, 3, 5, 2], filter: [4, 6, 2, 1, 3]}

  - op: empty_strided
    create: {shape: size, strides: stride}
    aten: [empty_strided.default]
    samples:
      - {size: [2, 3], stride: [1, 4]}

  - op: fill_cast
    check:
      abs(value) <= inf: value must not be {value}
    create: {like: x, fill: "cast_number(value, x.dtype)", memory_format: contiguous}
    phi: [fill]
    samples:
      - {x: [2, 3], value: 2.5}

  - op: full_into
    refuses: an output of another shape, dtype or device, which Paddle would allocate anew
    create: {shape: shape, fill: "cast_number(value, dtype)", device: place}
    phi:
      full_: {in_place: {out: output}}
    samples:
      - {output: [2, 3], shape: [2, 3], value: 2.5, dtype: T}

  - op: linspace
    dtypes: [integer, floating, complex]
    let:
      first: float(int(start)) if working.is_integer else float(start)
      last: float(int(end)) if working.is_integer else float(end)
      step: (last - first) / (steps - 1) if steps > 1 else 0
      half: max(steps // 2, 1)
    check:
      steps >= 0: steps must not be negative, but is {steps}
      not (start.is_complex or end.is_complex): start and end must be real
      steps < 2 or fits(start, working) and fits(end, working):
        start {start} and end {end} must fit {working}
    create:
      shape: [steps]
      at: [i]
      arithmetic: floating
      element: fma(i, step, first) if i < half else fma(i + 1 - steps, step, last)
    aten: [linspace.default]
    samples:
      - {start: 1, end: 8, steps: 5}

  - op: numel_tensor
    create: {shape: "[]", fill: x.numel, dtype: i64}
    phi: [numel]
    samples:
      - {x: [2, 3, 4]}

  - op: embedding
    check:
      weight.rank == 2: weight must be a matrix, but has shape {weight.shape}
    gather: {of: weight, slices: indices}
    aten:
      embedding.default: {ignore: [padding_idx, scale_grad_by_freq, sparse]}
    phi:
      embedding:
        indices: x
        ignore: sparse
        with:
          gather: {of: weight, slices: indices, skip: None if padding_idx == -1 else padding_idx}
        samples:
          - {x: {shape: [3, 5], dtype: i64, range: [0, 9]}, weight: [9, 24]}
      embedding_with_scaled_gradient:
        indices: x
        with:
          gather: {of: weight, slices: indices, skip: None if padding_idx == -1 else padding_idx}
        samples:
          - {x: {shape: [3, 5], dtype: i64, range: [0, 9]}, weight: [9, 24]}
      c_embedding:
        indices: x
        ignore: vocab_size
        with:
          check:
            weight.rank == 2: weight must be a matrix, but has shape {weight.shape}
            start_index >= 0: start_index must not be negative, but is {start_index}
          gather: {of: weight, slices: indices, shard_start: start_index}
        samples:
          - {weight: [9, 24], x: {shape: [3, 5], dtype: i64, range: [0, 20]}, start_index: 5}
    samples:
      - {weight: [9, 24], indices: {shape: [3, 5], dtype: i64, range: [0, 9]}}

  - op: embedding_grad_dense
    dtypes: [real, c64, c128]
    let:
      gradients: reshape(out_grad, x.shape + [weight.shape[1]])
    check:
      weight.rank == 2: weight must be a matrix, but has shape {weight.shape}
      out_grad.dtype == weight.dtype: out_grad is {out_grad.dtype} but weight is {weight.dtype}
    scatter:
      values: gradients
      slices: x
      shape: weight.shape
      combine: sum
      include_self: false
      skip: None if padding_idx == -1 else padding_idx
    phi:
      embedding_grad_dense: {ignore: sparse}
    samples:
      - {x: {shape: [3, 5], dtype: i64, range: [0, 9]}, weight: [9, 24], out_grad: [3, 5, 24]}

  - op: embedding_grad_add_to
    dtypes: [real, c64, c128]
    let:
      gradients: >-
        reshape(to(out_grad, main_grad_.dtype), token_indices.shape + [main_grad_.shape[1]])
    check:
      main_grad_.rank == 2: main_grad_ must be a matrix, but has shape {main_grad_.shape}
    scatter: {values: gradients, into: main_grad_, slices: token_indices, combine: sum}
    phi:
      embedding_grad_add_to:
        in_place: {main_grad_out: main_grad_}
    samples:
      - token_indices: {shape: [3, 5], dtype: i64, range: [0, 9]}
        main_grad_: [9, 24]
        out_grad: [3, 5, 24]

  - op: one_hot_floats
    let:
      labels: as_strided(x, x.shape + [1], x.strides + [1], x.offset)
    check:
      x.dtype == i64 or x.dtype == i32: x must be i64 or i32, not {x.dtype}
      num_classes >= 0: num_classes must not be negative, but is {num_classes}
    scatter: {values: 1, elements: labels, axis: -1, shape: "x.shape + [num_classes]", dtype: f32}
    phi: [one_hot]
    samples:
      - {x: {shape: [3, 4], dtype: i64, range: [0, 5]}, num_classes: 6}

  - op: gather
    gather: {elements: index}
    aten:
      gather.default: {ignore: sparse_grad}
    phi:
      take_along_axis:
        self: arr
        index: indices
        dim: axis
        with:
          check:
            self.rank > 0: arr must have a dimension
          gather: {elements: index, wrap: true}
        samples:
          - {arr: [5, 7], indices: {shape: [4, 9], dtype: i64, range: [-7, 7]}, axis: 1}
      index_sample:
        self: x
        dim: 1
        with:
          check:
            self.rank == 2 and index.rank == 2 and self.shape[0] == index.shape[0]:
              x {self.shape} and index {index.shape} must be matrices with the same rows
        samples:
          - {x: [5, 7], index: {shape: [5, 9], dtype: i64, range: [0, 7]}}
    samples:
      - {self: [5, 7], dim: 1, index: {shape: [4, 9], dtype: i64, range: [0, 7]}}

  - op: index
    gather: {per_axis: indices}
    aten: [index.Tensor]
    samples:
      - {self: [6, 8], indices: [{shape: [2, 5], dtype: i64, range: [-6, 6]}]}

  - op: nonzero
    nonzero: self
    aten: [nonzero.default]
    phi:
      nonzero:
        self: condition
        with:
          check:
            self.rank > 0: condition must have a dimension
      restrict_nonzero:
        self: condition
        with:
          check:
            self.rank > 0: condition must have a dimension
          nonzero: {rows: total_true_num}
        samples:
          - {condition: {values: [[0, 2, 0], [1, 0, 3]]}, total_true_num: 3}
    samples:
      - {self: {values: [[0, 2, 0], [1, 0, 3]]}}

  - op: masked_select
    gather: {mask: mask}
    aten: [masked_select.default]
    phi: {masked_select: {self: x}}
    samples:
      - {self: [9, 37], mask: {shape: [9, 37], dtype: bool}}

  - op: masked_scatter
    scatter: {values: source, mask: mask}
    aten: [masked_scatter.default]
    samples:
      - {self: [9, 37], mask: {shape: [9, 37], dtype: bool}, source: [10, 40]}

  - op: scatter_reduce
    scatter: {values: src, elements: index, combine: reduce, include_self: include_self}
    aten: [scatter_reduce.two]
    phi:
      put_along_axis:
        self: arr
        index: indices
        src: values
        dim: axis
        with:
          let:
            spread: expand(src, index.shape) if src.rank == 0 else src
          check:
            ? >-
              reduce == 'assign' or reduce == 'add' or reduce == 'mul' or reduce == 'multiply'
              or reduce == 'mean' or reduce == 'amax' or reduce == 'amin'
            : reduce must be assign, add, mul, multiply, mean, amax or amin, not {reduce}
          scatter:
            values: spread
            elements: index
            wrap: true
            combine: >-
              None if reduce == 'assign' else 'sum' if reduce == 'add'
              else 'prod' if reduce == 'mul' or reduce == 'multiply' else reduce
            include_self: include_self
        samples:
          - arr: [5, 7]
            indices: {shape: [4, 9], dtype: i64, range: [-7, 7]}
            values: [4, 9]
            axis: 1
    samples:
      - self: [2, 4]
        dim: 1
        index: {shape: [2, 5], dtype: i64, range: [0, 4]}
        src: [2, 5]
        reduce: mean

  - op: index_add
    let:
      step: index.strides if index.rank == 1 else [1]
      indices: as_strided(index, [index.numel], step, index.offset)
    check:
      index.rank <= 1: index must be a vector, but has shape {index.shape}
    scatter: {values: source, slices: indices, combine: sum, scale: alpha}
    aten: [index_add.default]
    phi:
      index_add:
        self: x
        source: add_value
        dim: axis
        with:
          let: {}
          check:
            self.rank > 0: x must have a dimension
            index.rank == 1: index must be a vector, but has shape {index.shape}
          scatter: {values: source, slices: index, wrap: true, combine: sum}
        samples:
          - {x: [6, 16], index: {shape: [11], dtype: i64, range: [-6, 6]}, add_value: [11, 16]}
    samples:
      - {self: [6, 16], dim: 0, index: {values: [5, 0, 2], dtype: i64}, source: [3, 16]}

  - op: index_put
    scatter:
      values: values
      per_axis: indices
      combine: "'sum' if accumulate else None"
      memory_format: preserve
    aten:
      index_put.default: {}
      _index_put_impl_.default: {ignore: unsafe}
    samples:
      - {self: [6, 8], indices: [{values: [[5, 0], [-2, 1]], dtype: i64}], values: [2, 8]}

  - op: index_elementwise_get
    let:
      width: element_size(x.dtype)
      count: len(index)
      ends: >-
        [at for at in range(len(index_dims)) if at > count and index_dims[at] == -1]
        + [len(index_dims)]
      indices: "[reshape(each, index_dims[count + 1:ends[0]]) for each in index]"
      shape: input_dims + index_dims[:count]
      strides: input_strides + [step // width for step in index_stride[:count]]
      last: >-
        slice_offset // width + sum([(shape[d] - 1) * strides[d] for d in range(len(shape))])
      dense: contiguous(x)
      table: as_strided(dense, shape, strides, dense.offset + slice_offset // width)
    check:
      0 < count < len(index_dims) and index_dims[count] == -1:
        index_dims {index_dims} must hold a size for each of the {count} indices, -1 and their shape
      all(each.dtype == i64 for each in index): the indices must be i64
      len(input_strides) == len(input_dims) and len(index_stride) >= count:
        there must be a stride for each of input_dims {input_dims} and for each index
      all(bytes >= 0 and bytes % width == 0 for bytes in index_stride[:count] + [slice_offset]):
        index_stride {index_stride} and slice_offset {slice_offset} must be whole elements
      0 in shape or last < x.numel: the sizes and strides reach element {last} of x's {x.numel}
    gather: {of: table, last_axes: indices}
    phi:
      index_elementwise_get: {ignore: [accumulate, is_combined]}
    samples:
      - x: {shape: [3, 4], dtype: f32}
        index: [{values: [2, -4], dtype: i64}]
        input_dims: [3, 2]
        input_strides: [4, 0]
        index_dims: [4, -1, 2]
        index_stride: [4]
        slice_offset: 0

  - op: index_elementwise_put
    let:
      width: element_size(x.dtype)
      count: len(index)
      ends: >-
        [at for at in range(len(index_dims)) if at > count and index_dims[at] == -1]
        + [len(index_dims)]
      indices: "[reshape(each, index_dims[count + 1:ends[0]]) for each in index]"
      shape: input_dims + index_dims[:count]
      strides: input_strides + [step // width for step in index_strides[:count]]
      last: >-
        slice_offset // width + sum([(shape[d] - 1) * strides[d] for d in range(len(shape))])
    check:
      0 < count < len(index_dims) and index_dims[count] == -1:
        index_dims {index_dims} must hold a size for each of the {count} indices, -1 and their shape
      all(each.dtype == i64 for each in index): the indices must be i64
      len(input_strides) == len(input_dims) and len(index_strides) >= count:
        there must be a stride for each of input_dims {input_dims} and for each index
      all(bytes >= 0 and bytes % width == 0 for bytes in index_strides[:count] + [slice_offset]):
        index_strides {index_strides} and slice_offset {slice_offset} must be whole elements
      0 in shape or last < x.numel: the sizes and strides reach element {last} of x's {x.numel}
    scatter:
      values: value
      region: as_strided(whole, shape, strides, slice_offset // width)
      last_axes: indices
    phi:
      index_elementwise_put:
        samples:
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, -4], dtype: i64}]
            value: -1.5
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0
      index_elementwise_put_with_tensor:
        samples:
          - x: {shape: [3, 4], dtype: f32}
            index: [{values: [2, -4], dtype: i64}]
            value: {shape: [3, 2], dtype: f32}
            input_dims: [3, 2]
            input_strides: [4, 0]
            index_dims: [4, -1, 2]
            index_strides: [4]
            slice_offset: 0

  - op: stack
    concatenate: {tensors: tensors, new_axis: true}
    aten: [stack.default]
    phi:
      stack:
        tensors: x
        dim: axis
        with:
          check:
            all(t.dtype == tensors[0].dtype for t in tensors): x must have one dtype
    samples:
      - {tensors: [[2, 3], [2, 3], [2, 3]], dim: 1}

  - op: partial_concat
    let:
      columns: x[0].shape[1]
      first: slice_bound(start_index, columns)
      taken: length if length >= 0 else columns - first
      parts:
        as_strided(t, [t.shape[0], taken], t.strides, t.offset + first * t.strides[1]) for t in x
    check:
      len(x) > 0 and all(t.rank == 2 and t.shape == x[0].shape for t in x):
        x must hold matrices of one shape
      all(t.dtype == x[0].dtype for t in x): x must have one dtype
      -columns <= start_index < columns and taken <= columns - first:
        start_index {start_index} and length {length} are out of range for {columns} columns
    concatenate: {tensors: parts, axis: 1}
    phi: [partial_concat]
    samples:
      - {x: [[3, 5], [3, 5]], start_index: 1, length: 3}

  - op: memcpy_d2h
    let:
      stays: x.device == cpu_device() or x.device == meta_device()
    check:
      0 <= dst_place_type <= 1: dst_place_type must be 0 or 1, not {dst_place_type}
    copy:
      from: x
      device: x.device if stays else cpu_device()
      pin_memory: dst_place_type == 1 and not stays
    phi: [memcpy_d2h]
    samples:
      - {x: [3, 67], dst_place_type: 0}

  - op: reflection_pad2d_backward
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

  - op: repeat_interleave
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

  - op: flip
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
    samples:
      - {self: [2, 3, 4], dims: [0, -1]}

  - op: diag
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

  - op: copied
    copy: {from: src, like: self, strides: distinct_strides(self)}
    aten: [copy.default]

  - op: fill_diagonal
    let:
      width: x.shape[1]
      matrix: reshape(x, [x.numel // max(width, 1), width])
      step: sum(dense_strides(x.shape))
      rows: matrix.shape[0] if wrap else width
      element: cast_number(value, x.dtype)
      shift: max(min(offset, width), -width)
    check:
      x.rank >= 2: x must have at least 2 axes, not {x.shape}
    switch: x.rank == 2 and (not wrap or x.shape[0] <= x.shape[1])
    cases:
      true:
        overwrite:
          region: diagonal(slice(whole, 0, 0, width), shift)
          from: scalar_tensor(element, dtype=x.dtype)
          broadcast: true
          memory_format: contiguous
      false:
        index:
          of: matrix
          at: [row, column]
          keep:
            row >= rows or column - shift >= width or column - shift != -row * width % max(step, 1)
          fill: element
          reshape: x.shape
    phi: [fill_diagonal]
    samples:
      - {x: [7, 3], value: 7}

  - op: slice_backward
    let:
      axis: wrap_axis(dim, len(input_sizes))
      length: input_sizes[axis]
      first: slice_bound(start, length)
      count: ceil_divide(max(slice_bound(end, length) - first, 0), step)
      sliced: replaced(input_sizes, axis, count)
      part: expand(grad_output, sliced)
    check:
      len(input_sizes) > 0: cannot slice a tensor with no dimensions
      all(size >= 0 for size in input_sizes): input_sizes {input_sizes} must not be negative
      step > 0: step must be positive, not {step}
      broadcasts_to(grad_output.shape, sliced):
        grad_output of shape {grad_output.shape} does not broadcast to {sliced}
    index: {of: part, axes: d == axis and n < length, size: length, start: first, step: step}
    aten: [slice_backward.default]
    samples:
      - {grad_output: [2, 3, 4], input_sizes: [2, 5, 4], dim: 1, start: 1, end: -1, step: 1}

  - op: im2col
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
    samples:
      - {self: [2, 2, 5, 6], kernel_size: [2, 3], dilation: [2, 1], padding: [1, 0], stride: [1, 2]}

  - op: unfold_backward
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

  - op: distance
    dtypes: floating
    check:
      p >= 0: p must not be negative, but is {p}
      0 <= value_or(compute_mode, 0) <= 2: compute_mode must be 0, 1 or 2, not {compute_mode}
    switch: >
      "euclidean" if p == 2 else "linear" if p == 0 or p == 1
      else "extreme" if p == inf else "general"
    cases:
      euclidean:
        pairs: {against: x2, map: (a - b) ** 2, combine: sum, finish: sqrt(total)}
      linear:
        pairs:
          against: x2
          map: abs(a - b) if p == 1 or is_nan(a - b) else a - b != 0
          combine: sum
      extreme:
        pairs:
          against: x2
          map: abs(a - b) if abs(a - b) > 0 else 0
          combine: max
          finish: max(total, 0)
      general:
        pairs: {against: x2, map: abs(a - b) ** p, combine: sum, finish: total ** (1 / p)}
    aten:
      _cdist_forward.default:
      cdist.default:
      _pdist_forward.default: {x1: self, x2: None}
      pdist.default: {x1: self, x2: None}
    samples:
      - {x1: [2, 3, 5], x2: [4, 5], p: 2}

  - op: nll_loss_forward
    dtypes: floating
    let:
      spares: "False"
    check:
      self.rank <= 2: self must be [classes] or [batch, classes], but has shape {self.shape}
      weight is None or weight.rank == 1: weight must be a vector
    label_loss:
      labels: target
      per_class: weight
      skip: ignore_index
      terms: {mass: 1 if weight is None else weight, loss: -self * mass}
      spare_zero_mass: spares
    aten: [nll_loss_forward.default]
    phi:
      nll_loss:
        optional: [weight]
        self: input
        target: squeeze(label, 1) if input.rank == 2 and label.rank == 2 else label
        reduction: 0 if reduction == "none" else 1 if reduction == "mean" else 2
        mode: reduction
        with:
          let:
            spares: "True"
          check:
            self.rank == 2 or self.rank == 4:
              input must be [N, classes] or [N, classes, H, W], but has shape {self.shape}
            target.dtype == i64: label must be i64, not {target.dtype}
            mode == "none" or mode == "mean" or mode == "sum":
              reduction must be none, mean or sum, not {mode}
            weight is None or weight.rank == 1: weight must be a vector
        samples:
          - {input: [6, 5], label: {shape: [6], dtype: i64, range: [0, 5]}, ignore_index: 2}
    samples:
      - self: [6, 5]
        target: {shape: [6], dtype: i64, range: [0, 5]}
        weight: null
        ignore_index: 2

  - op: nll_loss_backward
    dtypes: floating
    check:
      self.rank <= 2: self must be [classes] or [batch, classes], but has shape {self.shape}
      0 <= reduction <= 2: reduction must be 0 (none), 1 (mean) or 2 (sum), not {reduction}
      grad_output.dtype == self.dtype: grad_output is {grad_output.dtype} but self is {self.dtype}
      total_weight.numel == 1: total_weight must have one element, not {total_weight.numel}
      ? >-
        grad_output.shape == target.shape if reduction == 0 and self.rank > 1
        else grad_output.rank <= 1 and grad_output.numel == 1
      : grad_output {grad_output.shape} does not have the shape of the loss
    label_gradient:
      of: self
      labels: target
      per_class: weight
      skip: ignore_index
      value:
        scale: grad_output / total_weight if reduction == 1 else grad_output
        gradient: -scale if weight is None else -scale * weight
    aten: [nll_loss_backward.default]
    samples:
      - grad_output: []
        self: [6, 5]
        target: {shape: [6], dtype: i64, range: [0, 5]}
        weight: null
        ignore_index: 2
        total_weight: {shape: [], range: [1, 6]}

  - op: margin_loss
    dtypes: floating
    promote: logits.dtype
    let:
      rows: logits.shape[:-1] + [1]
      class_count: logits.shape[-1]
      turns: margin1 != 1 or margin2 != 0
    check:
      rank == 0 and nranks == 1: there must be one rank, but this is {rank} of {nranks}
      logits.rank > 0 and (label.shape == rows or label.shape == rows[:-1]):
        label of shape {label.shape} does not have a class for each row of logits {logits.shape}
      label.dtype == i32 or label.dtype == i64: label must be i32 or i64, not {label.dtype}
    tuned: false
    row:
      keepdim: true
      indices: [chosen_class]
      views: {chosen_class: rows}
      steps:
        cosine: sum(logits if position == chosen_class else 0)
        picked: (cos(margin1 * acos(cosine) + margin2) if turns else cosine) - margin3
        score: (picked if position == chosen_class else logits) * scale
        peak: max(score)
        power: exp(score - peak)
        total: sum(power)
        softmax: power / total
        loss: log(total) - (picked * scale - peak)
      require: 0 <= chosen_class < class_count
    memory_format: contiguous
    phi:
      margin_cross_entropy:
        chosen_class: to(label, i64)
        ignore: [return_softmax, ring_id]
    samples:
      - logits: {shape: [6, 37], range: [-0.9, 0.9]}
        label: {shape: [6], dtype: i64, range: [0, 37]}
        scale: 2

  - op: bilinear
    dtypes: [integer, floating]
    let:
      wide: promote_types(x.dtype, f32) if x.dtype.is_floating else x.dtype
    check:
      y.dtype == x.dtype and weight.dtype == x.dtype:
        x, y and weight must have one dtype, not {x.dtype}, {y.dtype} and {weight.dtype}
      x.rank == 2 and y.rank == 2 and x.shape[0] == y.shape[0]:
        x {x.shape} and y {y.shape} must be matrices with equally many rows
      weight.shape[1:] == x.shape[1:] + y.shape[1:]:
        weight {weight.shape} does not fit x {x.shape} and y {y.shape}
      bias is None or bias.shape == [1, weight.shape[0]] and bias.dtype == x.dtype:
        bias must be {x.dtype} of shape {[1, weight.shape[0]]}
    einsum: {equation: "'bm,omn,bn->bo'", tensors: "[to(x, wide), to(weight, wide), to(y, wide)]"}
    phi:
      bilinear:
        optional: bias
        returns: ["to(out + bias if bias is not None else out, x.dtype)"]
    samples:
      - {x: [2, 3], y: [2, 5], weight: [4, 3, 5], bias: [1, 4]}

  - op: matmul
    dtypes: [integer, floating]
    gemm: other
    aten: [matmul.default]
    phi:
      matmul:
        self: transpose(x, -1, -2) if transpose_x and x.rank > 1 else x
        other: y
        with:
          gemm: {left: self, right: other, transpose_right: transpose_y}
        samples:
          - {x: [2, 4, 4], y: [4, 4]}
    samples:
      - {self: [2, 3, 5], other: [5, 4]}

  - op: linear
    dtypes: [integer, floating]
    check:
      weight.rank <= 2: weight must be a matrix or a vector, but has shape {weight.shape}
    gemm: {right: weight, transpose_right: true, addend: bias}
    aten: [linear.default]
    samples:
      - {input: [2, 3, 5], weight: [4, 5], bias: [4]}

  - op: batch_norm_relu
    dtypes: floating
    promote: x.dtype
    let:
      channels: x.shape[-1:]
      statistics: promote_types(x.dtype, f32)
    check:
      2 <= x.rank <= 5 and x.numel > 0: x must have 2 to 5 axes and an element, not shape {x.shape}
      act_type == "relu": act_type must be relu, not {act_type}
      z is None or (z.shape == x.shape and z.dtype == x.dtype):
        z must be {x.dtype} of shape {x.shape}, as x is
      have_shape(scale, bias, channels) and have_shape(mean, variance, channels):
        scale, bias, mean and variance must have shape {channels}
      suit_input(x, scale, bias) and suit_input(x, mean, variance):
        scale, bias, mean and variance must be {x.dtype}, or f32 for a half x
    tuned: false
    row:
      axes: range(x.rank - 1)
      per_row: [scale, bias]
      steps:
        centre: mean(x)
        spread: var(x)
        inverse: rsqrt(spread + epsilon)
        output: max((x - centre) * (inverse * scale) + bias + z, 0)
      updates:
        mean: momentum * mean + (1 - momentum) * centre
        variance: momentum * variance + (1 - momentum) * spread
    results: {output: {}, centre: {dtype: statistics}, inverse: {dtype: statistics}}
    phi:
      fused_batch_norm_act:
        z: None
        in_place: {mean_out: mean, variance_out: variance}
        returns: [output, mean, variance, centre, inverse, None]
        samples:
          - {x: [3, 4, 6, 16], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
      fused_bn_add_activation:
        in_place: {mean_out: mean, variance_out: variance}
        returns: [output, mean, variance, centre, inverse, None]
        samples:
          - {x: [3, 4, 6, 16], z: [3, 4, 6, 16], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}

  - op: native_group_norm_backward
    dtypes: floating
    promote: input.dtype
    let:
      grouped: "[N, group, C // group] + input.shape[2:]"
      channels: "[group, C // group] + filled(input.rank - 2, 1)"
      rows: "[N, group] + filled(input.rank - 1, 1)"
    check:
      input.rank >= 2 and input.shape[:2] == [N, C] and product(input.shape[2:]) == HxW:
        input has shape {input.shape}, but N, C and HxW are {[N, C, HxW]}
      group > 0 and C % group == 0: "{C} channels do not make {group} groups"
      grad_out.shape == input.shape and grad_out.dtype == input.dtype:
        grad_out must be {input.dtype} of shape {input.shape}, as input is
      weight.shape == [C] if weight is not None else not (output_mask[1] or output_mask[2]):
        weight must have shape {[C]}
      mean.dtype == rstd.dtype and suit_input(input, mean, weight):
        mean, rstd and weight must all be {input.dtype}, or f32 for a half input
    row:
      - axes: "[0] + range(input.rank + 1)[3:]"
        segmented: true
        views: {grad_out: grouped, input: grouped, mean: rows, rstd: rows}
        steps:
          grad_weight: sum(grad_out * (input - mean) * rstd)
          grad_bias: sum(grad_out)
      - axes: range(input.rank + 1)[2:]
        keepdim: true
        per_row: [mean, rstd]
        views: {grad_out: grouped, input: grouped, mean: rows, rstd: rows, weight: channels}
        steps:
          centred: input - mean
          scaled: grad_out * value_or(weight, 1)
          grad_input: (scaled - mean(scaled) - centred * (mean(scaled * centred) * rstd * rstd)) * rstd
    results:
      grad_input: {when: "output_mask[0]", shape: input.shape}
      grad_weight: {when: "output_mask[1]", shape: "[C]", dtype: "parameter_dtype(input, weight, None)"}
      grad_bias: {when: "output_mask[2]", shape: "[C]", dtype: "parameter_dtype(input, weight, None)"}
    aten: [native_group_norm_backward.default]
    samples:
      - grad_out: [2, 6, 4, 4]
        input: [2, 6, 4, 4]
        mean: {shape: [2, 2], range: [-1, 1]}
        rstd: {shape: [2, 2], range: [0.3, 0.5]}
        weight: [6]
        N: 2
        C: 6
        HxW: 16
        group: 2
        output_mask: [true, true, true]

  - op: _power_steps
    signature: _power_steps(Tensor matrix, Tensor u, int count, float eps) -> Tensor
    dtypes: [f32, f64]
    iterate:
      start: u
      times: count
      next: _unit_product(matrix, _unit_product(transpose(matrix, 0, 1), previous, eps), eps)
    examples:
      - {matrix: [[2, 0], [0, 1]], u: [1, 1], count: 2, eps: 0, expect: [0.9980526, 0.0623783]}

  - op: remainder_number
    number:
      expr: fmod(other + fmod(self, other), other) if working.is_floating else self % other
    aten: [remainder.int, remainder.float, remainder.default]

  - op: pow_number
    check:
      not (a == 0 and b < 0): 0 cannot be raised to the negative power {b}
    number: {of: pow, operands: [self, exponent]}
    aten: [pow.int, pow.float]

  - op: floor_number
    number: {of: floor, result: int}
    aten: [floor.int, floor.float, floor.Scalar]

  - op: exp_number
    number: {of: exp, result: float, precision: f32}
    aten: [exp.int, exp.float, exp.Scalar]

  - op: sum_number
    number: {sum: self}
    aten: [sum.int, sum.float]

  - op: adam
    dtypes: floating
    update:
      master: master_param
      scalars: [learning_rate, beta1_pow, beta2_pow]
      switches: [skip_update]
      skip: skip_update
      uses: {moment2_max: amsgrad, master_param: multi_precision}
      keeps: {beta1_pow: use_global_beta_pow, beta2_pow: use_global_beta_pow}
      steps:  # sums that may cancel are fused, so that they round alike on every device
        rate: learning_rate * lr_ratio
        correction: sqrt(1 - beta2_pow)
        step_size: rate * correction / (1 - beta1_pow)
        mean: fma(beta1, moment1, (1 - beta1) * grad)
        power: fma(beta2, moment2, (1 - beta2) * grad * grad)
        peak: max(power, moment2_max) if amsgrad else power
      writes:
        param: param * (1 - rate * decay) - step_size * mean / fma(epsilon, correction, sqrt(peak))
        moment1: mean
        moment2: power
        moment2_max: peak
        beta1_pow: beta1_pow * beta1
        beta2_pow: beta2_pow * beta2
    phi:
      adam_:
        lr_ratio: 1.0
        decay: 0.0
        ignore: [lazy_mode, min_row_size_to_use_multithread]
        optional: [moment2_max, master_param, skip_update]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          moment2_max_out: moment2_max
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_out: master_param
      adamw_:
        decay: coeff if with_decay else 0.0
        ignore: [lazy_mode, min_row_size_to_use_multithread]
        optional: [moment2_max, master_param, skip_update]
        in_place:
          param_out: param
          moment1_out: moment1
          moment2_out: moment2
          moment2_max_out: moment2_max
          beta1_pow_out: beta1_pow
          beta2_pow_out: beta2_pow
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, moment1: [2, 3],
         moment2: {shape: [2, 3], range: [0.5, 4]}, beta1_pow: {values: [0.75]},
         beta2_pow: {values: [0.5]}, moment2_max: {shape: [2, 3], range: [0.5, 4]}}

  - op: check_finite_and_unscale
    dtypes: floating
    update:
      scalars: [scale]
      steps:
        unscaled: x * (1 / scale)
      writes:
        x: unscaled
      flag: not is_finite(unscaled)
    phi:
      check_finite_and_unscale_:
        in_place:
          out: x
    samples:
      - {x: [[2, 3], [5]], scale: {values: [4], dtype: compute}}

  - op: update_loss_scaling
    dtypes: floating
    tuned: false
    let:
      stops: float(stop_update) != 0
    check:
      in_good_steps.dtype == i32 and in_bad_steps.dtype == i32:
        the counts of steps must be i32, not {in_good_steps.dtype} and {in_bad_steps.dtype}
    update:
      of: x
      scalars: [prev_loss_scaling]
      switches: [found_infinite]
      counters: [in_good_steps, in_bad_steps]
      skip_elements: not found_infinite
      keeps: {prev_loss_scaling: stops, in_good_steps: stops, in_bad_steps: stops}
      steps:
        good: 0 if found_infinite else in_good_steps + 1
        bad: in_bad_steps + 1 if found_infinite else 0
        lowers: found_infinite and bad == decr_every_n_nan_or_inf
        raises: not found_infinite and good == incr_every_n_steps
        raised: prev_loss_scaling * incr_ratio
        fits_dtype: is_finite(raised if prev_loss_scaling.dtype == f64 else as_f32(raised))
      writes:
        x: 0
        prev_loss_scaling: >
          max(prev_loss_scaling * decr_ratio, 1) if lowers
          else raised if raises and fits_dtype else prev_loss_scaling
        in_good_steps: 0 if raises else good
        in_bad_steps: 0 if lowers else bad
    phi:
      update_loss_scaling_:
        in_place:
          out: x
          loss_scaling: prev_loss_scaling
          out_good_steps: in_good_steps
          out_bad_steps: in_bad_steps
    samples:
      - {x: [[2, 3], [5]], found_infinite: {values: [true], dtype: bool},
         prev_loss_scaling: {values: [8], dtype: compute}, in_good_steps: {values: [3], dtype: i32},
         in_bad_steps: {values: [1], dtype: i32}, incr_every_n_steps: 4, decr_every_n_nan_or_inf: 2,
         incr_ratio: 2.0, decr_ratio: 0.5}

  - op: momentum
    dtypes: floating
    let:
      decays: regularization_method == "l2_decay"
    update:
      master: master_param
      uses: {master_param: multi_precision}
      scalars: [learning_rate, regularization_coeff]
      switches: [decays]
      steps:
        scaled: grad * rescale_grad
        gradient: scaled + regularization_coeff * param if decays else scaled
        speed: velocity * mu + gradient
      writes:
        param: param - learning_rate * (gradient + speed * mu if use_nesterov else speed)
        velocity: speed
    phi:
      momentum_:
        optional: [master_param]
        in_place:
          param_out: param
          velocity_out: velocity
          master_param_out: master_param
    samples:
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875}

  - op: momentum_on_lists
    dtypes: floating
    let:
      methods: len(regularization_method)
      decays: (1 if regularization_method[i] == "l2_decay" else 0) for i in range(methods)
    check:
      methods == 0 or (methods == len(param) and len(regularization_coeff) == len(param)):
        regularization_method and regularization_coeff must be empty, or of length {len(param)}
      len(learning_rate) > 0: learning_rate is empty
    update: {like: momentum}
    phi:
      merged_momentum_:
        optional: [master_param]
        in_place:
          param_out: param
          velocity_out: velocity
          master_param_out: master_param
    samples:
      - {param: [[2, 3], [5]], grad: [[2, 3], [5]], velocity: [[2, 3], [5]],
         learning_rate: [{values: [0.125]}, {values: [0.125]}], mu: 0.875}

  - op: threshold_backward
    dtypes: [integer, floating]
    operands: [self, grad_output]  # the result's strides follow self
    expr: where(self <= threshold, 0, grad_output)
    aten: [threshold_backward.default]

  - op: native_dropout_backward
    dtypes: floating
    promote: floating
    masks: [mask]
    let:
      is_whole: not grad_output.dtype.is_floating
    check:
      mask.dtype.is_bool: mask must be bool, not {mask.dtype}
    expr: where(mask, grad_output, 0 if is_whole else grad_output * 0) * scale
    aten: [native_dropout_backward.default]
    samples:
      - {grad_output: [2, 3], mask: [2, 3], scale: 1.25}

  - op: exp
    dtypes: floating
    promote: floating
    expr: exp(self)
    aten: [exp.default]
    phi: {exp: {self: x}}

  - op: pow
    dtypes: [integer, floating]
    numbers: rounded
    expr: self ** exponent
    aten:
      pow.Tensor_Tensor:
      pow.Scalar:
        with: {memory_format: contiguous}
    phi: {elementwise_pow: {self: x, exponent: y, promotion: arithmetic}}

  - op: copysign
    dtypes: real
    numbers: rounded
    tuned: false
    expr: copysign(x, y) if working.is_floating else where(y < 0, -abs(x), abs(x))
    phi: {copysign: {promotion: arithmetic}}

  - op: nextafter
    dtypes: floating
    tuned: false
    expr: nextafter(x, y)
    phi: {nextafter: {promotion: floating}}

  - op: bitwise_left_shift
    dtypes: integer
    expr: shift_left(x, y)
    phi: {bitwise_left_shift: {ignore: [is_arithmetic], promotion: none}}

  - op: floor
    dtypes: [integer, floating]
    casting: exact
    expr: floor(self)
    aten: [floor.default]
    phi: {floor: {self: x}}

  - op: abs
    dtypes: real
    casting: exact
    expr: abs(self)
    aten: [abs.default]

  - op: bernoulli_each
    promote: floating
    dtypes: floating
    check:
      p.dtype.is_floating: p must be floating, but is {p.dtype}
    random:
      draws: {u: uniform}
      expr: u < p
      require: 0 <= p <= 1
      stored_as: self.dtype
    aten: [bernoulli_.Tensor]
    phi:
      bernoulli:
        self: x
        p: x
        samples:
          - {x: {shape: [2, 3, 5], range: [0, 1]}}
    samples:
      - {self: [2, 3, 5], p: {shape: [2, 3, 5], dtype: f32, range: [0, 1]}}

  - op: truncated_gaussian_random
    promote: f64
    dtypes: f64
    tuned: false
    let:
      spread: abs(std)
      low: (a - mean) / spread if spread > 0 else 0.0
      high: (b - mean) / spread if spread > 0 else 0.0
    check:
      stored.is_floating: dtype must be floating, not {stored}
    random:
      shape: shape
      device: place
      draws: {u: uniform}
      expr: max(min(fma(truncated_normal(u, low, high), spread, mean), b), a)
      seed: seed
      dtype: f64
      stored_as: stored
    phi:
      truncated_gaussian_random: {stored: dtype}
    samples:
      - {shape: [2, 3, 5], mean: 0.0, std: 1.0, seed: 0, a: -2.0, b: 2.0}

  - op: dropout
    dtypes: floating
    let:
      kept: 1 - float(p)
      upscales: mode == 'upscale_in_train'
      scale: 1.0 if not upscales else 1 / kept if kept > 0 else 0.0
      clears: true
    switch: is_test
    cases:
      false:
        random:
          draws: {u: uniform}
          expr:
            keep: u < kept
            output: where(clears and not keep, 0, input * where(keep, scale, 0))
            mask: keep
          seed: seed_in(seed_tensor) if seed_tensor is not None else seed if fix_seed else 0
          mask_dtype: u8
      true:
        compose:
          output: clone(input) if upscales else input * kept
          mask: None
    phi:
      dropout: {input: x, optional: [seed_tensor]}
    samples:
      - {input: [6, 5], p: 0.25}

  - op: amax
    dtypes: real
    reduce: {combine: max}
    aten:
      amax.default:
      max.default:
        with:
          promote: promote_types(common, value_or(out.dtype, common))
    phi:
      amax: {self: x, dim: axis}
      max: {self: x, dim: axis}

  - op: amin
    dtypes: real
    reduce: {combine: min}
    aten:
      amin.default:
      min.default:
        with:
          promote: promote_types(common, value_or(out.dtype, common))
    phi:
      amin: {self: x, dim: axis}
      min: {self: x, dim: axis}

  - op: logsumexp
    dtypes: floating
    promote: value_or(out.dtype, to_floating(common))
    check:
      len(dim) > 0 or keepdim or self.rank == 0 or self.numel == 0:
        dim must name the axes of self {self.shape} to reduce
    reduce:
      combine: sum_exp
      finish: peak + log(total)
    aten: [logsumexp.default]
    phi:
      logsumexp:
        self: x
        dim: "[] if reduce_all else axis"
        with:
          check:
            self.rank <= 4: x may have at most 4 axes, but has shape {self.shape}
        samples:
          - {x: [2, 4, 3], axis: [1]}
    samples:
      - {self: [2, 4, 3], dim: [1]}

  - op: var_mean
    dtypes: floating
    let:
      lost: value_or(correction, 1)
    reduce:
      combine: welford
      finish:
        var: where(count > 0, m2 / max(count - lost, 0), nan)
        mean: where(count > 0, mean, nan)
    aten:
      var_mean.correction:
      var_mean.default: {correction: 1 if unbiased else 0}

  - op: max
    dtypes: real
    reduce:
      combine: argmax
      axes: axes
      finish: {values: total, indices: index}
    aten: {max.dim: {axes: "[dim]"}}
    phi:
      max_with_index:
        self: unsqueeze(x, 0) if x.rank == 0 and keepdim and not flatten else x
        axes: wrap_axes([int(dim)], x.rank)[:0] if flatten else [int(dim)]
        samples:
          - {x: [2, 4, 3], dim: 1}
    samples:
      - {self: [2, 4, 3], dim: 1}

  - op: min
    dtypes: real
    reduce:
      combine: argmin
      axes: axes
      finish: {values: total, indices: index}
    aten: {min.dim: {axes: "[dim]"}}
    phi:
      min_with_index:
        self: unsqueeze(x, 0) if x.rank == 0 and keepdim and not flatten else x
        axes: wrap_axes([int(dim)], x.rank)[:0] if flatten else [int(dim)]
        samples:
          - {x: [2, 4, 3], dim: 1}
    samples:
      - {self: [2, 4, 3], dim: 1}

  - op: prod
    dtypes: real
    promote: i64 if common.is_bool or common.is_integer else common
    reduce: {combine: prod, axes: axes}
    aten:
      prod.default: {axes: "[]"}
      prod.dim_int: {axes: "[dim]"}
    phi:
      prod:
        self: x
        axes: wrap_axes(axis, x.rank)[:0] if reduce_all else axis  # checked even when unused
        with: {promote: common}
        samples:
          - {x: [2, 4, 3], axis: [1], keepdim: false, reduce_all: false}

  - op: any
    dtypes: [bool, u8]
    promote: value_or(out.dtype, common) if common == u8 or common == bool else bool
    reduce:
      map: self != 0
      combine: sum
      finish: min(total, 1)
      empty_is_all: dim is None
    aten:
      any.default:
      any.dim: {dim: "[dim]"}
      any.dims:
    phi:
      any:
        self: x
        dim: axis if len(axis) > 0 else None
        with: {promote: bool}
        samples:
          - {x: [2, 4, 3]}
    samples:
      - {self: [2, 4, 3]}

  - op: grid_sampler_2d
    dtypes: floating
    switch: interpolation_mode
    cases:
      0:
        warp: {grid: grid, taps: 2, filter: fraction if tap == 1 else 1 - fraction}
      1:
        warp: {grid: grid, taps: 1, filter: 1}
      2:
        warp:
          grid: grid
          taps: 4
          filter:
            d: fraction + (1 - tap) if tap < 2 else tap - 1 - fraction
            weight: (1.25 * d - 2.25) * d * d + 1 if 0 < tap < 3 else -0.75 * (d - 1) * (d - 2) ** 2
    aten: [grid_sampler_2d.default]
    samples:  # Most points are sixteenths, so that their positions are exact in every dtype.
      - input: [2, 3, 4, 5]
        grid: {shape: [2, 3, 2, 2], range: [-1.3, 1.3]}
        interpolation_mode: 0
        padding_mode: 0
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[-0.9375, 0.8125], [-1.1875, -0.4375]],
                    [[-1.0625, 0.4375], [0.3125, 0.4375]]]]
        interpolation_mode: 0
        padding_mode: 0
        align_corners: true
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[1.0625, 0.0625], [-0.6875, -1.0625]],
                    [[0.4375, -1.4375], [0.0625, 0.1875]]]]
        interpolation_mode: 0
        padding_mode: 1
        align_corners: false
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[-3.9375, 3.1875], [0.3125, -0.3125]],
                    [[-2.3125, 1.0625], [-3.5625, -3.6875]]]]
        interpolation_mode: 0
        padding_mode: 2
        align_corners: false
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[-3.5625, -3.8125], [2.0625, -0.5625]],
                    [[2.8125, -3.5625], [-0.4375, 3.0625]]]]
        interpolation_mode: 0
        padding_mode: 2
        align_corners: true
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[0.4375, 0.6875], [-0.5625, -0.0625]],
                    [[-0.5625, 1.1875], [-0.5625, 0.3125]]]]
        interpolation_mode: 1
        padding_mode: 1
        align_corners: true
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[0.6875, -3.6875], [2.6875, -2.4375]],
                    [[-1.0625, 0.6875], [-2.0625, 1.3125]]]]
        interpolation_mode: 1
        padding_mode: 2
        align_corners: false
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[2.8125, -0.9375], [0.8125, 0.5625]],
                    [[3.9375, 2.3125], [-3.4375, 3.6875]]]]
        interpolation_mode: 1
        padding_mode: 2
        align_corners: true
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[-0.5625, 1.4375], [0.0625, 0.1875]],
                    [[1.1875, -0.8125], [-0.0625, 0.6875]]]]
        interpolation_mode: 2
        padding_mode: 0
        align_corners: true
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[1.3125, 1.1875], [1.4375, -0.0625]],
                    [[-1.1875, 0.3125], [1.1875, 0.5625]]]]
        interpolation_mode: 2
        padding_mode: 1
        align_corners: false
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[-2.3125, -1.4375], [2.3125, 1.9375]],
                    [[3.8125, -3.5625], [3.5625, -3.3125]]]]
        interpolation_mode: 2
        padding_mode: 2
        align_corners: false
      - input: [1, 5, 3, 6]
        grid:
          values: [[[[0.9375, 2.3125], [-1.3125, -1.3125]],
                    [[-0.3125, -3.8125], [-0.8125, -0.3125]]]]
        interpolation_mode: 2
        padding_mode: 2
        align_corners: true
      - {input: [1, 2, 1, 1], grid: [1, 2, 2, 2], interpolation_mode: 2, padding_mode: 2}
      - {input: [2, 0, 3, 3], grid: [2, 1, 2, 2], interpolation_mode: 0, padding_mode: 0}
      - {input: [1, 2, 0, 3], grid: [1, 2, 2, 2], interpolation_mode: 0, padding_mode: 0}
      - {input: [2, 2, 3, 3], grid: [1, 2, 2, 2], interpolation_mode: 0, padding_mode: 0}
      - {input: [1, 2, 3, 3], grid: [1, 2, 2, 3], interpolation_mode: 0, padding_mode: 0}

  - op: grid_sampler_2d_backward
    dtypes: floating
    switch: interpolation_mode
    cases:
      0:
        warp_gradient:
          of: input
          grid: grid
          wants_image: output_mask[0]
          taps: 2
          filter:
            weight: fraction if tap == 1 else 1 - fraction
            slope: 1 if tap == 1 else -1
      1:
        warp_gradient:
          of: input
          grid: grid
          wants_image: output_mask[0]
          taps: 1
          filter: {weight: 1, slope: 0}
      2:
        warp_gradient:
          of: input
          grid: grid
          wants_image: output_mask[0]
          taps: 4
          filter:
            d: fraction + (1 - tap) if tap < 2 else tap - 1 - fraction
            rise: (3.75 * d - 4.5) * d if 0 < tap < 3 else -0.75 * (d - 2) * (3 * d - 4)
            weight: (1.25 * d - 2.25) * d * d + 1 if 0 < tap < 3 else -0.75 * (d - 1) * (d - 2) ** 2
            slope: rise if tap < 2 else -rise
    aten: [grid_sampler_2d_backward.default]
    samples:  # Most points are sixteenths, so that their positions are exact in every dtype.
      - grad_output: {shape: [2, 3, 3, 2], range: [-2, 2]}
        input: {shape: [2, 3, 4, 5], range: [-2, 2]}
        grid: {shape: [2, 3, 2, 2], range: [-1.3, 1.3]}
        interpolation_mode: 0
        padding_mode: 0
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[0.0625, 0.5625], [-0.0625, 0.8125]],
                    [[-0.0625, 0.3125], [-0.4375, 1.1875]]]]
        interpolation_mode: 0
        padding_mode: 0
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[0.6875, 0.9375], [1.4375, -1.4375]],
                    [[0.0625, 1.4375], [0.5625, -0.9375]]]]
        interpolation_mode: 0
        padding_mode: 1
        align_corners: false
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[-0.6875, 2.8125], [-3.0625, 3.6875]],
                    [[1.8125, -0.8125], [2.5625, 3.8125]]]]
        interpolation_mode: 0
        padding_mode: 2
        align_corners: false
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[1.6875, 2.6875], [1.5625, -3.9375]],
                    [[1.3125, 3.3125], [-3.5625, -0.3125]]]]
        interpolation_mode: 0
        padding_mode: 2
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[1.0625, -0.8125], [0.6875, 0.8125]],
                    [[-0.8125, -1.1875], [0.6875, -0.4375]]]]
        interpolation_mode: 1
        padding_mode: 1
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[-3.4375, -2.8125], [-2.6875, -3.6875]],
                    [[3.1875, -3.8125], [0.4375, -0.0625]]]]
        interpolation_mode: 1
        padding_mode: 2
        align_corners: false
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[0.3125, -2.1875], [-1.0625, 1.5625]],
                    [[0.6875, -2.9375], [-1.3125, -1.4375]]]]
        interpolation_mode: 1
        padding_mode: 2
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[-0.4375, 0.5625], [-0.8125, 1.1875]],
                    [[-0.4375, 1.0625], [1.3125, -0.3125]]]]
        interpolation_mode: 2
        padding_mode: 0
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[0.3125, 1.3125], [-0.1875, 0.4375]],
                    [[0.4375, -1.0625], [-1.4375, -0.3125]]]]
        interpolation_mode: 2
        padding_mode: 1
        align_corners: false
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[2.1875, 1.4375], [2.6875, -0.9375]],
                    [[0.1875, -2.3125], [0.0625, -0.6875]]]]
        interpolation_mode: 2
        padding_mode: 2
        align_corners: false
        output_mask: [true, true]
      - grad_output: [1, 2, 2, 2]
        input: [1, 2, 3, 6]
        grid:
          values: [[[[2.9375, -3.6875], [-0.4375, -3.6875]],
                    [[2.3125, -1.6875], [-3.4375, -1.4375]]]]
        interpolation_mode: 2
        padding_mode: 2
        align_corners: true
        output_mask: [true, true]
      - grad_output: [1, 6, 2, 2]
        input: [1, 6, 3, 3]
        grid: {shape: [1, 2, 2, 2], range: [-1, 1]}
        interpolation_mode: 0
        padding_mode: 0
        output_mask: [false, true]
      - grad_output: [1, 2, 0, 2]
        input: [1, 2, 3, 3]
        grid: [1, 0, 2, 2]
        interpolation_mode: 0
        padding_mode: 0
        output_mask: [true, true]

  - op: interpolate
    dtypes: floating
    let:
      planes: channels_first(to(x, f32) if x.dtype == u8 and blends else x, data_format)
      blends: interp_method != 'nearest'
      factors: resize_factors(x.rank - 2, size_tensor, scale_tensor, scale)
      size: resized_size(planes.shape[2:], size_tensor, out_size, factors, [out_d, out_h, out_w])
    check:
      ? x.rank == 3 if interp_method == 'linear' else x.rank == 5 if interp_method == 'trilinear'
        else x.rank == 4 or x.rank == 5 and not blends
      : interp_method {interp_method} does not take x of shape {x.shape}
    switch: "'linear' if interp_method == 'bilinear' or interp_method == 'trilinear' else interp_method"
    cases:
      nearest:
        dtypes: [integer, floating]
        resample:
          filter: nearest
          align: "'corners' if align_corners else 'origins'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
      linear:
        dtypes: [u8, floating]
        resample:
          filter: linear
          align: "'corners' if align_corners else 'edges' if align_mode == 0 else 'origins'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
      bicubic:
        resample:
          filter: cubic
          align: "'corners' if align_corners else 'edges'"
          of: planes
          axes: x.rank - 2
          size: size
          scales: resize_scales(factors, size)
          channels_last: is_channels_last(data_format)
          always_scale: true
          takes_empty: true
    phi:
      bilinear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 3, 5], out_h: 5, out_w: 9}
      linear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 5], out_w: 9, interp_method: linear}
      trilinear_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [1, 2, 3, 2, 3], out_d: 5, out_h: 3, out_w: 2, interp_method: trilinear}
      nearest_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 4, 5], out_h: 7, out_w: 3, interp_method: nearest}
      bicubic_interp:
        optional: [out_size, size_tensor, scale_tensor]
        returns: ["in_data_format(to(out, x.dtype), data_format)"]
        samples:
          - {x: [2, 3, 3, 5], out_h: 5, out_w: 9, interp_method: bicubic}

  - op: cumsum
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: sum
    aten: [cumsum.default]
    phi:
      cumsum:
        self: reshape(x, [x.numel]) if flatten else x
        dim: int(axis)
        with:
          promote: common
          scan: {combine: sum, exclusive: exclusive and x.rank > 0, reverse: reverse}
        samples:
          - {x: [2, 4, 3]}

  - op: cumprod
    dtypes: [integer, floating]
    promote: i64 if common.is_bool or common.is_integer else common
    scan: prod
    aten: [cumprod.default]
    phi:
      cumprod:
        self: x
        with:
          promote: common
          check:
            x.rank > 0 or dim == 0: dim must be 0 for x with no dimensions, not {dim}
          scan: {combine: prod, exclusive: exclusive and x.rank > 0, reverse: reverse}
        samples:
          - {x: [2, 4, 3], dim: 1}

  - op: logcumsumexp
    promote: floating
    dtypes: floating
    scan: {combine: log_sum_exp, axis: axis}
    phi:
      logcumsumexp:
        x: reshape(x, [x.numel]) if flatten else x
        exclusive: exclusive and x.rank > 0
    samples:
      - {x: [2, 4, 3]}

  - op: running_max
    signature: running_max(Tensor self, int dim=-1) -> Tensor
    dtypes: [integer, floating]
    scan: max
    examples:
      - {self: [2, 1, 3, 0], expect: [2, 2, 3, 3]}

  - op: running_min
    signature: running_min(Tensor self, int dim=-1) -> Tensor
    dtypes: [integer, floating]
    scan: min
    examples:
      - {self: [2, 1, 3, 0], expect: [2, 1, 1, 0]}

  - op: sort
    dtypes: real
    sort: self
    aten:
      sort.default: {}
      sort.stable: {ignore: [stable]}
    phi:
      argsort: {self: x, dim: axis, ignore: stable}

  - op: topk_or_nan
    dtypes: [integer, floating]
    let:
      shape: replaced(x.shape, wrap_axis(axis, x.rank), k)
    check:
      k >= 1: k must be positive, but is {k}
    switch: x.numel == 0
    cases:
      false:
        sort: {axis: axis, count: k if x.rank > 0 else 1, descending: largest}
      true:
        compose:
          out: new_full(x, shape, nan) if x.dtype.is_floating else new_zeros(x, shape)
          indices: new_zeros(x, shape, dtype=i64)
    phi:
      topk: {ignore: sorted}
    samples:
      - {x: [2, 4, 3], k: 2}

  - op: coo_to_dense
    signature: coo_to_dense(Tensor indices, Tensor values, int[] size) -> Tensor
    function: {header: kernels/sparse/coo.h, call: "coo_to_dense(size, indices, values)"}
    examples:
      - indices: {values: [[2, 0, 2]], dtype: i64}
        values: [[1, 2], [3, 4], [5, 6]]
        size: [3, 2]
        expect: [[3, 4], [0, 0], [6, 8]]

  - op: alias
    view: {of: self}
    aten: [alias.default]
    phi:
      share_data:
        self: x
    samples:
      - {self: {shape: [2, 3], stride: [1, 4]}}

  - op: unbind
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

  - op: as_real
    dtypes: complex
    view:
      dtype: to_real(x.dtype)
      shape: x.shape + [2]
      strides: "[2 * step for step in x.strides] + [1]"
      offset: 2 * x.offset
    phi: [as_real]
    samples:
      - {x: [2, 3]}

  - op: adaptive_avg_pool3d_backward
    dtypes: floating
    check:
      product(grad_output.shape[1:]) > 0:
        only the first axis of grad_output may be empty, not {grad_output.shape}
    window:
      combine: mean
      axes: 3
      size: grad_output.shape[-3:]
      gradient: self
      channels_last: false
    aten: [_adaptive_avg_pool3d_backward.default]
    samples:
      - {grad_output: [2, 2, 2, 5, 3], self: [2, 2, 5, 4, 7]}

  - op: padded_pool
    dtypes: floating
    let:
      planes: channels_first(x, data_format)
      sizes: planes.shape[2:]
      pairs: padding_pairs(padding_algorithm, paddings, sizes, kernel_size, strides)
      windows: (sizes if adaptive else filled(len(sizes), 1)) if global_pooling else kernel_size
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
      pool2d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 3, 6, 7], kernel_size: [3, 2], strides: [2, 2], paddings: [1, 1],
             ceil_mode: false, exclusive: true, data_format: NCHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}
      pool3d:
        returns: ["in_data_format(out, data_format)"]
        samples:
          - {x: [2, 2, 4, 5, 6], kernel_size: [2, 3, 3], strides: [1, 2, 2], paddings: [1, 0, 1],
             ceil_mode: false, exclusive: true, data_format: NCDHW, pooling_type: avg,
             global_pooling: false, adaptive: false, padding_algorithm: EXPLICIT}

  - op: max_pool_with_index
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
      max_pool3d_with_index:
        samples:
          - {x: [2, 2, 4, 5, 6], kernel_size: [2, 3, 3], strides: [1, 2, 2], paddings: [1, 0, 1]}

  - op: upsample_bicubic2d_backward
    dtypes: floating
    resample:
      filter: cubic
      axes: 2
      align: "'corners' if align_corners else 'edges'"
      gradient: input_size
      channels_last: false
    aten:
      upsample_bicubic2d_backward.default: {scales: "scale_list(scales_h, scales_w)"}
    samples:
      - {grad_output: [2, 3, 5, 7], output_size: [5, 7], input_size: [2, 3, 3, 4],
         align_corners: false}

  - op: named_convolution
    doc: These entries name what the others leave to defaults.
    signature: named_convolution(Tensor x, Tensor w, Tensor? b=None) -> Tensor
    convolve: {input: x, weight: w, bias: b, groups: 1}

  - op: named_gradients
    signature: >
      named_gradients(Tensor g, Tensor x, Tensor w, bool[3] mask=[True, True, False]) ->
      (Tensor, Tensor, Tensor)
    convolve_backward: {grad_output: g, input: x, weight: w, output_mask: mask,
      stride: [1], padding: [0], dilation: [1], transposed: false, output_padding: [0], groups: 1,
      axes: 2}

  - op: named_copy
    signature: named_copy(Tensor x) -> Tensor
    copy: {from: x, dtype: f16, non_blocking: true}

  - op: named_creation
    signature: named_creation(int n=2) -> Tensor
    create: {shape: [n], fill: 1, pin_memory: false}

  - op: named_gather
    signature: named_gather(Tensor x, Tensor at) -> Tensor
    gather: {slices: at, axis: 0}

  - op: named_product
    signature: named_product(Tensor x, Tensor w, Tensor b) -> Tensor
    gemm: {right: w, addend: b, alpha: 2, beta: 0.5}

  - op: named_loss
    signature: named_loss(Tensor target, Tensor x) -> Tensor
    dtypes: floating
    label_loss: {of: x, labels: target, reduction: 2, terms: {mass: 1, loss: -x}}

  - op: named_overwrite
    signature: named_overwrite(Tensor row, Tensor x) -> Tensor
    overwrite: {of: x, region: "select(whole, 0, 0)", from: row}

  - op: named_pairs
    signature: named_pairs(Tensor x) -> Tensor
    dtypes: floating
    pairs: {of: x, map: a * b, combine: sum}

  - op: named_noise
    signature: named_noise(Tensor x, Generator? source=None) -> Tensor
    dtypes: floating
    random: {draws: {u: uniform}, expr: u, generator: source, like: x, memory_format: contiguous,
      pin_memory: false}

  - op: named_total
    signature: named_total(Tensor x) -> Tensor
    dtypes: real
    reduce: {combine: sum, dtype: f64, keepdim: true}

  - op: named_scan
    signature: named_scan(Tensor x) -> Tensor
    dtypes: real
    scan: {combine: sum, map: x * x, dtype: f64}

  - op: named_warp
    signature: named_warp(Tensor grid, Tensor x) -> Tensor
    dtypes: floating
    warp: {of: x, grid: grid, taps: 1, filter: 1, padding: 1, align_corners: true}

  - op: named_warp_gradient
    signature: named_warp_gradient(Tensor x, Tensor grid, Tensor g) -> (Tensor, Tensor)
    dtypes: floating
    warp_gradient: {grid: grid, gradient: g, taps: 1, filter: {weight: 1, slope: 0}, padding: 1,
      align_corners: true}

  - op: named_window
    signature: named_window(Tensor x) -> Tensor
    dtypes: floating
    window: {combine: mean, axes: 2, kernel: [2], ceil_mode: true, divisor: 3}

  - op: named_window_gradient
    signature: named_window_gradient(Tensor g, Tensor x, Tensor at) -> Tensor
    dtypes: floating
    window: {combine: argmax, axes: 2, kernel: [2], dilation: [2], gradient: x, indices: at}
