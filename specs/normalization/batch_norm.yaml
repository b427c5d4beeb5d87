version: 1
operators:
  - op: native_batch_norm
    doc: >
      Gives each channel, along axis 1, mean 0 and variance 1, then scales it by weight and adds bias.
      In training it uses the batch's statistics, and moves the running ones towards them by momentum;
      otherwise it uses the running ones. Also returns the means and the reciprocals of the standard
      deviations that it used.
    dtypes: floating
    promote: input.dtype
    let:
      channel_axis: 1
      correction: 1
      channels: input.shape[1:2]
      statistics: promote_types(input.dtype, f32)
    check:
      input.rank >= 2: input must have axes of samples and channels, not shape {input.shape}
      input.numel > 0 or not training: there are no statistics of an input of shape {input.shape}
      (running_mean is None) == (running_var is None): running_mean and running_var go together
      training or running_mean is not None: outside training, running_mean and running_var are needed
      have_shape(weight, bias, channels) and have_shape(running_mean, running_var, channels):
        weight, bias and the running statistics must have shape {channels}
      suit_input(input, weight, bias) and suit_input(input, running_mean, running_var):
        weight, bias and the running statistics must be {input.dtype}, or f32 for a half input
    switch: training
    cases:
      true:
        row:
          axes: removed(range(input.rank), channel_axis)
          segmented: true
          per_row: [weight, bias]
          steps:
            save_mean: mean(input)
            spread: var(input)
            save_invstd: rsqrt(spread + eps)
            output: (input - save_mean) * (save_invstd * value_or(weight, 1)) + bias
          updates:
            running_mean: momentum * save_mean + (1 - momentum) * running_mean
            running_var: momentum * spread * count / (count - correction) + (1 - momentum) * running_var
      false:
        row:
          axes: removed(range(input.rank), channel_axis)
          segmented: true
          per_row: [weight, bias, running_mean, running_var]
          steps:
            save_mean: running_mean
            save_invstd: rsqrt(running_var + eps)
            output: (input - save_mean) * (save_invstd * value_or(weight, 1)) + bias
    results: {output: {}, save_mean: {dtype: statistics}, save_invstd: {dtype: statistics}}
    aten:
      native_batch_norm.default:
      _native_batch_norm_legit.default:
      _native_batch_norm_legit.no_stats:
      _native_batch_norm_legit_no_training.default: {training: "False"}
    phi:
      batch_norm:
        optional: [scale, bias]
        in_place: {mean_out: mean, variance_out: variance}
        input: x
        weight: scale
        running_mean: mean
        running_var: variance
        # An empty batch has no statistics, and leaves the running ones alone.
        training: not (use_global_stats or (is_test and not trainable_statistics)) and x.numel > 0
        momentum: 1 - momentum
        eps: epsilon
        with:
          let:
            channel_axis: 1 if data_format == "NCHW" else input.rank - 1
            correction: 0
            channels: "[input.shape[channel_axis]]"
            statistics: promote_types(input.dtype, f32)
          check:
            2 <= input.rank <= 5: the input must have 2 to 5 axes, not shape {input.shape}
            data_format == "NCHW" or data_format == "NHWC":
              data_format must be NCHW or NHWC, not {data_format}
            have_shape(weight, bias, channels) and have_shape(running_mean, running_var, channels):
              the parameters and the running statistics must have shape {channels}
            suit_input(input, weight, bias) and suit_input(input, running_mean, running_var):
              the parameters and the running statistics must be {input.dtype}, or f32 for a half
              input
        returns: [output, mean, variance, save_mean, save_invstd, None]
        samples:
          - {x: [4, 3, 7, 7], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3],
             bias: [3], is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
             use_global_stats: false, trainable_statistics: false}
          - {x: [3, 4, 6, 16], mean: {shape: [16], dtype: compute},
             variance: {shape: [16], dtype: compute, range: [0.5, 2]},
             scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute},
             is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NHWC,
             use_global_stats: false, trainable_statistics: false}
          - {x: [5, 7, 3], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3],
             bias: [3], is_test: true, momentum: 0.9, epsilon: 0.001, data_format: NHWC,
             use_global_stats: false, trainable_statistics: false}
          - {x: [40, 3], mean: [3], variance: {shape: [3], range: [0.5, 2]},
             is_test: true, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
             use_global_stats: false, trainable_statistics: true}
          - {x: [0, 3], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3], bias: [3],
             is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
             use_global_stats: false, trainable_statistics: false}
          - {x: [4, 2], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3], bias: [3],
             is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
             use_global_stats: false, trainable_statistics: false}
          - {x: [4, 3], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3], bias: [3],
             is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCL,
             use_global_stats: false, trainable_statistics: false}
    samples:
      - input: [4, 3, 7, 7]
        weight: [3]
        bias: [3]
        running_mean: [3]
        running_var: {shape: [3], range: [0.5, 2]}
        momentum: 0.1
        eps: 0.001
      - input: {shape: [3, 16, 4, 6], stride: [384, 1, 96, 16]}
        weight: {shape: [16], dtype: compute}
        bias: null
        running_mean: {shape: [16], dtype: compute}
        running_var: {shape: [16], dtype: compute, range: [0.5, 2]}
        momentum: 0.1
        eps: 0.001
      - {input: [4, 3, 7, 7], weight: [3], bias: [3], training: true, momentum: 0.1, eps: 0.001}
      - {input: [40, 6], weight: null, bias: null, training: true, momentum: 0.1, eps: 0.001}
      - {input: [5, 2, 512], weight: [2], bias: [2], training: true, momentum: 0.1, eps: 0.001}

  - op: batch_norm
    doc: The result of native_batch_norm, without its statistics.
    compose: >
      native_batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps).output
      if input.numel > 0 else clone(input)
    aten: {batch_norm.default: {ignore: [cudnn_enabled]}}
    samples:
      - input: [4, 3, 7, 7]
        weight: [3]
        bias: [3]
        running_mean: [3]
        running_var: {shape: [3], range: [0.5, 2]}
        training: true
        momentum: 0.1
        eps: 0.001

  - op: sync_batch_norm
    doc: >
      phi::batch_norm. If ring 0 is registered, training uses the statistics of all its ranks'
      batches, which may differ in size.
    dtypes: floating
    promote: x.dtype
    switch: >-
      'several' if not (use_global_stats or (is_test and not trainable_statistics))
      and ring_has_others(0) else 'one'
    cases:
      one:
        compose: >
          phi.batch_norm(x, mean, variance, scale, bias, is_test, momentum, epsilon, data_format,
                         use_global_stats, trainable_statistics)
      several:
        let:
          channels: x.shape[1 if data_format == "NCHW" else -1]
          statistics: promote_types(x.dtype, f32)
        check:
          2 <= x.rank <= 5: the input must have 2 to 5 axes, not shape {x.shape}
          have_shape(mean, variance, [channels]):
            the running statistics must have shape {[channels]}
          suit_input(x, mean, variance):
            the running statistics must be {x.dtype}, or f32 for a half input
          mean.device == x.device and variance.device == x.device:
            the running statistics must be on {x.device}
        compose:
          # With no momentum, the running statistics become this rank's own.
          own: >-
            phi.batch_norm(x, new_zeros(x, [channels], dtype=statistics),
            new_zeros(x, [channels], dtype=statistics), scale, bias, False, 0, epsilon, data_format,
            False, False)
          sent: >-
            cat([new_full(x, [channels], x.numel // max(channels, 1), dtype=f64),
            to(own.mean_out, f64), to(own.variance_out, f64)])
          table: phi.all_gather(reshape(sent, [1, 3, channels]))
          counts: select(table, 1, 0)
          means: select(table, 1, 1)
          total: sum(counts, [0])
          is_empty: eq(total, 0)
          pooled: sum(counts * means, [0]) / total
          offsets: means - pooled
          scattered: sum(counts * (select(table, 1, 2) + offsets * offsets), [0]) / total
          centre: where(is_empty, mean, pooled)
          spread: where(is_empty, variance, scattered)
          used: >-
            phi.batch_norm(x, to(centre, statistics), to(spread, statistics), scale, bias, True,
            momentum, epsilon, data_format, False, False)
          out: used.out
          mean_out: to(centre * (1 - momentum) + to(mean, f64) * momentum, mean.dtype)
          variance_out: to(spread * (1 - momentum) + to(variance, f64) * momentum, variance.dtype)
          saved_mean: used.saved_mean
          saved_variance: used.saved_variance
          reserve_space: None
    phi:
      sync_batch_norm_: {in_place: {mean_out: mean, variance_out: variance}}
    samples:
      - {x: [4, 3, 7, 7], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3], bias: [3],
         is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
         use_global_stats: false, trainable_statistics: false}
      - {x: [3, 4, 6, 16], mean: {shape: [16], dtype: compute},
         variance: {shape: [16], dtype: compute, range: [0.5, 2]},
         scale: {shape: [16], dtype: compute}, bias: {shape: [16], dtype: compute}, is_test: false,
         momentum: 0.9, epsilon: 0.001, data_format: NHWC, use_global_stats: false,
         trainable_statistics: false}
      - {x: [4, 2], mean: [3], variance: {shape: [3], range: [0.5, 2]}, scale: [3], bias: [3],
         is_test: false, momentum: 0.9, epsilon: 0.001, data_format: NCHW,
         use_global_stats: false, trainable_statistics: false}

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
