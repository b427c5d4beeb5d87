version: 1
operators:
  - op: prelu
    doc: >
      Scales the negative elements by alpha, which by mode has one element ("all"), one for each
      channel ("channel"), or one for each element of a sample ("element").
    dtypes: floating
    let:
      channel_axis: 1 if data_format == "NCHW" else x.rank - 1
      shape: >
        x.shape[1:] if mode == "element" else [] if mode == "all"
        else [x.shape[channel_axis]] + filled(x.rank - 1 - channel_axis, 1)
      slope: reshape(alpha, shape)
    check:
      mode == "all" or mode == "channel" or mode == "element":
        mode must be 'all', 'channel' or 'element', not {mode}
      mode != "channel" or data_format == "NCHW" or data_format == "NHWC":
        data_format must be 'NCHW' or 'NHWC', not {data_format}
      mode != "channel" or x.rank >= 2: x of shape {x.shape} has no channels
      mode != "element" or (x.rank >= 1 and alpha.rank == x.rank):
        alpha of shape {alpha.shape} must have the rank of x, of shape {x.shape}, and at least 1
      alpha.numel == product(shape):
        alpha must have {product(shape)} elements in mode {mode}, not shape {alpha.shape}
    operands: [x, slope]
    expr: where(x > 0, x, slope * x)
    phi: {prelu: {promotion: none}}
    samples:
      - {x: [2, 3, 4], alpha: [3], mode: channel}
      - {x: [2, 5, 16], alpha: [16], mode: channel, data_format: NHWC}
      - {x: [2, 3], alpha: [1]}
      - {x: [], alpha: [1, 1]}
      - {x: [2, 2, 3], alpha: [1, 2, 3], mode: element}
      - {x: [2, 2, 3], alpha: [2, 3], mode: element}
      - {x: [2, 3], alpha: [3]}
      - {x: [3], alpha: [3], mode: channel}
      - {x: [2, 3], alpha: [3], mode: channel, data_format: NCL}
      - {x: [2, 3], alpha: [1], mode: each}

  - op: swiglu
    doc: silu(x) * y. Without y, the two are the halves of x's last axis.
    dtypes: floating
    let:
      half: x.shape[-1] // 2 if y is None else 0
      gate: x if y is not None else narrow(x, -1, 0, half)
      value: y if y is not None else narrow(x, -1, half, half)
    check:
      y is None or y.shape == x.shape: y must have the shape of x, {x.shape}
      y is not None or (x.rank > 0 and x.shape[-1] % 2 == 0):
        without y, x needs a last axis of even size, not shape {x.shape}
    operands: [gate, value]
    expr: gate * sigmoid(gate) * value
    phi: {swiglu: {optional: [y], promotion: none}}
    samples:
      - {x: [3, 16], y: [3, 16]}
      - {x: [3, 32]}
      - {x: [2, 3, 6]}
      - {x: [3, 5]}
      - {x: [3, 4], y: [4]}

  - op: mish
    doc: x * tanh(softplus(x)), where softplus is x itself above lambda.
    dtypes: floating
    expr: x * tanh(x if x > lambda_ else log1p(exp(x)))
    phi: [mish]
    samples: [{lambda: 20.0}]

  - op: softsign
    doc: x / (1 + |x|)
    dtypes: floating
    tuned: false
    expr: x / (1 + abs(x))
    phi: [softsign]

  - op: stanh
    doc: scale_b * tanh(scale_a * x). Integers give f32.
    dtypes: floating
    promote: floating
    tuned: false
    expr: scale_b * tanh(scale_a * x)
    phi: [stanh]

  - op: tanh_shrink
    doc: x - tanh(x)
    dtypes: floating
    tuned: false
    expr: x - tanh(x)
    phi: [tanh_shrink]

  - op: hardshrink
    doc: The elements of magnitude at most lambd become 0.
    dtypes: floating
    casting: exact
    expr: where(abs(self) <= lambd, 0, self)
    aten: [hardshrink.default]
    phi: {hardshrink: {self: x, lambd: threshold}}

  - op: softshrink
    doc: Moves each element towards 0 by threshold, but not past it.
    dtypes: floating
    tuned: false
    expr: (x > threshold) * (x - threshold) + (x < -threshold) * (x + threshold)
    phi: [softshrink]

  - op: thresholded_relu
    doc: The elements that are at most threshold become value.
    dtypes: floating
    tuned: false
    expr: where(x <= threshold, value, x)
    phi: [thresholded_relu]
