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
      phi::cross_entropy_with_softmax on classes along the last axis. With several ranks, each
      holds the classes that follow those of the rank before, and all have the same labels.
    dtypes: floating
    promote: logits.dtype
    check:
      rank == 0 and nranks >= 0: there is no rank {rank} among {nranks}
      label.dtype == i32 or label.dtype == i64: label must be i32 or i64, not {label.dtype}
    switch: "'several' if nranks > 1 else 'one'"
    cases:
      one:
        compose: phi.cross_entropy_with_softmax(logits, label, ignore_index=ignore_index)
      several:
        let:
          ranks: ring_size(ring_id, logits, nranks)
          own: ring_rank(ring_id, logits, rank)
          width: logits.shape[-1]
        check:
          0 <= rank < nranks: there is no rank {rank} among {nranks}
          nranks == ranks and rank == own:
            this is rank {own} of {ranks} in ring {ring_id}, not rank {rank} of {nranks}
          logits.rank > 0 and logits.shape[-1] > 0: logits of shape {logits.shape} have no classes
          label.shape == replaced(logits.shape, -1, 1):
            label must have shape {replaced(logits.shape, -1, 1)}, not {label.shape}
          label.dtype == i32 or label.dtype == i64: label must be i32 or i64, not {label.dtype}
          label.device == logits.device: label is on {label.device}, but logits on {logits.device}
        compose:
          classes: to(label, i64)
          widths: phi.all_gather(new_full(classes, [1], width), ring_id, nranks)
          bounds: constant_pad_nd(cumsum(widths, 0), [1, 0])
          peak: to(amax(logits, [-1], True), promote_types(logits.dtype, f32))
          shifted: contiguous(logits - phi.all_reduce(peak, ring_id, 1))
          power: exp(shifted)
          total: phi.all_reduce(sum(power, [-1], True), ring_id)
          nearest: clamp(classes - narrow(bounds, 0, rank, 1), 0, width - 1)
          offered: phi.all_gather(unsqueeze(gather(shifted, -1, nearest), 0), ring_id, nranks)
          is_ignored: eq(classes, ignore_index)
          # A label of no rank is an index out of range, on every rank and after all is sent.
          owner: sum(ge(masked_fill(classes, is_ignored, 0), bounds), [-1], True) - 1
          picked: squeeze(gather(offered, 0, unsqueeze(owner, 0)), 0)
          softmax: to(power / total, logits.dtype)
          loss: to(masked_fill(log(total) - picked, is_ignored, 0), logits.dtype)
    phi: [c_softmax_with_cross_entropy]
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
      has become cos(margin1 * angle + margin2) - margin3. Several ranks share the classes as in
      c_softmax_with_cross_entropy.
    dtypes: floating
    promote: logits.dtype
    let:
      rows: logits.shape[:-1] + [1]
      class_count: logits.shape[-1]
      turns: margin1 != 1 or margin2 != 0
      ranks: ring_size(ring_id, logits, nranks) if nranks > 1 else 1
      own: ring_rank(ring_id, logits, rank) if nranks > 1 else 0
    check:
      0 <= rank < nranks: there is no rank {rank} among {nranks}
      nranks == ranks and rank == own:
        this is rank {own} of {ranks} in ring {ring_id}, not rank {rank} of {nranks}
      logits.rank > 0 and (label.shape == rows or label.shape == rows[:-1]):
        label of shape {label.shape} does not have a class for each row of logits {logits.shape}
      label.dtype == i32 or label.dtype == i64: label must be i32 or i64, not {label.dtype}
    switch: "'several' if nranks > 1 else 'one'"
    cases:
      one:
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
      several:
        compose:
          classes: reshape(chosen_class, rows)
          widths: phi.all_gather(new_full(classes, [1], class_count), ring_id, nranks)
          place: classes - sum(narrow(widths, 0, 0, rank))
          nearest: clamp(place, 0, class_count - 1)
          cosines: to(logits, promote_types(logits.dtype, f32))
          cosine: gather(cosines, -1, nearest)
          picked: (cos(acos(cosine) * margin1 + margin2) if turns else cosine) - margin3
          scores: scatter(cosines, -1, nearest, where(eq(place, nearest), picked, cosine)) * scale
          # No label is ignored.
          both: >-
            phi.c_softmax_with_cross_entropy(scores, classes, -9223372036854775807, ring_id, rank,
            nranks)
          softmax: to(both.softmax, logits.dtype)
          loss: to(both.loss, logits.dtype)
    phi:
      margin_cross_entropy:
        chosen_class: to(label, i64)
        ignore: return_softmax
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
