version: 1
operators:
  - op: embedding
    doc: The rows of weight that indices pick. The other arguments only concern its gradient.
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
          - {x: {values: [[2], [0], [2]], dtype: i64}, weight: [4, 3], padding_idx: 2}
          - {x: {values: [7, 1], dtype: i64}, weight: [4, 3], padding_idx: 7}
          - {x: {values: [-1, 1], dtype: i64}, weight: [4, 3]}
          - {x: {values: 3, dtype: i64}, weight: [4, 3]}
          - {x: {shape: [2, 0], dtype: i64}, weight: [4, 3]}
          - {x: {values: [4], dtype: i64}, weight: [4, 3]}
          - {x: {values: [0], dtype: i64}, weight: [4]}
      embedding_with_scaled_gradient:
        indices: x
        with:
          gather: {of: weight, slices: indices, skip: None if padding_idx == -1 else padding_idx}
        samples:
          - {x: {shape: [3, 5], dtype: i64, range: [0, 9]}, weight: [9, 24]}
          - {x: {values: [[2], [0], [2]], dtype: i64}, weight: [4, 3], padding_idx: 2}
          - {x: {values: [4], dtype: i64}, weight: [4, 3]}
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
          - {weight: [4, 3], x: {values: [-1, 3, 4], dtype: i64}, vocab_size: 8}
          - {weight: [4, 3], x: {values: 1, dtype: i64}}
          - {weight: [4], x: {values: [0], dtype: i64}}
    samples:
      - {weight: [9, 24], indices: {shape: [3, 5], dtype: i64, range: [0, 9]}}
      - {weight: [4, 3], indices: {values: 3, dtype: i64}}
      - {weight: [4, 3], indices: {shape: [2, 0], dtype: i64}}
      - {weight: [4, 3], indices: {values: [4], dtype: i64}}
      - {weight: [4], indices: {values: [0], dtype: i64}}

  - op: embedding_dense_backward
    doc: Sums each row's gradients, or with scale_grad_by_freq averages them. Padding gets none.
    let:
      features: grad_output.shape[-1]
      gradients: reshape(grad_output, indices.shape + [features])
    check:
      grad_output.rank > 0: grad_output must have a dimension
    scatter:
      values: gradients
      slices: indices
      shape: "[num_weights, features]"
      combine: "'mean' if scale_grad_by_freq and not grad_output.dtype.is_bool else 'sum'"
      include_self: false
      skip: padding_idx
    aten: [embedding_dense_backward.default]
    samples:
      - grad_output: [2, 3, 24]
        indices: {values: [[8, 2, 0], [2, 5, 1]], dtype: i64}
        num_weights: 9
        padding_idx: 2
        scale_grad_by_freq: false
      - grad_output: [3, 5, 24]
        indices: {shape: [3, 5], dtype: i64, range: [0, 9]}
        num_weights: 9
        padding_idx: 2
        scale_grad_by_freq: false
      - grad_output: {shape: [300, 3], dtype: f32}
        indices: {shape: [300], dtype: i64, range: [0, 2]}
        num_weights: 2
        padding_idx: -1
        scale_grad_by_freq: true
      - {grad_output: [0, 3], indices: {shape: [0], dtype: i64}, num_weights: 2, padding_idx: -1}

  - op: embedding_grad_dense
    doc: The gradient of weight, the sum of out_grad's rows for each index. Padding gets none.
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
      - {x: {values: [2, 0, 2], dtype: i64}, weight: [4, 3], out_grad: [3, 3], padding_idx: 0}
      - {x: {shape: [0], dtype: i64}, weight: [4, 3], out_grad: [0, 3]}
      - {x: {values: [4], dtype: i64}, weight: [4, 3], out_grad: [1, 3]}
      - {x: {values: [0], dtype: i64}, weight: [4, 3], out_grad: [1, 2]}

  - op: embedding_grad_add_to
    doc: Adds the rows of out_grad, in the dtype of main_grad_, to those that the indices pick.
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
      - token_indices: {values: [2, 0, 2], dtype: i32}
        main_grad_: {shape: [4, 3], dtype: f32}
        out_grad: {shape: [3, 3], dtype: bf16}
      - {token_indices: {values: [4], dtype: i64}, main_grad_: [4, 3], out_grad: [1, 3]}
      - {token_indices: {values: [0], dtype: i64}, main_grad_: [4], out_grad: [1]}

  - op: embedding_bag
    doc: >-
      Reduces the rows of weight in each bag of indices by sum (mode 0), mean (1) or max (2). Also
      gives each index's bag, each bag's size and, for max, the rows that held the maxima.
    check:
      weight.rank == 2 and weight.dtype.is_floating:
        weight must be a floating matrix, but is {weight.dtype} of shape {weight.shape}
      1 <= indices.rank <= 2: indices must have one or two dimensions, not {indices.rank}
      offsets.rank == 1: offsets must be a vector, but has shape {offsets.shape}
      offsets.numel > 0 or not include_last_offset: include_last_offset needs an offset
      0 <= mode <= 2: mode must be 0, 1 or 2, not {mode}
      per_sample_weights is None or mode == 0: per_sample_weights needs mode 0, not {mode}
      per_sample_weights is None or per_sample_weights.dtype == weight.dtype:
        per_sample_weights must have the dtype of weight, {weight.dtype}
      per_sample_weights is None or per_sample_weights.shape == [indices.numel]:
        per_sample_weights must have the shape [{indices.numel}]
    function:
      header: kernels/indexing/embedding_bag.h
      call: >-
        embedding_bag(weight, indices, offsets, mode, per_sample_weights, include_last_offset,
        padding_idx)
    aten:
      _embedding_bag.default: {ignore: [scale_grad_by_freq, sparse]}
    samples:
      - weight: [9, 24]
        indices: {shape: [30], dtype: i64, range: [0, 9]}
        offsets: {values: [0, 4, 4, 30], dtype: i64}
      - weight: [9, 5]
        indices: {shape: [12], dtype: i64, range: [0, 9]}
        offsets: {values: [0, 5], dtype: i64}
        per_sample_weights: [12]
      - weight: [3, 5]
        indices: {values: [1, 0, 2, 1, 2], dtype: i64}
        offsets: {values: [0, 1], dtype: i64}
        mode: 1
        padding_idx: 1
      - weight: [9, 8]
        indices: {shape: [12], dtype: i64, range: [0, 9]}
        offsets: {values: [0, 5, 5], dtype: i64}
        mode: 2
      - {weight: [3, 2], indices: {values: [3], dtype: i64}, offsets: {values: [0], dtype: i64}}
      - {weight: [3, 2], indices: {values: [0], dtype: i64}, offsets: {values: [1], dtype: i64}}

  - op: embedding_bag_per_sample_weights_backward
    doc: The gradient of _embedding_bag's per_sample_weights.
    check:
      mode == 0: per_sample_weights needs mode 0, not {mode}
      weight.dtype.is_floating and grad.dtype == weight.dtype:
        grad and weight must have one floating dtype, not {grad.dtype} and {weight.dtype}
      grad.rank == 2 and weight.rank == 2 and grad.shape[1] == weight.shape[1]:
        grad {grad.shape} and weight {weight.shape} must be matrices of one width
      indices.rank == 1 and offsets.rank == 1:
        indices {indices.shape} and offsets {offsets.shape} must be vectors
    function:
      header: kernels/indexing/embedding_bag.h
      call: sample_weight_gradients(grad, weight, indices, offsets, offset2bag, padding_idx)
    aten: [_embedding_bag_per_sample_weights_backward.default]
    samples:
      - grad: [2, 24]
        weight: [9, 24]
        indices: {values: [8, 0, 3, 8, 1], dtype: i64}
        offsets: {values: [0, 2], dtype: i64}
        offset2bag: {values: [0, 0, 1, 1, 1], dtype: i64}
        mode: 0
      - grad: [3, 5]
        weight: [4, 5]
        indices: {values: [3, 0, 2, 1], dtype: i64}
        offsets: {values: [0, 1, 1], dtype: i64}
        offset2bag: {shape: [0], dtype: i64}
        mode: 0
        padding_idx: 2

  - op: one_hot
    doc: Adds an axis of num_classes zeros with a one at each label. With -1 it is a host read.
    function: {header: kernels/indexing/one_hot.h, call: "one_hot(self, num_classes)"}
    aten: [one_hot.default]
    samples:
      - {self: {shape: [3, 4], dtype: i64, range: [0, 5]}, num_classes: 6}
      - {self: {values: [2, 0, 7], dtype: i64}}
      - {self: {values: 1, dtype: i64}, num_classes: 2}
      - {self: {shape: [0], dtype: i64}, num_classes: 3}
      - {self: {shape: [0], dtype: i64}}
      - {self: {values: [3], dtype: i64}, num_classes: 3}
      - {self: {values: [-1], dtype: i64}, num_classes: 3}

  - op: one_hot_floats
    doc: Adds an axis of num_classes f32 zeros with a one at each label.
    let:
      labels: as_strided(x, x.shape + [1], x.strides + [1], x.offset)
    check:
      x.dtype == i64 or x.dtype == i32: x must be i64 or i32, not {x.dtype}
      num_classes >= 0: num_classes must not be negative, but is {num_classes}
    scatter: {values: 1, elements: labels, axis: -1, shape: "x.shape + [num_classes]", dtype: f32}
    phi: [one_hot]
    samples:
      - {x: {shape: [3, 4], dtype: i64, range: [0, 5]}, num_classes: 6}
      - {x: {values: 1, dtype: i64}, num_classes: 2}
      - {x: {shape: [0], dtype: i64}, num_classes: 0}
      - {x: {values: [3], dtype: i64}, num_classes: 3}
      - {x: {values: [-1], dtype: i64}, num_classes: 3}
      - {x: {values: [0], dtype: i64}, num_classes: -1}
