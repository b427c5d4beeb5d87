version: 1
# The four row programs have the same steps, so that they share one set of kernels.
operators:
  - op: native_layer_norm
    doc: >
      Gives the last axes, of normalized_shape, mean 0 and variance 1, then scales by weight and adds
      bias. Also returns the means, and the reciprocals of the standard deviations.
    dtypes: floating
    promote: input.dtype
    let:
      leading: input.rank - len(normalized_shape)
      statistics: promote_types(input.dtype, f32)
      gives_variance: "False"
    check:
      len(normalized_shape) > 0 and leading >= 0 and input.shape[leading:] == normalized_shape:
        input has shape {input.shape}, which does not end in normalized_shape {normalized_shape}
      have_shape(weight, bias, normalized_shape): weight and bias must have shape {normalized_shape}
      suit_input(input, weight, bias): weight and bias must both be {input.dtype}, or f32 for a half input
    row:
      axes: range(input.rank)[leading:]
      keepdim: true
      steps:
        mean: mean(input)
        spread: var(input)
        inverse: rsqrt(spread + eps)
        rstd: spread if gives_variance else inverse
        output: (input - mean) * inverse * value_or(weight, 1) + bias
    results: {output: {}, mean: {dtype: statistics}, rstd: {dtype: statistics}}
    memory_format: contiguous
    aten: [native_layer_norm.default]
    samples:
      - {input: [3, 40], normalized_shape: [40], weight: [40], bias: [40], eps: 0.001}
      - {input: [2, 3, 5, 7], normalized_shape: [5, 7], weight: null, bias: [5, 7], eps: 0.001}
      - {input: [2, 1501], normalized_shape: [1501], weight: [1501], bias: null, eps: 0.001}
      - {input: [3, 40], normalized_shape: [40], weight: {shape: [40], dtype: compute}, bias: null, eps: 0.1}
      - {input: [0, 4], normalized_shape: [4], weight: null, bias: null, eps: 0.001}
      - {input: [3, 4], normalized_shape: [3], weight: null, bias: null, eps: 0.001}

  - op: layer_norm
    doc: The result of native_layer_norm, without its statistics.
    compose: native_layer_norm(input, normalized_shape, weight, bias, eps).output
    aten: {layer_norm.default: {ignore: [cudnn_enable]}}
    samples:
      - {input: [3, 40], normalized_shape: [40], weight: [40], bias: [40]}
      - {input: [2, 3, 5, 7], normalized_shape: [5, 7]}

  - op: native_group_norm
    doc: >
      Gives each of a sample's groups of channels mean 0 and variance 1, then scales each channel by
      weight and adds bias. Also returns the means, and the reciprocals of the standard deviations.
    dtypes: floating
    promote: input.dtype
    let:
      grouped: "[N, group, C // group] + input.shape[2:]"
      channels: "[group, C // group] + filled(input.rank - 2, 1)"
      gives_variance: "False"
    check:
      input.rank >= 2 and input.shape[:2] == [N, C] and product(input.shape[2:]) == HxW:
        input has shape {input.shape}, but N, C and HxW are {[N, C, HxW]}
      group > 0 and C % group == 0: "{C} channels do not make {group} groups"
      have_shape(weight, bias, [C]): weight and bias must have shape {[C]}
      suit_input(input, weight, bias): weight and bias must both be {input.dtype}, or f32 for a half input
    row:
      axes: range(input.rank + 1)[2:]
      views: {input: grouped, weight: channels, bias: channels}
      steps:
        mean: mean(input)
        spread: var(input)
        inverse: rsqrt(spread + eps)
        rstd: spread if gives_variance else inverse
        output: (input - mean) * inverse * value_or(weight, 1) + bias
    results:
      output: {shape: input.shape}
      mean: {dtype: "parameter_dtype(input, weight, bias)"}
      rstd: {dtype: "parameter_dtype(input, weight, bias)"}
    aten: [native_group_norm.default]
    samples:
      - {input: [2, 6, 4, 4], weight: [6], bias: [6], N: 2, C: 6, HxW: 16, group: 2, eps: 0.001}
      - {input: [2, 6, 49], weight: [6], bias: null, N: 2, C: 6, HxW: 49, group: 3, eps: 0.001}
      - {input: [3, 8], weight: null, bias: null, N: 3, C: 8, HxW: 1, group: 1, eps: 0.001}
      - {input: [2, 6, 4], weight: null, bias: null, N: 2, C: 6, HxW: 4, group: 4, eps: 0.001}

  - op: group_norm
    doc: The result of native_group_norm, without its statistics.
    check:
      input.rank >= 2: input must have axes of samples and channels, not shape {input.shape}
    compose: >
      native_group_norm(input, weight, bias, input.shape[0], input.shape[1], product(input.shape[2:]),
                        num_groups, eps).output
    aten: {group_norm.default: {ignore: [cudnn_enabled]}}
    samples:
      - {input: [2, 6, 4, 4], num_groups: 2, weight: [6], bias: [6]}
      - {input: [3, 8], num_groups: 2}

  - op: layer_norm_from_axis
    doc: >
      Gives the axes from begin_norm_axis on, or for fast_ln the last, mean 0 and variance 1, then
      applies the vectors scale and bias. Also returns the means, and layer_norm the variances, but
      fast_ln the reciprocals of the standard deviations. fast_ln's result has the dtype of scale.
    dtypes: floating
    promote: input.dtype
    let:
      normalized: input.shape[leading:]
      statistics: promote_types(input.dtype, f32)
    check:
      0 < leading < input.rank: begin_norm_axis must be an axis of x {input.shape} after the first
      0 <= eps <= 0.0010000001: epsilon must be between 0 and 0.001, not {eps}
      have_shape(weight, bias, [product(normalized)]):
        scale and bias must have shape {[product(normalized)]}
      suit_input(input, weight, bias): scale and bias must both be {input.dtype}, or f32 for a half x
    row:
      axes: range(input.rank)[leading:]
      views: {weight: normalized, bias: normalized}
      steps:
        mean: mean(input)
        spread: var(input)
        inverse: rsqrt(spread + eps)
        rstd: spread if gives_variance else inverse
        output: (input - mean) * inverse * value_or(weight, 1) + bias
    results: {output: {}, mean: {dtype: statistics}, rstd: {dtype: statistics}}
    memory_format: contiguous
    operands: [input, weight, bias]
    phi:
      layer_norm:
        optional: [scale, bias]
        input: x
        weight: scale
        eps: epsilon
        leading: begin_norm_axis
        gives_variance: "True"
        samples:
          - {x: [3, 40], scale: [40], bias: [40]}
          - {x: [2, 3, 5, 7], bias: [35], epsilon: 0.001, begin_norm_axis: 2}
          - {x: [2, 1501], scale: [1501]}
          - {x: [3, 40], scale: {shape: [40], dtype: compute}}
          - {x: [0, 4]}
          - {x: [2, 3, 2], scale: [3, 2]}
          - {x: [2, 3], begin_norm_axis: 0}
          - {x: [2, 3], begin_norm_axis: 2}
      fast_ln:
        input: x
        weight: scale
        eps: epsilon
        leading: x.rank - 1
        gives_variance: "False"
        with:
          promote: parameter_dtype(input, weight, bias)
          check:
            input.rank > 0 and input.dtype.is_floating: x must be floating and have an axis
            have_shape(weight, bias, normalized): scale and bias must have shape {normalized}
            bias is None or bias.dtype == working: bias must be {working}, as scale is
        samples:
          - {x: [3, 2, 768], scale: [768], bias: [768], epsilon: 0.001}
          - x: [3, 40]
            scale: {shape: [40], dtype: compute}
            bias: {shape: [40], dtype: compute}
            epsilon: 0.1
          - {x: [3, 4], scale: [3], bias: [3], epsilon: 0.1}

  - op: group_norm_in_format
    doc: >
      Gives each of a sample's groups of channels, or for instance_norm each channel, mean 0 and
      variance 1, then applies each channel's scale and bias. Also returns the means, and group_norm
      the variances, but instance_norm the reciprocals of the standard deviations.
    dtypes: floating
    promote: input.dtype
    let:
      channels: input.shape[1]
      split: "[groups, channels // groups if gives_variance else 1]"
      grouped: input.shape[:1] + split + input.shape[2:]
      per_channel: split + filled(input.rank - 2, 1)
      rows: "[input.shape[0], groups] if gives_variance else [input.shape[0] * groups]"
      statistics: promote_types(input.dtype, f32)
    check:
      input.rank >= 2: x must have axes of samples and channels, not shape {input.shape}
      gives_variance or input.rank <= 5: x may have at most 5 axes, but has shape {input.shape}
      layout == "NCHW" or layout == "NHWC": data_format must be NCHW or NHWC, not {layout}
      not gives_variance or (0 < groups <= channels and channels % groups == 0):
        "{channels} channels do not make {groups} groups"
      have_shape(weight, bias, [channels]): scale and bias must have shape {[channels]}
      suit_input(input, weight, bias): scale and bias must both be {input.dtype}, or f32 for a half x
    row:
      axes: range(input.rank + 1)[2:]
      views: {input: grouped, weight: per_channel, bias: per_channel}
      steps:
        mean: mean(input)
        spread: var(input)
        inverse: rsqrt(spread + eps)
        rstd: spread if gives_variance else inverse
        output: (input - mean) * inverse * value_or(weight, 1) + bias
    results:
      output: {shape: input.shape}
      mean: {dtype: statistics, shape: rows}
      rstd: {dtype: statistics, shape: rows}
    operands: [input, weight, bias]
    phi:
      group_norm:
        optional: [scale, bias]
        # With the channels last a group is many short stretches: two transposes cost far less.
        input: >
          x if data_format == "NCHW" or x.rank < 3
          else contiguous(permute(x, [0, x.rank - 1] + range(x.rank)[1:-1]))
        weight: scale
        eps: epsilon
        layout: '"NHWC" if data_format == "NDHWC" else data_format'
        gives_variance: "True"
        returns:
          - >
            y if data_format == "NCHW" or x.rank < 3
            else contiguous(permute(y, [0] + range(x.rank)[2:] + [1]))
          - result1
          - result2
        samples:
          - {x: [2, 6, 4, 4], scale: [6], bias: [6], groups: 2}
          - {x: [2, 7, 7, 6], scale: [6], groups: 3, data_format: NHWC}
          - {x: [2, 2, 3, 4, 16], bias: [16], groups: 2, data_format: NDHWC}
          - {x: [3, 8], groups: 1}
          - {x: [2, 6, 4], groups: 4}
          - {x: [2, 6, 4]}
          - {x: [2, 6, 4], groups: 2, data_format: NLC}
      instance_norm:
        optional: [scale, bias]
        input: x
        weight: scale
        eps: epsilon
        groups: x.shape[1] if x.rank >= 2 else 1
        layout: '"NCHW"'
        gives_variance: "False"
        samples:
          - {x: [2, 3, 4, 4], scale: [3], bias: [3]}
          - {x: [2, 3, 515], scale: [3]}
          - {x: [2, 2, 2, 3, 2]}
          - {x: [2, 3, 4], scale: [2]}
          - {x: [3]}
