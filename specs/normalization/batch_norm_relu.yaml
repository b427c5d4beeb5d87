version: 1
operators:
  - op: batch_norm_relu
    doc: >
      phi::batch_norm in training, with the channels last; then z is added, and relu applied. One
      kernel does all three.
    dtypes: floating
    promote: x.dtype
    let:
      channels: x.shape[-1:]
      statistics: promote_types(x.dtype, f32)
    check:
      2 <= x.rank <= 5 and x.numel > 0: x must have 2 to 5 axes and an element, not shape {x.shape}
      act_type == "relu": act_type must be relu, not {act_type}
      z is None or (z.shape == x.shape and z.dtype == x.dtype):
        z must be {x.dtype} of shape {x.shape}, as x is
      have_shape(scale, bias, channels) and have_shape(mean, variance, channels):
        scale, bias, mean and variance must have shape {channels}
      suit_input(x, scale, bias) and suit_input(x, mean, variance):
        scale, bias, mean and variance must be {x.dtype}, or f32 for a half x
    tuned: false
    row:
      axes: range(x.rank - 1)
      per_row: [scale, bias]
      steps:
        centre: mean(x)
        spread: var(x)
        inverse: rsqrt(spread + epsilon)
        output: max((x - centre) * (inverse * scale) + bias + z, 0)
      updates:
        mean: momentum * mean + (1 - momentum) * centre
        variance: momentum * variance + (1 - momentum) * spread
    results: {output: {}, centre: {dtype: statistics}, inverse: {dtype: statistics}}
    phi:
      fused_batch_norm_act:
        z: None
        in_place: {mean_out: mean, variance_out: variance}
        returns: [output, mean, variance, centre, inverse, None]
        samples:
          - {x: [3, 4, 6, 16], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
          - {x: [40, 3], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [3], dtype: compute}, bias: {shape: [3], dtype: compute},
             mean: {shape: [3], dtype: compute}, variance: {shape: [3], dtype: compute}}
          - {x: [4, 16], momentum: 0.9, epsilon: 0.001, act_type: tanh,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
          - {x: [4, 3], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
      fused_bn_add_activation:
        in_place: {mean_out: mean, variance_out: variance}
        returns: [output, mean, variance, centre, inverse, None]
        samples:
          - {x: [3, 4, 6, 16], z: [3, 4, 6, 16], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
          - {x: [4, 16], z: [16], momentum: 0.9, epsilon: 0.001, act_type: relu,
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             mean: {shape: [16], dtype: compute}, variance: {shape: [16], dtype: compute}}
