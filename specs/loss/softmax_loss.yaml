version: 1
operators:
  - op: softmax_loss
    doc: >
      The softmax of input along axis, and each row's loss against its class, or with soft_label
      against probabilities of input's shape. The loss, like the classes, keeps that axis with size
      1. Without use_softmax, input holds probabilities already, and is copied.
    dtypes: floating
    promote: input.dtype
    let:
      along: wrap_axis(axis, input.rank)
      expected: input.shape if soft_label else replaced(input.shape, along, 1)
      class_count: input.shape[along]
    check:
      input.rank > 0: input must have an axis of classes
      numeric_stable_mode or along == input.rank - 1:
        without numeric_stable_mode, axis must be the last, not {axis}
      label.shape == expected: label must have shape {expected}, not {label.shape}
      not soft_label or label.dtype == input.dtype: label must be {input.dtype}, not {label.dtype}
    switch: "'classes' if use_softmax and not soft_label else 'general'"
    cases:
      classes:
        row:
          axes: axis
          keepdim: true
          indices: [chosen_class]
          steps:
            peak: max(input)
            power: exp(input - peak)
            total: sum(power)
            picked: sum(input if position == chosen_class else 0)
            softmax: power / total
            loss: 0 if chosen_class == ignore_index else log(total) - (picked - peak)
          require: chosen_class == ignore_index or 0 <= chosen_class < class_count
      general:
        tuned: false
        row:
          axes: axis
          keepdim: true
          indices: [chosen_class]
          steps:
            peak: max(input)
            total: sum(exp(input - peak))
            softmax: exp(input - peak) / total if use_softmax else input
            logarithm: (input - peak) - log(total) if use_softmax else log(input)
            share: shares if soft_label else position == chosen_class and chosen_class != ignore_index
            loss: sum(0 if share == 0 else -share * clamp(logarithm, -1e20, 1e20))
          require: soft_label or chosen_class == ignore_index or 0 <= chosen_class < class_count
    memory_format: contiguous
    phi:
      cross_entropy_with_softmax:
        shares: label if soft_label else None
        chosen_class: None if soft_label else to(label, i64)
    samples:
      - input: [6, 37]
        label: {shape: [6, 1], dtype: i64, range: [0, 37]}
        ignore_index: 2
        use_softmax: true
      - input: {shape: [3, 1500], range: [900, 930]}
        label: {values: [[1499], [-100], [0]], dtype: i64}
      - {input: [2, 5, 16], label: {shape: [2, 1, 16], dtype: i32, range: [0, 5]}, axis: 1}
      - {input: [4, 9], label: {shape: [4, 9], range: [0, 1]}, soft_label: true}
      - {input: [2, 5, 3], label: {shape: [2, 5, 3], range: [0, 1]}, soft_label: true, axis: -2}
      - input: {values: [[0, 1], [0.25, 0.75], [0.5, 0.5]], dtype: compute}
        label: {values: [[0], [1], [-100]], dtype: i64}
        use_softmax: false
      - input: {shape: [4, 9], range: [0.125, 1]}
        label: {shape: [4, 9], range: [0, 1]}
        soft_label: true
        use_softmax: false
      - {input: [0, 3], label: {shape: [0, 1], dtype: i64}}
      - {input: [2, 3], label: {values: [[0], [3]], dtype: i64}}
      - {input: [2, 3], label: {values: [0, 1], dtype: i64}}
      - input: [2, 3]
        label: {values: [[0, 1, 0]], dtype: i64}
        numeric_stable_mode: false
        axis: 0

  - op: sharded_softmax_loss
    doc: >
      phi::cross_entropy_with_softmax on classes along the last axis, all of which one rank holds.
    dtypes: floating
    promote: logits.dtype
    check:
      rank == 0 and 0 <= nranks <= 1: there must be one rank, but this is {rank} of {nranks}
      label.dtype == i32 or label.dtype == i64: label must be i32 or i64, not {label.dtype}
    compose: phi.cross_entropy_with_softmax(logits, label, ignore_index=ignore_index)
    phi: {c_softmax_with_cross_entropy: {ignore: [ring_id]}}
    samples:
      - logits: [6, 37]
        label: {shape: [6, 1], dtype: i64, range: [0, 37]}
        ignore_index: 2
        nranks: 1
      - {logits: [2, 1, 5], label: {values: [[[4]], [[-100]]], dtype: i64}}
      - {logits: [2, 3], label: {values: [0, 1], dtype: i64}}
      - {logits: [2, 3], label: {values: [[0], [1]], dtype: i64}, nranks: 2}

  - op: margin_loss
    doc: >
      The softmax and loss of scale * logits, which are cosines, after that of each sample's class
      has become cos(margin1 * angle + margin2) - margin3. One rank holds all the classes.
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
      - logits: {shape: [2, 1500], range: [-1, 1]}
        label: {values: [[1499], [0]], dtype: i32}
        margin2: 0
        margin3: 0.25
        scale: 4
      - {logits: [2, 3], label: {values: [0, 3], dtype: i64}}
      - {logits: [2, 3], label: {values: [0], dtype: i64}}

  - op: softmax_loss_gradient
    doc: >
      The gradient of phi::cross_entropy_with_softmax with respect to its input, as bf16: for
      classes along the last axis, and an ignore_index of -100.
    dtypes: floating
    promote: softmax.dtype
    let:
      rows: softmax.shape[:-1] + [1]
    check:
      softmax.rank > 0 and label.numel == product(rows) and loss_grad.numel == label.numel:
        label {label.shape} and loss_grad {loss_grad.shape} must have an element for each row of
        softmax {softmax.shape}
      label.dtype.is_integer: label must hold integers, not {label.dtype}
      loss_grad.dtype == softmax.dtype: loss_grad must be {softmax.dtype}, not {loss_grad.dtype}
    tuned: false
    row:
      keepdim: true
      per_row: [loss_grad]
      indices: [chosen_class]
      views: {chosen_class: rows, loss_grad: rows}
      steps:
        input_grad: 0 if chosen_class == -100 else (softmax - (position == chosen_class)) * loss_grad
    results: {input_grad: {dtype: bf16}}
    memory_format: contiguous
    phi:
      cross_entropy_with_softmax_bwd_w_downcast: {chosen_class: "to(label, i64)"}
    samples:
      - label: {shape: [6, 1], dtype: i64, range: [0, 40]}
        softmax: {shape: [6, 40], range: [0, 1]}
        loss_grad: [6, 1]
      - {label: {values: [[[2], [-100]]], dtype: i64}, softmax: [1, 2, 1501], loss_grad: [1, 2, 1]}
      - {label: {values: [[0]], dtype: i64}, softmax: [2, 3], loss_grad: [2, 1]}
