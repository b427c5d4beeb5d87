version: 1
operators:
  - op: accuracy
    doc: >
      The share of the samples whose label is among their indices, their number, and that of all
      samples. Only the shape and dtype of x, the scores at those indices, count.
    dtypes: floating
    promote: x.dtype
    check:
      x.rank == 2 and indices.shape == x.shape:
        x and indices must be matrices of one shape, not {x.shape} and {indices.shape}
      label.shape == [x.shape[0], 1]: label must have shape {[x.shape[0], 1]}, not {label.shape}
      indices.dtype == i64 and label.dtype == i64:
        indices and label must be i64, not {indices.dtype} and {label.dtype}
    compose:
      correct: sum(any(indices == label, 1), dtype=i32)
      total: new_full(correct, [], x.shape[0])
      accuracy: to(correct / max(x.shape[0], 1), f32)
    phi: [accuracy]
    samples:
      - x: [70, 3]
        indices: {shape: [70, 3], dtype: i64, range: [0, 6]}
        label: {shape: [70, 1], dtype: i64, range: [0, 6]}
      - {x: [2, 1], indices: {values: [[1], [2]], dtype: i64}, label: {values: [1, 2], dtype: i64}}

  - op: auc
    doc: >
      The area under the ROC curve of a stream of batches. The last column of x holds probabilities,
      which the statistics count in num_thresholds + 1 buckets: for ever, or over the last
      slide_steps batches. A batch whose first ins_tag_weight is 0 is not counted.
    dtypes: floating
    promote: x.dtype
    let:
      buckets: num_thresholds + 1
      length: (slide_steps + 1) * buckets + min(slide_steps, 1)
    check:
      x.rank == 2 and x.numel > 0 and x.shape[1] <= 2:
        x must have a row, and one or two columns, but has shape {x.shape}
      label.dtype == i64 and label.numel == x.shape[0]:
        label must be i64 with {x.shape[0]} elements, not {label.dtype} of shape {label.shape}
      1 <= num_thresholds < 16777216 and 0 <= slide_steps < 2147483648:
        num_thresholds {num_thresholds} or slide_steps {slide_steps} is out of range
      stat_pos.dtype == i64 and stat_neg.dtype == i64 and stat_pos.numel == length == stat_neg.numel:
        stat_pos and stat_neg must be i64 with {length} elements
      ins_tag_weight is None or ins_tag_weight.numel > 0: ins_tag_weight must not be empty
    compose:
      bucket: to(_bucket_of(to(select(x, 1, -1), promote_types(working, f32)), num_thresholds), i64)
      # The negative samples come first, then the positive ones. A negative label falls before both.
      counts: tally(add(bucket, sign(flatten(label)), alpha=buckets), 0, 2 * buckets)
      is_real: >
        new_ones(counts, [1]) if ins_tag_weight is None
        else ne(narrow(flatten(ins_tag_weight), 0, 0, 1), 0)
      positive: _add_batch(flatten(stat_pos), narrow(counts, 0, buckets, buckets), is_real, slide_steps)
      negative: _add_batch(flatten(stat_neg), narrow(counts, 0, 0, buckets), is_real, slide_steps)
      hits: to(narrow(positive, 0, slide_steps * buckets, buckets), f64)
      misses: to(narrow(negative, 0, slide_steps * buckets, buckets), f64)
      beaten: cumsum(misses, 0) - misses * 0.5
      auc: sum(hits * beaten) / clamp_min(sum(hits) * sum(misses), 1)
      stat_pos_out: view(positive, stat_pos.shape)
      stat_neg_out: view(negative, stat_neg.shape)
    phi: {auc: {optional: [ins_tag_weight], ignore: [curve]}}
    samples:
      - x: {shape: [70, 2], range: [0, 1]}
        label: {shape: [70, 1], dtype: i64, range: [-1, 3]}
        stat_pos: {shape: [1, 8], dtype: i64, range: [0, 5]}
        stat_neg: {shape: [1, 8], dtype: i64, range: [0, 5]}
        num_thresholds: 7
        slide_steps: 0
      - x: {values: [[0], [0.5], [1], [0.75]]}
        label: {values: [[0], [1], [1], [0]], dtype: i64}
        stat_pos: {values: [1, 0, 2, 0, 1, 1, 1, 1, 3, 3], dtype: i64}
        stat_neg: {values: [2, 1, 0, 1, 1, 0, 3, 2, 0, 3], dtype: i64}
        num_thresholds: 2
        slide_steps: 2
      - x: {values: [[0.25], [1]]}
        label: {values: [[0], [1]], dtype: i64}
        stat_pos: {values: [1, 2, 3, 4, 1], dtype: i64}
        stat_neg: {values: [2, 1, 5, 2, 1], dtype: i64}
        ins_tag_weight: {values: [[0]], dtype: f32}
        num_thresholds: 1
      - x: {values: [[1.5]]}
        label: {values: [[1]], dtype: i64}
        stat_pos: {values: [0, 0], dtype: i64}
        stat_neg: {values: [0, 0], dtype: i64}
        num_thresholds: 1
        slide_steps: 0

  - op: _add_batch
    doc: >-
      A step of phi::auc. With steps > 0, state holds the counts of that many batches in a ring,
      then their sum, then the number of batches so far; otherwise only the sum.
    signature: _add_batch(Tensor state, Tensor counts, Tensor is_real, int steps) -> Tensor
    switch: steps > 0
    cases:
      false:
        compose: addcmul(state, counts, is_real)
      true:
        compose:
          ring: view(narrow(state, 0, 0, steps * counts.numel), [steps, counts.numel])
          batches: narrow(state, 0, state.numel - 1, 1)
          turn: remainder(batches, steps)
          kept: narrow(state, 0, ring.numel, counts.numel) - flatten(index_select(ring, 0, turn))
          out: >
            cat([flatten(index_put(ring, [turn], counts)), addcmul(kept, counts, is_real), batches + 1])
    examples:
      - state: {values: [1, 2, 3, 5], dtype: i64}
        counts: {values: [7], dtype: i64}
        is_real: {values: [1], dtype: i64}
        steps: 2
        expect: [1, 7, 8, 6]
