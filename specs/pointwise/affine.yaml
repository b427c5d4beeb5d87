version: 1
operators:
  - op: scale
    doc: >
      x * scale + bias, or without bias_after_scale (x + bias) * scale. For integers, scale and bias
      are truncated first.
    dtypes: real
    let:
      factor: scale if x.dtype.is_floating else cast_number(scale, x.dtype)
      offset: bias if x.dtype.is_floating else cast_number(bias, x.dtype)
    expr: x * factor + offset if bias_after_scale else (x + offset) * factor
    phi: [scale]
    samples:
      - {scale: 2.5, bias: -1.75}
      - {scale: -3, bias: 300}

  - op: affine_channel
    doc: >
      x * scale + bias, with one of each for every channel. Those are axis 1 for the data_layout
      "NCHW", and otherwise the last axis.
    dtypes: floating
    let:
      is_first: data_layout == "NCHW" or data_layout == "nchw"
      channel_axis: 1 if is_first else x.rank - 1
      channels: x.shape[channel_axis:channel_axis + 1]
      shape: channels + filled(x.rank - 1 - channel_axis, 1)
    check:
      is_first or data_layout == "NHWC" or data_layout == "nhwc" or data_layout == "AnyLayout":
        data_layout must be 'NCHW', 'NHWC' or 'AnyLayout', not {data_layout}
      0 <= channel_axis < x.rank: x of shape {x.shape} has no channels
      scale.shape == channels: scale must have shape {channels}, not {scale.shape}
      bias.shape == channels: bias must have shape {channels}, not {bias.shape}
    compose: addcmul(reshape(bias, shape), x, reshape(scale, shape))
    phi: {affine_channel: {promotion: {none: [x, scale, bias]}}}
    samples:
      - {x: [2, 3, 2, 4], scale: [3], bias: [3], data_layout: NCHW}
      - {x: [2, 3, 2, 4], scale: [4], bias: [4], data_layout: NHWC}
      - {x: [2, 3, 4], scale: [4], bias: [4]}
      - {x: [2, 3], scale: [3], bias: [3], data_layout: NCHW}
      - {x: [2, 3], scale: [3], bias: [3], data_layout: CHW}
      - {x: [2, 3], scale: [1], bias: [3]}
      - {x: [2, 3], scale: [3], bias: [1, 3]}

  - op: label_smooth
    doc: >
      (1 - epsilon) * label + epsilon * prior_dist, which is repeated over label's elements in
      order. By default it is uniform over the last axis.
    dtypes: floating
    promote: label.dtype
    tuned: false
    let:
      classes: label.shape[-1]
      given: prior_dist.numel if prior_dist is not None else classes
      copies: label.numel // max(given, 1)
      prior: >
        None if prior_dist is None
        else reshape(prior_dist, [classes]) if prior_dist.numel == classes
        else reshape(repeat(reshape(prior_dist, [prior_dist.numel]), [copies]), label.shape)
    check:
      label.rank > 0: label needs an axis of classes
      copies * given == label.numel:
        the {given} elements of prior_dist cannot be repeated over label, of shape {label.shape}
    operands: [label, prior]
    expr: (1 - epsilon) * label + epsilon * (1 / classes if prior is None else prior)
    phi: {label_smooth: {optional: [prior_dist], promotion: none}}
    samples:
      - {label: [3, 4], prior_dist: [1, 4], epsilon: 0.25}
      - {label: [3, 4], epsilon: 0.125}
      - {label: [2, 3, 4], prior_dist: [3, 4], epsilon: 0.25}
      - {label: [4], prior_dist: [1], epsilon: 0.25}
      - {label: [2, 0, 4], prior_dist: [0, 4], epsilon: 0.25}

  - op: add_n
    doc: The sum of tensors of one shape. Empty tensors before the first of them are left out.
    dtypes: [integer, floating]
    switch: len(inputs) <= 4 and all(each.numel > 0 for each in inputs)
    cases:
      true:
        promote: first.dtype
        let:
          first: inputs[0]
          second: inputs[1] if len(inputs) > 1 else None
          third: inputs[2] if len(inputs) > 2 else None
          fourth: inputs[3] if len(inputs) > 3 else None
        check:
          len(inputs) > 0: inputs is empty
          all(each.shape == first.shape for each in inputs):
            all inputs must have the shape of the first, {first.shape}
        operands: [first, second, third, fourth]
        expr: first + second + third + fourth
      false:
        let:
          filled_at: '[i for i in range(len(inputs)) if inputs[i].numel > 0] + [len(inputs) - 1]'
          terms: inputs[i] for i in range(len(inputs))[filled_at[0]:]
        check:
          all(each.shape == terms[0].shape for each in terms):
            all inputs must have the shape of the first, {terms[0].shape}
        compose: sum(stack(terms), [0], dtype=terms[0].dtype)
    phi: {add_n: {promotion: none}}
    samples:
      - {inputs: [[2, 3], [2, 3], [2, 3]]}
      - {inputs: [[5, 64], [5, 64]]}
      - {inputs: [[3]]}
      - {inputs: [[], [], [], []]}
      - {inputs: [[3], [3], [3], [3], [3], [3]]}
      - {inputs: [[0], [3], [3]]}
      - {inputs: [[0, 2], [0, 2]]}
      - {inputs: [[3], [0]]}
      - {inputs: [[3], [1]]}
      - {inputs: [[3], {shape: [3], dtype: f64}]}
      - {inputs: []}
