version: 1
operators:
  - op: nll_loss
    doc: >-
      Minus each sample's log-probability of its class in target, times that class's weight: all of
      them (reduction 0), their weighted mean (1) or their sum (2). self is [classes] or
      [batch, classes]; for nll_loss_nd, more axes of samples may follow.
    dtypes: floating
    check:
      self.rank <= 2: self must be [classes] or [batch, classes], but has shape {self.shape}
      weight is None or weight.rank == 1: weight must be a vector
    label_loss:
      labels: target
      per_class: weight
      skip: ignore_index
      terms: {mass: 1 if weight is None else weight, loss: -self * mass}
    aten:
      nll_loss.default:
      nll_loss_nd.default:
        with:
          check:
            self.rank <= 2 or target.dtype == i64: target must be i64, not {target.dtype}
            self.rank > 2 or weight is None or weight.rank == 1: weight must be a vector
    samples:
      - {self: [6, 5], target: {shape: [6], dtype: i64, range: [0, 5]}, weight: null}
      - {self: [3, 4], target: {values: [3, 1, 0], dtype: i64}, weight: [4], reduction: 0}
      - {self: [4], target: {values: 2, dtype: i64}, weight: [4], reduction: 2}
      - {self: [2, 3, 2], target: {shape: [2, 2], dtype: i64, range: [0, 3]}}
      - self: [2, 3, 2, 1, 3]
        target: {shape: [2, 2, 1, 3], dtype: i64, range: [0, 3]}
        reduction: 0

  - op: nll_loss_forward
    doc: nll_loss, and the sum of the samples' weights, which is 0 for a batch that is not reduced.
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
          - input: {shape: [1500, 3], range: [-4, 0]}
            label: {shape: [1500], dtype: i64, range: [0, 3]}
            weight: {shape: [3], range: [0.5, 2]}
          - input: [2, 3, 2, 5]
            label: {shape: [2, 2, 5], dtype: i64, range: [0, 3]}
            reduction: none
          - {input: [2, 4], label: {values: [[3], [0]], dtype: i64}, weight: [4], reduction: sum}
          - {input: [2, 4], label: {values: [1, 1], dtype: i64}, ignore_index: 1}
          - {input: [2, 2], label: {values: [0, 1], dtype: i64}, weight: {values: [1, -1]}}
          - {input: [0, 4], label: {shape: [0], dtype: i64}}
          - {input: [2, 4], label: {values: [0, 4], dtype: i64}}
          - {input: [2, 4, 1], label: {values: [[0], [1]], dtype: i64}}
    samples:
      - self: [6, 5]
        target: {shape: [6], dtype: i64, range: [0, 5]}
        weight: null
        ignore_index: 2
      - self: {shape: [1500, 3], range: [-4, 0]}
        target: {shape: [1500], dtype: i64, range: [0, 3]}
        weight: {shape: [3], range: [0.5, 2]}
      - self: [3, 4]
        target: {values: [3, -7, 0], dtype: i64}
        weight: [4]
        reduction: 0
        ignore_index: -7
      - {self: [3, 4], target: {values: [3, 2, 0], dtype: u8}, weight: [4], reduction: 2}
      - {self: [4], target: {values: 2, dtype: i64}, weight: [4], reduction: 0}
      - {self: [4], target: {values: [3], dtype: i64}, weight: null}
      - {self: [0, 4], target: {shape: [0], dtype: i64}, weight: null}
      - {self: [0, 4], target: {shape: [0], dtype: i64}, weight: null, reduction: 0}
      - {self: [2, 4], target: {values: [0, 4], dtype: i64}, weight: null}
      - {self: [2, 4], target: {values: [0, -1], dtype: i64}, weight: null}
      - {self: [2, 4], target: {values: [0, 2, 3], dtype: i64}, weight: null}

  - op: nll_loss_backward
    doc: The gradient of nll_loss with respect to self, of which only the shape counts.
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
      - grad_output: [40]
        self: [40, 251]
        target: {shape: [40], dtype: i64, range: [0, 251]}
        weight: [251]
        reduction: 0
        total_weight: []
      - grad_output: []
        self: [4]
        target: {values: 2, dtype: i64}
        weight: [4]
        reduction: 2
        total_weight: []
      - grad_output: []
        self: [0, 4]
        target: {shape: [0], dtype: i64}
        weight: null
        total_weight: []
      - grad_output: []
        self: [1, 4]
        target: {values: [4], dtype: i64}
        weight: null
        total_weight: []
      - grad_output: [2]
        self: [2, 4]
        target: {values: [0, 2], dtype: i64}
        weight: null
        total_weight: []

  - op: nll_loss2d_forward
    doc: nll_loss_forward for images [N, classes, H, W], with a class for each pixel.
    dtypes: floating
    check:
      self.rank == 4: self must be [N, classes, H, W], but has shape {self.shape}
      target.dtype == i64: target must be i64, not {target.dtype}
    label_loss:
      labels: target
      per_class: weight
      skip: ignore_index
      terms: {mass: 1 if weight is None else weight, loss: -self * mass}
    aten: [nll_loss2d_forward.default]
    samples:
      - {self: [2, 4, 3, 2], target: {shape: [2, 3, 2], dtype: i64, range: [0, 4]}, weight: null}
      - self: [2, 3, 2, 5]
        target: {shape: [2, 2, 5], dtype: i64, range: [0, 3]}
        weight: [3]
        reduction: 0
      - {self: [2, 3, 0, 5], target: {shape: [2, 0, 5], dtype: i64}, weight: null, reduction: 2}
      - {self: [2, 3, 2, 5], target: {shape: [2, 5, 2], dtype: i64, range: [0, 3]}, weight: null}

  - op: nll_loss2d_backward
    doc: nll_loss_backward for images [N, classes, H, W].
    dtypes: floating
    check:
      self.rank == 4: self must be [N, classes, H, W], but has shape {self.shape}
      target.dtype == i64: target must be i64, not {target.dtype}
      0 <= reduction <= 2: reduction must be 0 (none), 1 (mean) or 2 (sum), not {reduction}
      grad_output.dtype == self.dtype: grad_output is {grad_output.dtype} but self is {self.dtype}
      total_weight.numel == 1: total_weight must have one element, not {total_weight.numel}
      ? >-
        grad_output.shape == target.shape if reduction == 0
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
    aten: [nll_loss2d_backward.default]
    samples:
      - grad_output: []
        self: [2, 4, 3, 2]
        target: {shape: [2, 3, 2], dtype: i64, range: [0, 4]}
        weight: null
        total_weight: {shape: [], range: [1, 6]}
      - grad_output: [2, 2, 5]
        self: [2, 3, 2, 5]
        target: {shape: [2, 2, 5], dtype: i64, range: [0, 3]}
        weight: [3]
        reduction: 0
        total_weight: []
