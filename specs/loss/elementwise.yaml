version: 1
operators:
  - op: bce_loss
    doc: The cross entropy of each probability against its label. Logarithms stop at -100.
    dtypes: floating
    check:
      input.shape == label.shape: input has shape {input.shape} but label has shape {label.shape}
    tuned: false
    expr:
      chance: probability(input)
      out: (label - 1) * max(log1p(-chance), -100) - label * max(log(chance), -100)
    phi: {bce_loss: {promotion: none}}
    samples:
      - {input: {shape: [3, 7], range: [0, 1]}, label: {shape: [3, 7], range: [0, 1]}}
      - {input: {values: [0, 1, 0, 1]}, label: {values: [0, 0, 1, 1]}}
      - {input: {values: [2]}, label: {values: [1]}}

  - op: log_loss
    doc: The cross entropy of a column of probabilities, with epsilon added inside each logarithm.
    dtypes: floating
    check:
      input.rank == 2 and input.shape[1] == 1 and input.shape == label.shape:
        input and label must both be [N, 1], not {input.shape} and {label.shape}
    tuned: false
    expr: -label * log(input + epsilon) - (1 - label) * log(1 - input + epsilon)
    phi: {log_loss: {promotion: none}}
    samples:
      - input: {shape: [70, 1], range: [0, 1]}
        label: {shape: [70, 1], range: [0, 1]}
        epsilon: 0.001
      - {input: [3, 2], label: [3, 2], epsilon: 0.001}

  - op: hinge_loss
    doc: max(0, 1 - logits * (2 * labels - 1)), for a column of labels that are 0 or 1.
    dtypes: floating
    check:
      logits.rank == 2 and logits.shape[1] == 1 and logits.shape == labels.shape:
        logits and labels must both be [N, 1], not {logits.shape} and {labels.shape}
    tuned: false
    expr: max(1 - logits * (2 * labels - 1), 0)
    phi: {hinge_loss: {promotion: none}}
    samples:
      - {logits: [70, 1], labels: {shape: [70, 1], range: [0, 1]}}
      - {logits: {values: [[2], [2], [-1]]}, labels: {values: [[0], [1], [0]]}}
      - {logits: [3, 2], labels: [3, 2]}

  - op: huber_loss
    doc: >
      Half the square of label - input up to delta, and linear beyond. Also returns that residual.
    dtypes: floating
    check:
      input.shape == label.shape: input has shape {input.shape} but label has shape {label.shape}
    tuned: false
    expr:
      residual: label - input
      out: 0.5 * residual ** 2 if abs(residual) <= delta else delta * (abs(residual) - 0.5 * delta)
    phi: {huber_loss: {promotion: floating}}
    samples:
      - {input: [3, 7], label: [3, 7], delta: 2}

  - op: sigmoid_cross_entropy
    doc: >
      The cross entropy of sigmoid(x) against each label, or 0 where the label's integer part is
      ignore_index. pos_weight scales log(sigmoid(x)) whatever the label. With normalize, all are
      divided by the number of labels other than ignore_index.
    dtypes: floating
    let:
      precise: promote_types(working, f32)
    check:
      x.shape == label.shape and have_shape(pos_weight, pos_weight, x.shape):
        label and pos_weight must have the shape {x.shape} of x
    compose:
      wide: to(label, precise) if normalize else label
      losses: _sigmoid_loss(to(x, precise) if normalize else x, wide, pos_weight, ignore_index)
      out: to(losses / sum(ne(wide, ignore_index), dtype=precise), working) if normalize else losses
    phi:
      sigmoid_cross_entropy_with_logits:
        optional: [pos_weight]
        promotion: {none: [x, label, pos_weight]}
    samples:
      - {x: [3, 7], label: {shape: [3, 7], range: [0, 1]}}
      - x: [3, 7]
        label: {shape: [3, 7], range: [0, 1]}
        pos_weight: {shape: [3, 7], range: [0.5, 2]}
      - {x: {values: [90, -90, 1, 2]}, label: {values: [0, 1, -100, 1]}, normalize: true}
      - {x: [3], label: {values: [0, 1, 2]}, pos_weight: [3], normalize: true, ignore_index: 2}
      - {x: [2, 3], label: [2, 3], pos_weight: [3]}

  - op: _sigmoid_loss
    doc: A step of phi::sigmoid_cross_entropy_with_logits, which is all of it without normalize.
    signature: _sigmoid_loss(Tensor x, Tensor label, Tensor? pos_weight, int ignore_index) -> Tensor
    dtypes: floating
    tuned: false
    expr:
      tail: log1p(exp(-abs(x)))
      extra: 0 if pos_weight is None else (pos_weight - 1) * (tail + max(-x, 0))
      out: 0 if trunc(label) == ignore_index else max(x, 0) - x * label + tail + extra
    examples:
      - {x: [0, 0], label: [1, 7], pos_weight: [2, 2], ignore_index: 7, expect: [1.3862944, 0]}

  - op: kldiv_loss
    doc: >
      label * (log(label) - x), or 0 where label <= 0; with log_target, label holds logarithms. The
      reduction is none, sum, mean, or batchmean, which divides the sum by the size of the first
      axis.
    dtypes: floating
    let:
      divisor: >
        x.numel if reduction == "mean"
        else x.shape[0] if reduction == "batchmean" and x.rank > 0 else 1
    check:
      x.shape == label.shape: x has shape {x.shape} but label has shape {label.shape}
      reduction == "none" or reduction == "sum" or reduction == "mean" or reduction == "batchmean":
        reduction must be none, sum, mean or batchmean, not {reduction}
    tuned: false
    switch: "'each' if reduction == 'none' else 'total'"
    cases:
      each:
        expr: exp(label) * (label - x) if log_target else 0 if label <= 0 else label * (log(label) - x)
      total:
        reduce:
          map: exp(label) * (label - x) if log_target else 0 if label <= 0 else label * (log(label) - x)
          combine: sum
          finish: total / divisor
    phi: {kldiv_loss: {promotion: none}}
    samples:
      - {x: {shape: [3, 7], range: [-4, 0]}, label: {shape: [3, 7], range: [-0.5, 1]}}
      - {x: [3, 7], label: {shape: [3, 7], range: [-1, 1]}, reduction: none}
      - {x: [3, 7], label: {shape: [3, 7], range: [-3, 0]}, reduction: none, log_target: true}
      - {x: [3, 515], label: {shape: [3, 515], range: [0, 1]}, reduction: batchmean}
      - {x: [], label: [], reduction: batchmean}
      - {x: [3, 7], label: [3, 7], reduction: sum}
      - {x: [3], label: [3], reduction: median}

  - op: identity_loss
    doc: The sum of x (reduction 0), its mean (1) or a copy (2).
    dtypes: floating
    switch: reduction
    cases:
      0: {compose: sum(x)}
      1: {compose: mean(x)}
      2: {compose: clone(x)}
    phi: [identity_loss]
    samples:
      - {x: [3, 70]}
      - {x: [2, 3], reduction: 3}
