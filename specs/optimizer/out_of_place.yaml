version: 1
operators:
  - op: decayed_adagrad
    doc: A step of AdaGrad with a moment that decays, into new tensors.
    dtypes: floating
    tuned: false
    let:
      rate: reshape(learning_rate, [])
    check:
      grad.shape == param.shape: grad has shape {grad.shape} but param has shape {param.shape}
      moment.shape == param.shape: moment has shape {moment.shape} but param has shape {param.shape}
      learning_rate.numel == 1:
        learning_rate must have one element, not shape {learning_rate.shape}
    operands: [param, rate]
    expr:
      moment_out: decay * moment + (1 - decay) * grad * grad
      param_out: param - rate * grad / (sqrt(moment_out) + epsilon)
    phi:
      decayed_adagrad:
        promotion: {none: [param, grad, moment, learning_rate]}
    samples:
      - {param: [2, 3], grad: [2, 3], moment: {shape: [2, 3], range: [0.5, 4]},
         learning_rate: {values: [0.125]}}
      - {param: [2051], grad: [2051], moment: {shape: [2051], range: [0.5, 4]},
         learning_rate: {values: [0.125]}}
      - {param: [2, 3], grad: [3, 2], moment: {shape: [2, 3], range: [0.5, 4]},
         learning_rate: {values: [0.125]}}
      - {param: [2, 3], grad: [2, 3], moment: {shape: [2, 3], range: [0.5, 4]}, learning_rate: [2]}

  - op: ftrl
    doc: A step of follow-the-regularised-leader, into new tensors.
    dtypes: floating
    tuned: false
    let:
      rate: reshape(learning_rate, [])
    check:
      grad.shape == param.shape: grad has shape {grad.shape} but param has shape {param.shape}
      squared_accumulator.shape == param.shape:
        squared_accumulator has shape {squared_accumulator.shape} but param has shape {param.shape}
      linear_accumulator.shape == param.shape:
        linear_accumulator has shape {linear_accumulator.shape} but param has shape {param.shape}
      learning_rate.numel == 1:
        learning_rate must have one element, not shape {learning_rate.shape}
    operands: [param, rate]
    expr:
      squared_accum_out: squared_accumulator + grad * grad
      before: sqrt(squared_accumulator) if lr_power == -0.5 else squared_accumulator ** -lr_power
      after: sqrt(squared_accum_out) if lr_power == -0.5 else squared_accum_out ** -lr_power
      linear_accum_out: linear_accumulator + grad - (after - before) / rate * param
      shrunk: (l1 + 1e-10) * sign(linear_accum_out) - linear_accum_out
      param_out: >
        shrunk / (after / rate + 2 * (l2 + 1e-10)) if abs(linear_accum_out) > l1 + 1e-10 else 0
    phi:
      ftrl:
        promotion: {none: [param, squared_accumulator, linear_accumulator, grad, learning_rate]}
    samples:
      - {param: [2, 3], squared_accumulator: {shape: [2, 3], range: [0.5, 4]},
         linear_accumulator: [2, 3], grad: [2, 3], learning_rate: {values: [2]}}
      - {param: [2051], squared_accumulator: {shape: [2051], range: [0.5, 4]},
         linear_accumulator: [2051], grad: [2051], learning_rate: {values: [2]}}
      - {param: [2, 3], squared_accumulator: {shape: [2, 3], range: [0.5, 4]},
         linear_accumulator: [2, 3], grad: [2, 3], learning_rate: {values: [2]}, l1: 2.0, l2: 0.25,
         lr_power: -0.25}
      - {param: [2, 3], squared_accumulator: {shape: [2, 3], range: [0.5, 4]},
         linear_accumulator: [2, 3], grad: [3, 2], learning_rate: {values: [2]}}

  - op: dpsgd
    doc: >
      A step of differentially private descent, into a new tensor. grad is scaled to a norm of at
      most clip, and all its elements gain one normal draw, times sigma / batch_size.
    dtypes: floating
    tuned: false
    let:
      rate: reshape(learning_rate, [])
      length: norm(grad, 2)
      noise: phi.gaussian([], 0, 1, seed, param.dtype, param.device)
    check:
      grad.shape == param.shape: grad has shape {grad.shape} but param has shape {param.shape}
      learning_rate.numel == 1:
        learning_rate must have one element, not shape {learning_rate.shape}
    operands: [param, rate, length, noise]
    expr:
      clipped: grad / (length / clip) if length > clip else grad
      param_out: param - rate * (clipped + noise * sigma / batch_size)
    phi:
      dpsgd:
        promotion: {none: [param, grad, learning_rate]}
    samples:
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, sigma: 0.0}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, sigma: 0.0, clip: 1.0}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, batch_size: 2.0}
      - {param: [2, 3], grad: [2, 3], learning_rate: {values: [0.125]}, seed: 7}
      - {param: [2, 3], grad: [3, 2], learning_rate: {values: [0.125]}}
      - {param: [2, 3], grad: [2, 3], learning_rate: [2]}

  - op: dgc_clip_by_norm
    doc: >
      x scaled to a norm of at most max_norm, once current_step has reached a rampup_begin_step that
      is not negative. Until then it is a copy.
    dtypes: floating
    tuned: false
    let:
      step: reshape(current_step, [])
      length: norm(x, 2)
      begin: int(rampup_begin_step)
    check:
      max_norm > 0: max_norm must be positive, not {max_norm}
      current_step.numel == 1:
        current_step must have one element, not shape {current_step.shape}
    operands: [x, step, length]
    expr: x * (max_norm / length) if 0 <= begin <= trunc(step) and length > max_norm else x
    phi: {dgc_clip_by_norm: {promotion: none}}
    samples:
      - {x: [2, 3], current_step: {values: [7]}, max_norm: 1.0, rampup_begin_step: 5.0}
      - {x: [2, 3], current_step: {values: [5]}, max_norm: 100.0, rampup_begin_step: 5.0}
      - {x: [2, 3], current_step: {values: [3]}, max_norm: 1.0, rampup_begin_step: 5.0}
      - {x: [2, 3], current_step: {values: [7]}, max_norm: 1.0, rampup_begin_step: -1.0}
      - {x: [2, 3], current_step: {values: [7]}, max_norm: -1.0, rampup_begin_step: 5.0}

  - op: dgc_momentum
    doc: >
      A step with grad / nranks_tensor, into new tensors: with momentum before rampup_begin_step,
      and plain from then on. If that is negative, the results are copies.
    dtypes: [f32, f64]
    tuned: false
    let:
      rate: reshape(learning_rate, [])
      step: reshape(current_step_tensor, [])
      ranks: reshape(nranks_tensor, [])
      decays: regularization_method == "l2_decay"
      begin: int(rampup_begin_step)
    check:
      grad.shape == param.shape: grad has shape {grad.shape} but param has shape {param.shape}
      velocity.shape == param.shape:
        velocity has shape {velocity.shape} but param has shape {param.shape}
      learning_rate.numel == 1:
        learning_rate must have one element, not shape {learning_rate.shape}
      current_step_tensor.numel == 1:
        current_step_tensor must have one element, not shape {current_step_tensor.shape}
      nranks_tensor.numel == 1:
        nranks_tensor must have one element, not shape {nranks_tensor.shape}
    operands: [param, rate, step, ranks]
    expr:
      grad_out: grad if begin < 0 else grad / trunc(ranks)
      scaled: grad_out * rescale_grad
      gradient: scaled + regularization_coeff * param if decays else scaled
      is_early: begin >= 0 and trunc(step) < begin
      velocity_out: velocity * mu + gradient if is_early else velocity
      push: gradient + velocity_out * mu if use_nesterov else velocity_out
      param_out: param if begin < 0 else param - rate * (push if is_early else grad_out)
    phi:
      dgc_momentum:
        optional: [master_param]
        ignore: [master_param, multi_precision]  # they serve only half types
        promotion: {none: [param, grad, velocity, learning_rate]}
        returns: [param_out, velocity_out, None, grad_out]
    samples:
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         current_step_tensor: {values: [1]}, nranks_tensor: {values: [2]}, rampup_begin_step: 5.0}
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         current_step_tensor: {values: [5]}, nranks_tensor: {values: [2]}, rampup_begin_step: 5.0}
      - {param: [2, 3], grad: [2, 3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         current_step_tensor: {values: [1]}, nranks_tensor: {values: [2]}, rampup_begin_step: 5.0,
         regularization_method: l2_decay, regularization_coeff: 0.25, rescale_grad: 0.5}
      - {param: [2, 3], grad: [3], velocity: [2, 3], learning_rate: {values: [0.125]}, mu: 0.875,
         current_step_tensor: {values: [1]}, nranks_tensor: {values: [2]}, rampup_begin_step: 5.0}

  - op: dgc
    doc: >
      Deep gradient compression, into new tensors. From rampup_begin_step on, u and v gather the
      gradient, and the k largest elements of v leave both for encode_grad: their positions as the
      bits of i32s, then their values. It reads current_step and nranks on the host.
    dtypes: f32
    let:
      ranks: int(item(nranks))
      elapsed: float(item(current_step)) - rampup_begin_step
      is_compressing: int(item(current_step)) >= int(rampup_begin_step)
      stage: >
        len(sparsity) - 1 if elapsed >= rampup_step
        else int(max(elapsed, 0.0) * len(sparsity) / rampup_step)
      kept_share: 1 - sparsity[stage] if is_compressing else 0.0
      kept: int(item(mul(full([], kept_share, dtype=f32), grad.numel)))  # in f32, as Paddle counts
    check:
      0 <= regular_type <= 2: regular_type must be 0 (none), 1 (L1) or 2 (L2), not {regular_type}
      u.shape == grad.shape and v.shape == grad.shape and param.shape == grad.shape:
        u, v and param must have the shape of grad, {grad.shape}
      ranks >= 1: nranks must be at least 1, not {ranks}
      not is_compressing or len(sparsity) > 0: sparsity is empty
      0 <= kept_share < 1: a sparsity must be above 0 and at most 1, not {1 - kept_share}
    compose:
      gradient: >
        grad * ranks if regular_type == 0
        else add(grad * ranks, sign(param) if regular_type == 1 else param, alpha=regular_coeff)
      speed: u if not is_compressing else (u + gradient) * m if use_nesterov else u * m + gradient
      total: v if not is_compressing else v + speed + gradient if use_nesterov else v + speed
      flat: reshape(total, [-1])
      picked: sort(topk(abs(flat), kept).indices).values
      positions: _to_copy(picked, dtype=i32)
      u_out: reshape(scatter(reshape(speed, [-1]), 0, picked, 0), u.shape)
      v_out: reshape(scatter(flat, 0, picked, 0), v.shape)
      encode_grad: cat([as_strided(positions, [kept], [1], 0, f32), index_select(flat, 0, picked)])
      grad_out: zeros_like(grad) if is_compressing else gradient
      k: full([1], kept, dtype=f32, device=grad.device)
      gather_buff: zeros([2 * kept * ranks], dtype=f32, device=grad.device)
    phi:
      dgc:
        promotion: {none: [u, v, grad, param, current_step, nranks]}
    samples:
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [6]},
         nranks: {values: [2]}, sparsity: [0.5, 0.75], rampup_begin_step: 5.0, rampup_step: 4.0}
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [3]},
         nranks: {values: [2]}, sparsity: [0.5, 0.75], rampup_begin_step: 5.0, rampup_step: 4.0}
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [20]},
         nranks: {values: [2]}, sparsity: [0.5, 0.75], rampup_begin_step: 5.0, rampup_step: 4.0,
         regular_type: 1, regular_coeff: 0.25}
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [7]},
         nranks: {values: [2]}, sparsity: [0.5, 0.75], rampup_begin_step: 5.0, rampup_step: 4.0,
         regular_type: 2, regular_coeff: 0.25, use_nesterov: false}
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [6]},
         nranks: {values: [2]}, sparsity: [0.5, 0.75], rampup_begin_step: 5.0, rampup_step: 4.0,
         regular_type: 3}
      - {u: [4, 5], v: [4, 5], grad: [4, 5], param: [4, 5], current_step: {values: [6]},
         nranks: {values: [2]}, sparsity: [], rampup_begin_step: 5.0, rampup_step: 4.0}
