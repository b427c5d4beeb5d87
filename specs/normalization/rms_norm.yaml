version: 1
operators:
  - op: fused_rms_norm
    doc: >
      Divides the last axes, of normalized_shape, by their root mean square, then scales by weight.
      Also returns the reciprocals of the divisors. Without eps it is that of f32, or of f64 for f64.
    dtypes: floating
    promote: input.dtype
    let:
      leading: input.rank - len(normalized_shape)
      epsilon: value_or(eps, 2.220446049250313e-16 if input.dtype == f64 else 1.1920928955078125e-07)
    check:
      len(normalized_shape) > 0 and leading >= 0 and input.shape[leading:] == normalized_shape:
        input has shape {input.shape}, which does not end in normalized_shape {normalized_shape}
      weight is None or weight.shape == normalized_shape: weight must have shape {normalized_shape}
    row:
      axes: range(input.rank)[leading:]
      keepdim: true
      steps:
        rstd: rsqrt(mean(input * input) + epsilon)
        output: input * rstd * value_or(weight, 1)
    results: {output: {}, rstd: {dtype: "promote_types(input.dtype, f32)"}}
    memory_format: contiguous
    aten: [_fused_rms_norm.default]
    phi:
      fast_rms_norm:
        input: x
        normalized_shape: x.shape[-1:]
        weight: scale
        eps: epsilon
        with:
          promote: parameter_dtype(input, weight, weight)
          check:
            input.rank > 0 and input.dtype.is_floating: x must be floating and have an axis
            have_shape(weight, weight, normalized_shape): scale must have shape {normalized_shape}
        returns: [output, "squeeze(rstd, -1)"]
        samples:
          - {x: [3, 2, 768], scale: [768], epsilon: 0.001}
          - {x: [2, 1501], scale: {shape: [1501], dtype: compute}, epsilon: 0.001}
          - {x: [3, 4], scale: [3], epsilon: 0.001}
    samples:
      - {input: [3, 40], normalized_shape: [40], weight: [40], eps: 0.001}
      - {input: [2, 3, 5, 7], normalized_shape: [5, 7], weight: null, eps: null}
      - {input: [2, 1501], normalized_shape: [1501], weight: [1501], eps: 0.001}
      - {input: [3, 4], normalized_shape: [3], weight: null, eps: null}

  - op: rms_norm
    doc: The result of _fused_rms_norm, without its statistics.
    dtypes: floating
    promote: input.dtype
    compose: >
      contiguous(_fused_rms_norm(input, normalized_shape, weight, eps).output,
                 memory_format=suggest_memory_format(input))
    aten: [rms_norm.default]
    samples:
      - {input: [3, 40], normalized_shape: [40], weight: [40]}
      - {input: [2, 3, 5, 7], normalized_shape: [5, 7]}

  - op: rms_norm_of_rows
    doc: phi::fast_rms_norm, with the reciprocals of the divisors as a vector.
    dtypes: floating
    compose:
      normed: phi.fast_rms_norm(x, scale, epsilon)
      y: normed.y
      invvar: flatten(normed.invvar)
    phi: [fused_rms_norm_ext]
    samples:
      - {x: [3, 2, 40], scale: [40], epsilon: 0.001}
      - {x: [7], scale: {shape: [7], dtype: compute}, epsilon: 0.001}
