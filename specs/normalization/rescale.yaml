version: 1
operators:
  - op: l2_normalize
    doc: >
      Divides x by sqrt(sum(x * x) + epsilon) along axis. Unless is_test, it also returns that
      divisor.
    dtypes: floating
    tuned: false
    row:
      axes: axis
      keepdim: true
      steps:
        norm: sqrt(sum(x * x) + epsilon)
        out: x / norm
    results: {out: {}, norm: {when: not is_test}}
    memory_format: contiguous
    phi: [norm]
    samples:
      - {x: [3, 40], axis: 1, epsilon: 0.001, is_test: false}
      - {x: [2, 70, 3], axis: -2, epsilon: 0, is_test: false}
      - {x: [2, 0], axis: 1, epsilon: 0.25, is_test: false}

  - op: limit_norm
    doc: >
      Scales down each slice along axis whose p-norm exceeds max_norm, to that norm. clip_by_norm
      takes the whole tensor, with p = 2.
    dtypes: floating
    tuned: false
    row:
      axes: summed
      steps:
        norm: sum(x * x if p == 2 else abs(x) ** p) ** (1 / p)
        out: x * (max_norm / norm if norm > max_norm or (spreads_nan and is_nan(norm)) else 1)
    memory_format: contiguous
    phi:
      renorm:
        summed: removed(range(x.rank), wrap_axis(axis, x.rank))
        spreads_nan: "False"
        samples:
          - {x: [4, 3, 5], p: 2, axis: 1, max_norm: 10}
          - {x: [5, 70], p: 1, axis: 0, max_norm: 140}
          - {x: [3, 4], p: 3.5, axis: -1, max_norm: 3}
          - {x: [5], p: 2, axis: 0, max_norm: 2}
          - {x: [0, 3], p: 2, axis: 0, max_norm: 1}
      clip_by_norm:
        summed: range(x.rank)
        p: 2.0
        spreads_nan: "True"
        with:
          check:
            max_norm > 0: max_norm must be positive, not {max_norm}
        samples:
          - {x: [3, 70], max_norm: 2}
          - {x: [3, 70], max_norm: 100}
          - {x: [], max_norm: 0.125}
          - {x: [3], max_norm: 0}

  - op: residual_rms_norm
    doc: >
      Adds bias and residual to x, divides the axes from begin_norm_axis on by their root mean
      square, and applies norm_weight and norm_bias. With quant_scale > 0 the result is scaled by
      that and by quant_max_bound, rounded (ties to even for quant_round_type 0, else away from 0),
      bounded, and stored as i8. Also returns the sum if there is a residual, and the reciprocals of
      the divisors.
    dtypes: floating
    promote: x.dtype
    let:
      normalized: x.shape[begin_norm_axis:]
      width: product(normalized)
      factor: quant_scale * quant_max_bound
      ties_to_even: quant_round_type == 0
    check:
      0 <= begin_norm_axis < x.rank: begin_norm_axis {begin_norm_axis} is no axis of x {x.shape}
      have_shape(norm_weight, norm_bias, [width]) and have_shape(bias, bias, [width]):
        norm_weight, norm_bias and bias must have shape {[width]}
      suit_input(x, norm_weight, norm_bias) and suit_input(x, bias, bias):
        norm_weight, norm_bias and bias must be {x.dtype}, or f32 for a half x
      residual is None or (residual.shape == x.shape and residual.dtype == x.dtype):
        residual must be {x.dtype} of shape {x.shape}, as x is
      quant_scale <= 0 or (quant_max_bound == 127 and -128 <= quant_min_bound <= 127):
        quantizing to i8 needs the bounds 127 and at least -128, not {quant_max_bound} and
        {quant_min_bound}
    switch: quant_scale > 0
    cases:
      false:
        row:
          axes: range(x.rank)[begin_norm_axis:]
          views: {bias: normalized, norm_weight: normalized, norm_bias: normalized}
          steps:
            stream: x + residual + bias
            inverse: rsqrt(mean(stream * stream) + epsilon)
            output: stream * inverse * norm_weight + norm_bias
      true:
        tuned: false
        row:
          axes: range(x.rank)[begin_norm_axis:]
          views: {bias: normalized, norm_weight: normalized, norm_bias: normalized}
          steps:
            stream: x + residual + bias
            inverse: rsqrt(mean(stream * stream) + epsilon)
            scaled: (stream * inverse * norm_weight + norm_bias) * factor
            goes_away: not ties_to_even and abs(scaled - trunc(scaled)) == 0.5
            level: scaled + copysign(0.5, scaled) if goes_away else round(scaled)
            output: trunc(clamp(level, quant_min_bound, quant_max_bound))
    results:
      output: {}
      stream: {when: residual is not None}
      inverse: {dtype: "promote_types(x.dtype, f32)"}
    memory_format: contiguous
    phi:
      fused_rms_norm_quant:
        optional: [bias, residual, norm_bias]
        returns: ["to(output, i8) if quant_scale > 0 else output", stream, inverse]
    samples:
      - {x: [3, 40], bias: [40], residual: [3, 40], norm_bias: [40], norm_weight: [40],
         epsilon: 0.001, begin_norm_axis: 1, quant_scale: -1, quant_round_type: 0,
         quant_max_bound: 0, quant_min_bound: 0}
      - {x: [2, 3, 5, 7], norm_weight: [35], epsilon: 0.001, begin_norm_axis: 2, quant_scale: -1,
         quant_round_type: 0, quant_max_bound: 0, quant_min_bound: 0}
      - {x: [2, 1501], residual: [2, 1501], norm_weight: [1501], epsilon: 0.001, begin_norm_axis: 1,
         quant_scale: -1, quant_round_type: 0, quant_max_bound: 0, quant_min_bound: 0}
      - {x: [3, 40], norm_bias: [40], norm_weight: [40], epsilon: 0.001, begin_norm_axis: 1,
         quant_scale: 0.25, quant_round_type: 0, quant_max_bound: 127, quant_min_bound: -127}
      - {x: {values: [[0, 0, 0]]}, norm_bias: {values: [0.5, -1.5, 0.25]}, norm_weight: [3],
         epsilon: 0.001, begin_norm_axis: 1, quant_scale: 1, quant_round_type: 0,
         quant_max_bound: 127, quant_min_bound: -127}
      - {x: {values: [[0, 0, 0]]}, norm_bias: {values: [1, -3, 5]}, norm_weight: [3],
         epsilon: 0.001, begin_norm_axis: 1, quant_scale: 0.5, quant_round_type: 1,
         quant_max_bound: 127, quant_min_bound: -100}
      - {x: [3, 4], norm_weight: [3], epsilon: 0.001, begin_norm_axis: 1, quant_scale: -1,
         quant_round_type: 0, quant_max_bound: 0, quant_min_bound: 0}
